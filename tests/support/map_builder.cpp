#include "support/map_builder.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <stdexcept>

#include "base/byte_writer.hpp"
#include "formats/doom/nodes/rebuild.hpp"
#include "support/test_files.hpp"

namespace mesquite::test {
namespace {

using namespace formats::doom;

using Corner = std::pair<int, int>;

// Clockwise from the south-west, so that side N of the compass runs from corner N to the next, facing inwards.
std::array<Corner, 4> corners_of(const Room& room) {
  const int right = room.x + room.width;
  const int top = room.y + room.depth;
  return {{{room.x, room.y}, {room.x, top}, {right, top}, {right, room.y}}};
}

using Stretch = std::pair<Corner, Corner>;

// Every side of every room, cut at the corners of others.
std::map<Stretch, std::pair<SectorId, Compass>> outlines_of(const IdVector<SectorId, Room>& rooms) {
  std::set<Corner> all_corners;
  for (const Room& room : rooms)
    for (const Corner& corner : corners_of(room)) all_corners.insert(corner);

  std::map<Stretch, std::pair<SectorId, Compass>> outlines;
  for (const Room& room : rooms) {
    const auto corners = corners_of(room);
    for (int side = 0; side < 4; ++side) {
      const auto [low, high] = std::minmax(corners[side], corners[(side + 1) % 4]);
      std::vector<Corner> cuts(all_corners.find(low), all_corners.upper_bound(high));
      if (low.second == high.second) std::erase_if(cuts, [y = low.second](Corner cut) { return cut.second != y; });
      if (low != corners[side]) std::ranges::reverse(cuts);
      for (std::size_t i = 1; i < cuts.size(); ++i)
        outlines[{cuts[i - 1], cuts[i]}] = {rooms.id_of(room), static_cast<Compass>(side)};
    }
  }
  return outlines;
}

vfs::Wad test_wad(Bytes bytes) { return vfs::Wad(File::holding("test.wad", std::move(bytes))); }

Wall wall_or_plain(const auto& walls, const auto& key) { return walls.contains(key) ? walls.at(key) : Wall{}; }

}  // namespace

SectorId MapBuilder::add(const Room& room) { return rooms_.add(room); }

SectorId MapBuilder::add_east(Room room) {
  room.x += rooms_.back().x + rooms_.back().width;
  room.y += rooms_.back().y;
  return add(room);
}

SectorId MapBuilder::add_north(Room room) {
  room.x += rooms_.back().x;
  room.y += rooms_.back().y + rooms_.back().depth;
  return add(room);
}

void MapBuilder::between(SectorId front, SectorId back, const Wall& wall) {
  openings_.erase({back, front});
  openings_[{front, back}] = wall;
}

void MapBuilder::wall(SectorId room, Compass side, const Wall& wall) { walls_[{room, side}] = wall; }

void MapBuilder::put(SectorId room, std::int16_t type, const Spot& spot) {
  const Room& place = rooms_[room];
  things_.push_back({.x = static_cast<std::int16_t>(place.x + place.width / 2 + spot.x),
                     .y = static_cast<std::int16_t>(place.y + place.depth / 2 + spot.y),
                     .degrees = spot.degrees,
                     .type = type,
                     .options = spot.options});
}

Map MapBuilder::geometry() const {
  Map map{.name = name_, .things = things_};
  for (const Room& room : rooms_) {
    map.sectors.add({Fixed::from_int(room.floor), Fixed::from_int(room.ceiling), room.floor_flat, room.ceiling_flat,
                     room.light, room.special, room.tag});
  }
  std::map<Corner, VertexId> vertices;
  const auto vertex_at = [&](Corner corner) {
    VertexId& vertex = vertices[corner];
    if (!vertex) vertex = map.vertices.add({Fixed::from_int(corner.first), Fixed::from_int(corner.second)});
    return vertex;
  };

  const auto outlines = outlines_of(rooms_);
  std::size_t openings_found = 0;
  for (const auto& [stretch, owner] : outlines) {
    const SectorId room = owner.first;
    const auto twin = outlines.find({stretch.second, stretch.first});
    const SectorId other = twin == outlines.end() ? SectorId{} : twin->second.first;
    const bool chosen = openings_.contains({room, other});
    if (other && !chosen && (other < room || openings_.contains({other, room}))) continue;
    openings_found += chosen;

    const Wall wall = other ? wall_or_plain(openings_, std::pair(room, other)) : wall_or_plain(walls_, owner);
    const auto add_side = [&](SectorId sector) {
      const Name8 edge = other ? wall.texture : "-";
      return map.sides.add({.upper = edge, .lower = edge, .middle = other ? "-" : wall.texture, .sector = sector});
    };
    map.lines.add({vertex_at(stretch.first), vertex_at(stretch.second), wall.flags, wall.special, wall.tag,
                   add_side(room), other ? add_side(other) : SideId{}});
    map.lines.back().flags.set(other ? LineFlag::TwoSided : LineFlag::Blocking);
  }
  if (openings_found < openings_.size()) throw std::logic_error("MapBuilder::between names rooms that do not touch");
  return map;
}

vfs::Wad MapBuilder::wad() const { return wad_of(geometry()); }

Map MapBuilder::load() const { return read_map(wad().lumps(), ignore_warning); }

vfs::Wad wad_of(const Map& map) {
  ByteWriter things;
  for (const Thing& thing : map.things)
    things.u16(thing.x).u16(thing.y).u16(thing.degrees).u16(thing.type).u16(thing.options.bits);
  ByteWriter lines;
  for (const Line& line : map.lines) {
    lines.u16(line.from.index).u16(line.to.index).u16(line.flags.bits).u16(line.special).u16(line.tag);
    lines.u16(line.front.index).u16(line.back.index);
  }
  ByteWriter sides;
  for (const Side& side : map.sides) {
    sides.u16(side.x_offset.to_int()).u16(side.y_offset.to_int());
    sides.name8(side.upper).name8(side.lower).name8(side.middle).u16(side.sector.index);
  }
  ByteWriter vertices;
  for (const Point vertex : map.vertices) vertices.u16(vertex.x.to_int()).u16(vertex.y.to_int());
  ByteWriter sectors;
  for (const Sector& sector : map.sectors) {
    sectors.u16(sector.floor.to_int()).u16(sector.ceiling.to_int()).name8(sector.floor_flat).name8(sector.ceiling_flat);
    sectors.u16(sector.light).u16(sector.special).u16(sector.tag);
  }
  const std::array<vfs::Lump, 6> lumps{{{map.name},
                                        {"THINGS", things.bytes()},
                                        {"LINEDEFS", lines.bytes()},
                                        {"SIDEDEFS", sides.bytes()},
                                        {"VERTEXES", vertices.bytes()},
                                        {"SECTORS", sectors.bytes()}}};
  return test_wad(vfs::write_wad(lumps));
}

Map random_map(int side, std::mt19937& random) {
  constexpr int size = 128;
  const auto up_to = [&](int most) { return static_cast<int>(random() % (most + 1)); };
  MapBuilder builder;
  for (int cell = 0; cell < side * side; ++cell) {
    if (cell > 0 && up_to(3) == 0) continue;
    builder.add({(cell % side - side / 2) * size, (cell / side - side / 2) * size, size, size, 8 * up_to(3)});
  }
  builder.put(SectorId(0), MapBuilder::player_start, {.degrees = 45});
  Map map = builder.geometry();
  for (Point& vertex : map.vertices) vertex += Point{Fixed::from_int(up_to(60) - 30), Fixed::from_int(up_to(60) - 30)};
  return map;
}

vfs::Wad with_nodes(const vfs::Wad& wad) { return test_wad(rebuild_nodes(wad, ignore_warning, {.threads = 1}).bytes); }

vfs::Wad with_lump(const vfs::Wad& wad, Name8 name, ByteSpan bytes) {
  std::vector<vfs::Lump> lumps(wad.lumps().begin(), wad.lumps().end());
  const auto found = std::ranges::find(lumps, name, &vfs::Lump::name);
  (found == lumps.end() ? lumps.emplace_back() : *found) = {name, bytes};
  return test_wad(vfs::write_wad(lumps));
}

vfs::Wad with_damaged_lump(const vfs::Wad& wad, std::mt19937& random) {
  const vfs::Lump& lump = wad.lumps()[1 + random() % (wad.lumps().size() - 1)];
  return with_lump(wad, lump.name, damaged(lump.bytes, random));
}

}  // namespace mesquite::test
