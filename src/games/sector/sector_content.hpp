// What the data of every game on this simulation has: WADs, maps and demos among them, art and sounds.
#pragma once

#include <functional>
#include <map>
#include <optional>

#include "base/lazy.hpp"
#include "game/content.hpp"
#include "games/sector/level.hpp"
#include "games/sector/sound_bank.hpp"
#include "games/sector/sources.hpp"
#include "vfs/wad_stack.hpp"

namespace mesquite::games::sector {

class SectorContent : public game::Content {
 public:
  const game::Identity& identity() const final { return identity_; }
  File builtin_demo(std::string_view name) const override;

  const vfs::WadStack& wads() const { return wads_; }
  const Diagnostics& warn() const { return warn_; }
  virtual const scene::SectorArt& art() const = 0;
  virtual const SoundBank& sound_bank() const = 0;

  // "E1M1" or "MAP01".
  virtual Name8 map_name(PlaceInCampaign place) const = 0;
  // By its name or its numbers, whether or not there is such a map.
  virtual std::optional<PlaceInCampaign> place_named(std::string_view name) const = 0;
  bool has_map(PlaceInCampaign place) const;
  // Where this setup starts. If it names no map, that is the mods' first, or else the game's. Throws DataError.
  PlaceInCampaign first_place(const game::Setup& setup) const;
  // It lists those that there are.
  DataError no_such_map(std::string_view name) const;

 protected:
  // Takes the WADs out of `sources`.
  SectorContent(std::string_view id, std::string_view name, Sources& sources, Diagnostics warn,
                formats::doom::MapFormat format = formats::doom::MapFormat::Doom);

  // A game's constructor calls it, once it can name places.
  void list_maps();
  // Reads the map on first use. Throws DataError.
  const Layout& layout(PlaceInCampaign place) const;
  // Throws DataError if it plays a map that is not here.
  game::Demo checked(game::Demo demo, const File& file) const;

 private:
  Diagnostics warn_;
  game::Identity identity_;
  vfs::WadStack wads_;
  formats::doom::MapFormat format_;
  std::map<Name8, Lazy<Layout>> layouts_;
  PlaceInCampaign opening_place_;
};

}  // namespace mesquite::games::sector
