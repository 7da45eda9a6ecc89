// The console as it is seen and typed at: its past lines, and the line being edited.
#pragma once

#include <deque>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/console/customs.hpp"

namespace mesquite::games::console {

// Writes on a frame, in the font's own pixels from a point on the canvas.
struct Typewriter {
  const Font& font;
  scene::Frame& frame;
  float left = 0;
  float top = 0;
  float scale = 1;

  void text(int x, int y, std::string_view text) const;
};

class Terminal {
 public:
  void print(std::string_view text);
  void clear() { lines_ = {{}}; }

  void type(std::string_view utf8);
  // By a script's name for it. Enter gives the line.
  std::optional<std::string> press(std::string_view key);
  void discard_input() { set_input({}); }

  // The command being typed, up to the cursor.
  std::string_view unfinished_command() const;
  // Extends its last word as far as the choices that start with it agree, and lists them if there are several.
  void complete(std::vector<std::string> choices);

  // `foot` is its height on the canvas.
  void describe(const Customs& customs, const scene::Viewport& viewport, float foot, bool shows_cursor,
                scene::Frame& frame) const;
  void describe_input(const Typewriter& pen, int y, std::string_view prompt, std::size_t columns,
                      bool shows_cursor) const;

 private:
  void set_input(std::string text);
  void recall(int direction);

  std::deque<std::string> lines_{{}};  // The last is unfinished.
  std::size_t scroll_ = 0;
  std::string input_;
  std::size_t cursor_ = 0;
  std::vector<std::string> history_;
  std::size_t recalled_ = 0;
};

}  // namespace mesquite::games::console
