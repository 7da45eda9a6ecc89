#include "host/trace.hpp"

#include <algorithm>
#include <iterator>
#include <type_traits>

#include <fmt/format.h>

#include "base/decode_text.hpp"
#include "base/text.hpp"
#include "formats/xz.hpp"

namespace mesquite::host {
namespace {

constexpr std::size_t max_columns = 1024;
constexpr std::size_t longest_quoted_cell = 40;
constexpr std::string_view trace_remedy = "Name a file that `mesquite demo trace` wrote.";

class HeaderWriter final : public game::Inspector {
 public:
  void column(std::string_view name, const Value& /*value*/) override { names.push_back(std::string(name)); }

  std::vector<std::string> names;
};

class RowWriter final : public game::Inspector {
 public:
  void column(std::string_view /*name*/, const Value& value) override {
    if (!is_first_) text += '\t';
    is_first_ = false;
    std::visit([this](const auto& cell) { append(cell); }, value);
  }

  std::string text;

 private:
  void append(std::int64_t number) { text += fmt::format_int(number).c_str(); }
  void append(double number) { text += fmt::format("{}", number); }
  void append(std::string_view words) { text += printable(words); }
  void append(game::Checksum checksum) { text += fmt::format("{:08x}", checksum.value); }

  bool is_first_ = true;
};

std::vector<std::string> column_names(const game::Game& game) {
  HeaderWriter header;
  game.inspect(header);
  return header.names;
}

// Removes and returns what comes before the separator, or everything.
std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), taken.size() + 1));
  return taken;
}

std::vector<std::string_view> cells_of(std::string_view row) {
  std::vector<std::string_view> cells;
  while (!row.empty() && cells.size() <= max_columns) cells.push_back(trim(take_until(row, '\t')));
  return cells;
}

std::string excerpt(std::string_view cell) { return printable(cell.substr(0, longest_quoted_cell)); }

}  // namespace

std::string trace_header(const game::Game& game) {
  return trace_header([&](game::Inspector& inspector) { game.inspect(inspector); });
}
std::string trace_row(const game::Game& game) {
  return trace_row([&](game::Inspector& inspector) { game.inspect(inspector); });
}

std::string trace_header(const Columns& columns) {
  HeaderWriter header;
  columns(header);
  return fmt::format("{}", fmt::join(header.names, "\t"));
}

std::string trace_row(const Columns& columns) {
  RowWriter row;
  columns(row);
  return std::move(row.text);
}

ReferenceTrace::ReferenceTrace(const File& file) : name_(file.name) {
  rows_ = formats::is_xz(file.bytes) ? decode_text(formats::unpack_xz(file, max_trace_size), name_)
                                     : decode_text(file.bytes, name_);
  rows_.erase(rows_.find_last_not_of(" \t\n") + 1);
  std::string_view rest = rows_;
  for (const std::string_view column : cells_of(take_until(rest, '\n'))) columns_.emplace_back(column);
  if (columns_.empty()) throw DataError(name_, "the trace has no header", trace_remedy);
  rows_.erase(0, rows_.size() - rest.size());
}

ReferenceTrace::Comparison::Comparison(const ReferenceTrace& trace, const game::Game& game)
    : trace_(trace), rest_(trace.rows_) {
  const std::vector<std::string> names = column_names(game);
  for (const std::string& column : trace.columns_) {
    const auto found = std::ranges::find_if(names, [&](const auto& name) { return equal_ignoring_case(name, column); });
    if (found == names.end()) {
      throw DataError(
          trace.name_,
          fmt::format("the trace has a column \"{}\", and this game's are {}", excerpt(column), fmt::join(names, ", ")),
          trace_remedy);
    }
    game_columns_.push_back(found - names.begin());
  }
}

std::optional<Difference> ReferenceTrace::Comparison::compare_row(const game::Game& game) {
  const std::size_t tic = tic_++;
  const std::string row = trace_row(game);
  std::vector<std::string_view> found = cells_of(row);
  found.resize(std::max(found.size(), std::ranges::max(game_columns_) + 1));
  if (rest_.empty()) return Difference{tic, trace_.columns_.front(), std::string(found[game_columns_.front()]), ""};

  const std::vector<std::string_view> expected = cells_of(take_until(rest_, '\n'));
  if (expected.size() != game_columns_.size()) {
    throw DataError(fmt::format("{}: line {}", trace_.name_, tic + 2),
                    fmt::format("it has {} columns, and the header has {}", expected.size(), game_columns_.size()),
                    trace_remedy);
  }
  for (std::size_t i = 0; i < expected.size(); ++i) {
    const std::string_view ours = found[game_columns_[i]];
    if (!equal_ignoring_case(ours, expected[i]))
      return Difference{tic, trace_.columns_[i], std::string(ours), excerpt(expected[i])};
  }
  return std::nullopt;
}

std::optional<Difference> ReferenceTrace::Comparison::compare_end() {
  if (rest_.empty()) return std::nullopt;
  std::string_view row = take_until(rest_, '\n');
  return Difference{tic_, trace_.columns_.front(), "", excerpt(take_until(row, '\t'))};
}

}  // namespace mesquite::host
