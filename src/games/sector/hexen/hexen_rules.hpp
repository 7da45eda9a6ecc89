// What Hexen changed in the engine. Each comment names the file that has those that follow.
#pragma once

#include "games/sector/hexen/party.hpp"
#include "games/sector/raven/raven_rules.hpp"

namespace mesquite::games::sector::hexen {

class HexenRules : public raven::RavenRules {
 public:
  HexenRules() : RavenRules(Power::Flight, static_cast<int>(Artifact::WingsOfWrath)) {}

  // damage.cpp
  void damage(Level& level, Actor& victim, Blame blame, int amount) const override;

  // pickups.cpp
  void touch_pickup(Level& level, Actor& toucher, Actor& pickup) const override;

  // moving.cpp
  bool try_move(Level& level, Actor& actor, Point position) const override;
  bool is_stopped_by(Level& level, Actor& actor, LineId line) const override;
  void cross_line(Level& level, Actor& actor, LineId line, Side from) const override;
  bool walk(Level& level, Actor& monster) const override;
  void follow_floor(Level& level, Actor& actor) const override;
  void squeeze(Level& level, Actor& actor) const override;

  // contact.cpp
  bool passes_actor(Level& level, Actor& actor, Actor& other) const override;

  // rebounds.cpp
  bool meet_obstacle(Level& level, Actor& actor, Point goal) const override;
  bool land(Level& level, Actor& actor) const override;
  void bump_ceiling(Level& level, Actor& actor) const override;

  // floors.cpp
  Terrain splash(Level& level, Actor& actor) const override;

  // hexen_rules.cpp
  bool use_line(Level& level, Actor& actor, LineId line, Side from) const override;
  void shoot_line(Level& level, Actor& shooter, LineId line) const override;
  void after_spawning(Level& level, Actor& actor, Footing footing) const override;
  void before_removing(Level& level, const Actor& actor) const override;
  void list_remembered(const Level& level, std::vector<ActorId>& actors) const override;
  Fate think(Level& level, OwnThinker thinker) const override;
  void explode_missile(Level& level, Actor& missile) const override;
  bool draws_aim(const Level& level, const Actor& shooter, const Actor& other) const override;
  bool teleport(Level& level, Actor& actor, Point position, Angle facing) const override;
  bool is_on_ice(const Level& level, const Actor& actor, SectorId started_in) const override;
  bool is_slowed_by_air(const Actor& actor) const override { return actor.type == Thing::RepulsionFlash; }
  void growl(Level& level, Actor& monster) const override;
  Fixed feud_range() const override { return 1024_fx; }
  raven::Gait gait(const Level& level, const Player& player) const override;
  void use_artifact(Level& level, Player& player, int artifact) const override;
};

}  // namespace mesquite::games::sector::hexen
