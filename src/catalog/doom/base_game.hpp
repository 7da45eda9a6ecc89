// Works out which game some mods or demos were made for.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "catalog/engine.hpp"
#include "formats/doom/demo.hpp"

namespace mesquite::catalog::doom {

// Nothing for a damaged demo, whose error is for whoever plays it to report.
std::optional<formats::doom::Demo> peek_at_demo(const File& file);

std::string game_clues(const File& demo);

std::vector<GameFile> best_games(std::span<const GameFile> games, std::span<const Part> parts,
                                 std::span<const File> demos);

}  // namespace mesquite::catalog::doom
