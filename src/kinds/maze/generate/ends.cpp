#include "kinds/maze/generate/ends.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>

#include "kinds/maze/generate/wave.hpp"

namespace puzzlebook {
namespace {

constexpr Point kUp{0, -1};
constexpr Point kDown{0, 1};
constexpr Point kLeft{-1, 0};
constexpr Point kRight{1, 0};

template <GridModel G>
Point door_of(const G& grid, const End& end) {
  return middle_of(grid, {end.cell, end.opening.value_or(0)});
}

// The start or finish in a given cell: with an opening if the cell is on the outline.
template <GridModel G>
End end_in(const G& grid, Cell cell, const End& other) {
  End end{.cell = cell};
  double best = -1;
  for (const int side : each(grid.outline(cell))) {
    if (cell == other.cell && other.opening == side) continue;
    const Point normal = outward(grid, {cell, side});
    const bool upright = std::abs(normal.y) > std::abs(normal.x) - 0.01;
    const double merit = upright ? 1 + std::abs(normal.y) : std::abs(normal.x);
    if (merit <= best) continue;
    best = merit;
    end.opening = side;
    end.facing = upright ? (normal.y < 0 ? kUp : kDown) : (normal.x < 0 ? kLeft : kRight);
  }
  return end;
}

template <GridModel G>
class Placer {
 public:
  Placer(const G& grid, const Passages& passages) : grid_(grid), passages_(passages) {
    for (Cell cell = 0; cell < grid.cells(); ++cell) {
      for (const int side : each(grid.outline(cell))) outline_.push_back({cell, side});
    }
  }

  End nearest_to(Point toward, const End& other) const {
    const bool corner = toward.x != 0 && toward.y != 0;
    std::vector<End> ends = openings(corner ? Point{0, toward.y} : toward, other, !corner);
    const Rect bounds = grid_.bounds();
    const Point goal =
        bounds.centre() + Point{toward.x * bounds.width / 2, toward.y * bounds.height / 2};
    return *std::min_element(ends.begin(), ends.end(), [&](const End& a, const End& b) {
      return norm(door_of(grid_, a) - goal) < norm(door_of(grid_, b) - goal) - 1e-9;
    });
  }

  // The openings for an `auto` end: across from the other end, or toward one corner if it is the
  // first to be placed.
  std::vector<End> choices(const End& other, bool may_reverse, Random& random) const {
    Point facing = other.facing * -1;
    if (!other.opening) {
      // Mostly in reading order, which is how children expect to go.
      facing = (ends_at_sides(grid_.bounds().size()) ? kLeft : kUp) *
               (random.below(4) == 0 && may_reverse ? -1 : 1);
    }
    std::vector<End> ends = openings(facing, other, true);
    const Point along = perpendicular(facing);
    const auto lateral = [&](const End& end) { return dot(door_of(grid_, end), along); };
    std::stable_sort(ends.begin(), ends.end(),
                     [&](const End& a, const End& b) { return lateral(a) < lateral(b); });
    const bool far_half =
        other.opening ? lateral(other) < dot(grid_.bounds().centre(), along) : random.below(2) == 0;
    if (far_half) std::reverse(ends.begin(), ends.end());
    ends.resize((ends.size() * 2 + 4) / 5);
    return ends;
  }

  End farthest_of(const std::vector<End>& ends, Cell from) const {
    std::vector<bool> wanted(grid_.cells());
    for (const End& end : ends) wanted[end.cell] = true;
    Cell last = kNoCell;
    const Wave wave(grid_, passages_, from, [&](Cell cell, int) {
      if (wanted[cell]) last = cell;
      return true;
    });
    return *std::find_if(ends.begin(), ends.end(),
                         [&](const End& end) { return end.cell == last; });
  }

 private:
  // Openings that look toward `facing` with nothing of the maze in the way, so that a marker has
  // room. If `outermost`, only those near that edge of the bounds. Never empty.
  std::vector<End> openings(Point facing, const End& other, bool outermost) const {
    const Point along = perpendicular(facing);
    const Rect bounds = grid_.bounds();
    const Point extent{bounds.width, bounds.height};
    const double breadth = std::abs(dot(extent, along));
    const double strip = grid_.gap() / 2;
    const auto strip_of = [&](Point point) {
      return static_cast<int>((dot(point - bounds.centre(), along) + breadth / 2) / strip + 1.01);
    };
    std::vector<double> skyline(static_cast<int>(breadth / strip) + 4,
                                std::numeric_limits<double>::lowest());
    for (const Door door : outline_) {
      const Point from = grid_.position(grid_.corner(door.cell, door.side));
      const Point to = grid_.position(far_corner(grid_, door));
      for (const double share : {0.1, 0.3, 0.5, 0.7, 0.9}) {
        const Point point = between(from, to, share);
        skyline[strip_of(point)] = std::max(skyline[strip_of(point)], dot(point, facing));
      }
    }

    std::vector<End> clear;
    std::vector<End> any;
    double summit = std::numeric_limits<double>::lowest();
    for (const Door door : outline_) {
      if (door.cell == other.cell && (grid_.cells() > 1 || other.opening == door.side)) continue;
      const Point middle = middle_of(grid_, door);
      const double width = norm(grid_.position(far_corner(grid_, door)) -
                                grid_.position(grid_.corner(door.cell, door.side)));
      const double head_on = dot(outward(grid_, door), facing);
      if (head_on > 0.45 && width > grid_.gap() - 1e-6 &&
          dot(middle, facing) > skyline[strip_of(middle)] - grid_.gap()) {
        clear.push_back({door.cell, door.side, facing});
        summit = std::max(summit, dot(middle, facing));
      } else if (clear.empty()) {
        any.push_back(end_in(grid_, door.cell, other));
      }
    }
    if (clear.empty()) return any;
    const double band = std::max(0.9, 0.1 * std::abs(dot(extent, facing)));
    std::erase_if(clear, [&](const End& end) {
      return outermost && dot(door_of(grid_, end), facing) < summit - band;
    });
    return clear;
  }

  const G& grid_;
  const Passages& passages_;
  std::vector<Door> outline_;
};

template <GridModel G>
Leeway place(const G& grid, Maze& maze, const MazeSpec& spec, Random& random) {
  struct Request {
    const Located<Place>& place;
    End& end;
    const End& other;
    std::vector<End>& leeway;
  };
  Leeway leeway;
  const std::array<Request, 2> requests{{{spec.start, maze.start, maze.finish, leeway.start},
                                         {spec.finish, maze.finish, maze.start, leeway.finish}}};
  const Placer placer(grid, maze.passages);
  // The most exact requests go first, so that the looser ones can keep clear of them.
  for (const Request& request : requests) {
    const Cell cell = named_cell(*maze.grid, spec, request.place);
    if (cell != kNoCell) request.end = end_in(grid, cell, request.other);
  }
  for (const Request& request : requests) {
    if (const auto toward = bearing(request.place.value.kind)) {
      request.end = placer.nearest_to(*toward, request.other);
    }
  }
  const bool same_wish = spec.start.value == spec.finish.value && bearing(spec.start.value.kind);
  if (grid.cells() > 1 &&
      (same_wish || (maze.start.cell != kNoCell && maze.start.cell == maze.finish.cell))) {
    throw Failure(spec.finish.at.otherwise(spec.start.at), "start and finish are on the same cell",
                  fmt::format("move one of them: columns run from 1 to {}, rows from 1 to {}",
                              spec.size.columns, spec.size.rows));
  }
  for (const Request& request : requests) {
    if (request.place.value.kind != Place::kAuto) continue;
    request.leeway = placer.choices(request.other, !spec.shape, random);
    if (spec.reveal) {
      // From the middle of a side the way to the picture is short, and leaves it no tail.
      request.end = placer.nearest_to(request.leeway.front().facing, request.other);
      continue;
    }
    request.end = request.other.cell == kNoCell
                      ? random.pick(request.leeway)
                      : placer.farthest_of(request.leeway, request.other.cell);
  }
  return leeway;
}

}  // namespace

std::optional<Point> bearing(Place::Kind kind) {
  for (const auto& [named, toward] : {std::pair{Place::kTop, kUp},
                                      {Place::kBottom, kDown},
                                      {Place::kLeft, kLeft},
                                      {Place::kRight, kRight},
                                      {Place::kTopLeft, kUp + kLeft},
                                      {Place::kTopRight, kUp + kRight},
                                      {Place::kBottomLeft, kDown + kLeft},
                                      {Place::kBottomRight, kDown + kRight}}) {
    if (named == kind) return toward;
  }
  return std::nullopt;
}

Cell named_cell(const Grid& grid, const MazeSpec& spec, const Located<Place>& place) {
  if (place.value.kind == Place::kCenter) {
    return std::visit([](const auto& model) { return middle_cell(model); }, grid);
  }
  if (place.value.kind != Place::kAddress) return kNoCell;
  const Address address = place.value.address;
  const bool polar = tiling_named(spec.grid).round;
  const bool inside = address.column >= 1 && address.row >= 1 && address.row <= spec.size.rows &&
                      (polar || address.column <= spec.size.columns);
  const Cell cell =
      inside ? std::visit([&](const auto& model) { return model.find(address); }, grid) : kNoCell;
  if (cell != kNoCell) return cell;
  const std::string name = fmt::format("{},{}", address.column, address.row);
  if (inside && spec.shape) {
    throw Failure(place.at, fmt::format("the shape cuts away the cell at {}", name),
                  "choose a cell inside the shape, or a side such as 'top'");
  }
  throw Failure(place.at, fmt::format("there is no cell at {}", name),
                polar ? fmt::format("write PLACE,RING: rings run from 1 in the middle to {}, and "
                                    "places from 1 at the top, clockwise",
                                    spec.size.rows)
                      : fmt::format("columns run from 1 to {}, rows from 1 to {}",
                                    spec.size.columns, spec.size.rows));
}

Leeway place_ends(Maze& maze, const MazeSpec& spec, Random& random) {
  Leeway leeway =
      std::visit([&](const auto& grid) { return place(grid, maze, spec, random); }, *maze.grid);
  settle_farthest(maze, spec);
  return leeway;
}

void settle_farthest(Maze& maze, const MazeSpec& spec) {
  std::visit(
      [&](const auto& grid) {
        const auto farthest_from = [&](const End& other) {
          const Cell origin = std::max(other.cell, 0);
          Cell last = origin;
          const Wave wave(grid, maze.passages, origin, [&](Cell cell, int) {
            if (!grid.is_bridge(cell)) last = cell;
            return true;
          });
          return end_in(grid, last, other);
        };
        if (spec.start.value.kind == Place::kFarthest) maze.start = farthest_from(maze.finish);
        if (spec.finish.value.kind == Place::kFarthest) maze.finish = farthest_from(maze.start);
      },
      *maze.grid);
}

}  // namespace puzzlebook
