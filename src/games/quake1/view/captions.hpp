// Words over the picture: the last few messages, what is printed in the middle, and the screens that end a level.
#pragma once

#include "games/console/captions.hpp"
#include "games/quake1/client/client_state.hpp"
#include "games/quake1/view/pen.hpp"
#include "games/quake1/view/preferences.hpp"

namespace mesquite::games::quake1 {

void describe_captions(const console::Captions& captions, const Assets& assets, const Preferences& preferences,
                       const scene::Viewport& viewport, scene::Frame& frame);

// The tally, or the story, of a level that is over.
void describe_ending(const Assets& assets, const KnownLevel& level, double now, scene::Frame& frame);

}  // namespace mesquite::games::quake1
