// A player's input for each step, as a table of numbers under a header.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/files.hpp"

namespace mesquite::host {

inline constexpr std::size_t max_input_table_size = std::size_t{64} << 20;

// Each row has a value for each of `columns`, in their order, and zero for one that the file lacks. The text may be as
// any editor or spreadsheet saved it, with tabs, commas or semicolons between cells. Throws DataError.
std::vector<std::vector<double>> read_input_table(const File& file, std::span<const std::string> columns);

}  // namespace mesquite::host
