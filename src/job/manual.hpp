#pragma once

#include <string>

#include "job/keys.hpp"

namespace puzzlebook {

/// The JSON Schema of a job file.
std::string job_schema();

/// The job reference, as a page of Markdown.
std::string job_reference();

/// What a key takes, in a few words.
std::string describe_form(const Key& key);

/// The groups in the order of the reference, each with its heading.
const std::vector<std::pair<Group, std::string_view>>& group_headings();

}  // namespace puzzlebook
