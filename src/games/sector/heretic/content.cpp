#include "games/sector/heretic/content.hpp"

#include <fmt/core.h>

#include "games/sector/heretic/session.hpp"
#include "games/sector/heretic/tables/names.hpp"
#include "games/sector/map/map_names.hpp"
#include "games/sector/raven/raven_demos.hpp"
#include "games/sector/view/thing_labels.hpp"

namespace mesquite::games::sector::heretic {
namespace {

using formats::doom::RavenFormat;

Edition edition_of(const Sources& sources) {
  const auto edition = recognise(sources.game);
  if (!edition)
    throw DataError(sources.game.file().name, "it is not a whole game of Heretic",
                    "If it is a mod, load it on top of its game.");
  if (!sources.patches.empty())
    throw DataError(sources.patches.front().name, "Heretic takes no patches", "Play without it.");
  return *edition;
}

}  // namespace

std::optional<Edition> recognise(const vfs::Wad& wad) {
  const auto has = [&wad](Name8 name) { return wad.find(name) != nullptr; };
  if (!std::ranges::all_of(
          std::to_array<Name8>({"PLAYPAL", "COLORMAP", "TINTTAB", "PNAMES", "TEXTURE1", "TITLE", "E1M1"}), has))
    return std::nullopt;
  // A large mod may have all of those, but not the fonts and the staff too.
  if (!wad.is_main() && !(has("FONTA_S") && has("STFFA0") && has("F_SKY1"))) return std::nullopt;
  if (has("BLASPHEM")) return Edition{"blasphemer", "Blasphemer", has("E4M1") ? 5 : 3};
  if (has("EXTENDED")) return Edition{"heretic", "Heretic: Shadow of the Serpent Riders", 5};
  return has("E2M1") ? Edition{"heretic", "Heretic", 3} : Edition{"heretic1", "Heretic Shareware", 1};
}

Content::Content(Sources sources, const Diagnostics& warn) : Content(edition_of(sources), sources, warn) {}

Content::Content(const Edition& edition, Sources& sources, const Diagnostics& diagnostics)
    : SectorContent(edition.id, edition.name, sources, diagnostics), edition_(edition) {
  list_maps();
}

std::unique_ptr<game::Game> Content::start(const game::Setup& setup) const {
  return std::make_unique<Session>(shared(), setup);
}

game::Demo Content::read_demo(const File& file) const {
  return checked(raven::from_stored(*this, formats::doom::read_raven_demo(file, RavenFormat::Heretic, warn())), file);
}

Bytes Content::write_demo(const game::Demo& demo) const {
  return formats::doom::write_raven_demo(raven::to_stored(*this, demo, player_count), RavenFormat::Heretic);
}

Name8 Content::map_name(PlaceInCampaign place) const { return fmt::format("E{}M{}", place.episode, place.map); }

std::optional<PlaceInCampaign> Content::place_named(std::string_view name) const { return place_in_episodes(name); }

Stage Content::stage(PlaceInCampaign place, const Mode& mode) const {
  return {.layout = &layout(place),
          .definitions = mode.fast_monsters ? &fast_definitions_ : &tables_.definitions,
          .rules = &rules_,
          .scenery = &scenery_};
}

std::shared_ptr<const game::Content> load(Sources sources, const Diagnostics& warn) {
  return std::make_shared<const Content>(std::move(sources), warn);
}

std::vector<std::string> Content::label_names() const { return label_names_of<Thing::WaterfallSound>(); }

}  // namespace mesquite::games::sector::heretic
