#include "games/sector/hexen/content.hpp"

#include <fmt/format.h>

#include "games/sector/hexen/commands.hpp"
#include "games/sector/hexen/session.hpp"
#include "games/sector/hexen/tables/names.hpp"
#include "games/sector/map/map_names.hpp"
#include "games/sector/raven/raven_demos.hpp"
#include "games/sector/view/thing_labels.hpp"

namespace mesquite::games::sector::hexen {
namespace {

using formats::doom::RavenFormat;

scene::ArtDialect dialect_of(const Lore& lore) {
  std::set<Name8> tables;
  for (const auto& [number, map] : lore.maps) tables.insert(map.fade_table);
  tables.erase("COLORMAP");
  return {.fade_tables = {tables.begin(), tables.end()}};
}

RavenFormat demo_format(const Lore& lore) {
  return lore.is_demo ? RavenFormat::HexenForFour : RavenFormat::HexenForEight;
}

}  // namespace

Content::Content(const Edition& edition, Sources sources, const Diagnostics& diagnostics)
    : SectorContent(edition.id, edition.name, sources, diagnostics, formats::doom::MapFormat::Hexen),
      tables_(original_tables()),
      lore_(read_lore(wads(), tables_.sound_names, tables_.sounds, warn())),
      art_(wads(), tables_.sprite_names, warn(), dialect_of(lore_)),
      scenery_(find_scenery(lore_, art_)) {
  tables_.definitions.conventions.player_slots = lore_.is_demo ? 4 : 8;
  add_sequences(lore_, wads(), sound_bank_, warn());
  add_cycles(lore_, wads(), art_, warn());
  list_maps();
  for (int map = 1; map <= formats::hexen::last_map; ++map) {
    if (has_map({.map = map})) lore_.present_maps.insert(map);
  }
}

std::unique_ptr<game::Game> Content::start(const game::Setup& setup) const {
  return std::make_unique<Session>(shared(), setup);
}

game::Demo Content::read_demo(const File& file) const {
  const formats::doom::RavenDemo stored = formats::doom::read_raven_demo(file, demo_format(lore_), warn());
  game::Demo demo = raven::from_stored(*this, stored);
  std::vector<int> classes;
  for (std::size_t index = 0; index < stored.present.size(); ++index) {
    if (stored.present[index]) classes.push_back(stored.classes[index]);
  }
  demo.setup.options["class"] = fmt::to_string(fmt::join(classes, ","));
  return checked(std::move(demo), file);
}

Bytes Content::write_demo(const game::Demo& demo) const {
  formats::doom::RavenDemo stored = raven::to_stored(*this, demo, player_slots());
  stored.map = first_map(demo.setup);
  game::Seat seat = 0;
  for (std::size_t index = 0; index < stored.present.size(); ++index) {
    if (stored.present[index]) stored.classes[index] = static_cast<std::uint8_t>(class_for(demo.setup, seat++));
  }
  return formats::doom::write_raven_demo(stored, demo_format(lore_));
}

Name8 Content::map_name(PlaceInCampaign place) const { return fmt::format("MAP{:02}", place.map); }

std::optional<PlaceInCampaign> Content::place_named(std::string_view name) const {
  const std::optional<PlaceInCampaign> place = place_in_sequence(name);
  if (!place || place->map < 1 || place->map > formats::hexen::last_map) return std::nullopt;
  const int warped = to_upper(trim(name)).starts_with("MAP") ? 0 : lore_.map_warped_to(place->map);
  return warped != 0 ? PlaceInCampaign{.map = warped} : place;
}

// A mod that lists its maps has said which comes first.
int Content::first_map(const game::Setup& setup) const {
  const bool is_listed_by_mod =
      std::ranges::any_of(wads().wads().subspan(1), [](const vfs::Wad& mod) { return mod.find("MAPINFO") != nullptr; });
  const int listed = lore_.map_warped_to(1);
  return trim(setup.map).empty() && is_listed_by_mod && lore_.present_maps.contains(listed) ? listed
                                                                                            : first_place(setup).map;
}

Stage Content::stage(int map) const {
  return {.layout = &layout({.map = map}), .definitions = &tables_.definitions, .rules = &rules_, .scenery = &scenery_};
}

const Blueprint& Content::blueprint(int map) const {
  const Layout& plan = layout({.map = map});
  return blueprints_[map].get([&] { return Blueprint(plan, map, lore_, art_, warn()); });
}

std::vector<std::string> Content::label_names() const { return label_names_of<Thing::Bat>(); }

}  // namespace mesquite::games::sector::hexen
