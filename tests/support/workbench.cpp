#include "support/workbench.hpp"

#include <vips/vips.h>

#include <nlohmann/json.hpp>

#include "core/handle.hpp"

namespace puzzlebook::testing {
namespace {

Entry entry_of(const nlohmann::json& maze) {
  const auto box = [&](const char* key) {
    return maze.contains(key) && maze[key].is_array()
               ? Rect{maze[key][0], maze[key][1], maze[key][2], maze[key][3]}
               : Rect{};
  };
  const auto page = [&](const char* key) {
    return maze.contains(key) && maze[key].is_number() ? maze[key].get<int>() : 0;
  };
  return {maze.at("number"),
          page("page"),
          page("answer_page"),
          box("box"),
          box("answer_box"),
          {maze.at("size")[0], maze.at("size")[1]},
          maze.value("name", ""),
          maze.at("algorithm"),
          maze.at("seed"),
          maze.at("fingerprint"),
          maze.at("cells"),
          maze.at("passages"),
          maze.at("solution_length"),
          maze.at("effort"),
          maze.at("corridor_mm")};
}

}  // namespace

Entry parse_entry(const std::string& json) { return entry_of(nlohmann::json::parse(json)); }

std::vector<std::string> fingerprints(const std::vector<Entry>& mazes) {
  std::vector<std::string> all;
  all.reserve(mazes.size());
  for (const Entry& maze : mazes) all.push_back(maze.fingerprint);
  return all;
}

std::vector<Entry> Workbench::build(const std::string& yaml, BuildOptions options) {
  write_text("book.yaml", yaml);
  options.report = "report.json";
  Press().build(read_job("book.yaml"), options);
  std::vector<Entry> mazes;
  const auto report = nlohmann::json::parse(read_text_file("report.json"));
  for (const auto& maze : report.at("mazes")) mazes.push_back(entry_of(maze));
  return mazes;
}

std::string Workbench::faults_of(const std::string& yaml) {
  write_text("book.yaml", yaml);
  try {
    enforce(Press().check(read_job("book.yaml")).rules);
  } catch (const Failure& failure) {
    return failure.what();
  }
  return "";
}

void Workbench::write_picture(const std::string& name, int width, int height, std::uint32_t ink,
                              std::uint32_t ground, int orientation) {
  std::vector<std::uint8_t> samples;
  const int channels = name.find(".png") != std::string::npos ? 4 : 3;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const Point at = Point{x - width / 2.0, y - height / 2.0} * (1.0 / std::min(width, height));
      const std::uint32_t color = dot(at, at) < 0.16 && !(at.x > 0.1 && at.y < -0.1) ? ink : ground;
      for (int c = 0; c < channels; ++c) samples.push_back(color >> (24 - 8 * c));
    }
  }
  ASSERT_EQ(VIPS_INIT("tests"), 0);
  const Handle<VipsImage, g_object_unref> image(vips_image_new_from_memory(
      samples.data(), samples.size(), width, height, channels, VIPS_FORMAT_UCHAR));
  image->Type = VIPS_INTERPRETATION_sRGB;
  if (orientation > 1) vips_image_set_int(image.get(), VIPS_META_ORIENTATION, orientation);
  ASSERT_EQ(vips_image_write_to_file(image.get(), name.c_str(), nullptr), 0) << vips_error_buffer();
}

}  // namespace puzzlebook::testing
