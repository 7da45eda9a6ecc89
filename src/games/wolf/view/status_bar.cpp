#include "games/wolf/view/status_bar.hpp"

#include <fmt/core.h>

#include "games/wolf/campaign.hpp"

namespace mesquite::games::wolf::view {
namespace {

void draw_number(Canvas& canvas, int value, float x, float y, int digits) {
  for (int place = 1; place <= digits; ++place, value /= 10) {
    const float left = x + 8.0F * (digits - place);
    value > 0 || place == 1 ? canvas.draw(Graphic::Digits, left, y, value % 10)
                            : canvas.draw(Graphic::NoDigit, left, y);
  }
}

const formats::Picture& face_of(const Assets& assets, const Player& player) {
  using enum Face::Mood;
  switch (player.face.mood) {
    case Grinning: return assets.picture(Graphic::GrinningFace);
    case Wincing: return assets.picture(Graphic::WincingFace);
    case Bored: return assets.picture(Graphic::BoredFaces);
    case Yawning: return assets.picture(Graphic::BoredFaces, 1);
    case Mutated: return assets.picture(Graphic::MutatedFace);
    default: break;
  }
  if (player.kit.health == 0) return assets.picture(Graphic::DeadFace);
  if (player.career.is_invulnerable && assets.edition().is_spear())
    return assets.picture(Graphic::GodFaces, player.face.glance);
  return assets.picture(Graphic::Faces, 3 * ((full_health - player.kit.health) / 16) + player.face.glance);
}

}  // namespace

void draw_status_bar(Canvas& canvas, const Level& level) {
  constexpr float top = status_bar_top;
  constexpr float numbers = top + 16;
  const scene::Area visible = canvas.visible();
  const Kit& kit = level.player.kit;
  for (const scene::Area around : {scene::Area{visible.left, top, 0, visible.bottom},
                                   {scene::canvas_width, top, visible.right, visible.bottom},
                                   {0, scene::canvas_height, scene::canvas_width, visible.bottom}}) {
    if (around.left < around.right && around.top < around.bottom) canvas.fill(around, colours::border);
  }
  canvas.draw(Graphic::StatusBar, 0, top);
  draw_number(canvas, shown_number(*level.edition, level.floor), 16, numbers, 2);
  draw_number(canvas, level.player.career.score, 48, numbers, 6);
  draw_number(canvas, level.player.career.lives, 112, numbers, 1);
  canvas.draw(face_of(canvas.assets(), level.player), 136, top + 4);
  draw_number(canvas, kit.health, 168, numbers, 3);
  draw_number(canvas, kit.ammo, 216, numbers, 2);
  canvas.draw(kit.keys.has(Key::Gold) ? Graphic::GoldKey : Graphic::NoKey, 240, top + 4);
  canvas.draw(kit.keys.has(Key::Silver) ? Graphic::SilverKey : Graphic::NoKey, 240, top + 20);
  canvas.draw(Graphic::Weapons, 256, top + 8, static_cast<int>(kit.weapon));
}

void draw_small_status(Canvas& canvas, const Level& level) {
  const auto [left, top, right, bottom] = canvas.visible();
  const Kit& kit = level.player.kit;
  canvas.draw(face_of(canvas.assets(), level.player), left + 4, bottom - 36);
  canvas.write_with_shadow(fmt::format("{}%", kit.health), left + 32, bottom - 17, {Graphic::LargeFont});
  canvas.write_with_shadow(std::to_string(kit.ammo), right - 6, bottom - 17,
                           {Graphic::LargeFont, colours::white, Align::Right});
  if (kit.keys.has(Key::Gold)) canvas.draw(Graphic::GoldKey, right - 14, bottom - 36);
  if (kit.keys.has(Key::Silver)) canvas.draw(Graphic::SilverKey, right - 24, bottom - 36);
}

void draw_border(Canvas& canvas) {
  constexpr std::uint8_t lit = 125;
  constexpr std::uint8_t corner = 124;
  const auto [left, top, right, bottom] = scene::classic_tile_view;
  for (const scene::Area side : {scene::Area{0, 0, scene::canvas_width, top},
                                 {0, top, left, bottom},
                                 {right, top, scene::canvas_width, bottom},
                                 {0, bottom, scene::canvas_width, status_bar_top}})
    canvas.fill(side, colours::border);
  canvas.bevel({left - 1, top - 1, right + 1, bottom + 1}, colours::black, lit);
  canvas.fill({left - 1, bottom, left, bottom + 1}, corner);
}

}  // namespace mesquite::games::wolf::view
