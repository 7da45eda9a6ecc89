// The maps of every generation, and the files that go with them.
#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "base/byte_reader.hpp"
#include "base/tolerance.hpp"
#include "formats/doom/map_dialect.hpp"
#include "formats/quake/bsp.hpp"
#include "formats/quake/entity_text.hpp"
#include "formats/quake2/bsp.hpp"
#include "formats/quake3/aas.hpp"
#include "formats/quake3/bsp.hpp"
#include "study/files/reports/describers.hpp"
#include "study/files/wolf_map.hpp"

namespace mesquite::study {
namespace {

namespace doom = formats::doom;

double units(Fixed length) { return static_cast<double>(length.raw) / (1 << Fixed::fraction_bits); }

// Minus one for none.
std::int64_t number_of(auto id) { return id ? static_cast<std::int64_t>(id.index) : -1; }

void add_counts(const auto& counts, std::string_view name, std::string_view column, Description& report) {
  Description::Table& table = report.add_table(name, {column, "count"});
  for (const auto& [kind, count] : counts) table.add({kind, count});
}

void describe_doom_map(const Entry& entry, Description& report) {
  const vfs::Wad wad(entry.read());
  const doom::MapLumps lumps(wad.lumps());
  constexpr std::array formats{"doom", "hexen", "udmf"};
  report.add("map_format", formats[static_cast<std::size_t>(lumps.format())]);
  if (lumps.format() == doom::MapFormat::Udmf) return;
  const doom::Map map = doom::read_map(wad.lumps(), report.warn(), lumps.format());
  report.add("things", map.things.size());
  report.add("lines", map.lines.size());
  report.add("sides", map.sides.size());
  report.add("vertices", map.vertices.size());
  report.add("sectors", map.sectors.size());
  report.add("segs", map.segs.size());
  report.add("subsectors", map.subsectors.size());
  report.add("nodes", map.nodes.size());
  std::map<int, std::size_t> types;
  for (const doom::Thing& thing : map.things) ++types[thing.type];
  add_counts(types, "thing_types", "type", report);
}

std::string arguments_of(const doom::Arguments& arguments) { return fmt::to_string(fmt::join(arguments, " ")); }

void describe_things(const doom::Map& map, Description& report) {
  Description::Table& table =
      report.add_table("things", {"number", "type", "x", "y", "angle", "options", "tid", "z", "special", "arguments"});
  for (const doom::Thing& thing : map.things) {
    table.add({table.rows.size(), thing.type, thing.x, thing.y, thing.degrees, thing.options.bits, thing.tid, thing.z,
               thing.special, arguments_of(thing.args)});
  }
}

void describe_lines(const doom::Map& map, Description& report) {
  Description::Table& table =
      report.add_table("lines", {"number", "from", "to", "front", "back", "flags", "special", "tag", "arguments"});
  for (const doom::Line& line : map.lines) {
    table.add({table.rows.size(), number_of(line.from), number_of(line.to), number_of(line.front), number_of(line.back),
               line.flags.bits, line.special, line.tag, arguments_of(line.args)});
  }
}

void describe_sides(const doom::Map& map, Description& report) {
  Description::Table& table =
      report.add_table("sides", {"number", "sector", "x_offset", "y_offset", "upper", "middle", "lower"});
  for (const doom::Side& side : map.sides) {
    table.add({table.rows.size(), number_of(side.sector), units(side.x_offset), units(side.y_offset), side.upper,
               side.middle, side.lower});
  }
}

void describe_sectors(const doom::Map& map, Description& report) {
  Description::Table& table = report.add_table(
      "sectors", {"number", "floor", "ceiling", "light", "special", "tag", "floor_flat", "ceiling_flat"});
  for (const doom::Sector& sector : map.sectors) {
    table.add({table.rows.size(), units(sector.floor), units(sector.ceiling), sector.light, sector.special, sector.tag,
               sector.floor_flat, sector.ceiling_flat});
  }
}

void describe_tree(const doom::Map& map, Name8 part, Description& report) {
  if (part == "SEGS") {
    Description::Table& table = report.add_table("segs", {"number", "from", "to", "line", "side", "offset"});
    for (const doom::Seg& seg : map.segs) {
      table.add({table.rows.size(), number_of(seg.from), number_of(seg.to), number_of(seg.line), number_of(seg.side),
                 units(seg.offset)});
    }
  } else if (part == "SSECTORS") {
    Description::Table& table = report.add_table("subsectors", {"number", "first_seg", "segs", "sector"});
    for (const auto& [first, count, sector] : map.subsectors)
      table.add({table.rows.size(), first, count, number_of(sector)});
  } else if (part == "NODES") {
    const auto name_of_child = [](doom::NodeChild child) {
      return child.is_leaf() ? fmt::format("subsector {}", child.subsector().index)
                             : fmt::format("node {}", child.node());
    };
    Description::Table& table = report.add_table("nodes", {"number", "x", "y", "dx", "dy", "right", "left"});
    for (const auto& [origin, direction, bounds, children] : map.nodes) {
      table.add({table.rows.size(), units(origin.x), units(origin.y), units(direction.x), units(direction.y),
                 name_of_child(children[0]), name_of_child(children[1])});
    }
  }
}

void describe_map_part(const Entry& entry, Description& report) {
  const vfs::Wad wad(entry.holder()->read());
  const doom::MapFormat format = doom::MapLumps(wad.lumps()).format();
  if (format == doom::MapFormat::Udmf) return;
  const doom::Map map = doom::read_map(wad.lumps(), report.warn(), format);
  const Name8 part = entry.name();
  if (part == "THINGS") describe_things(map, report);
  if (part == "LINEDEFS") describe_lines(map, report);
  if (part == "SIDEDEFS") describe_sides(map, report);
  if (part == "SECTORS") describe_sectors(map, report);
  if (part == "VERTEXES") {
    Description::Table& table = report.add_table("vertices", {"number", "x", "y"});
    for (const auto [x, y] : map.vertices) table.add({table.rows.size(), units(x), units(y)});
  }
  if (part == "BLOCKMAP") {
    report.add("x", units(map.blockmap.origin.x));
    report.add("y", units(map.blockmap.origin.y));
    report.add("columns", map.blockmap.columns);
    report.add("rows", map.blockmap.rows);
  }
  if (part == "REJECT") {
    std::size_t pairs = 0;
    for (const std::uint8_t bits : map.reject) pairs += std::popcount(bits);
    report.add("sectors", map.sectors.size());
    report.add("rejected_pairs", pairs);
  }
  describe_tree(map, part, report);
}

void describe_wolf_map(const Entry& entry, Description& report) {
  constexpr std::size_t side = formats::wolf::map_side;
  const formats::wolf::Map map = read_wolf_map(entry);
  report.add("width", side);
  report.add("height", side);
  report.add("objects", std::ranges::count_if(map.objects, [](int code) { return code != 0; }));
  for (const auto& [name, plane] : {std::pair("walls", &map.walls), std::pair("objects", &map.objects)}) {
    report.text += fmt::format("{}\n", name);
    for (std::size_t row = 0; row < side; ++row)
      report.text += fmt::format("{:3}\n", fmt::join(std::span(*plane).subspan(row * side, side), " "));
  }
}

void add_entities(std::string_view text, const Box& bounds, const std::string& where, Description& report) {
  const std::vector entities = or_warning(report.warn(), [&] { return formats::quake::read_entities(text, where); });
  std::map<std::string_view, std::size_t> classes;
  for (const formats::quake::TextEntity& entity : entities) {
    for (const auto& [key, value] : entity) {
      if (key == "classname") ++classes[value];
      if (key == "message" && &entity == entities.data() && report.facts.front().first != "title")
        report.facts.emplace(report.facts.begin(), "title", value);
    }
  }
  report.add("entities", entities.size());
  report.add("bounds", fmt::format("{} {} {} to {} {} {}", bounds.low.x, bounds.low.y, bounds.low.z, bounds.high.x,
                                   bounds.high.y, bounds.high.z));
  add_counts(classes, "classes", "classname", report);
}

void describe_lit_map(const formats::LitMap& map, std::string_view entities, Description& report) {
  report.add("models", map.parts.size());
  report.add("faces", map.faces.size());
  report.add("nodes", map.nodes.size());
  report.add("leaves", map.leaves.size());
  report.add("light_samples", map.sample_count());
  report.add("visibility_bytes", map.visibility.size());
  add_entities(entities, map.parts.front().bounds, map.file.name, report);
  std::map<std::string_view, std::size_t> faces;
  for (const formats::LitMap::Face& face : map.faces) ++faces[map.textures[face.texture].name];
  add_counts(faces, "textures", "name", report);
}

void describe_quake3_map(const File& file, Description& report) {
  constexpr std::size_t lightmap_size = 3 * formats::quake3::lightmap_side * formats::quake3::lightmap_side;
  const formats::quake3::Map map = formats::quake3::read_map(file);
  report.add("models", map.models.size());
  report.add("surfaces", map.surfaces.size());
  report.add("patches", std::ranges::count(map.surfaces, formats::quake3::MapSurface::Kind::Patch,
                                           &formats::quake3::MapSurface::kind));
  report.add("vertices", map.vertices.size());
  report.add("brushes", map.brushes.size());
  report.add("nodes", map.nodes.size());
  report.add("leaves", map.leaves.size());
  report.add("clusters", map.cluster_count);
  report.add("areas", map.area_count);
  report.add("lightmaps", map.lightmaps.size() / lightmap_size);
  add_entities(map.entities, map.models.front().bounds, file.name, report);
  std::map<std::string_view, std::size_t> surfaces;
  for (const formats::quake3::MapSurface& surface : map.surfaces) ++surfaces[map.shaders[surface.shader].name];
  add_counts(surfaces, "shaders", "name", report);
}

void describe_areas(const File& file, Description& report) {
  constexpr std::array travels{"none",        "invalid",   "walk",           "crouch",   "barrier-jump",
                               "jump",        "ladder",    "walk-off-ledge", "swim",     "water-jump",
                               "teleport",    "elevator",  "rocket-jump",    "bfg-jump", "grapple",
                               "double-jump", "ramp-jump", "strafe-jump",    "jump-pad", "bobbing-platform"};
  const formats::quake3::AreaMap map = formats::quake3::read_area_map(file);
  report.add("areas", map.areas.size() - 1);
  report.add("passages", map.passages.size() - 1);
  report.add("clusters", map.clusters.size() - 1);
  report.add("portals", map.portals.size() - 1);
  std::map<std::string_view, std::size_t> ways;
  for (const formats::quake3::Passage& passage : std::span(map.passages).subspan(1)) {
    const auto travel = static_cast<std::size_t>(passage.travel);
    ++ways[travel < travels.size() ? travels[travel] : "invalid"];
  }
  add_counts(ways, "travel", "kind", report);
}

}  // namespace

void describe_map(const Entry& entry, Description& report) {
  switch (entry.format()) {
    case Format::DoomMap: return describe_doom_map(entry, report);
    case Format::MapPart: return describe_map_part(entry, report);
    case Format::WolfMap: return describe_wolf_map(entry, report);
    case Format::QuakeMap: {
      const formats::quake::Bsp bsp = formats::quake::read_bsp(entry.read(), std::nullopt, report.warn());
      const std::string_view signature = as_text(bsp.map.file.bytes.first(4));
      report.add("version", signature.ends_with('\0') ? std::to_string(signature.front()) : std::string(signature));
      return describe_lit_map(bsp.map, bsp.entities, report);
    }
    case Format::Quake2Map: {
      const formats::quake2::Bsp bsp = formats::quake2::read_bsp(entry.read());
      report.add("brushes", bsp.brushes.size());
      report.add("clusters", bsp.map.clusters);
      report.add("areas", bsp.areas.size());
      return describe_lit_map(bsp.map, bsp.entities, report);
    }
    case Format::Quake3Map: return describe_quake3_map(entry.read(), report);
    case Format::Aas: return describe_areas(entry.read(), report);
    case Format::Lit: {
      const File file = entry.read();
      ByteReader in(file.bytes, file.name);
      in.skip(4);
      report.add("version", in.u32());
      return report.add("light_samples", in.remaining() / 3);
    }
    default: return;
  }
}

}  // namespace mesquite::study
