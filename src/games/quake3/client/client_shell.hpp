// What a session and its cgame need of the program around them. As it stands, it is one with no keys and no menus.
#pragma once

#include <string_view>

namespace mesquite::games::quake3 {

class ClientShell {
 public:
  virtual ~ClientShell() = default;

  // Keys, and the bits for who catches them, are numbered as the modules have them. Any number may be given.
  virtual bool is_key_down(int /*key*/) const { return false; }
  virtual int key_bound_to(std::string_view /*command*/) const { return -1; }
  virtual int key_catchers() const { return 0; }
  // cgame wishes it. The console should keep the keys if it has them.
  virtual void set_key_catchers(int /*catchers*/) {}

  // Before and after the Media restart for a new map, perhaps with other files: the menus' module must end, and may
  // start again. The player's view angles start from zero on each map.
  virtual void close_menus() {}
  virtual void reopen_menus() {}
  // cgame has come further in loading. A frame may be drawn from within this, with Session::draw.
  virtual void show_loading() {}
  // A match begins, so the lines printed over the game are stale.
  virtual void clear_notices() {}
};

}  // namespace mesquite::games::quake3
