// Times every feature through every interface. Each figure is the median of several runs.

#include <fmt/format.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <algorithm>
#include <chrono>
#include <functional>

#include "bench/baseline.hpp"
#include "core/builtin.hpp"
#include "core/words.hpp"
#include "puzzlebook/maze/maze.hpp"
#include "puzzlebook/press/press.hpp"
#include "support/process.hpp"

namespace puzzlebook::testing {
namespace {
namespace fs = std::filesystem;

struct Row {
  std::string name;
  double seconds = 0;
  double cells = 0;
  double peak_mb = 0;
  double output_mb = 0;
};
using Rows = std::vector<Row>;

// `step` returns its own time. Slow ones are repeated less.
double median_of(const std::function<double()>& step) {
  std::vector<double> times;
  for (double total = 0; times.size() < 3 || (times.size() < 15 && total < 0.8);
       total += times.back()) {
#ifdef __GLIBC__
    // Or small jobs alone would find their memory ready, which no run of the program does.
    malloc_trim(0);
#endif
    times.push_back(step());
    if (times.back() > 3) break;
  }
  std::sort(times.begin(), times.end());
  return times[times.size() / 2];
}

double seconds_for(const std::function<void()>& step) {
  return median_of([&] {
    const auto begun = std::chrono::steady_clock::now();
    step();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - begun).count();
  });
}

Outcome must_run(const std::string& arguments) {
  Outcome outcome = run(arguments);
  if (outcome.status != 0) throw std::runtime_error(arguments + ": " + outcome.err);
  return outcome;
}

std::vector<std::string> fields_of(const std::string& json, const std::string& name) {
  std::vector<std::string> values = split(replaced(json, "\"" + name + "\":", "\1"), '\1');
  values.erase(values.begin());
  for (std::string& value : values)
    value = replaced(value.substr(0, value.find_first_of(",}")), "\"", "");
  return values;
}

double cells_in(const std::string& json) {
  double cells = 0;
  for (const std::string& value : fields_of(json, "cells")) cells += std::stod(value);
  return cells;
}

// The command writes only under out/.
Row command(const std::string& name, const std::string& arguments, double cells) {
  fs::remove_all("out");
  fs::create_directory("out");
  Row row{name, 0, cells};
  row.seconds = seconds_for([&] { row.peak_mb = must_run(arguments).peak_mb; });
  for (const auto& entry : fs::recursive_directory_iterator("out")) {
    if (entry.is_regular_file()) row.output_mb += static_cast<double>(entry.file_size()) / 1e6;
  }
  return row;
}

std::string report_of(const std::string& yaml) {
  write_text("job.yaml", yaml);
  return must_run("build job.yaml -o first.pdf --report -").out;
}

Row book(const std::string& name, const std::string& yaml,
         const std::string& arguments = "build job.yaml -o out/book.pdf") {
  return command(name, arguments, cells_in(report_of(yaml)));
}

std::string section(const std::string& keys, const std::string& top = "") {
  return fmt::format("seed: 61\n{}\nsections: [{{{}}}]\n", top, keys);
}
std::string book_job(int count) {
  return section(fmt::format("count: {}, size: 40x50", count), "answers: {per_page: 1}");
}
std::string worksheet() {
  return section("age: 6, theme: rabbit, caption: CAPTION", "template: worksheet");
}
std::string example(const std::string& name) {
  return std::string(builtin_file("examples/" + name + ".yaml").value());
}

Rows the_book_job() {
  std::vector<std::uint64_t> seeds;
  for (const std::string& seed : fields_of(report_of(book_job(200)), "seed"))
    seeds.push_back(std::stoull(seed));
  seeds.erase(seeds.begin());
  Row baseline{"plain Cairo baseline", seconds_for([&] {
                 draw_baseline("plain.pdf", {40, 50}, seeds);
               }),
               400'000};
  baseline.output_mb = static_cast<double>(fs::file_size("plain.pdf")) / 1e6;
  return {baseline,
          book("200 mazes", book_job(200)),
          book("200 mazes, one thread", book_job(200), "build job.yaml -o out/book.pdf --jobs 1"),
          book("2,000 mazes", book_job(2000)),
          book("10,000 mazes", book_job(10'000)),
          book("200 weave mazes, no answers",
               section("count: 200, size: 40x50, weave: 100%", "answers: false")),
          command("1000x1000 to SVG", "maze --seed 1 --size 1000 -o out/maze.svg", 1e6)};
}

Row watch(const std::string& name, const std::string& yaml) {
  Row row{name, 0, cells_in(report_of(yaml))};
  Process watcher("build job.yaml --watch -o first.pdf");
  watcher.next_line();
  watcher.next_line();
  int edit = 0;
  row.seconds = seconds_for([&] {
    save_by_rename("job.yaml", replaced(yaml, "CAPTION", fmt::format("Edit {}", ++edit)));
    if (watcher.next_line().find("(0 made afresh)") == std::string::npos)
      throw std::runtime_error("the rebuild made mazes");
  });
  return row;
}

Rows interfaces() {
  Rows rows;
  const std::string challenge = example("challenge") + "maze: {caption: CAPTION}\n";
  for (const auto& [name, yaml] :
       {std::pair{std::string("worksheet"), worksheet()}, {"challenge", challenge}}) {
    for (const char* arguments :
         {"build job.yaml -o out/book.pdf", "build job.yaml -o out --format svg",
          "build job.yaml -o out --format png", "check job.yaml",
          "preview job.yaml -o out/all.png"}) {
      rows.push_back(book(name + ": " + replaced(arguments, " job.yaml", ""), yaml, arguments));
    }
    rows.push_back(watch(name + ": caption edit under --watch", yaml));
    rows.push_back({name + ": library", seconds_for([text = yaml] {
                      Press().build(parse_job(text), {.output = "first.pdf"});
                    }),
                    rows.back().cells});
  }
  const std::string ramp = "sections: [{count: 100, size: 20x20 to 60x70, caption: CAPTION}]";
  rows.push_back(book("ramp: build", ramp));
  rows.push_back(watch("ramp: caption edit under --watch", ramp));
  for (const int side : {23, 410}) {
    for (const char* way :
         {"--stats", "-o out/m.txt", "-o out/m.pdf", "-o out/m.svg", "-o out/m.png"}) {
      rows.push_back(command(fmt::format("maze --size {} {}", side, way),
                             fmt::format("maze --seed 1 --size {} {}", side, way), side * side));
    }
  }
  return rows;
}

// Through the library, on one thread.
void add_generator(Rows& rows, const std::string& name, MazeSpec spec, bool with_solver = false) {
  MazeTimes times;
  double cells = 0;
  const auto timed = [&](double MazeTimes::*part) {
    return median_of([&] {
      ++spec.seed;
      cells = cell_count(*make_maze(spec, nullptr, &times).grid);
      return times.*part;
    });
  };
  const std::string label = fmt::format("{} {}x{}", name, spec.size.columns, spec.size.rows);
  const double generating = timed(&MazeTimes::generate_seconds);
  rows.push_back({label, generating, cells});
  if (with_solver) rows.push_back({"solver in " + label, timed(&MazeTimes::solve_seconds), cells});
}

Rows generators(const std::vector<int>& sides) {
  Rows rows;
  for (const Algorithm& algorithm : algorithms()) {
    const std::string name(algorithm.name);
    for (const int side : sides) {
      if (name == "aldous-broder" && side > 1000) continue;
      add_generator(rows, name,
                    {.size = {side, side},
                     .algorithm = name,
                     .start = {{Place::kTopLeft}},
                     .finish = {{Place::kBottomRight}}},
                    name == "backtracker");
    }
  }
  return rows;
}

Rows whole_mazes(const std::vector<std::pair<std::string, MazeSpec>>& specs) {
  Rows rows;
  for (auto [name, spec] : specs) {
    double cells = 0;
    const double seconds = seconds_for([&, &varied = spec] {
      ++varied.seed;
      cells = cell_count(*make_maze(varied).grid);
    });
    rows.push_back(
        {fmt::format("{} {}x{}", name, spec.size.columns, spec.size.rows), seconds, cells});
  }
  return rows;
}

Rows grids() {
  std::vector<std::pair<std::string, MazeSpec>> specs;
  for (const Tiling& tiling : tilings()) {
    for (const int side : {79, 250})
      specs.emplace_back(tiling.name,
                         MazeSpec{.size = {side, side}, .grid = std::string(tiling.name)});
  }
  return whole_mazes(specs);
}

Rows levels() {
  std::vector<std::pair<std::string, MazeSpec>> specs;
  for (int level = 1; level <= 5; ++level) {
    for (const GridSize size : {GridSize{30, 40}, {95, 126}, {300, 400}})
      specs.emplace_back(fmt::format("level {}", level), MazeSpec{.size = size, .level = level});
  }
  return whole_mazes(specs);
}

Rows looks() {
  Rows rows;
  const auto add = [&](const std::string& keys, const std::string& top = "") {
    rows.push_back(book(
        keys + top, section("count: 150, size: " +
                                std::string(keys == "grid: polar" ? "22" : "37x43") + ", " + keys,
                            top)));
  };
  for (const Tiling& tiling : tilings()) add(fmt::format("grid: {}", tiling.name));
  for (const char* keys : {"shape: cat", "shape: 🐈", "shape: {text: HI}", "loops: 50%",
                           "weave: 50%", "spell: PUZZLE", "reveal: heart", "frame: flowers"})
    add(keys);
  for (const char* top :
       {"style: {walls: rounded}", "style: {walls: tube}", "answers: {style: wave}"})
    add("", top);
  return rows;
}

Rows templates() {
  std::string names = "Child";
  for (int child = 1; child < 30; ++child) names += fmt::format(", Child {}", child);
  const std::string paperback = "count: 398, size: 27x35";
  return {
      book("class set",
           section("age: 8, theme: ocean, caption: 'Go, {name}!', names: [" + names + "]",
                   "template: worksheet")),
      book("class set, no pictures or text", section("age: 8, count: 30", "template: worksheet")),
      book("themed book", section("count: 100, age: 6 to 11, theme: mixed")),
      book("themed book, no pictures or text", section("count: 100, age: 6 to 11")),
      book("500 pages for KDP, with cover", section(paperback, "template: kdp")),
      book(
          "500 pages at home",
          section(paperback, "page: {size: letter}\nfront: {copyright: true, instructions: true}")),
      book("500 pages for Lulu, with cover", section(paperback, "template: lulu")),
      book("booklet", section("count: 40, size: 17x21", "template: booklet")),
      book("poster 500x500", section("poster: 5x4, size: 500"))};
}

void print(const std::string& group, Rows rows) {
  std::stable_sort(rows.begin(), rows.end(), [](const Row& a, const Row& b) {
    return a.seconds / a.cells > b.seconds / b.cells;
  });
  fmt::print("\n{:<52} {:>9} {:>10} {:>8} {:>9}\n", group, "seconds", "ns a cell", "peak MB",
             "output MB");
  const auto known = [](double value, int digits) {
    return value > 0 ? fmt::format("{:.{}f}", value, digits) : "-";
  };
  for (const Row& row : rows) {
    fmt::print("  {:<50} {:>9.4f} {:>10.1f} {:>8} {:>9}\n", row.name, row.seconds,
               row.seconds / row.cells * 1e9, known(row.peak_mb, 0), known(row.output_mb, 2));
  }
  std::fflush(stdout);
}

}  // namespace
}  // namespace puzzlebook::testing

int main(int count, char** words) try {
  using namespace puzzlebook::testing;
  const ScratchFolder folder;
  // The groups that start the program come first: a child's peak memory counts its parent's.
  const std::vector<std::pair<std::string, std::function<Rows()>>> groups{
      {"looks", looks},
      {"templates", templates},
      {"book", the_book_job},
      {"interfaces", interfaces},
      {"grids", grids},
      {"levels", levels},
      {"algorithms",
       [] {
         return generators({100, 316});
       }},
      {"huge", [] {
         return generators({1000, 5000});
       }}};
  for (const auto& [name, measure] : groups) {
    if (count < 2 || name.find(words[1]) != std::string::npos) print(name, measure());
  }
  return 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
