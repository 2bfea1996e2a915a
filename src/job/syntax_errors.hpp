#pragma once

#include <memory>
#include <string_view>

#include "puzzlebook/core/diagnostic.hpp"

namespace puzzlebook {

/// Says, in a user's terms, why the YAML parser gave up at `offset` with `complaint`.
Diagnostic explain_syntax(const std::shared_ptr<const Source>& source, std::size_t offset,
                          std::string_view complaint);

Diagnostic unclosed_quote(Position quote);

}  // namespace puzzlebook
