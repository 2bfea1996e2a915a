#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "puzzlebook/core/diagnostic.hpp"

namespace puzzlebook {

struct Node;
using NodeRef = std::shared_ptr<const Node>;

/// YAML as it was typed: every scalar is text, and knows where it stands.
struct Node {
  enum Kind { kEmpty, kScalar, kList, kMap };
  struct Entry {
    NodeRef key;
    NodeRef value;
  };

  Kind kind = kEmpty;
  Position at;
  std::string text;
  bool plain = false;        // typed without quotes
  std::string comment;       // what follows on the line, from its #
  bool idle_anchor = false;  // has an & that no * refers to
  std::vector<NodeRef> items;
  std::vector<Entry> entries;
  /// Entries that `<<` brought in come first, and may be overridden by later ones.
  std::size_t merged = 0;
  std::size_t weight = 1;  // the size with all aliases written out
  int depth = 0;

  /// For the program's own data files, whose keys are known to be there.
  const Node& operator[](std::string_view key) const;
  const Node* find(std::string_view key) const;
};

/// Throws Failure unless the source is one well-formed document within the limits.
NodeRef parse_yaml(const std::shared_ptr<const Source>& source);

/// A file under templates/, parsed once.
const Node& builtin_yaml(std::string_view path);

}  // namespace puzzlebook
