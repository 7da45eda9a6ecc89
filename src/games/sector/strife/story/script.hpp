// A game's dialogue and mission logs. Immutable and thread-safe: each map's part is read on first use.
#pragma once

#include <array>

#include "base/lazy.hpp"
#include "games/sector/strife/edition.hpp"
#include "vfs/wad_stack.hpp"

namespace mesquite::games::sector::strife {

using formats::strife::Reply;
using formats::strife::Speech;

inline constexpr int last_map = 99;

class Script {
 public:
  // Both must outlive it.
  Script(const vfs::WadStack& wads, Edition edition, const Diagnostics& warn)
      : wads_(wads), edition_(edition), warn_(warn) {}

  // Map 0's serve on every map. Each speaker and item is a valid ThingTypeId, or else negative. Throws DataError.
  std::span<const Speech> speeches(int map) const;

  // That speaker's speech of that number, from 1. Failing that, what it says anywhere; failing that, what anyone does.
  const Speech& speech(int map, ThingTypeId speaker, int number) const;

  bool has_log(int number) const;
  // Number 0 is the mission that the game opens with.
  std::string_view log(int number) const;

 private:
  const vfs::WadStack& wads_;
  Edition edition_;
  const Diagnostics& warn_;
  std::array<Lazy<std::vector<Speech>>, last_map + 1> by_map_;
  Speech silence_;
};

}  // namespace mesquite::games::sector::strife
