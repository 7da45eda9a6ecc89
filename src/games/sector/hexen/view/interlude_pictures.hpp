// The stories between hubs, the tally of a deathmatch, and the ending.
#pragma once

#include "games/sector/hexen/content.hpp"
#include "games/sector/hexen/story/interludes.hpp"
#include "games/sector/raven/view/gallery.hpp"

namespace mesquite::games::sector::hexen::view {

using raven::view::Gallery;

// Within a hub, the last picture of the level stays, under a sign.
bool is_only_travelling(const Intermission& intermission);

// Both cover the canvas.
void draw_intermission(Canvas& canvas, const Gallery& gallery, const Content& content, const Intermission& intermission,
                       const HexenLevel& level, PlayerId viewer);
void draw_finale(Canvas& canvas, const Gallery& gallery, const Content& content, const Finale& finale,
                 const HexenLevel& level, Class hero);

formats::Palette palette_of(const Finale& finale, const Content& content);

}  // namespace mesquite::games::sector::hexen::view
