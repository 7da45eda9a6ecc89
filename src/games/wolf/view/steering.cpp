#include "games/wolf/view/steering.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "games/wolf/player/commands.hpp"

namespace mesquite::games::wolf::view {
namespace {

double finite(double degrees) { return std::isfinite(degrees) ? std::remainder(degrees, 360) : 0; }

bool can_turn(const Session& session) {
  return session.phase() == Session::Phase::Playing && session.level().ending == Ending::None &&
         session.level().outcome == Outcome::None;
}

}  // namespace

void Steering::steer(game::Controls& controls, const Session& session) {
  const Level& level = session.level();
  if (!can_turn(session)) {
    *this = {};
    return;
  }
  key_turn_ = key_turn_degrees(level, controls);
  const double wanted = finite(carried_ + finite(controls.yaw_degrees) + key_turn_);
  const double unit = least_turn_degrees(level);
  double taken = std::round(std::clamp(wanted, -most_turn_degrees(level), most_turn_degrees(level)) / unit) * unit;
  // A demo's frame holds a strafe or a turn, so the two take turns.
  if (level.rules.is_demo && controls.right != 0) {
    strafed_ = !strafed_ || taken == 0;
    if (strafed_) taken = 0;
    if (!strafed_) controls.right = 0;
  }
  carried_ = wanted - taken;
  controls.turn_left = 0;
  controls.yaw_degrees = static_cast<float>(taken);

  if (controls.weapon_slot != 0 || controls.pressed.has_any({game::Button::NextWeapon, game::Button::PreviousWeapon}))
    weapon_keys_ = controls;
  if (level.player.is_attacking) return;
  const game::Controls keys = std::exchange(weapon_keys_, {});
  controls.weapon_slot = keys.weapon_slot;
  for (const game::Button button : {game::Button::NextWeapon, game::Button::PreviousWeapon})
    controls.pressed.set(button, keys.pressed.has(button));
}

double Steering::facing(const Session& session, const Motion& motion, float fraction,
                        std::optional<float> pending_yaw_degrees) const {
  if (!pending_yaw_degrees || !can_turn(session)) return motion.degrees(fraction);
  return motion.degrees(1) + carried_ - (1 - fraction) * key_turn_ + finite(*pending_yaw_degrees);
}

}  // namespace mesquite::games::wolf::view
