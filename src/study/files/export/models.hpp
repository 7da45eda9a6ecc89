// The models and maps of the Quakes, in the one form that is exported. These throw DataError.
#pragma once

#include <cstddef>

#include "study/files/export/gltf.hpp"
#include "study/files/export/materials.hpp"

namespace mesquite::study {

inline constexpr std::size_t max_exported_poses = 4096;
// Each counts once for every pose.
inline constexpr std::size_t max_exported_vertices = std::size_t{1} << 23;

// An MDL, an MD2 or an MD3.
Model read_model(const Entry& entry, Materials& materials);
// The world, and each of its doors and lifts, is a part. Light is left out.
Model read_brush_map(const Entry& entry, Materials& materials);

void check_model_size(const Entry& entry, std::size_t vertices, std::size_t poses = 1);

}  // namespace mesquite::study
