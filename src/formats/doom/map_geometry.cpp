#include "formats/doom/map_geometry.hpp"

#include <fmt/core.h>

namespace mesquite::formats::doom {
namespace {

constexpr std::string_view remedy = "Re-save it in a map editor.";
constexpr std::uint16_t no_side = 0xffff;

Thing read_thing(ByteReader& in) {
  return {.x = in.i16(),
          .y = in.i16(),
          .degrees = in.i16(),
          .type = in.i16(),
          .options = Flags<ThingOption>::from_bits(in.u16())};
}

Sector read_sector(ByteReader& in) {
  return {.floor = read_units(in),
          .ceiling = read_units(in),
          .floor_flat = in.name8(),
          .ceiling_flat = in.name8(),
          .light = in.i16(),
          .special = in.i16(),
          .tag = in.i16()};
}

Side read_side(ByteReader& in) {
  return {.x_offset = read_units(in),
          .y_offset = read_units(in),
          .upper = in.name8(),
          .lower = in.name8(),
          .middle = in.name8(),
          .sector = SectorId(in.u16())};
}

Line read_line(ByteReader& in, const Map& map) {
  const auto vertex = [&] { return checked_index<VertexId>(in, "vertex", in.u16(), map.vertices.size()); };
  const auto side = [&] {
    const std::uint16_t index = in.u16();
    return index == no_side ? SideId{} : checked_index<SideId>(in, "sidedef", index, map.sides.size());
  };
  return {.from = vertex(),
          .to = vertex(),
          .flags = Flags<LineFlag>::from_bits(in.u16()),
          .special = in.i16(),
          .tag = in.i16(),
          .front = side(),
          .back = side()};
}

// Old editors leave deleted sides behind, with any sector number. Only those that a line uses must be right.
void check_sectors_of_sides(Map& map, ByteReader in) {
  for (const Line& line : map.lines) {
    for (const SideId side : {line.front, line.back}) {
      if (!side || map.sectors.holds(map.sides[side].sector)) continue;
      in.begin_entry(side.index);
      fail_index(in, "sector", map.sides[side].sector.index, map.sectors.size());
    }
  }
  for (Side& side : map.sides)
    if (!map.sectors.holds(side.sector)) side.sector = SectorId(0);
}

}  // namespace

Map read_geometry(const MapLumps& lumps) {
  Map map{.name = lumps.name(), .where = lumps.where()};
  const auto read = [&](Name8 part, std::size_t record_size, auto& table, auto read_record) {
    if (!lumps.find(part)) throw DataError(map.where, fmt::format("the map has no {} lump", part.text()), remedy);
    read_records(lumps.open(part, remedy), record_size, max_map_entries, table, read_record);
    if (table.empty() && part != "THINGS") lumps.open(part, remedy).fail("it is empty");
  };
  read("THINGS", 10, map.things, read_thing);
  read("VERTEXES", 4, map.vertices, read_point);
  read("SECTORS", 26, map.sectors, read_sector);
  read("SIDEDEFS", 30, map.sides, read_side);
  read("LINEDEFS", 14, map.lines, [&](ByteReader& in) { return read_line(in, map); });
  check_sectors_of_sides(map, lumps.open("SIDEDEFS", remedy));
  return map;
}

void supply_missing_fronts(Map& map, const Diagnostics& warn) {
  std::size_t count = 0;
  LineId first;
  for (Line& line : map.lines) {
    if (line.front) continue;
    const SectorId sector = line.back ? map.sides[line.back].sector : SectorId(0);
    line.front = map.sides.add({.upper = "-", .lower = "-", .middle = "-", .sector = sector});
    if (count++ == 0) first = map.lines.id_of(line);
  }
  if (count == 0) return;
  warn(fmt::format("{}: linedef {} has no front side ({} such in all), so a blank one stands in.", map.where,
                   first.index, count));
}

}  // namespace mesquite::formats::doom
