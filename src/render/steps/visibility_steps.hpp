// How Quake's generation narrows a map down to the faces that are worth drawing.
#pragma once

#include <vector>

#include "render/steps/recorder.hpp"

namespace mesquite::render::steps {

inline Spot spot_of(Vec3 point) { return {point.x, point.y}; }
std::vector<Spot> outline_of(const formats::LitMap& map, const formats::LitMap::Face& face);

// Two stages, which leave the faces in view as wires in the picture.
void record_visibility(const scene::LightmapWorld& world, Recorder& recorder);

}  // namespace mesquite::render::steps
