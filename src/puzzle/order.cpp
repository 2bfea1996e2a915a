#include "puzzle/order.hpp"

#include "core/words.hpp"

namespace puzzlebook {
namespace {

double blend(double from, double to, double share) {
  // In hundredths, so that a report can state the value exactly.
  return std::round((from + (to - from) * share) * 100) / 100;
}

GridSize blend(GridSize from, GridSize to, double share) {
  const auto side = [&](int a, int b) {
    return static_cast<int>(std::lround(a + (b - a) * share));
  };
  return {side(from.columns, to.columns), side(from.rows, to.rows)};
}

template <class T>
Located<std::optional<T>> value_for(const Order& order, const Series<T>& series) {
  if (!series) return {};
  const Located<T> first = series.in_turn(series.ramp ? 0 : order.turn_of_kind);
  return {series.ramp && order.progress
              ? blend(first.value, series.values[1].value, *order.progress)
              : first.value,
          first.at};
}

}  // namespace

Located<std::optional<double>> Order::ramped(const Series<double>& series) const {
  return value_for(*this, series);
}
Located<std::optional<GridSize>> Order::ramped(const Series<GridSize>& series) const {
  return value_for(*this, series);
}

std::string with_name(const std::string& text, const std::string& name) {
  return replaced(text, kNameField, text == kNameField ? name : isolated(name, text));
}

Text with_name(Text text, const Order& order, const Section& section, NameUse use) {
  if (text.value.find(kNameField) == std::string::npos) return text;
  if (section.names.empty())
    throw Failure(text.at, "{name} needs a list of names in its section",
                  "add one: names: [Mia, Leo]");
  if (use == NameUse::kShown) return {with_name(text.value, order.name.value), text.at};
  if (section.same_puzzle) {
    throw Failure(text.at,
                  "{name} here gives each child another puzzle, but the section asks for the same",
                  "remove one of the two");
  }
  return {replaced(text.value, kNameField, order.name.value), text.at};
}

Located<Picture> with_name(Located<Picture> picture, const Order& order, const Section& section,
                           NameUse use) {
  if (picture.value.kind == Picture::kText)
    picture.value.value =
        with_name(Text{picture.value.value, picture.at}, order, section, use).value;
  return picture;
}

}  // namespace puzzlebook
