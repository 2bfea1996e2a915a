// Puts drawn stamps together into a PDF: pages, boxes, links and bookmarks.

#include <fmt/format.h>

#include <unordered_map>

#include "render/batches.hpp"
#include "render/render.hpp"

namespace puzzlebook {
namespace {

using Object = QPDFObjectHandle;

Object name(const std::string& text) { return Object::newName(text); }
Object dictionary(const std::map<std::string, Object>& entries) {
  return Object::newDictionary(entries);
}

Object numbers(std::initializer_list<double> values) {
  std::vector<Object> items;
  items.reserve(values.size());
  for (const double value : values) {
    items.push_back(value == std::floor(value) ? Object::newInteger(static_cast<long long>(value))
                                               : Object::newReal(fmt::format("{:.4f}", value)));
  }
  return Object::newArray(items);
}

// PDF measures from the bottom left corner of the media.
Rect flipped(const Rect& box, const Page& page) {
  return {box.x - page.media.x, page.media.bottom() - box.bottom(), box.width, box.height};
}

Object box_of(const Rect& box, const Page& page) {
  const Rect up = flipped(box, page);
  return numbers({up.x, up.y, up.right(), up.bottom()});
}

// The stamps of a document, and how they are cut into batches. The document alone decides that.
struct StampList {
  std::vector<Stamp> inks;
  std::vector<const Stamp*> all;
  std::vector<std::size_t> batch_starts{0};

  explicit StampList(const Document& document) {
    inks.reserve(document.pages.size());
    // Each batch with text embeds the fonts again, so a long book has larger ones.
    const std::size_t batches = std::min<std::size_t>(1 + document.pages.size() / 100, 16);
    const std::size_t pages_per_batch = (document.pages.size() + batches - 1) / batches;
    for (const Page& page : document.pages) {
      inks.push_back({page.media, [&page] { return page.ink; }});
      add(&inks.back(), inks.size() % pages_per_batch == 0);
    }
    end_batch();
    constexpr int kBatchWeight = 16'000;
    int weight = 0;
    for (const Page& page : document.pages) {
      for (const Placement& placed : page.stamps) {
        if (index.contains(placed.stamp.get())) continue;
        weight += placed.stamp->weight + 200;
        add(placed.stamp.get(), weight >= kBatchWeight);
        if (weight >= kBatchWeight) weight = 0;
      }
    }
    end_batch();
  }

  std::unordered_map<const Stamp*, std::size_t> index;

 private:
  void add(const Stamp* stamp, bool ends_batch) {
    index[stamp] = all.size();
    all.push_back(stamp);
    if (ends_batch) end_batch();
  }
  void end_batch() {
    if (batch_starts.back() != all.size()) batch_starts.push_back(all.size());
  }
};

// qpdf's own buffers are copied twice on the way out, which a book of photos cannot afford.
struct Collector : Pipeline {
  std::string all;

  Collector() : Pipeline("file", nullptr) {}
  void write(const unsigned char* data, std::size_t length) override {
    all.append(reinterpret_cast<const char*>(data), length);
  }
  void finish() override {}
};

class PdfWriter {
 public:
  PdfWriter(const Document& document, const StampList& stamps)
      : document_(document), stamps_(stamps) {
    pdf_.emptyPDF();
  }

  void add_forms(const Batch& batch) {
    std::vector<Object> resources;
    resources.reserve(batch.resources.size());
    for (const Object& foreign : batch.resources)
      resources.push_back(pdf_.copyForeignObject(foreign));
    for (const Batch::DrawnStamp& drawn : batch.stamps) {
      const Rect bounds = drawn_bounds(*stamps_.all[forms_.size()]);
      Object form = Object::newStream(&pdf_);
      form.replaceDict(dictionary({{"/Subtype", name("/Form")},
                                   {"/BBox", numbers({0, 0, bounds.width, bounds.height})},
                                   {"/Resources", resources[drawn.resources]}}));
      form.replaceStreamData(drawn.content, name("/FlateDecode"), Object::newNull());
      forms_.push_back(form);
    }
  }

  std::string finish() {
    Object root = pdf_.getRoot();
    Object tree = root.getKey("/Pages");
    for (const Page& page : document_.pages) pages_.push_back(make_page(page, tree));
    tree.replaceKey("/Kids", Object::newArray(pages_));
    tree.replaceKey("/Count", Object::newInteger(std::ssize(pages_)));
    if (!document_.plain) {
      add_links();
      add_bookmarks(root);
      add_metadata(root);
    }
    Collector bytes;
    QPDFWriter writer(pdf_);
    writer.setOutputPipeline(&bytes);
    writer.setMinimumPDFVersion("1.5");
    writer.setDeterministicID(true);
    writer.setDecodeLevel(qpdf_dl_none);
    writer.setCompressStreams(false);
    writer.write();
    return std::move(bytes.all);
  }

 private:
  Object make_page(const Page& page, const Object& tree) {
    std::string content;
    std::map<std::string, Object> used;
    const auto place = [&](const Stamp& stamp, const Transform& transform,
                           const std::optional<Rect>& clip) {
      const std::size_t drawn = stamps_.index.at(&stamp);
      const std::string label = fmt::format("/F{}", drawn);
      used[label] = forms_[drawn];
      content += "q ";
      if (clip) {
        const Rect up = flipped(*clip, page);
        content +=
            fmt::format("{:.3f} {:.3f} {:.3f} {:.3f} re W n ", up.x, up.y, up.width, up.height);
      }
      const Rect up = flipped(transform(drawn_bounds(stamp)), page);
      content += fmt::format("{0:.7f} 0 0 {0:.7f} {1:.3f} {2:.3f} cm {3} Do Q\n", transform.scale,
                             up.x, up.y, label);
    };
    for (const Placement& placed : page.stamps) place(*placed.stamp, placed.transform, placed.clip);
    if (!page.ink.empty()) place(stamps_.inks[pages_.size()], {}, std::nullopt);

    std::map<std::string, Object> entries{
        {"/Type", name("/Page")},
        {"/Parent", tree},
        {"/MediaBox", box_of(page.media, page)},
        {"/Contents", Object::newStream(&pdf_, content)},
        {"/Resources", dictionary({{"/XObject", dictionary(used)}})}};
    if (page.media.height > page.trim.height) {
      entries["/TrimBox"] = box_of({0, 0, page.trim.width, page.trim.height}, page);
      entries["/BleedBox"] = box_of(page.media, page);
    }
    return pdf_.makeIndirectObject(dictionary(entries));
  }

  static Object whole(const Object& page) { return Object::newArray({page, name("/Fit")}); }

  void add_links() {
    for (std::size_t i = 0; i < pages_.size(); ++i) {
      const Page& page = document_.pages[i];
      std::vector<Object> links;
      for (const Link& link : page.links) {
        Object note = dictionary({{"/Type", name("/Annot")},
                                  {"/Subtype", name("/Link")},
                                  {"/Rect", box_of(link.area, page)},
                                  {"/Border", numbers({0, 0, 0})}});
        if (link.file.empty()) {
          note.replaceKey("/Dest", whole(pages_.at(link.page)));
        } else {
          const Object file = dictionary(
              {{"/F", Object::newString(link.file)}, {"/UF", Object::newUnicodeString(link.file)}});
          note.replaceKey("/A", dictionary({{"/S", name("/GoToR")},
                                            {"/F", file},
                                            {"/D", whole(Object::newInteger(link.page))}}));
        }
        links.push_back(pdf_.makeIndirectObject(note));
      }
      if (!links.empty()) pages_[i].replaceKey("/Annots", Object::newArray(links));
    }
  }

  // A positive count shows an item's children; a negative one folds them away.
  static void adopt(Object parent, Object child, int count_step) {
    child.replaceKey("/Parent", parent);
    if (parent.hasKey("/Last")) {
      child.replaceKey("/Prev", parent.getKey("/Last"));
      parent.getKey("/Last").replaceKey("/Next", child);
      count_step += parent.getKey("/Count").getIntValueAsInt();
    } else {
      parent.replaceKey("/First", child);
    }
    parent.replaceKey("/Last", child);
    parent.replaceKey("/Count", Object::newInteger(count_step));
  }

  void add_bookmarks(Object& root) {
    Object outline = pdf_.makeIndirectObject(dictionary({{"/Type", name("/Outlines")}}));
    std::multimap<std::size_t, std::pair<const Bookmark*, Object>> ranked;
    for (std::size_t i = 0; i < pages_.size(); ++i) {
      for (const Bookmark& mark : document_.pages[i].bookmarks)
        ranked.insert({mark.rank, {&mark, pages_[i]}});
    }
    for (const auto& entry : ranked) {
      const auto& [mark, page] = entry.second;
      const Object item = pdf_.makeIndirectObject(
          dictionary({{"/Title", Object::newUnicodeString(mark->title)}, {"/Dest", whole(page)}}));
      if (mark->nested && outline.hasKey("/Last")) {
        adopt(outline.getKey("/Last"), item, -1);
      } else {
        adopt(outline, item, 1);
      }
    }
    if (outline.hasKey("/First")) root.replaceKey("/Outlines", outline);
  }

  void add_metadata(Object& root) {
    std::map<std::string, Object> info;
    if (!document_.title.empty()) info["/Title"] = Object::newUnicodeString(document_.title);
    if (!document_.author.empty()) info["/Author"] = Object::newUnicodeString(document_.author);
    if (!info.empty())
      pdf_.getTrailer().replaceKey("/Info", pdf_.makeIndirectObject(dictionary(info)));
    if (!document_.language.empty())
      root.replaceKey("/Lang", Object::newString(document_.language));
  }

  const Document& document_;
  const StampList& stamps_;
  QPDF pdf_;
  std::vector<Object> forms_;
  std::vector<Object> pages_;
};

}  // namespace

std::string render_pdf(const Document& document, const Workers& workers, BatchCache& cache) {
  const StampList stamps(document);
  std::vector<std::shared_ptr<const Batch>> batches(stamps.batch_starts.size() - 1);
  workers.run("Drawing pages", batches.size(), [&](std::size_t i) {
    const std::size_t first = stamps.batch_starts[i];
    batches[i] =
        draw_stamps(std::span(stamps.all).subspan(first, stamps.batch_starts[i + 1] - first),
                    document.grey, cache);
  });
  PdfWriter writer(document, stamps);
  for (const auto& batch : batches) writer.add_forms(*batch);
  return writer.finish();
}

}  // namespace puzzlebook
