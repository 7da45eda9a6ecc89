// The automap as Heretic and Hexen draw it: in ink on parchment, with a sword for the player.
#pragma once

#include <cstdint>
#include <optional>

#include "games/sector/raven/view/gallery.hpp"
#include "games/sector/view/map_plotter.hpp"

namespace mesquite::games::sector::raven::view {

// Heretic's.
struct WallInks {
  std::uint8_t wall = 96;
  std::uint8_t floor_step = 110;
  std::uint8_t ceiling_step = 75;
};

// What differs between the games.
class MapLegend {
 public:
  virtual ~MapLegend() = default;

  // For a two-sided line whose special matters, such as a locked door.
  virtual std::optional<std::uint8_t> ink_of_special(int special) const = 0;
  virtual std::uint8_t ink_of_player(const Player& player) const = 0;
  virtual WallInks wall_inks() const { return {}; }
  virtual bool has_whole_map() const { return false; }
  // Over the walls.
  virtual void plot_extras(MapPlotter& /*plotter*/) const {}
};

struct MapScene {
  const Automap& automap;
  const Level& level;
  const Player& viewer;
  const Moment& moment;
  Angle facing;
};

// Covers the area.
void draw_parchment_map(Canvas& canvas, const scene::Area& area, const Gallery& gallery, const MapLegend& legend,
                        const MapScene& shown);

}  // namespace mesquite::games::sector::raven::view
