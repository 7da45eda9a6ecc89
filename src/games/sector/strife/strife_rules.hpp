// Strife's answers to the questions that the shared simulation asks, and where it answers otherwise than Doom.
#pragma once

#include "games/sector/rules.hpp"
#include "games/sector/strife/story/script.hpp"

namespace mesquite::games::sector::strife {

class StrifeRules final : public Rules {
 public:
  StrifeRules(Edition of_edition, const Script& with_script) : edition(of_edition), script(with_script) {}

  // damage.cpp
  void damage(Level& level, Actor& victim, Blame blame, int amount) const override;
  void squeeze(Level& level, Actor& actor) const override;
  // pickups.cpp
  void touch_pickup(Level& level, Actor& toucher, Actor& pickup) const override;
  // line_triggers.cpp
  void cross_line(Level& level, Actor& actor, LineId line, Side from) const override;
  bool use_line(Level& level, Actor& actor, LineId line, Side from) const override;
  void shoot_line(Level& level, Actor& shooter, LineId line) const override;
  // doorways.cpp
  Fate think(Level& level, OwnThinker thinker) const override;
  // conversation.cpp
  void list_remembered(const Level& level, std::vector<ActorId>& actors) const override;
  // movement.cpp
  void after_spawning(Level& level, Actor& actor, Footing footing) const override;
  bool try_move(Level& level, Actor& actor, Point position) const override;
  bool passes_actor(Level& level, Actor& actor, Actor& other) const override;
  bool is_stopped_by(Level& level, Actor& actor, LineId line) const override;
  bool may_stomp(const Level& level, const Actor& actor, const Actor& other) const override;
  bool walk(Level& level, Actor& monster) const override;
  // shooting.cpp
  bool stops_shot(const Level& level, const Actor& shooter, const Actor& other) const override;

  Edition edition;
  const Script& script;
};

}  // namespace mesquite::games::sector::strife
