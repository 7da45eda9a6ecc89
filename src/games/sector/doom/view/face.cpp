#include "games/sector/doom/view/face.hpp"

#include <algorithm>

#include "games/sector/doom/tables/names.hpp"

namespace mesquite::games::sector::doom::view {
namespace {

constexpr int heavy_blow = 20;
constexpr int tics_before_rampage = 2 * tics_per_second;

Expression turned_towards(const Actor& attacker, const Actor& body) {
  const Angle to_the_left = bearing(body.position, attacker.position) - body.angle;
  if (to_the_left < 45_deg || to_the_left > 315_deg) return Expression::Snarl;
  return to_the_left < 180_deg ? Expression::TurnedLeft : Expression::TurnedRight;
}

}  // namespace

int wound_level(const Player& player) { return (100 - std::clamp(player.health, 0, 100)) * wound_levels / 101; }

Face::Face(const Player& player) : last_health_(player.health), last_owned_(player.owns) {
  if (player.health <= 0) reaction_.expression = Expression::Dead;
}

void Face::observe(const Level& level, const Player& player) {
  tics_firing_ = player.attack_held ? tics_firing_ + 1 : 0;
  const Reaction fresh = react(level, player);
  const bool interrupts = fresh.urgency != Urgency::Idle && fresh.urgency >= reaction_.urgency;
  if (--reaction_.tics <= 0 || interrupts) reaction_ = fresh;
  last_health_ = player.health;
  last_owned_ = player.owns;
}

Face::Reaction Face::react(const Level& level, const Player& player) {
  if (player.health <= 0) return {Urgency::Dead, Expression::Dead, 1};
  if (player.pickup_flash > 0 && player.owns.values != last_owned_.values) {
    return {Urgency::Startled, Expression::Grin, 2 * tics_per_second};
  }
  if (player.damage_flash > 0) {
    // The original has this test backwards, and so almost never shows the face that was drawn for it.
    if (last_health_ - player.health > heavy_blow) return {Urgency::Startled, Expression::Ouch, tics_per_second};
    const Actor* attacker = player.attacker == player.body ? nullptr : level.find(player.attacker);
    if (attacker == nullptr) return {Urgency::Hurt, Expression::Snarl, tics_per_second};
    return {Urgency::Attacked, turned_towards(*attacker, level.body_of(player)), tics_per_second};
  }
  if (tics_firing_ > tics_before_rampage) return {Urgency::Rampaging, Expression::Snarl, 1};
  if (player.god_mode || player.powers[Power::Invulnerability] != 0) return {Urgency::Invulnerable, Expression::God, 1};
  return {Urgency::Idle, static_cast<Expression>(glances_() % 3), tics_per_second / 2};
}

}  // namespace mesquite::games::sector::doom::view
