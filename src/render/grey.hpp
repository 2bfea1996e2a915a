#pragma once

#include <string>
#include <string_view>

namespace puzzlebook {

/// A PDF page's content, with each DeviceRGB colour as DeviceGray.
std::string in_device_gray(std::string_view content);

}  // namespace puzzlebook
