#include "kinds/maze/draw/single_sheet.hpp"

#include <fmt/format.h>

#include "kinds/maze/sizing.hpp"

namespace puzzlebook {

SingleSheet draw_single_sheet(const Toolkit& tools, const Order& whole, const MazePuzzle& puzzle,
                              std::optional<Located<Length>> width, bool with_answer) {
  constexpr double kEdge = mm(2);
  const MazeOrder& order = maze_of(whole);
  const Grid& grid = *puzzle.maze->grid;
  const Rect bounds = bounds_of(grid);
  const WallLook sample = look_of(tools, order, grid, 1, 0);
  const double gap = sample.corridor + sample.wall;
  const double for_items = corridor_for_items(order) * 1.28;  // with a wall
  const double widest =
      std::max(for_items, order.age.value ? corridor_for_age(*order.age.value) * 1.15 : mm(8));
  const double finest = order.age.value ? widest : std::max(for_items, mm(1.5));
  double scale =
      std::clamp(scale_to_fit(bounds.size(), {mm(180), mm(250)}), finest / gap, widest / gap);

  // PDF readers refuse a page over 200 inches.
  scale = std::min(scale, scale_to_fit(bounds.size(), {inch(195), inch(195)}));

  // Cairo keeps points to 1/256 pt. On that lattice, walls come out of it as short whole numbers.
  scale = std::floor(scale * 256) / 256;

  // Bands and markers are sized for their place, so the sheet is grown around the maze a few times.
  Rect place = Transform{scale}(Rect{0, 0, bounds.width, bounds.height}).inset(-mm(50));
  const auto slot_in_place = [&] {
    return maze_slot(tools, order, divide(tools, whole, place, Role::kPuzzle, Label::kWithout));
  };
  for (int round = 0; round < 12; ++round) {
    if (width) place.width = width->value.points - 2 * kEdge;
    place.x = place.y = kEdge;
    const MazeSlot slot = slot_in_place();
    const Rect room = room_for_walls(tools, {order, puzzle, slot, scale});
    if (width) scale = std::max(room.width, mm(1)) / bounds.width;
    const double least_width = whole.caption.value.empty() && slot.picture == 0 ? 0 : mm(60);
    place.width = std::max(least_width, place.width + bounds.width * scale - room.width);
    place.height += bounds.height * scale - room.height;
  }
  if (width) place.width = width->value.points - 2 * kEdge;
  if (const double least = std::max(mm(0.3), for_items); width && gap * scale < least) {
    throw Failure(width->at, "the maze is too fine for this width",
                  fmt::format("write {:.0f}mm or more",
                              std::ceil(in_mm(width->value.points +
                                              bounds.width * ((least + mm(0.1)) / gap - scale)) +
                                        20)));
  }
  MazeFigure figure = fit_figure(tools, order, puzzle, slot_in_place());
  if (const auto& wall = style_of(tools).wall_width;
      wall.value && figure.look.corridor < gap * scale / 4) {
    throw Failure(wall.at, "walls this thick leave the maze no corridor",
                  fmt::format("write {:.1f}mm or less", std::max(0.1, shown_mm(gap * scale / 3))));
  }
  for (double* value : {&figure.transform.offset.x, &figure.transform.offset.y})
    *value = std::round(*value * 256) / 256;
  SingleSheet sheet{figure, Page::of(place.inset(-kEdge).size())};
  draw_caption(tools, whole, figure.slot, sheet.puzzle);
  sheet.answer = sheet.puzzle;
  figure.draw(tools, sheet.puzzle);
  figure.slot.role = Role::kAnswer;
  if (with_answer) figure.draw(tools, sheet.answer);
  return sheet;
}

}  // namespace puzzlebook
