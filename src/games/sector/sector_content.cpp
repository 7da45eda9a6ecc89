#include "games/sector/sector_content.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace mesquite::games::sector {
namespace {

game::Identity identity_of(std::string_view id, std::string_view name, const Sources& sources) {
  game::Identity identity{.id = std::string(id), .name = std::string(name), .files = {sources.game.file()}};
  for (const vfs::Wad& mod : sources.mods) identity.files.push_back(mod.file());
  identity.files.insert(identity.files.end(), sources.patches.begin(), sources.patches.end());
  return identity;
}

std::vector<vfs::Wad> take_wads(Sources& sources) {
  std::vector<vfs::Wad> wads = std::move(sources.mods);
  wads.insert(wads.begin(), std::move(sources.game));
  return wads;
}

}  // namespace

SectorContent::SectorContent(std::string_view id, std::string_view name, Sources& sources, Diagnostics warn,
                             formats::doom::MapFormat format)
    : warn_(std::move(warn)), identity_(identity_of(id, name, sources)), wads_(take_wads(sources)), format_(format) {}

void SectorContent::list_maps() {
  std::optional<Name8> first_of_mods;
  for (const vfs::Wad& wad : wads_.wads()) {
    for (const Name8 name : formats::doom::map_names(wad)) {
      const auto place = place_named(name.text());
      if (!place || map_name(*place) != name) continue;
      layouts_[name];
      if (&wad == wads_.wads().data() || (first_of_mods && *first_of_mods < name)) continue;
      first_of_mods = name;
      opening_place_ = *place;
    }
  }
}

File SectorContent::builtin_demo(std::string_view name) const {
  const bool is_number = name.size() == 1 && name[0] >= '0' && name[0] <= '9';
  const vfs::Lump* lump = wads_.find(is_number ? "DEMO" + std::string(name) : std::string(name));
  const std::string where = "builtin:" + printable(name);
  if (lump == nullptr) throw DataError(where, identity_.name + " has no such demo", "Try builtin:DEMO1.");
  return {.name = where, .bytes = lump->bytes, .owner = shared_from_this()};
}

game::Demo SectorContent::checked(game::Demo demo, const File& file) const {
  if (!layouts_.contains(demo.setup.map)) {
    throw DataError(file.name, fmt::format("it plays {}, which {} does not have", demo.setup.map, identity_.name),
                    "Name the game and mods that it was recorded with.");
  }
  return demo;
}

// Numbers too large for a name give some other map's.
bool SectorContent::has_map(PlaceInCampaign place) const {
  const Name8 name = map_name(place);
  const auto named = place_named(name.text());
  return named && named->map == place.map && layouts_.contains(name);
}

PlaceInCampaign SectorContent::first_place(const game::Setup& setup) const {
  if (trim(setup.map).empty()) return opening_place_;
  const auto place = place_named(setup.map);
  if (!place) throw no_such_map(printable(setup.map));
  return *place;
}

DataError SectorContent::no_such_map(std::string_view name) const {
  const std::string remedy = layouts_.empty() ? "It has no maps at all."
                                              : fmt::format("Its maps are {} to {}.", layouts_.begin()->first.text(),
                                                            layouts_.rbegin()->first.text());
  return {identity_.files.front().name, fmt::format("there is no map {}", name), remedy};
}

const Layout& SectorContent::layout(PlaceInCampaign place) const {
  const Name8 name = map_name(place);
  if (!has_map(place)) throw no_such_map(name.text());
  return layouts_.at(name).get(
      [&] { return Layout(formats::doom::read_map(wads_.from(wads_.require(name)), warn_, format_), art(), warn_); });
}

}  // namespace mesquite::games::sector
