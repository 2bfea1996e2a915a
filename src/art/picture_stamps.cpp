#include "art/picture_stamps.hpp"

#include "core/random.hpp"

namespace puzzlebook {
namespace {

// Cairo stores these bytes and never looks at the pixels, which so take no memory.
Surface stand_in_for(std::string jpeg, PixelSize size) {
  Surface surface = blank_bitmap(CAIRO_FORMAT_RGB24, size);
  auto* const kept = new std::string(std::move(jpeg));
  cairo_surface_set_mime_data(
      surface.get(), CAIRO_MIME_TYPE_JPEG, reinterpret_cast<const unsigned char*>(kept->data()),
      kept->size(), [](void* bytes) { delete static_cast<std::string*>(bytes); }, kept);
  return surface;
}

// Drawing from a surface changes it, so each use gets its own over the same pixels.
Surface view_of(cairo_surface_t* bitmap) {
  const auto [width, height] = PixelSize::of(bitmap);
  return Surface(cairo_image_surface_create_for_data(cairo_image_surface_get_data(bitmap),
                                                     CAIRO_FORMAT_ARGB32, width, height,
                                                     cairo_image_surface_get_stride(bitmap)));
}

}  // namespace

std::uint64_t Cut::digest() const {
  std::uint64_t digest = mix(pixels, rim);
  // Left and right pages work out the same part to different last digits.
  for (const double value : {part.x, part.y, part.width, part.height})
    digest = mix(digest, std::llround(value * 1024));
  return digest;
}

RecentBitmaps::Bitmap RecentBitmaps::get(std::uint64_t key, const std::function<Surface()>& make) {
  constexpr std::int64_t kMostPixels = 16'000'000;
  std::unique_lock lock(mutex_);
  for (const auto& [known, bitmap] : kept_) {
    if (known == key) return bitmap;
  }
  lock.unlock();
  Bitmap made = make();
  lock.lock();
  kept_.emplace_front(key, made);
  std::int64_t pixels = 0;
  std::erase_if(kept_, [&](const auto& each) {
    return (pixels += PixelSize::of(each.second.get()).area()) > kMostPixels;
  });
  return made;
}

std::shared_ptr<const Stamp> vector_stamp(const Artwork& whole, const Rect& part) {
  // Blurs and masks become pixels, one to a unit, so a small part is enlarged first.
  const Transform enlarged =
      fit(part,
          Transform{scale_to_fit(part.size(), {1000, 1000})}(Rect{0, 0, part.width, part.height}));
  const auto paint = [enlarged, inner = whole.paint](cairo_t* cairo) {
    cairo_translate(cairo, enlarged.offset.x, enlarged.offset.y);
    cairo_scale(cairo, enlarged.scale, enlarged.scale);
    inner(cairo);
  };
  return stamp_of({Artwork{paint, enlarged(part), mix(whole.digest, Cut{part}.digest())}},
                  enlarged(part));
}

std::shared_ptr<const Stamp> bitmap_stamp(const PictureFile& file, const Cut& cut, Finish finish,
                                          std::shared_ptr<RecentBitmaps> recent) {
  const PixelSize size =
      PixelSize::of(cut.part.size(), cut.pixels / std::max(cut.part.width, cut.part.height));
  const std::uint64_t digest = mix(mix(file.digest, cut.digest()), static_cast<int>(finish));
  const auto decode = [file, cut, size, finish] {
    Surface surface = file.pixels(cut.part, cut.pixels);
    if (cut.rim > 0 && 2 * cut.rim < std::min(size.width, size.height)) {
      paint(Canvas(cairo_create(surface.get())).get(),
            Drawing{filled(Path().rect(size.bounds().inset(cut.rim)), kWhite)});
      cairo_surface_flush(surface.get());
    }
    flatten(surface.get(), finish);
    return surface;
  };
  const auto paint = [=, as_jpeg = file.as_jpeg, recent = std::move(recent)](cairo_t* cairo) {
    const bool on_pixels =
        cairo_surface_get_type(cairo_get_target(cairo)) == CAIRO_SURFACE_TYPE_IMAGE;
    const RecentBitmaps::Bitmap bitmap = on_pixels ? recent->get(digest, decode) : nullptr;
    const Surface source =
        on_pixels ? view_of(bitmap.get())
        : as_jpeg ? stand_in_for(as_jpeg(decode().get(), finish == Finish::kFlatGrey), size)
                  : decode();
    cairo_set_source_surface(cairo, source.get(), 0, 0);
    // Or scaling would blend the edge pixels with nothing, and leave a clear rim.
    if (on_pixels) cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
    cairo_rectangle(cairo, 0, 0, size.width, size.height);
    cairo_fill(cairo);
    cairo_set_source_rgb(cairo, 0, 0, 0);
  };
  const Drawing drawing{Artwork{paint, size.bounds(), digest}};
  return std::make_shared<Stamp>(Stamp{size.bounds(), [drawing] { return Drawing(drawing); },
                                       static_cast<int>(size.area() / 100)});
}

}  // namespace puzzlebook
