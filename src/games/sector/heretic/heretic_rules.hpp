// Heretic's answers to the questions that the shared simulation asks.
#pragma once

#include "games/sector/heretic/heretic_level.hpp"
#include "games/sector/raven/raven_rules.hpp"

namespace mesquite::games::sector::heretic {

class HereticRules final : public raven::RavenRules {
 public:
  explicit HereticRules(bool of_shareware)
      : RavenRules(Power::Flight, static_cast<int>(Artifact::Wings)), shareware(of_shareware) {}

  // damage.cpp and pickups.cpp
  void damage(Level& level, Actor& victim, Blame blame, int amount) const override;
  void squeeze(Level& level, Actor& actor) const override;
  void touch_pickup(Level& level, Actor& toucher, Actor& pickup) const override;

  // line_table.cpp
  void cross_line(Level& level, Actor& actor, LineId line, Side from) const override;
  bool use_line(Level& level, Actor& actor, LineId line, Side from) const override;
  void shoot_line(Level& level, Actor& shooter, LineId line) const override;

  // collisions.cpp
  bool try_move(Level& level, Actor& actor, Point position) const override;
  bool passes_actor(Level& level, Actor& actor, Actor& other) const override;
  bool is_stopped_by(Level& level, Actor& actor, LineId line) const override;
  bool teleport(Level& level, Actor& actor, Point position, Angle facing) const override;
  void after_spawning(Level& level, Actor& actor, Footing footing) const override;

  // motion.cpp
  bool meet_obstacle(Level& level, Actor& actor, Point goal) const override;
  bool is_on_ice(const Level& level, const Actor& actor, SectorId started_in) const override;
  bool land(Level& level, Actor& actor) const override;
  void bump_ceiling(Level& level, Actor& actor) const override;
  Terrain splash(Level& level, Actor& actor) const override;
  void explode_missile(Level& level, Actor& missile) const override;

  // monsters.cpp
  void growl(Level& level, Actor& monster) const override;
  Fixed feud_range() const override { return 1280_fx; }

  // weapon_attacks.cpp and weapon_missiles.cpp
  bool draws_aim(const Level& /*level*/, const Actor& /*shooter*/, const Actor& other) const override {
    return other.type != Thing::Pod;
  }
  bool stops_shot(const Level& level, const Actor& shooter, const Actor& other) const override;
  void list_remembered(const Level& level, std::vector<ActorId>& actors) const override;

  // player_turn.cpp and possessions.cpp
  raven::Gait gait(const Level& level, const Player& player) const override;
  void use_artifact(Level& level, Player& player, int artifact) const override;

  bool shareware;
};

inline bool is_shareware(const Level& level) { return static_cast<const HereticRules&>(*level.rules).shareware; }

// The shareware game has no hellstaff, phoenix rod or firemace.
inline bool is_in_game(const Level& level, WeaponId weapon) {
  return !is_shareware(level) || weapon < WeaponId(Weapon::Hellstaff) || weapon > WeaponId(Weapon::Firemace);
}

inline constexpr int ice_floor = 15;

}  // namespace mesquite::games::sector::heretic
