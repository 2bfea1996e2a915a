#pragma once

#include <memory>
#include <vector>

#include "puzzlebook/job/job.hpp"

namespace puzzlebook {

using Row = std::vector<Text>;

/// The rows of a text file, or of a spreadsheet saved as text, without the empty ones. Tabs part
/// the cells; in a `csv` file, semicolons or commas may instead.
std::vector<Row> read_table(const std::shared_ptr<const Source>& source, bool csv);

}  // namespace puzzlebook
