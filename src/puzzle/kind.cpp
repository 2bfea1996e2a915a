#include "puzzle/kind.hpp"

#include <fmt/format.h>

#include "core/words.hpp"

namespace puzzlebook {
namespace {

std::vector<KindKeys> keys_of(const std::vector<const Kind*>& kinds) {
  std::vector<KindKeys> keys;
  keys.reserve(kinds.size());
  for (const Kind* kind : kinds) keys.push_back(kind->keys);
  return keys;
}

}  // namespace

Kinds::Kinds(std::vector<const Kind*> kinds) : kinds_(std::move(kinds)), table_(keys_of(kinds_)) {}

const Kind& Kinds::named(std::string_view name) const {
  for (const Kind* kind : kinds_) {
    if (kind->keys.name == name) return *kind;
  }
  throw Failure({}, "unknown puzzle " + in_quotes(name));
}

std::vector<const Order*> orders_of(const Kind& kind, const std::vector<Order>& orders) {
  std::vector<const Order*> found;
  for (const Order& order : orders) {
    if (order.kind == &kind) found.push_back(&order);
  }
  return found;
}

std::string counted(const std::vector<Order>& orders, std::size_t count) {
  if (orders.empty() || orders_of(*orders[0].kind, orders).size() < orders.size())
    return counted(count, "puzzle");
  const KindKeys& names = orders[0].kind->keys;
  return fmt::format("{} {}", count, count == 1 ? names.name : names.plural);
}

}  // namespace puzzlebook
