// The eight files of a game. They have no signatures, so they are known by their names and shared extension.
#pragma once

#include <optional>
#include <string_view>

#include "games/wolf/sources.hpp"

namespace mesquite::catalog::wolf {

using games::wolf::Member;
using games::wolf::Sources;

std::optional<Member> member_named(std::string_view path);

// The file and the others of its set that lie beside it, on disk or in a zip. The rest are left without a name.
Sources gather_set(const File& file);
bool is_whole(const Sources& set);
[[noreturn]] void refuse_incomplete(const File& file, const Sources& set);

// Replaces those of the game's files that a mod's file belongs with, such as GAMEMAPS and MAPHEAD.
void apply_mod(const File& file, Sources& sources);

}  // namespace mesquite::catalog::wolf
