#include <fmt/format.h>
#include <png.h>

#include <algorithm>
#include <csetjmp>
#include <span>

#include "puzzlebook/core/diagnostic.hpp"
#include "render/render.hpp"
#include "scene/paint.hpp"

namespace puzzlebook {
namespace {

constexpr double kMostPixelsOnASide = 32'000;
constexpr double kMostPixels = 250e6;

Size pixels_of(Size page, double dpi) {
  return {std::max(1.0, std::round(page.width * dpi / 72)),
          std::max(1.0, std::round(page.height * dpi / 72))};
}

Surface ground(int width, int height, Color color) {
  Surface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height));
  const Canvas cairo(cairo_create(surface.get()));
  cairo_set_source_rgb(cairo.get(), color.red, color.green, color.blue);
  cairo_paint(cairo.get());
  check_status(cairo.get());
  return surface;
}

bool is_grey(cairo_surface_t* surface) {
  std::uint32_t differences = 0;
  for (int y = 0; y < cairo_image_surface_get_height(surface) && (differences & 0xFFFF) == 0; ++y) {
    for (const std::uint32_t pixel : row_of(surface, y)) differences |= pixel ^ pixel >> 8;
  }
  return (differences & 0xFFFF) == 0;
}

// Cairo's own encoder records no resolution, and tries every filter on every row. `row` has room
// for three bytes a pixel.
bool write_rows(png_structp png, png_infop info, cairo_surface_t* surface, double dpi,
                png_bytep row) {
  if (setjmp(png_jmpbuf(png)) != 0) return false;
  const int height = cairo_image_surface_get_height(surface);
  const bool grey = is_grey(surface);
  png_set_IHDR(png, info, cairo_image_surface_get_width(surface), height, 8,
               grey ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
               PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  const auto per_metre = static_cast<png_uint_32>(std::lround(dpi / 0.0254));
  png_set_pHYs(png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
  png_set_filter(png, 0, PNG_FILTER_NONE);
  png_set_compression_level(png, 2);
  png_write_info(png, info);
  for (int y = 0; y < height; ++y) {
    const std::span<const std::uint32_t> pixels = row_of(surface, y);
    if (grey) {
      std::copy(pixels.begin(), pixels.end(), row);
    } else {
      png_bytep next = row;
      for (const std::uint32_t pixel : pixels) {
        for (const int shift : {16, 8, 0}) *next++ = pixel >> shift;
      }
    }
    png_write_row(png, row);
  }
  png_write_end(png, info);
  return true;
}

std::string encode(cairo_surface_t* surface, double dpi) {
  cairo_surface_flush(surface);
  std::string bytes;
  std::vector<png_byte> row(3 * row_of(surface, 0).size());
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  png_set_write_fn(
      png, &bytes,
      [](png_structp writer, png_bytep data, std::size_t length) {
        if (append_bytes(png_get_io_ptr(writer), data, length) != CAIRO_STATUS_SUCCESS)
          png_error(writer, "out of memory");
      },
      [](png_structp) {});
  const bool written = info != nullptr && write_rows(png, info, surface, dpi, row.data());
  png_destroy_write_struct(&png, &info);
  if (!written) throw std::bad_alloc();
  return bytes;
}

void paint_scaled(cairo_surface_t* surface, const Page& page, double scale) {
  const Canvas cairo(cairo_create(surface));
  cairo_scale(cairo.get(), scale, scale);
  cairo_set_source_rgb(cairo.get(), 1, 1, 1);
  cairo_rectangle(cairo.get(), 0, 0, page.media.width + 1 / scale, page.media.height + 1 / scale);
  cairo_fill(cairo.get());
  paint(cairo.get(), page);
  check_status(cairo.get());
}

}  // namespace

void check_png_size(Size page, double dpi) {
  const auto [width, height] = pixels_of(page, dpi);
  const double excess = std::max(std::max(width, height) / kMostPixelsOnASide,
                                 std::sqrt(width * height / kMostPixels));
  if (excess <= 1) return;
  const double most = std::floor(dpi / excess) - 1;
  throw Failure({}, fmt::format("a PNG of {}x{} pixels is too large", width, height),
                fmt::format("use --dpi {:.0f} or less, or SVG", most));
}

std::string render_png(const Page& page, double dpi) {
  check_png_size(page.media.size(), dpi);
  const auto [width, height] = pixels_of(page.media.size(), dpi);
  const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, static_cast<int>(width),
                                                   static_cast<int>(height)));
  paint_scaled(surface.get(), page, dpi / 72);
  return encode(surface.get(), dpi);
}

std::string render_contact_sheet(const std::vector<const Page*>& pages, const Workers& workers) {
  const auto count = static_cast<int>(pages.size());
  const Size first = pages.front()->media.size();
  const int columns = std::min(
      count, static_cast<int>(std::ceil(std::sqrt(1.5 * count * first.height / first.width))));
  const int rows = (count + columns - 1) / columns;
  const double pitch = std::clamp(2600.0 / columns, 40.0, 620.0);
  const double scale = scale_to_fit(first, {pitch * 0.95, pitch * 1.4});
  const int gap = static_cast<int>(pitch * 0.05);
  const int width = static_cast<int>(first.width * scale);
  const int height = static_cast<int>(first.height * scale);
  const Surface sheet =
      ground(columns * (width + gap) + gap, rows * (height + gap) + gap, Color::grey(0.82));
  cairo_surface_flush(sheet.get());
  unsigned char* const pixels = cairo_image_surface_get_data(sheet.get());
  const int stride = cairo_image_surface_get_stride(sheet.get());
  workers.run("Drawing pages", count, [&](std::size_t i) {
    // Each thread draws through a surface of its own onto its part of the pixels.
    const Size size = pages[i]->media.size();
    const double fitted = scale_to_fit(size, {1.0 * width, 1.0 * height});
    const std::size_t x = gap + i % columns * (width + gap);
    const std::size_t y = gap + i / columns * (height + gap);
    const Surface part(cairo_image_surface_create_for_data(
        pixels + y * stride + x * 4, CAIRO_FORMAT_RGB24, width, height, stride));
    paint_scaled(part.get(), *pages[i], fitted);
  });
  cairo_surface_mark_dirty(sheet.get());
  return encode(sheet.get(), 96);
}

}  // namespace puzzlebook
