// What never changes about one of Hexen's maps, besides its Layout. Every game on that map shares one.
#pragma once

#include <array>
#include <map>
#include <vector>

#include "games/sector/hexen/lore.hpp"
#include "games/sector/hexen/world/polyobject_shapes.hpp"
#include "games/sector/map/layout.hpp"
#include "vm/acs/program.hpp"

namespace mesquite::games::sector::hexen {

struct Blueprint {
  // Throws DataError.
  Blueprint(const Layout& layout, int number, const Lore& game_lore, const scene::SectorArt& art,
            const Diagnostics& warn);

  const Lore& lore;
  const MapInfo& info;
  std::array<scene::TextureId, 2> skies;
  vm::acs::Program program;
  IdVector<PolyobjectId, PolyobjectShape> polyobjects;
  std::map<int, std::vector<LineId>> named_lines;  // By the number that scripts know them by.
  std::vector<LineId> scrolling_lines;

  std::span<const LineId> lines_named(int id) const;
  // None if there is no such number.
  PolyobjectId polyobject_numbered(int number) const;
};

}  // namespace mesquite::games::sector::hexen
