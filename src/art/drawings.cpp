// Reads the small part of SVG that our own drawings use: g, path, circle and ellipse, with whole
// numbers and absolute commands. A test compares each with what a full reader makes of it.

#include "art/drawings.hpp"

#include <charconv>
#include <stdexcept>

#include "core/builtin.hpp"
#include "core/words.hpp"

namespace puzzlebook {
namespace {

std::string_view attribute(std::string_view tag, const std::string& name,
                           std::string_view otherwise = {}) {
  const std::size_t at = tag.find(" " + name + "=\"");
  if (at == std::string_view::npos) return otherwise;
  const std::string_view rest = tag.substr(at + name.size() + 3);
  return rest.substr(0, rest.find('"'));
}

double take_number(std::string_view& text) {
  text.remove_prefix(text.starts_with(' ') ? 1 : 0);
  int value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{})
    throw std::logic_error("a drawing has no whole number at: " + std::string(text));
  text.remove_prefix(end - text.data());
  return value;
}

Point take_point(std::string_view& text) { return {take_number(text), take_number(text)}; }
double number_in(std::string_view text) { return take_number(text); }

Path path_from(std::string_view commands) {
  Path path;
  while (!commands.empty()) {
    const char command = commands.front();
    commands.remove_prefix(1);
    if (command == 'Z') {
      path.close();
      continue;
    }
    const Point first = take_point(commands);
    if (command == 'M') {
      path.move(first);
    } else if (command == 'L') {
      path.line(first);
    } else if (command == 'Q') {
      const Point to = take_point(commands);
      path.curve(between(path.last(), first, 2.0 / 3), between(to, first, 2.0 / 3), to);
    } else if (command == 'C') {
      const Point second = take_point(commands);
      path.curve(first, second, take_point(commands));
    } else {
      throw std::logic_error(std::string("a drawing uses the command ") + command);
    }
  }
  return path;
}

Path outline_of(std::string_view tag) {
  if (tag.starts_with("path ")) return path_from(attribute(tag, "d"));
  const auto number = [&](const char* name) {
    return number_in(attribute(tag, name, attribute(tag, "r")));
  };
  return Path().circle({}, 1).map([centre = Point{number("cx"), number("cy")},
                                   radii = Point{number("rx"), number("ry")}](Point point) {
    return centre + Point{point.x * radii.x, point.y * radii.y};
  });
}

std::optional<Color> paint_from(std::string_view value) {
  if (value == "none") return std::nullopt;
  if (value.size() != 4) throw std::logic_error("a drawing uses the colour " + std::string(value));
  const auto channel = [&](int i) {
    return std::stoi(std::string(1, value[i]), nullptr, 16) / 15.0;
  };
  return Color{channel(1), channel(2), channel(3)};
}

}  // namespace

BuiltinDrawing builtin_drawing(const std::string& name, int stroke) {
  BuiltinDrawing drawing;
  std::string group;
  for (const std::string& tag :
       split(builtin_file("templates/pictures/" + name + ".svg").value(), '<')) {
    if (tag.starts_with("svg ")) {
      std::string_view box = attribute(tag, "viewBox");
      const Point corner = take_point(box);
      const Point size = take_point(box);
      drawing.bounds =
          Rect{corner.x, corner.y, size.x, size.y}.inset((kFinestStroke - stroke) / 2.0);
    } else if (tag.starts_with("g ") || tag.starts_with("/g")) {
      group = tag;
    } else if (!tag.empty() && tag[0] != '/') {
      const auto style = [&](const char* property, const char* initial) {
        return attribute(tag, property, attribute(group, property, initial));
      };
      Shape shape{outline_of(tag), paint_from(style("fill", "#000"))};
      if (const std::optional<Color> ink = paint_from(style("stroke", "none")))
        shape.pen = Pen{*ink, std::max<double>(number_in(style("stroke-width", "1")), stroke)};
      drawing.shapes.emplace_back(std::move(shape));
    }
  }
  return drawing;
}

}  // namespace puzzlebook
