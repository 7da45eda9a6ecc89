// Who gets each key, letter and movement of the mouse.
#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "games/quake3/shell/shell.hpp"

namespace mesquite::games::quake3 {
namespace {

// The key below Escape, whatever it prints. No script can take it away.
constexpr std::string_view console_input = "`";
constexpr int typed_backspace = 8;
constexpr float pointer_units_a_millisecond = 0.6F;
constexpr int greatest_motion = 1 << 16;

}  // namespace

void Shell::press(std::string_view input) {
  inputs_.emplace_back([this, name = std::string(input)] { take_press(name); });
}

void Shell::release(std::string_view input) {
  inputs_.emplace_back([this, name = std::string(input)] { take_release(name); });
}

void Shell::release_all() {
  inputs_.emplace_back([this] {
    held_inputs_.clear();
    keyboard_.release_all();
  });
}

void Shell::type(std::string_view utf8) {
  inputs_.emplace_back([this, text = std::string(utf8)] { take_text(text); });
}

void Shell::move_mouse(int right, int down) {
  inputs_.emplace_back([this, right, down] {
    take_motion(std::clamp(right, -greatest_motion, greatest_motion),
                std::clamp(down, -greatest_motion, greatest_motion));
  });
}

void Shell::move_sticks(const game::StickPositions& sticks) {
  sticks_ = sticks;
  steering_.move_sticks(sticks);
}

void Shell::take_input(int milliseconds) {
  // A release that comes after a fault must still be heard.
  for (const std::function<void()>& input : std::exchange(inputs_, {})) attempt(input);
  const auto pointer_step = [&](float position) {
    return rounded(position * std::abs(position) * pointer_units_a_millisecond *
                   static_cast<float>(std::min(milliseconds, 100)));
  };
  const int right = pointer_step(sticks_.turn_right);
  const int down = pointer_step(sticks_.look_down);
  if (catching_menus() != nullptr && (right != 0 || down != 0)) take_motion(right, down);
}

void Shell::take_press(const std::string& input) {
  const bool is_repeat = held_inputs_.contains(input);
  std::optional<Key> key = catching_menus() != nullptr ? menu_key_for_input(input) : std::nullopt;
  if (!key) key = key_for_input(input);
  is_to_drop_text_ = input == console_input;
  held_inputs_.emplace(input, key);
  offer_to_host(input, key, is_repeat);
  if (!key) return;
  if (input == console_input || (*key == key::escape && keyboard_.is_down(key::shift))) {
    if (!is_repeat) toggle_console();
  } else if (*key == key::escape) {
    if (!is_repeat) press_escape();
  } else {
    route_key(*key, is_repeat);
  }
}

// A demo cannot be steered, so its controls have those keys too.
void Shell::offer_to_host(const std::string& input, std::optional<Key> key, bool is_repeat) {
  using enum game::SpareInput::Kind;
  if (input == console_input || key == key::escape) return;
  const std::string& command = keyboard_.bindings.of(key.value_or(-1)).text;
  if (keyboard_.catchers() != 0 || session() == nullptr) {
    if (command.empty() && !is_repeat) spare_inputs_.push_back({PressInMenus, input});
  } else if (command.empty() || (session()->is_demo() && is_shared_command(command))) {
    spare_inputs_.push_back({is_repeat ? Repeat : Press, input});
  }
}

void Shell::route_key(Key key, bool is_repeat) {
  keyboard_.press(key, keyboard_.catchers() == 0 && session() != nullptr);
  const bool with_control = keyboard_.is_down(key::control);
  if (keyboard_.is_caught_by(Keyboard::Console)) {
    with_control&& key == 'v' ? console_.line().type(surroundings_.clipboard()) : console_.press(key, with_control);
  } else if (catching_menus() != nullptr) {
    press_in_menus(key);
  } else if (keyboard_.is_caught_by(Keyboard::ClientGame)) {
    if (session() != nullptr) session()->press_key(key, true);
  } else if (keyboard_.is_caught_by(Keyboard::Chat)) {
    press_in_chat(key);
  } else if (is_showing_film_ && !is_repeat) {
    media_.cinema().stop_all();
  }
  // A key of the user's own choice for the console closes it too, and opens it over the menus.
  const bool prints = key >= ' ' && key <= '~';
  if (keyboard_.catchers() != 0 && !is_repeat && !prints && keyboard_.bindings.of(key).text == "toggleconsole")
    toggle_console();
}

// Their fields know Backspace and Control's letters only as characters.
void Shell::press_in_menus(Key key) {
  const bool is_control_letter = keyboard_.is_down(key::control) && key >= 'a' && key <= 'z';
  Menus* const menus = catching_menus();
  menus->press_key(key, true);
  if (key == key::backspace) menus->press_key(typed_backspace | key::typed, true);
  if (is_control_letter) menus->press_key((key - 'a' + 1) | key::typed, true);
}

void Shell::press_in_chat(Key key) {
  const bool with_control = keyboard_.is_down(key::control);
  if (with_control && key == 'v') return console_.chat_line().type(surroundings_.clipboard());
  if (key != key::enter && key != key::keypad_enter) return console_.chat_line().press(key, with_control);
  keyboard_.set_catcher(Keyboard::Chat, false);
  if (const std::string command = console_.end_chat(); !command.empty() && session() != nullptr)
    session()->tell_server(command);
}

void Shell::press_escape() {
  if (keyboard_.is_caught_by(Keyboard::Console)) return toggle_console();
  if (keyboard_.is_caught_by(Keyboard::Chat)) return keyboard_.set_catcher(Keyboard::Chat, false);
  if (keyboard_.is_caught_by(Keyboard::ClientGame)) {
    keyboard_.set_catcher(Keyboard::ClientGame, false);
    if (session() != nullptr) session()->end_catching();
    return;
  }
  if (Menus* const menus = catching_menus()) return menus->press_key(key::escape, true);
  if (is_showing_film_) return media_.cinema().stop_all();
  if (menus_ && phase() == Phase::Active && !session()->is_demo()) return menus_->show(Menus::Page::InGame);
  environment_.cvars.set("nextdemo", "");
  if (setup_.has("timedemo")) wishes_.push_back({.kind = game::ShellWish::Kind::Quit});
  disconnect("The server's player has left");
}

void Shell::toggle_console() {
  keyboard_.set_catcher(Keyboard::Console, !keyboard_.is_caught_by(Keyboard::Console));
  console_.line().replace("");
  console_.forget_recent();
}

void Shell::take_release(const std::string& input) {
  const auto held = held_inputs_.extract(input);
  spare_inputs_.push_back({game::SpareInput::Kind::Release, input});
  if (!held || !held.mapped()) return;
  const Key key = *held.mapped();
  keyboard_.release(key);
  if (keyboard_.is_caught_by(Keyboard::Console)) return;
  if (Menus* const menus = catching_menus()) return menus->press_key(key, false);
  if (keyboard_.is_caught_by(Keyboard::ClientGame) && session() != nullptr) session()->press_key(key, false);
}

void Shell::take_text(std::string_view text) {
  // On keyboards where the console's key is a dead one, the letter comes only with the next key.
  if (std::exchange(is_to_drop_text_, false)) return;
  if (keyboard_.is_caught_by(Keyboard::Console)) return console_.line().type(text);
  if (catching_menus() == nullptr && keyboard_.is_caught_by(Keyboard::Chat)) return console_.chat_line().type(text);
  for (const char letter : text) {
    Menus* const menus = catching_menus();
    if (menus != nullptr && letter >= ' ' && letter <= '~') menus->press_key(letter | key::typed, true);
  }
}

void Shell::take_motion(int right, int down) {
  if (Menus* const menus = catching_menus()) return menus->move_mouse(right, down);
  if (session() == nullptr) return;
  keyboard_.is_caught_by(Keyboard::ClientGame) ? session()->move_mouse(right, down) : steering_.move_mouse(right, down);
}

}  // namespace mesquite::games::quake3
