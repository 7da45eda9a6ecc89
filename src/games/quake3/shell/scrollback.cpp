#include "games/quake3/shell/scrollback.hpp"

#include <algorithm>
#include <limits>
#include <span>
#include <utility>

#include "base/text.hpp"

namespace mesquite::games::quake3 {
namespace {

constexpr std::int64_t long_ago = std::numeric_limits<std::int64_t>::min();

bool chooses_colour(char character) {
  return (character >= '0' && character <= '9') || (to_lower(character) >= 'a' && to_lower(character) <= 'z');
}

std::vector<Lettering> broken(std::span<const Letter> line, std::size_t columns) {
  std::vector<Lettering> rows;
  while (line.size() > columns) {
    std::size_t length = columns;
    while (length > 0 && line[length].character != ' ') --length;
    const bool is_at_space = length > 0;
    if (!is_at_space) length = columns;
    rows.emplace_back(line.begin(), line.begin() + static_cast<std::ptrdiff_t>(length));
    line = line.subspan(is_at_space ? length + 1 : length);
  }
  rows.emplace_back(line.begin(), line.end());
  return rows;
}

}  // namespace

Lettering coloured(std::string_view text) {
  Lettering letters;
  Letter next;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '^' && at + 1 < text.size() && chooses_colour(text[at + 1])) {
      next.colour = (text[++at] - '0') & 7;
    } else {
      next.character = text[at];
      letters.push_back(next);
    }
  }
  return letters;
}

std::string plain(const Lettering& letters) {
  std::string text;
  for (const Letter letter : letters) text += letter.character;
  return text;
}

void Scrollback::print(std::string_view text, std::int32_t time) {
  const bool is_quiet = text.starts_with(quiet_prefix);
  for (Letter letter : coloured(text.substr(is_quiet ? quiet_prefix.size() : 0))) {
    if (letter.character == '\r') continue;
    if (letter.character == '\t') letter.character = ' ';
    if (!is_within_line_ || lines_.empty() || lines_.back().letters.size() >= max_scrollback_line_size)
      lines_.emplace_back();
    if (lines_.size() > max_scrollback_lines) lines_.pop_front();
    lines_.back().time = is_quiet ? long_ago : time;
    is_within_line_ = letter.character != '\n';
    if (is_within_line_) lines_.back().letters.push_back(letter);
  }
}

void Scrollback::forget_recent() {
  for (Line& line : lines_) line.time = long_ago;
}

std::vector<Lettering> Scrollback::last_rows(std::size_t columns, std::size_t count) const {
  return rows(long_ago, columns, count);
}

std::vector<Lettering> Scrollback::rows_since(std::int32_t time, std::size_t columns, std::size_t count) const {
  return rows(std::int64_t{time} + 1, columns, count);
}

std::vector<Lettering> Scrollback::rows(std::int64_t earliest, std::size_t columns, std::size_t count) const {
  std::vector<Lettering> rows;
  // Each line is a row or more, so no earlier one can be wanted.
  for (std::size_t back = 0; back < std::min(count, lines_.size()) && rows.size() < count; ++back) {
    const Line& line = lines_[lines_.size() - 1 - back];
    if (line.time < earliest) continue;
    std::vector<Lettering> own = broken(line.letters, std::max<std::size_t>(columns, 1));
    for (auto row = own.rbegin(); row != own.rend() && rows.size() < count; ++row) rows.push_back(std::move(*row));
  }
  std::ranges::reverse(rows);
  return rows;
}

std::string Scrollback::text() const {
  std::string text;
  for (const Line& line : lines_) text += plain(line.letters) + '\n';
  return text;
}

}  // namespace mesquite::games::quake3
