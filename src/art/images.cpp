#include "art/images.hpp"

#include <fmt/format.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <librsvg/rsvg.h>

#include <mutex>

#include "core/files.hpp"
#include "core/random.hpp"
#include "core/words.hpp"
#include "puzzlebook/core/diagnostic.hpp"

namespace puzzlebook {
namespace {

constexpr std::size_t kMostSvgMib = 8;
constexpr std::uintmax_t kMostBitmapMib = 64;
constexpr std::int64_t kMostMegapixels = 64;

using Pixbuf = Handle<GdkPixbuf, g_object_unref>;

// Receives a GError, and frees it.
struct Complaint {
  GError* error = nullptr;
  Complaint() = default;
  Complaint(const Complaint&) = delete;
  Complaint& operator=(const Complaint&) = delete;
  ~Complaint() { g_clear_error(&error); }

  [[noreturn]] void raise(const std::string& name) const {
    throw Failure({},
                  fmt::format("cannot read the picture '{}': {}", name,
                              error != nullptr ? trimmed(error->message)
                                               : "it is not an SVG, PNG or JPEG file"),
                  "save it again as SVG, PNG or JPEG");
  }
};

// Calls `visit(pixel, x, y)` for each premultiplied ARGB pixel.
template <class Visit>
void for_each_pixel(cairo_surface_t* surface, Visit visit) {
  cairo_surface_flush(surface);
  const int width = cairo_image_surface_get_width(surface);
  for (int y = 0; y < cairo_image_surface_get_height(surface); ++y) {
    const std::span row = row_of(surface, y);
    for (int x = 0; x < width; ++x) visit(row[x], x, y);
  }
  cairo_surface_mark_dirty(surface);
}

Surface blank_bitmap(cairo_format_t format, int width, int height) {
  Surface surface(cairo_image_surface_create(format, width, height));
  check_status(Canvas(cairo_create(surface.get())).get());
  return surface;
}

Surface surface_of(GdkPixbuf* pixbuf) {
  const bool alpha = gdk_pixbuf_get_has_alpha(pixbuf) != 0;
  Surface surface = blank_bitmap(alpha ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24,
                                 gdk_pixbuf_get_width(pixbuf), gdk_pixbuf_get_height(pixbuf));
  const guint8* const bytes = gdk_pixbuf_read_pixels(pixbuf);
  const int stride = gdk_pixbuf_get_rowstride(pixbuf);
  for_each_pixel(surface.get(), [&](std::uint32_t& pixel, int x, int y) {
    const guint8* source = bytes + y * stride + x * (alpha ? 4 : 3);
    const unsigned cover = alpha ? source[3] : 255;
    pixel = cover << 24 | source[0] * cover / 255 << 16 | source[1] * cover / 255 << 8 |
            source[2] * cover / 255;
  });
  return surface;
}

// Cairo writes a bitmap whose pixels are all opaque without a mask, and all grey as DeviceGray.
void flatten(cairo_surface_t* surface, Finish finish) {
  if (finish == Finish::kAsItIs) return;
  for_each_pixel(surface, [&](std::uint32_t& pixel, int, int) {
    pixel += (255 - (pixel >> 24)) * 0x01010101;
    if (finish != Finish::kFlatGrey) return;
    const unsigned grey =
        ((pixel >> 16 & 255) * 77 + (pixel >> 8 & 255) * 150 + (pixel & 255) * 29) >> 8;
    pixel = 0xFF000000 | grey * 0x010101;
  });
}

Artwork artwork_of(Surface surface) {
  const Rect bounds{0, 0, 1.0 * cairo_image_surface_get_width(surface.get()),
                    1.0 * cairo_image_surface_get_height(surface.get())};
  const std::uint64_t digest = digest_of_bytes(std::span(
      cairo_image_surface_get_data(surface.get()),
      static_cast<std::size_t>(bounds.height) * cairo_image_surface_get_stride(surface.get())));
  // Drawing from a surface changes it, so each use gets its own over the same pixels.
  return {[bitmap = std::shared_ptr<cairo_surface_t>(std::move(surface)), bounds](cairo_t* cairo) {
            const Surface view(cairo_image_surface_create_for_data(
                cairo_image_surface_get_data(bitmap.get()),
                cairo_image_surface_get_format(bitmap.get()), static_cast<int>(bounds.width),
                static_cast<int>(bounds.height), cairo_image_surface_get_stride(bitmap.get())));
            const unsigned char* jpeg = nullptr;
            unsigned long length = 0;
            cairo_surface_get_mime_data(bitmap.get(), CAIRO_MIME_TYPE_JPEG, &jpeg, &length);
            if (jpeg != nullptr) {
              auto* copy = static_cast<unsigned char*>(g_memdup2(jpeg, length));
              cairo_surface_set_mime_data(view.get(), CAIRO_MIME_TYPE_JPEG, copy, length, g_free,
                                          copy);
            }
            cairo_set_source_surface(cairo, view.get(), 0, 0);
            // Or scaling would blend the edge pixels with nothing, and leave a clear rim.
            if (cairo_surface_get_type(cairo_get_target(cairo)) == CAIRO_SURFACE_TYPE_IMAGE) {
              cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
            }
            cairo_rectangle(cairo, 0, 0, bounds.width, bounds.height);
            cairo_fill(cairo);
            cairo_set_source_rgb(cairo, 0, 0, 0);
          },
          bounds, digest};
}

Image load_bitmap(const std::filesystem::path& path, int most_pixels, Finish finish) {
  Complaint complaint;
  if (std::error_code error;
      std::filesystem::file_size(path, error) > kMostBitmapMib << 20 && !error) {
    throw Failure(
        {}, fmt::format("'{}' is larger than the limit of {} MiB", path.string(), kMostBitmapMib));
  }
  int width = 0;
  int height = 0;
  GdkPixbufFormat* format = gdk_pixbuf_get_file_info(path.c_str(), &width, &height);
  const std::string kind =
      format != nullptr ? Handle<char, g_free>(gdk_pixbuf_format_get_name(format)).get() : "";
  if (kind != "png" && kind != "jpeg") complaint.raise(path);
  if (std::int64_t{width} * height > kMostMegapixels * 1'000'000) {
    throw Failure({},
                  fmt::format("'{}' has {}x{} pixels, past the limit of {} million", path.string(),
                              width, height, kMostMegapixels),
                  "save a smaller copy");
  }
  const int longer = std::max(width, height);
  const Pixbuf stored(longer > most_pixels
                          ? gdk_pixbuf_new_from_file_at_size(path.c_str(), most_pixels, most_pixels,
                                                             &complaint.error)
                          : gdk_pixbuf_new_from_file(path.c_str(), &complaint.error));
  if (!stored) complaint.raise(path);
  const Pixbuf upright(gdk_pixbuf_apply_embedded_orientation(stored.get()));
  if (!upright) complaint.raise(path);
  Surface surface = surface_of(upright.get());
  flatten(surface.get(), finish);
  if (kind == "jpeg" && finish != Finish::kFlatGrey) {
    // Encoded afresh rather than copied, which also leaves out where the photo was taken.
    gchar* jpeg = nullptr;
    gsize length = 0;
    if (gdk_pixbuf_save_to_buffer(upright.get(), &jpeg, &length, "jpeg", &complaint.error,
                                  "quality", "92", nullptr) == 0) {
      complaint.raise(path);
    }
    cairo_surface_set_mime_data(surface.get(), CAIRO_MIME_TYPE_JPEG,
                                reinterpret_cast<unsigned char*>(jpeg), length, g_free, jpeg);
  }
  Artwork artwork = artwork_of(std::move(surface));
  const double across =
      artwork.bounds.width * longer / std::max(artwork.bounds.width, artwork.bounds.height);
  return {std::move(artwork), across, gdk_pixbuf_get_has_alpha(upright.get()) == 0};
}

}  // namespace

Image load_svg(const std::string& bytes, const std::string& name, double longer_side) {
  Complaint complaint;
  // With no base file, librsvg refuses every reference but a data: URL.
  const std::shared_ptr<RsvgHandle> svg(
      Handle<RsvgHandle, g_object_unref>(rsvg_handle_new_from_data(
          reinterpret_cast<const guint8*>(bytes.data()), bytes.size(), &complaint.error)));
  if (!svg) complaint.raise(name);
  rsvg_handle_set_dpi(svg.get(), 96);
  gboolean has_box = FALSE;
  RsvgRectangle box{};
  rsvg_handle_get_intrinsic_dimensions(svg.get(), nullptr, nullptr, nullptr, nullptr, &has_box,
                                       &box);
  RsvgRectangle viewport{0, 0, longer_side, longer_side};
  RsvgRectangle shown{};
  if (has_box != 0 ||
      rsvg_handle_get_intrinsic_size_in_pixels(svg.get(), &box.width, &box.height) != 0) {
    const double scale = longer_side / std::max(box.width, box.height);
    shown = viewport = {0, 0, std::ceil(box.width * scale), std::ceil(box.height * scale)};
  } else if (rsvg_handle_get_geometry_for_layer(svg.get(), nullptr, &viewport, &shown, nullptr,
                                                &complaint.error) == 0) {
    complaint.raise(name);
  }
  if (!(shown.width >= 1 && shown.height >= 1 && shown.width + shown.height < 1e6)) {
    throw Failure({}, fmt::format("the picture '{}' is blank", name));
  }
  return {{[svg, mutex = std::make_shared<std::mutex>(), viewport, name](cairo_t* cairo) {
             const std::lock_guard lock(*mutex);
             Complaint failed;
             if (rsvg_handle_render_document(svg.get(), cairo, &viewport, &failed.error) == 0)
               failed.raise(name);
           },
           {shown.x, shown.y, shown.width, shown.height},
           digest_of_bytes(std::span(bytes))}};
}

Image load_image(const std::filesystem::path& path, int most_pixels, Finish finish) {
  if (plain_word(path.extension().string()) != ".svg")
    return load_bitmap(path, most_pixels, finish);
  Image image = load_svg(read_file(path, kMostSvgMib), path);
  if (finish == Finish::kAsItIs) return image;
  // Gradients, masks and opacity can be flattened only into pixels.
  Surface surface = rasterize({image.artwork}, image.artwork.bounds, most_pixels);
  flatten(surface.get(), finish);
  return {artwork_of(std::move(surface))};
}

Surface rasterize(const Drawing& drawing, const Rect& bounds, int pixels) {
  const double scale = pixels / std::max(bounds.width, bounds.height);
  const auto side = [&](double length) {
    return std::max(1, static_cast<int>(std::lround(length * scale)));
  };
  Surface surface = blank_bitmap(CAIRO_FORMAT_ARGB32, side(bounds.width), side(bounds.height));
  const Canvas cairo(cairo_create(surface.get()));
  cairo_scale(cairo.get(), scale, scale);
  cairo_translate(cairo.get(), -bounds.x, -bounds.y);
  paint(cairo.get(), drawing);
  check_status(cairo.get());
  cairo_surface_flush(surface.get());
  return surface;
}

}  // namespace puzzlebook
