#include "games/sector/view/motion.hpp"

#include <utility>

namespace mesquite::games::sector::inline view {

Fixed eye_z_of(const Level& level, const Player& player) {
  // The game first works it out during a level's first tic.
  return level.time == 0 ? level.body_of(player).z + standing_eye_height : player.eye_z;
}

bool can_turn(const Level& level, const Player& player) {
  return player.life == Player::Life::Alive && level.body_of(player).reaction_time == 0;
}

void Motion::observe(const Level& level, const Player& viewer) {
  if (!tracking_) return;
  std::swap(before_, present_);
  record(level, viewer);
  before_.actors.resize(present_.actors.size());
  for (const Event& event : level.events) {
    const auto* appearance = std::get_if<AppearanceEvent>(&event);
    if (appearance == nullptr) continue;
    before_.actors[appearance->actor] = present_.actors[appearance->actor];
    if (appearance->actor == viewer.body) {
      before_.eye_z = present_.eye_z;
      before_.can_turn = false;
    }
  }
}

Moment Motion::at(float fraction, const Level& level, const Player& viewer) {
  if (fraction >= 1) return {};
  if (!tracking_ || recorded_tic_ != level.game_tic) {
    record(level, viewer);
    before_ = present_;
    before_.can_turn = false;
    tracking_ = true;
  }
  return {&before_, Fixed{fraction > 0 ? static_cast<std::int32_t>(fraction * (1_fx).raw) : 0}};
}

void Motion::record(const Level& level, const Player& viewer) {
  recorded_tic_ = level.game_tic;
  present_.actors.resize(level.actors.slots());
  level.for_each_actor([this](const Actor& actor) { present_.actors[actor.id] = pose_of(actor); });
  present_.actors[viewer.body] = pose_of(level.body_of(viewer));
  present_.sectors.clear();
  for (const Sector& sector : level.sectors) present_.sectors.push_back({sector.floor, sector.ceiling});
  present_.scrolled.clear();
  for (const SideId side : level.scrolling_sides) present_.scrolled.push_back(level.sides[side].x_offset);
  present_.eye_z = eye_z_of(level, viewer);
  present_.weapon = viewer.weapon;
  present_.can_turn = can_turn(level, viewer);
}

}  // namespace mesquite::games::sector::inline view
