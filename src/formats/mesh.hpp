// Models that are animated by storing every pose whole, and sprites. Their readers have checked every index.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "base/files.hpp"
#include "base/vec3.hpp"

namespace mesquite::formats {

// What one frame or skin number stands for: a single pose or picture, or several that play in a loop.
struct Loop {
  std::uint32_t first = 0;
  std::vector<float> ends;  // When each gives way, in seconds. Empty for a single one.

  std::uint32_t at(double time) const {
    if (ends.empty()) return first;
    const double within = time - std::floor(time / ends.back()) * ends.back();
    const auto shown = std::find_if(ends.begin(), ends.end() - 1, [&](float end) { return end > within; });
    return first + static_cast<std::uint32_t>(shown - ends.begin());
  }
};

// A number that is out of range shows the first.
inline const Loop& loop_numbered(std::span<const Loop> loops, std::size_t number) {
  return loops[number < loops.size() ? number : 0];
}

// One that is a file of its own, and fits a mesh at any size.
struct Skin {
  int width = 0;
  int height = 0;
  Bytes texels;  // Palette indices, row by row.
};

struct Mesh {
  static constexpr std::size_t vertex_size = 4;  // Three coordinates, and the number of a normal.

  struct Corner {
    std::uint32_t vertex = 0;
    float s = 0;  // In texels.
    float t = 0;
  };

  struct Pose {
    Vec3 scale;
    Vec3 offset;
    ByteSpan vertices;

    // No vertex is further from the origin.
    float reach() const {
      const Vec3 far_corner = offset + scale * 255;
      return length(highest(highest(offset, -offset), highest(far_corner, -far_corner)));
    }
  };

  File file;         // Owns what the spans borrow.
  float radius = 0;  // Of every pose, about the origin.
  std::uint32_t flags = 0;
  bool is_holey = false;        // Palette index 255 in its skin is clear.
  bool keeps_own_time = false;  // Its loops are out of step with those of its kind.

  int skin_width = 0;
  int skin_height = 0;
  std::vector<ByteSpan> skin_pictures;
  std::vector<Loop> skins;

  std::vector<Corner> corners;
  std::vector<std::array<std::uint32_t, 3>> triangles;  // Of corners, clockwise from outside.
  std::vector<Pose> poses;
  std::vector<Loop> frames;

  Vec3 position(std::size_t pose, std::size_t vertex) const {
    const auto& [scale, offset, vertices] = poses[pose];
    const std::uint8_t* packed = &vertices[vertex * vertex_size];
    return offset + Vec3{packed[0] * scale.x, packed[1] * scale.y, packed[2] * scale.z};
  }
  Vec3 normal(std::size_t pose, std::size_t vertex) const {
    const std::size_t number = poses[pose].vertices[vertex * vertex_size + 3];
    return number < normals().size() ? normals()[number] : Vec3{};
  }

  // Directions spread evenly over a sphere.
  static std::span<const Vec3, 162> normals();
};

struct Sprite {
  static constexpr std::uint8_t clear_texel = 255;

  // In the file's order.
  enum class Facing : std::uint8_t { ScreenUpright, EyeUpright, Screen, Fixed, ScreenRolled };

  struct Picture {
    int left = 0;  // Of the origin, which is usually negative.
    int top = 0;   // Above the origin.
    int width = 0;
    int height = 0;
    ByteSpan texels;
  };

  File file;
  Facing facing = Facing::Screen;
  int width = 0;  // Of the largest picture.
  int height = 0;
  std::vector<Picture> pictures;
  std::vector<Loop> frames;
};

}  // namespace mesquite::formats
