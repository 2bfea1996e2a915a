#pragma once

namespace puzzlebook {

/// What a printer can take. A press gets no transparency, and may get no colour.
enum class Finish { kAsItIs, kFlat, kFlatGrey };

}  // namespace puzzlebook
