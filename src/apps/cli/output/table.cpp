#include "apps/cli/output/table.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace mesquite::cli {
namespace {

// In characters: UTF-8's continuation bytes take no room.
std::size_t width_of(const std::string& cell) {
  return std::ranges::count_if(cell, [](char byte) { return (byte & 0xC0) != 0x80; });
}

}  // namespace

Table::Table(std::vector<Column> columns) : columns_(std::move(columns)), widths_(columns_.size()) {
  for (const Column& column : columns_) titles_.push_back(column.title);
  make_room_for(titles_);
}

void Table::make_room_for(const Row& row) {
  // One huge name from a file must not pad a million other rows.
  constexpr std::size_t widest = 200;
  for (std::size_t i = 0; i < row.size(); ++i) widths_[i] = std::max(widths_[i], std::min(width_of(row[i]), widest));
}

std::string Table::header() const { return line(titles_); }

std::string Table::line(const Row& row) const {
  std::string text;
  for (std::size_t i = 0; i < row.size(); ++i) {
    const std::string cell = printable(row[i]);
    const std::string padding(widths_[i] - std::min(widths_[i], width_of(cell)), ' ');
    text.append(columns_[i].is_number ? padding + cell : cell + padding).append("  ");
  }
  return text.erase(text.find_last_not_of(' ') + 1);
}

void Table::print(const std::vector<Row>& rows, Console& console) {
  for (const Row& row : rows) make_room_for(row);
  console.print(header());
  for (const Row& row : rows) console.print(line(row));
}

void Table::print_tsv(const std::vector<Row>& rows, Console& console) const {
  const auto print_row = [&](const Row& row) {
    std::string text;
    for (const std::string& cell : row) text.append(printable(cell)).push_back('\t');
    text.pop_back();
    // Many readers would take one for the start of a quoted cell, and swallow the lines after it.
    std::ranges::replace(text, '"', '?');
    console.print(text);
  };
  print_row(titles_);
  std::ranges::for_each(rows, print_row);
}

}  // namespace mesquite::cli
