#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <utility>

namespace puzzlebook {

/// Keeps the values of one build for the next. Any thread may call get().
template <class Value>
class Cache {
 public:
  template <class Make>
  Value get(std::uint64_t key, Make&& make) {
    const auto kept = old_.find(key);
    Value value = kept != old_.end() ? kept->second : make();
    const std::lock_guard lock(mutex_);
    made_ += kept == old_.end() ? 1 : 0;
    current_.emplace(key, value);
    return value;
  }

  /// Forgets what was not asked for since the last sweep. Returns how many values were made since.
  std::size_t sweep() {
    old_ = std::exchange(current_, {});
    return std::exchange(made_, 0);
  }

 private:
  std::mutex mutex_;
  std::map<std::uint64_t, Value> old_;
  std::map<std::uint64_t, Value> current_;
  std::size_t made_ = 0;
};

}  // namespace puzzlebook
