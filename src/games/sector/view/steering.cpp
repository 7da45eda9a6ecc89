#include "games/sector/view/steering.hpp"

#include <algorithm>
#include <cmath>

namespace mesquite::games::sector::inline view {
namespace {

constexpr double full_turn = 65536;

// A key starts slowly, so that a tap can aim.
constexpr int slow_tics = 5;
constexpr double slow_rate = 320;
constexpr double walking_rate = 640;
constexpr double running_rate = 1280;

double turn_of(float degrees) { return std::isfinite(degrees) ? std::remainder(degrees, 360.0) * full_turn / 360 : 0; }
Angle angle_of(double turn) { return {static_cast<std::uint32_t>(std::llround(turn * 65536))}; }

}  // namespace

void Steering::steer(game::Controls& controls, int turn_step) {
  const float key = std::isfinite(controls.turn_left) ? std::clamp(controls.turn_left, -1.0F, 1.0F) : 0;
  tics_turning_ = key == 0 ? 0 : std::min(tics_turning_, slow_tics) + 1;
  const double full_rate = controls.held.has(game::Button::Run) ? running_rate : walking_rate;

  shown_early_ = remainder_ + turn_of(controls.yaw_degrees);
  const double wanted = shown_early_ + key * (tics_turning_ <= slow_tics ? slow_rate : full_rate);
  const double taken = std::round(wanted / turn_step) * turn_step;
  remainder_ = wanted - taken;
  controls.turn_left = 0;
  controls.yaw_degrees = static_cast<float>(std::remainder(taken, full_turn) * 360 / full_turn);
}

Angle Steering::facing(const Level& level, const Player& player, const Moment& moment,
                       std::optional<float> pending_yaw_degrees) const {
  const Actor& body = level.body_of(player);
  if (!pending_yaw_degrees || !can_turn(level, player)) return moment.pose(body).angle;
  Angle angle = body.angle + angle_of(remainder_);
  if (moment.before != nullptr && moment.before->can_turn) {
    angle = moment.between(moment.before->actors[body.id].angle + angle_of(shown_early_), angle);
  }
  return angle + angle_of(turn_of(*pending_yaw_degrees));
}

}  // namespace mesquite::games::sector::inline view
