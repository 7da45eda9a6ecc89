// Which keys are down, and who gets them.
#pragma once

#include <bitset>
#include <cstdint>
#include <string_view>

#include "games/quake3/common/environment.hpp"
#include "games/quake3/shell/bindings.hpp"
#include "games/quake3/shell/keys.hpp"

namespace mesquite::games::quake3 {

class Keyboard {
 public:
  // The modules fix these bits. With none set, keys do what they are bound to.
  enum Catcher : std::uint8_t { Console = 1, Menus = 2, Chat = 4, ClientGame = 8 };

  // The environment must outlive it.
  explicit Keyboard(Environment& environment) : bindings(environment), environment_(environment) {}

  bool is_down(Key key) const { return is_key(key) && down_[key]; }
  bool is_any_down() const { return down_.any(); }
  void press(Key key, bool obeys_binding);
  void release(Key key);
  void release_all();
  // -1 if there is none.
  Key key_bound_to(std::string_view command) const;

  int catchers() const { return catchers_; }
  bool is_caught_by(Catcher catcher) const { return (catchers_ & catcher) != 0; }
  // A change lets go of every key, so that the player does not walk on behind a menu.
  void set_catchers(int catchers);
  void set_catcher(Catcher catcher, bool catches) {
    set_catchers(catches ? catchers_ | catcher : catchers_ & ~catcher);
  }
  // A module can neither open nor close the console.
  void set_catchers_for_module(int catchers) { set_catchers((catchers & ~Console) | (catchers_ & Console)); }

  Bindings bindings;
  bool overstrikes = false;  // The menus keep it here.

 private:
  Environment& environment_;
  std::bitset<key_count> down_;
  std::bitset<key_count> obeyed_;
  int catchers_ = 0;
};

}  // namespace mesquite::games::quake3
