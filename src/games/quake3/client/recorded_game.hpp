// A demo as a game, with a step for each snapshot. Stepping needs no module and no map.
#pragma once

#include <cstddef>
#include <memory>
#include <string_view>

#include "base/files.hpp"
#include "game/game.hpp"
#include "game/setup.hpp"
#include "games/quake3/assets.hpp"

namespace mesquite::games::quake3 {

// Twelve hours of the fastest servers.
inline constexpr std::size_t max_demo_snapshots = 5'400'000;

// These three are for game::Content, and throw DataError.
File builtin_demo(const Assets& assets, std::string_view name);
// One that is damaged further on has a last step that faults.
game::Demo read_demo(const Assets& assets, const File& file);
// Of the setup's `messages`. Its options choose the machine for cgame, and its orders set that module's variables.
std::unique_ptr<game::Game> start_demo(std::shared_ptr<const Assets> assets, const game::Setup& setup);

}  // namespace mesquite::games::quake3
