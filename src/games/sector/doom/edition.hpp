// The games that run on Doom's rules, and how to load one.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "base/error.hpp"
#include "game/content.hpp"
#include "games/sector/sources.hpp"

namespace mesquite::games::sector::doom {

enum class Campaign : std::uint8_t { Shareware, Registered, Ultimate, Doom2, Tnt, Plutonia };

struct Edition {
  std::string_view id;  // "doom1", "doom", "doom2", "tnt", "plutonia", "freedoom1", "freedoom2", "freedm" or "hacx".
  std::string_view name;
  Campaign campaign = Campaign::Doom2;
  bool is_free = false;
  std::string_view rerelease;  // "BFG Edition", "Unity" or "KEX". Empty for an original.

  // Maps are named E1M1 rather than MAP01.
  constexpr bool has_episodes() const { return campaign <= Campaign::Ultimate; }
};

// By its lumps. Nothing for a mod, or for a licensee's game such as Heretic.
std::optional<Edition> recognise(const vfs::Wad& wad);

// The name of a game that is stored as Doom is and has rules that Mesquite lacks, such as Chex Quest.
std::optional<std::string_view> recognise_relative(const vfs::Wad& wad);

using sector::Sources;

// Throws DataError.
std::shared_ptr<const game::Content> load(Sources sources, const Diagnostics& warn);

}  // namespace mesquite::games::sector::doom
