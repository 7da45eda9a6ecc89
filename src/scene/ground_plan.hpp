// Places on a map that is seen from above, with y to the north.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace mesquite::scene {

struct Spot {
  double x = 0;
  double y = 0;

  friend constexpr bool operator==(Spot, Spot) = default;
  friend constexpr Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Spot operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Spot operator*(Spot a, double scale) { return {a.x * scale, a.y * scale}; }
};

// The least box around some spots.
struct Extent {
  static constexpr double far = 1e30;

  Spot low{far, far};
  Spot high{-far, -far};

  static Extent of(std::span<const Spot> spots) {
    Extent extent;
    extent.add(spots);
    return extent;
  }

  bool empty() const { return low.x > high.x; }
  void add(Spot spot) {
    low = {std::min(low.x, spot.x), std::min(low.y, spot.y)};
    high = {std::max(high.x, spot.x), std::max(high.y, spot.y)};
  }
  void add(std::span<const Spot> spots) {
    for (const Spot spot : spots) add(spot);
  }
  // With a margin on each side.
  Extent widened(double margin) const { return {low - Spot{margin, margin}, high + Spot{margin, margin}}; }
  std::vector<Spot> outline() const { return {low, {high.x, low.y}, high, {low.x, high.y}}; }
};

}  // namespace mesquite::scene
