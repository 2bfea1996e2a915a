#include "kinds/maze/keys.hpp"

#include <fmt/format.h>

#include "job/key_readers.hpp"

namespace puzzlebook {
namespace {

Choices<Place::Kind> places() {
  return {{"auto", Place::kAuto},
          {"top", Place::kTop},
          {"bottom", Place::kBottom},
          {"left", Place::kLeft},
          {"right", Place::kRight},
          {"top-left", Place::kTopLeft},
          {"top-right", Place::kTopRight},
          {"bottom-left", Place::kBottomLeft},
          {"bottom-right", Place::kBottomRight},
          {"center", Place::kCenter},
          {"farthest", Place::kFarthest}};
}

Place read_place(const Node& node) {
  const std::vector<std::string> parts = pair_of(node, ',');
  if (parts.front().find_first_of("0123456789") == std::string::npos) {
    return {choice("place", places())(node)};
  }
  const auto column = whole_number(parts.front());
  const auto row = whole_number(parts.back());
  if (parts.size() != 2 || !column || !row) {
    not_a(node, "a cell",
          "write COLUMN,ROW, as in 3,4; inside { } or [ ] it needs quotes: \"3,4\"");
  }
  const auto capped = [](std::uint64_t value) {
    return static_cast<int>(std::min<std::uint64_t>(value, 999'999'999));
  };
  return {Place::kAddress, {capped(*column), capped(*row)}};
}

Length read_line_width(const Node& node) {
  const Length width = read_length(node);
  if (width.points < 0.1)
    throw Failure(node.at, "a wall this thin would not print", "write 0.1mm or more");
  return width;
}

Words algorithm_words() { return names_of(algorithms()); }
Words grid_words() { return names_of(tilings()); }

}  // namespace

std::string name_of(Place place) {
  for (const auto& [name, kind] : places()) {
    if (kind == place.kind) return name;
  }
  return fmt::format("{},{}", place.address.column, place.address.row);
}

std::vector<Key> maze_keys() {
  using enum Group;
  const Form place = several("COLUMN,ROW", [] { return words_of(places()); });
  const Choices<Walls> wall_styles{
      {"line", Walls::kLine}, {"rounded", Walls::kRounded}, {"tube", Walls::kTube}};
  const Choices<Markers> markers{
      {"arrows", Markers::kArrows}, {"words", Markers::kWords}, {"none", Markers::kNone}};
  const Choices<bool> answer_styles{{"line", false}, {"wave", true}};
  return {
      {kPuzzle, "size", several("COLUMNSxROWS, one number, or a range"), "fills its place",
       "Cells across and down; the rings of a polar grid",
       each_into(&MazeKeys::size, read_grid_size, kRamps | kPairs)},
      {kPuzzle, "algorithm", several("", algorithm_words), MazeSpec{}.algorithm,
       "How the walls are made",
       each_into(&MazeKeys::algorithm, word("algorithm", algorithm_words))},
      {kPuzzle, "start", place, "auto", "Where the way begins",
       each_into(&MazeKeys::start, read_place, kPairs)},
      {kPuzzle, "finish", place, "auto", "Where the way ends",
       each_into(&MazeKeys::finish, read_place, kPairs)},
      {kPuzzle, "grid", several("", grid_words), MazeSpec{}.grid, "The shape of the cells",
       each_into(&MazeKeys::grid, word("grid", grid_words))},
      {kPuzzle,
       "shape",
       {Form::kAnything, "a picture", shape_words},
       "rectangle",
       "The silhouette that the maze fills",
       each_into(&MazeKeys::shape, read_picture)},
      {kPuzzle, "loops", several("0.3, 30%, or a range"), "0",
       "The share of dead ends opened into loops", each_into(&MazeKeys::loops, read_share, kRamps)},
      {kPuzzle, "weave", several("0.3 or 30%"), "0", "The share of possible bridges built",
       each_into(&MazeKeys::weave, read_share)},
      {kPuzzle, "start_picture", kPicture, "from the theme", "Stands at the start",
       each_into(&MazeKeys::start_picture, read_picture)},
      {kPuzzle, "finish_picture", kPicture, "from the theme", "Stands at the finish",
       each_into(&MazeKeys::finish_picture, read_picture)},
      {kPuzzle, "spell", several("a word, items between spaces or commas, or none"), "",
       "Met in order along the solution", each_into(&MazeKeys::spell, read_text_or_none)},
      {kPuzzle, "reveal", kPicture, "", "What the solution draws, once shaded",
       each_into(&MazeKeys::reveal, read_picture)},

      {kStyle, "walls", words(wall_styles), "line; tube with weave", "How walls are drawn",
       into(&MazeStyle::walls, choice("wall style", wall_styles))},
      {kStyle, "wall_width", kLength, "suits the corridor", "The thickness of walls",
       into(&MazeStyle::wall_width, read_line_width)},
      {kStyle, "wall_color", kColor, "black", "The colour of walls and markers",
       into(&MazeStyle::wall_color, read_ink)},
      {kStyle, "markers", words(markers), "arrows", "How start and finish are shown",
       into(&MazeStyle::markers, choice("marker", markers))},
      {kAnswers, "style", words(answer_styles), "line",
       "wave also shows how far each cell is from the start",
       into(&MazeStyle::wave, choice("answer style", answer_styles))},
  };
}

}  // namespace puzzlebook
