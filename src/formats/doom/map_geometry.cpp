#include "formats/doom/map_geometry.hpp"

#include <fmt/core.h>

namespace mesquite::formats::doom {
namespace {

constexpr std::string_view geometry_remedy = "Re-save it in a map editor.";
constexpr std::uint16_t no_side = 0xffff;

Thing read_thing(ByteReader& in) {
  return {.x = in.i16(),
          .y = in.i16(),
          .degrees = in.i16(),
          .type = in.i16(),
          .options = Flags<ThingOption>::from_bits(in.u16())};
}

Arguments read_arguments(ByteReader& in) { return {in.u8(), in.u8(), in.u8(), in.u8(), in.u8()}; }

Thing read_hexen_thing(ByteReader& in) {
  Thing thing;
  for (std::int16_t* field : {&thing.tid, &thing.x, &thing.y, &thing.z, &thing.degrees, &thing.type}) *field = in.i16();
  thing.options.bits = in.u16();
  thing.special = in.u8();
  thing.args = read_arguments(in);
  return thing;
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

SideId read_side_id(ByteReader& in) {
  const std::uint16_t index = in.u16();
  return index == no_side ? SideId{} : SideId(index);
}

Line read_line(ByteReader& in) {
  return {.from = VertexId(in.u16()),
          .to = VertexId(in.u16()),
          .flags = Flags<LineFlag>::from_bits(in.u16()),
          .special = in.i16(),
          .tag = in.i16(),
          .front = read_side_id(in),
          .back = read_side_id(in)};
}

Line read_hexen_line(ByteReader& in) {
  Line line{.from = VertexId(in.u16()),
            .to = VertexId(in.u16()),
            .flags = Flags<LineFlag>::from_bits(in.u16()),
            .special = in.u8(),
            .args = read_arguments(in)};
  line.front = read_side_id(in);
  line.back = read_side_id(in);
  return line;
}

constexpr RecordFormat<Thing> hexen_thing_format{"THINGS", 20, read_hexen_thing};
constexpr RecordFormat<Line> hexen_line_format{"LINEDEFS", 16, read_hexen_line};
constexpr RecordFormat<Point> vertex_format{"VERTEXES", 4, read_point};
constexpr RecordFormat<Side> side_format{"SIDEDEFS", 30, read_side};

void check_lines(const Map& map, ByteReader in) {
  for (const Line& line : map.lines) {
    in.begin_entry(map.lines.id_of(line).index);
    for (const VertexId end : {line.from, line.to})
      if (!map.vertices.holds(end)) fail_index(in, "vertex", end.index, map.vertices.size());
    for (const SideId side : {line.front, line.back})
      if (side && !map.sides.holds(side)) fail_index(in, "sidedef", side.index, map.sides.size());
  }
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

constexpr RecordFormat<Thing> thing_format{"THINGS", 10, read_thing};
constexpr RecordFormat<Sector> sector_format{"SECTORS", 26, read_sector};
constexpr RecordFormat<Line> line_format{"LINEDEFS", 14, read_line};

Map read_geometry(const MapLumps& lumps) {
  Map map{.name = lumps.name(), .where = lumps.where()};
  const auto read = [&](const auto& format, auto& table) {
    const Name8 part = format.lump;
    if (!lumps.find(part))
      throw DataError(map.where, fmt::format("the map has no {} lump", part.text()), geometry_remedy);
    check_entry_limit(lumps.open(part, "Split it into smaller maps."), lumps.bytes(part).size() / format.size,
                      max_map_entries);
    read_records(lumps.open(part, geometry_remedy), format.size, table, format.read);
    if (table.empty() && part != "THINGS") lumps.open(part, geometry_remedy).fail("it is empty");
  };
  const bool is_hexen = lumps.format() == MapFormat::Hexen;
  read(is_hexen ? hexen_thing_format : thing_format, map.things);
  read(vertex_format, map.vertices);
  read(sector_format, map.sectors);
  read(side_format, map.sides);
  read(is_hexen ? hexen_line_format : line_format, map.lines);
  check_lines(map, lumps.open("LINEDEFS", geometry_remedy));
  check_sectors_of_sides(map, lumps.open("SIDEDEFS", geometry_remedy));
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
