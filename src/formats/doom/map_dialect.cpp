// Nothing marks a Boom map but its numbers, and maps for the original have stray ones too: junk from old editors,
// leftovers from earlier versions, and effects meant only for ports that can show them. So the evidence is weighed.
#include "formats/doom/map_dialect.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <tuple>

#include <fmt/core.h>

#include "formats/doom/map_geometry.hpp"

namespace mesquite::formats::doom {
namespace {

// A map needs a port if play depends on this many different features of it, or on one special in this many.
constexpr std::size_t telling_variety = 4;
constexpr std::size_t telling_share = 20;

// Each has the features of those before it.
enum class Port { Boom, Mbf, Mbf21, ZDoom };
constexpr std::array<std::string_view, 4> port_names{"Boom", "MBF", "MBF21", "ZDoom"};

enum class Effect { Looks, OnTaggedSectors, OnTaggedLines, Always };

struct Numbers {
  int first;
  int last;
  Port port;
  Effect effect;
};

// The first row that matches counts.
constexpr auto line_specials = std::to_array<Numbers>({
    {78, 78, Port::Boom, Effect::OnTaggedSectors},
    {85, 85, Port::Boom, Effect::Looks},            // Scrolls a wall.
    {197, 198, Port::Boom, Effect::Always},         // Exits.
    {213, 215, Port::Boom, Effect::Looks},          // Lends its light, or scrolls a flat.
    {218, 218, Port::Boom, Effect::Looks},          // Scrolls walls.
    {242, 242, Port::Boom, Effect::Looks},          // Deep water.
    {243, 244, Port::Boom, Effect::OnTaggedLines},  // Teleports.
    {245, 246, Port::Boom, Effect::Looks},          // Scrolls flats.
    {249, 251, Port::Boom, Effect::Looks},          // Scrolls walls or flats.
    {254, 255, Port::Boom, Effect::Looks},          // Scrolls walls.
    {260, 261, Port::Boom, Effect::Looks},          // Is translucent, or lends its light.
    {262, 267, Port::Boom, Effect::OnTaggedLines},  // Teleports.
    {142, 269, Port::Boom, Effect::OnTaggedSectors},
    {271, 272, Port::Mbf, Effect::Looks},  // Skies.
    {333, 439, Port::ZDoom, Effect::OnTaggedSectors},
    {1024, 1026, Port::Mbf21, Effect::Looks},      // Scrolls walls.
    {0x2f80, 0x7fff, Port::Boom, Effect::Always},  // Generalised doors, lifts and floors.
});

// Generalised: bits 5 to 11 add damage, secrets, friction and wind, and 12 and 13 kill.
constexpr auto sector_specials = std::to_array<Numbers>({
    {0x20, 0xfff, Port::Boom, Effect::Always},
    {0x1000, 0x3fff, Port::Mbf21, Effect::Always},
});

// A DeHackEd patch may give these numbers to things of its own, so they never decide.
constexpr auto thing_types = std::to_array<Numbers>({
    {888, 888, Port::Mbf, Effect::Looks},
    {5001, 5002, Port::Boom, Effect::Looks},
    {9001, 9999, Port::ZDoom, Effect::Looks},
});

const Numbers* find_row(std::span<const Numbers> table, int number) {
  const auto row = std::ranges::find_if(table, [&](const Numbers& n) { return number >= n.first && number <= n.last; });
  return row == table.end() ? nullptr : &*row;
}

struct Clue {
  Port port;
  bool affects_play;
  std::string_view field;
  int value;
  std::string_view owner;
  std::size_t index;

  auto weight() const { return std::tuple(affects_play, port); }
};

class Evidence {
 public:
  void examine(const Thing& thing, std::size_t index) {
    if (const Numbers* row = find_row(thing_types, thing.type))
      add({row->port, false, "type", thing.type, "thing", index});
  }

  void examine(const Sector& sector, std::size_t index) {
    constexpr int last_classic_special = 17;
    sector_tags_.insert(sector.tag);
    specials_ += sector.special != 0;
    if (const Numbers* row = find_row(sector_specials, sector.special))
      add({row->port, sector.special % 0x20 <= last_classic_special, "special", sector.special, "sector", index});
  }

  // After the sectors.
  void examine(const Line& line, std::size_t index) {
    // MBF21 can bar walking monsters or players. Editors that left junk in those bits set the one below them too.
    constexpr int barriers = 0x3000;
    constexpr int signs_of_junk = 0xc800;
    if ((line.flags.bits & barriers) != 0 && (line.flags.bits & signs_of_junk) == 0)
      add({Port::Mbf21, true, "flag", line.flags.bits & barriers, "linedef", index});

    if (line.special == 0) return;
    ++specials_;
    if (const Numbers* row = find_row(line_specials, line.special))
      add({row->port, affects_play(line, row->effect), "special", line.special, "linedef", index});
  }

  Dialect verdict() const {
    if (!weightiest_) return {};
    const bool is_needed =
        variety_.size() >= telling_variety || (affecting_play_ > 0 && affecting_play_ * telling_share >= specials_);
    const Clue& clue = *weightiest_;
    return {is_needed ? Reliance::Needed : Reliance::Traces, port_names[static_cast<std::size_t>(clue.port)],
            fmt::format("has {} {} on {} {}", clue.field, clue.value, clue.owner, clue.index)};
  }

 private:
  bool affects_play(const Line& line, Effect effect) const {
    if (effect == Effect::OnTaggedSectors) return line.tag != 0 && sector_tags_.contains(line.tag);
    return effect == Effect::Always || (effect == Effect::OnTaggedLines && line.tag != 0);
  }

  void add(const Clue& clue) {
    if (!weightiest_ || clue.weight() > weightiest_->weight()) weightiest_ = clue;
    if (!clue.affects_play) return;
    ++affecting_play_;
    variety_.emplace(clue.owner, clue.value);
  }

  std::set<int> sector_tags_;
  std::size_t specials_ = 0;  // Of every kind, the original's too.
  std::size_t affecting_play_ = 0;
  std::set<std::pair<std::string_view, int>> variety_;
  std::optional<Clue> weightiest_;
};

}  // namespace

Dialect dialect_of(const MapLumps& lumps) {
  if (lumps.format() == MapFormat::Udmf) return {Reliance::Foreign, "ZDoom", "is a UDMF text map"};
  if (lumps.format() == MapFormat::Hexen) return {Reliance::Foreign, "ZDoom or Hexen", "is in Hexen's format"};

  Evidence evidence;
  const auto examine = [&]<class Record>(const RecordFormat<Record>& format) {
    ByteReader in = lumps.open(format.lump, "");
    for (std::size_t index = 0; index < max_map_entries && in.remaining() >= format.size; ++index)
      evidence.examine(format.read(in), index);
  };
  examine(thing_format);
  examine(sector_format);
  examine(line_format);
  return evidence.verdict();
}

void check_format(const MapLumps& lumps, MapFormat expected) {
  if (lumps.format() == expected) return;
  if (lumps.format() == MapFormat::Doom)
    throw DataError(lumps.where(), "it has no BEHAVIOR lump, so it is not a map for Hexen",
                    "Play it with Doom, Heretic or Strife, whichever it was made for.");
  const Dialect dialect = dialect_of(lumps);
  throw DataError(lumps.where(), fmt::format("it {}, which needs {}", dialect.evidence, dialect.engine),
                  "Play it in a port such as GZDoom, or get a version of it made for the original game.");
}

}  // namespace mesquite::formats::doom
