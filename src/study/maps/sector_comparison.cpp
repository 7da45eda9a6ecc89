// Two maps of Doom's family. A line is known by its ends, and a sector by the lines around it.
#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "study/maps/compare.hpp"
#include "study/maps/records.hpp"

namespace mesquite::study {
namespace {

namespace doom = formats::doom;

std::string text_of(doom::Point point) { return fmt::format("{} {}", point.x.to_double(), point.y.to_double()); }
std::string text_of(const doom::Arguments& args) { return fmt::to_string(fmt::join(args, " ")); }

Vec3 place_of(doom::Point point) {
  return {static_cast<float>(point.x.to_double()), static_cast<float>(point.y.to_double()), 0};
}

// Those that it has so far, as one likeness.
std::string all_fields_of(const MapRecord& record) {
  std::string text;
  for (const auto& [key, value] : record.fields) text += value + '\n';
  return text;
}

std::vector<MapRecord> things_of(const doom::Map& map) {
  std::vector<MapRecord> records;
  for (const doom::Thing& thing : map.things) {
    const std::string place = fmt::format("{} {}", thing.x, thing.y);
    const std::string type = std::to_string(thing.type);
    MapRecord record{.name = fmt::format("{}: type {} at {}", records.size(), type, place),
                     .place = {static_cast<float>(thing.x), static_cast<float>(thing.y), 0},
                     .fields = {{"type", type},
                                {"angle", std::to_string(thing.degrees)},
                                {"flags", std::to_string(thing.options.bits)},
                                {"id", std::to_string(thing.tid)},
                                {"height", std::to_string(thing.z)},
                                {"special", std::to_string(thing.special)},
                                {"arguments", text_of(thing.args)}}};
    record.likenesses = {fmt::format("{} {}", type, place), place, all_fields_of(record), type};
    record.fields["place"] = place;
    records.push_back(std::move(record));
  }
  return records;
}

void add_side(MapRecord& record, const std::string& which, const doom::Side& side) {
  const auto texture = [](Name8 name) { return std::string(name.empty() ? "-" : name.text()); };
  record.fields[which + " upper"] = texture(side.upper);
  record.fields[which + " middle"] = texture(side.middle);
  record.fields[which + " lower"] = texture(side.lower);
  record.fields[which + " offset"] = text_of(doom::Point{side.x_offset, side.y_offset});
}

std::vector<MapRecord> lines_of(const doom::Map& map) {
  std::vector<MapRecord> records;
  for (const doom::Line& line : map.lines) {
    const std::string from = text_of(map.vertices[line.from]);
    const std::string to = text_of(map.vertices[line.to]);
    MapRecord record{.name = fmt::format("{}: {} to {}", records.size(), from, to),
                     .place = place_of(map.vertices[line.from]),
                     .fields = {{"flags", std::to_string(line.flags.bits)},
                                {"special", std::to_string(line.special)},
                                {"tag", std::to_string(line.tag)},
                                {"arguments", text_of(line.args)}}};
    if (line.front) add_side(record, "front", map.sides[line.front]);
    if (line.back) add_side(record, "back", map.sides[line.back]);
    // The same ends; then flipped; then with one end dragged; then moved whole.
    const std::string look = all_fields_of(record);
    record.likenesses = {fmt::format("{},{}", from, to), fmt::format("{},{}", std::min(from, to), std::max(from, to)),
                         look + from, look + to, look + text_of(map.vertices[line.to] - map.vertices[line.from])};
    record.fields["from"] = from;
    record.fields["to"] = to;
    records.push_back(std::move(record));
  }
  return records;
}

// One that no line faces is no part of the map.
std::vector<MapRecord> sectors_of(const doom::Map& map) {
  std::map<doom::SectorId, std::map<std::string, doom::Point>> borders;
  for (const doom::Line& line : map.lines) {
    const auto add = [&](doom::SideId side, doom::Point from, doom::Point to) {
      if (side) borders[map.sides[side].sector][fmt::format("{},{};", text_of(from), text_of(to))] = from;
    };
    add(line.front, map.vertices[line.from], map.vertices[line.to]);
    add(line.back, map.vertices[line.to], map.vertices[line.from]);
  }
  std::vector<MapRecord> records;
  for (const auto& [id, border] : borders) {
    const doom::Sector& sector = map.sectors[id];
    const doom::Point corner = border.begin()->second;
    std::uint32_t sum = 0;
    for (const auto& [side, start] : border) sum = checksum(bytes_of(side), sum);
    const std::string outline = fmt::format("{} sides #{:08x}", border.size(), sum);
    MapRecord record{.name = fmt::format("{}: by {}", id.index, text_of(corner)),
                     .place = place_of(corner),
                     .fields = {{"floor", std::to_string(sector.floor.to_int())},
                                {"ceiling", std::to_string(sector.ceiling.to_int())},
                                {"floor flat", std::string(sector.floor_flat.text())},
                                {"ceiling flat", std::string(sector.ceiling_flat.text())},
                                {"light", std::to_string(sector.light)},
                                {"special", std::to_string(sector.special)},
                                {"tag", std::to_string(sector.tag)}}};
    record.likenesses = {outline, border.begin()->first, border.rbegin()->first, all_fields_of(record)};
    record.fields["outline"] = outline;
    records.push_back(std::move(record));
  }
  return records;
}

std::vector<MapRecord> textures_used_by(const doom::Map& map) {
  std::set<Name8> names;
  for (const doom::Line& line : map.lines) {
    for (const doom::SideId id : {line.front, line.back}) {
      if (!id) continue;
      const doom::Side& side = map.sides[id];
      const doom::Sector& sector = map.sectors[side.sector];
      names.insert({side.upper, side.middle, side.lower, sector.floor_flat, sector.ceiling_flat});
    }
  }
  std::vector<MapRecord> records;
  for (const Name8 name : names) {
    const std::string text(name.text());
    if (!name.empty() && name != "-") records.push_back({.name = text, .fields = {{"name", text}}});
  }
  return records;
}

}  // namespace

std::vector<Difference> compare_maps(const doom::Map& before, const doom::Map& after) {
  std::vector<Difference> differences;
  compare_records("thing", things_of(before), things_of(after), differences);
  compare_records("line", lines_of(before), lines_of(after), differences);
  compare_records("sector", sectors_of(before), sectors_of(after), differences);
  compare_records("texture", textures_used_by(before), textures_used_by(after), differences);
  return differences;
}

}  // namespace mesquite::study
