// Moves a viewpoint over a terrain, flying or walking.
#pragma once

#include "terrain/viewpoint.hpp"

namespace mesquite::terrain {

struct Steering {
  double forward = 0;  // From -1 to 1, as is the next.
  double right = 0;
  double turn_right = 0;  // In degrees, as is the next.
  double look_down = 0;
  bool hurries = false;
};

class Pilot {
 public:
  Pilot(const Header& header, const Viewpoint& start);

  const Viewpoint& eye() const { return eye_; }
  bool is_walking() const { return is_walking_; }
  void toggle_walking() { is_walking_ = !is_walking_; }

  // Flight is faster the higher it is, so the ground passes at the same pace from any height.
  void steer(const Steering& steering, double seconds);
  // With the height of the ground at the new place.
  void meet_ground(double ground, double seconds);

 private:
  Place extent_;
  double eye_height_;
  Viewpoint eye_;
  double clearance_ = 0;
  bool is_walking_ = false;
  bool is_on_ground_ = false;
};

}  // namespace mesquite::terrain
