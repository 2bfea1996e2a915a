#pragma once

#include "puzzle/kind.hpp"

namespace puzzlebook {

const Kind& maze_kind();

}  // namespace puzzlebook
