#include "render/grey.hpp"

#include <fmt/format.h>

#include <array>
#include <locale>
#include <qpdf/BufferInputSource.hh>
#include <qpdf/QPDFTokenizer.hh>
#include <sstream>

#include "puzzlebook/core/geometry.hpp"

namespace puzzlebook {

std::string in_device_gray(std::string_view content) {
  // A path sets its colour and then runs on for thousands of points, which need no reading.
  const auto last_colour =
      static_cast<qpdf_offset_t>(std::max(content.rfind("rg") + 1, content.rfind("RG") + 1));
  const auto input = std::make_shared<BufferInputSource>("page", std::string(content));
  QPDFTokenizer tokenizer;
  tokenizer.allowEOF();
  std::string grey;
  std::size_t copied = 0;
  std::array<std::size_t, 3> operands{};  // where the last three tokens begin
  while (input->tell() < last_colour) {
    const QPDFTokenizer::Token token = tokenizer.readToken(input, "", true);
    const auto at = static_cast<std::size_t>(input->getLastOffset());
    const std::string& name = token.getValue();
    if (token.getType() == QPDFTokenizer::tt_word && (name == "rg" || name == "RG")) {
      std::istringstream numbers(std::string(content.substr(operands[0], at - operands[0])));
      numbers.imbue(std::locale::classic());
      Color color;
      numbers >> color.red >> color.green >> color.blue;
      grey.append(content, copied, operands[0] - copied)
          .append(fmt::format("{:.3f} {}", color.lightness(), name[1]));
      copied = at + name.size();
    }
    operands = {operands[1], operands[2], at};
  }
  return grey.append(content, copied);
}

}  // namespace puzzlebook
