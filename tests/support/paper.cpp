#include "support/paper.hpp"

#include <poppler-document.h>
#include <poppler-font.h>
#include <poppler-image.h>
#include <poppler-page-renderer.h>
#include <poppler-page.h>

#include <algorithm>
#include <cstring>
#include <optional>

#include "core/union_find.hpp"
#include "host/picture_files.hpp"
#include "render/qpdf.hpp"

namespace puzzlebook::testing {

void Raster::paint(const Rect& box, std::uint32_t color) {
  for (int y = 0; y <= box.height * per_point; ++y) {
    for (int x = 0; x <= box.width * per_point; ++x)
      at(box.origin() + Point{x / per_point, y / per_point}) = color;
  }
}

Rect Raster::ink() const {
  std::optional<Rect> ink;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      if (!is_marked(pixels[y * width + x])) continue;
      const Rect pixel = Transform{1 / per_point}(Rect{1.0 * x, 1.0 * y, 1, 1});
      ink = ink.value_or(pixel).united(pixel);
    }
  }
  return ink.value_or(Rect{});
}

int Raster::pieces(const Rect& box, bool (*test)(std::uint32_t)) const {
  const Rect area = Transform{per_point}(box);
  const int left = std::max(1, static_cast<int>(area.x));
  const int top = std::max(1, static_cast<int>(area.y));
  UnionFind groups(pixels.size());
  std::vector<bool> counted(pixels.size());
  int count = 0;
  for (int y = top; y < std::min<double>(area.bottom(), height); ++y) {
    for (int x = left; x < std::min<double>(area.right(), width - 1); ++x) {
      const int here = y * width + x;
      if (!test(pixels[here])) continue;
      counted[here] = true;
      ++count;
      for (const int earlier : {here - 1, here - width - 1, here - width, here - width + 1}) {
        if (counted[earlier] && groups.join(here, earlier)) --count;
      }
    }
  }
  return count;
}

Printout::Printout(const std::string& path) : document_(poppler::document::load_from_file(path)) {
  if (!document_) throw std::runtime_error("poppler cannot open " + path);
}
Printout::~Printout() = default;

int Printout::pages() const { return document_->pages(); }

Size Printout::size(int page) const {
  const auto box = std::unique_ptr<poppler::page>(document_->create_page(page - 1))
                       ->page_rect(poppler::media_box);
  return {box.width(), box.height()};
}

Raster Printout::raster(int page, double dpi) const {
  poppler::page_renderer renderer;
  renderer.set_render_hints(poppler::page_renderer::antialiasing |
                            poppler::page_renderer::text_antialiasing);
  const poppler::image image = renderer.render_page(
      std::unique_ptr<poppler::page>(document_->create_page(page - 1)).get(), dpi, dpi);
  Raster raster{image.width(), image.height(), dpi / 72};
  raster.pixels.resize(static_cast<std::size_t>(raster.width) * raster.height);
  std::memcpy(raster.pixels.data(), image.const_data(), raster.pixels.size() * 4);
  return raster;
}

std::vector<Word> Printout::words(int page) const {
  std::vector<Word> words;
  for (const poppler::text_box& word :
       std::unique_ptr<poppler::page>(document_->create_page(page - 1))
           ->text_list(poppler::page::text_list_include_font)) {
    const poppler::byte_array bytes = word.text().to_utf8();
    const poppler::rectf box = word.bbox();
    words.push_back({{bytes.begin(), bytes.end()},
                     {box.x(), box.y(), box.width(), box.height()},
                     word.get_font_size()});
  }
  return words;
}

std::string Printout::text(int page) const {
  std::string text;
  for (const Word& word : words(page)) text += word.text + " ";
  return text;
}

bool Printout::embeds_all_fonts() const {
  const std::vector<poppler::font_info> fonts = document_->fonts();
  return !fonts.empty() && std::all_of(fonts.begin(), fonts.end(),
                                       [](const auto& font) { return font.is_embedded(); });
}

Raster raster_of_picture(const std::string& path, int pixels) {
  const PictureFile file = open_picture(path);
  const Surface surface = file.pixels(file.bounds, pixels);
  flatten(surface.get(), Finish::kFlat);
  const auto [width, height] = PixelSize::of(surface.get());
  Raster raster{width, height};
  for (int y = 0; y < height; ++y) {
    const std::span row = row_of(surface.get(), y);
    raster.pixels.insert(raster.pixels.end(), row.begin(), row.end());
  }
  return raster;
}

std::vector<std::string> bookmarks_of(const std::string& path) {
  QPDF pdf;
  pdf.processFile(path.c_str());
  std::vector<std::string> found;
  const std::function<void(QPDFObjectHandle)> add_children = [&](QPDFObjectHandle parent) {
    for (QPDFObjectHandle item = parent.getKey("/First"); item.isDictionary();
         item = item.getKey("/Next")) {
      QPDFObjectHandle page = item.getKey("/Dest").getArrayItem(0);
      found.push_back(item.getKey("/Title").getUTF8Value() + " > " +
                      std::to_string(pdf.findPage(page) + 1));
      add_children(item);
    }
  };
  add_children(pdf.getRoot().getKey("/Outlines"));
  return found;
}

std::vector<std::pair<int, int>> links_of(const std::string& path) {
  QPDF pdf;
  pdf.processFile(path.c_str());
  std::vector<std::pair<int, int>> links;
  for (QPDFObjectHandle page : pdf.getAllPages()) {
    if (!page.hasKey("/Annots")) continue;
    for (QPDFObjectHandle link : page.getKey("/Annots").getArrayAsVector()) {
      if (!link.hasKey("/Dest")) continue;
      links.emplace_back(pdf.findPage(page.getObjGen()) + 1,
                         pdf.findPage(link.getKey("/Dest").getArrayItem(0).getObjGen()) + 1);
    }
  }
  return links;
}

std::string pdf_source(const std::string& path) {
  QPDF pdf;
  pdf.processFile(path.c_str());
  std::string source = pdf.getTrailer().unparse();
  for (QPDFObjectHandle object : pdf.getAllObjects()) {
    source += "\n" + (object.isStream() ? object.getDict().unparse() : object.unparseResolved());
    if (!object.isFormXObject()) continue;
    const auto content = object.getStreamData();
    source.append(reinterpret_cast<const char*>(content->getBuffer()), content->getSize());
  }
  return source;
}

std::size_t count_of(std::string_view text, std::string_view part) {
  std::size_t count = 0;
  for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1))
    ++count;
  return count;
}

}  // namespace puzzlebook::testing
