// Hexen's title loop, classes and skills.
#include "games/sector/hexen/content.hpp"
#include "games/sector/raven/view/raven_front_end.hpp"
#include "games/sector/raven/view/raven_menus.hpp"

namespace mesquite::games::sector::hexen {
namespace view {
namespace {

using raven::view::skills_named;

constexpr raven::view::TitleStyle title_style{
    .song = "HEXEN",
    .song_loops = true,
    .title_tics = 280,
    .advisory_tics = 210,
    .menu_sounds = {Sound::DoorCloseLight, Sound::DoorCloseLight, Sound::FighterHammerHitWall, Sound::DoorCloseLight,
                    Sound::PickupKey, Sound::Chat, no_sound}};

class HexenMenus final : public raven::view::RavenMenus {
 public:
  using RavenMenus::RavenMenus;

  // The class that is pointed at walks on the spot.
  void draw_title(Canvas& canvas, const game::MenuPage& menu, int tics) const override {
    constexpr std::array boxes{"M_FBOX", "M_CBOX", "M_MBOX"};
    constexpr std::array walks{"M_FWALK", "M_CWALK", "M_MWALK"};
    if (menu.role != game::MenuRole::Classes || menu.selected >= boxes.size())
      return RavenMenus::draw_title(canvas, menu, tics);
    gallery().write_heading(canvas, "Choose class:", 34, 24);
    canvas.stamp(gallery()[boxes[menu.selected]], 174, 8);
    canvas.stamp(gallery().numbered(walks[menu.selected], tics / 8 % 4 + 1), 198, 20);
  }

 private:
  void draw_ornaments(Canvas& canvas, int tics) const override {
    constexpr int frames = 7;
    const auto burning_bull = [&](int frame) {
      return gallery().art().sprite_face(Sprite::Fbul, frame % frames, 0).picture;
    };
    canvas.stamp(burning_bull(tics / 5 + 2), 37, 80);
    canvas.stamp(burning_bull(tics / 5), 278, 80);
  }
};

class HexenFrontEnd final : public raven::view::RavenFrontEnd {
 public:
  explicit HexenFrontEnd(const Content& content) : RavenFrontEnd(content.shared(), title_style) {}

  std::vector<game::PlayerClass> classes() const override {
    return {{"Fighter", "fighter", skills()},
            {"Cleric", "cleric", skills_named({"Altar boy", "Acolyte", "Priest", "Cardinal", "Pope"})},
            {"Mage", "mage", skills_named({"Apprentice", "Enchanter", "Sorcerer", "Warlock", "Archimage"})}};
  }

  std::vector<game::Episode> episodes() const override { return {{.name = "Hexen"}}; }

  std::vector<game::Skill> skills() const override {
    return skills_named({"Squire", "Knight", "Warrior", "Berserker", "Titan"});
  }

 private:
  const MenuDress& dress() const override { return menus_; }

  HexenMenus menus_{gallery()};
};

}  // namespace
}  // namespace view

std::unique_ptr<game::FrontEnd> Content::open_front_end() const { return std::make_unique<view::HexenFrontEnd>(*this); }

}  // namespace mesquite::games::sector::hexen
