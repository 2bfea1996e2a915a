#pragma once

#include <string>
#include <utility>
#include <vector>

#include "puzzlebook/job/job.hpp"

namespace puzzlebook {

/// A job of one section, from flags that are named like maze keys and style keys.
Job job_from_flags(const std::vector<std::pair<std::string, std::string>>& flags);

/// The name of the source that faults in flags point into.
inline constexpr std::string_view kCommandLine = "command line";

Located<Length> length_from_flag(const std::string& name, const std::string& value);

/// A book's seed as `--seed` gives it.
Located<std::uint64_t> seed_from_flag(const std::string& value);

}  // namespace puzzlebook
