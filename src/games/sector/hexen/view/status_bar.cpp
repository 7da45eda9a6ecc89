#include "games/sector/hexen/view/status_bar.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "games/sector/hexen/player/classes.hpp"

namespace mesquite::games::sector::hexen::view {
namespace {

constexpr std::array<Name8, static_cast<std::size_t>(Artifact::Count) - 1> artifact_icons{
    "ARTIINVU", "ARTIPTN2", "ARTISPHL", "ARTIHRAD", "ARTISUMN", "ARTITRCH", "ARTIPORK", "ARTISOAR",
    "ARTIBLST", "ARTIPSBG", "ARTITELO", "ARTISPED", "ARTIBMAN", "ARTIBRAC", "ARTIATLP", "ARTISKLL",
    "ARTIBGEM", "ARTIGEMR", "ARTIGEMG", "ARTIGMG2", "ARTIGEMB", "ARTIGMB2", "ARTIBOK1", "ARTIBOK2",
    "ARTISKL2", "ARTIFWEP", "ARTICWEP", "ARTIMWEP", "ARTIGEAR", "ARTIGER2", "ARTIGER3", "ARTIGER4"};

constexpr raven::view::StatusBarStyle style{
    .height = 39,
    .fastest_slide = 6,
    .digit_pitch = 8,
    .side_flat = "F_022",
    .artifact_icons = artifact_icons,
    .box_blend = scene::Blend::RowByOver,
    .in_bar = {.icon = {50, 163}, .count = {80, 185}, .cursor = {50, 163}, .left_gem = {42, 163}, .right_gem_x = 269},
    .over_world =
        {.icon = {49, 167}, .count = {78, 188}, .cursor = {50, 167}, .left_gem = {40, 167}, .right_gem_x = 268},
    .corner_icon = {284, 169},
    .corner_count = {314, 192},
    .power_icons_y = 19,
    .flight = Power::Flight};

struct ClassArt {
  char initial;
  Name8 chain;
  std::array<float, 3> piece_x;
};
constexpr ClassArt class_art[] = {
    {'F', "CHAIN", {190, 225, 234}}, {'C', "CHAIN2", {190, 212, 225}}, {'M', "CHAIN3", {190, 205, 224}}};

bool uses(const Player& player, Mana kind) {
  return player.ready_weapon == Weapon::Fourth ||
         player.ready_weapon == (kind == Mana::Blue ? Weapon::Second : Weapon::Third);
}

int number_of(Mana kind) { return kind == Mana::Blue ? 1 : 2; }

}  // namespace

StatusBar::StatusBar(const Gallery& pictures, const Session& session)
    : RavenStatusBar(pictures, style), session_(session), red_digits_(pictures.numerals("INRED", style.digit_pitch)) {}

// A pig keeps the bar that it had. The original never dressed it for a demo, which thus shows the fighter's.
int StatusBar::class_number(const Hero& hero) const {
  return session_.is_replay() ? 0 : std::min<int>(static_cast<int>(hero.chosen_class), std::size(class_art) - 1);
}

void StatusBar::draw_frame(Panel& panel, const Level& level, const Player& player) const {
  constexpr int link_length = 9;
  constexpr int lone_gem = 2;
  const ClassArt& art = class_art[class_number(hero_of(level, player))];
  const int health = std::min(shown_health(), 100);
  const int gem = level.mode.networked ? level.id_of(player).index + 1 : lone_gem;
  panel.stamp("H2BAR", 0, 134);
  panel.stamp("H2TOP", 0, 134);
  panel.stamp(art.chain, 28 + health * 196 / 100 % link_length, 193);
  const int gem_x = 7 + health * 11 / 5;
  panel.stamp(art.initial == 'F' && gem == 1 ? "LIFEGEM" : fmt::format("LIFEGM{}{}", art.initial, gem), gem_x, 193);
  panel.stamp("LFEDGE", 0, 193);
  panel.stamp("RTEDGE", 277, 193);
}

void StatusBar::draw_middle(Panel& panel, const Level& level, const Player& player, bool under_map) const {
  constexpr int low_health = 25;
  const Hero& hero = hero_of(level, player);
  if (under_map) return draw_keys_and_armour(panel, player, hero);
  panel.stamp("STATBAR", 38, 162);

  panel.stamp("ARTICLS", 144, 160);
  if (cursor().flash() > 0) {
    panel.stamp(gallery().lettered("USEARTI", 'A', cursor().flash() - 1), 148, 164);
  } else {
    draw_slot(panel, cursor().ready(), {143, 163}, {174, 184});
  }

  if (level.mode.is_deathmatch()) {
    panel.stamp("KILLS", 38, 162);
    panel.write(digits(), raven::view::total_frags(level, player), 64, 176);
  } else {
    panel.stamp("ARMCLS", 41, 178);
    panel.write(shown_health() < low_health ? red_digits_ : digits(), std::min(shown_health(), 100), 64, 176);
  }
  draw_mana(panel, player, Mana::Blue);
  draw_mana(panel, player, Mana::Green);
  panel.stamp("ARMCLS", 255, 178);
  panel.write(digits(), (total_armour(hero) / 5).to_int(), 274, 176);
  draw_pieces(panel, hero);
}

const Picture* StatusBar::mana_icon(const Player& player, Mana kind) const {
  return gallery().numbered(uses(player, kind) && player.ammo[kind] > 0 ? "MANABRT" : "MANADIM", number_of(kind));
}

void StatusBar::draw_mana(Panel& panel, const Player& player, Mana kind) const {
  constexpr int vial_depth = 22;
  const bool is_blue = kind == Mana::Blue;
  const int mana = std::clamp(player.ammo[kind], 0, max_mana);
  panel.stamp("MANACLS", is_blue ? 77 : 109, 178);
  if (mana > 0) panel.write(small_digits(), mana, is_blue ? 91 : 123, 181);
  panel.stamp(mana_icon(player, kind), is_blue ? 77 : 110, 164);
  const float vial_x = is_blue ? 94 : 102;
  panel.stamp(fmt::format("MANAVL{}{}", number_of(kind), uses(player, kind) ? "" : "D"), vial_x, 164);
  const int empty_rows = vial_depth - vial_depth * mana / max_mana;
  panel.fill({vial_x + 1, 165, vial_x + 4, 165.0F + empty_rows}, black);
}

void StatusBar::draw_pieces(Panel& panel, const Hero& hero) const {
  const int number = class_number(hero);
  if (hero.pieces == all_pieces) return panel.stamp(gallery().numbered("WPFULL", number), 190, 162);
  panel.stamp(gallery().numbered("WPSLOT", number), 190, 162);
  const ClassArt& art = class_art[number];
  for (std::size_t piece = 0; piece < art.piece_x.size(); ++piece) {
    if ((hero.pieces >> piece & 1) != 0)
      panel.stamp(fmt::format("WPIECE{}{}", art.initial, piece + 1), art.piece_x[piece], 162);
  }
}

// Armour fades as it wears.
void StatusBar::draw_keys_and_armour(Panel& panel, const Player& player, const Hero& hero) const {
  constexpr int most_keys_shown = 5;
  panel.stamp("KEYBAR", 38, 162);
  int shown = 0;
  for (std::size_t key = 0; key < max_keys && shown < most_keys_shown; ++key) {
    if (player.keys[KeyId(key)]) panel.stamp(fmt::format("KEYSLOT{:X}", key + 1), 46 + 20 * shown++, 164);
  }
  for (int piece = 0; piece < std::ssize(hero.armour); ++piece) {
    using enum scene::Blend;
    const Fixed left = hero.armour[piece];
    const Fixed whole = class_info(hero.form).armour_values[piece];
    if (!left) continue;
    panel.stamp(gallery().numbered("ARMSLOT", piece + 1), 150 + 31 * piece, 164,
                left <= whole / 4   ? RowByOver
                : left <= whole / 2 ? RowByUnder
                                    : Opaque);
  }
}

void StatusBar::draw_corner_ammo(Panel& panel, const Level& /*level*/, const Player& player) const {
  for (const Mana kind : {Mana::Blue, Mana::Green}) {
    const float y = kind == Mana::Blue ? 170 : 185;
    panel.stamp(mana_icon(player, kind), 266, y);
    panel.write(digits(), player.ammo[kind], 263, y);
  }
}

void StatusBar::draw_other_powers(Canvas& canvas, const Level& level, const Player& player) const {
  draw_power(canvas, level, {"SPBOOT", player.powers[Power::Speed], 60});
  draw_power(canvas, level, {"SPSHLD", player.powers[Power::Invulnerability], 260});
  draw_power(canvas, level, {"SPMINO", player.powers[Power::Servant], 300});
}

}  // namespace mesquite::games::sector::hexen::view
