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
  std::vector<std::string> cells;
  std::istringstream parts(line);
  for (std::string part; std::getline(parts, part, separator);) {
    std::erase(part, '"');
    if (separator != ' ' || !part.empty()) cells.emplace_back(trim(part));
  }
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

}  // namespace

std::vector<std::vector<double>> read_input_table(const File& file, std::span<const std::string> columns) {
  const std::string remedy = fmt::format("Its first line names some of {}.", fmt::join(columns, ", "));
  std::istringstream lines(decode_text(file.bytes, file.name));
  std::vector<std::size_t> places;
  std::vector<std::vector<double>> rows;
  char separator = ' ';
  std::string line;
  for (std::size_t number = 1; std::getline(lines, line); ++number) {
    if (const std::size_t first = line.find_first_of("\t;,"); places.empty() && first != std::string::npos)
      separator = line[first];
    const std::vector<std::string> cells = cells_of(line, separator);
    const std::string where = fmt::format("{} line {}", file.name, number);
    if (cells.empty()) continue;
    if (places.empty()) {
      for (const std::string& cell : cells) {
        const std::size_t place = std::ranges::find(columns, to_lower(cell)) - columns.begin();
        if (place == columns.size() || std::ranges::count(places, place) != 0)
          throw DataError(
              where, fmt::format("the column \"{}\" is unknown, or repeated", printable(cell.substr(0, 40))), remedy);
        places.push_back(place);
      }
      continue;
    }
    if (cells.size() != places.size())
      throw DataError(where, fmt::format("it has {} columns, and the header has {}", cells.size(), places.size()),
                      "Mend it.");
    std::vector<double>& row = rows.emplace_back(columns.size());
    for (std::size_t cell = 0; cell < cells.size(); ++cell) row[places[cell]] = number_in(cells[cell], where);
  }
  if (places.empty()) throw DataError(file.name, "it is empty", remedy);
  return rows;
}

}  // namespace mesquite::host
