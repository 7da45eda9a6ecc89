// A line that is being typed, and those that were typed before it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "games/quake3/shell/keys.hpp"

namespace mesquite::games::quake3 {

inline constexpr std::size_t max_typed_line_size = 255;
inline constexpr std::size_t max_history_lines = 64;

class LineEditor {
 public:
  const std::string& text() const { return text_; }
  std::size_t cursor() const { return cursor_; }

  // Only what the game's font can show is taken.
  void type(std::string_view text);
  // The arrows, Home, End, Backspace and Delete, and with Control the letters A, E, C, U, W, P and N.
  void press(Key key, bool with_control);
  void replace(std::string_view text);
  // Empties it, and remembers the line.
  std::string submit();

 private:
  void recall(int direction);
  void erase_back_to(std::size_t place);
  std::size_t word_start() const;

  std::string text_;
  std::size_t cursor_ = 0;
  std::vector<std::string> history_;
  std::size_t lines_back_ = 0;
};

}  // namespace mesquite::games::quake3
