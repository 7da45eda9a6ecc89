// What Raven changed in both of its games, and what that code leaves to each.
#pragma once

#include "games/sector/raven/raven_level.hpp"

namespace mesquite::games::sector::raven {

inline constexpr Conventions conventions{
    .fog_height = 32_fx, .skips_instant_states = false, .hurries_missiles = false, .sees_through_cells = true};

inline constexpr Fixed wading_depth = 10_fx;

struct Gait {
  StateId standing;
  StateId running;  // The first of four.
};

class RavenRules : public Rules {
 public:
  // `wings_artifact` gives the power `flight_power`.
  RavenRules(PowerId flight_power, int wings_artifact) : flight(flight_power), wings(wings_artifact) {}

  bool may_stomp(const Level& /*level*/, const Actor& actor, const Actor& /*other*/) const override {
    return actor.has(Trait::Stomps);
  }
  // It splashes down.
  bool walk(Level& level, Actor& monster) const override;

  // Its move to `goal` was blocked. False if that ends its movement for this tic, friction and all.
  virtual bool meet_obstacle(Level& level, Actor& actor, Point goal) const = 0;
  // After a move that began in `started_in`.
  virtual bool is_on_ice(const Level& level, const Actor& actor, SectorId started_in) const = 0;
  virtual bool is_slowed_by_air(const Actor& /*actor*/) const { return false; }
  // It is at or below its floor, and still has its climb. False if the ceiling is not to be tested after.
  virtual bool land(Level& level, Actor& actor) const = 0;
  // It has been stopped there.
  virtual void bump_ceiling(Level& level, Actor& actor) const = 0;
  // Whatever it stands on splashes, if it can (P_HitFloor).
  virtual Terrain splash(Level& level, Actor& actor) const = 0;

  // Now and then, as it chases.
  virtual void growl(Level& level, Actor& monster) const = 0;
  // Whether it may turn on this monster, once the only player is dead.
  virtual bool may_feud(const Level& /*level*/, const Actor& /*monster*/, const Actor& /*other*/) const { return true; }
  virtual Fixed feud_range() const = 0;

  virtual Gait gait(const Level& level, const Player& player) const = 0;
  // From the inventory, if it is there.
  virtual void use_artifact(Level& level, Player& player, int artifact) const = 0;

  PowerId flight;
  int wings;
};

inline const RavenRules& raven_rules(const Level& level) { return static_cast<const RavenRules&>(*level.rules); }
inline Terrain splash(Level& level, Actor& actor) { return raven_rules(level).splash(level, actor); }

}  // namespace mesquite::games::sector::raven
