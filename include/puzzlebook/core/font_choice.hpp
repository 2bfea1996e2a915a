#pragma once

#include <filesystem>
#include <string>

namespace puzzlebook {

struct FontChoice {
  std::string family = "Andika";
  std::filesystem::path file;  // if given, it is used in place of the family
};

}  // namespace puzzlebook
