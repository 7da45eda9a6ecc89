// What a bot is pressing, which the game turns into a player's command.
#pragma once

#include <algorithm>
#include <cstdint>

#include "base/vec3.hpp"

namespace mesquite::games::quake3::bots {

// As the modules lay out `bot_input_t`.
struct Input {
  enum Action : std::int32_t {
    Attack = 0x1,
    Use = 0x2,
    Respawn = 0x8,
    Jump = 0x10,
    Up = 0x20,
    Crouch = 0x80,
    Down = 0x100,
    Forward = 0x200,
    Back = 0x800,
    Left = 0x1000,
    Right = 0x2000,
    DelayedJump = 0x8000,
    Talk = 0x10000,
    Gesture = 0x20000,
    Walk = 0x80000,
    HasJustJumped = 0x10000000,
  };
  static constexpr float full_speed = 400;

  float think_time = 0;
  Vec3 direction;
  float speed = 0;
  Vec3 view_angles;
  std::int32_t actions = 0;
  std::int32_t weapon = 0;

  void press(std::int32_t pressed) { actions |= pressed; }
  // A player jumps only if the key has been let go since the last time.
  void jump(Action kind = Jump) { actions = (actions & HasJustJumped) != 0 ? actions & ~kind : actions | kind; }
  void move(Vec3 way, float wished_speed) {
    direction = way;
    speed = std::clamp(wished_speed, -full_speed, full_speed);
  }
  // The view and the weapon stay.
  void let_go() {
    *this = {.view_angles = view_angles, .actions = (actions & Jump) != 0 ? HasJustJumped : 0, .weapon = weapon};
  }
};
static_assert(sizeof(Input) == 40);

}  // namespace mesquite::games::quake3::bots
