// From +buttons, the mouse and the sticks to what the player asks of the server in each frame.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/vec3.hpp"
#include "game/shell.hpp"
#include "games/quake3/common/environment.hpp"
#include "games/quake3/state.hpp"

namespace mesquite::games::quake3 {

// Several keys may hold it, and it counts for the part of a frame for which one did.
class HeldButton {
 public:
  // With no key it was typed, and a release then lets go of all.
  void press(std::optional<int> key, std::int32_t time);
  void release(std::optional<int> key, std::int32_t time);

  bool is_held() const { return !keys_.empty(); }
  // From 0 to 1, of the frame that ends at `now`.
  float take_share(std::int32_t now, int frame_milliseconds);

 private:
  std::vector<int> keys_;
  std::int64_t counted_to_ = 0;
  std::int64_t held_milliseconds_ = 0;
  bool was_pressed_ = false;
};

class Steering {
 public:
  struct Moment {
    int milliseconds = 0;        // Since the last command.
    float zoom_sensitivity = 1;  // As cgame sets it.
    float level_pitch = 0;       // What looks level, for `centerview`.
    bool is_typing = false;      // Or in a menu.
    bool is_any_key_down = false;
  };

  // It defines the +buttons and its variables in the environment, which must outlive it.
  explicit Steering(Environment& environment);
  Steering(const Steering&) = delete;
  Steering& operator=(const Steering&) = delete;

  void move_mouse(int right, int down);
  void move_sticks(const game::StickPositions& sticks) { sticks_ = sticks; }
  // Each map counts angles from zero.
  void face_ahead();

  // All but its time and weapon.
  UserCommand take_command(const Moment& moment);

 private:
  // clang-format off
  enum Motion : std::uint8_t {
    Forward, Back, MoveLeft, MoveRight, MoveUp, MoveDown, Left, Right, LookUp, LookDown, Strafe, Speed, MouseLook,
    MotionCount,
  };
  // clang-format on
  struct Travel {
    float forward = 0;
    float right = 0;
    float up = 0;
  };
  struct Counts {
    float right = 0;
    float down = 0;
  };

  void define_button(std::string_view name, HeldButton& button);
  void apply_keys(int milliseconds, float speed, Travel& travel);
  void apply_mouse(const Moment& moment, Travel& travel);
  void apply_sticks(const Moment& moment, float speed, Travel& travel);
  std::int32_t take_buttons(const Moment& moment);

  Environment& environment_;
  std::array<HeldButton, MotionCount> motions_;
  std::array<HeldButton, 15> buttons_;
  Counts mouse_;
  Counts last_mouse_;
  game::StickPositions sticks_;
  float pitch_ = 0;
  float yaw_ = 0;
  bool is_to_centre_ = false;
};

}  // namespace mesquite::games::quake3
