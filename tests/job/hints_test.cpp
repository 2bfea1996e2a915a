// A value that a hint offers works.

#include <fmt/format.h>

#include <map>
#include <regex>

#include "core/random.hpp"
#include "core/words.hpp"
#include "support/workbench.hpp"

namespace puzzlebook::testing {
namespace {

using Fields = std::map<std::string, std::string>;
using Choices = std::vector<std::string>;

struct Offer {
  const char* pattern;  // its group is the value
  const char* field;
};

constexpr std::array kOffers{Offer{"'size: ([0-9x]+)' or less", "size"},
                             Offer{"'size: ([0-9x]+)' or more", "size"},
                             Offer{"'poster: ([0-9x]+)'", "poster"},
                             Offer{"write ([0-9.]+mm) or less", "wall_width"},
                             Offer{"a wall_width of ([0-9.]+pt)", "wall_width"},
                             Offer{"a margin of ([0-9.]+mm)", "margin"},
                             Offer{"a margin of ([0-9.]+in)", "margin"},
                             Offer{"a gutter of ([0-9.]+mm)", "gutter"},
                             Offer{"(?:add|drop) ([0-9]+) maze", "count"},
                             Offer{"choose ([0-9.x]+in),", "paper"}};

std::string job_of(const Fields& fields) {
  const auto some = [&](std::initializer_list<const char*> keys) {
    std::string text;
    for (const std::string key : keys) {
      if (fields.contains(key) && !fields.at(key).empty())
        text += fmt::format("{}: {}, ", key == "paper" ? "size" : key, fields.at(key));
    }
    return text;
  };
  return fmt::format("{{{}seed: 1, page: {{{}}}, style: {{{}}}, sections: [{{{}}}]}}",
                     some({"template"}), some({"paper", "margin", "gutter"}),
                     some({"wall_width", "walls"}),
                     some({"count", "size", "grid", "per_page", "theme", "spell", "age", "shape",
                           "poster", "frame"}));
}

// A sound job with one value that is far out.
Fields spoilt_job(Random& random) {
  const auto any = [&](const Choices& choices) { return random.pick(choices); };
  const auto between = [&](int least, int most) { return least + random.below(most - least + 1); };
  Fields job{
      {"paper", any({"a4", "letter", "a5", "6x9in"})},
      {"grid", any({"square", "square", "hex", "polar", "triangle", "octagon", "cairo", "brick"})},
      {"walls", any({"line", "line", "rounded", "tube"})},
      {"theme", any({"", "", "rabbit"})},
      {"frame", any({"", "", "", "stars"})},
      {"size", "6x7"},
      {"count", "1"}};
  const std::string printer = any({"kdp", "lulu"});
  switch (random.below(10)) {
    case 0:
      job["per_page"] = any({"1", "4"});
      [[fallthrough]];
    case 1:
      job["size"] = fmt::format("{}x{}", between(120, 260), between(120, 260));
      break;
    case 2:
      job["spell"] = any({"CAT", "100 200 300"});
      job["size"] = fmt::format("{}x{}", between(50, 80), between(50, 80));
      break;
    case 3:
      job["shape"] = any({"t-rex", "cat", "anchor", "{text: HI}"});
      job["size"] = fmt::format("{}x{}", between(3, 7), between(3, 7));
      break;
    case 4:
      job["count"] = "3";
      job["size"] = any({"8 to 30", "[12, 35x30, 20]", "25"});
      job["wall_width"] = fmt::format("{}mm", between(8, 30));
      break;
    case 5:
      job[any({"margin", "gutter"})] = fmt::format("{}mm", between(150, 300));
      break;
    case 6:
      job["template"] = printer;
      job["per_page"] = any({"1", "2"});
      job["count"] = std::to_string(random.below(4) == 0 ? between(1400, 1500) : between(1, 9));
      break;
    default:
      job["template"] = printer;
      job["count"] = "30";
      const int kind = random.below(3);
      job[kind == 0   ? "margin"
          : kind == 1 ? "wall_width"
                      : "paper"] = kind == 0   ? "2mm"
                                   : kind == 1 ? "0.3pt"
                                               : "a3";
  }
  return job;
}

using Hints = Workbench;

TEST_F(Hints, OfferValuesThatWork) {
  Random random(4);
  std::map<std::string, int> followed;
  for (int round = 0; round < 200; ++round) {
    const Fields spoilt = spoilt_job(random);
    const std::string faults = faults_of(job_of(spoilt));
    for (const auto& [pattern, field] : kOffers) {
      std::smatch offer;
      if (!std::regex_search(faults, offer, std::regex(pattern))) continue;
      Fields mended = spoilt;
      mended[field] = offer[1];
      if (std::string_view(field) == "count") {
        mended[field] = std::to_string(std::stoi(spoilt.at(field)) +
                                       std::stoi(offer[1]) * (contains(faults, "drop") ? -1 : 1));
      }
      EXPECT_EQ(faults_of(job_of(mended)), "") << faults;
      ++followed[pattern];
    }
  }
  EXPECT_EQ(followed.size(), kOffers.size());
}

TEST_F(Hints, OnTheCommandLineToo) {
  write_text("book.yaml",
             "page: {size: 60x5000mm, margin: 2mm}\nanswers: false\nsections: [size: 2x90]");
  for (const auto& [command, pattern] : std::vector<std::pair<std::string, std::string>>{
           {"build book.yaml --format png --dpi @2400", "--dpi ([0-9]+)"},
           {"maze --seed 1 --size 300 -o a.pdf --width @20mm", "write ([0-9]+mm)"},
           {"maze --seed 1 --grid hex --theme cat --spell CAT -o a.pdf --width @40mm",
            "write ([0-9]+mm)"},
           {"maze --seed 1 --size 8 -o a.pdf --wall-width @20mm", "write ([0-9.]+mm)"},
           {"maze --seed 1 --shape t-rex --size @5", "'size: ([0-9x]+)'"}}) {
    const std::string faults = run(replaced(command, "@", "")).err;
    std::smatch offer;
    ASSERT_TRUE(std::regex_search(faults, offer, std::regex(pattern))) << command << faults;
    const Outcome mended = run(command.substr(0, command.find('@')) + offer[1].str());
    EXPECT_EQ(mended.status, 0) << faults << mended.err;
  }
}

}  // namespace
}  // namespace puzzlebook::testing
