#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "puzzlebook/core/diagnostic.hpp"
#include "puzzlebook/core/font_choice.hpp"
#include "puzzlebook/core/geometry.hpp"
#include "puzzlebook/core/levels.hpp"
#include "puzzlebook/core/picture.hpp"
#include "puzzlebook/core/settings.hpp"

namespace puzzlebook {

using Text = Located<std::string>;

/// The value of a puzzle's key: unset, one value, a list used in turn, or the two ends of a ramp.
template <class T>
struct Series {
  std::vector<Located<T>> values;
  bool ramp = false;

  explicit operator bool() const { return !values.empty(); }
  Located<T> in_turn(std::size_t index, T fallback = {}) const {
    return values.empty() ? Located<T>{std::move(fallback)} : values[index % values.size()];
  }
};

/// A section's keys, as one kind of puzzle takes them.
struct PuzzleKeys {
  Series<std::uint64_t> seed;
  Series<double> age;
  Series<double> difficulty;
  Series<std::string> theme;
  Series<std::string> caption;
  Settings own;
};

/// A page of the user's own words or picture.
struct OwnPage {
  Text title;
  Text text;
  Located<Picture> picture;

  bool has_content() const { return !text.value.empty() || picture.value; }
};

enum class Frame { kNone, kStars, kHearts, kDots, kFlowers, kLeaves, kBunting, kWaves, kConfetti };

struct Section {
  Position at;
  OwnPage own;  // its title is the section's
  Located<std::optional<int>> count;
  Located<int> per_page{1};
  std::vector<Text> names;
  bool same_puzzle = false;
  Located<Frame> frame;
  Series<Picture> background;
  Located<std::optional<GridSize>> poster;
  Series<std::string> puzzle;              // the kinds, in turn
  std::map<std::string, PuzzleKeys> keys;  // by kind

  /// How many puzzles each child gets, or the section has.
  int puzzles_each() const { return count.value.value_or(own.has_content() ? 0 : 1); }
};

enum class Orientation { kAsGiven, kPortrait, kLandscape };

struct PageSetup {
  Located<Size> size;
  Located<Orientation> orientation;
  Located<Length> margin;
  Located<std::optional<Length>> gutter;
  Located<std::optional<Length>> bleed;
  Located<bool> blank_backs;
  bool numbers = true;
  bool name_line = false;
};

struct Style {
  Located<Color> solution_color{{0xE5 / 255.0, 0x39 / 255.0, 0x35 / 255.0}};
  bool stars = true;
  Located<FontChoice> font;
  Settings own;  // the keys that the kinds add for the whole book
};

/// A front page: absent, with the built-in words (empty text), or with the user's.
using FrontPage = std::optional<Text>;

struct Front {
  bool title_page = true;
  FrontPage copyright;
  FrontPage belongs_to;
  FrontPage instructions;
  FrontPage contents;
};

struct Cover {
  std::optional<bool> wanted;
  Located<std::filesystem::path> file;
  Text blurb;
  Located<Picture> picture;
  Color color{0.09, 0.36, 0.62};
};

struct Print {
  Text printer{"home"};
  Text paper{"white"};
  Located<bool> booklet;
  Cover cover;

  bool at_home() const { return printer.value == "home"; }
  bool has_cover() const { return cover.wanted.value_or(!at_home()); }
  bool in_grey() const { return !at_home() && paper.value != "color"; }
};

struct Answers {
  bool wanted = true;
  Located<std::optional<int>> per_page;
  bool compact = false;
  bool own_file = false;
  Located<std::filesystem::path> file;  // empty: named after the book
};

/// A job with its template laid under it. Paths lead from the working folder.
struct Job {
  Text title;
  Text subtitle;
  Text author;
  Located<std::uint64_t> seed{1};
  bool random_seed = false;          // `seed: random` drew it
  std::map<int, Located<int>> redo;  // from a puzzle's number to its try
  std::set<std::uint64_t> avoid;     // fingerprints
  std::string language = "en";
  std::string date;
  Located<std::filesystem::path> output;
  PageSetup page;
  Style style;
  Front front;
  std::vector<OwnPage> back;
  Print print;
  Answers answers;
  std::vector<Section> sections;
  /// What is allowed, but probably not meant.
  std::vector<Diagnostic> warnings;
  /// The job file and each file that it names.
  std::vector<std::filesystem::path> inputs;
};

inline constexpr int kMostPuzzles = 10'000;
inline constexpr int kMostPosterSheets = 20;  // each way

/// Both throw Failure with every fault found. `inputs`, if given, receives the files that the job
/// names even then.
Job read_job(const std::filesystem::path& file,
             std::vector<std::filesystem::path>* inputs = nullptr);
/// `file` is where the text is taken to be: paths lead from its folder.
Job parse_job(const std::string& yaml, const std::filesystem::path& file = "book.yaml",
              std::vector<std::filesystem::path>* inputs = nullptr);

}  // namespace puzzlebook
