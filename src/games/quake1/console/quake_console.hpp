// What is Quake's own in its console.
#pragma once

#include <filesystem>
#include <memory>

#include "game/console.hpp"
#include "games/quake1/assets.hpp"

namespace mesquite::games::quake1 {

// It has run quake.rc.
std::unique_ptr<game::Console> open_console(const std::shared_ptr<const Assets>& assets,
                                            const std::filesystem::path& user_folder);

}  // namespace mesquite::games::quake1
