// The slide shows: two of Macil's briefings, three endings, and the end of the teaser.
#pragma once

#include "games/sector/strife/strife_world.hpp"

namespace mesquite::games::sector::strife {

struct Slide {
  Name8 picture;
  Name8 voice;
  int tics = forever;
  int song = songs::dark;
  Name8 caption;  // A lump of text.
};

struct SlideShow {
  enum class Story : std::uint8_t { Programmer, Sigil, Victory, Defeat, HollowVictory, Teaser, Count };

  Story story = Story::Programmer;
  std::uint8_t place = 0;
  int age = 0;  // Of this slide, in tics.

  std::span<const Slide> slides() const;
  const Slide& slide() const { return slides()[place]; }
  bool ends_game() const { return story >= Story::Victory; }
};

void fields(auto& archive, SlideShow& show) { archive(show.story, show.place, show.age); }

// The one that belongs to this map, and to what the player has done.
SlideShow start_slides(World& world);
// An ending never finishes, but stays on the credits.
Fate advance(SlideShow& show, World& world);

}  // namespace mesquite::games::sector::strife
