#pragma once

#include <tuple>

#include "kinds/maze/draw/look.hpp"
#include "kinds/maze/puzzle.hpp"

namespace puzzlebook {

inline constexpr double kLeastCorridor = mm(1);

/// For messages: in tenths, rounded down, so that what is too narrow never reads as wide enough.
double shown_mm(double length);

/// Settles each order's size for its room, and makes its grid. Any thread may call it.
class Sizer {
 public:
  explicit Sizer(const Toolkit& tools) : tools_(tools) {}

  /// Throws Failure, with what to change, if the order cannot be met there.
  SizedMaze settle(const MazeOrder& order, const Placing& placing);
  /// For a maze that has a size, and a sheet cut to fit it.
  SizedMaze settle(const MazeOrder& order);

 private:
  std::shared_ptr<const Grid> grid_for(const MazeSpec& spec);
  double blur(const MazeSpec& spec, GridSize size);
  bool can_hide(MazeSpec spec, GridSize size);
  GridSize first_that_shows(const MazeOrder& order, const MazeSpec& spec, GridSize size);
  GridSize choose_size(const MazeOrder& order, MazeSpec spec, const Room& usual, const Room& least,
                       const Room& real, const Placing& placing);
  MazeSpec with_pictures(const MazeOrder& order);
  void check_corridor(const MazeOrder& order, GridSize size, const Grid& grid, const Rect& bounds,
                      const Room& room, const Placing& placing);
  double corridor_in(const MazeOrder& order, const Grid& grid, const Rect& bounds,
                     const Room& room) const;
  std::optional<GridSize> size_that_fits(const MazeOrder& order, GridSize size, double factor,
                                         const Room& room);
  std::optional<Size> outline_with_free_ends(const MazeOrder& order);

  using GridKey = std::tuple<std::string, GridSize, std::uint64_t>;

  const Toolkit& tools_;
  Memo<GridKey, std::shared_ptr<const Grid>> grids_;
  Memo<GridKey, double> blurs_;
  Memo<GridKey, bool> hiding_;
};

/// Throws Failure if the job's walls are too thick, with a width that suits every maze.
void check_walls(const Toolkit& tools, std::span<const Order* const> orders,
                 const std::vector<SizedMaze>& sized);

/// How much of a book's limit of cells a maze uses. Throws Failure past one maze's limit.
std::int64_t cells_against_limit(const MazeOrder& order, GridSize size);

}  // namespace puzzlebook
