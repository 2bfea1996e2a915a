// Each kind of fault, with its whole message.

#include "support/workbench.hpp"

namespace puzzlebook::testing {
namespace {

struct Fault {
  const char* name;
  const char* job;
  const char* message;
};

constexpr std::array kFaults{
    Fault{"LengthWithoutUnit", "page: {margin: 15}\nsections:\n  - count: 1\n",
          "book.yaml:1:16: error: '15' needs a unit\n"
          "    1 | page: {margin: 15}\n"
          "      |                ^^\n"
          "hint: write 15mm, 15cm, 15in or 15pt\n"},
    Fault{"HashInTitle", "title: Maze Book #1\nsections:\n  - count: 1\n",
          "book.yaml:1:8: error: the text would stop at #, which starts a comment\n"
          "    1 | title: Maze Book #1\n"
          "      |        ^^^^^^^^^\n"
          "hint: put it in straight quotes: \"Maze Book #1\"\n"},
    Fault{"HashAsWholeTitle", "title: #1 mazes\nsections:\n  - count: 1\n",
          "book.yaml:1:1: error: the value is missing, because # starts a comment\n"
          "    1 | title: #1 mazes\n"
          "      | ^^^^^\n"
          "hint: put it in quotes: \"#1 mazes\"\n"},
    Fault{"HashInCurlyQuotes", "title: “Maze # one”\nsections:\n  - count: 1\n",
          "book.yaml:1:8: error: the text would stop at #, which starts a comment\n"
          "    1 | title: “Maze # one”\n"
          "      |        ^^^^^\n"
          "hint: put it in straight quotes: \"Maze # one\"\n"},
    Fault{"HashInBraces", "style: {wall_color: #336699}\nsections:\n  - count: 1\n",
          "book.yaml:1:8: error: this { is never closed\n"
          "    1 | style: {wall_color: #336699}\n"
          "      |        ^\n"
          "hint: a # starts a comment, so put the value that has one in quotes\n"},
    Fault{"MisspeltKey", "sections:\n  - algoritm: wilson\n",
          "book.yaml:2:5: error: unknown key 'algoritm'\n"
          "    2 |   - algoritm: wilson\n"
          "      |     ^^^^^^^^\n"
          "hint: did you mean 'algorithm'?\n"},
    Fault{"MisspeltWord", "sections:\n  - algorithm: kruskall\n",
          "book.yaml:2:16: error: unknown algorithm 'kruskall'\n"
          "    2 |   - algorithm: kruskall\n"
          "      |                ^^^^^^^^\n"
          "hint: did you mean 'kruskal'?\n"},
    Fault{"MazeKeyAtTop", "size: 15x20\nsections:\n  - count: 1\n",
          "book.yaml:1:1: error: 'size' does not belong at the top level\n"
          "    1 | size: 15x20\n"
          "      | ^^^^\n"
          "hint: move it: it goes in a section or under 'maze:', or under 'page:'\n"},
    Fault{"TopKeyInSection", "sections:\n  - count: 2\n    author: Me\n",
          "book.yaml:3:5: error: 'author' does not belong in a section\n"
          "    3 |     author: Me\n"
          "      |     ^^^^^^\n"
          "hint: move it: it goes at the top level\n"},
    Fault{"KeyTwice", "title: A\nTitle: B\nsections:\n  - count: 1\n",
          "book.yaml:2:1: error: 'title' is given twice; the first is on line 1\n"
          "    2 | Title: B\n"
          "      | ^^^^^\n"
          "hint: keep one of them\n"},
    Fault{"SecondDocument", "sections:\n  - count: 1\n---\ntitle: B\n",
          "book.yaml:3:1: error: a second document begins here, and a job is one document\n"
          "    3 | ---\n"
          "      | ^\n"
          "hint: remove the --- line, or move the rest to a file of its own\n"},
    Fault{"OnlyFirstLineIndented", "  title: A\nsections:\n  - count: 1\n",
          "book.yaml:2:1: error: this line does not fit with the ones above it\n"
          "    2 | sections:\n"
          "      | ^\n"
          "hint: write 'key: value', and indent the keys of one group by the same number of "
          "spaces\n"},
    Fault{"QuoteNeverClosed", "title: \"Mazes\nsections:\n  - count: 1\n",
          "book.yaml:1:8: error: this quote is never closed\n"
          "    1 | title: \"Mazes\n"
          "      |        ^\n"
          "hint: end the text with a straight \" as well\n"},
    Fault{"QuoteClosedByALaterOne", "title: \"Mazes\nauthor: Me\"\nsections:\n  - count: 1\n",
          "book.yaml:1:8: error: this quote is never closed\n"
          "    1 | title: \"Mazes\n"
          "      |        ^\n"
          "hint: end the text with a straight \" as well\n"},
    Fault{"ApostropheInQuotes", "title: 'Mia's mazes'\nsections:\n  - count: 1\n",
          "book.yaml:1:8: error: the text goes on after its closing quote\n"
          "    1 | title: 'Mia's mazes'\n"
          "      |        ^^^^^^^^^^^^^\n"
          "hint: put the text in straight quotes: title: \"Mia's mazes\"\n"},
    Fault{"Tab", "sections:\n\t- count: 1\n",
          "book.yaml:2:1: error: this line is indented with a tab\n"
          "    2 |  - count: 1\n"
          "      | ^\n"
          "hint: indent with spaces instead, two for each step\n"},
    Fault{"EmptyValue", "title:\nsections:\n  - count: 1\n",
          "book.yaml:1:1: error: the value is missing\n"
          "    1 | title:\n"
          "      | ^^^^^\n"
          "hint: write one after the colon, or remove the line\n"},
    Fault{"EmptyGroup", "page:\nsections:\n  - count: 1\n",
          "book.yaml:1:1: error: there are no keys in this group\n"
          "    1 | page:\n"
          "      | ^^^^\n"
          "hint: indent them on the lines below, or remove the line\n"},
    Fault{"EmptyFile", "",
          "book.yaml:1:1: error: this file is empty\n"
          "    1 | \n"
          "      | ^\n"
          "hint: 'puzzlebook init' writes a job to start from\n"},
    Fault{"LoneComma", ",\n",
          "book.yaml:1:1: error: this line does not fit with the ones above it\n"
          "    1 | ,\n"
          "      | ^\n"
          "hint: write 'key: value', and indent the keys of one group by the same number of "
          "spaces\n"},
    Fault{"NoSections", "title: A\n",
          "book.yaml:1:1: error: the job has no sections\n"
          "    1 | title: A\n"
          "      | ^\n"
          "hint: add one: sections: [{count: 10, size: 15x20}]\n"},
    Fault{"ThreeFaults", "page: {size: a44}\nsections:\n  - count: many\n    size: 0x5\n",
          "book.yaml:1:14: error: unknown paper 'a44'\n"
          "    1 | page: {size: a44}\n"
          "      |              ^^^\n"
          "hint: did you mean 'a4'?\n"
          "book.yaml:3:12: error: 'many' is not a whole number from 1 to 10000\n"
          "    3 |   - count: many\n"
          "      |            ^^^^\n"
          "book.yaml:4:11: error: '0x5' is not a size\n"
          "    4 |     size: 0x5\n"
          "      |           ^^^\n"
          "hint: write COLUMNSxROWS, each 1 or more, as in 15x20\n"},
    Fault{"CaretUnderCyrillicAndAccents", "sections:\n  - {title: Ёжик José, size: big}\n",
          "book.yaml:2:31: error: 'big' is not a size\n"
          "    2 |   - {title: Ёжик José, size: big}\n"
          "      |                              ^^^\n"
          "hint: write COLUMNSxROWS, each 1 or more, as in 15x20\n"},
    Fault{"ColonInText", "title: Mazes: Volume 1\nsections:\n  - count: 1\n",
          "book.yaml:1:8: error: a colon inside text is taken for a new key\n"
          "    1 | title: Mazes: Volume 1\n"
          "      |        ^^^^^^^^^^^^^^^\n"
          "hint: put the text in straight quotes: title: \"Mazes: Volume 1\"\n"},
    Fault{"NoSpaceAfterColon", "sections:\n  - count:10\n",
          "book.yaml:2:5: error: a space is missing after the colon\n"
          "    2 |   - count:10\n"
          "      |     ^^^^^^^^\n"
          "hint: write count: 10\n"},
    Fault{"NoSpaceAfterColonAtTop", "title:Mazes\nsections:\n  - count: 1\n",
          "book.yaml:1:7: error: a space is missing after the colon\n"
          "    1 | title:Mazes\n"
          "      |       ^^^^^\n"
          "hint: write title: Mazes\n"},
    Fault{"TextBeginsWithBrace", "sections:\n  - caption: {name} finds the way\n",
          "book.yaml:2:14: error: text cannot begin with { unless it is in quotes\n"
          "    2 |   - caption: {name} finds the way\n"
          "      |              ^^^^^^^^^^^^^^^^^^^^\n"
          "hint: put the text in straight quotes: caption: \"{name} finds the way\"\n"},
    Fault{"TextBeginsWithBang", "title: !Wow\nsections:\n  - count: 1\n",
          "book.yaml:1:8: error: text cannot begin with ! unless it is in quotes\n"
          "    1 | title: !Wow\n"
          "      |        ^\n"
          "hint: put the text in quotes\n"},
    Fault{"TextBeginsWithAmpersand", "title: &more fun\nsections:\n  - count: 1\n",
          "book.yaml:1:14: error: the word before this is lost, because & marks an anchor\n"
          "    1 | title: &more fun\n"
          "      |              ^^^\n"
          "hint: put the whole text in quotes, or remove the unused anchor\n"},
    Fault{"BadIndent", "sections:\n  - count: 1\n   size: 9\n",
          "book.yaml:3:4: error: this line does not fit with the ones above it\n"
          "    3 |    size: 9\n"
          "      |    ^\n"
          "hint: write 'key: value', and indent the keys of one group by the same number of "
          "spaces\n"},
    Fault{"CommaInBraces", "sections:\n  - {title: Hello, world}\n",
          "book.yaml:2:20: error: unknown key 'world'\n"
          "    2 |   - {title: Hello, world}\n"
          "      |                    ^^^^^\n"
          "hint: inside { }, a value with a comma needs quotes\n"},
    Fault{"BracketNeverClosed", "sections:\n  - algorithm: [prim, wilson\n",
          "book.yaml:2:16: error: this [ is never closed\n"
          "    2 |   - algorithm: [prim, wilson\n"
          "      |                ^\n"
          "hint: add ] after the last item\n"},
    Fault{"EscapeGivesBadBytes", "title: \"a\\_b\"\nsections:\n  - count: 1\n",
          "book.yaml:1:8: error: a backslash has a special meaning inside double quotes\n"
          "    1 | title: \"a\\_b\"\n"
          "      |        ^\n"
          "hint: use single quotes, or / in a path\n"},
    Fault{"WindowsPathInQuotes", "output: \"C:\\Users\\me.pdf\"\nsections:\n  - count: 1\n",
          "book.yaml:1:22: error: a backslash has a special meaning inside double quotes\n"
          "    1 | output: \"C:\\Users\\me.pdf\"\n"
          "      |                      ^\n"
          "hint: use single quotes, or / in a path\n"},
    Fault{"RecursiveAlias", "sections: &a [*a]\n",
          "book.yaml:1:15: error: this alias stands inside the very thing that it refers to\n"
          "    1 | sections: &a [*a]\n"
          "      |               ^\n"
          "hint: refer only to a group that has ended\n"},
    Fault{"NotANumber", "sections:\n  - loops: .nan\n",
          "book.yaml:2:12: error: '.nan' is not a share\n"
          "    2 |   - loops: .nan\n"
          "      |            ^^^^\n"
          "hint: write 0 to 1, or 0% to 100%\n"},
    Fault{"NegativeSize", "sections:\n  - size: -3\n",
          "book.yaml:2:11: error: '-3' is not a size\n"
          "    2 |   - size: -3\n"
          "      |           ^^\n"
          "hint: write COLUMNSxROWS, each 1 or more, as in 15x20\n"},
    Fault{"HugeSize", "sections:\n  - size: 99999999999x2\n",
          "book.yaml:2:11: error: 99999999999x2 is too large\n"
          "    2 |   - size: 99999999999x2\n"
          "      |           ^^^^^^^^^^^^^\n"
          "hint: the limit is 100000000 cells, as in 10000x10000, and 100000 on a side\n"},
    Fault{"NamesWithCommas", "sections:\n  - names: Mia, Leo\n",
          "book.yaml:2:12: error: is this one name or several?\n"
          "    2 |   - names: Mia, Leo\n"
          "      |            ^^^^^^^^\n"
          "hint: write [Mia, Leo] for several, or put one name in quotes\n"},
    Fault{"NameWithoutNames", "sections:\n  - caption: Go, {name}!\n",
          "book.yaml:2:14: error: {name} needs a list of names in its section\n"
          "    2 |   - caption: Go, {name}!\n"
          "      |              ^^^^^^^^^^^\n"
          "hint: add one: names: [Mia, Leo]\n"},
    Fault{"TooFewSeeds", "sections:\n  - count: 3\n    seed: [1, 2]\n",
          "book.yaml:3:15: error: there are 2 seeds for 3 mazes\n"
          "    3 |     seed: [1, 2]\n"
          "      |               ^\n"
          "hint: give one seed for each maze, or a single seed\n"},
    Fault{"RedoPastTheEnd", "redo: [2]\nsections:\n  - count: 1\n",
          "book.yaml:1:8: error: there is no puzzle 2 to redo\n"
          "    1 | redo: [2]\n"
          "      |        ^\n"
          "hint: the book has 1 maze\n"},
    Fault{"EndsOnOneCell", "sections:\n  - size: 10x10\n    start: 2,2\n    finish: 2,2\n",
          "book.yaml:4:13: error: start and finish are on the same cell\n"
          "    4 |     finish: 2,2\n"
          "      |             ^^^\n"
          "hint: move one of them: columns run from 1 to 10, rows from 1 to 10\n"},
    Fault{"CellZero", "sections:\n  - size: 10x10\n    start: 0,0\n",
          "book.yaml:3:12: error: there is no cell at 0,0\n"
          "    3 |     start: 0,0\n"
          "      |            ^^^\n"
          "hint: columns run from 1 to 10, rows from 1 to 10\n"},
    Fault{"CellOutside", "sections:\n  - size: 10x10\n    start: 99,1\n",
          "book.yaml:3:12: error: there is no cell at 99,1\n"
          "    3 |     start: 99,1\n"
          "      |            ^^^^\n"
          "hint: columns run from 1 to 10, rows from 1 to 10\n"},
    Fault{"CellCutAway", "sections:\n  - size: 20\n    shape: circle\n    start: 1,1\n",
          "book.yaml:4:12: error: the shape cuts away the cell at 1,1\n"
          "    4 |     start: 1,1\n"
          "      |            ^^^\n"
          "hint: choose a cell inside the shape, or a side such as 'top'\n"},
    Fault{"TooFewDifferentMazes", "sections:\n  - count: 500\n    size: 2x2\n",
          "book.yaml:3:11: error: there are not that many different mazes of 2x2: maze 2 would "
          "repeat an earlier one\n"
          "    3 |     size: 2x2\n"
          "      |           ^^^\n"
          "hint: choose a larger size or a smaller count; a maze mirrored or turned counts as the "
          "same\n"},
    Fault{"RowsNeeded", "sections:\n  - grid: hex\n    algorithm: eller\n",
          "book.yaml:3:16: error: eller needs the whole rows of a square grid without a shape\n"
          "    3 |     algorithm: eller\n"
          "      |                ^^^^^\n"
          "hint: write stalkself, division, backtracker, hunt-and-kill, growing-tree, prim, "
          "kruskal, wilson or aldous-broder\n"},
    Fault{"WeaveOffTheSquareGrid", "sections:\n  - grid: hex\n    weave: 50%\n",
          "book.yaml:3:12: error: weave needs the square grid, where two passages can cross in a "
          "cell\n"
          "    3 |     weave: 50%\n"
          "      |            ^^^\n"
          "hint: remove 'weave', or write 'grid: square'\n"},
    Fault{"RevealWithShape", "sections:\n  - reveal: heart\n    shape: star\n",
          "book.yaml:3:12: error: 'shape' cannot go with 'reveal': it would cut into the hidden "
          "picture\n"
          "    3 |     shape: star\n"
          "      |            ^^^^\n"
          "hint: remove one of the two\n"},
    Fault{"ShapeTooFineForSize", "sections:\n  - size: 8x8\n    shape: t-rex\n",
          "book.yaml:2:11: error: 't-rex' is too fine for a size of 8x8\n"
          "    2 |   - size: 8x8\n"
          "      |           ^^^\n"
          "hint: write 'size: 20x20' or more\n"},
    Fault{"ShapeTooFineForAge", "sections:\n  - age: 4\n    shape: t-rex\n",
          "book.yaml:3:12: error: 't-rex' is too fine for age 4: it leaves corridors of 7.6 mm, "
          "and 20 mm are needed\n"
          "    3 |     shape: t-rex\n"
          "      |            ^^^^^\n"
          "hint: choose a simple shape such as circle or heart, show the picture with a 'theme' "
          "instead, or remove 'age'\n"},
    Fault{"NoRoomForAge", "sections:\n  - age: 3\n    per_page: 16\n",
          "book.yaml:2:10: error: there is no room here for the 20 mm corridors that age 3 needs\n"
          "    2 |   - age: 3\n"
          "      |          ^\n"
          "hint: put fewer mazes on a page with 'per_page', or choose a larger page\n"},
    Fault{"CorridorUnderAMillimetre", "sections:\n  - size: 400x400\n",
          "book.yaml:2:11: error: a size of 400x400 leaves corridors of 0.3 mm here, and the limit "
          "is 1 mm\n"
          "    2 |   - size: 400x400\n"
          "      |           ^^^^^^^\n"
          "hint: write 'size: 136x136' or less, or spread it over sheets with 'poster: 4x3'\n"},
    Fault{"WallsTooThick", "style: {wall_width: 9mm}\nsections:\n  - size: 20x20\n",
          "book.yaml:1:21: error: walls this thick leave maze 1 no corridor\n"
          "    1 | style: {wall_width: 9mm}\n"
          "      |                     ^^^\n"
          "hint: write 2.8mm or less\n"},
    Fault{"MarginsLeaveNoRoom", "page: {margin: 10cm}\nsections:\n  - count: 1\n",
          "book.yaml:1:16: error: the margins leave no room on the page\n"
          "    1 | page: {margin: 10cm}\n"
          "      |                ^^^^\n"
          "hint: write a margin of 26mm or less\n"},
    Fault{"MissingFont", "style: {font: Andyka}\nsections:\n  - count: 1\n",
          "book.yaml:1:15: error: the font 'Andyka' is not installed\n"
          "    1 | style: {font: Andyka}\n"
          "      |               ^^^^^^\n"
          "hint: did you mean 'Andika'?\n"},
    Fault{"MissingGlyph", "title: Maze 𞗼\nsections:\n  - count: 1\n",
          "book.yaml:1:8: error: no installed font can draw '𞗼' (U+1E5FC)\n"
          "    1 | title: Maze 𞗼\n"
          "      |        ^^^^^^\n"
          "hint: install a font that has it, such as the package fonts-noto-core\n"},
    Fault{"MissingPicture", "sections:\n  - shape: dino.svg\n",
          "book.yaml:2:12: error: there is no file 'dino.svg'\n"
          "    2 |   - shape: dino.svg\n"
          "      |            ^^^^^^^^\n"
          "hint: a path leads from the folder of the file that names it\n"},
    Fault{"TooManyMazes", "sections:\n  - count: 10000\n  - count: 1\n",
          "book.yaml:3:12: error: this takes the book past the limit of 10000 puzzles\n"
          "    3 |   - count: 1\n"
          "      |            ^\n"
          "hint: split it into volumes\n"},
    Fault{
        "TooManyCells", "page: {size: a0}\nsections:\n  - count: 1000\n    size: 400x400\n",
        "book.yaml:3:12: error: this takes the book past the limit of 50000000 cells\n"
        "    3 |   - count: 1000\n"
        "      |            ^^^^\n"
        "hint: split it into volumes; a cell of another grid, a shape or a weave counts as four\n"},
    Fault{"OutputIsTheJob", "output: book.yaml\nsections:\n  - count: 1\n",
          "book.yaml:1:9: error: writing 'book.yaml' would destroy the job itself\n"
          "    1 | output: book.yaml\n"
          "      |         ^^^^^^^^^\n"
          "hint: choose another name\n"},
    Fault{"TemplateIncludesItself", "template: book.yaml\nsections:\n  - count: 1\n",
          "book.yaml:1:11: error: the template 'book.yaml' includes itself\n"
          "    1 | template: book.yaml\n"
          "      |           ^^^^^^^^^\n"
          "hint: remove this line, or name another template\n"},
    Fault{"TooFewPagesForKdp", "template: kdp\nseed: 1\nsections:\n  - count: 5\n",
          "book.yaml:4:12: error: the book has 10 pages, and KDP prints 24 to 590\n"
          "    4 |   - count: 5\n"
          "      |            ^\n"
          "hint: add 12 mazes\n"},
    Fault{"TooManyPagesForKdp", "template: kdp\nseed: 1\nsections:\n  - count: 500\n    size: 9\n",
          "book.yaml:4:12: error: the book has 628 pages, and KDP prints 24 to 590\n"
          "    4 |   - count: 500\n"
          "      |            ^^^\n"
          "hint: drop 30 mazes\n"},
    Fault{"PosterInABoundBook", "template: booklet\nsections:\n  - poster: 2x2\n",
          "book.yaml:3:13: error: a poster needs loose sheets, which a bound book does not have\n"
          "    3 |   - poster: 2x2\n"
          "      |             ^^^\n"
          "hint: give it a job of its own\n"},

};

class Message : public Workbench, public ::testing::WithParamInterface<Fault> {};

TEST_P(Message, ReadsAsItShould) { EXPECT_EQ(faults_of(GetParam().job), GetParam().message); }

INSTANTIATE_TEST_SUITE_P(Faults, Message, ::testing::ValuesIn(kFaults),
                         [](const auto& fault) { return fault.param.name; });

}  // namespace
}  // namespace puzzlebook::testing
