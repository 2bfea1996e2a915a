#include "core/workers.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <set>

#include <vector>

#include "puzzlebook/core/diagnostic.hpp"

namespace puzzlebook {

namespace {

void report(const decltype(Workers::progress)& progress, std::string_view stage, double share) {
  try {
    if (progress) progress(stage, share);
  } catch (const Failure&) {
    throw;
  } catch (const std::exception& error) {
    throw Failure({}, std::string("the progress callback stopped the build: ") + error.what());
  } catch (...) {
    throw Failure({}, "the progress callback stopped the build");
  }
}

}  // namespace

void Workers::stop_if_cancelled() const {
  if (cancelled && cancelled()) throw Cancelled();
}

void Workers::run(std::string_view stage, std::size_t count,
                  const std::function<void(std::size_t)>& task) const {
  std::vector<std::exception_ptr> errors(count);
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> done = 0;
  const auto work = [&] {
    for (std::size_t index = next++; index < count; index = next++) {
      try {
        stop_if_cancelled();
        task(index);
      } catch (const Cancelled&) {
        errors[index] = std::current_exception();
        next = count;
        return;
      } catch (...) {
        errors[index] = std::current_exception();
      }
      try {
        report(progress, stage, static_cast<double>(++done) / static_cast<double>(count));
      } catch (const Failure&) {
        errors[index] = std::current_exception();
        next = count;
      }
    }
  };
  if (spread && count > 1) {
    spread(count, work);
  } else {
    work();
  }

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
