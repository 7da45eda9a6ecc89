// All of a map that never changes, arranged for the simulation's queries. Every game on that map shares one.
#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "games/sector/actor.hpp"
#include "games/sector/map/line_bounds.hpp"
#include "games/sector/map/sector_locator.hpp"
#include "games/sector/map/sight_tree.hpp"
#include "scene/sector_world.hpp"

namespace mesquite::games::sector {

struct Wall {
  Segment segment;
  Flags<LineFlag> flags;
  std::int16_t tag = 0;
  SectorId front;
  SectorId back;  // None if there is no back side.

  // The flag alone is not enough: some maps set it on a line with one side.
  bool is_portal() const { return flags.has(LineFlag::TwoSided) && back; }
  SectorId beyond(SectorId sector) const { return front == sector ? back : front; }
};

// Inclusive.
struct CellRange {
  int left = 0;
  int right = -1;
  int bottom = 0;
  int top = -1;
};

// The blockmap's squares of 128 units.
struct CellGrid {
  static constexpr int shift = Fixed::fraction_bits + 7;

  Point origin;
  int columns = 0;
  int rows = 0;

  friend bool operator==(const CellGrid&, const CellGrid&) = default;

  int column_of(Fixed x) const { return (x - origin.x).raw >> shift; }
  int row_of(Fixed y) const { return (y - origin.y).raw >> shift; }

  // None outside the grid.
  CellId cell(int column, int row) const {
    return column >= 0 && column < columns && row >= 0 && row < rows ? CellId(row * columns + column) : CellId{};
  }

  // Those of the grid that lie within `margin` of the box.
  [[gnu::always_inline]] CellRange cells_near(const Box& box, Fixed margin = {}) const {
    return {.left = std::max(column_of(box.left - margin), 0),
            .right = std::min(column_of(box.right + margin), columns - 1),
            .bottom = std::max(row_of(box.bottom - margin), 0),
            .top = std::min(row_of(box.top + margin), rows - 1)};
  }
};

// An actor is listed only in the cell of its centre, so searches reach this much further. Wider monsters exist, and
// are sometimes missed.
inline constexpr Fixed assumed_radius = 32_fx;

// A sector across one or more two-sided lines.
struct Neighbour {
  SectorId sector;
  bool muffled = false;  // Every line between the two blocks sound.
};

struct Room {
  std::uint32_t first_line = 0;  // Into Layout::room_lines.
  std::uint32_t line_count = 0;
  std::uint32_t first_neighbour = 0;
  std::uint32_t neighbour_count = 0;
  Point centre;  // Where its sounds come from.
  CellRange cells;
  std::int16_t tag = 0;
};

struct Layout {
  // Missing textures and flats are warnings.
  Layout(formats::doom::Map source, const scene::SectorArt& art, const Diagnostics& warn);

  formats::doom::Map map;
  IdVector<LineId, Wall> walls;
  IdVector<SectorId, Room> rooms;
  std::vector<LineId> room_lines;
  std::vector<Neighbour> neighbours;
  std::unordered_map<int, std::vector<SectorId>> sectors_by_tag;
  CellGrid grid;
  LineBounds line_bounds;
  SectorLocator locator;
  SightTree sight;

  // As a level starts.
  IdVector<SectorId, scene::SectorLook> sector_looks;
  IdVector<SideId, scene::SideLook> side_looks;

  std::span<const LineId> lines_of(SectorId sector) const {
    return std::span(room_lines).subspan(rooms[sector].first_line, rooms[sector].line_count);
  }
  std::span<const Neighbour> neighbours_of(SectorId sector) const {
    return std::span(neighbours).subspan(rooms[sector].first_neighbour, rooms[sector].neighbour_count);
  }
  std::span<const LineId> lines_in(CellId cell) const {
    const auto [first, count] = map.blockmap.cells[cell.index];
    return {map.blockmap.lines.data() + first, count};
  }
  // In rising order.
  std::span<const SectorId> tagged(int tag) const;
};

}  // namespace mesquite::games::sector
