// What the shared simulation leaves to each game, and the choices made when one starts.
#pragma once

#include <cstdint>

#include "games/sector/actor.hpp"

namespace mesquite::games::sector {

enum class Skill : std::uint8_t { Baby, Easy, Medium, Hard, Nightmare, Count };
enum class Contest : std::uint8_t { Single, Cooperative, Deathmatch, DeathmatchWithRespawningItems, Count };

struct Mode {
  Skill skill = Skill::Medium;
  Contest contest = Contest::Single;
  bool networked = false;  // The original decides this apart from the contest: a lone player may deathmatch.
  bool fast_monsters = false;
  bool respawning_monsters = false;
  bool no_monsters = false;

  bool is_deathmatch() const { return contest >= Contest::Deathmatch; }
};

void fields(auto& archive, Mode& mode) {
  archive(mode.skill, mode.contest, mode.networked, mode.fast_monsters, mode.respawning_monsters, mode.no_monsters);
}

// Where the original executables differ from each other, or from what anyone meant.
struct Quirks {
  // Doom 1.9 stops a charging lost soul at the floor. Later executables bounce it.
  bool charges_bounce_off_floors = false;
  // The first Final Doom executable leaves a teleported actor at the height it had.
  bool teleports_keep_height = false;
  // Before Ultimate Doom, any boss's death could end any episode.
  bool any_boss_ends_episode = false;
  // Crossing too many special lines, or shooting past too many things, overwrote the variables that followed those
  // lists. Recorded and replayed games do the same, so that their demos hold.
  bool lists_overrun = false;
};

void fields(auto& archive, Quirks& quirks) {
  archive(quirks.charges_bounce_off_floors, quirks.teleports_keep_height, quirks.any_boss_ends_episode,
          quirks.lists_overrun);
}

// Who is behind some damage. Both are null for the level's own hazards.
struct Blame {
  Actor* inflictor = nullptr;  // What touched the victim, and pushes it away.
  Actor* culprit = nullptr;    // Who gets the credit, and the revenge.
};

// Called when something happens, never for each actor or each tic.
class Rules {
 public:
  virtual ~Rules() = default;

  virtual void damage(Level& level, Actor& victim, Blame blame, int amount) const = 0;
  virtual void touch_pickup(Level& level, Actor& toucher, Actor& pickup) const = 0;
  virtual void cross_line(Level& level, Actor& actor, LineId line, Side from) const = 0;
  // False if this actor may not use it at all.
  virtual bool use_line(Level& level, Actor& actor, LineId line, Side from) const = 0;
  virtual void shoot_line(Level& level, Actor& shooter, LineId line) const = 0;
  // Where a bullet has struck. `victim` is null for a wall.
  virtual void mark_impact(Level& level, Point position, Fixed z, const Actor* victim, int damage) const = 0;
  virtual void before_removing(Level& level, const Actor& actor) const = 0;
};

}  // namespace mesquite::games::sector
