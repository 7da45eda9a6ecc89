// What the shared simulation leaves to each game, and the choices made when one starts.
#pragma once

#include <cstdint>
#include <vector>

#include "games/sector/actor.hpp"
#include "games/sector/movers/movers.hpp"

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

// Where a new actor's height came from.
enum class Footing : std::uint8_t { Given, Floor, Ceiling };

// Called when something moves or happens, never for an actor at rest. What has a body here is the engine as id licensed
// it, in the file that each comment names, so a game's overrides are what its makers changed.
class Rules {
 public:
  virtual ~Rules() = default;

  virtual void damage(Level& level, Actor& victim, Blame blame, int amount) const = 0;
  virtual void touch_pickup(Level& level, Actor& toucher, Actor& pickup) const = 0;
  virtual void cross_line(Level& level, Actor& actor, LineId line, Side from) const = 0;
  // False if this actor may not use it at all.
  virtual bool use_line(Level& level, Actor& actor, LineId line, Side from) const = 0;
  virtual void shoot_line(Level& level, Actor& shooter, LineId line) const = 0;

  // lifecycle
  virtual void after_spawning(Level& /*level*/, Actor& /*actor*/, Footing /*footing*/) const {}
  virtual void before_removing(Level& /*level*/, const Actor& /*actor*/) const {}
  // Adds those that the game's own state names, so that they outlast their removal.
  virtual void list_remembered(const Level& /*level*/, std::vector<ActorId>& /*actors*/) const {}

  // thinking
  virtual Fate think(Level& /*level*/, OwnThinker /*thinker*/) const { return Fate::Finished; }

  // collision
  virtual bool try_move(Level& level, Actor& actor, Point position) const;
  // For one that its box overlaps, and that is solid, shootable or a pickup.
  virtual bool passes_actor(Level& level, Actor& actor, Actor& other) const;
  // For one that its box cuts, and that has no back or a flag that might block.
  virtual bool is_stopped_by(Level& level, Actor& actor, LineId line) const;
  virtual bool may_stomp(const Level& level, const Actor& actor, const Actor& other) const;

  // walking
  virtual bool walk(Level& level, Actor& monster) const;

  // missiles
  virtual void explode_missile(Level& level, Actor& missile) const;

  // hitscan. Both are asked only of the shootable.
  virtual bool draws_aim(const Level& /*level*/, const Actor& /*shooter*/, const Actor& /*other*/) const {
    return true;
  }
  virtual bool stops_shot(const Level& /*level*/, const Actor& /*shooter*/, const Actor& /*other*/) const {
    return true;
  }

  // planes. The first is for one that stood on its floor, which has now moved, and the second for one that no longer
  // fits.
  virtual void follow_floor(Level& /*level*/, Actor& actor) const { actor.z = actor.floor; }
  virtual void squeeze(Level& level, Actor& actor) const;

  // teleport. False if it does not go.
  virtual bool teleport(Level& level, Actor& actor, Point position, Angle facing) const;
};

}  // namespace mesquite::games::sector
