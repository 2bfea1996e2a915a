#include "book/names.hpp"

#include <set>

#include "core/words.hpp"

namespace puzzlebook {
namespace {

// Calls `visit(text, position, shared)` for each text outside the puzzles' own keys. A shared one
// stands on a page that is no one child's.
template <class Visit>
void for_each_text(Job& job, Visit visit) {
  const auto words = [&](Text& text, bool shared = true) { visit(text.value, text.at, shared); };
  const auto lettering = [&](Located<Picture>& picture) {
    if (picture.value.kind == Picture::kText) visit(picture.value.value, picture.at, true);
  };
  const auto own_page = [&](OwnPage& page, bool title_shared) {
    words(page.title, title_shared);
    words(page.text);
    lettering(page.picture);
  };
  bool title_shared = job.front.title_page || job.print.has_cover();
  for (Section& section : job.sections) {
    const bool all_own = !section.names.empty() && one_child_a_page(section);
    own_page(section.own, !all_own || section.own.has_content());
    for (Located<Picture>& background : section.background.values) lettering(background);
    title_shared |= job.page.name_line && !all_own && section.puzzles_each() > 0;
  }
  words(job.title, title_shared);
  words(job.subtitle, title_shared);
  words(job.author, title_shared || job.front.copyright);
  words(job.print.cover.blurb);
  lettering(job.print.cover.picture);
  for (OwnPage& page : job.back) own_page(page, true);
  for (FrontPage* page : {&job.front.copyright, &job.front.belongs_to, &job.front.instructions,
                          &job.front.contents}) {
    if (*page) words(**page);
  }
}

}  // namespace

bool one_child_a_page(const Section& section) {
  return section.names.empty() || section.puzzles_each() >= section.per_page.value;
}

Job with_name_filled_in(Job job) {
  std::set<std::string> children;
  for (const Section& section : job.sections) {
    for (const Text& name : section.names) children.insert(name.value);
  }
  Faults faults;
  for_each_text(job, [&](std::string& text, const Position& at, bool shared) {
    if (text.find(kNameField) == std::string::npos) return;
    if (children.empty()) {
      faults.add({at, "{name} needs a list of names", "add one to a section: names: [Mia]"});
    } else if (children.size() == 1) {
      text = with_name(text, *children.begin());
    } else if (shared) {
      faults.add({at, "this stands on a page that is no one child's, so {name} has no name to take",
                  "remove it here; a 'caption' is always a child's own"});
    }
  });
  faults.throw_if_any();
  return job;
}

Text addressed(Text heading, const Text& child) {
  heading.value = with_name(heading.value, child.value.empty() ? "…" : child.value);
  return heading;
}

}  // namespace puzzlebook
