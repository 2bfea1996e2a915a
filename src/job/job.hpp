#pragma once

#include <string>
#include <utility>
#include <vector>

#include "job/keys.hpp"

namespace puzzlebook {

/// As parse_job(), with every file from `inputs`.
Job load_job(const Inputs& inputs, const KeyTable& table, const std::string& yaml,
             const std::filesystem::path& file = "book.yaml",
             std::vector<std::filesystem::path>* named = nullptr);

/// A job of one section, from flags that are named like that kind's keys and style keys.
Job job_from_flags(const Inputs& inputs, const KeyTable& table, const std::string& kind,
                   const std::vector<std::pair<std::string, std::string>>& flags);

/// The name of the source that faults in flags point into.
inline constexpr std::string_view kCommandLine = "command line";

Located<Length> length_from_flag(const std::string& name, const std::string& value);

/// Replaces the job's seed by what `--seed` gives.
void apply_seed_flag(const Inputs& inputs, const KeyTable& table, Job& job,
                     const std::string& value);

}  // namespace puzzlebook
