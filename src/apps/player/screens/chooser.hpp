// The games that were found, in a row of their own title pictures.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "apps/player/output/panel.hpp"
#include "apps/player/screens/screen.hpp"
#include "catalog/catalog.hpp"

namespace mesquite::player {

class Chooser final : public Screen {
 public:
  // There is at least one.
  explicit Chooser(const std::vector<catalog::FoundGame>& games);

  void handle(const platform::Event& event) override;
  void advance(Seconds elapsed) override;
  Presentation presentation() const override { return {}; }
  game::Wipe describe(const scene::Viewport& viewport, scene::Frame& frame) override;

 private:
  struct Cover {
    formats::Picture picture;
    formats::Palette palette;
  };
  struct Choice {
    catalog::FoundGame game;
    bool was_opened = false;
    std::optional<Cover> cover;
    formats::ColourMap dimmed{};  // Into the palette of `dimmed_for`'s cover.
    std::optional<std::size_t> dimmed_for;
  };

  static std::optional<Cover> cover_of(const catalog::FoundGame& game);
  void open_nearest();
  void press(const platform::Press& press);
  scene::Area place_of(std::size_t index) const;
  void describe_cover(std::size_t index, Panel& panel, scene::Frame& frame);

  std::vector<Choice> choices_;
  std::size_t selected_ = 0;
  float centred_ = 0;  // It glides towards `selected_`.
  float pointer_x_ = scene::canvas_width / 2.0F;
};

}  // namespace mesquite::player
