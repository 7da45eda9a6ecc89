// Finds room for rectangles in an atlas, side by side in rows.
#pragma once

#include <algorithm>
#include <optional>

namespace mesquite::render::gl {

struct Spot {
  int x = 0;
  int y = 0;
};

class Shelves {
 public:
  Shelves(int width, int height) : width_(width), height_(height) {}

  std::optional<Spot> place(int width, int height) {
    const Spot spot = next_.x + width <= width_ ? next_ : Spot{0, used_height_};
    if (width > width_ || spot.y + height > height_) return std::nullopt;
    next_ = {spot.x + width, spot.y};
    used_height_ = std::max(used_height_, spot.y + height);
    return spot;
  }

  int used_height() const { return used_height_; }

 private:
  int width_;
  int height_;
  int used_height_ = 0;
  Spot next_;
};

}  // namespace mesquite::render::gl
