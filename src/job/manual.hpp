#pragma once

#include <string>

#include "job/keys.hpp"

namespace puzzlebook {

/// The JSON Schema of a job file.
std::string job_schema(const KeyTable& table);

/// The job reference, as a page of Markdown.
std::string job_reference(const KeyTable& table);

/// What a key takes, in a few words.
std::string describe_form(const Key& key);

struct Chapter {
  std::string heading;
  std::vector<const Key*> keys;
};
/// The keys in the order of the reference.
std::vector<Chapter> chapters_of(const KeyTable& table);

}  // namespace puzzlebook
