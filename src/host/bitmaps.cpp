#include "host/bitmaps.hpp"

#include <dlfcn.h>
#include <fmt/format.h>
#include <gio/gio.h>
#include <vips/vips.h>

#include "core/words.hpp"

namespace puzzlebook {
namespace {

using GlibText = Handle<char, g_free>;
using Image = Handle<VipsImage, g_object_unref>;

constexpr const char* kWholeOrNothing = "fail_on=truncated";

template <class Function>
Function* find(void* library, const char* name) {
  void* const function = library != nullptr ? dlsym(library, name) : nullptr;
  if (function == nullptr) throw Failure({}, fmt::format("libvips is needed: {}", dlerror()));
  return reinterpret_cast<Function*>(function);
}

// Opened for the first bitmap: with the hundred libraries behind it, linking it would double the
// time that every command takes to start.
void* libvips() {
  static void* const library = [] {
    void* const opened = dlopen(PUZZLEBOOK_LIBVIPS, RTLD_LAZY);
    if (find<decltype(vips_init)>(opened, "vips_init")("puzzlebook") != 0)
      throw Failure({}, "libvips could not start");
    // Its cache would keep pointers into bytes that are gone.
    find<decltype(vips_cache_set_max)>(opened, "vips_cache_set_max")(0);
    g_log_set_handler(
        "VIPS", G_LOG_LEVEL_WARNING, [](const gchar*, GLogLevelFlags, const gchar*, gpointer) {},
        nullptr);
    return opened;
  }();
  return library;
}

#define VIPS(name) find<decltype(vips_##name)>(libvips(), "vips_" #name)

[[noreturn]] void damaged() {
  const std::string complaint = trimmed(GlibText(VIPS(error_buffer_copy)()).get());
  throw Failure({}, fmt::format("it is damaged or cut short ({})", split(complaint, '\n').front()),
                "download or save it again");
}

// Replaces the image by what `step(input, &output)` makes of it.
template <class Step>
void apply(Image& image, Step step) {
  VipsImage* made = nullptr;
  if (step(image.get(), &made) != 0) damaged();
  image.reset(made);
}

Image open_lazily(const std::string& bytes) {
  Image image(VIPS(image_new_from_buffer)(bytes.data(), bytes.size(), kWholeOrNothing, nullptr));
  if (!image) damaged();
  return image;
}

}  // namespace

std::optional<BitmapHeader> read_bitmap_header(const std::string& bytes) {
  const char* const found = VIPS(foreign_find_load_buffer)(bytes.data(), bytes.size());
  const std::string loader = found != nullptr ? found : "";
  const auto by = [&](const char* name) { return loader.find(name) != std::string::npos; };
  if (by("Svg")) return std::nullopt;
  if (loader.empty() || by("Magick") || by("Pdf")) {
    VIPS(error_clear)();
    const GlibText type(g_content_type_guess(nullptr, reinterpret_cast<const guchar*>(bytes.data()),
                                             bytes.size(), nullptr));
    // ImageMagick also runs scripts, which may name other files.
    if (!by("Magick") || !std::string_view(type.get()).starts_with("image/")) {
      throw Failure({}, fmt::format("its format is {}", type.get()), "save it as SVG, PNG or JPEG");
    }
  }
  const Image image = open_lazily(bytes);
  BitmapHeader header{{image->Xsize, image->Ysize}, by("Jpeg") || by("Heif") || by("Webp")};
  if (VIPS(image_get_orientation_swap)(image.get()) != 0)
    std::swap(header.size.width, header.size.height);
  return header;
}

Surface decode_bitmap(const std::string& bytes, PixelSize size, const Rect& part) {
  Image image = open_lazily(bytes);
  const bool has_profile = VIPS(image_get_typeof)(image.get(), VIPS_META_ICC_NAME) != 0;
  if (image->Type == VIPS_INTERPRETATION_CMYK) {
    // A thumbnail of these takes a detour through another colour space, which shifts their colours.
    apply(image, [](VipsImage* in, VipsImage** out) {
      return VIPS(icc_transform)(in, out, "srgb", "embedded", TRUE, "input_profile", "cmyk",
                                 nullptr);
    });
    apply(image, [&](VipsImage* in, VipsImage** out) {
      return VIPS(thumbnail_image)(in, out, size.width, "height", size.height, "size",
                                   VIPS_SIZE_FORCE, nullptr);
    });
  } else {
    apply(image, [&](VipsImage* /*whole*/, VipsImage** out) {
      // Without a profile, the null ends the list early.
      return VIPS(thumbnail_buffer)(const_cast<char*>(bytes.data()), bytes.size(), out, size.width,
                                    "height", size.height, "size", VIPS_SIZE_FORCE, "option_string",
                                    kWholeOrNothing, "fail_on", VIPS_FAIL_ON_TRUNCATED,
                                    has_profile ? "export_profile" : nullptr, "srgb", nullptr);
    });
  }
  const PixelSize cut = PixelSize::of(part.size(), 1);
  apply(image, [&](VipsImage* in, VipsImage** out) {
    return VIPS(embed)(in, out, -static_cast<int>(part.x), -static_cast<int>(part.y), cut.width,
                       cut.height, "extend", VIPS_EXTEND_COPY, nullptr);
  });
  apply(image, [](VipsImage* in, VipsImage** out) {
    return VIPS(colourspace)(in, out, VIPS_INTERPRETATION_sRGB, nullptr);
  });
  apply(image, [](VipsImage* in, VipsImage** out) { return VIPS(cast_uchar)(in, out, nullptr); });
  const Handle<guint8, g_free> samples(
      static_cast<guint8*>(VIPS(image_write_to_memory)(image.get(), nullptr)));
  if (!samples || image->Bands < 3) damaged();

  Surface surface = blank_bitmap(CAIRO_FORMAT_ARGB32, cut);
  const int bands = image->Bands;
  const guint8* source = samples.get();
  for (int y = 0; y < cut.height; ++y) {
    for (std::uint32_t& pixel : row_of(surface.get(), y)) {
      const unsigned cover = bands > 3 ? source[3] : 255;
      pixel = cover << 24 | source[0] * cover / 255 << 16 | source[1] * cover / 255 << 8 |
              source[2] * cover / 255;
      source += bands;
    }
  }
  cairo_surface_mark_dirty(surface.get());
  return surface;
}

std::string encode_jpeg(cairo_surface_t* surface, bool grey) {
  const PixelSize size = PixelSize::of(surface);
  const int bands = grey ? 1 : 3;
  std::vector<guint8> samples(size.area() * bands);
  guint8* next = samples.data();
  for (int y = 0; y < size.height; ++y) {
    for (const std::uint32_t pixel : row_of(surface, y)) {
      for (int band = bands - 1; band >= 0; --band) *next++ = pixel >> 8 * band;
    }
  }
  const Image image(VIPS(image_new_from_memory)(samples.data(), samples.size(), size.width,
                                                size.height, bands, VIPS_FORMAT_UCHAR));
  void* jpeg = nullptr;
  std::size_t length = 0;
  if (!image || VIPS(jpegsave_buffer)(image.get(), &jpeg, &length, "Q", 90, "subsample_mode",
                                      VIPS_FOREIGN_SUBSAMPLE_ON, "strip", TRUE, nullptr) != 0) {
    damaged();
  }
  return {GlibText(static_cast<char*>(jpeg)).get(), length};
}

}  // namespace puzzlebook
