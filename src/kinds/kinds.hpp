#pragma once

#include "puzzle/kind.hpp"

namespace puzzlebook {

const Kinds& all_kinds();

}  // namespace puzzlebook
