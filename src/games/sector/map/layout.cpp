#include "games/sector/map/layout.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include <fmt/core.h>

namespace mesquite::games::sector {
namespace {

using formats::doom::Map;

// A point that lowers the minimum cannot also raise the maximum, so the first never does. A triangular sector's box
// may be too small because of it, and then its floor misses things that stand there.
void widen(Fixed& lowest, Fixed& highest, Fixed value) {
  if (value < lowest) {
    lowest = value;
  } else if (value > highest) {
    highest = value;
  }
}

void build_walls(Layout& layout) {
  const Map& map = layout.map;
  layout.walls.reserve(map.lines.size());
  for (const auto& line : map.lines) {
    layout.walls.add({.segment = {map.vertices[line.from], map.vertices[line.to] - map.vertices[line.from]},
                      .flags = line.flags,
                      .tag = line.tag,
                      .front = map.sides[line.front].sector,
                      .back = line.back ? map.sides[line.back].sector : SectorId{}});
  }
}

void list_lines_of_rooms(Layout& layout) {
  const auto for_each_border = [&layout](auto visit) {
    for (const Wall& wall : layout.walls) {
      visit(layout.rooms[wall.front], layout.walls.id_of(wall));
      if (wall.back && wall.back != wall.front) visit(layout.rooms[wall.back], layout.walls.id_of(wall));
    }
  };
  for_each_border([](Room& room, LineId) { ++room.line_count; });
  std::uint32_t total = 0;
  for (Room& room : layout.rooms) {
    room.first_line = total;
    total += std::exchange(room.line_count, 0);
  }
  layout.room_lines.resize(total);
  for_each_border(
      [&layout](Room& room, LineId line) { layout.room_lines[room.first_line + room.line_count++] = line; });
}

void list_neighbours(Layout& layout) {
  IdVector<SectorId, std::size_t> listed_up_to(layout.rooms.size());
  for (Room& room : layout.rooms) {
    const SectorId sector = layout.rooms.id_of(room);
    room.first_neighbour = layout.neighbours.size();
    for (const LineId line : layout.lines_of(sector)) {
      const Wall& wall = layout.walls[line];
      if (!wall.is_portal()) continue;
      std::size_t& end = listed_up_to[wall.beyond(sector)];
      if (end <= room.first_neighbour) {
        layout.neighbours.push_back({.sector = wall.beyond(sector), .muffled = true});
        end = layout.neighbours.size();
      }
      layout.neighbours[end - 1].muffled &= wall.flags.has(LineFlag::BlocksSound);
    }
    room.neighbour_count = layout.neighbours.size() - room.first_neighbour;
  }
}

void measure_rooms(Layout& layout) {
  for (Room& room : layout.rooms) {
    const SectorId sector = layout.rooms.id_of(room);
    Box box{.top = Fixed::lowest(), .bottom = Fixed::highest(), .left = Fixed::highest(), .right = Fixed::lowest()};
    for (const LineId line : layout.lines_of(sector)) {
      for (const Point end : {layout.walls[line].segment.start, layout.walls[line].segment.end()}) {
        widen(box.left, box.right, end.x);
        widen(box.bottom, box.top, end.y);
      }
    }
    room.centre = {{std::midpoint(box.left.raw, box.right.raw)}, {std::midpoint(box.bottom.raw, box.top.raw)}};
    room.cells = layout.grid.cells_near(box, assumed_radius);
    room.tag = layout.map.sectors[sector].tag;
    layout.sectors_by_tag[room.tag].push_back(sector);
  }
}

void look_up_art(Layout& layout, const scene::SectorArt& art, const Diagnostics& warn) {
  std::set<Name8> missing;
  const auto or_first = [&missing]<class Key>(Key found, Name8 name) {
    if (!found) missing.insert(name);
    return found ? found : Key(0);
  };
  const auto flat = [&](Name8 name) { return or_first(art.find_flat(name), name); };
  const auto texture = [&](Name8 name) {
    return name.empty() || name.text().starts_with('-') ? scene::no_texture : or_first(art.find_texture(name), name);
  };
  for (const auto& sector : layout.map.sectors) {
    layout.sector_looks.add(
        {sector.floor, sector.ceiling, flat(sector.floor_flat), flat(sector.ceiling_flat), sector.light});
  }
  for (const auto& side : layout.map.sides) {
    layout.side_looks.add(
        {side.x_offset, side.y_offset, texture(side.upper), texture(side.lower), texture(side.middle)});
  }
  if (missing.empty()) return;
  warn(fmt::format(
      "{}: {} of its textures and flats are missing, such as {}. It may need another game or a texture pack.",
      layout.map.where, missing.size(), printable(missing.begin()->text())));
}

}  // namespace

Layout::Layout(Map source, const scene::SectorArt& art, const Diagnostics& warn)
    : map(std::move(source)),
      rooms(map.sectors.size()),
      grid{map.blockmap.origin, map.blockmap.columns, map.blockmap.rows},
      line_bounds(map),
      locator(map),
      sight(map) {
  build_walls(*this);
  list_lines_of_rooms(*this);
  list_neighbours(*this);
  measure_rooms(*this);
  look_up_art(*this, art, warn);
}

std::span<const SectorId> Layout::tagged(int tag) const {
  const auto found = sectors_by_tag.find(tag);
  return found == sectors_by_tag.end() ? std::span<const SectorId>{} : found->second;
}

}  // namespace mesquite::games::sector
