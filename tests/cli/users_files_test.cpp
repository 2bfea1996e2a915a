// A build replaces only what is its own or was named, and a key stays with its sheets.

#include <fmt/format.h>

#include <map>

#include "support/paper.hpp"
#include "support/workbench.hpp"

namespace puzzlebook::testing {
namespace {
namespace fs = std::filesystem;

class UsersFiles : public Workbench {
 protected:
  void SetUp() override { write_text("book.yaml", "template: worksheet\nsections: [count: 2]"); }

  static std::map<fs::path, std::string> all_files() {
    std::map<fs::path, std::string> files;
    for (const auto& entry : fs::recursive_directory_iterator(".")) {
      if (entry.is_regular_file()) files[entry.path()] = read_text_file(entry.path());
    }
    return files;
  }
  static void expect_refused(const std::string& command, const std::string& why) {
    const auto before = all_files();
    const Outcome outcome = run(command);
    EXPECT_EQ(outcome.status, 1) << command;
    EXPECT_TRUE(contains(outcome.err, why)) << command << "\n" << outcome.err;
    EXPECT_TRUE(outcome.out.empty() && all_files() == before) << command;
  }
  static void expect_built(const std::string& command) {
    const Outcome outcome = run(command);
    EXPECT_EQ(outcome.status, 0) << command << "\n" << outcome.err;
  }
};

TEST_F(UsersFiles, ScansInTheFolderForPagesStay) {
  fs::create_directory("scans");
  for (const char* format : {"png", "svg"}) {
    for (const char* stem : {"page-001", "page-002", "page-003", "page-004", "cover-001"})
      write_text(fmt::format("scans/{}.{}", stem, format), std::string(200, 'x'));
    const std::string command =
        fmt::format("build book.yaml --dpi 20 -o scans --format {}", format);
    expect_refused(command, "is in the way");
    for (const char* stem : {"page-001", "page-002"})
      fs::remove(fmt::format("scans/{}.{}", stem, format));
    expect_built(command);
    expect_built(command + " --seed 2");
    for (const char* stem : {"page-003", "page-004", "cover-001"})
      EXPECT_EQ(read_text_file(fmt::format("scans/{}.{}", stem, format)), std::string(200, 'x'));
  }
}

TEST_F(UsersFiles, OwnPagesOfALongerBuildGoEvenPastAGap) {
  write_text("long.yaml", "sections: [{count: 4, size: 5}]");
  expect_built("build long.yaml --format svg -o pages");
  fs::remove("pages/page-003.svg");
  expect_built("build book.yaml --format svg -o pages");
  EXPECT_EQ(std::distance(fs::directory_iterator("pages"), {}), 3);
}

TEST_F(UsersFiles, APageThatWasWorkedOnIsTheUsers) {
  expect_built("build book.yaml --format svg");
  std::string page = read_text_file("book/page-001.svg");
  write_text("book/page-001.svg", page.insert(page.rfind("</svg>"), "<circle r='9'/>"));
  expect_refused("build book.yaml --format svg", "has been changed since");
  expect_built("build book.yaml");
  write_text("book.pdf", read_text_file("book.pdf") + "99 0 obj\n(A note)\nendobj\n%%EOF\n");
  expect_refused("build book.yaml", "has been changed since");
}

TEST_F(UsersFiles, NoNameThatWasNotTypedReplacesOne) {
  write_text("book.yaml", "template: kdp\nanswers: {file: true}\nsections: [{count: 24, size: 5}]");
  for (const std::string file :
       {"book.pdf", "book-answers.pdf", "book-cover.pdf", "book-preview.png"}) {
    const std::string command = file.ends_with("png") ? "preview book.yaml" : "build book.yaml";
    fs::remove(file);
    write_text(file, std::string(200, 'x'));
    expect_refused(command, "'" + file + "' is in the way");
    fs::remove(file);
    expect_built(command);
  }
  expect_built("build book.yaml --seed 2");
  expect_built("preview book.yaml --seed 2");
}

TEST_F(UsersFiles, AWrongEndingIsRefusedAndTheRightOneReplaces) {
  for (const char* file : {"other.yaml", "photo.jpg", "b.pdf", "b.json", "notes", "notes.txt"})
    write_text(file, "mine");
  fs::create_symlink("other.yaml", "link.pdf");
  for (const char* command : {"build book.yaml -o other.yaml", "build book.yaml -o photo.jpg",
                              "build book.yaml -o new.jpg", "build book.yaml --report other.yaml",
                              "preview book.yaml -o b.pdf"}) {
    expect_refused(command, "is no name for a");
  }
  for (const char* flags : {"-o notes", "-o link.pdf", "--report notes.txt"})
    expect_refused(std::string("build book.yaml ") + flags, "is in the way");
  expect_built("build book.yaml -o b.pdf --report b.json");
  EXPECT_EQ(Printout("b.pdf").pages(), 2);
  for (int round = 0; round < 2; ++round) expect_built("build book.yaml -o new --report new.txt");
}

TEST_F(UsersFiles, SheetsThatAreStreamedLeaveTheKeyOfOthersAlone) {
  expect_built("build book.yaml");
  expect_refused("build book.yaml --seed 8 -o -", "the key of 'book.pdf'");
  const auto before = all_files();
  expect_built("build book.yaml --seed 8 -o /dev/null");
  expect_built("build book.yaml -o -");
  EXPECT_TRUE(all_files() == before);

  fs::remove("book.pdf");
  expect_built("build book.yaml --seed 8 -o - >other.pdf");
  expect_refused("build book.yaml --seed 9", "the key of 'other.pdf'");
}

TEST_F(UsersFiles, ANamedKeyIsReplacedOnlyWithItsSheets) {
  write_text("book.yaml", "answers: {file: key.pdf}\nsections: [count: 2]");
  expect_built("build book.yaml -o monday.pdf");
  expect_refused("build book.yaml -o tuesday.pdf --seed 2", "the key of 'monday.pdf'");
  expect_built("build book.yaml -o monday.pdf --seed 2");
}

TEST_F(UsersFiles, NamesWithADotEachHaveTheirOwnKey) {
  expect_built("build book.yaml -o week.1");
  expect_built("build book.yaml -o week.2 --seed 2");
  EXPECT_NE(Printout("week.1-answers.pdf").raster(1, 30).pixels,
            Printout("week.2-answers.pdf").raster(1, 30).pixels);
}

TEST_F(UsersFiles, AnOldKeyDoesNotStayBesideNewSheets) {
  expect_built("build book.yaml");
  write_text("book.yaml", "seed: 2\nsections: [count: 2]");
  expect_built("build book.yaml");
  EXPECT_FALSE(fs::exists("book-answers.pdf"));
  write_text("book-answers.pdf", "mine");
  expect_built("build book.yaml --seed 3");
  EXPECT_EQ(read_text_file("book-answers.pdf"), "mine");
}

TEST_F(UsersFiles, SheetsThatWereAnnotatedOrRenamedKeepTheirKey) {
  expect_built("build book.yaml");
  write_text("book.pdf", read_text_file("book.pdf") + std::string(200, ' ') + "%%EOF\n");
  expect_refused("build book.yaml --seed 2 -o -", "the key of 'book.pdf'");
  fs::rename("book.pdf", "monday.pdf");
  expect_refused("build book.yaml --seed 2", "the key of 'monday.pdf'");
  write_text("book.yaml", "answers: false\nseed: 2\nsections: [count: 2]");
  expect_refused("build book.yaml", "the key of 'monday.pdf'");
}

}  // namespace
}  // namespace puzzlebook::testing
