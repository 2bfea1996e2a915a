#include "host/marks.hpp"

#include <fmt/format.h>
#include <libdeflate.h>

#include <array>
#include <fstream>
#include <sstream>

namespace puzzlebook {
namespace {

constexpr std::string_view kLead = "puzzlebook ";
constexpr std::string_view kLetters = "SKCP";  // by Content
constexpr std::size_t kLength = kLead.size() + 27;
// What follows the mark in a PDF. An annotation that a viewer appends is longer.
constexpr std::size_t kMostAfter = 32;

std::uint32_t checksum(std::string_view bytes, std::uint32_t so_far = 0) {
  return libdeflate_crc32(so_far, bytes.data(), bytes.size());
}

std::string words_of(Mark mark) {
  return fmt::format("{}{} {:016x}", kLead, kLetters[static_cast<int>(mark.content)], mark.puzzles);
}

std::string big_endian(std::uint32_t value) {
  std::string bytes;
  for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(value >> shift);
  return bytes;
}

}  // namespace

std::string marked(std::string bytes, Format format, Mark mark) {
  const auto append_mark = [&](std::string_view before) {
    bytes += before;
    bytes += fmt::format("{} {:08x}", words_of(mark), checksum(bytes));
  };
  if (format == Format::kSvg) {
    append_mark("<!-- ");
    return std::move(bytes += " -->\n");
  }
  // No offset in a PDF reaches past its trailer, and a PNG's last chunk has 12 bytes.
  const std::size_t at = format == Format::kPdf ? bytes.rfind("startxref") : bytes.size() - 12;
  const std::string end = bytes.substr(at);
  bytes.resize(at);
  if (format == Format::kPdf) {
    append_mark("%");
    bytes += "\n";
  } else {
    const std::string keyword("Software", sizeof "Software");
    append_mark(big_endian(keyword.size() + kLength) + "tEXt" + keyword);
    bytes += big_endian(checksum(std::string_view(bytes).substr(at + 4)));
  }
  return std::move(bytes += end);
}

std::optional<Mark> mark_of(const std::filesystem::path& file) {
  std::error_code no_plain_file;
  const std::uintmax_t size = std::filesystem::file_size(file, no_plain_file);
  std::string end(kLength + kMostAfter, '\0');
  if (no_plain_file || size < end.size()) return std::nullopt;
  std::ifstream stream(file, std::ios::binary);
  stream.seekg(static_cast<std::streamoff>(size - end.size())).read(end.data(), std::ssize(end));
  const std::size_t at = end.find(kLead);
  if (at == std::string::npos) return std::nullopt;

  char letter = 0;
  Mark mark;
  std::uint32_t stated = 0;
  std::istringstream fields(end.substr(at + kLead.size(), kLength - kLead.size()));
  if (!(fields >> letter >> std::hex >> mark.puzzles >> stated) ||
      kLetters.find(letter) == std::string_view::npos) {
    return std::nullopt;
  }
  mark.content = static_cast<Content>(kLetters.find(letter));

  std::uint32_t found = 0;
  std::array<char, 1 << 16> block{};
  stream.seekg(0);
  for (std::uintmax_t left = size - end.size() + at; left > 0 && stream;) {
    const std::size_t count = std::min<std::uintmax_t>(left, block.size());
    stream.read(block.data(), static_cast<std::streamsize>(count));
    found = checksum({block.data(), count}, found);
    left -= count;
  }
  return found == stated ? std::optional(mark) : std::nullopt;
}

bool bears(const std::filesystem::path& file, Mark mark) {
  if (std::error_code missing; !std::filesystem::is_regular_file(file, missing)) return false;
  std::ifstream stream(file, std::ios::binary);
  std::string line(5, '\0');
  if (!stream.read(line.data(), 5) || line != "%PDF-") return false;
  const std::string wanted = "%" + words_of(mark);
  while (std::getline(stream, line)) {
    if (line.starts_with(wanted)) return true;
  }
  return false;
}

}  // namespace puzzlebook
