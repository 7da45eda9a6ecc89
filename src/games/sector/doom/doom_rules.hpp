// Doom's answers to the questions that the shared simulation asks.
#pragma once

#include "games/sector/doom/edition.hpp"
#include "games/sector/doom/tables/tables.hpp"
#include "games/sector/level.hpp"

namespace mesquite::games::sector::doom {

class DoomRules final : public Rules {
 public:
  DoomRules(const Edition& of_edition, const Tuning& with_tuning) : edition(of_edition), tuning(with_tuning) {}

  void damage(Level& level, Actor& victim, Blame blame, int amount) const override;
  void touch_pickup(Level& level, Actor& toucher, Actor& pickup) const override;
  void cross_line(Level& level, Actor& actor, LineId line, Side from) const override;
  bool use_line(Level& level, Actor& actor, LineId line, Side from) const override;
  void shoot_line(Level& level, Actor& shooter, LineId line) const override;
  void before_removing(Level& level, const Actor& actor) const override;

  Edition edition;
  Tuning tuning;
};

inline const DoomRules& doom_rules(const Level& level) { return static_cast<const DoomRules&>(*level.rules); }
inline bool is_doom2(const Level& level) { return !doom_rules(level).edition.has_episodes(); }
inline bool is_shareware(const Level& level) { return doom_rules(level).edition.campaign == Campaign::Shareware; }

}  // namespace mesquite::games::sector::doom
