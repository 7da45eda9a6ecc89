// What messages call a game.
#pragma once

#include <span>
#include <string>

#include "game/content.hpp"

namespace mesquite::game {

// "Quake with copper and extras.pak"
inline std::string name_with_mods(const Identity& identity) {
  std::string name = identity.name;
  for (const File& mod : std::span(identity.files).subspan(1))
    name += (&mod == &identity.files[1] ? " with " : " and ") + mod.name;
  return name;
}

}  // namespace mesquite::game
