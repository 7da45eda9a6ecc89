// Tables of numbers under a header, such as a player's input for each step.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/files.hpp"

namespace mesquite::host {

inline constexpr std::size_t max_input_table_size = std::size_t{64} << 20;

// Each row has a value for each of `columns`, in their order, and zero for one that the file lacks. The text may be as
// any editor or spreadsheet saved it, with tabs, commas or semicolons between cells. Throws DataError.
std::vector<std::vector<double>> read_input_table(const File& file, std::span<const std::string> columns);

struct WantedColumn {
  std::string name;
  std::optional<double> fallback;  // Without one, the file must have it.
};

// The same, from a table that may have other columns too, holding anything. It warns if one of those could be a
// misspelling of one that is left to its fallback.
std::vector<std::vector<double>> pick_columns(const File& file, std::span<const WantedColumn> columns,
                                              const Diagnostics& warn);

}  // namespace mesquite::host
