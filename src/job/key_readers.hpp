#pragma once

// What the rows of a key table are made of.

#include <utility>

#include "job/keys.hpp"
#include "job/lookups.hpp"

namespace puzzlebook {

using Reader = std::function<void(const Node&, Draft&)>;

/// The part of the draft that a member belongs to. A kind's own struct is kept with the section's
/// keys, or with the book's style if it says `kWholeBook`.
template <class Owner>
Owner& owner_in(Draft& draft) {
  Job& job = draft.job;
  const std::tuple parts{&job,       &job.page,        &job.style,   &job.front,
                         &job.print, &job.print.cover, &job.answers, draft.section,
                         draft.page, draft.keys};
  if constexpr (requires { Owner::kWholeBook; }) {
    return (Owner::kWholeBook ? job.style.own : draft.keys->own).template edit<Owner>();
  } else {
    return *std::get<Owner*>(parts);
  }
}

template <class T, class Owner>
T& part_of(Draft& draft, T Owner::*member) {
  return owner_in<Owner>(draft).*member;
}

template <class Read>
auto read_with(Read read, const Node& node, Draft& draft) {
  if constexpr (std::is_invocable_v<Read, const Node&>) {
    return read(node);
  } else {
    return read(node, draft);
  }
}

template <class T, class Value>
void store(T& field, Value value, const Node& /*node*/) {
  field = std::move(value);
}
template <class T, class Value>
void store(Located<T>& field, Value value, const Node& node) {
  field = {std::move(value), node.at};
}

template <class Member, class Read>
Reader into(Member member, Read read) {
  return [=](const Node& node, Draft& draft) {
    store(part_of(draft, member), read_with(read, node, draft), node);
  };
}

enum Extras : unsigned { kListOnly = 0, kRamps = 1, kPairs = 2, kDashRamps = 4 };

// A key that takes one value, a list, or perhaps a ramp.
template <class Member, class Read>
Reader each_into(Member member, Read read, unsigned extras = kListOnly) {
  return [=](const Node& node, Draft& draft) {
    auto& series = part_of(draft, member);
    series = {};
    const auto add = [&](const Node& item) {
      draft.faults.attempt(item.at, [&] {
        series.values.push_back({read_with(read, item, draft), item.at});
      });
    };
    if (node.kind == Node::kList && !((extras & kPairs) != 0 && is_number_pair(node))) {
      if (node.items.empty())
        throw Failure(node.at, "this list is empty", "put a value in it, or remove the key");
      for (const NodeRef& item : node.items) add(*item);
      return;
    }
    const std::vector<Node> ends =
        (extras & kRamps) != 0 ? ramp_ends(node, (extras & kDashRamps) != 0) : std::vector<Node>{};
    series.ramp = !ends.empty();
    for (const Node& end : ends) add(end);
    if (ends.empty()) add(node);
  };
}

template <class Value>
using Choices = std::vector<std::pair<std::string, Value>>;

template <class Value>
Words words_of(const Choices<Value>& choices) {
  Words all;
  for (const auto& each : choices) all.push_back(each.first);
  return all;
}

/// `what` names the thing that is chosen, for errors.
template <class Value>
auto choice(std::string_view what, Choices<Value> choices) {
  return
      [=](const Node& node) { return choices[read_choice(node, what, words_of(choices))].second; };
}
inline auto word(std::string_view what, Words (*words)()) {
  return [=](const Node& node) { return words()[read_choice(node, what, words())]; };
}

inline Form words(Words (*list)()) { return {Form::kOne, "", list}; }
template <class Value>
Form words(Choices<Value> choices) {
  return {Form::kOne, "", [=] { return words_of(choices); }};
}
inline Form several(std::string_view summary, std::function<Words()> list = nullptr) {
  return {Form::kOneOrList, summary, std::move(list)};
}
inline const Form kLength{Form::kOne, "a length"};
inline const Form kColor{Form::kOne, "a colour"};
inline const Form kPicture{Form::kAnything, "a picture", picture_words};

}  // namespace puzzlebook
