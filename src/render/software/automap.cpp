#include "render/software/automap.hpp"

namespace mesquite::render::software {

void draw_automap(const scene::Frame& /*frame*/, const Surface& /*surface*/) {}

}  // namespace mesquite::render::software
