// The player's own senses: where their eye is as they bob, lean and are hit, and the colours that flood it.
#pragma once

#include <optional>

#include "game/view.hpp"
#include "games/quake1/view/cast.hpp"

namespace mesquite::games::quake1 {

struct Wash {
  Vec3 colour;  // From 0 to 255, as is the next.
  float strength = 0;
};

// For one level. It borrows the client's state.
class Head {
 public:
  explicit Head(const ClientState& client);

  // After every step, and after the cast.
  void observe(const Cast& cast);
  void flinch(const message::Damage& damage);
  void dazzle() { dazzled_at_ = client_.previous_clock; }
  // In the open air.
  void set_haze(Wash haze) { haze_ = haze; }

  bool is_wincing(double now) const { return now < hurt_at_ + 0.2; }

  struct Stance {
    scene::Placement eye;
    scene::Placement weapon;
  };
  Stance stance(const Cast& cast, const Preferences& preferences, double now, const game::FrameTime& time) const;

  // The world has its eye already.
  void tint(const Preferences& preferences, scene::LightmapWorld& world) const;

 private:
  // What a snapshot said, for moving between two.
  struct Motion {
    Vec3 angles;
    Vec3 velocity;
    Vec3 punch;
    double time = 0;
  };

  Motion motion_at(double now) const;
  float pain_at(double now) const;

  const ClientState& client_;
  std::uint32_t snapshots_ = 0;
  Motion before_;
  Motion latest_;

  // How far the eye is below where it should be, having climbed a step: now, and a step ago.
  float sink_ = 0;
  float previous_sink_ = 0;
  std::optional<float> height_;

  double hurt_at_ = -1000;
  Wash pain_;
  Vec3 blow_;  // From the player's front and right, times its force.
  double dazzled_at_ = -1000;
  Wash haze_;
};

}  // namespace mesquite::games::quake1
