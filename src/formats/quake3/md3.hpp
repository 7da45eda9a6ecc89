// MD3 models: surfaces with a pose for each frame, and tags at which other models are held. Every index is checked.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "base/vec3.hpp"

namespace mesquite::formats::quake3 {

struct Md3 {
  static constexpr std::size_t max_frames = 4096;
  static constexpr std::size_t max_tags = 128;
  static constexpr std::size_t max_surfaces = 256;
  // Of each surface.
  static constexpr std::size_t max_shaders = 256;
  static constexpr std::size_t max_vertices = 65536;
  static constexpr float units_per_step = 1.0F / 64;

  struct Frame {
    Box bounds;
    Vec3 centre;
    float radius = 0;
  };

  struct Tag {
    Vec3 origin;
    std::array<Vec3, 3> axes;
  };

  struct Point {
    std::array<std::int16_t, 3> steps{};
    // Of its normal, in 256ths of a turn: down from the top, and round from x.
    std::uint8_t tilt = 0;
    std::uint8_t bearing = 0;
  };

  struct Surface {
    std::string name;  // In lower case, and as skins have it: without the "_1" of a level of detail.
    std::vector<std::string> shaders;
    std::vector<std::uint32_t> indices;
    std::vector<std::array<float, 2>> texture;  // For each vertex.
    std::vector<Point> points;                  // Frame by frame.

    std::span<const Point> pose(std::size_t frame) const {
      return std::span(points).subspan(frame * texture.size(), texture.size());
    }
  };

  std::vector<Frame> frames;  // At least one.
  std::vector<std::string> tag_names;
  std::vector<Tag> tags;  // Frame by frame.
  std::vector<Surface> surfaces;
};

// Throws DataError.
Md3 read_md3(const File& file);

}  // namespace mesquite::formats::quake3
