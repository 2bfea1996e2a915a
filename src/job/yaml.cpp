#include "job/yaml.hpp"

#include <fmt/format.h>
#include <yaml-cpp/anchor.h>
#include <yaml-cpp/emitterstyle.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "core/builtin.hpp"
#include "core/memo.hpp"
#include "core/words.hpp"
#include "job/source.hpp"
#include "job/syntax_errors.hpp"

namespace puzzlebook {
namespace {

constexpr int kMostDepth = 32;
// A node weighs 1, and 1 more for each 8 bytes of its text. No file of 1 MiB gets here unaided.
constexpr std::size_t kMostWeight = 1'100'000;
constexpr auto kNowhere = std::string_view::npos;

Failure too_deep(Position at) {
  return {std::move(at), fmt::format("this is nested more than {} levels deep", kMostDepth),
          "a job needs five levels at most; check the brackets and the indentation"};
}

// yaml-cpp reads a whole line of brackets ahead before it reports the first, at some 300 bytes of
// memory each.
void refuse_runs_of_brackets(const std::shared_ptr<const Source>& source) {
  constexpr int kBeyondAnyText = 1000;
  int depth = 0;
  for (std::size_t at = 0; at < source->text.size(); ++at) {
    const char letter = source->text[at];
    if (letter == '[' || letter == '{') ++depth;
    if ((letter == ']' || letter == '}') && depth > 0) --depth;
    if (depth > kBeyondAnyText) throw too_deep({source, at, 1});
  }
}

// yaml-cpp ends a value in brackets at any question mark, though YAML gives it a meaning only where
// a key could begin. The others pass through it as this character, which no job holds.
constexpr char kQuestionMark = '\x01';

std::string with_question_marks_hidden(std::string text) {
  char last = '\n';
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '?' && (std::string_view("\n-[{,").find(last) == kNowhere ||
                            std::string_view(" \n").find(text[at + 1]) == kNowhere)) {
      text[at] = kQuestionMark;
    }
    if (text[at] != ' ') last = text[at];
  }
  return text;
}

class Builder final : public YAML::EventHandler {
 public:
  explicit Builder(std::shared_ptr<const Source> source)
      : source_(std::move(source)), text_(source_->text) {}

  NodeRef root() const { return root_; }

  void OnDocumentStart(const YAML::Mark& mark) override {
    if (!root_) return;
    // A closing --- with nothing after it loses nothing.
    std::size_t begin = position(mark).offset;
    for (; begin < text_.size(); begin += line_from(text_, begin).size() + 1) {
      const std::string line = trimmed(line_from(text_, begin));
      if (!line.empty() && line[0] != '#' && line != "---" && line != "...") break;
    }
    if (begin >= text_.size()) return;
    if (text_.substr(0, begin + 3).rfind("\n---") != kNowhere) {
      throw Failure(position(mark), "a second document begins here, and a job is one document",
                    "remove the --- line, or move the rest to a file of its own");
    }
    throw Failure({explain_syntax(source_, begin, "")});
  }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    // yaml-cpp hides these words, which to our users are words like any other.
    const std::string_view rest = text_.substr(position(mark).offset);
    for (const std::string_view word : {"null", "Null", "NULL", "~"}) {
      if (rest.starts_with(word) && rest.find_first_of(" ,]}\n", word.size()) == word.size()) {
        return OnScalar(mark, "?", anchor, std::string(word));
      }
    }
    auto node = std::make_shared<Node>(Node{.at = position(mark)});
    // An empty value is marked at whatever comes next, so it is moved back to its key.
    if (!open_.empty() && open_.back().key) {
      node->at = open_.back().key->at;
      node->comment = comment_after(text_.find(':', node->at.offset + node->at.length) + 1);
    }
    add(node, anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) {
      throw Failure(position(mark), "this alias stands inside the very thing that it refers to",
                    "refer only to a group that has ended");
    }
    found->second->idle_anchor = false;
    weigh(found->second->weight, position(mark));
    attach(found->second);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& parsed) override {
    std::string value = parsed;
    std::replace(value.begin(), value.end(), kQuestionMark, '?');
    auto node = std::make_shared<Node>(
        Node{.kind = Node::kScalar, .at = position(mark), .text = value, .plain = tag == "?"});
    Position& at = node->at;
    if (text_[at.offset] == '!' && tag != "tag:yaml.org,2002:str") {
      throw Failure(at, "text cannot begin with ! unless it is in quotes",
                    "put the text in quotes");
    }
    node->idle_anchor = anchor != YAML::NullAnchor && node->plain;
    while (text_[at.offset] == '&' || text_[at.offset] == '!') {
      at.offset = std::min(text_.find_first_not_of(" \n", text_.find_first_of(" \n", at.offset)),
                           text_.size() - 1);
    }
    at.length = typed_length(*node);
    if (node->plain) node->comment = comment_after(at.offset + at.length);
    if (!is_utf8(value) || std::any_of(value.begin(), value.end(), [](char letter) {
          return (letter >= 0 && letter < ' ' && letter != '\n' && letter != '\t') ||
                 letter == 0x7F;
        })) {
      throw Failure({explain_syntax(source_, at.offset, "escape")});
    }
    node->weight += value.size() / 8;
    add(node, anchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    open(Node::kList, mark, anchor, style);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    open(Node::kMap, mark, anchor, style);
  }
  void OnMapEnd() override { close(); }

 private:
  struct Open {
    std::shared_ptr<Node> node;
    YAML::anchor_t anchor = 0;
    NodeRef key;
    int indent = -1;  // of the nearest list or group that is not in brackets
  };

  Position position(const YAML::Mark& mark) const {
    return {source_, std::min<std::size_t>(std::max(mark.pos, 0), text_.size() - 1), 1};
  }

  std::string comment_after(std::size_t offset) const {
    const std::size_t next = text_.find_first_not_of(" \t", offset);
    return next != kNowhere && text_[next] == '#' ? trimmed(line_from(text_, next)) : "";
  }

  // How far a scalar reaches in the source, where its lines are not yet folded.
  std::size_t typed_length(const Node& node) const {
    const std::size_t begin = node.at.offset;
    if (!node.plain && (text_[begin] == '"' || text_[begin] == '\'')) {
      const std::size_t end = end_of_quoted(text_, begin, open_.empty() ? -1 : open_.back().indent);
      if (end == kNowhere) throw Failure({unclosed_quote({source_, begin, 1})});
      return end - begin;
    }
    std::size_t end = begin + (node.plain ? 0 : line_from(text_, begin).size());
    for (const char letter : node.text) {
      if (letter == ' ' || letter == '\n' || letter == '\t') continue;
      end = std::min(text_.find(letter, end), text_.size() - 1) + 1;
    }
    return end - begin;
  }

  void weigh(std::size_t weight, const Position& at) {
    total_weight_ += weight;
    if (total_weight_ > kMostWeight) {
      throw Failure(at, "with its aliases written out, this file would be far too large",
                    "use fewer aliases of aliases");
    }
  }

  void open(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor,
            YAML::EmitterStyle::value style) {
    if (open_.size() == kMostDepth) throw too_deep(position(mark));
    weigh(1, position(mark));
    const int outer = open_.empty() ? -1 : open_.back().indent;
    // A group with an anchor is marked there, to the right of its keys.
    const bool own = style == YAML::EmitterStyle::Block && anchor == YAML::NullAnchor;
    open_.push_back({std::make_shared<Node>(Node{.kind = kind, .at = position(mark), .depth = 1}),
                     anchor, nullptr, own ? mark.column : outer});
  }

  void close() {
    const Open done = std::move(open_.back());
    open_.pop_back();
    if (done.anchor != YAML::NullAnchor) anchors_[done.anchor] = done.node;
    attach(done.node);
  }

  void add(const std::shared_ptr<Node>& node, YAML::anchor_t anchor) {
    weigh(node->weight, node->at);
    if (anchor != YAML::NullAnchor) anchors_[anchor] = node;
    attach(node);
  }

  void attach(const NodeRef& node) {
    if (open_.empty()) {
      if (!root_) root_ = node;
      return;
    }
    auto& [parent, anchor, key, indent] = open_.back();
    parent->weight += node->weight;
    parent->depth = std::max(parent->depth, node->depth + 1);
    if (parent->depth > kMostDepth) throw too_deep(parent->at);
    if (parent->kind == Node::kList) return parent->items.push_back(node);
    if (!key) {
      key = node;
      return;
    }
    if (key->plain && key->text == "<<") {
      for (const NodeRef& base : node->kind == Node::kList ? node->items : std::vector{node}) {
        merge(*parent, *base, key->at);
      }
    } else {
      parent->entries.push_back({key, node});
    }
    key = nullptr;
  }

  // Of several groups merged, the first wins, so each goes in front of those before it.
  static void merge(Node& map, const Node& base, const Position& at) {
    if (base.kind != Node::kMap) {
      throw Failure(at, "<< takes the alias of a group of keys", "write <<: *name");
    }
    if (map.merged > 1000) throw Failure(at, "too many keys are merged here");
    map.entries.insert(map.entries.begin(), base.entries.begin(), base.entries.end());
    map.merged += base.entries.size();
  }

  std::shared_ptr<const Source> source_;
  std::string_view text_;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, std::shared_ptr<Node>> anchors_;
  std::size_t total_weight_ = 0;
  NodeRef root_;
};

}  // namespace

const Node* Node::find(std::string_view key) const {
  for (const Entry& entry : entries) {
    if (entry.key->text == key) return entry.value.get();
  }
  return nullptr;
}

const Node& Node::operator[](std::string_view key) const {
  if (const Node* value = find(key)) return *value;
  throw Failure(at, fmt::format("{} is missing here", in_quotes(key)));
}

NodeRef parse_yaml(const std::shared_ptr<const Source>& source) {
  refuse_runs_of_brackets(source);
  std::istringstream stream(with_question_marks_hidden(source->text));
  Builder builder(source);
  try {
    YAML::Parser parser(stream);
    // Never in a loop: after a stray comma, yaml-cpp finds documents for ever.
    if (parser.HandleNextDocument(builder)) parser.HandleNextDocument(builder);
  } catch (const YAML::Exception& error) {
    throw Failure({explain_syntax(source, std::max(error.mark.pos, 0), error.msg)});
  }

  return builder.root() ? builder.root() : std::make_shared<Node>(Node{.at = {source, 0, 1}});
}

const Node& builtin_yaml(std::string_view path) {
  static Memo<std::string, NodeRef> parsed;
  const std::string full = "templates/" + std::string(path);
  return *parsed.get(full, [&] {
    return parse_yaml(
        std::make_shared<Source>(Source{full, std::string(builtin_file(full).value())}));
  });
}

}  // namespace puzzlebook
