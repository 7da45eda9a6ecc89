// The stages of each kind of world. Each runs the renderer's own parts, and leaves the picture as the renderer would.
#pragma once

#include "render/steps/recorder.hpp"

namespace mesquite::render::steps {

// The world's area is not empty.
void record_tile_world(const scene::TileWorld& world, Recorder& recorder);
void record_sector_world(const scene::SectorWorld& world, Recorder& recorder);

// Without the tint and the sway that the whole picture gets afterwards.
void record_lightmap_world(const scene::LightmapWorld& world, Recorder& recorder);

}  // namespace mesquite::render::steps
