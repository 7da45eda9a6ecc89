// What has been printed, in its colours.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace mesquite::games::quake3 {

inline constexpr std::size_t max_scrollback_lines = 4096;
inline constexpr std::size_t max_scrollback_line_size = 1024;  // A longer one goes on in the next.

// Text that starts so is never among the recent rows.
inline constexpr std::string_view quiet_prefix = "[skipnotify]";

struct Letter {
  char character = ' ';
  std::uint8_t colour = 7;  // As the figure after a caret. This is white.

  friend bool operator==(Letter, Letter) = default;
};

using Lettering = std::vector<Letter>;

// With each caret and figure taken as a change of colour.
Lettering coloured(std::string_view text);
std::string plain(const Lettering& letters);

class Scrollback {
 public:
  void print(std::string_view text, std::int32_t time);
  void clear() { lines_.clear(); }
  void forget_recent();

  // The last `count` rows, from the top, when lines are broken between words to fit.
  std::vector<Lettering> last_rows(std::size_t columns, std::size_t count) const;
  // Of those alone that were printed after `time`.
  std::vector<Lettering> rows_since(std::int32_t time, std::size_t columns, std::size_t count) const;
  std::string text() const;

 private:
  struct Line {
    Lettering letters;
    std::int64_t time = 0;
  };

  std::vector<Lettering> rows(std::int64_t earliest, std::size_t columns, std::size_t count) const;

  std::deque<Line> lines_;
  bool is_within_line_ = false;
};

}  // namespace mesquite::games::quake3
