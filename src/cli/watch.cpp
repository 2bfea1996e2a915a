#include "cli/watch.hpp"

#include <sys/stat.h>

#include <thread>
#include <utility>

namespace puzzlebook {
namespace fs = std::filesystem;

Watcher::State Watcher::state_of(const fs::path& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return {};
  std::error_code gone;
  return {status.st_ino, status.st_size, fs::last_write_time(path, gone)};
}

void Watcher::follow(const std::vector<fs::path>& paths) {
  std::map<fs::path, State> states;
  for (const fs::path& path : paths) {
    const auto known = states_.find(path);
    states[path] = known != states_.end() ? known->second : state_of(path);
  }
  states_ = std::move(states);
}

bool Watcher::refresh() {
  bool changed = false;
  for (auto& [path, state] : states_) {
    const State now = state_of(path);
    changed |= std::exchange(state, now) != now;
  }
  return changed;
}

void Watcher::wait() {
  using namespace std::chrono_literals;
  while (!refresh()) std::this_thread::sleep_for(2ms);
  do {
    std::this_thread::sleep_for(1ms);
  } while (refresh());
}

}  // namespace puzzlebook
