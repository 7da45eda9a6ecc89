// The console as the user meets it: the panel that drops down, the recent lines over the game, and the line for chat.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "games/quake3/common/environment.hpp"
#include "games/quake3/shell/line_editor.hpp"
#include "games/quake3/shell/screen_text.hpp"
#include "games/quake3/shell/scrollback.hpp"

namespace mesquite::games::quake3 {

// Of what has been printed and not yet taken.
inline constexpr std::size_t max_untaken_text_size = 1 << 20;

class DropDown {
 public:
  // It takes over the environment's printing, and defines clear and condump. The environment must outlive it.
  explicit DropDown(Environment& environment);
  DropDown(const DropDown&) = delete;
  DropDown& operator=(const DropDown&) = delete;
  ~DropDown();

  std::string take_printed() { return std::exchange(untaken_, {}); }
  void forget_recent() { scrollback_.forget_recent(); }
  // For completion.
  void set_module_commands(std::vector<std::string> names) { module_commands_ = std::move(names); }

  LineEditor& line() { return line_; }
  // A line is always a command, with or without the slash that other engines want before it.
  void press(Key key, bool with_control);

  // `command` is what the line is given to: "say", "say_team" or "tell 3".
  void begin_chat(std::string command);
  LineEditor& chat_line() { return chat_line_; }
  // The command that says it.
  std::string end_chat();

  // `share` is how much of the screen it is to cover.
  void slide_towards(float share, int milliseconds);
  bool is_showing() const { return share_ > 0; }
  void draw(ScreenText& text, const scene::Viewport& viewport);
  void draw_recent(ScreenText& text, const scene::Viewport& viewport, bool is_chatting) const;

 private:
  void print(std::string_view text);
  void submit();
  void complete_line();

  Environment& environment_;
  Scrollback scrollback_;
  std::string untaken_;
  std::vector<std::string> module_commands_;
  LineEditor line_;
  LineEditor chat_line_;
  std::string chat_command_;
  std::size_t rows_back_ = 0;
  float share_ = 0;
};

}  // namespace mesquite::games::quake3
