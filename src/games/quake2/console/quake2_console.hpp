// What is Quake II's own in its console.
#pragma once

#include <filesystem>
#include <memory>

#include "game/console.hpp"
#include "games/quake2/assets.hpp"

namespace mesquite::games::quake2 {

// It has run default.cfg, config.cfg and autoexec.cfg. Throws DataError if the game has no font.
std::unique_ptr<game::Console> open_console(const std::shared_ptr<const Assets>& assets,
                                            const std::filesystem::path& user_folder);

}  // namespace mesquite::games::quake2
