// The screens that tell the story: a conversation, and a slide.
#pragma once

#include "games/sector/strife/story/slides.hpp"
#include "games/sector/strife/strife_world.hpp"
#include "games/sector/strife/view/lettering.hpp"

namespace mesquite::games::sector::strife::view {

// The speech is always written out, even when it is also spoken. `cursor` is a reply, and `tics` spins it.
void draw_conversation(Canvas& canvas, const Content& content, const Lettering& lettering, const World& world,
                       std::size_t cursor, int tics);

void draw_slide(Canvas& canvas, const Content& content, const Lettering& lettering, const Slide& slide);

// What darkens the picture behind words.
const formats::ColourMap& dusk_of(const scene::SectorArt& art);

// The spinning Sigil that points at an item of a menu.
const Picture* menu_cursor(const scene::SectorArt& art, int tics);

}  // namespace mesquite::games::sector::strife::view
