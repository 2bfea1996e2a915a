#include "host/threads.hpp"

#include <algorithm>
#include <system_error>
#include <thread>
#include <vector>

namespace puzzlebook {

Workers threads(int jobs) {
  return {[jobs](std::size_t count, const std::function<void()>& work) {
    // More threads than cores would only take memory.
    const std::size_t cores = std::max(1U, std::thread::hardware_concurrency());
    const std::size_t wanted = std::min({count, cores, jobs > 0 ? std::size_t(jobs) : cores});
    std::vector<std::thread> others;
    others.reserve(wanted);
    try {
      while (others.size() + 1 < wanted) others.emplace_back(work);
    } catch (const std::system_error&) {
      // Those that did start share the work.
    }
    work();
    for (std::thread& other : others) other.join();
  }};
}

}  // namespace puzzlebook
