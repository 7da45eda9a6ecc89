// Quake's MDL models and SPR sprites.
#pragma once

#include <cstdint>

#include "formats/mesh.hpp"

namespace mesquite::formats::quake {

inline constexpr int max_skin_side = 4096;
inline constexpr int max_mesh_vertices = 32768;
inline constexpr int max_mesh_triangles = 65536;

// The bits of Mesh::flags.
enum class MeshFlag : std::uint32_t {
  RocketTrail = 1,
  GrenadeTrail = 2,
  BloodTrail = 4,
  Spins = 8,
  ScragTrail = 16,
  ThinBloodTrail = 32,
  KnightTrail = 64,
  VoreTrail = 128,
};

bool has_mesh_signature(ByteSpan bytes);
bool has_sprite_signature(ByteSpan bytes);

// Both throw DataError.
Mesh read_mesh(const File& file);
Sprite read_sprite(const File& file);

}  // namespace mesquite::formats::quake
