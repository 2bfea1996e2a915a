#include "host/picture_files.hpp"

#include <fmt/format.h>

#include "core/random.hpp"
#include "host/bitmaps.hpp"
#include "host/files.hpp"
#include "host/svg_files.hpp"

namespace puzzlebook {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t kMostMib = 64;
constexpr std::int64_t kMostMegapixels = 64;

template <class Step>
auto naming(const fs::path& path, Step step) {
  try {
    return step();
  } catch (const Failure& failure) {
    const Diagnostic& why = failure.diagnostics().front();
    throw Failure({}, fmt::format("cannot read the picture '{}': {}", path.string(), why.message),
                  why.hint);
  }
}

PictureFile open_svg(const std::string& bytes) {
  const Artwork artwork = load_svg(bytes);
  check_svg(bytes);
  return {.bounds = artwork.bounds,
          .digest = artwork.digest,
          .vector = artwork,
          .pixels = [artwork](const Rect& part, int pixels) {
            return rasterize({artwork}, part, pixels);
          }};
}

PictureFile open_bitmap(const fs::path& path, const std::string& bytes, BitmapHeader header) {
  const auto [width, height] = header.size;
  if (header.size.area() > kMostMegapixels * 1'000'000) {
    throw Failure({},
                  fmt::format("it has {}x{} pixels, past the limit of {} million", width, height,
                              kMostMegapixels),
                  "save a smaller copy");
  }
  const Rect bounds = header.size.bounds();
  const std::uint64_t digest = digest_of_bytes(std::span(bytes));
  // The file is read again each time: a hundred photos would not fit in memory even undecoded.
  const auto decode = [=](const Rect& part, int pixels) {
    const std::string again = read_file(path, kMostMib);
    if (digest_of_bytes(std::span(again)) != digest)
      throw Failure({}, "it changed while the book was being made");
    const double scale = pixels / std::max(part.width, part.height);
    return decode_bitmap(again, PixelSize::of(bounds.size(), scale), Transform{scale}(part));
  };
  // What packs so badly without loss is a photo too.
  const bool noisy = std::ssize(bytes) > std::max<std::int64_t>(header.size.area() / 2, 2 << 20);
  return {.bounds = bounds,
          .digest = digest,
          .pixels = decode,
          .as_jpeg = header.lossy || noisy ? encode_jpeg : nullptr};
}

}  // namespace

PictureFile open_picture(const fs::path& path) {
  const std::string bytes = read_file(path, kMostMib);
  PictureFile file = naming(path, [&] {
    // This spares starting libvips, which also gives up on an SVG with a long preamble.
    const bool markup = bytes.starts_with("<?xml") || bytes.starts_with("<svg") ||
                        bytes.starts_with("<!--") || bytes.starts_with("\xFF\xFE<") ||
                        bytes.starts_with("\x1F\x8B");
    const std::optional<BitmapHeader> header = markup ? std::nullopt : read_bitmap_header(bytes);
    return header ? open_bitmap(path, bytes, *header) : open_svg(bytes);
  });
  file.pixels = [path, unnamed = std::move(file.pixels)](const Rect& part, int pixels) {
    return naming(path, [&] { return unnamed(part, pixels); });
  };
  return file;
}

}  // namespace puzzlebook
