// Hexen's data, with its mods.
#pragma once

#include <memory>

#include "games/sector/hexen/blueprint.hpp"
#include "games/sector/hexen/edition.hpp"
#include "games/sector/hexen/hexen_rules.hpp"
#include "games/sector/hexen/things/things.hpp"
#include "games/sector/sector_content.hpp"

namespace mesquite::games::sector::hexen {

class Content final : public SectorContent {
 public:
  Content(const Edition& edition, Sources sources, const Diagnostics& diagnostics);

  std::unique_ptr<game::Game> start(const game::Setup& setup) const override;
  std::unique_ptr<game::FrontEnd> open_front_end() const override;
  game::Demo read_demo(const File& file) const override;
  Bytes write_demo(const game::Demo& demo) const override;
  std::vector<std::string> label_names() const override;
  const scene::SectorArt& art() const override { return art_; }
  const SoundBank& sound_bank() const override { return sound_bank_; }
  Name8 map_name(PlaceInCampaign place) const override;
  // A bare number is a warp number, as it is for -warp and for the cheat.
  std::optional<PlaceInCampaign> place_named(std::string_view name) const override;

  const Tables& tables() const { return tables_; }
  const Lore& lore() const { return lore_; }
  int player_slots() const { return tables_.definitions.conventions.player_slots; }
  std::shared_ptr<const Content> shared() const { return std::static_pointer_cast<const Content>(shared_from_this()); }

  // These throw DataError, and the last two read the map on first use.
  int first_map(const game::Setup& setup) const;
  Stage stage(int map) const;
  const Blueprint& blueprint(int map) const;

 private:
  Tables tables_;
  Lore lore_;
  scene::SectorArt art_;
  SoundBank sound_bank_{wads(), tables_.sounds, "", warn()};
  Scenery scenery_;
  HexenRules rules_;
  std::array<Lazy<Blueprint>, formats::hexen::last_map + 1> blueprints_;
};

}  // namespace mesquite::games::sector::hexen
