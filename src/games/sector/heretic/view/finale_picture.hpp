// The end of an episode: its story, and then a picture.
#pragma once

#include "games/sector/heretic/content.hpp"
#include "games/sector/heretic/story/between_levels.hpp"
#include "games/sector/raven/view/gallery.hpp"

namespace mesquite::games::sector::heretic::view {

class FinalePicture {
 public:
  FinalePicture(const Content& content, const raven::view::Gallery& gallery);

  bool is_telling_story(const Finale& finale, int episode) const { return finale.tics <= story_tics(episode); }
  // Covers the canvas.
  void draw(Canvas& canvas, const Finale& finale, int episode) const;
  const formats::Palette& palette(const Finale& finale, int episode) const;

 private:
  std::uint32_t story_tics(int episode) const;

  const Content& content_;
  const raven::view::Gallery& gallery_;
  formats::Palette underwater_;
};

}  // namespace mesquite::games::sector::heretic::view
