// One game's own copy of a game library.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "games/quake2/abi/game_api.hpp"
#include "games/quake2/library/entities.hpp"
#include "vm/private_library.hpp"

namespace mesquite::games::quake2 {

class GameLibrary {
 public:
  // It enters the library, but does not start its game. Throws DataError.
  GameLibrary(const File& file, const abi::Imports& imports, std::span<const vm::Substitute> substitutes);

  const std::string& name() const { return name_; }
  const abi::Exports& exports() const { return *exports_; }
  Entities entities() const { return Entities(*exports_); }

 private:
  std::string name_;
  abi::Imports imports_;  // Some libraries keep its address, and some write to it.
  vm::PrivateLibrary library_;
  const abi::Exports* exports_ = nullptr;
};

}  // namespace mesquite::games::quake2
