#include "host/svg_files.hpp"

#include <fmt/format.h>
#include <librsvg/rsvg.h>
#include <libxml/parser.h>
#include <libxml/tree.h>

#include <mutex>

#include "core/handle.hpp"
#include "core/random.hpp"
#include "core/words.hpp"

namespace puzzlebook {
namespace {

constexpr std::size_t kMostSvgMib = 8;

// Receives a GError, and frees it.
struct Complaint {
  GError* error = nullptr;
  Complaint() = default;
  Complaint(const Complaint&) = delete;
  Complaint& operator=(const Complaint&) = delete;
  ~Complaint() { g_clear_error(&error); }

  [[noreturn]] void raise() const {
    throw Failure({}, error != nullptr ? trimmed(error->message) : "it is not an SVG",
                  "save it again as SVG, PNG or JPEG");
  }
};

std::string unpacked(const std::string& bytes) {
  std::string text = bytes;
  if (bytes.starts_with("\x1F\x8B")) {
    const Handle<GZlibDecompressor, g_object_unref> gzip(
        g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP));
    text.resize((kMostSvgMib << 20) + 1);
    gsize read = 0;
    gsize written = 0;
    if (Complaint complaint;
        g_converter_convert(G_CONVERTER(gzip.get()), bytes.data(), bytes.size(), text.data(),
                            text.size(), G_CONVERTER_INPUT_AT_END, &read, &written,
                            &complaint.error) == G_CONVERTER_ERROR) {
      complaint.raise();
    }
    text.resize(written);
  }
  if (text.size() > kMostSvgMib << 20)
    throw Failure({}, fmt::format("an SVG has at most {} MiB", kMostSvgMib), "save it as PNG");
  return text;
}

std::string_view text_of(const xmlChar* text) {
  return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

void check_style(std::string_view style) {
  for (const std::string_view colour :
       {"oklch(", "oklab(", "lch(", "lab(", "color(", "color-mix("}) {
    if (style.find(colour) == std::string_view::npos) continue;
    throw Failure({}, fmt::format("it has colours written as {}), which cannot be drawn", colour),
                  "write them as #rrggbb, or save it as PNG");
  }
  const std::size_t at = style.find("var(--");
  if (at == std::string_view::npos) return;
  throw Failure(
      {},
      fmt::format("it uses the CSS variable {}, which cannot be drawn",
                  in_quotes(style.substr(at + 4, style.find_first_of(",)", at) - at - 4))),
      "write the values into the SVG, or save it as PNG");
}

void check_elements(const xmlNode* node) {
  for (; node != nullptr; node = node->next) {
    if (node->type != XML_ELEMENT_NODE) continue;
    const std::string_view name = text_of(node->name);
    if (name == "style" && node->children != nullptr) {
      for (const xmlNode* part = node->children; part != nullptr; part = part->next)
        check_style(text_of(part->content));
    }
    std::string address;
    bool hidden = name == "metadata";
    for (const xmlAttr* each = node->properties; each != nullptr; each = each->next) {
      const std::string_view key = text_of(each->name);
      const std::string_view value =
          each->children != nullptr ? text_of(each->children->content) : "";
      if (key == "href") address = trimmed(value.substr(0, 200));
      hidden |=
          key == "display" ? value == "none" : value.find("display:none") != std::string_view::npos;
      if (key == "style" || key == "fill" || key == "stroke" || key.ends_with("color"))
        check_style(value);
    }
    if (hidden) continue;
    if ((name == "image" || name == "use" || name == "feImage") && !address.empty() &&
        !address.starts_with('#') && !address.starts_with("data:")) {
      throw Failure({},
                    fmt::format("it links to {}, and other files are not read", in_quotes(address)),
                    "embed that picture in the SVG, or save the whole as PNG");
    }
    for (const std::string_view format : {"webp", "tiff", "avif", "heic", "heif", "jxl"}) {
      if (!address.starts_with(fmt::format("data:image/{}", format))) continue;
      throw Failure(
          {}, fmt::format("it holds a {} picture, which cannot be drawn inside an SVG", format),
          "save the whole as PNG");
    }
    // In a switch, it is followed by what to draw instead.
    if (name == "foreignObject" && text_of(node->parent->name) != "switch" &&
        xmlFirstElementChild(const_cast<xmlNode*>(node)) != nullptr) {
      throw Failure({}, "it holds HTML, which cannot be drawn", "save it as PNG");
    }
    check_elements(node->children);
  }
}

}  // namespace

void check_svg(const std::string& bytes) {
  static std::once_flag started;
  std::call_once(started, xmlInitParser);
  const std::string text = unpacked(bytes);
  const Handle<xmlDoc, xmlFreeDoc> document(
      xmlReadMemory(text.data(), static_cast<int>(text.size()), nullptr, nullptr,
                    XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING | XML_PARSE_RECOVER));
  if (document) check_elements(xmlDocGetRootElement(document.get()));
}

Artwork load_svg(const std::string& bytes, double longer_side) {
  const std::string text = unpacked(bytes);
  Complaint complaint;
  // With no base file, librsvg refuses every reference but a data: URL.
  const std::shared_ptr<RsvgHandle> svg(
      Handle<RsvgHandle, g_object_unref>(rsvg_handle_new_from_data(
          reinterpret_cast<const guint8*>(text.data()), text.size(), &complaint.error)));
  if (!svg) complaint.raise();
  rsvg_handle_set_dpi(svg.get(), 96);
  gboolean has_box = FALSE;
  RsvgLength width{};
  RsvgLength height{};
  RsvgRectangle box{};
  rsvg_handle_get_intrinsic_dimensions(svg.get(), nullptr, &width, nullptr, &height, &has_box,
                                       &box);
  RsvgRectangle viewport{0, 0, longer_side, longer_side};
  RsvgRectangle shown{};
  if (has_box != 0 ||
      rsvg_handle_get_intrinsic_size_in_pixels(svg.get(), &box.width, &box.height) != 0) {
    const double scale = longer_side / std::max(box.width, box.height);
    shown = viewport = {0, 0, std::ceil(box.width * scale), std::ceil(box.height * scale)};
  } else {
    // The canvas is open on one side or both, and ends where the drawing does.
    if (rsvg_handle_get_geometry_for_layer(svg.get(), nullptr, &viewport, &shown, nullptr,
                                           &complaint.error) == 0) {
      complaint.raise();
    }
    // Given any other length than the stated one, librsvg would move the drawing.
    if (width.unit == RSVG_UNIT_PX) viewport.width = width.length;
    if (height.unit == RSVG_UNIT_PX) viewport.height = height.length;
  }
  if (!(shown.width >= 1 && shown.height >= 1 && shown.width + shown.height < 1e6))
    throw Failure({}, "it is blank");
  return {[svg, mutex = std::make_shared<std::mutex>(), viewport](cairo_t* cairo) {
            const std::lock_guard lock(*mutex);
            Complaint failed;
            if (rsvg_handle_render_document(svg.get(), cairo, &viewport, &failed.error) == 0)
              failed.raise();
          },
          {shown.x, shown.y, shown.width, shown.height},
          digest_of_bytes(std::span(bytes))};
}

}  // namespace puzzlebook
