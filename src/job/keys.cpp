#include "job/keys.hpp"

#include <fmt/format.h>

#include <random>

#include "core/words.hpp"
#include "job/catalog.hpp"
#include "job/lookups.hpp"
#include "job/names.hpp"

namespace puzzlebook {
namespace {

using Reader = std::function<void(const Node&, Draft&)>;

// ---- Where a value goes

template <class T>
T& part_of(Draft& draft, T Job::*member) {
  return draft.job.*member;
}
template <class T>
T& part_of(Draft& draft, T PageSetup::*member) {
  return draft.job.page.*member;
}
template <class T>
T& part_of(Draft& draft, T Style::*member) {
  return draft.job.style.*member;
}
template <class T>
T& part_of(Draft& draft, T Front::*member) {
  return draft.job.front.*member;
}
template <class T>
T& part_of(Draft& draft, T Print::*member) {
  return draft.job.print.*member;
}
template <class T>
T& part_of(Draft& draft, T Cover::*member) {
  return draft.job.print.cover.*member;
}
template <class T>
T& part_of(Draft& draft, T Answers::*member) {
  return draft.job.answers.*member;
}
template <class T>
T& part_of(Draft& draft, T Section::*member) {
  return draft.section->*member;
}
template <class T>
T& part_of(Draft& draft, T OwnPage::*member) {
  return draft.page->*member;
}
template <class T>
T& part_of(Draft& draft, T MazeKeys::*member) {
  return draft.maze->*member;
}

template <class Read>
auto apply(Read read, const Node& node, Draft& draft) {
  if constexpr (std::is_invocable_v<Read, const Node&>) {
    return read(node);
  } else {
    return read(node, draft);
  }
}

template <class T, class Value>
void store(T& field, Value value, const Node& /*node*/) {
  field = std::move(value);
}
template <class T, class Value>
void store(Located<T>& field, Value value, const Node& node) {
  field = {std::move(value), node.at};
}

template <class Member, class Read>
Reader into(Member member, Read read) {
  return [=](const Node& node, Draft& draft) {
    store(part_of(draft, member), apply(read, node, draft), node);
  };
}

enum Extras : unsigned { kListOnly = 0, kRamps = 1, kPairs = 2, kDashRamps = 4 };

// A key that takes one value, a list, or perhaps a ramp.
template <class Member, class Read>
Reader each_into(Member member, Read read, unsigned extras = kListOnly) {
  return [=](const Node& node, Draft& draft) {
    auto& series = part_of(draft, member);
    series = {};
    const auto add = [&](const Node& item) {
      draft.faults.attempt(item.at, [&] {
        series.values.push_back({apply(read, item, draft), item.at});
      });
    };
    if (node.kind == Node::kList && !((extras & kPairs) != 0 && is_number_pair(node))) {
      if (node.items.empty())
        throw Failure(node.at, "this list is empty", "put a value in it, or remove the key");
      for (const NodeRef& item : node.items) add(*item);
      return;
    }
    const std::vector<Node> ends =
        (extras & kRamps) != 0 ? ramp_ends(node, (extras & kDashRamps) != 0) : std::vector<Node>{};
    series.ramp = !ends.empty();
    for (const Node& end : ends) add(end);
    if (ends.empty()) add(node);
  };
}

// ---- Readers that only this table needs

template <class Enum>
auto choice(std::string_view what, Words (*words)(), int first = 0) {
  return
      [=](const Node& node) { return static_cast<Enum>(first + read_choice(node, what, words())); };
}
auto word(std::string_view what, Words (*words)()) {
  return [=](const Node& node) { return words()[read_choice(node, what, words())]; };
}
auto whole(int least, int most) {
  return [=](const Node& node) { return read_count(node, least, most); };
}
Reader group(Group inner) {
  return [=](const Node& node, Draft& draft) { read_group(inner, node, draft); };
}
// A group that `false` switches off, and anything else on.
template <class Member>
Reader switchable(Group inner, Member wanted) {
  return [=](const Node& node, Draft& draft) {
    const std::optional<bool> flag = as_flag(node);
    part_of(draft, wanted) = flag.value_or(true);
    if (!flag) read_group(inner, node, draft);
  };
}

std::uint64_t read_book_seed(const Node& node, const Draft& draft) {
  const std::string typed = plain_word(read_scalar(node));
  draft.job.random_seed = typed == "random";
  if (typed == "today") return std::stoull(replaced(draft.job.date, "-", ""));
  if (typed == "random") return std::random_device{}();
  if (nearest_word(typed, {"today", "random"}).empty()) return read_seed(node);
  unknown_word(node, "seed", {"today", "random"});
}

std::map<int, Located<int>> read_redo(const Node& node) {
  std::map<int, Located<int>> tries;
  const auto add = [&](const Node& number, int attempt) {
    tries[read_count(number, 1, kMostMazes)] = {attempt, number.at};
  };
  const auto add_item = [&](const Node& item) {
    for (const auto& [number, attempt] : item.entries) {
      add(*number, attempt->kind == Node::kEmpty ? 1 : read_count(*attempt, 1, 1'000'000));
    }
    if (item.kind != Node::kMap) add(item, 1);
  };
  for (const NodeRef& item : node.items) add_item(*item);
  if (node.kind != Node::kList) add_item(node);
  return tries;
}

// In quotes or in capitals, it is the word itself.
std::string read_text_or_none(const Node& node, const Draft& draft) {
  const std::string text = read_dated_text(node, draft);
  return node.plain && (node.text == "none" || node.text == "None") ? "" : text;
}

FrontPage read_front_page(const Node& node, const Draft& draft) {
  if (const auto flag = as_flag(node)) return *flag ? FrontPage(Text{"", node.at}) : std::nullopt;
  return Text{read_dated_text(node, draft), node.at};
}

void read_back(const Node& node, Draft& draft) {
  draft.job.back.clear();
  for (const Node* item : list_of_groups(node)) {
    Draft page = draft;
    page.page = &draft.job.back.emplace_back();
    read_group(Group::kBack, *item, page);
  }
}

void read_answers_file(const Node& node, Draft& draft) {
  const std::optional<bool> flag = as_flag(node);
  draft.job.answers.own_file = flag.value_or(true);
  draft.job.answers.file = {flag ? "" : read_path(node, draft), node.at};
}

Color read_ink(const Node& node) {
  const Color color = read_color(node);
  if (color.lightness() > 0.9) {
    throw Failure(node.at, "this colour is too pale to see on paper", "choose a darker one");
  }
  return color;
}

Length read_line_width(const Node& node) {
  const Length width = read_length(node);
  if (width.points < 0.1)
    throw Failure(node.at, "a wall this thin would not print", "write 0.1mm or more");
  return width;
}

GridSize read_poster(const Node& node) {
  const GridSize sheets = read_grid_size(node);
  if (std::max(sheets.columns, sheets.rows) > kMostPosterSheets) {
    throw Failure(node.at,
                  fmt::format("a poster has at most {} sheets each way", kMostPosterSheets),
                  "write the sheets across and down, as in 3x4");
  }
  return sheets;
}

Words algorithm_words() { return names_of(algorithms()); }
Words grid_words() { return names_of(tilings()); }
Words orientation_words() { return {"portrait", "landscape"}; }
Words wall_words() { return {"line", "rounded", "tube"}; }
Words marker_words() { return {"arrows", "words", "none"}; }
Words answer_words() { return {"line", "wave"}; }
Words printer_words() { return {"home", "kdp", "lulu"}; }
Words stock_words() { return {"white", "cream", "color"}; }
Words frame_words() {
  return {"none", "stars", "hearts", "dots", "flowers", "leaves", "bunting", "waves", "confetti"};
}

// ---- The table

constexpr Form kText{Form::kOne, "text"};
constexpr Form kFlag{Form::kFlag, "true or false"};
constexpr Form kLength{Form::kOne, "a length"};
constexpr Form kColor{Form::kOne, "a colour"};
constexpr Form kPath{Form::kOne, "a path"};
constexpr Form kPicture{Form::kAnything, "a picture", picture_words};
constexpr Form kFrontPage{Form::kFlag, "true, false or text"};
constexpr Form words(Words (*list)()) { return {Form::kOne, "", list}; }
constexpr Form several(std::string_view summary, Words (*list)() = nullptr) {
  return {Form::kOneOrList, summary, list};
}
constexpr Form keys(Group inner, std::string_view summary = "a group") {
  return {Form::kGroup, summary, nullptr, inner};
}

std::vector<Key> book_keys() {
  using enum Group;
  return {
      {kTop, "title", kText, "", "The book's title", into(&Job::title, read_dated_text)},
      {kTop, "subtitle", kText, "", "A line under the title",
       into(&Job::subtitle, read_dated_text)},
      {kTop, "author", kText, "", "Who made the book", into(&Job::author, read_dated_text)},
      {kTop,
       "template",
       {Form::kOne, "a path", template_names},
       "book",
       "A partial job that this one lies over",
       nullptr},
      {kTop,
       "seed",
       {Form::kOne, "a whole number",
        [] {
          return Words{"today", "random"};
        }},
       "1",
       "Decides the mazes: another seed gives another book",
       into(&Job::seed, read_book_seed)},
      {kTop,
       "redo",
       {Form::kAnything, "[37], or {37: 2} for a second try"},
       "",
       "Mazes to draw afresh while all others stay",
       into(&Job::redo, read_redo)},
      {kTop, "avoid", several("paths"), "",
       "Reports of earlier books, whose mazes must not come again", read_reports_to_avoid},
      {kTop, "language", words(language_names), "en", "The language of the built-in words",
       into(&Job::language, word("language", language_names))},
      {kTop, "output", kPath, "the job's name with .pdf", "Where the PDF goes",
       into(&Job::output, read_path)},
      {kTop, "page", keys(kPage), "", "The paper and its margins", group(kPage)},
      {kTop, "style", keys(kStyle), "", "How mazes and text look", group(kStyle)},
      {kTop, "front", keys(kFront), "", "The pages before the mazes", group(kFront)},
      {kTop,
       "back",
       {Form::kListOfGroups, "a list", nullptr, kBack},
       "",
       "Your own pages, after the answers",
       read_back},
      {kTop, "print", keys(kPrint), "", "Where and how the book is printed", group(kPrint)},
      {kTop, "answers", keys(kAnswers, "a group, or false"), "at the back", "The answer key",
       switchable(kAnswers, &Answers::wanted)},
      {kTop, "maze", keys(kMaze), "", "Maze keys for every section", group(kMaze)},
      {kTop,
       "sections",
       {Form::kListOfGroups, "a list", nullptr, kSection},
       "required",
       "The parts of the book, in order",
       nullptr},

      {kPage,
       "size",
       {Form::kOne, "a size such as 8.5x11in", paper_words},
       "a4",
       "The paper; for a booklet, before folding",
       into(&PageSetup::size, read_paper)},
      {kPage, "orientation", words(orientation_words), "as the size says",
       "Which way up the pages are",
       into(&PageSetup::orientation, choice<Orientation>("orientation", orientation_words, 1))},
      {kPage, "margin", kLength, "15mm", "The white edge on every side",
       into(&PageSetup::margin, read_length)},
      {kPage, "gutter", kLength, "what the printer needs",
       "Added to the margin at the spine; makes the book a bound one",
       into(&PageSetup::gutter, read_length)},
      {kPage, "bleed", kLength, "the printer's, with a background",
       "Extra paper that is cut off after printing", into(&PageSetup::bleed, read_length)},
      {kPage, "blank_backs", kFlag, "false", "Leaves the back of each maze blank, for felt pens",
       into(&PageSetup::blank_backs, read_flag)},
      {kPage, "numbers", kFlag, "true", "Prints page numbers",
       into(&PageSetup::numbers, read_flag)},
      {kPage, "name_line", kFlag, "false",
       "Heads each sheet with the title and with Name and Date lines",
       into(&PageSetup::name_line, read_flag)},

      {kStyle, "walls", words(wall_words), "line; tube with weave", "How walls are drawn",
       into(&Style::walls, choice<Walls>("wall style", wall_words))},
      {kStyle, "wall_width", kLength, "suits the corridor", "The thickness of walls",
       into(&Style::wall_width, read_line_width)},
      {kStyle, "wall_color", kColor, "black", "The colour of walls and markers",
       into(&Style::wall_color, read_ink)},
      {kStyle, "solution_color", kColor, "red", "The colour of the path in the key",
       into(&Style::solution_color, read_ink)},
      {kStyle, "markers", words(marker_words), "arrows", "How start and finish are shown",
       into(&Style::markers, choice<Markers>("marker", marker_words))},
      {kStyle, "stars", kFlag, "true", "Shows one to five stars beside a maze that has a level",
       into(&Style::stars, read_flag)},
      {kStyle,
       "font",
       {Form::kOne, "an installed font family, or a .ttf or .otf file"},
       "Andika",
       "The typeface",
       into(&Style::font, read_font)},

      {kFront, "title_page", kFlag, "true",
       "Gives a book with a title, subtitle or author a title page",
       into(&Front::title_page, read_flag)},
      {kFront, "copyright", kFrontPage, "false", "A copyright notice",
       into(&Front::copyright, read_front_page)},
      {kFront, "belongs_to", kFrontPage, "false",
       "A page with a line for the owner's name; text replaces the words above it",
       into(&Front::belongs_to, read_front_page)},
      {kFront, "instructions", kFrontPage, "false", "How to play, with a small solved maze",
       into(&Front::instructions, read_front_page)},
      {kFront, "contents", kFrontPage, "false",
       "The sections and their pages; text replaces the heading",
       into(&Front::contents, read_front_page)},

      {kBack, "title", kText, "", "The page's heading", into(&OwnPage::title, read_dated_text)},
      {kBack, "text", kText, "", "Its words, which flow on to more pages",
       into(&OwnPage::text, read_dated_text)},
      {kBack, "picture", kPicture, "", "Above the text; alone, it fills the page",
       into(&OwnPage::picture, read_picture)},

      {kPrint, "printer", words(printer_words), "home", "Whose rules the files must meet",
       into(&Print::printer, word("printer", printer_words))},
      {kPrint, "paper", words(stock_words), "white",
       "The printer's stock; color is KDP's premium colour, and the others are printed in grey",
       into(&Print::paper, word("paper", stock_words))},
      {kPrint, "booklet", kFlag, "false", "Puts two pages on a side, in folding order",
       into(&Print::booklet, read_flag)},
      {kPrint, "cover", keys(kCover, "a group, or false"), "made for kdp and lulu",
       "The wrap-around cover", switchable(kCover, &Cover::wanted)},

      {kCover, "file", kPath, "the book's name with -cover", "Where the cover goes",
       into(&Cover::file, read_path)},
      {kCover, "blurb", kText, "", "The words on the back", into(&Cover::blurb, read_dated_text)},
      {kCover, "picture", kPicture, "a maze from the book",
       "The art on the front, which a picture of the same proportions fills",
       into(&Cover::picture, read_picture)},
      {kCover, "color", kColor, "deep blue", "The background", into(&Cover::color, read_color)},

      {kAnswers,
       "per_page",
       {Form::kOne, "1 to 36"},
       "4, or fewer if too small to read",
       "Answers on a page",
       into(&Answers::per_page, whole(1, 36))},
      {kAnswers, "compact", kFlag, "false", "Without per_page, puts up to 12 on a page",
       into(&Answers::compact, read_flag)},
      {kAnswers,
       "file",
       {Form::kFlag, "a path, true or false"},
       "false",
       "A PDF of their own; true names it after the book",
       read_answers_file},
      {kAnswers, "style", words(answer_words), "line",
       "wave also shows how far each cell is from the start",
       into(&Answers::style, choice<AnswerStyle>("answer style", answer_words))},
  };
}

std::vector<Key> section_keys() {
  using enum Group;
  const Form place = several("COLUMN,ROW", [] { return place_words(); });
  return {
      {kSection, "title", kText, "", "The heading", into(&OwnPage::title, read_dated_text)},
      {kSection, "text", kText, "",
       "A page of your own words, before the mazes if there is a count",
       into(&OwnPage::text, read_dated_text)},
      {kSection, "picture", kPicture, "", "A picture on that page; alone, it fills the page",
       into(&OwnPage::picture, read_picture)},
      {kSection,
       "count",
       {Form::kOne, "1 to 10000"},
       "1",
       "How many mazes; with names, for each child",
       into(&Section::count, whole(1, kMostMazes))},
      {kSection,
       "per_page",
       {Form::kOne, "1 to 36"},
       "1",
       "Mazes on a page",
       into(&Section::per_page, whole(1, 36))},
      {kSection, "names", several("a list, one name a line, or a .txt or .csv file"), "",
       "Each child gets their own mazes; {name} in a text becomes the name",
       into(&Section::names, read_names)},
      {kSection, "same_maze", kFlag, "false", "Gives all the names the same mazes, and one key",
       into(&Section::same_maze, read_flag)},
      {kSection, "frame", words(frame_words), "none", "A border around each page",
       into(&Section::frame, choice<Frame>("frame", frame_words))},
      {kSection,
       "background",
       {Form::kAnything, "a picture, or a list"},
       "",
       "Fills each page, behind a white panel",
       each_into(&Section::background, read_picture)},
      {kSection, "poster", several("ACROSSxDOWN"), "", "Spreads each maze over that many sheets",
       into(&Section::poster, read_poster)},

      {kMaze, "size", several("COLUMNSxROWS, one number, or a range"), "fills its place",
       "Cells across and down; the rings of a polar grid",
       each_into(&MazeKeys::size, read_grid_size, kRamps | kPairs)},
      {kMaze, "algorithm", several("", algorithm_words), "stalkself", "How the walls are made",
       each_into(&MazeKeys::algorithm, word("algorithm", algorithm_words))},
      {kMaze, "seed", several("a whole number, or one for each maze"), "from the book's seed",
       "Decides the maze", each_into(&MazeKeys::seed, read_seed)},
      {kMaze, "start", place, "auto", "Where the way begins",
       each_into(&MazeKeys::start, read_place, kPairs)},
      {kMaze, "finish", place, "auto", "Where the way ends",
       each_into(&MazeKeys::finish, read_place, kPairs)},
      {kMaze, "grid", several("", grid_words), "square", "The shape of the cells",
       each_into(&MazeKeys::grid, word("grid", grid_words))},
      {kMaze,
       "shape",
       {Form::kAnything, "a picture", shape_words},
       "rectangle",
       "The silhouette that the maze fills",
       each_into(&MazeKeys::shape, read_picture)},
      {kMaze, "loops", several("0.3, 30%, or a range"), "0",
       "The share of dead ends opened into loops", each_into(&MazeKeys::loops, read_share, kRamps)},
      {kMaze, "weave", several("0.3 or 30%"), "0", "The share of possible bridges built",
       each_into(&MazeKeys::weave, read_share)},
      {kMaze, "age",
       several("3 to 12, or a range",
               [] {
                 return Words{"teen", "adult"};
               }),
       "", "Sets the corridor, size, level and wall weight",
       each_into(&MazeKeys::age, read_age, kRamps | kDashRamps)},
      {kMaze, "difficulty", several("1 to 5, or a range", [] { return level_words(); }),
       "as carved; medium with age", "The level that the maze is shaped to",
       each_into(&MazeKeys::difficulty, read_level, kRamps | kDashRamps)},
      {kMaze, "theme", several("a theme, a family, or mixed", theme_words), "",
       "A start picture, a goal picture and a caption", each_into(&MazeKeys::theme, read_theme)},
      {kMaze, "start_picture", kPicture, "from the theme", "Stands at the start",
       each_into(&MazeKeys::start_picture, read_picture)},
      {kMaze, "finish_picture", kPicture, "from the theme", "Stands at the finish",
       each_into(&MazeKeys::finish_picture, read_picture)},
      {kMaze, "caption", several("text, or none"), "from the theme", "Words above the maze",
       each_into(&MazeKeys::caption, read_text_or_none)},
      {kMaze, "spell", several("a word, items between spaces or commas, or none"), "",
       "Met in order along the solution", each_into(&MazeKeys::spell, read_text_or_none)},
      {kMaze, "reveal", kPicture, "", "What the solution draws, once shaded",
       each_into(&MazeKeys::reveal, read_picture)},
  };
}

}  // namespace

const std::vector<Key>& job_keys() {
  static const std::vector<Key> all = [] {
    std::vector<Key> table = book_keys();
    for (Key& key : section_keys()) table.push_back(std::move(key));
    return table;
  }();
  return all;
}

std::vector<const Key*> keys_of(Group group) {
  std::vector<const Key*> found;
  for (const Key& key : job_keys()) {
    if (key.group == group || (group == Group::kSection && key.group == Group::kMaze))
      found.push_back(&key);
  }
  return found;
}

}  // namespace puzzlebook
