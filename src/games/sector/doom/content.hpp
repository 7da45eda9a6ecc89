// A Doom game's data, with mods and patches applied.
#pragma once

#include <map>
#include <memory>

#include "base/lazy.hpp"
#include "game/content.hpp"
#include "games/sector/doom/doom_rules.hpp"
#include "games/sector/doom/edition.hpp"
#include "games/sector/doom/sound_bank.hpp"
#include "games/sector/doom/tables.hpp"
#include "games/sector/level.hpp"
#include "vfs/wad_stack.hpp"

namespace mesquite::games::sector::doom {

class Content final : public game::Content {
 public:
  Content(Sources sources, Diagnostics warn);

  const game::Identity& identity() const override { return identity_; }
  std::unique_ptr<game::Game> start(const game::Setup& setup) const override;
  std::unique_ptr<game::FrontEnd> open_front_end() const override;
  File builtin_demo(std::string_view name) const override;
  game::Demo read_demo(const File& file) const override;
  Bytes write_demo(const game::Demo& demo) const override;

  const Edition& edition() const { return edition_; }
  const vfs::WadStack& wads() const { return wads_; }
  const Tables& tables() const { return tables_; }
  const scene::SectorArt& art() const { return art_; }
  const SoundBank& sound_bank() const { return sound_bank_; }
  const Diagnostics& warn() const { return warn_; }
  std::shared_ptr<const Content> shared() const { return std::static_pointer_cast<const Content>(shared_from_this()); }

  // "E1M1" or "MAP01".
  Name8 map_name(PlaceInCampaign place) const;
  bool has_map(PlaceInCampaign place) const { return layouts_.contains(map_name(place)); }
  // Where a game starts if no map is named: the mods' first, or else the game's.
  PlaceInCampaign opening_place() const { return opening_place_; }
  // It lists those that there are.
  DataError no_such_map(std::string_view name) const;
  // Reads the map on first use. Throws DataError.
  Stage stage(PlaceInCampaign place, const Mode& mode) const;

 private:
  Diagnostics warn_;
  Edition edition_;
  game::Identity identity_;
  vfs::WadStack wads_;
  Tables tables_;
  Definitions fast_definitions_;
  scene::SectorArt art_;
  SoundBank sound_bank_{wads_, tables_, warn_};
  Scenery scenery_;
  DoomRules rules_;
  std::map<Name8, Lazy<Layout>> layouts_;
  PlaceInCampaign opening_place_;
};

}  // namespace mesquite::games::sector::doom
