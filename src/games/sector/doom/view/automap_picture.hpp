// Draws the map, in the original's colours and in true proportion.
#pragma once

#include <string>

#include "games/sector/doom/view/pictures.hpp"
#include "games/sector/view/automap.hpp"

namespace mesquite::games::sector::doom::view {

// "E1M1: Hangar". The lump's name for a map that has no other.
std::string map_title(const Content& content, PlaceInCampaign place);

class AutomapPicture {
 public:
  AutomapPicture(const Content& content, const Font& font)
      : content_(content), font_(font), mark_numbers_(find_pictures<Chart::most_marks>(content, "AMMNUM")) {}

  void enter(const Level& level) { title_ = map_title(content_, level.place); }

  // Covers the area.
  void draw(Canvas& canvas, const scene::Area& area, const Automap& automap, const Level& level, const Player& viewer,
            const Moment& moment, Angle facing) const;

 private:
  void draw_legend(Canvas& canvas, const scene::Area& area, const Level& level, const Player& viewer) const;

  const Content& content_;
  const Font& font_;
  std::array<const Picture*, Chart::most_marks> mark_numbers_;
  std::string title_;
};

}  // namespace mesquite::games::sector::doom::view
