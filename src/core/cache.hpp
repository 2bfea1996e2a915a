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
    std::unique_lock lock(mutex_);
    if (const auto kept = current_.find(key); kept != current_.end()) return kept->second;
    if (auto kept = old_.extract(key)) return current_.insert(std::move(kept)).position->second;
    lock.unlock();
    Value value = make();
    lock.lock();
    ++made_;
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
