// Models and maps as binary glTF 2.0, with their pictures inside.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "base/bytes.hpp"
#include "base/vec3.hpp"
#include "formats/quake3/md3.hpp"
#include "study/files/poses.hpp"

namespace mesquite::study {

// As the Quakes have it: z is up, x is forwards, and a triangle goes clockwise from its front.
struct Model {
  struct Material {
    enum class Alpha : std::uint8_t { Opaque, Mask, Blend };

    std::string name;
    std::shared_ptr<const Bytes> picture;  // A PNG or a JPEG, or null.
    Alpha alpha = Alpha::Opaque;
    float opacity = 1;
    bool is_two_sided = false;
  };

  struct Pose {
    std::vector<Vec3> positions;
    std::vector<Vec3> normals;
  };

  struct Surface {
    std::size_t material = 0;
    std::vector<Pose> poses{1};  // All surfaces have as many.
    std::vector<std::array<float, 2>> places_on_picture;
    std::vector<std::uint32_t> indices;
  };

  struct Part {
    std::string name;
    std::vector<Surface> surfaces;
  };

  // Where another model is held.
  struct Tag {
    std::string name;
    std::vector<formats::quake3::Md3::Tag> poses;
  };

  std::vector<Material> materials;
  bool has_skins = false;  // Each of the materials fits all of it.
  std::vector<Part> parts;
  std::vector<Tag> tags;
  std::vector<std::string> pose_names;  // If it moves.
  std::vector<Clip> clips;
  float poses_per_second = 10;
};

// Poses become morph targets, clips animations, and skins material variants. Units stay as they are, but y is up.
Bytes encode_gltf(const Model& model);

}  // namespace mesquite::study
