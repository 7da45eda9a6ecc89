// What a bot remembers of its travels from one thought to the next.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/vec3.hpp"

namespace mesquite::games::quake3::bots {

inline constexpr std::size_t max_avoided_spots = 32;

// What the game tells of a bot before it moves, as the modules lay out `bot_initmove_t`.
struct Situation {
  enum Flag : std::int32_t { OnGround = 0x2, WaterJumping = 0x10, Teleported = 0x20, Pulled = 0x40, Walking = 0x200 };

  Vec3 origin;
  Vec3 velocity;
  Vec3 eye_offset;
  std::int32_t entity = 0;
  std::int32_t client = 0;
  float think_time = 0;
  std::int32_t stance = 0;
  Vec3 view_angles;
  std::int32_t flags = 0;

  bool is(Flag flag) const { return (flags & flag) != 0; }
};
static_assert(sizeof(Situation) == 68);

// Such as a grenade or a mine.
struct AvoidedSpot {
  Vec3 origin;
  float radius = 0;
};

// A bot that sets out on one passage again and again is getting nowhere, and tries another.
struct Rut {
  int passage = 0;
  int tries = 0;
  float end_time = 0;

  bool bars(int number, float now) const { return number == passage && end_time >= now && tries > 4; }
  void note(int number, float now) {
    if (number != passage && end_time >= now) return;
    tries = number == passage && end_time > now ? tries + 1 : 1;
    passage = number;
    end_time = now + 6;
  }
};

// The passage that is being taken.
struct Leg {
  int passage = 0;
  int chosen_in_area = 0;
  float deadline = 0;
  bool has_taken_off = false;
};

struct Rope {
  bool is_out = false;
  bool is_done = false;
  float last_progress_time = 0;
  float last_distance = 0;
};

struct MoveState {
  Situation now;
  int area = 0;
  bool is_swimming = false;
  bool is_vaulting = false;

  int last_area = 0;
  int last_goal_area = 0;
  Leg leg;
  Rope rope;
  Rut rut;
  std::vector<AvoidedSpot> avoided_spots;
};

// What the game is told of a move, as the modules lay out `bot_moveresult_t`.
struct MoveResult {
  enum Cause : std::int32_t { LiftIsUp = 1, PlatformIsAway = 2, InSolid = 8 };
  enum Flag : std::int32_t {
    NeedsView = 0x1,
    NeedsSwimmingView = 0x2,
    Waiting = 0x4,
    HasSetView = 0x8,
    NeedsWeapon = 0x10,
    OnObstacle = 0x20,
    OnPlatform = 0x40,
    OnLift = 0x80,
    BarredBySpot = 0x100,
  };

  std::int32_t has_failed = 0;
  std::int32_t cause = 0;
  std::int32_t is_blocked = 0;
  std::int32_t blocker = 0;
  std::int32_t travel = 0;
  std::int32_t flags = 0;
  std::int32_t weapon = 0;
  Vec3 direction;
  Vec3 view_angles;
};
static_assert(sizeof(MoveResult) == 52);

}  // namespace mesquite::games::quake3::bots
