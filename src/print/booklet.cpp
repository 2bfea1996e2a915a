#include "print/booklet.hpp"

namespace puzzlebook {

void fold_into_booklet(Layout& layout) {
  std::vector<Page> pages = std::move(layout.book.pages);
  const Size half = pages.front().trim;
  // Wide pages stand one above the other, and the booklet opens upward like a calendar.
  const Point second = half.width > half.height ? Point{0, half.height} : Point{half.width, 0};
  // Side 0 has the last page and the first; its back has the second and the last but one.
  const auto side_of = [&](std::size_t page) { return std::min(page, pages.size() - 1 - page); };
  const auto offset_of = [&](std::size_t page) { return page % 2 == 0 ? second : Point{}; };

  layout.book.pages.assign(pages.size() / 2,
                           Page::of({half.width + second.x, half.height + second.y}));
  for (std::size_t i = 0; i < pages.size(); ++i) {
    Page& side = layout.book.pages[side_of(i)];
    const Point offset = offset_of(i);
    for (Placement& placed : pages[i].stamps) {
      placed.transform = placed.transform.then({1, offset});
      if (placed.clip) placed.clip = placed.clip->moved(offset);
      side.stamps.push_back(std::move(placed));
    }
    for (Item& item : pages[i].ink) {
      move_by(item, offset);
      side.ink.push_back(std::move(item));
    }
    for (Bookmark& mark : pages[i].bookmarks)
      side.bookmarks.push_back({std::move(mark.title), mark.nested, i});
    for (Link& link : pages[i].links) {
      side.links.push_back({link.area.moved(offset),
                            link.file.empty() ? static_cast<int>(side_of(link.page)) : link.page,
                            link.file});
    }
  }
  // One sheet with nothing inside is printed on one side.
  if (layout.book.pages.back().blank()) layout.book.pages.pop_back();
  const auto move = [&](Spot& spot) {
    spot = {side_of(spot.page), spot.box.moved(offset_of(spot.page))};
  };
  for (PuzzleLocation& each : layout.puzzles) {
    move(each.puzzle);
    if (each.answer && layout.answers.pages.empty()) move(*each.answer);
  }
}

}  // namespace puzzlebook
