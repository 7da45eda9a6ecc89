#include "games/sector/heretic/view/status_bar.hpp"

#include <algorithm>
#include <array>

#include "games/sector/heretic/heretic_level.hpp"

namespace mesquite::games::sector::heretic::view {
namespace {

constexpr std::array<Name8, artifact_count - 1> artifact_icons{"ARTIINVU", "ARTIINVS", "ARTIPTN2", "ARTISPHL",
                                                               "ARTIPWBK", "ARTITRCH", "ARTIFBMB", "ARTIEGGC",
                                                               "ARTISOAR", "ARTIATLP"};
constexpr IdArray<AmmoId, Name8, ammo_count> ammo_icons{
    {"INAMGLD", "INAMBOW", "INAMBST", "INAMRAM", "INAMPNX", "INAMLOB"}};

raven::view::StatusBarStyle style_of(const Gallery& gallery) {
  return {
      .height = 42,
      .fastest_slide = 8,
      .digit_pitch = 9,
      .side_flat = gallery.flat("FLAT513") != nullptr ? "FLAT513" : "FLOOR04",
      .artifact_icons = artifact_icons,
      .box_blend = scene::Blend::RowByUnder,
      .in_bar = {.icon = {50, 160}, .count = {77, 182}, .cursor = {50, 189}, .left_gem = {38, 159}, .right_gem_x = 269},
      .over_world =
          {.icon = {50, 168}, .count = {77, 190}, .cursor = {50, 197}, .left_gem = {38, 167}, .right_gem_x = 269},
      .corner_icon = {286, 170},
      .corner_count = {315, 192},
      .power_icons_y = 17,
      .flight = Power::Flight};
}

}  // namespace

StatusBar::StatusBar(const Gallery& pictures) : RavenStatusBar(pictures, style_of(pictures)) {}

void StatusBar::draw_frame(Panel& panel, const Level& level, const Player& player) const {
  panel.stamp("BARBACK", 0, 158);
  if (player.god_mode) {
    panel.stamp("GOD1", 16, 167);
    panel.stamp("GOD2", 287, 167);
  }
  panel.stamp("LTFCTOP", 0, 148);
  panel.stamp("RTFCTOP", 290, 148);
  draw_chain(panel, level, player);
}

// It trembles while the gem slides, and fades into each gargoyle's mouth.
void StatusBar::draw_chain(Panel& panel, const Level& level, const Player& player) const {
  constexpr int link_length = 17;
  constexpr int lone_gem = 2;
  const int travel = std::min(shown_health(), 100) * 256 / 100;
  const bool trembles = shown_health() != level.body_of(player).health && heretic_level(level).chain_raised;
  const float y = trembles ? 192 : 191;
  panel.stamp("CHAINBAC", 0, 190);
  panel.stamp("CHAIN", 2 + travel % link_length, y);
  panel.stamp(gallery().numbered("LIFEGEM", level.mode.networked ? level.id_of(player).index : lone_gem), 17 + travel,
              y);
  panel.stamp("LTFACE", 0, 190);
  panel.stamp("RTFACE", 276, 190);
  for (int step = 0; step < 8; ++step) {
    const float outwards = 2 * step;
    panel.shade({33 - outwards, 190, 35 - outwards, 200}, 9 + 2 * step);
    panel.shade({277 + outwards, 190, 279 + outwards, 200}, 9 + 2 * step);
  }
}

void StatusBar::draw_middle(Panel& panel, const Level& level, const Player& player, bool /*under_map*/) const {
  const bool counts_frags = level.mode.is_deathmatch();
  panel.stamp(counts_frags ? "STATBAR" : "LIFEBAR", 34, 160);

  // The blank is a column wider than the box, so it is left out while there is nothing to put on it.
  if (cursor().flash() > 0 || cursor().ready().artifact != 0) panel.stamp("BLACKSQ", 180, 161);
  if (cursor().flash() > 0) {
    panel.stamp(gallery().lettered("USEARTI", 'A', cursor().flash() - 1), 182, 161);
  } else {
    draw_slot(panel, cursor().ready(), {179, 160}, {209, 182});
  }

  panel.stamp("ARMCLEAR", 57, 171);
  panel.write(digits(), counts_frags ? raven::view::total_frags(level, player) : std::min(shown_health(), 100), 88,
              170);
  if (player.keys[Key::Yellow]) panel.stamp("YKEYICON", 153, 164);
  if (player.keys[Key::Green]) panel.stamp("GKEYICON", 153, 172);
  if (player.keys[Key::Blue]) panel.stamp("BKEYICON", 153, 180);
  panel.stamp("BLACKSQ", 108, 161);
  draw_ammo(panel, level, player, 108, 161);
  panel.stamp("ARMCLEAR", 224, 171);
  panel.write(digits(), player.armour, 255, 170);
}

void StatusBar::draw_ammo(Panel& panel, const Level& level, const Player& player, float x, float y) const {
  const AmmoId ammo = level.definitions->weapons[player.ready_weapon].ammo;
  if (!ammo || player.ammo[ammo] == 0) return;
  panel.write(digits(), player.ammo[ammo], x + 28, y + 1);
  panel.stamp(ammo_icons[ammo], x + 3, y + 11);
}

void StatusBar::draw_corner_ammo(Panel& panel, const Level& level, const Player& player) const {
  draw_ammo(panel, level, player, 252, 171);
}

void StatusBar::draw_other_powers(Canvas& canvas, const Level& level, const Player& player) const {
  if (!is_chicken(level, player)) draw_power(canvas, level, {"SPINBK", player.powers[Power::Tome], 300});
}

}  // namespace mesquite::games::sector::heretic::view
