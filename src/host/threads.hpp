#pragma once

#include "core/workers.hpp"

namespace puzzlebook {

/// Workers on that many threads at most; 0 for every core.
Workers threads(int jobs = 0);

}  // namespace puzzlebook
