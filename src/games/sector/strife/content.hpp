// Strife's data, with mods applied.
#pragma once

#include "games/sector/sector_content.hpp"
#include "games/sector/strife/strife_rules.hpp"

namespace mesquite::games::sector::strife {

// The full game's voices are in a WAD of their own, which comes as the first mod.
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

  Edition edition() const { return rules_.edition; }
  std::shared_ptr<const Content> shared() const { return std::static_pointer_cast<const Content>(shared_from_this()); }

  // The map that the setup names, or a mod's first, or where the story opens. Throws DataError.
  PlaceInCampaign starting_place(const game::Setup& setup) const;
  // Reads the map and its dialogue on first use. Throws DataError.
  Stage stage(PlaceInCampaign place, const Mode& mode) const;

 private:
  Content(const Release& release, Sources& sources, const Diagnostics& diagnostics);

  std::array<Lazy<Definitions>, 3> definitions_;  // By Tempo.
  IdVector<SoundId, SoundInfo> sounds_;
  scene::SectorArt art_;
  SoundBank sound_bank_{wads(), sounds_, "DS", warn()};
  Scenery scenery_;
  Script script_;
  StrifeRules rules_;
};

}  // namespace mesquite::games::sector::strife
