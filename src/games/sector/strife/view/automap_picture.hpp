// The map in Strife's colours, with its ways to other areas and what the scanner finds.
#pragma once

#include "games/sector/strife/strife_world.hpp"
#include "games/sector/strife/view/lettering.hpp"
#include "games/sector/view/automap.hpp"

namespace mesquite::games::sector::strife::view {

void draw_automap(Canvas& canvas, const scene::Area& area, const Automap& automap, const Lettering& lettering,
                  const World& world, const Moment& moment, Angle facing);

}  // namespace mesquite::games::sector::strife::view
