#include "art/drawings.hpp"

#include <gtest/gtest.h>

#include "art/pixels.hpp"
#include "core/builtin.hpp"
#include "host/svg_files.hpp"
#include "job/catalog.hpp"

namespace puzzlebook {
namespace {

TEST(Drawings, AreWhatAFullSvgReaderMakesOfThem) {
  for (const NamedPicture& named : named_pictures()) {
    if (named.picture.kind != Picture::kDrawing) continue;
    const BuiltinDrawing ours = builtin_drawing(named.name);
    const Artwork theirs =
        load_svg(std::string(builtin_file("templates/pictures/" + named.name + ".svg").value()),
                 std::max(ours.bounds.width, ours.bounds.height));
    const Surface one = rasterize(ours.shapes, ours.bounds, 200);
    const Surface other = rasterize({theirs}, ours.bounds, 200);
    int different = 0;
    for (int y = 0; y < PixelSize::of(one.get()).height; ++y) {
      for (int x = 0; x < PixelSize::of(one.get()).width; ++x) {
        for (const int shift : {0, 24}) {
          const auto level = [&](const Surface& of) {
            return static_cast<int>(row_of(of.get(), y)[x] >> shift & 255);
          };
          different += std::abs(level(one) - level(other)) > 64 ? 1 : 0;
        }
      }
    }
    EXPECT_EQ(different, 0) << named.name;
  }
}

}  // namespace
}  // namespace puzzlebook
