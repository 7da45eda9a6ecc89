#include "host/input_table.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <sstream>

#include <fmt/format.h>

#include "base/decode_text.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace mesquite::host {
namespace {

std::vector<std::string> cells_of(const std::string& line, char separator) {
  std::vector<std::string> cells(1);
  bool is_quoted = false;
  for (const char letter : line) {
    if (letter == '"') {
      is_quoted = !is_quoted;
    } else if (letter != separator || (is_quoted && separator != '\t')) {
      cells.back() += letter;
    } else if (separator != ' ' || !cells.back().empty()) {
      cells.emplace_back();
    }
  }
  for (std::string& cell : cells) cell = std::string(trim(cell));
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

double number_in(std::string cell, const std::string& where) {
  std::ranges::replace(cell, ',', '.');
  double number = 0;
  const auto [end, error] =
      std::from_chars(cell.data() + (cell.starts_with('+') ? 1 : 0), cell.data() + cell.size(), number);
  if (error != std::errc() || end != cell.data() + cell.size() || !std::isfinite(number))
    throw DataError(where, fmt::format("\"{}\" is not a number", printable(cell.substr(0, 40))), "Mend it.");
  return number;
}

// Where the values of a file's rows are.
struct Layout {
  std::size_t width = 0;
  std::size_t least_width = 0;                    // Without the last columns, if those are not wanted.
  std::vector<std::optional<std::size_t>> cells;  // For each wanted column.
};

// Without `warn`, a column that is not wanted is an error.
Layout layout_of(const std::vector<std::string>& header, std::span<const WantedColumn> columns,
                 const std::string& where, const std::string& remedy, const Diagnostics& warn) {
  Layout layout{.width = header.size(), .cells = std::vector<std::optional<std::size_t>>(columns.size())};
  std::optional<std::string> other;
  for (std::size_t cell = 0; cell < header.size(); ++cell) {
    const std::string name = printable(header[cell].substr(0, 40));
    const std::size_t place = std::ranges::find(columns, to_lower(header[cell]), &WantedColumn::name) - columns.begin();
    if (place == columns.size() && warn) {
      other = other.value_or(name);
      continue;
    }
    if (place == columns.size() || layout.cells[place])
      throw DataError(where, fmt::format("the column \"{}\" is unknown, or repeated", name), remedy);
    layout.cells[place] = cell;
    layout.least_width = cell + 1;
  }
  std::vector<std::string> absent;
  for (std::size_t place = 0; place < columns.size(); ++place) {
    if (layout.cells[place]) continue;
    if (!columns[place].fallback) throw DataError(where, "it has no column " + columns[place].name, remedy);
    absent.push_back(columns[place].name);
  }
  if (other && !absent.empty())
    warn(fmt::format("{}: the column \"{}\" is not read, and there is no {}.", where, *other, fmt::join(absent, ", ")));
  return layout;
}

std::vector<std::vector<double>> read_table(const File& file, std::span<const WantedColumn> columns,
                                            const Diagnostics& warn) {
  std::vector<std::string> names;
  for (const WantedColumn& column : columns) names.push_back(column.name);
  const std::string remedy = fmt::format("Its first line names some of {}.", fmt::join(names, ", "));
  std::istringstream lines(decode_text(file.bytes, file.name));
  std::optional<Layout> layout;
  std::vector<std::vector<double>> rows;
  char separator = ' ';
  std::string line;
  for (std::size_t number = 1; std::getline(lines, line); ++number) {
    if (const std::size_t first = line.find_first_of("\t;,"); !layout && first != std::string::npos)
      separator = line[first];
    const std::vector<std::string> cells = cells_of(line, separator);
    const std::string where = fmt::format("{} line {}", file.name, number);
    if (cells.empty()) continue;
    if (!layout) {
      layout = layout_of(cells, columns, where, remedy, warn);
      continue;
    }
    if (cells.size() < layout->least_width || cells.size() > layout->width)
      throw DataError(where, fmt::format("it has {} columns, and the header has {}", cells.size(), layout->width),
                      "Mend it.");
    std::vector<double>& row = rows.emplace_back(columns.size());
    for (std::size_t place = 0; place < columns.size(); ++place) {
      const std::optional<std::size_t> cell = layout->cells[place];
      row[place] = cell ? number_in(cells[*cell], where) : *columns[place].fallback;
    }
  }
  if (!layout) throw DataError(file.name, "it is empty", remedy);
  return rows;
}

}  // namespace

std::vector<std::vector<double>> read_input_table(const File& file, std::span<const std::string> columns) {
  std::vector<WantedColumn> wanted;
  for (const std::string& name : columns) wanted.push_back({name, 0});
  return read_table(file, wanted, nullptr);
}

std::vector<std::vector<double>> pick_columns(const File& file, std::span<const WantedColumn> columns,
                                              const Diagnostics& warn) {
  return read_table(file, columns, warn);
}

}  // namespace mesquite::host
