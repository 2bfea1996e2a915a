#include "text/line_breaks.hpp"

#include <linebreak.h>

#include <mutex>
#include <numeric>
#include <string>

#include "core/words.hpp"

namespace puzzlebook {

std::vector<std::u32string_view> break_lines(std::u32string_view paragraph,
                                             std::span<const double> advances, double width,
                                             bool break_words) {
  static std::once_flag started;
  std::call_once(started, init_linebreak);
  std::string after(paragraph.size(), LINEBREAK_NOBREAK);
  set_linebreaks_utf32(reinterpret_cast<const utf32_t*>(paragraph.data()), paragraph.size(),
                       nullptr, after.data());
  std::vector<double> reach(advances.size() + 1);
  std::partial_sum(advances.begin(), advances.end(), reach.begin() + 1);

  std::vector<std::u32string_view> lines;
  std::size_t begin = 0;
  const auto end_line = [&](std::size_t end) {
    const std::u32string_view line = paragraph.substr(begin, end - begin);
    lines.push_back(line.substr(0, line.find_last_not_of(U' ') + 1));
    begin = end;
  };
  std::size_t word = 0;  // where the last line could have ended
  std::size_t at = 0;
  for (const std::u32string_view letter : graphemes(paragraph)) {
    const std::size_t end = at + letter.size();
    const auto overruns = [&] { return letter != U" " && reach[end] - reach[begin] > width; };
    if (overruns() && word > begin) end_line(word);
    if (overruns() && break_words && at > begin) end_line(at);
    if (after[end - 1] == LINEBREAK_ALLOWBREAK) word = end;
    at = end;
  }
  end_line(paragraph.size());
  return lines;
}

}  // namespace puzzlebook
