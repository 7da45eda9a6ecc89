// Quake III as a player meets it: menus, console, bindings, a local server, and a client for servers and demos.
#pragma once

#include <filesystem>
#include <memory>

#include "game/setup.hpp"
#include "game/shell.hpp"
#include "games/quake3/assets.hpp"

namespace mesquite::games::quake3 {

// The base game and each mod get a folder within `user_folder`. Throws DataError if the setup cannot be met.
std::unique_ptr<game::Shell> open_shell(const std::shared_ptr<const Assets>& assets,
                                        const std::filesystem::path& user_folder, const game::Setup& setup);

}  // namespace mesquite::games::quake3
