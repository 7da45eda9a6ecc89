#include "study/check/sector_checks.hpp"

#include <fmt/core.h>

#include "games/sector/hexen/content.hpp"
#include "games/sector/strife/content.hpp"
#include "study/check/tasks.hpp"
#include "study/code/byte_code.hpp"

namespace mesquite::study {
namespace {

namespace doom = formats::doom;

void check_hexen_parts(const games::sector::hexen::Content& content, const doom::Map& map, Report& report) {
  const File scripts{.name = map.where + " BEHAVIOR", .bytes = map.behavior};
  for (Finding& finding : check_code(CodeKind::Acs, scripts)) {
    finding.file.clear();
    finding.entry = std::string(trim("BEHAVIOR " + finding.entry));
    report.add(std::move(finding));
  }
  const int number = content.place_named(map.name.text())->map;
  for (const formats::hexen::Sky& sky : content.lore().info(number).skies) {
    if (!sky.texture.empty() && !content.art().find_texture(sky.texture))
      report.error(kinds::missing_texture, "MAPINFO",
                   fmt::format("there is no texture {} for its sky", sky.texture.text()));
  }
  const auto song = content.lore().songs.find(number);
  if (song != content.lore().songs.end() && !content.sound_bank().has_song(song->second.text()))
    report.warn(kinds::missing_sound, "SNDINFO", fmt::format("there is no lump {} for its song", song->second.text()));
}

void check_sector_map(const Stock& stock, const vfs::Lump& marker, Report& report) {
  const std::span<const vfs::Lump> lumps = stock.content.wads().from(marker);
  const doom::Map map =
      doom::read_map(lumps, report.listener(Severity::Warning, kinds::irregular), stock.glossary.format());
  check_surfaces(stock, map, report);
  check_things(stock, map, report);
  check_geometry(map, report);
  check_limits(stock, doom::MapLumps(lumps), map, report);
  if (const auto* hexen = dynamic_cast<const games::sector::hexen::Content*>(&stock.content))
    check_hexen_parts(*hexen, map, report);
  check_specials(stock, map, report);
}

}  // namespace

std::string entry_in(std::string_view lump, std::size_t number) { return fmt::format("{} entry {}", lump, number); }

std::vector<Task> sector_tasks(const games::sector::SectorContent& content, const CheckOptions& options) {
  const auto stock = std::make_shared<const Stock>(content);
  std::vector<Task> tasks;
  const auto add_map = [&](Name8 name) {
    const vfs::Lump& marker = content.wads().require(name);
    tasks.push_back({std::string(marker.file_name), std::string(name.text()),
                     [stock, &marker](Report& report) { check_sector_map(*stock, marker, report); }});
  };
  if (!options.map.empty()) {
    add_map(stock->glossary.map_named(options.map));
    return tasks;
  }
  tasks.push_back({content.identity().files.back().name, "", [stock](Report& report) { check_lumps(*stock, report); }});
  std::set<Name8> names;
  for (const vfs::Wad& wad : content.wads().wads().subspan(stock->has_mods() ? 1 : 0)) {
    for (const Name8 name : doom::map_names(wad)) names.insert(name);
  }
  for (const Name8 name : names) {
    const auto place = content.place_named(name.text());
    if (place && content.map_name(*place) == name) {
      add_map(name);
      continue;
    }
    tasks.push_back({std::string(content.wads().require(name).file_name), std::string(name.text()), [](Report& report) {
                       report.warn(kinds::irregular, "", "the game has no place for a map of this name");
                     }});
  }
  return tasks;
}

}  // namespace mesquite::study
