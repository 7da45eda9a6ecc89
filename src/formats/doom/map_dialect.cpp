// Nothing marks a Boom map but its specials, and maps for the original have stray ones too: junk from old editors,
// leftovers from earlier versions, and effects meant only for ports that can show them. So the evidence is weighed.
#include "formats/doom/map_dialect.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

namespace mesquite::formats::doom {
namespace {

// A map depends on a port if it uses this many different specials of it, or if one special in this many is the port's.
constexpr std::size_t telling_variety = 4;
constexpr std::size_t telling_share = 20;

constexpr std::string_view other_port = "Play it in a port such as dsda-doom or Woof.";

enum class Effect { None, Looks, Play };

constexpr bool between(int value, int low, int high) { return value >= low && value <= high; }
constexpr bool is_generalised_line(int special) { return between(special, 0x2f80, 0x7fff); }

// What a line would do in the ports and does not do here. Most specials do nothing unless their tag names a sector.
Effect missing_effect(const Line& line, const std::set<int>& sector_tags) {
  const int special = line.special;
  if (special == 85 || special == 255 || special == 260 || between(special, 1024, 1026)) return Effect::Looks;
  if (special == 197 || special == 198) return Effect::Play;  // Exits.
  const bool acts_behind = is_generalised_line(special) && special % 8 >= 6;
  if (acts_behind) return line.back ? Effect::Play : Effect::None;
  if (line.tag == 0) return Effect::None;
  if (special == 218 || special == 249 || special == 254) return Effect::Looks;  // These three scroll tagged walls.
  if (special == 243 || special == 244 || between(special, 262, 267)) return Effect::Play;  // Line-to-line teleports.
  if (!sector_tags.contains(line.tag)) return Effect::None;
  // Transfers of light, heights and skies, and scrolling flats that carry nothing.
  for (const int looks : {213, 214, 215, 242, 245, 246, 250, 251, 261, 271, 272})
    if (special == looks) return Effect::Looks;
  return special == 78 || between(special, 142, 269) || is_generalised_line(special) ? Effect::Play : Effect::None;
}

// Bits 5 to 11 are Boom's damage, secret, friction, wind and silence; 12 and 13 are MBF21's.
bool is_generalised_sector(int special) { return between(special, 0x20, 0x3fff) && special % 0x20 <= 17; }

void refuse_foreign_things(const Map& map) {
  for (const Thing& thing : map.things) {
    // The original would stop at any of these: Boom's point pusher and puller, and MBF's dog.
    if (thing.type != 5001 && thing.type != 5002 && thing.type != 888) continue;
    throw DataError(
        map.where, fmt::format("it needs Boom or MBF (it has thing type {}), which Mesquite does not play", thing.type),
        other_port);
  }
}

struct Evidence {
  std::size_t specials = 0;  // Of every kind, the original's too.
  std::size_t affecting_play = 0;
  std::set<std::pair<bool, int>> variety;
  std::string example;

  void add(bool on_line, std::size_t index, int special, Effect effect) {
    specials += special != 0;
    if (effect == Effect::None) return;
    if (example.empty() || (effect == Effect::Play && affecting_play == 0))
      example = fmt::format("special {} on {} {}", special, on_line ? "linedef" : "sector", index);
    if (effect != Effect::Play) return;
    ++affecting_play;
    variety.emplace(on_line, special);
  }

  bool is_telling() const {
    return variety.size() >= telling_variety || (affecting_play > 0 && affecting_play * telling_share >= specials);
  }
};

}  // namespace

void check_format(const MapLumps& lumps) {
  if (lumps.format() == MapFormat::Doom) return;
  throw DataError(lumps.where(),
                  lumps.format() == MapFormat::Udmf
                      ? "it is a UDMF text map (TEXTMAP), which Mesquite does not play"
                      : "it is in the map format of Hexen and ZDoom (it has BEHAVIOR), which Mesquite does not play",
                  "Use a ZDoom-family port, or a version of the map made for the original Doom.");
}

void check_dialect(const Map& map, const Diagnostics& warn) {
  refuse_foreign_things(map);
  Evidence evidence;
  std::set<int> sector_tags;
  for (const Sector& sector : map.sectors) {
    sector_tags.insert(sector.tag);
    evidence.add(false, map.sectors.id_of(sector).index, sector.special,
                 is_generalised_sector(sector.special) ? Effect::Play : Effect::None);
  }
  for (const Line& line : map.lines)
    if (line.special != 0)
      evidence.add(true, map.lines.id_of(line).index, line.special, missing_effect(line, sector_tags));

  if (evidence.is_telling()) {
    throw DataError(
        map.where,
        fmt::format("it needs Boom, MBF or MBF21 (it has {}), which Mesquite does not play", evidence.example),
        other_port);
  }
  if (!evidence.example.empty()) {
    warn(fmt::format("{}: it has traces of Boom, MBF or MBF21, such as {}. It plays without them, as in the original.",
                     map.where, evidence.example));
  }
}

}  // namespace mesquite::formats::doom
