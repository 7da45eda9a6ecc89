// A pure server's clients must load nothing but its own paks, and prove that they have them.
#pragma once

#include <cstdint>
#include <string_view>

#include "games/quake3/common/cvars.hpp"
#include "games/quake3/common/words.hpp"
#include "games/quake3/files/search_path.hpp"

namespace mesquite::games::quake3 {

// Whether the map and the clients' modules lie in paks.
bool can_be_pure(const SearchPath& path, std::string_view map_file);

// Sets the variables that list the paks allowed, and those needed.
void announce_paks(Cvars& cvars, const SearchPath& path, std::string_view map_file, bool is_pure);

// Of a `cp` command: "cp ID CGAME UI @ OTHERS... CHECK".
bool proves_purity(const Words& words, const SearchPath& path, std::int32_t checksum_feed);

}  // namespace mesquite::games::quake3
