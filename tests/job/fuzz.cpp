// Any bytes give a job or a diagnostic.

#include <cstdint>

#include "book/orders.hpp"
#include "core/words.hpp"
#include "kinds/kinds.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace puzzlebook;
  const std::string text(reinterpret_cast<const char*>(data), size);
  // A job may name files, and the fuzzer must not wander off into devices.
  if (text.find("/dev") != std::string::npos || text.find("/proc") != std::string::npos) return 0;
  try {
    take_orders(parse_job(text, "no such folder/book.yaml"), all_kinds());
  } catch (const Failure& failure) {
    const std::string shown = failure.describe(false);
    if (shown.empty() || !is_utf8(shown) || shown.find('\x1b') != std::string::npos)
      __builtin_trap();
  }
  return 0;
}
