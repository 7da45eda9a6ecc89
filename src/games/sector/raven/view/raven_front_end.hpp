// The title loop and pages, as far as Heretic's and Hexen's are alike.
#pragma once

#include <array>
#include <memory>

#include "games/sector/raven/view/gallery.hpp"
#include "games/sector/sector_content.hpp"
#include "games/sector/view/menus.hpp"

namespace mesquite::games::sector::raven::view {

struct TitleStyle {
  std::string_view song;
  bool song_loops = false;
  int title_tics = 0;
  int advisory_tics = 0;
  std::array<SoundId, 7> menu_sounds;  // In the order of game::MenuSound.
};

// From the easiest to the hardest.
std::vector<game::Skill> skills_named(const std::array<std::string_view, 5>& names);

class RavenFrontEnd : public DressedFrontEnd {
 public:
  std::vector<game::Attraction> attractions() const override;
  std::vector<std::string> help_pages() const override;
  std::string quit_question(unsigned /*variety*/) const override { return "Are you sure you want to quit?"; }
  game::Wipe wipe() const override { return game::Wipe::None; }
  std::shared_ptr<const formats::Sound> sound(game::MenuSound sound) const override;
  void describe_page(std::string_view page, const scene::Viewport& viewport, scene::Frame& frame) const override;

 protected:
  RavenFrontEnd(std::shared_ptr<const SectorContent> content, const TitleStyle& title)
      : content_(std::move(content)), gallery_(content_->art()), title_(title) {}

  const Gallery& gallery() const { return gallery_; }
  bool has(std::string_view lump) const { return content_->wads().find(lump) != nullptr; }

 private:
  std::shared_ptr<const SectorContent> content_;
  Gallery gallery_;
  TitleStyle title_;
};

}  // namespace mesquite::games::sector::raven::view
