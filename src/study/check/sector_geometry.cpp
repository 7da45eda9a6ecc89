// The shape of a map of Doom's family, and the sizes of its tables.
#include <algorithm>

#include <fmt/core.h>

#include "formats/doom/map_lumps.hpp"
#include "games/sector/doom/world/line_table.hpp"
#include "study/check/sector_checks.hpp"

namespace mesquite::study {
namespace {

namespace doom = formats::doom;
using Corner = std::pair<int, int>;

Corner corner_of(const doom::Map& map, doom::VertexId vertex) {
  return {map.vertices[vertex].x.to_int(), map.vertices[vertex].y.to_int()};
}

void check_line(const doom::Map& map, const doom::Line& line, Report& report) {
  const auto warn = [&](std::string message) {
    report.warn(kinds::bad_line, entry_in("LINEDEFS", map.lines.id_of(line).index), std::move(message));
  };
  if (map.vertices[line.from] == map.vertices[line.to]) warn("it has no length");
  if (line.flags.has(doom::LineFlag::TwoSided) && !line.back) warn("it is flagged two-sided, but has no back side");
}

// Round a closed sector, as many sides arrive at each corner as leave it, and the same goes for the solid walls round
// the whole map. Where only the first fails, a side names the wrong sector, which some maps do on purpose.
void check_closure(const doom::Map& map, Report& report) {
  std::map<std::pair<doom::SectorId, Corner>, int> balances;
  std::map<Corner, int> wall_balances;
  for (const doom::Line& line : map.lines) {
    for (const auto& [vertex, way] : {std::pair(line.from, 1), {line.to, -1}}) {
      const Corner corner = corner_of(map, vertex);
      balances[{map.sides[line.front].sector, corner}] += way;
      if (line.back) balances[{map.sides[line.back].sector, corner}] -= way;
      if (!line.back) wall_balances[corner] += way;
    }
  }
  std::map<doom::SectorId, Corner> openings;
  for (const auto& [place, balance] : balances) {
    if (balance != 0 && (!openings.contains(place.first) || wall_balances[place.second] != 0))
      openings[place.first] = place.second;
  }
  for (const auto& [sector, corner] : openings) {
    const bool is_gap = wall_balances[corner] != 0;
    report.add(is_gap ? report.severity_of_flaw() : Severity::Warning, kinds::unclosed,
               entry_in("SECTORS", sector.index),
               fmt::format("the sector is not closed: its {} do not meet at {} {}", is_gap ? "walls" : "sides",
                           corner.first, corner.second));
  }
}

std::size_t things_of_type(const doom::Map& map, int first, int last) {
  return std::ranges::count_if(map.things,
                               [&](const doom::Thing& thing) { return thing.type >= first && thing.type <= last; });
}

void check_lists(const Stock& stock, const doom::Map& map, Report& report) {
  const SectorGame game = stock.glossary.game();
  const auto scrolls = [&](const doom::Line& line) {
    if (game == SectorGame::Hexen) return line.special >= 100 && line.special <= 103;
    return line.special == games::sector::doom::scrolling_wall || (game == SectorGame::Heretic && line.special == 99);
  };
  report.limit("LINEDEFS", "scrolling walls", std::ranges::count_if(map.lines, scrolls),
               game == SectorGame::Strife ? 96 : 64);
  if (game == SectorGame::Doom)
    report.limit("THINGS", "spots for the boss to spawn at", things_of_type(map, 87, 87), 32);
  if (game == SectorGame::Heretic) {
    report.limit("THINGS", "ambient sounds", things_of_type(map, 1200, 1299), 8);
    report.limit("THINGS", "spots for D'Sparil", things_of_type(map, 56, 56), 8);
    report.limit("THINGS", "spots for the mace", things_of_type(map, 2002, 2002), 8);
  }
  if (game == SectorGame::Hexen)
    report.limit("THINGS", "things with ids", map.things.size() - std::ranges::count(map.things, 0, &doom::Thing::tid),
                 200);

  std::map<int, std::size_t> sectors_tagged;
  for (const doom::Sector& sector : map.sectors) ++sectors_tagged[sector.tag];
  for (const doom::Line& line : map.lines) {
    const SpecialMeaning meaning = stock.glossary.special(line).value_or(SpecialMeaning{});
    if (meaning.symbol == Symbol::Lift && meaning.target != 0)
      report.limit("SECTORS", fmt::format("lifts with tag {}", meaning.target), sectors_tagged[meaning.target], 30);
  }
}

}  // namespace

void check_geometry(const doom::Map& map, Report& report) {
  for (const doom::Line& line : map.lines) check_line(map, line, report);
  check_closure(map, report);
}

// The original reads every index as a signed word.
void check_limits(const Stock& stock, const doom::MapLumps& lumps, const doom::Map& map, Report& report) {
  constexpr std::size_t most = 32768;
  report.limit("VERTEXES", "vertices", map.vertices.size(), most);
  report.limit("LINEDEFS", "lines", map.lines.size(), most);
  report.limit("SIDEDEFS", "sides", map.sides.size(), most);
  report.limit("SECTORS", "sectors", map.sectors.size(), most);
  report.limit("SEGS", "segs", map.segs.size(), most);
  report.limit("SSECTORS", "subsectors", map.subsectors.size(), most);
  report.limit("BLOCKMAP", "bytes", lumps.bytes("BLOCKMAP").size(), 2 * most);
  const std::string_view signature = as_text(lumps.bytes("NODES")).substr(0, 4);
  if (signature == "XNOD" || signature == "ZNOD" || signature == "xNd4")
    report.warn(kinds::limit, "NODES", "they are in an extended form, which the original cannot read");
  check_lists(stock, map, report);
}

}  // namespace mesquite::study
