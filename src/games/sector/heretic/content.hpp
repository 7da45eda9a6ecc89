// The data of Heretic or Blasphemer, with mods applied.
#pragma once

#include <memory>

#include "games/sector/heretic/edition.hpp"
#include "games/sector/heretic/heretic_rules.hpp"
#include "games/sector/heretic/tables/tables.hpp"
#include "games/sector/heretic/tables/texts.hpp"
#include "games/sector/sector_content.hpp"

namespace mesquite::games::sector::heretic {

class Content final : public SectorContent {
 public:
  Content(Sources sources, const Diagnostics& warn);

  std::unique_ptr<game::Game> start(const game::Setup& setup) const override;
  std::unique_ptr<game::FrontEnd> open_front_end() const override;
  game::Demo read_demo(const File& file) const override;
  Bytes write_demo(const game::Demo& demo) const override;
  std::vector<std::string> label_names() const override;
  const scene::SectorArt& art() const override { return art_; }
  const SoundBank& sound_bank() const override { return sound_bank_; }
  Name8 map_name(PlaceInCampaign place) const override;
  std::optional<PlaceInCampaign> place_named(std::string_view name) const override;

  const Edition& edition() const { return edition_; }
  const Tables& tables() const { return tables_; }
  const Texts& texts() const { return texts_; }
  std::shared_ptr<const Content> shared() const { return std::static_pointer_cast<const Content>(shared_from_this()); }

  // Reads the map on first use. Throws DataError.
  Stage stage(PlaceInCampaign place, const Mode& mode) const;

 private:
  Content(const Edition& edition, Sources& sources, const Diagnostics& diagnostics);

  Edition edition_;
  Tables tables_ = original_tables();
  Definitions fast_definitions_ = with_fast_missiles(tables_.definitions);
  Texts texts_{wads()};
  scene::SectorArt art_{wads(), tables_.sprite_names, warn()};
  SoundBank sound_bank_{wads(), tables_.sounds, "", warn()};
  Scenery scenery_ = heretic::scenery_of(art_);
  HereticRules rules_{edition_.is_shareware()};
};

}  // namespace mesquite::games::sector::heretic
