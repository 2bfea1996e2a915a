#pragma once

#include "core/inputs.hpp"

namespace puzzlebook {

/// The file system and the installed fonts.
const Inputs& disk();

}  // namespace puzzlebook
