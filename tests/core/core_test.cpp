#include <gtest/gtest.h>
#include <pthread.h>

#include <atomic>
#include <numbers>

#include "core/random.hpp"
#include "core/words.hpp"
#include "core/workers.hpp"
#include "host/threads.hpp"
#include "puzzlebook/core/diagnostic.hpp"
#include "puzzlebook/core/geometry.hpp"

namespace puzzlebook {
namespace {

TEST(Random, ScrambleIsSplitMix64) {
  // The published generator's first output for the seed 0.
  EXPECT_EQ(scramble(0), 0xE220A8397B1DCDAF);
}

TEST(Geometry, OnCircleAgreesWithTheMathsLibrary) {
  for (int step = -500; step <= 500; ++step) {
    const double turns = step / 333.0;
    EXPECT_NEAR(on_circle(turns).x, std::cos(turns * 2 * std::numbers::pi), 1e-14);
    EXPECT_NEAR(on_circle(turns).y, std::sin(turns * 2 * std::numbers::pi), 1e-14);
  }
}

TEST(Words, SuggestsOnlyWhatIsNear) {
  EXPECT_EQ(nearest_word("tilte", {"title", "text"}), "title");
  EXPECT_EQ(nearest_word("banana", {"title", "text"}), "");
}

TEST(Diagnostic, CaretCountsWideLettersTwice) {
  const auto source = std::make_shared<Source>(Source{"a.yaml", "迷路: x\n"});
  EXPECT_EQ(describe({{source, 8, 1}, "no"}),
            "a.yaml:1:5: error: no\n    1 | 迷路: x\n      |       ^\n");
}

TEST(Diagnostic, UsersTextCannotSteerTheTerminal) {
  const auto source = std::make_shared<Source>(Source{"\x1b[2J", "\x1b[31m\xC2\x9B\n"});
  const std::string shown = describe({{source, 0, 1}, "\x1b]0;", "\x1b["});
  EXPECT_EQ(shown.find('\x1b'), std::string::npos);
  EXPECT_EQ(shown.find("\xC2\x9B"), std::string::npos);
}

TEST(Workers, ReportsTheSameFaultOnAnyNumberOfThreads) {
  for (const int jobs : {1, 8}) {
    try {
      threads(jobs).run("", 100, [](std::size_t i) {
        if (i % 7 == 5) throw Failure({}, std::to_string(i));
      });
      ADD_FAILURE();
    } catch (const Failure& failure) {
      EXPECT_STREQ(failure.what(), "error: 5\n");
    }
  }
}

TEST(Workers, AProgressCallbackThatThrowsEndsInAFailure) {
  const Workers workers{threads(2).spread,
                        [](std::string_view, double) { throw std::runtime_error("no"); }};
  EXPECT_THROW(workers.run("", 100, [](std::size_t) {}), Failure);
}

#ifdef __GLIBC__
TEST(Workers, GoesOnWhenNoThreadCanStart) {
  pthread_attr_t usual;
  pthread_attr_t impossible;
  pthread_getattr_default_np(&usual);
  pthread_attr_init(&impossible);
  pthread_attr_setstacksize(&impossible, std::size_t{1} << 50);
  pthread_setattr_default_np(&impossible);
  std::atomic<int> done = 0;
  EXPECT_NO_THROW(threads(256).run("", 300, [&](std::size_t) { ++done; }));
  pthread_setattr_default_np(&usual);
  EXPECT_EQ(done, 300);
}
#endif

}  // namespace
}  // namespace puzzlebook
