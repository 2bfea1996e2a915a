// Pictures as people have them, read back from the page.

#include <fmt/format.h>
#include <vips/vips.h>

#include <regex>

#include "scene/paint.hpp"
#include "support/paper.hpp"
#include "support/workbench.hpp"

namespace puzzlebook::testing {
namespace {
namespace fs = std::filesystem;

class PictureFiles : public Workbench {
 protected:
  static void write_svg(const std::string& name, const std::string& canvas,
                        const std::string& body) {
    write_text(name, "<svg xmlns='http://www.w3.org/2000/svg' " + canvas + ">" + body + "</svg>");
  }
  static std::string job_with(const std::string& file) {
    return "page: {numbers: false}\nsections: [picture: " + file + "]";
  }
  static Raster shown(const std::string& file) {
    build(job_with(file));
    return Printout("book.pdf").raster(1, 36);
  }
  static void expect_colour(const std::string& file, std::uint32_t wanted, int play = 8) {
    Raster page = shown(file);
    const std::uint32_t found = page.at(page.ink().centre());
    for (const int shift : {16, 8, 0})
      EXPECT_NEAR(found >> shift & 255, wanted >> shift & 255, play) << file;
  }
  // The width of the first image in a PDF, in pixels.
  static int embedded_width(const std::string& pdf) {
    const std::string source = pdf_source(pdf);
    return std::stoi(source.substr(source.find("/Width ") + 7, 8));
  }
};

TEST_F(PictureFiles, TheBytesTellTheFormatNotTheName) {
  for (const char* ending : {"webp", "heic", "avif", "tiff", "png", "jpg"}) {
    const std::string file = fmt::format("saved.{}", ending);
    write_picture(file, 128, 128, 0xCC3311FF, 0x2244AAFF);
    fs::rename(file, "download.jpg");
    expect_colour("download.jpg", 0xCC3311);
  }
  // Not every libvips writes these two, so they are spelt out: one pixel each.
  write_text(
      "dot.gif",
      std::string("GIF89a\1\0\1\0\x80\0\0\xCC\x33\x11\0\0\0,\0\0\0\0\1\0\1\0\0\2\2D\1\0;", 35));
  expect_colour("dot.gif", 0xCC3311);
  std::string bmp("BM:\0\0\0\0\0\0\0006\0\0\0(\0\0\0\1\0\0\0\1\0\0\0\1\0\x18\0", 30);
  write_text("dot.bmp", bmp.append(24, '\0') + std::string("\x11\x33\xCC\0", 4));
  expect_colour("dot.bmp", 0xCC3311);
  write_svg("drawing.png", "viewBox='0 0 9 9'", "<circle cx='4' cy='4' r='4' fill='#c31'/>");
  ASSERT_EQ(std::system("gzip <drawing.png >drawing.svgz"), 0);
  for (const char* file : {"drawing.png", "drawing.svgz"}) expect_colour(file, 0xCC3311);
  EXPECT_EQ(count_of(pdf_source("book.pdf"), "/Image"), 0);
}

TEST_F(PictureFiles, BadOnesAreNamedWithTheirFault) {
  write_picture("blank.png", 50, 50, 0xFFFFFFFF, 0xFFFFFFFF);
  for (const char* key : {"shape", "start_picture"})
    EXPECT_TRUE(
        contains(faults_of(fmt::format("sections: [{}: blank.png]", key)), "'blank.png' is blank"));
  write_text("page.jpg", "<!DOCTYPE html><html><body>Not found</body></html>");
  EXPECT_TRUE(contains(faults_of(job_with("page.jpg")), "'page.jpg': its format is text/html"));
  // A JPEG's header, changed to claim 20000x20000 pixels.
  write_picture("huge.jpg[strip]", 16, 16, 0xFF, 0xFFFFFFFF);
  std::string jpeg = read_text_file("huge.jpg");
  write_text("huge.jpg", jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, "\x4E\x20\x4E\x20"));
  EXPECT_TRUE(contains(faults_of(job_with("huge.jpg")), "20000x20000 pixels, past the limit"));
}

TEST_F(PictureFiles, HalfAFileIsAnError) {
  for (const std::string name : {"a.jpg", "b.jpg[interlace]", "c.png", "d.webp", "e.tiff"}) {
    write_picture(name, 900, 900, 0xCC3311FF, 0x2244AAFF);
    const std::string file = name.substr(0, name.find('['));
    fs::resize_file(file, fs::file_size(file) / 2);
    EXPECT_TRUE(contains(faults_of(job_with(file)), "cannot read the picture")) << name;
  }
}

TEST_F(PictureFiles, ColoursAreAsTheirProfileSays) {
  // Saving with a profile names it without changing the samples. Display P3's (200, 100, 50) is
  // sRGB's (215, 93, 31).
  for (const char* file : {"wide.jpg", "wide.png"}) {
    write_picture(std::string(file) + "[profile=p3]", 64, 64, 0xC86432FF, 0xC86432FF);
    expect_colour(file, 0xD75D1F, 4);
  }
  write_picture("plain.png", 64, 64, 0x5080A0FF, 0x5080A0FF);
  const Handle<VipsImage, g_object_unref> plain(vips_image_new_from_file("plain.png", nullptr));
  VipsImage* inks = nullptr;
  ASSERT_EQ(vips_icc_transform(plain.get(), &inks, "cmyk", "input_profile", "srgb", nullptr), 0);
  const Handle<VipsImage, g_object_unref> owned(inks);
  ASSERT_EQ(vips_image_write_to_file(inks, "press.jpg", nullptr), 0);
  expect_colour("press.jpg", 0x5080A0, 4);
}

TEST_F(PictureFiles, APhotoIsUprightAndStoredOnce) {
  write_picture("photo.jpg", 200, 100, 0xFF, 0x808080FF, 6);
  const Handle<VipsImage, g_object_unref> with_exif(vips_image_new_from_file("photo.jpg", nullptr));
  ASSERT_EQ(vips_image_write_to_file(with_exif.get(), "photo.png", nullptr), 0);
  for (const std::string file : {"photo.jpg", "photo.png"}) {
    const Rect ink = shown(file).ink();
    EXPECT_NEAR(ink.height / ink.width, 2, 0.05) << file;
    build("sections: [{count: 150, size: 9, start_picture: " + file + "}]");
    EXPECT_EQ(count_of(pdf_source("book.pdf"), "/Subtype /Image"), 1);
    EXPECT_FALSE(contains(read_text_file("book.pdf"), "Exif"));
  }
}

TEST_F(PictureFiles, ASmallDrawingOnALargeCanvasIsTrimmedToItsInk) {
  const std::string canvas = "width='210mm' height='297mm' viewBox='0 0 210 297'";
  const std::string disc = "<circle cx='40' cy='40' r='3' fill='red'/>";
  write_svg("clear.svg", canvas, disc);
  write_svg("white.svg", canvas, "<rect width='210' height='297' fill='white'/>" + disc);
  write_picture("wide.png", 1000, 100, 0xFF0000FF, 0);
  write_picture("wide.jpg", 1000, 100, 0xFF0000FF, 0xFFFFFFFF);
  for (const char* file : {"clear.svg", "white.svg", "wide.png", "wide.jpg"}) {
    build(fmt::format("sections: [{{size: 9, start_picture: {}}}]", file));
    Raster page = Printout("book.pdf").raster(1, 72);
    std::replace_if(page.pixels.begin(), page.pixels.end(), std::not_fn(is_red), 0xFFFFFFFF);
    EXPECT_GT(in_mm(page.ink().height), 24) << file;
  }
}

TEST_F(PictureFiles, AnSvgIsDrawnWholeOrSaysWhatCannotBe) {
  write_svg("open.svg", "width='100%' height='80'", "<rect width='120' height='80' fill='#c31'/>");
  expect_colour("open.svg", 0xCC3311);
  EXPECT_NEAR(shown("open.svg").ink().width, mm(180), 6);
  write_svg("styled.svg", "viewBox='0 0 9 9'", "<circle r='9' style='fill:var(--c,orange)'/>");
  EXPECT_TRUE(contains(faults_of(job_with("styled.svg")), "the CSS variable '--c'"));
  write_svg("styled.svg", "viewBox='0 0 9 9'", "<circle r='9' fill='oklch(70% 0.2 30)'/>");
  EXPECT_TRUE(contains(faults_of(job_with("styled.svg")), "colours written as oklch()"));
  write_svg("holder.svg", "viewBox='0 0 9 9'",
            "<circle r='9'/><image href='data:image/webp;base64,'/>");
  EXPECT_TRUE(contains(faults_of(job_with("holder.svg")), "holds a webp picture"));
  write_picture("inner.png", 50, 50, 0xFF, 0);
  for (const std::string& address : {std::string("inner.png"), std::string("file:///inner.png")}) {
    write_svg("outer.svg", "viewBox='0 0 50 50'",
              "<circle r='9'/><image width='50' height='50' href='" + address + "'/>");
    EXPECT_TRUE(contains(faults_of(job_with("outer.svg")), "it links to '" + address + "'"));
  }
}

TEST_F(PictureFiles, WhatLiesOutsideAnSvgsCanvasIsCutOffInEveryFormat) {
  write_svg("spill.svg", "viewBox='0 0 120 80'",
            "<rect x='-300' y='-300' width='720' height='680' fill='red'/>");
  const std::string job = "sections: [{size: 9, start_picture: spill.svg}]";
  const auto red_share = [](const Raster& page) {
    return static_cast<double>(std::count_if(page.pixels.begin(), page.pixels.end(), is_red)) /
           static_cast<double>(page.pixels.size());
  };
  build(job);
  const double in_pdf = red_share(Printout("book.pdf").raster(1, 72));
  for (const auto& [format, ending] : {std::pair{Format::kPng, "png"}, {Format::kSvg, "svg"}}) {
    build(job, {.output = "pages", .format = format, .dpi = 72});
    EXPECT_NEAR(red_share(raster_of_picture(fmt::format("pages/page-001.{}", ending), 842)), in_pdf,
                0.1 * in_pdf)
        << ending;
  }
}

TEST_F(PictureFiles, TheCheckMeasuresThePixelsThatAreEmbedded) {
  write_picture("photo.jpg", 6000, 4000, 0xCC3311FF, 0x2244AAFF);
  write_svg("sky.svg", "viewBox='0 0 30 10'", "<rect width='30' height='10' fill='#69c'/>");
  for (const std::string file : {"photo.jpg", "sky.svg"}) {
    write_text("book.yaml",
               "template: kdp\nseed: 1\nprint: {cover: false}\nsections: [{count: 20, size: 8, "
               "background: " +
                   file + "}]");
    const std::string table = run("check book.yaml").out;
    std::smatch checked;
    ASSERT_TRUE(std::regex_search(table, checked, std::regex("Pictures +(\\d+) dpi"))) << table;
    ASSERT_EQ(run("build book.yaml").status, 0);
    EXPECT_EQ(count_of(pdf_source("book.pdf"), "/Subtype /Image"), 1);
    EXPECT_NEAR(embedded_width("book.pdf") / 8.625, std::stoi(checked[1]), 1.5) << file;
    EXPECT_GE(std::stoi(checked[1]), 355) << file;
  }
}

TEST_F(PictureFiles, PhotosAreNotAllHeldInMemory) {
  write_picture("photo.jpg", 4000, 3000, 0xCC3311FF, 0x2244AAFF);
  const auto peak_with = [](int photos) {
    std::string list;
    for (int i = 0; i < photos; ++i) {
      write_text(fmt::format("{}.jpg", i), read_text_file("photo.jpg") + std::to_string(i));
      list += fmt::format("{}.jpg, ", i);
    }
    write_text("book.yaml",
               fmt::format("sections: [{{count: {}, size: 5, background: [{}]}}]", photos, list));
    const Outcome outcome =
        run("build book.yaml --jobs 1", "export ASAN_OPTIONS=quarantine_size_mb=1");
    EXPECT_EQ(count_of(pdf_source("book.pdf"), "/Subtype /Image"), photos) << outcome.err;
    return outcome.peak_mb;
  };
  const double few = peak_with(2);
  // Decoded, each takes 48 MB.
  EXPECT_LT(peak_with(10) - few, 100);
}

}  // namespace
}  // namespace puzzlebook::testing
