// Assets for tests that play the installed OpenArena. Use REQUIRE_OPEN_ARENA first.
#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "games/quake3/assets.hpp"
#include "games/quake3/files/game_folders.hpp"
#include "support/quake3_data.hpp"

namespace mesquite::test {

inline std::shared_ptr<const games::quake3::Assets> open_arena(const std::filesystem::path& mod = {}) {
  using namespace games::quake3;
  std::vector folders{std::make_shared<const GameFolder>(read_game_folder(open_arena_folder, true))};
  if (!mod.empty()) folders.push_back(std::make_shared<const GameFolder>(read_game_folder(mod, false)));
  return std::make_shared<const Assets>(SearchPath(std::move(folders)), ignore_warning);
}

}  // namespace mesquite::test
