// What Heretic keeps in a level, beyond what Raven's two games share.
#pragma once

#include "games/sector/heretic/tables/names.hpp"
#include "games/sector/raven/raven_level.hpp"

namespace mesquite::games::sector::heretic {

using raven::gear_of;
using raven::Trait;

// Of a player's weapons.
struct Wielding {
  int peck = 0;  // How far a chicken's beak is thrust out.
  int flame_tics = 0;
  std::array<ActorId, 2> storms;  // Of the hellstaff. A third cuts the weaker short.
};

void fields(auto& archive, Wielding& wielding) { archive(wielding.peck, wielding.flame_tics, wielding.storms); }

// Sounds from nowhere, one sequence at a time.
struct Ambience {
  std::vector<std::uint8_t> choices;  // The map's.
  std::optional<std::uint8_t> sequence;
  std::uint8_t cue = 0;  // The next.
  int tics_left = 10 * tics_per_second;
  int volume = 0;
};

void fields(auto& archive, Ambience& ambience) {
  archive(ambience.choices, ambience.sequence, ambience.cue, ambience.tics_left, ambience.volume);
}

struct HereticLevel : raven::RavenLevel {
  using RavenLevel::RavenLevel;

  IdArray<PlayerId, Wielding, player_count> wielding;
  Ambience ambience;
  std::vector<MapThing> boss_spots;  // Where D'Sparil teleports to.
  std::vector<MapThing> mace_spots;  // The firemace is at one of these, or none.
  std::vector<SideId> back_scrolling_sides;
  // The status bar's chain trembles by the game's own random numbers, so demos depend on it.
  bool chain_raised = false;

  // All that save_level leaves out.
  void own_fields(auto& archive) {
    archive(gear, wielding, ambience, boss_spots, mace_spots, back_scrolling_sides, chain_raised);
  }
};

inline HereticLevel& heretic_level(Level& level) { return static_cast<HereticLevel&>(level); }
inline const HereticLevel& heretic_level(const Level& level) { return static_cast<const HereticLevel&>(level); }
inline Wielding& wielding_of(Level& level, const Player& player) {
  return heretic_level(level).wielding[level.id_of(player)];
}

inline bool is_chicken(const Level& level, const Player& player) { return gear_of(level, player).morph_tics != 0; }
inline bool has_tome(const Player& player) { return player.powers[Power::Tome] != 0; }

}  // namespace mesquite::games::sector::heretic
