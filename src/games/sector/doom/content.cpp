#include "games/sector/doom/content.hpp"

#include "games/sector/doom/campaign.hpp"
#include "games/sector/doom/dehacked/dehacked.hpp"
#include "games/sector/doom/demos.hpp"
#include "games/sector/doom/session.hpp"
#include "games/sector/doom/tables/names.hpp"
#include "games/sector/view/thing_labels.hpp"

namespace mesquite::games::sector::doom {
namespace {

Edition edition_of(const vfs::Wad& game) {
  const auto edition = recognise(game);
  if (!edition)
    throw DataError(game.file().name, "it is not a whole game of Doom", "If it is a mod, load it on top of its game.");
  return *edition;
}

Tables patched_tables(const vfs::WadStack& wads, std::span<const File> files, const Diagnostics& warn) {
  std::vector<File> patches;
  for (const vfs::Wad& wad : wads.wads()) {
    if (const vfs::Lump* lump = wad.find("DEHACKED")) patches.push_back({.name = lump->where(), .bytes = lump->bytes});
  }
  patches.insert(patches.end(), files.begin(), files.end());
  Tables tables = original_tables();
  apply_patches(patches, tables, warn);
  return tables;
}

Scenery scenery_of(const Edition& edition, const scene::SectorArt& art, const Texts& texts) {
  const int release = edition.campaign == Campaign::Shareware ? 1 : edition.has_episodes() ? 2 : 3;
  std::vector<SwitchTextures> pairs;
  for (const SwitchTextures& pair : switches()) {
    if (pair.first_release <= release) pairs.push_back({texts.renamed(pair.off.text()), texts.renamed(pair.on.text())});
  }
  return sector::scenery_of(art, texts.renamed("F_SKY1"), pairs);
}

}  // namespace

Content::Content(Sources sources, const Diagnostics& warn) : Content(edition_of(sources.game), sources, warn) {}

Content::Content(const Edition& edition, Sources& sources, const Diagnostics& diagnostics)
    : SectorContent(edition.id, edition.name, sources, diagnostics),
      edition_(edition),
      tables_(patched_tables(wads(), sources.patches, warn())),
      fast_definitions_(with_fast_monsters(tables_.definitions)),
      art_(wads(), tables_.sprite_names, warn()),
      scenery_(scenery_of(edition_, art_, tables_.texts)),
      rules_(edition_, tables_.tuning) {
  list_maps();
}

std::unique_ptr<game::Game> Content::start(const game::Setup& setup) const {
  return std::make_unique<Session>(shared(), setup);
}

game::Demo Content::read_demo(const File& file) const {
  return checked(from_stored(*this, formats::doom::read_demo(file, warn())), file);
}

Bytes Content::write_demo(const game::Demo& demo) const { return formats::doom::write_demo(to_stored(*this, demo)); }

Name8 Content::map_name(PlaceInCampaign place) const { return doom::map_name(edition_, place); }

std::optional<PlaceInCampaign> Content::place_named(std::string_view name) const {
  return doom::place_named(edition_, name);
}

Stage Content::stage(PlaceInCampaign place, const Mode& mode) const {
  if (!is_nameable(place)) throw no_such_map(map_name(place).text());
  return {.layout = &layout(place),
          .definitions = mode.fast_monsters ? &fast_definitions_ : &tables_.definitions,
          .rules = &rules_,
          .scenery = &scenery_};
}

std::shared_ptr<const game::Content> load(Sources sources, const Diagnostics& warn) {
  return std::make_shared<const Content>(std::move(sources), warn);
}

std::vector<std::string> Content::label_names() const { return label_names_of<Thing::PoolOfBrains>(); }

}  // namespace mesquite::games::sector::doom
