// Text in many scripts, read back from the page.

#include <fmt/format.h>

#include <set>

#include "core/words.hpp"
#include "host/disk.hpp"
#include "support/paper.hpp"
#include "support/workbench.hpp"
#include "text/typesetter.hpp"

namespace puzzlebook::testing {
namespace {

class Texts : public Workbench {
 protected:
  // The words of a caption from left to right, each with its letters as they stand.
  static std::string caption_in_view(const std::string& keys) {
    build("answers: false\nsections: [{size: 5, " + keys + "}]");
    std::vector<Word> words = Printout("book.pdf").words(1);
    std::erase_if(words, [](const Word& word) { return word.size < 18; });
    std::sort(words.begin(), words.end(),
              [](const Word& a, const Word& b) { return a.box.x < b.box.x; });
    std::string text;
    for (const Word& word : words) text += word.text;
    return text;
  }
  static std::string reversed(const std::string& text) {
    const std::u32string letters = code_points(text);
    return utf8(std::u32string(letters.rbegin(), letters.rend()));
  }
  static std::vector<unsigned> glyphs_of(const std::string& text) {
    std::vector<unsigned> glyphs;
    const auto line = Typesetter(disk(), {}, 5).line(text, Weight::kRegular);
    for (const TextLine::Run& run : line->runs) {
      for (const TextLine::Glyph& glyph : run.glyphs) glyphs.push_back(glyph.index);
    }
    return glyphs;
  }
};

TEST_F(Texts, ArePrintedAsTypedAndCanBeSearched) {
  build(
      "title: 'A & B <3 <b>50%</b>'\nsubtitle: '{x} {} %s (Ёжик\\'\nauthor: Jose\u0301 office\n"
      "sections: [{title: 迷路の本, caption: किताब, size: 5}]");
  const Printout book("book.pdf");
  EXPECT_EQ(book.text(1), "A & B <3 <b>50%</b> {x} {} %s (Ёжик\\ José office ");
  EXPECT_TRUE(contains(book.text(2), "迷路の本"));
  EXPECT_TRUE(contains(replaced(book.text(2), " ", ""), "किताब")) << book.text(2);
  EXPECT_TRUE(book.embeds_all_fonts());
}

TEST_F(Texts, RunRightToLeftWhereTheirScriptDoes) {
  EXPECT_EQ(caption_in_view("caption: שלום עולם 12!"), "!12" + reversed("שלוםעולם"));
  EXPECT_EQ(caption_in_view("caption: Say שלום now"), "Say" + reversed("שלום") + "now");
}

TEST_F(Texts, ANameNeverSetsTheDirectionOfItsSentence) {
  EXPECT_EQ(caption_in_view("names: [محمد], caption: '{name}, find the way!'"),
            reversed("محمد") + ",findtheway!");
  EXPECT_EQ(caption_in_view("names: [Mia], caption: '{name} שלום!'"),
            "!" + reversed("שלום") + "Mia");
}

TEST_F(Texts, AreShaped) {
  // An Arabic letter has another form at each place in a word.
  const std::vector<unsigned> joined = glyphs_of("ببب");
  EXPECT_EQ(std::set(joined.begin(), joined.end()).size(), 3);
  // The vowel i stands before the consonant that it follows, and three letters make one conjunct.
  EXPECT_EQ(glyphs_of("कि").back(), glyphs_of("क").front());
  EXPECT_EQ(glyphs_of("क्ष").size(), 1);
}

TEST_F(Texts, BreakWhereTheirScriptAllows) {
  const Typesetter type(disk(), {}, 5);
  const auto lines_of = [&](const std::string& text, double ems, bool break_words) {
    std::string all;
    for (const auto& line : type.wrap(text, Weight::kRegular, ems, break_words)) {
      for (const TextLine::Run& run : line->runs) all += run.text;
      all += "|";
    }
    return all;
  };
  EXPECT_EQ(lines_of("one two-three\n\nfour\u00a0five", 3, false),
            "one|two-|three||four\u00a0five|");
  EXPECT_EQ(lines_of("迷路の本。迷路", 4.4, false), "迷路の|本。迷路|");
  EXPECT_EQ(lines_of("0000000", 2.2, true), "000|000|0|");
}

TEST_F(Texts, AJoinedEmojiIsOnePictureOrAnErrorThatSaysSo) {
  for (const char* emoji : {"👨‍🍳", "🇬🇧", "🏳️‍🌈"}) {
    for (const char* key : {"start_picture", "shape", "caption"})
      EXPECT_TRUE(contains(faults_of(fmt::format("sections: [{}: {}]", key, emoji)),
                           "is joined from several emoji"))
          << key << emoji;
  }
  EXPECT_EQ(glyphs_of("🏃🏽‍♀️"), glyphs_of("🏃"));
}

TEST_F(Texts, AFontIsAFamilyOrAFile) {
  write_text("My Font.ttf",
             std::string(disk().font_named("DejaVu Serif", Weight::kRegular).value().bytes));
  for (const auto& [font, embedded] : {std::pair{"My Font.ttf", "DejaVuSerif"},
                                       {"DejaVu Sans Condensed", "DejaVuSansCondensed-Bold"}}) {
    build(fmt::format("style: {{font: {}}}\nsections: [size: 5]", font));
    EXPECT_TRUE(contains(pdf_source("book.pdf"), embedded)) << font;
    EXPECT_FALSE(contains(pdf_source("book.pdf"), "Andika")) << font;
  }
  write_text("text.ttf", "no font");
  EXPECT_TRUE(contains(faults_of("style: {font: text.ttf}\nsections: [size: 5]"), "is not a font"));
}

TEST_F(Texts, AFamilyWithoutABoldFaceIsThickened) {
  const Typesetter type(disk(), {{.family = "Lohit Devanagari"}}, 5);
  const auto stem = [&](Weight weight) {
    return outline_of(*type.line("।", weight), 100).bounds().width;
  };
  EXPECT_GT(stem(Weight::kBold), stem(Weight::kRegular) * 1.3);
}

}  // namespace
}  // namespace puzzlebook::testing
