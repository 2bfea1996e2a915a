#pragma once

// What editors, chats and word processors do to YAML, and how it is undone.

#include "job/yaml.hpp"

namespace puzzlebook {

/// Reads a job or a template. Valid YAML is read as it stands. Only if the parser refuses it, or
/// has taken a look-alike space or dash for part of a key, is it repaired and read again.
NodeRef read_document(std::string name, std::string_view bytes);

}  // namespace puzzlebook
