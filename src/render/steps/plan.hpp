// A world from above, as marks that come and go with the steps.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <string_view>
#include <vector>

#include "formats/picture.hpp"
#include "scene/ground_plan.hpp"

namespace mesquite::render::steps {

using Rgb = std::uint32_t;  // 0xFFRRGGBB.

constexpr Rgb rgb_of(formats::Colour colour) {
  return 0xFF00'0000 | colour.red << 16 | colour.green << 8 | colour.blue;
}

using scene::Extent;
using scene::Spot;

constexpr Spot between(Spot from, Spot to, double part) { return from + (to - from) * part; }
inline Spot heading(double radians) { return {std::cos(radians), std::sin(radians)}; }

// The spots for which `dot(normal, spot)` is at least `distance`.
struct HalfPlane {
  Spot normal;
  double distance = 0;

  static HalfPlane right_of(Spot origin, Spot direction);
  double height_of(Spot spot) const { return normal.x * spot.x + normal.y * spot.y - distance; }
  HalfPlane flipped() const { return {normal * -1, -distance}; }
};

// The part of a convex polygon that lies in it.
std::vector<Spot> clipped(std::span<const Spot> corners, const HalfPlane& half);
// The two ends of its edge within a convex polygon, or nothing if it misses.
std::vector<Spot> chord(std::span<const Spot> corners, const HalfPlane& half);

struct Ink {
  Rgb colour = 0;
  std::string_view meaning;  // For the legend, unless it is empty.
};

// In the order of drawing.
enum class Shape : std::uint8_t { Area, Outline, Line, BoldLine, Speck, Dot };

struct Mark {
  static constexpr std::size_t forever = std::numeric_limits<std::size_t>::max();

  Shape shape = Shape::Line;
  Ink ink;
  std::vector<Spot> spots;  // An area is convex.
  // It shows from the one step until before the other.
  std::size_t first = 0;
  std::size_t end = forever;
};

// Those that every generation's plan uses.
namespace inks {
inline constexpr Ink ground{0xFF24'2228};
inline constexpr Ink map_line{0xFF5C'5860};
inline constexpr Ink eye{0xFFFF'FFFF, "Eye"};
inline constexpr Ink view_edge{0xFFA8'A8B0};
inline constexpr Ink drawn{0xFF70'E090, "Drawn"};
inline constexpr Ink thing{0xFFF0'80E0, "Thing"};
inline constexpr Ink current{0xFFF8'C840, "This step"};
inline constexpr Ink current_area{0xFF80'6420};
}  // namespace inks

}  // namespace mesquite::render::steps
