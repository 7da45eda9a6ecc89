// Where things are between one tic and the next.
#pragma once

#include <vector>

#include "games/sector/level.hpp"

namespace mesquite::games::sector::inline view {

struct Pose {
  Point position;
  Fixed z;
  Angle angle;
};

inline Pose pose_of(const Actor& actor) { return {actor.position, actor.z, actor.angle}; }

// What moves in a level, as one player sees it at the end of a tic.
struct Snapshot {
  struct Heights {
    Fixed floor;
    Fixed ceiling;
  };

  IdVector<ActorId, Pose> actors;
  IdVector<SectorId, Heights> sectors;
  std::vector<Fixed> scrolled;  // In step with Level::scrolling_sides.
  Fixed eye_z;
  WeaponLayer weapon;
  bool can_turn = false;
};

// A time at or before the level's present.
struct Moment {
  const Snapshot* before = nullptr;  // Null for the present itself.
  Fixed fraction = 1_fx;             // Of the way from there to the present.

  Fixed between(Fixed from, Fixed to) const { return from + (to - from) * fraction; }
  Point between(Point from, Point to) const { return {between(from.x, to.x), between(from.y, to.y)}; }
  // The shorter way round.
  Angle between(Angle from, Angle to) const {
    return from + Angle::from_signed((Fixed{(to - from).to_signed()} * fraction).raw);
  }

  Pose pose(const Actor& actor) const {
    if (before == nullptr) return pose_of(actor);
    const Pose& from = before->actors[actor.id];
    return {between(from.position, actor.position), between(from.z, actor.z), between(from.angle, actor.angle)};
  }
};

Fixed eye_z_of(const Level& level, const Player& player);
// Not while dead, nor for a moment after teleporting.
bool can_turn(const Level& level, const Player& player);

// It keeps nothing until it is first asked for a time between tics, so drawing whole tics costs nothing here.
class Motion {
 public:
  // After every tic in a level.
  void observe(const Level& level, const Player& viewer);
  // After the level has jumped.
  void forget() { tracking_ = false; }

  // Valid until the next call of any of these.
  Moment at(float fraction, const Level& level, const Player& viewer);

 private:
  void record(const Level& level, const Player& viewer);

  bool tracking_ = false;
  int recorded_tic_ = 0;
  Snapshot before_;
  Snapshot present_;
};

}  // namespace mesquite::games::sector::inline view
