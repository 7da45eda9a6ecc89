#include "games/sector/doom/content.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "games/sector/doom/campaign.hpp"
#include "games/sector/doom/dehacked.hpp"
#include "games/sector/doom/demos.hpp"
#include "games/sector/doom/session.hpp"

namespace mesquite::games::sector::doom {
namespace {

Edition edition_of(const vfs::Wad& game) {
  const auto edition = recognise(game);
  if (!edition)
    throw DataError(game.file().name, "it is not a whole game of Doom", "If it is a mod, load it on top of its game.");
  return *edition;
}

game::Identity identity_of(const Edition& edition, const Sources& sources) {
  game::Identity identity{
      .id = std::string(edition.id), .name = std::string(edition.name), .files = {sources.game.file()}};
  for (const vfs::Wad& mod : sources.mods) identity.files.push_back(mod.file());
  identity.files.insert(identity.files.end(), sources.patches.begin(), sources.patches.end());
  return identity;
}

std::vector<vfs::Wad> take_wads(Sources& sources) {
  std::vector<vfs::Wad> wads = std::move(sources.mods);
  wads.insert(wads.begin(), std::move(sources.game));
  return wads;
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
  Scenery scenery{.art = &art, .sky_flat = art.find_flat(texts.renamed("F_SKY1"))};
  const int release = edition.campaign == Campaign::Shareware ? 1 : edition.has_episodes() ? 2 : 3;
  for (const SwitchTextures& pair : switches()) {
    const scene::TextureId off = art.find_texture(texts.renamed(pair.off.text()));
    const scene::TextureId on = art.find_texture(texts.renamed(pair.on.text()));
    if (pair.first_release <= release && off && on)
      scenery.switch_textures.insert(scenery.switch_textures.end(), {off, on});
  }
  return scenery;
}

}  // namespace

Content::Content(Sources sources, Diagnostics warn)
    : warn_(std::move(warn)),
      edition_(edition_of(sources.game)),
      identity_(identity_of(edition_, sources)),
      wads_(take_wads(sources)),
      tables_(patched_tables(wads_, sources.patches, warn_)),
      fast_definitions_(with_fast_monsters(tables_.definitions)),
      art_(wads_, tables_.sprite_names, warn_),
      scenery_(scenery_of(edition_, art_, tables_.texts)),
      rules_(edition_, tables_.tuning) {
  std::optional<Name8> first_of_mods;
  for (const vfs::Wad& wad : wads_.wads()) {
    for (const Name8 name : formats::doom::map_names(wad)) {
      const auto place = place_named(edition_, name.text());
      if (!place || map_name(*place) != name) continue;
      layouts_[name];
      if (&wad == wads_.wads().data() || (first_of_mods && *first_of_mods < name)) continue;
      first_of_mods = name;
      opening_place_ = *place;
    }
  }
}

std::unique_ptr<game::Game> Content::start(const game::Setup& setup) const {
  return std::make_unique<Session>(shared(), setup);
}

File Content::builtin_demo(std::string_view name) const {
  const bool is_number = name.size() == 1 && name[0] >= '0' && name[0] <= '9';
  const vfs::Lump* lump = wads_.find(is_number ? "DEMO" + std::string(name) : std::string(name));
  const std::string where = "builtin:" + printable(name);
  if (lump == nullptr) throw DataError(where, identity_.name + " has no such demo", "Try builtin:DEMO1.");
  return {.name = where, .bytes = lump->bytes, .owner = shared_from_this()};
}

game::Demo Content::read_demo(const File& file) const {
  game::Demo demo = from_stored(*this, formats::doom::read_demo(file, warn_));
  if (!layouts_.contains(demo.setup.map)) {
    throw DataError(file.name, fmt::format("it plays {}, which {} does not have", demo.setup.map, identity_.name),
                    "Name the game and mods that it was recorded with.");
  }
  return demo;
}

Bytes Content::write_demo(const game::Demo& demo) const { return formats::doom::write_demo(to_stored(*this, demo)); }

Name8 Content::map_name(PlaceInCampaign place) const { return doom::map_name(edition_, place); }

DataError Content::no_such_map(std::string_view name) const {
  const std::string remedy = layouts_.empty() ? "It has no maps at all."
                                              : fmt::format("Its maps are {} to {}.", layouts_.begin()->first.text(),
                                                            layouts_.rbegin()->first.text());
  return {identity_.files.front().name, fmt::format("there is no map {}", name), remedy};
}

Stage Content::stage(PlaceInCampaign place, const Mode& mode) const {
  const Name8 name = map_name(place);
  const auto found = layouts_.find(name);
  if (!is_nameable(place) || found == layouts_.end()) throw no_such_map(name.text());
  const Layout& layout = found->second.get(
      [&] { return Layout(formats::doom::read_map(wads_.from(wads_.require(name)), warn_), art_, warn_); });
  return {.layout = &layout,
          .definitions = mode.fast_monsters ? &fast_definitions_ : &tables_.definitions,
          .rules = &rules_,
          .scenery = &scenery_};
}

std::shared_ptr<const game::Content> load(Sources sources, const Diagnostics& warn) {
  return std::make_shared<const Content>(std::move(sources), warn);
}

}  // namespace mesquite::games::sector::doom
