#include <algorithm>

#include <fmt/core.h>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/output/json_line.hpp"
#include "apps/cli/output/table.hpp"
#include "apps/player/player.hpp"
#include "base/text.hpp"
#include "study/files/reports/description.hpp"
#include "study/files/selection.hpp"

namespace mesquite::cli {
namespace {

void add_value(JsonLine& object, std::string_view key, const study::Value& value) {
  std::visit([&](const auto& content) { object.add(key, content); }, value.content);
}

std::string report_as_json(const study::Entry& entry, const study::Description& report) {
  JsonLine object;
  object.add("file", entry.where()).add("format", name_of(entry.format())).add("size", entry.size());
  for (const auto& [key, value] : report.facts) add_value(object, key, value);
  for (const study::Description::Table& table : report.tables) {
    std::vector<JsonLine> rows(table.rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
      for (std::size_t i = 0; i < table.columns.size(); ++i) add_value(rows[row], table.columns[i], table.rows[row][i]);
    }
    object.add(table.name, rows);
  }
  if (!report.text.empty()) object.add("text", report.text);
  return object.text();
}

void print_report_table(const study::Description::Table& table, Console& console) {
  std::vector<Table::Column> columns;
  for (const study::Value& first : table.rows.front()) {
    const bool is_number =
        std::holds_alternative<std::int64_t>(first.content) || std::holds_alternative<double>(first.content);
    columns.push_back({std::string(table.columns[columns.size()]), is_number});
  }
  std::vector<Row> rows;
  for (const std::vector<study::Value>& values : table.rows)
    std::ranges::transform(values, std::back_inserter(rows.emplace_back()), &study::Value::text);
  console.print(fmt::format("\n{} ({})", table.name, rows.size()));
  Table(columns).print(rows, console);
}

void print_report(const study::Entry& entry, const study::Description& report, Console& console) {
  console.print(fmt::format("{}: {}", printable(entry.where()), title_of(entry.format())));
  const auto print_fact = [&](std::string_view key, const study::Value& value) {
    console.print(fmt::format("  {:<18}{}", key, printable(value.text())));
  };
  print_fact("format", name_of(entry.format()));
  if (entry.format() != study::Format::Folder) print_fact("size", entry.size());
  for (const auto& [key, value] : report.facts) print_fact(key, value);
  for (const study::Description::Table& table : report.tables) {
    if (!table.rows.empty()) print_report_table(table, console);
  }
  if (report.text.empty()) return;
  std::string text = printable(report.text);
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (report.text[i] == '\n' || report.text[i] == '\t') text[i] = report.text[i];
  }
  if (text.ends_with('\n')) text.pop_back();
  console.print('\n' + text);
}

}  // namespace

Status inspect_file(const Arguments& arguments, Console& console) {
  const study::Entry root = study::open_entry(arguments.study.file, player::game_folders(console.warnings()));
  const std::vector<std::string>& words = arguments.study.entries;
  Status status = Status::Done;
  bool is_first = true;
  for (const study::Entry& entry : words.empty() ? std::vector{root} : select_entries(root, words)) {
    std::optional<study::Description> report;
    try {
      report = describe(entry);
    } catch (const DataError& error) {
      console.error(error.what());
      status = Status::BadInput;
      continue;
    }
    std::ranges::for_each(report->warnings, console.warnings());
    if (arguments.json) {
      console.print(report_as_json(entry, *report));
    } else {
      if (!std::exchange(is_first, false)) console.print("");
      print_report(entry, *report, console);
    }
  }
  return status;
}

}  // namespace mesquite::cli
