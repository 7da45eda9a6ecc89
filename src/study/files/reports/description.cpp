#include "study/files/reports/description.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/format.h>

#include "base/decode_text.hpp"
#include "base/text.hpp"
#include "study/files/recognise.hpp"
#include "study/files/reports/describers.hpp"

namespace mesquite::study {
namespace {

void describe_archive(const Entry& archive, Description& report) {
  const std::vector<Entry> entries = archive.entries();
  if (archive.format() == Format::Wad) report.add("signature", as_text(archive.head(4).bytes));
  report.add("entries", entries.size());
  std::map<Format, std::pair<std::size_t, std::size_t>> totals;
  for (const Entry& entry : entries) {
    auto& [count, bytes] = totals[entry.format()];
    ++count;
    bytes += entry.size();
  }
  Description::Table& table = report.add_table("contents", {"format", "entries", "bytes", "description"});
  for (const auto& [format, total] : totals) table.add({name_of(format), total.first, total.second, title_of(format)});
}

void describe_data(const Entry& entry, Description& report) {
  constexpr std::size_t shown = 256;
  constexpr std::size_t row_size = 16;
  const File head = entry.head(shown);
  Description::Table& table = report.add_table("start", {"offset", "bytes", "text"});
  for (std::size_t offset = 0; offset < head.bytes.size(); offset += row_size) {
    const ByteSpan row = head.bytes.subspan(offset, std::min(row_size, head.bytes.size() - offset));
    std::string letters(as_text(row));
    std::ranges::replace_if(letters, [](unsigned char letter) { return letter < ' ' || letter > '~'; }, '.');
    table.add({offset, fmt::format("{:02x}", fmt::join(row, " ")), letters});
  }
}

std::string tab_separated(const auto& cells) {
  std::string line;
  for (const Value& cell : cells) line += printable(cell.text()) + '\t';
  line.back() = '\n';
  return line;
}

}  // namespace

Value::Value(double number) : content(std::isfinite(number) ? std::round(number * 1000) / 1000 : 0) {}
Value::Value(std::string text) : content(std::move(text)) {}
Value::Value(std::string_view text) : content(std::string(text)) {}
Value::Value(const char* text) : content(std::string(text)) {}
Value::Value(Name8 name) : Value(name.text()) {}

std::string Value::text() const {
  if (const bool* const flag = std::get_if<bool>(&content)) return *flag ? "yes" : "no";
  return std::visit([](const auto& value) { return fmt::to_string(value); }, content);
}

void Description::Table::add(std::initializer_list<Value> row) { rows.emplace_back(row); }

void Description::add(std::string_view key, Value value) { facts.emplace_back(key, std::move(value)); }

Description::Table& Description::add_table(std::string_view name, std::initializer_list<std::string_view> columns) {
  return tables.emplace_back(Table{.name = name, .columns = columns});
}

Diagnostics Description::warn() {
  return [this](const std::string& warning) { warnings.push_back(warning); };
}

Description describe(const Entry& entry) {
  Description report;
  const Format format = entry.format();
  refuse_impostor(entry);
  if (is_archive(format)) describe_archive(entry, report);
  if (format == Format::Data || format == Format::WolfIndex || format == Format::Library) describe_data(entry, report);
  if (format == Format::Text) {
    report.text = decode_text(entry.read().bytes, entry.where());
    report.text.erase(report.text.find_last_not_of('\0') + 1);
    report.add("lines", std::ranges::count(report.text, '\n') + (report.text.ends_with('\n') ? 0 : 1));
  }
  for (const auto part : {describe_media, describe_doom_lump, describe_definitions, describe_map, describe_model,
                          describe_program, describe_recording}) {
    part(entry, report);
  }
  return report;
}

std::string as_plain_text(const Description& report) {
  if (!report.text.empty()) return report.text;
  std::string text;
  for (const Description::Table& table : report.tables) {
    text += text.empty() ? "" : "\n";
    text += tab_separated(std::vector<Value>(table.columns.begin(), table.columns.end()));
    for (const std::vector<Value>& row : table.rows) text += tab_separated(row);
  }
  return text;
}

}  // namespace mesquite::study
