#include "terrain/pilot.hpp"

#include <algorithm>

namespace mesquite::terrain {

// Where texels are wider than a person is tall, the walker is a giant.
Pilot::Pilot(const Header& header, const Viewpoint& start)
    : extent_(header.extent),
      eye_height_(std::min(std::max(1.8, 2 * header.metres_per_texel().x), header.extent.x / 100)),
      eye_(start) {}

void Pilot::steer(const Steering& steering, double seconds) {
  eye_.bearing = std::fmod(eye_.bearing + steering.turn_right + 360, 360);
  eye_.pitch = std::clamp(eye_.pitch + steering.look_down, -90.0, 90.0);
  const double speed =
      (is_walking_ ? 2 * eye_height_ : 0.5 * clearance_ + 15 * eye_height_) * (steering.hurries ? 3 : 1);
  const Vec3 way = direction_of(eye_.bearing, is_walking_ ? 0 : eye_.pitch) * static_cast<float>(steering.forward) +
                   direction_of(eye_.bearing + 90, 0) * static_cast<float>(steering.right);
  const double step = speed * seconds / std::max(length(way), 1.0F);
  eye_.place = {std::clamp(eye_.place.x + way.x * step, 0.0, extent_.x),
                std::clamp(eye_.place.y + way.y * step, 0.0, extent_.y)};
  eye_.altitude += way.z * step;
}

void Pilot::meet_ground(double ground, double seconds) {
  constexpr double halvings_per_second = 6;
  double above = std::clamp(eye_.altitude - ground - eye_height_, 0.0, std::max(extent_.x, extent_.y));
  if (is_walking_) above = is_on_ground_ ? 0 : above * std::exp2(-halvings_per_second * seconds);
  is_on_ground_ = is_walking_ && above < eye_height_ / 10;
  clearance_ = above + eye_height_;
  eye_.altitude = ground + clearance_;
}

}  // namespace mesquite::terrain
