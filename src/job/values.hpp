#pragma once

// One reader for each kind of value. Each throws a Failure that points at the value.

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "job/yaml.hpp"
#include "puzzlebook/job/job.hpp"

namespace puzzlebook {

using Words = std::vector<std::string>;

/// A single value as typed, without curly quotes or spaces around it.
std::string read_scalar(const Node& node);
/// Words for the page. Refuses what YAML would have cut short at a #.
std::string read_text(const Node& node);

/// The index of the word among `words`, however it is spelt. `what` names the kind, for errors.
std::size_t read_choice(const Node& node, std::string_view what, const Words& words);
[[noreturn]] void unknown_word(const Node& node, std::string_view what, const Words& words);

std::optional<bool> as_flag(const Node& node);
bool read_flag(const Node& node);
int read_count(const Node& node, int least, int most);
std::uint64_t read_seed(const Node& node);
/// `0.3` or `30%`.
double read_share(const Node& node);
Length read_length(const Node& node);
/// `8.5x11in`, or nothing if the value does not begin with a digit.
std::optional<Size> read_dimensions(const Node& node);
GridSize read_grid_size(const Node& node);
Color read_color(const Node& node);
/// A colour that shows on paper.
Color read_ink(const Node& node);
double read_age(const Node& node);
double read_level(const Node& node);

const Words& level_words();

[[noreturn]] void not_a(const Node& node, std::string_view what, std::string hint);
std::optional<std::uint64_t> whole_number(std::string_view text);
/// The parts of `[15, 20]`, or of a value with that separator.
std::vector<std::string> pair_of(const Node& node, char separator);
/// Whether the node is `[15, 20]`, which is one size or cell rather than a list of two.
bool is_number_pair(const Node& node);
/// The two ends of `A to B`, or nothing.
std::vector<Node> ramp_ends(const Node& node, bool dash_means_to);

}  // namespace puzzlebook
