// Strife's title pages and prologue, and the look of its menus.
#include <cmath>

#include <fmt/core.h>

#include "games/sector/strife/view/story_pictures.hpp"
#include "games/sector/view/classic_menus.hpp"
#include "games/sector/view/sound_lumps.hpp"

namespace mesquite::games::sector::strife {
namespace view {
namespace {

using game::Attraction;
using game::MenuPage;
using game::MenuRole;
using Look = MenuArrangement::Look;

class StrifeMenus final : public ClassicMenus {
 public:
  explicit StrifeMenus(const scene::SectorArt& art) : art_(art) {}

  const Font& font() const override { return lettering_.plain; }
  const formats::ColourMap& dusk() const override { return dusk_of(art_); }

  MenuArrangement arrangement(const MenuPage& menu) const override {
    constexpr float knob_left = 196;
    switch (menu.role) {
      case MenuRole::Main: return {Look::Banners, 97, 312, 45, 19, 7};
      case MenuRole::Skills: return {Look::Banners, 48, 316, 63, 19, 6};
      case MenuRole::Load:
      case MenuRole::Save: return slots;
      default: return {Look::List, 26, 312, 36, 13, 11, knob_left, knob_left + (slider_cells - 1) * cell_width};
    }
  }

  void draw_title(Canvas& canvas, const MenuPage& menu, int /*tics*/) const override {
    const auto stamp_or_write = [&](const Picture* art, float y) {
      art != nullptr ? canvas.stamp_centred(art, canvas_centre, y) : write_title(canvas, menu, 12);
    };
    if (menu.role == MenuRole::Main) return stamp_or_write(picture("M_STRIFE"), 2);
    if (menu.role != MenuRole::Skills) return stamp_or_write(banner_for(menu.role), 8);
    canvas.stamp_centred(picture("M_NGAME"), canvas_centre, 14);
    stamp_or_write(picture("M_SKILL"), 38);
  }

  void draw_cursor(Canvas& canvas, Look look, const scene::Area& row, int tics) const override {
    const float middle = std::floor((row.top + row.bottom) / 2);
    const bool is_banner = look == Look::Banners;
    canvas.stamp(menu_cursor(art_, tics), row.left - (look == Look::List ? 22 : 28), middle - (is_banner ? 8 : 12));
  }

  void draw_slider(Canvas& canvas, const scene::Area& travel, float knob) const override {
    draw_slider_track(canvas, travel, travel.top + 3);
    canvas.stamp_centred(picture("M_THERMO"), knob, travel.top + 1);
  }

 private:
  const Picture* picture(std::string_view lump) const override { return art_.find_picture(lump); }

  void write_banner(Canvas& canvas, std::string_view label, const scene::Area& row, Ink ink) const override {
    font().write(canvas, label, row.left, row.top + 6, {.ink = ink, .scale = 2, .room = row.right - row.left});
  }

  const scene::SectorArt& art_;
  Lettering lettering_{art_};
};

class StrifeFrontEnd final : public DressedFrontEnd {
 public:
  explicit StrifeFrontEnd(std::shared_ptr<const Content> content) : content_(std::move(content)) {}

  std::vector<game::Episode> episodes() const override { return {{.name = content_->identity().name}}; }

  std::vector<game::Skill> skills() const override {
    return {{"Training", 1}, {"Rookie", 2, true}, {"Veteran", 3}, {"Elite", 4}, {"Bloodbath", 5}};
  }

  // The teaser's own demo is left out: it was recorded by other rules, and soon loses its way.
  std::vector<Attraction> attractions() const override {
    const auto page = [](std::string name, double seconds, std::shared_ptr<const scene::MusicCue> music = nullptr) {
      return Attraction{.page = std::move(name), .duration = game::Seconds(seconds), .music = std::move(music)};
    };
    std::vector<Attraction> loop{page("TITLEPIC", 6, song(songs::title)), page("RGELOGO", 4)};
    int panel = 0;
    for (const int seconds : {7, 9, 12, 11, 10, 16}) {
      ++panel;
      loop.push_back(page(fmt::format("PANEL{}", panel), seconds, panel == 1 ? song(songs::intro) : nullptr));
      loop.back().narration = narration(panel);
    }
    loop.push_back(page("CREDIT", 12));
    std::erase_if(loop, [this](const Attraction& shown) { return !has_lump(shown.page); });
    if (content_->edition() == Edition::Full && has_lump("DEMO1")) loop.push_back({.demo = "DEMO1"});
    return loop;
  }

  std::vector<std::string> help_pages() const override {
    std::vector<std::string> pages{"HELP1", "HELP2", "HELP3"};
    std::erase_if(pages, [this](const std::string& page) { return !has_lump(page); });
    return pages;
  }

  std::string quit_question(unsigned /*variety*/) const override { return "Do you really want to leave?"; }
  game::Wipe wipe() const override { return game::Wipe::None; }

  std::shared_ptr<const formats::Sound> sound(game::MenuSound sound) const override {
    // In the order of MenuSound.
    constexpr std::array effects{Sound::Swtchn, Sound::Mtalht, Sound::Pstop, Sound::Swish,
                                 Sound::Stnmov, Sound::Oof,    Sound::Slop};
    return content_->sound_bank().effect(effects.at(static_cast<std::size_t>(sound)));
  }

  void describe_page(std::string_view page, const scene::Viewport& viewport, scene::Frame& frame) const override {
    frame.palette = &content_->art().palette(0);
    Canvas(frame, scene::CanvasPlacement(viewport)).backdrop(content_->art().find_picture(page));
  }

 private:
  const MenuDress& dress() const override { return menus_; }
  bool has_lump(Name8 name) const { return content_->wads().find(name) != nullptr; }

  std::shared_ptr<const scene::MusicCue> song(int number) const {
    return content_->sound_bank().cue_song(song_lump(content_->edition(), number), false);
  }

  std::shared_ptr<const formats::Sound> narration(int panel) const {
    const bool is_teaser = content_->edition() == Edition::Teaser;
    return load_effect(content_->wads(), fmt::format("{}{}", is_teaser ? "VOC9" : "PRO", panel), content_->warn());
  }

  std::shared_ptr<const Content> content_;
  StrifeMenus menus_{content_->art()};
};

}  // namespace
}  // namespace view

std::unique_ptr<game::FrontEnd> Content::open_front_end() const {
  return std::make_unique<view::StrifeFrontEnd>(shared());
}

}  // namespace mesquite::games::sector::strife
