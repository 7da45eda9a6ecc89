#include "games/quake2/movement/player_move.hpp"

#include <algorithm>
#include <cmath>

#include "base/degrees.hpp"
#include "games/quake2/movement/body.hpp"

namespace mesquite::games::quake2 {
namespace {

constexpr float running_speed = 300;
constexpr float ducking_speed = 100;
constexpr float stopping_speed = 100;  // Below it, friction does not slacken.
constexpr float jumping_speed = 270;
constexpr float climbing_speed = 200;
constexpr float current_speed = 400;
constexpr float conveyor_speed = 100;
constexpr float acceleration = 10;
constexpr float friction = 6;

struct Posture {
  Box box;
  float view_height = 0;
};

constexpr Posture standing{{{-16, -16, -24}, {16, 16, 32}}, 22};
constexpr Posture ducking{{{-16, -16, -24}, {16, 16, 4}}, -2};
constexpr Posture gibbed{{{-16, -16, 0}, {16, 16, 16}}, 8};

Vec3 flow_in(Contents contents) {
  constexpr std::array<Vec3, 6> ways{{{1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};
  Vec3 flow;
  for (std::size_t way = 0; way < ways.size(); ++way) {
    if ((contents & contents::first_current << way) != 0) flow += ways[way];
  }
  return flow;
}

Vec3 view_angles_for(const MoveState& state, const UserCommand& command) {
  const auto turn = [&](int axis) { return command.angles[axis] + state.delta_angles[axis]; };
  if (state.flags.has(MoveFlag::Teleporting)) return {0, static_cast<float>(turn(1) * (360.0 / 65536)), 0};
  const auto angle = [&](int axis) { return degrees_of(static_cast<std::int16_t>(turn(axis))); };
  // Only a client stops the player from looking too far up.
  return {std::min(angle(0), 89.0F), angle(1), angle(2)};
}

// The way that the player wants to go, and how fast.
struct Wish {
  Wish(Vec3 velocity, float most) : direction(normalised(velocity)), speed(std::min(length(velocity), most)) {}

  Vec3 direction;
  float speed;
};

class Mover {
 public:
  Mover(MoveState& state, const UserCommand& command, const Surroundings& surroundings, const MoveOptions& options)
      : state_(state),
        command_(command),
        options_(options),
        result_{.view_angles = view_angles_for(state, command)},
        body_{surroundings, result_, units_of(state.origin), units_of(state.velocity)},
        seconds_(command.milliseconds * 0.001F),
        view_(axes_of(result_.view_angles)) {
    if (state.kind >= MoveKind::Dead) command_.forward = command_.right = command_.up = 0;
  }

  MoveResult run() {
    if (state_.kind == MoveKind::Frozen) return result_;
    if (state_.kind == MoveKind::Spectator) {
      fly();
      state_.origin = eighths_of(body_.origin);
    } else {
      move_bodily();
      state_.origin = body_.resting_place().value_or(state_.origin);
    }
    state_.velocity = eighths_of(body_.velocity);
    return result_;
  }

 private:
  bool is_on_ground() const { return result_.ground_entity != no_entity; }
  float fall() const { return state_.gravity * seconds_; }
  void travel() { body_.travel(seconds_, state_.time != 0); }
  Vec3 steering(const Axes& axes) const { return axes.forward * command_.forward + axes.right * command_.right; }

  void move_bodily() {
    take_posture();
    if (options_.was_displaced) {
      state_.origin = body_.free_place_near(state_.origin).value_or(state_.origin);
      body_.origin = units_of(state_.origin);
    }
    feel_ground();
    feel_water();
    if (state_.kind == MoveKind::Dead && is_on_ground())
      body_.velocity = normalised(body_.velocity) * std::max(length(body_.velocity) - 20, 0.0F);
    if (state_.time == 0) feel_ahead();
    run_timer();

    if (state_.flags.has(MoveFlag::Teleporting)) {
      // The player is held for a moment.
    } else if (state_.flags.has(MoveFlag::WaterJump)) {
      body_.velocity.z -= fall();
      if (body_.velocity.z < 0) stop_timer();
      travel();
    } else {
      jump();
      drag();
      result_.water_level >= 2 ? swim() : move_in_air();
    }
    feel_ground();
    feel_water();
  }

  void take_posture() {
    const auto take = [&](const Posture& posture) {
      result_.box = posture.box;
      result_.view_height = posture.view_height;
    };
    take(state_.kind == MoveKind::Gib ? gibbed : standing);
    if (state_.kind == MoveKind::Gib) return;
    const bool wants_to_duck =
        state_.kind == MoveKind::Dead || (command_.up < 0 && state_.flags.has(MoveFlag::OnGround));
    const bool is_ducked = wants_to_duck || (state_.flags.has(MoveFlag::Ducked) && !body_.fits_at(body_.origin));
    state_.flags.set(MoveFlag::Ducked, is_ducked);
    if (is_ducked) take(ducking);
  }

  void stop_timer() {
    state_.flags.clear({MoveFlag::WaterJump, MoveFlag::Landing, MoveFlag::Teleporting});
    state_.time = 0;
  }

  void run_timer() {
    if (state_.time == 0) return;
    const int passed = std::max(command_.milliseconds / 8, 1);
    if (passed >= state_.time) return stop_timer();
    state_.time -= passed;
  }

  void feel_ground() {
    result_.ground_entity = no_entity;
    if (body_.velocity.z <= 180) {
      ground_ = body_.sweep_to(body_.origin - Vec3{0, 0, 0.25F});
      body_.touch(ground_.entity);
      if (ground_.plane.normal.z >= steepest_floor || ground_.starts_solid) result_.ground_entity = ground_.entity;
    }
    if (is_on_ground() && state_.flags.has(MoveFlag::WaterJump)) stop_timer();
    if (is_on_ground() && !state_.flags.has(MoveFlag::OnGround) && body_.velocity.z < -200) {
      state_.flags.set(MoveFlag::Landing);
      state_.time = body_.velocity.z < -400 ? 25 : 18;
    }
    state_.flags.set(MoveFlag::OnGround, is_on_ground());
  }

  void feel_water() {
    const float eyes = result_.view_height - result_.box.low.z;
    const Vec3 feet = body_.origin + Vec3{0, 0, result_.box.low.z};
    result_.liquid = 0;
    result_.water_level = 0;
    for (const float height : {1.0F, eyes / 2, eyes}) {
      const Contents found = body_.surroundings.contents_at(feet + Vec3{0, 0, height});
      if ((found & contents::liquids) == 0) break;
      if (result_.water_level++ == 0) result_.liquid = found;
    }
  }

  // For a ladder, or a bank that a swimmer can leap onto.
  void feel_ahead() {
    const Vec3 ahead = normalised(flattened(view_.forward));
    const Trace trace = body_.sweep_to(body_.origin + ahead);
    is_on_ladder_ = trace.fraction < 1 && (trace.contents & contents::ladder) != 0;
    if (result_.water_level != 2) return;
    const Vec3 bank = body_.origin + ahead * 30 + Vec3{0, 0, 4};
    if ((body_.surroundings.contents_at(bank) & contents::solid) == 0) return;
    if (body_.surroundings.contents_at(bank + Vec3{0, 0, 16}) != 0) return;
    body_.velocity = ahead * 50 + Vec3{0, 0, 350};
    state_.flags.set(MoveFlag::WaterJump);
    state_.time = 255;
  }

  void jump() {
    if (state_.flags.has(MoveFlag::Landing)) return;
    if (command_.up < 10) return state_.flags.clear(MoveFlag::JumpHeld);
    if (state_.flags.has(MoveFlag::JumpHeld)) return;
    float& rise = body_.velocity.z;
    if (result_.water_level >= 2) {
      // Water with any other quality, even a current, is as thick as lava.
      if (rise > -300) rise = result_.liquid == contents::water ? 100 : result_.liquid == contents::slime ? 80 : 50;
    } else if (is_on_ground()) {
      state_.flags.set(MoveFlag::JumpHeld);
      rise = std::max(rise + jumping_speed, jumping_speed);  // Adding to it is what allows a double jump.
    }
    result_.ground_entity = no_entity;
  }

  float loss_to(float grip, float speed) const { return std::max(speed, stopping_speed) * grip * seconds_; }
  void slow(float speed, float loss) { body_.velocity = body_.velocity * (std::max(speed - loss, 0.0F) / speed); }

  void drag() {
    const float speed = length(body_.velocity);
    if (speed < 1) {
      body_.velocity.x = body_.velocity.y = 0;
      return;
    }
    const bool has_grip = is_on_ladder_ || (is_on_ground() && (ground_.surface->flags & Surface::slick) == 0);
    const float to_water = is_on_ladder_ ? 0 : speed * result_.water_level * seconds_;
    slow(speed, (has_grip ? loss_to(friction, speed) : 0) + to_water);
  }

  // Only speed in the wished direction is limited, which is why strafing while turning gains more. Returns whether
  // there was any to gain.
  bool accelerate(Vec3 direction, float top_speed, float gain) {
    const float lacking = top_speed - dot(body_.velocity, direction);
    if (lacking > 0) body_.velocity += direction * std::min(gain, lacking);
    return lacking > 0;
  }
  bool accelerate(const Wish& wish, float rate) {
    return accelerate(wish.direction, wish.speed, rate * seconds_ * wish.speed);
  }

  float wished_climb() const {
    const float pitch = result_.view_angles.x;
    if (command_.forward > 0 && std::abs(pitch) >= 15) return pitch < 0 ? climbing_speed : -climbing_speed;
    return command_.up == 0 ? 0 : command_.up > 0 ? climbing_speed : -climbing_speed;
  }

  Vec3 with_currents(Vec3 wish) const {
    if (is_on_ladder_ && std::abs(body_.velocity.z) <= climbing_speed)
      wish = {std::clamp(wish.x, -25.0F, 25.0F), std::clamp(wish.y, -25.0F, 25.0F), wished_climb()};
    const bool wades = result_.water_level == 1 && is_on_ground();
    wish += flow_in(result_.liquid) * (wades ? current_speed / 2 : current_speed);
    return is_on_ground() ? wish + flow_in(ground_.contents) * conveyor_speed : wish;
  }

  void swim() {
    const bool sinks = command_.forward == 0 && command_.right == 0 && command_.up == 0;
    Wish wish(with_currents(steering(view_) + Vec3{0, 0, sinks ? -60.0F : command_.up}), running_speed);
    wish.speed /= 2;
    accelerate(wish, acceleration);
    travel();
  }

  void move_in_air() {
    // Looking up or down slows the player, but only a little.
    const Vec3 angles = result_.view_angles;
    const Vec3 wished = with_currents(flattened(steering(axes_of({angles.x / 3, angles.y, angles.z}))));
    const Wish wish(wished, state_.flags.has(MoveFlag::Ducked) ? ducking_speed : running_speed);
    float& rise = body_.velocity.z;
    if (is_on_ladder_) {
      accelerate(wish, acceleration);
      if (wished.z == 0) rise = rise > 0 ? std::max(rise - fall(), 0.0F) : std::min(rise + fall(), 0.0F);
    } else if (is_on_ground()) {
      rise = 0;
      accelerate(wish, acceleration);
      rise = state_.gravity > 0 ? 0 : rise - fall();
      if (flattened(body_.velocity) == Vec3{}) return;
    } else {
      options_.has_air_control
          ? accelerate(wish.direction, std::min(wish.speed, 30.0F), acceleration * wish.speed * seconds_)
          : accelerate(wish, 1);
      rise -= fall();
    }
    travel();
  }

  void fly() {
    result_.view_height = standing.view_height;
    if (const float speed = length(body_.velocity); speed < 1) {
      body_.velocity = {};
    } else {
      slow(speed, loss_to(friction * 1.5F, speed));
    }
    const Vec3 level = steering({normalised(view_.forward), normalised(view_.right)});
    // A spectator does not coast: with nothing to gain, the original leaves before it has moved.
    if (accelerate(Wish(level + Vec3{0, 0, static_cast<float>(command_.up)}, running_speed), acceleration))
      body_.origin += body_.velocity * seconds_;
  }

  MoveState& state_;
  UserCommand command_;
  MoveOptions options_;
  MoveResult result_;
  Body body_;
  float seconds_;
  Axes view_;
  Trace ground_;
  bool is_on_ladder_ = false;
};

}  // namespace

MoveResult move_player(MoveState& state, const UserCommand& command, const Surroundings& surroundings,
                       const MoveOptions& options) {
  return Mover(state, command, surroundings, options).run();
}

}  // namespace mesquite::games::quake2
