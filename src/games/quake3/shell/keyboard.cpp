#include "games/quake3/shell/keyboard.hpp"

#include "base/text.hpp"

namespace mesquite::games::quake3 {

void Keyboard::press(Key key, bool obeys_binding) {
  if (!is_key(key) || down_[key]) return;
  down_[key] = true;
  obeyed_[key] = obeys_binding;
  if (obeys_binding) bindings.press(key, environment_.milliseconds);
}

void Keyboard::release(Key key) {
  if (!is_down(key)) return;
  down_[key] = false;
  if (obeyed_[key]) bindings.release(key, environment_.milliseconds);
}

void Keyboard::release_all() {
  for (Key key = 0; key < key_count; ++key) release(key);
}

Key Keyboard::key_bound_to(std::string_view command) const {
  for (Key key = 0; key < key_count; ++key) {
    if (!command.empty() && equal_ignoring_case(bindings.of(key).text, command)) return key;
  }
  return -1;
}

void Keyboard::set_catchers(int catchers) {
  catchers &= Console | Menus | Chat | ClientGame;
  if (catchers != catchers_) release_all();
  catchers_ = catchers;
}

}  // namespace mesquite::games::quake3
