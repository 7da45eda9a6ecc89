// Friction and acceleration: on the ground, in the air and in water.
#include <algorithm>

#include "games/quake1/lean.hpp"
#include "games/quake1/server/collision.hpp"
#include "games/quake1/server/physics.hpp"

namespace mesquite::games::quake1 {
namespace {

class Steering {
 public:
  Steering(Server& server, Entity player, const request::Move& move)
      : server_(server), physics_(server.physics), player_(player), body_(server[player]), move_(move) {}

  void apply() {
    if (body_.motion() == Motion::None) return;
    body_.punchangle = normalised(body_.punchangle) * reduced(length(body_.punchangle), 10);
    if (body_.health <= 0) return;
    turn_model();
    if (body_.has(Flag::LeavingWater)) return leap_from_water();
    if (body_.motion() == Motion::NoClip) {
      body_.velocity = capped(wish_along(body_.v_angle) + Vec3{0, 0, 2.0F * move_.up});
    } else if (body_.waterlevel >= 2) {
      swim();
    } else {
      run();
    }
  }

 private:
  float this_frame(float per_second) const { return static_cast<float>(per_second * step_seconds); }
  float reduced(float amount, float per_second) const {
    return std::max(static_cast<float>(amount - per_second * step_seconds), 0.0F);
  }

  Vec3 wish_along(Vec3 angles, bool may_go_back = true) const {
    const Axes axes = axes_of(angles);
    return axes.forward * (may_go_back || move_.forward > 0 ? move_.forward : 0) + axes.right * move_.right;
  }

  Vec3 capped(Vec3 wish) const {
    const float speed = length(wish);
    return speed > physics_.top_speed ? wish * (physics_.top_speed / speed) : wish;
  }

  // Only the speed along the wish counts against the limit, which is why turning in the air gains speed.
  void accelerate(Vec3 direction, float wished_speed, float shortfall) {
    if (shortfall > 0)
      body_.velocity += direction * std::min(this_frame(physics_.acceleration * wished_speed), shortfall);
  }

  void turn_model() {
    body_.angles.z = 4 * lean_degrees(body_.angles, body_.velocity, physics_.lean, physics_.lean_speed);
    if (body_.fixangle != 0) return;
    const Vec3 aim = body_.v_angle + body_.punchangle;
    body_.angles.x = -aim.x / 3;
    body_.angles.y = aim.y;
  }

  void leap_from_water() {
    if (server_.level.time > body_.teleport_time || body_.waterlevel == 0) {
      body_.set(Flag::LeavingWater, false);
      body_.teleport_time = 0;
    }
    body_.velocity = {body_.movedir.x, body_.movedir.y, body_.velocity.z};
  }

  void swim() {
    constexpr float sinking_speed = 60;
    const bool is_idle = move_.forward == 0 && move_.right == 0 && move_.up == 0;
    const Vec3 wish = capped(wish_along(body_.v_angle) + Vec3{0, 0, is_idle ? -sinking_speed : move_.up});
    const float speed = length(body_.velocity);
    const float slowed = reduced(speed, speed * physics_.friction);
    if (speed != 0) body_.velocity = body_.velocity * (slowed / speed);
    const float wished_speed = length(wish) * 0.7F;
    accelerate(normalised(wish), wished_speed, wished_speed - slowed);
  }

  void brake() {
    const float speed = length(flattened(body_.velocity));
    if (speed == 0) return;
    const Vec3 ahead =
        body_.origin + Vec3{body_.velocity.x / speed * 16, body_.velocity.y / speed * 16, body_.box.low.z};
    const bool nears_a_drop = sweep(server_, player_, {}, ahead, ahead - Vec3{0, 0, 34}, Obstacles::MapOnly).is_clear();
    const float friction = physics_.friction * (nears_a_drop ? physics_.edge_friction : 1);
    body_.velocity = body_.velocity * (reduced(speed, std::max(speed, physics_.stop_speed) * friction) / speed);
  }

  void run() {
    constexpr float air_speed = 30;
    // Nobody backs straight into the teleporter that they came from.
    Vec3 wish = wish_along(body_.angles, server_.level.time >= body_.teleport_time);
    wish.z = body_.motion() == Motion::Walk ? 0 : move_.up;
    const Vec3 direction = normalised(wish);
    const float wished_speed = std::min(length(wish), physics_.top_speed);
    const bool is_on_ground = body_.has(Flag::OnGround);
    if (is_on_ground) brake();
    const float limit = is_on_ground ? wished_speed : std::min(wished_speed, air_speed);
    accelerate(direction, wished_speed, limit - dot(body_.velocity, direction));
  }

  Server& server_;
  const Physics& physics_;
  Entity player_;
  Body& body_;
  const request::Move& move_;
};

}  // namespace

void steer_player(Server& server, Entity player, const request::Move& move) { Steering(server, player, move).apply(); }

}  // namespace mesquite::games::quake1
