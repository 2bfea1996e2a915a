// The last good files stay whole.

#include <sys/stat.h>

#include <csignal>
#include <thread>

#include "support/paper.hpp"
#include "support/workbench.hpp"

namespace puzzlebook::testing {
namespace {
namespace fs = std::filesystem;

class SafeOutput : public Workbench {
 protected:
  void SetUp() override {
    write_text("book.yaml", "answers: {file: key.pdf}\nsections: [count: 2]");
    ASSERT_EQ(run("build book.yaml").status, 0);
    before_ = read_text_file("book.pdf") + read_text_file("key.pdf");
  }
  static std::size_t temporary_files() {
    return std::count_if(
        fs::directory_iterator("."), fs::directory_iterator(),
        [](const auto& entry) { return contains(entry.path().string(), ".puzzlebook-"); });
  }
  void expect_untouched() const {
    EXPECT_TRUE(read_text_file("book.pdf") + read_text_file("key.pdf") == before_);
    EXPECT_EQ(temporary_files(), 0);
  }

 private:
  std::string before_;
};

TEST_F(SafeOutput, AfterAWriteThatFailsHalfway) {
  const Outcome outcome = run("build book.yaml --seed 2", "ulimit -f 4");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.err, "error: cannot write 'book.pdf': File too large\n");
  expect_untouched();
}

TEST_F(SafeOutput, NoneIsReplacedUnlessAllAreWritten) {
  const Outcome outcome = run("build book.yaml --seed 2 --report /dev/full");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.err, "error: cannot write '/dev/full': No space left on device\n");
  EXPECT_TRUE(fs::is_character_file("/dev/full"));
  expect_untouched();
}

TEST_F(SafeOutput, AfterAnInterrupt) {
  // Nobody reads this pipe, so the build stops there with both PDFs written and not yet renamed.
  ASSERT_EQ(mkfifo("pipe", 0600), 0);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    Process process("build book.yaml --seed 2 --report pipe");
    for (int tries = 0; temporary_files() < 2; ++tries) {
      ASSERT_LT(tries, 6000);
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    process.signal(signal);
    EXPECT_EQ(process.finish().status, 128 + signal);
    expect_untouched();
  }
}

TEST_F(SafeOutput, AfterABadJob) {
  write_text("book.yaml", "answers: {file: key.pdf}\nsections: [size: 900]");
  EXPECT_EQ(run("build book.yaml").status, 1);
  expect_untouched();
}

TEST_F(SafeOutput, StandardOutputAPipeAndALinkAreWrittenThrough) {
  const std::string pdf = read_text_file("book.pdf");
  write_text("book.yaml", "sections: [count: 2]");
  ASSERT_EQ(run("build book.yaml").status, 0);
  const std::string whole = read_text_file("book.pdf");
  EXPECT_TRUE(run("build book.yaml -o -").out == whole);

  ASSERT_EQ(mkfifo("pipe", 0600), 0);
  Process writer("build book.yaml -o pipe");
  EXPECT_TRUE(read_text_file("pipe") == whole);
  EXPECT_EQ(writer.finish().status, 0);
  EXPECT_TRUE(fs::is_fifo("pipe"));

  write_text("real.pdf", pdf);
  fs::permissions("real.pdf", fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink("real.pdf", "link.pdf");
  ASSERT_EQ(run("build book.yaml -o link.pdf").status, 0);
  EXPECT_TRUE(fs::is_symlink("link.pdf") && read_text_file("real.pdf") == whole);
  EXPECT_EQ(fs::status("real.pdf").permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(SafeOutput, NoInputIsOverwritten) {
  write_picture("cat.png", 50, 50, 0xFF, 0);
  const std::string picture = read_text_file("cat.png");
  write_text("book.yaml", "sections: [start_picture: cat.png]");
  for (const char* command : {"build book.yaml -o ./cat.png", "build book.yaml --report book.yaml",
                              "preview book.yaml -o cat.png", "maze --shape cat.png -o cat.png"}) {
    EXPECT_TRUE(contains(run(command).err, "would destroy")) << command;
  }
  EXPECT_EQ(read_text_file("cat.png"), picture);
  EXPECT_TRUE(contains(run("build book.yaml -o - --report -").err, "two outputs"));
}

TEST_F(SafeOutput, PathsInOtherScriptsWorkFromAnyFolderInAnyLocale) {
  fs::create_directory("мои книги");
  write_picture("мои книги/ёж 1.png", 50, 50, 0xFF, 0);
  write_text("мои книги/é t.yaml", "title: Zoë\nsections: [{size: 9, start_picture: ёж 1.png}]");
  ASSERT_EQ(run("build 'мои книги/é t.yaml'", "export LC_ALL=C").status, 0);
  const std::string first = read_text_file("мои книги/é t.pdf");
  ASSERT_EQ(run("build 'é t.yaml'", "export LC_ALL=tr_TR.ISO-8859-9; cd 'мои книги'").status, 0);
  EXPECT_TRUE(!first.empty() && read_text_file("мои книги/é t.pdf") == first);
}

}  // namespace
}  // namespace puzzlebook::testing
