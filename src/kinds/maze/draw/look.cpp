#include "kinds/maze/draw/look.hpp"

#include "kinds/maze/spell.hpp"

namespace puzzlebook {
namespace {

// Walls thicken more slowly than corridors widen.
double wall_for(double gap, double boldness) {
  return std::min({mm(boldness * std::sqrt(in_mm(gap))), gap * 0.22, mm(2.2)});
}

double gap_of(const Grid& grid, bool inset) {
  return std::visit([&](const auto& model) { return inset ? model.tube_width() : model.gap(); },
                    grid);
}

}  // namespace

double corridor_for_age(double age) {
  return mm(age < 5 ? 20 : age < 7 ? 13 : age < 9 ? 9 : age < kTeen ? 6 : 3.5);
}

double least_item_size(const MazeOrder& order) {
  return order.age.value.value_or(kAdult) < kTeen ? 14 : 8;
}

double item_size(double corridor, double ems) { return corridor * std::min(0.72, 0.8 / ems); }

double corridor_for_items(const MazeOrder& order) {
  return order.spell.value.empty()
             ? 0
             : least_item_size(order) / item_size(1, widest_item(order.spell.value));
}

WallLook look_of(const Toolkit& tools, const MazeOrder& order, const Grid& grid, double scale,
                 std::optional<double> wall) {
  const MazeStyle& style = style_of(tools);
  const bool woven = order.spec.weave > 0;
  WallLook look{.walls = style.walls.value_or(woven ? Walls::kTube : Walls::kLine)};
  look.inset = woven || look.walls == Walls::kTube;
  double gap = scale * gap_of(grid, look.inset);
  // They are bolder for crayons.
  const double boldness = look.walls == Walls::kRounded && !look.inset ? 0.44
                          : order.age.value.value_or(kAdult) < 9       ? 0.36
                                                                       : 0.29;
  look.wall = wall                     ? std::max(*wall, tools.thinnest_line())
              : style.wall_width.value ? style.wall_width.value->points
                                       : std::max(wall_for(gap, boldness), tools.thinnest_line());
  if (look.inset && !woven) {
    // The style has no say in the size, so tubes swell toward the corridor that is needed.
    const double needed = std::max(corridor_for_items(order),
                                   order.age.value ? corridor_for_age(*order.age.value) : 0);
    gap = std::max(
        gap, std::min(needed * 1.001 + look.wall, scale * gap_of(grid, false) - 1.5 * look.wall));
  }
  look.corridor = gap - look.wall;
  look.tube_width = gap / scale;
  return look;
}

double nominal_corridor(const MazeOrder& order, const Grid& grid, double scale) {
  const double gap = scale * gap_of(grid, order.spec.weave > 0);
  return gap - wall_for(std::max(gap, 0.0), 0.44);
}

}  // namespace puzzlebook
