#include "core/crew.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <set>
#include <thread>
#include <vector>

#include "puzzlebook/core/diagnostic.hpp"

namespace puzzlebook {

void Crew::run(std::string_view stage, std::size_t count,
               const std::function<void(std::size_t)>& task) const {
  std::vector<std::exception_ptr> errors(count);
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> done = 0;
  const auto work = [&] {
    for (std::size_t index = next++; index < count; index = next++) {
      try {
        task(index);
      } catch (...) {
        errors[index] = std::current_exception();
      }
      if (progress) progress(stage, static_cast<double>(++done) / static_cast<double>(count));
    }
  };
  const std::size_t threads =
      std::min<std::size_t>(count, jobs > 0 ? jobs : std::thread::hardware_concurrency());
  std::vector<std::thread> others;
  for (std::size_t i = 1; i < threads; ++i) others.emplace_back(work);
  work();
  for (std::thread& other : others) other.join();

  // In the tasks' order, so that the threads do not decide which fault is shown.
  Faults faults;
  std::set<std::pair<const Source*, std::size_t>> places;
  for (const std::exception_ptr& error : errors) {
    try {
      if (error) std::rethrow_exception(error);
    } catch (const Failure& failure) {
      for (const Diagnostic& found : failure.diagnostics()) {
        if (places.emplace(found.at.source.get(), found.at.offset).second) faults.add(found);
      }
    }
  }
  faults.throw_if_any();
}

}  // namespace puzzlebook
