#include "kinds/maze/draw/figure.hpp"

#include <fmt/format.h>

#include "core/words.hpp"

namespace puzzlebook {
namespace {

constexpr double kLeastItemInAnswer = 8;

void draw_tokens(const Toolkit& tools, const MazeFigure& figure, Role role, Page& page) {
  const double corridor = figure.look.corridor;
  for (const Token& token : figure.puzzle->tokens) {
    const auto line =
        blaming(figure.order->spell.at, [&] { return tools.type.line(token.text, Weight::kBold); });
    double size = std::min(item_size(corridor, line->width()), 34.0);
    // A small key can do without them: it gives the word below.
    if (role == Role::kAnswer && size < kLeastItemInAnswer) continue;
    if (role == Role::kPuzzle) size = std::max(size, least_item_size(*figure.order));
    if (size * line->ink.width > corridor) {
      throw Failure(figure.order->spell.at,
                    fmt::format("{} is too wide for the corridors", in_quotes(token.text)),
                    "choose a smaller 'size', more room or a narrower font");
    }
    const Point centre = figure.transform(
        std::visit([&](const auto& grid) { return grid.centre(token.cell); }, *figure.maze().grid));
    if (role == Role::kAnswer)
      page.ink.emplace_back(
          filled(Path().circle(centre, std::min(corridor * 0.46, size * 0.7)), kWhite));
    page.ink.emplace_back(Lettering{line, centre - line->ink.centre() * size, size, kBlack});
  }
}

void draw_blanks(const Toolkit& tools, const MazeFigure& figure, Role role, Page& page) {
  const std::vector<std::string>& items = figure.order->spell.value;
  const Rect band = figure.slot.blanks;
  if (role == Role::kAnswer) {
    tools.write(page, figure.order->spelt, band,
                {.size = figure.slot.label_size(), .weight = Weight::kBold});
    return;
  }
  // A long phrase takes two rows, broken between words where it can be.
  std::size_t upper = items.size();
  if (items.size() > 18) {
    upper = std::find(items.begin() + std::ssize(items) / 2 - 2, items.end(), "") - items.begin();
    if (upper > items.size() * 3 / 4) upper = (items.size() + 1) / 2;
  }
  const int rows = upper < items.size() ? 2 : 1;
  const double pitch =
      std::min(band.height / rows * 1.05,
               (band.width - 2) / static_cast<double>(std::max(upper, items.size() - upper)));
  Path lines;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (items[i].empty()) continue;
    const bool lower = i >= upper;
    const auto in_row = static_cast<double>(lower ? items.size() - upper : upper);
    const double x =
        band.centre().x + (static_cast<double>(lower ? i - upper : i) - in_row / 2) * pitch;
    const double y = band.y + band.height * (lower ? 2 : 1) / rows - mm(1);
    lines.move({x + pitch * 0.12, y}).line({x + pitch * 0.88, y});
  }
  page.ink.emplace_back(stroked(lines, tools.pen(kQuiet, 1.1)));
}

}  // namespace

Rect room_for_walls(const Toolkit& tools, const MazeFigure& figure) {
  std::array<double, 4> insets{};  // left, top, right, bottom
  for (const bool start : {true, false}) {
    const Point side = marker_side(tools, figure, start);
    if (side == Point{}) continue;
    double& inset = insets[side.x < 0 ? 0 : side.y < 0 ? 1 : side.x > 0 ? 2 : 3];
    inset = std::max(inset, reach(tools, figure.slot, *figure.order, start, side.x != 0));
  }
  const Rect all = figure.slot.figure.inset(figure.slot.pad);
  return {all.x + insets[0], all.y + insets[1], all.width - insets[0] - insets[2],
          all.height - insets[1] - insets[3]};
}

MazeFigure fit_figure(const Toolkit& tools, const MazeOrder& order, const MazePuzzle& puzzle,
                      const MazeSlot& slot, const MazeFigure* twin) {
  MazeFigure figure(order, puzzle, slot);
  const Grid& grid = *puzzle.maze->grid;
  // The first round finds whether a picture fits inside its cell; the second uses what that frees.
  for (int round = 0; round < 2; ++round)
    figure.transform = fit(bounds_of(grid), room_for_walls(tools, figure));
  if (slot.role == Role::kAnswer) {
    figure.spare = 2 * (figure.box().y - room_for_walls(tools, figure).y);
    figure.transform.offset.y -= figure.spare / 2;
    figure.slot.blanks.y -= figure.spare;
  }
  const double scale = figure.transform.scale;
  if (scale <= 0)
    throw Failure(order.at, "there is no room left for the maze",
                  "put fewer mazes on a page, or choose a larger page");
  figure.ink = slot.ink.value_or(tools.ink(style_of(tools).wall_color.value));
  figure.look = look_of(tools, order, grid, scale);
  if (slot.role == Role::kSample || slot.role == Role::kTeaser)
    figure.look =
        look_of(tools, order, grid, scale, (figure.look.corridor + figure.look.wall) * 0.17);
  // An answer that is larger than its puzzle would show the rounding of the puzzle's coordinates.
  if (twin != nullptr && scale < twin->transform.scale * 1.3) {
    const double shrink = scale / twin->transform.scale;
    figure.look = look_of(tools, order, grid, scale, twin->look.wall * shrink);
    if (figure.look.wall == twin->look.wall * shrink) {
      figure.look.corridor = twin->look.corridor * shrink;
      figure.look.tube_width = twin->look.tube_width;
      figure.walls = twin->walls;
      return figure;
    }
  }
  figure.walls = stamp_walls(puzzle.maze, figure.look, scale, figure.ink, puzzle.recipe);
  return figure;
}

Point MazeFigure::start() const {
  return transform(
      std::visit([&](const auto& grid) { return grid.centre(maze().start.cell); }, *maze().grid));
}

void MazeFigure::move_down(double by) {
  transform.offset.y += by;
  slot.blanks.y += by;
}

void MazeFigure::draw(const Toolkit& tools, Page& page) const {
  const bool answer = slot.role == Role::kAnswer;
  // Tubes are painted white inside, so their shading goes on top.
  if (answer && !look.inset) shade_cells(tools, *this, page);
  page.stamps.push_back(walls.at(transform));
  if (answer && look.inset) shade_cells(tools, *this, page);
  if (answer) draw_solution(tools, *this, page);
  if (slot.role == Role::kTeaser)
    page.stamps.push_back(solution_line(
        *this, tools.pen(tools.style.solution_color.value, look.corridor * 0.45), 0.3));
  draw_markers(tools, *this, page);
  if (slot.blanks.height == 0) return;
  draw_tokens(tools, *this, slot.role, page);
  draw_blanks(tools, *this, slot.role, page);
}

}  // namespace puzzlebook
