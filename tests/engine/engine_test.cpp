// The engine as a host without files or threads would call it.

#include <fmt/format.h>

#include <fstream>
#include <numeric>

#include "build/edition.hpp"
#include "host/disk.hpp"
#include "job/job.hpp"
#include "kinds/kinds.hpp"
#include "support/paper.hpp"
#include "support/workbench.hpp"

#ifdef __linux__
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

namespace puzzlebook::testing {
namespace {

namespace fs = std::filesystem;
using Engine = Workbench;

class Memory final : public Inputs {
 public:
  Memory() {
    for (const char* family : {"Andika", "Symbola"}) {
      for (const Weight weight : {Weight::kRegular, Weight::kBold})
        fonts_[{family, weight}] = disk().font_named(family, weight);
    }
  }

  bool has(const fs::path& file) const override { return files_.contains(file.filename()); }
  std::string read(const fs::path& file, std::size_t /*most_mib*/) const override {
    return files_.at(file.filename());
  }
  std::vector<std::string> names_in(const fs::path& /*folder*/) const override { return {}; }
  fs::path home() const override { return "/"; }
  PictureFile picture(const fs::path& /*file*/) const override { throw Failure({}, "no pictures"); }
  std::optional<FontFile> font_named(const std::string& family, Weight weight) const override {
    const auto found = fonts_.find({family, weight});
    return found == fonts_.end() ? std::nullopt : found->second;
  }
  std::optional<FontFile> font_with(char32_t /*letter*/, Weight /*weight*/) const override {
    return {};
  }
  std::vector<std::string> font_families() const override { return {"Andika", "Symbola"}; }

 private:
  std::map<std::string, std::string> files_{{"class.txt", "Zoë\nBen\n"},
                                            {"ours.yaml", "style: {walls: rounded}"}};
  std::map<std::pair<std::string, Weight>, std::optional<FontFile>> fonts_;
};

constexpr const char* kThemed =
    "template: ours.yaml\ntitle: From Memory\nsections:\n"
    "- {age: 6, theme: ocean, names: class.txt, frame: waves}\n"
    "- {age: 9, shape: heart, start_picture: 🐭}";

Edition themed(const Inputs& inputs, const Workers& workers, Kept& kept) {
  return compose(load_job(inputs, all_kinds().table(), kThemed), inputs, all_kinds(), workers,
                 kept);
}

std::string whole_pdf(const Edition& edition, const Workers& workers, Kept& kept) {
  std::vector<std::size_t> pages(edition.layout.book.pages.size());
  std::iota(pages.begin(), pages.end(), 0);
  return render(edition.layout.book, pages, Format::kPdf, workers, kept);
}

#ifdef __linux__
// From here on this process can open no file and start no thread.
bool give_up_files_and_threads() {
  std::vector<sock_filter> rules{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr))};
  for (const unsigned call : {SYS_openat, SYS_clone, SYS_clone3}) {
    rules.push_back(BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1));
    rules.push_back(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM));
  }
  rules.push_back(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW));
  const sock_fprog program{static_cast<unsigned short>(rules.size()), rules.data()};
  prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program);
  return !std::ifstream("book.pdf");
}

TEST_F(Engine, BuildsAThemedBookWithoutFilesOrThreads) {
  const Memory memory;
  const auto build_alone = [&] {
    std::ofstream out("book.pdf", std::ios::binary);
    if (!give_up_files_and_threads()) std::_Exit(2);
    Kept kept;
    out << whole_pdf(themed(memory, {}, kept), {}, kept) << std::flush;
    std::_Exit(0);
  };
  ASSERT_EXIT(build_alone(), ::testing::ExitedWithCode(0), "");
  const Printout book("book.pdf");
  ASSERT_EQ(book.pages(), 5);
  EXPECT_TRUE(contains(book.text(1), "From Memory"));
  EXPECT_TRUE(contains(book.text(2), "Zoë"));
  EXPECT_TRUE(book.embeds_all_fonts());
  EXPECT_GT(book.raster(5, 100).pieces({0, 0, 595, 841}, is_red), 2);
}
#endif

TEST_F(Engine, RendersAnyOfThePagesAsTheWholeBookHasThem) {
  const Memory memory;
  Kept kept;
  const Edition edition = themed(memory, {}, kept);
  write_text("all.pdf", whole_pdf(edition, {}, kept));
  const std::vector<std::size_t> some{4, 1};
  write_text("some.pdf", render(edition.layout.book, some, Format::kPdf, {}, kept));
  const Printout all("all.pdf");
  const Printout part("some.pdf");
  ASSERT_EQ(part.pages(), 2);
  EXPECT_TRUE(part.raster(1, 50).pixels == all.raster(5, 50).pixels);
  EXPECT_TRUE(part.raster(2, 50).pixels == all.raster(2, 50).pixels);
  EXPECT_EQ(links_of("some.pdf"), (std::vector<std::pair<int, int>>{{1, 2}, {2, 1}}));
}

TEST_F(Engine, StopsWheneverItIsCancelledAndGoesOnFromThere) {
  const Memory memory;
  Kept fresh;
  const std::string expected = whole_pdf(themed(memory, {}, fresh), {}, fresh);
  Kept kept;
  int stops = 0;
  for (std::string bytes; bytes.empty();) {
    int left = stops;
    const Workers workers{.cancelled = [&] { return left-- <= 0; }};
    try {
      bytes = whole_pdf(themed(memory, workers, kept), workers, kept);
      EXPECT_TRUE(bytes == expected);
    } catch (const Cancelled&) {
      ++stops;
    }
  }
  EXPECT_GT(stops, 8);
}

TEST_F(Engine, ACancelledBuildLeavesTheLastOutput) {
  build("sections: [size: 6]");
  const std::string before = read_text_file("book.pdf");
  bool drawing = false;
  const BuildOptions options{
      .jobs = 1,
      .progress = [&](std::string_view stage, double) { drawing = stage == "Drawing pages"; },
      .cancelled = [&] { return drawing; }};
  EXPECT_THROW(build("sections: [size: 7]", options), Cancelled);
  EXPECT_TRUE(read_text_file("book.pdf") == before);
}

TEST_F(Engine, TheBuildRefusesAnIncludeThatAModuleMayNotUse) {
  const auto passes = [](const std::string& header) {
    fs::create_directories("src/book");
    write_text("src/book/plan.cpp", "#include " + header + "\n");
    return run("--version",
               fmt::format("'{}' -DROOT=\"$PWD\" -DMODULE=book '-DALLOWED=book;core;kinds' "
                           "-P '{}/src/check_includes.cmake' || exit 1;",
                           PUZZLEBOOK_CMAKE, PUZZLEBOOK_SOURCE))
               .status == 0;
  };
  for (const char* header : {R"("core/words.hpp")", R"("puzzlebook/core/rule.hpp")", "<vector>"})
    EXPECT_TRUE(passes(header)) << header;
  for (const char* header :
       {R"("host/disk.hpp")", R"("../host/disk.hpp")", "<puzzlebook/press/press.hpp>",
        R"("kinds/maze/kind.hpp")", R"("puzzlebook/maze/maze.hpp")", "<thread>", "<glib.h>"})
    EXPECT_FALSE(passes(header)) << header;
}

TEST_F(Engine, WhatIsKeptIsNeverOutOfDate) {
  Kept kept;
  for (const char* style :
       {"stars: true", "wall_color: navy", "wall_width: 1mm", "walls: tube", "walls: rounded"}) {
    for (const char* keys :
         {"", "start: left", "start: right", "seed: 2", "age: 8", "weave: 0.5"}) {
      const Job job = parse_job(
          fmt::format("answers: false\nstyle: {{{}}}\nsections: [{{size: 9, {}}}]", style, keys));
      const auto pdf = [&](Kept& with) {
        return whole_pdf(compose(job, disk(), all_kinds(), {}, with), {}, with);
      };
      Kept fresh;
      EXPECT_TRUE(pdf(kept) == pdf(fresh)) << style << ", " << keys;
    }
  }
}

}  // namespace
}  // namespace puzzlebook::testing
