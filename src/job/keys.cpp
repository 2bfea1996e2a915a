#include "job/keys.hpp"

#include <fmt/format.h>

#include <random>

#include "core/words.hpp"
#include "job/catalog.hpp"
#include "job/key_readers.hpp"
#include "job/lookups.hpp"
#include "job/names.hpp"

namespace puzzlebook {
namespace {

// ---- Readers that only this table needs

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
    tries[read_count(number, 1, kMostPuzzles)] = {attempt, number.at};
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

GridSize read_poster(const Node& node) {
  const GridSize sheets = read_grid_size(node);
  if (std::max(sheets.columns, sheets.rows) > kMostPosterSheets) {
    throw Failure(node.at,
                  fmt::format("a poster has at most {} sheets each way", kMostPosterSheets),
                  "write the sheets across and down, as in 3x4");
  }
  return sheets;
}

Choices<Orientation> orientations() {
  return {{"portrait", Orientation::kPortrait}, {"landscape", Orientation::kLandscape}};
}
Choices<Frame> frames() {
  using enum Frame;
  return {{"none", kNone},       {"stars", kStars},     {"hearts", kHearts},
          {"dots", kDots},       {"flowers", kFlowers}, {"leaves", kLeaves},
          {"bunting", kBunting}, {"waves", kWaves},     {"confetti", kConfetti}};
}
Words printer_words() { return {"home", "kdp", "lulu"}; }
Words stock_words() { return {"white", "cream", "color"}; }
// ---- The table

const Form kFlag{Form::kFlag, "true or false"};
const Form kText{Form::kOne, "text"};
const Form kPath{Form::kOne, "a path"};
const Form kFrontPage{Form::kFlag, "true, false or text"};
Form keys(Group inner, std::string_view summary = "a group") {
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
       "Decides the puzzles: another seed gives another book",
       into(&Job::seed, read_book_seed)},
      {kTop,
       "redo",
       {Form::kAnything, "[37], or {37: 2} for a second try"},
       "",
       "Puzzles to draw afresh while all others stay",
       into(&Job::redo, read_redo)},
      {kTop, "avoid", several("paths"), "",
       "Reports of earlier books, whose puzzles must not come again", read_reports_to_avoid},
      {kTop, "language", words(language_names), "en", "The language of the built-in words",
       into(&Job::language, word("language", language_names))},
      {kTop, "output", kPath, "the job's name with .pdf", "Where the PDF goes",
       into(&Job::output, read_path)},
      {kTop, "page", keys(kPage), "", "The paper and its margins", group(kPage)},
      {kTop, "style", keys(kStyle), "", "How puzzles and text look", group(kStyle)},
      {kTop, "front", keys(kFront), "", "The pages before the puzzles", group(kFront)},
      {kTop,
       "back",
       {Form::kListOfGroups, "a list", nullptr, kBack},
       "",
       "Your own pages, after the answers",
       read_back},
      {kTop, "print", keys(kPrint), "", "Where and how the book is printed", group(kPrint)},
      {kTop, "answers", keys(kAnswers, "a group, or false"), "at the back", "The answer key",
       switchable(kAnswers, &Answers::wanted)},
      {kTop, "defaults", keys(kSection), "",
       "Section keys for every section; each serves the kinds that take it", nullptr},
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
      {kPage, "orientation", words(orientations()), "as the size says",
       "Which way up the pages are",
       into(&PageSetup::orientation, choice("orientation", orientations()))},
      {kPage, "margin", kLength, "15mm", "The white edge on every side",
       into(&PageSetup::margin, read_length)},
      {kPage, "gutter", kLength, "what the printer needs",
       "Added to the margin at the spine; makes the book a bound one",
       into(&PageSetup::gutter, read_length)},
      {kPage, "bleed", kLength, "the printer's, with a background",
       "Extra paper that is cut off after printing", into(&PageSetup::bleed, read_length)},
      {kPage, "blank_backs", kFlag, "false", "Leaves the back of each puzzle blank, for felt pens",
       into(&PageSetup::blank_backs, read_flag)},
      {kPage, "numbers", kFlag, "true", "Prints page numbers",
       into(&PageSetup::numbers, read_flag)},
      {kPage, "name_line", kFlag, "false",
       "Heads each sheet with the title and with Name and Date lines",
       into(&PageSetup::name_line, read_flag)},

      {kStyle, "solution_color", kColor, "red", "The colour of the answer in the key",
       into(&Style::solution_color, read_ink)},
      {kStyle, "stars", kFlag, "true", "Shows one to five stars beside a puzzle that has a level",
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
      {kFront, "instructions", kFrontPage, "false", "How to play, with a small solved puzzle",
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
      {kCover, "picture", kPicture, "a puzzle from the book",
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
  };
}

std::vector<Key> section_keys(const Words& kinds) {
  using enum Group;

  return {
      {kSection, "title", kText, "", "The heading", into(&OwnPage::title, read_dated_text)},
      {kSection, "text", kText, "",
       "A page of your own words, before the puzzles if there is a count",
       into(&OwnPage::text, read_dated_text)},
      {kSection, "picture", kPicture, "", "A picture on that page; alone, it fills the page",
       into(&OwnPage::picture, read_picture)},
      {kSection,
       "count",
       {Form::kOne, "1 to 10000"},
       "1",
       "How many puzzles; with names, for each child",
       into(&Section::count, whole(1, kMostPuzzles))},
      {kSection, "puzzle", several("mixed, or a list", [kinds] { return Words(kinds); }),
       kinds.front(), "The kind of puzzle", nullptr},
      {kSection,
       "per_page",
       {Form::kOne, "1 to 36"},
       "1",
       "Puzzles on a page",
       into(&Section::per_page, whole(1, 36))},
      {kSection, "names", several("a list, one name a line, or a .txt or .csv file"), "",
       "Each child gets their own puzzles; {name} in a text becomes the name",
       into(&Section::names, read_names)},
      {kSection, "same_puzzle", kFlag, "false", "Gives all the names the same puzzles, and one key",
       into(&Section::same_puzzle, read_flag)},
      {kSection, "same_maze", kFlag, "false", "Another name for same_puzzle",
       into(&Section::same_puzzle, read_flag)},
      {kSection, "frame", words(frames()), "none", "A border around each page",
       into(&Section::frame, choice("frame", frames()))},
      {kSection,
       "background",
       {Form::kAnything, "a picture, or a list"},
       "",
       "Fills each page, behind a white panel",
       each_into(&Section::background, read_picture)},
      {kSection, "poster", several("ACROSSxDOWN"), "", "Spreads each puzzle over that many sheets",
       into(&Section::poster, read_poster)},

      {kPuzzle, "seed", several("a whole number, or one for each puzzle"), "from the book's seed",
       "Decides the puzzle", each_into(&PuzzleKeys::seed, read_seed)},
      {kPuzzle, "age",
       several("3 to 12, or a range",
               [] {
                 return Words{"teen", "adult"};
               }),
       "", "Suits the size, the level and the weight of the lines to it",
       each_into(&PuzzleKeys::age, read_age, kRamps | kDashRamps)},
      {kPuzzle, "difficulty", several("1 to 5, or a range", [] { return level_words(); }),
       "as it comes; medium with age or names", "The level that the puzzle is shaped to",
       each_into(&PuzzleKeys::difficulty, read_level, kRamps | kDashRamps)},
      {kPuzzle, "theme", several("a theme, a family, or mixed", theme_words), "",
       "A start picture, a goal picture and a caption", each_into(&PuzzleKeys::theme, read_theme)},
      {kPuzzle, "caption", several("text, or none"), "from the theme", "Words above the puzzle",
       each_into(&PuzzleKeys::caption, read_text_or_none)},

  };
}

}  // namespace

Form::Form(Shape its_shape, std::string_view its_summary, std::function<Words()> its_words,
           Group its_group)
    : shape(its_shape), summary(its_summary), words(std::move(its_words)), group(its_group) {}

KeyTable::KeyTable(const std::vector<KindKeys>& kinds) : keys_(book_keys()) {
  for (const KindKeys& kind : kinds) kinds_.emplace_back(kind.name);
  for (Key& key : section_keys(kinds_)) keys_.push_back(std::move(key));
  for (const KindKeys& kind : kinds) {
    keys_.push_back({Group::kTop, kind.name, keys(Group::kPuzzle), "",
                     fmt::format("Keys for all {}, which lie over defaults", kind.plural), nullptr,
                     kind.name});
    for (const Key& key : kind.keys) keys_.emplace_back(key).kind = kind.name;
  }
  for (std::size_t i = 0; i < keys_.size(); ++i) {
    index_[{keys_[i].group, plain_word(keys_[i].name)}].push_back(i);
    if (keys_[i].group == Group::kPuzzle)
      index_[{Group::kSection, plain_word(keys_[i].name)}].push_back(i);
  }
}

std::vector<const Key*> KeyTable::of(Group group) const {
  std::vector<const Key*> found;
  for (const Key& key : keys_) {
    if (key.group == group || (group == Group::kSection && key.group == Group::kPuzzle))
      found.push_back(&key);
  }
  return found;
}

std::vector<const Key*> KeyTable::named(Group group, std::string_view name) const {
  std::vector<const Key*> found;
  if (const auto rows = index_.find({group, plain_word(name)}); rows != index_.end()) {
    for (const std::size_t row : rows->second) found.push_back(&keys_[row]);
  }
  return found;
}

}  // namespace puzzlebook
