#pragma once

#include <functional>
#include <tuple>

#include "book/puzzles.hpp"
#include "puzzle/slot.hpp"

namespace puzzlebook {

inline constexpr double kLeastCorridor = mm(1);

/// For messages: in tenths, rounded down, so that what is too narrow never reads as wide enough.
double shown_mm(double length);

/// The corridor that an age needs, in points.
double corridor_for_age(double age);

/// Settles each order's size for its room, and makes its grid. Any thread may call it.
class Sizer {
 public:
  explicit Sizer(Toolkit& tools) : tools_(tools) {}

  /// The room that the maze would have on a poster, if it can be one of so many sheets.
  using PosterRoom = std::function<std::optional<Room>(GridSize sheets)>;

  /// Throws Failure, with what to change, if the order cannot be met there.
  SizedMaze settle(const Order& order, const Room& room, const PosterRoom& poster_room);
  /// For a maze that has a size, and a sheet cut to fit it.
  SizedMaze settle(const Order& order);

 private:
  std::shared_ptr<const Grid> grid_for(const MazeSpec& spec);
  double blur(const MazeSpec& spec, GridSize size);
  bool can_hide(MazeSpec spec, GridSize size);
  GridSize first_that_shows(const Order& order, const MazeSpec& spec, GridSize size);
  GridSize choose_size(const Order& order, MazeSpec spec, const Room& room);
  MazeSpec with_pictures(const Order& order);
  void check_corridor(const Order& order, GridSize size, const Grid& grid, const Rect& bounds,
                      const Room& room, const PosterRoom& poster_room);
  double corridor_in(const Order& order, const Grid& grid, const Rect& bounds,
                     const Room& room) const;
  std::optional<GridSize> size_that_fits(const Order& order, GridSize size, double factor,
                                         const Room& room);
  std::optional<Size> outline_with_free_ends(const Order& order);

  using GridKey = std::tuple<std::string, GridSize, std::uint64_t>;

  Toolkit& tools_;
  Memo<GridKey, std::shared_ptr<const Grid>> grids_;
  Memo<GridKey, double> blurs_;
  Memo<GridKey, bool> hiding_;
};

/// Throws Failure if the job's walls are too thick, with a width that suits every maze.
void check_walls(const Toolkit& tools, const std::vector<Order>& orders,
                 const std::vector<SizedMaze>& patterns);

/// How much of a book's limit of cells a maze uses. Throws Failure past one maze's limit.
std::int64_t cells_against_limit(const Order& order, GridSize size);

}  // namespace puzzlebook
