// The screens between one spell of play and the next.
#pragma once

#include "games/wolf/session.hpp"
#include "games/wolf/view/canvas.hpp"

namespace mesquite::games::wolf::view {

bool shows_world(Session::Phase phase);
// For the other phases. Covers the target.
void draw_interlude(Canvas& canvas, const Session& session);

}  // namespace mesquite::games::wolf::view
