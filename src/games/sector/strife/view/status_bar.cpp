#include "games/sector/strife/view/status_bar.hpp"

#include <fmt/core.h>

#include "games/sector/strife/player/inventory.hpp"
#include "games/sector/strife/tables/tables.hpp"
#include "games/sector/strife/tables/texts.hpp"
#include "games/sector/weapon_layers.hpp"

namespace mesquite::games::sector::strife::view {
namespace {

constexpr std::size_t slots = 6;
constexpr float slot_width = 35;

struct AmmoLook {
  Name8 icon;
  float row;  // On the status panel.
};

constexpr IdArray<AmmoId, AmmoLook, max_ammo_kinds> ammo_looks{
    {{{"I_BLIT", 19}, {"I_XQRL", 43}, {"I_PQRL", 35}, {"I_BRY1", 83}, {"I_ROKT", 75}, {"I_GRN1", 59}, {"I_GRN2", 67}}}};

struct Trophy {
  Weapon weapon;
  Name8 picture;
  float x;
  float y;
};

constexpr Trophy trophies[] = {{Weapon::Crossbow, "CBOWA0", 38, 30},        {Weapon::AssaultGun, "RIFLA0", 40, 51},
                               {Weapon::MissileLauncher, "MMSLA0", 39, 75}, {Weapon::GrenadeLauncher, "GRNDA0", 78, 31},
                               {Weapon::Flamethrower, "FLAMA0", 80, 61},    {Weapon::Mauler, "TRPDA0", 75, 86}};

// Two stripes, each a bright row over a darker.
void draw_gauge(Canvas& canvas, int from, int to, float top, std::uint8_t colour) {
  constexpr float left = 49;
  for (const float y : {top, top + 3}) {
    canvas.add(scene::Fill{{left + 2 * from, y, left + 2 * to, y + 1}, colour});
    canvas.add(scene::Fill{{left + 2 * from, y + 1, left + 2 * to, y + 2}, static_cast<std::uint8_t>(colour + 3)});
  }
}

// Health past 100 fills it again in blue, from the right.
void draw_health(Canvas& canvas, const Player& player, float top) {
  constexpr std::uint8_t red = 64;
  constexpr std::uint8_t yellow = 80;
  constexpr std::uint8_t green = 96;
  constexpr std::uint8_t blue = 112;
  constexpr std::uint8_t gold = 226;
  const int health = std::clamp(player.health, 0, 200);
  const std::uint8_t failing = health <= 10 ? red : yellow;
  const std::uint8_t mortal = health <= 20 ? failing : green;
  draw_gauge(canvas, 0, std::min(health, 100), top, player.god_mode ? gold : mortal);
  if (health > 100) draw_gauge(canvas, 200 - health, 100, top, blue);
}

}  // namespace

void StatusBar::draw(Canvas& canvas, const World& world, std::size_t cursor) const {
  const scene::Area& visible = canvas.visible();
  const float top = visible.bottom - height;
  const Player& player = world.player();
  if (visible.left < 0)
    canvas.tile({visible.left, top, visible.right, visible.bottom}, art_.flat_picture(art_.find_flat("F_PAVE01")));
  canvas.stamp(picture("INVBACK"), 0, top);
  canvas.stamp(picture("INVTOP"), 0, top - 8);
  write_number(canvas, lettering_.green_digits, player.health, 79, top - 6);
  draw_health(canvas, player, top + 4);
  draw_armour(canvas, world, 2, top + 9);

  const std::vector<Stack>& inventory = world.hero.inventory;
  const std::size_t first = cursor < slots ? 0 : cursor + 1 - slots;
  for (std::size_t place = first; place < std::min(first + slots, inventory.size()); ++place) {
    const float x = 42 + slot_width * (place - first);
    if (place == cursor) canvas.stamp(picture("INVCURS"), x, top + 12);
    draw_stack(canvas, world, inventory[place], x + 6, top + 14);
  }

  if (player.owns[Weapon::Sigil])
    canvas.stamp(picture(fmt::format("I_SGL{}", world.hero.sigil_grade + 1)), 253, top + 7);
  if (const AmmoId ammo = ready_weapon(world, player).ammo) {
    write_number(canvas, lettering_.green_digits, player.ammo[ammo], 311, top - 6);
    canvas.stamp(picture(ammo_looks[ammo].icon), 290, top + 12);
  }
}

void StatusBar::draw_minimal(Canvas& canvas, const World& world, std::size_t cursor) const {
  const scene::Area& visible = canvas.visible();
  const float top = visible.bottom - 18;
  const Player& player = world.player();
  canvas.stamp(picture("I_MDKT"), visible.left + 2, top);
  write_number(canvas, lettering_.green_digits, player.health, visible.left + 34, top + 9);
  draw_armour(canvas, world, visible.left + 40, top - 5);
  if (cursor < world.hero.inventory.size())
    draw_stack(canvas, world, world.hero.inventory[cursor], visible.right - 70, top);
  if (const AmmoId ammo = ready_weapon(world, player).ammo) {
    canvas.stamp(picture(ammo_looks[ammo].icon), visible.right - 36, top);
    write_number(canvas, lettering_.green_digits, player.ammo[ammo], visible.right - 2, top + 9);
  }
}

void StatusBar::draw_panel(Canvas& canvas, const World& world, Panel panel, int page) const {
  const float y = canvas.visible().bottom - 144;
  if (panel == Panel::Status) draw_status(canvas, world, y);
  if (panel == Panel::Mission) draw_mission(canvas, world, y);
  if (panel == Panel::Keys) draw_keys(canvas, world, page, y);
}

// A question mark for what has none.
const Picture* StatusBar::icon(const World& world, ThingTypeId type) const {
  const Picture* own = picture(fmt::format("I_{}", sprite_names()[sprite_of(world, type).index].text()));
  return own != nullptr ? own : picture("STCFN063");
}

void StatusBar::draw_stack(Canvas& canvas, const World& world, const Stack& stack, float x, float y) const {
  canvas.stamp(icon(world, stack.type), x, y);
  write_number(canvas, lettering_.yellow_digits, stack.amount, x + 24, y + 9);
}

void StatusBar::draw_armour(Canvas& canvas, const World& world, float x, float y) const {
  const Player& player = world.player();
  if (player.armour_class == 0) return;
  canvas.stamp(picture(player.armour_class == 1 ? "I_ARM2" : "I_ARM1"), x, y);
  write_number(canvas, lettering_.yellow_digits, player.armour, x + 22, y + 14);
}

void StatusBar::draw_frame(Canvas& canvas, Name8 glass, Name8 frame, float y) const {
  canvas.stamp({.picture = picture(glass), .y = y, .blend = art_.blend_table(scene::Blend::RowByOver)});
  canvas.stamp(picture(frame), 0, y);
}

void StatusBar::draw_status(Canvas& canvas, const World& world, float y) const {
  const Player& player = world.player();
  const auto write = [&](int number, float right, float row) {
    write_number(canvas, lettering_.yellow_digits, number, right, y + row);
  };
  draw_frame(canvas, "INVPBAK", "INVPOP", y);
  for (const Trophy& trophy : trophies) {
    if (player.owns[trophy.weapon]) canvas.stamp(picture(trophy.picture), trophy.x, y + trophy.y);
  }
  for (AmmoId ammo(0); ammo.index < max_ammo_kinds; ++ammo.index) {
    write(player.ammo[ammo], 206, ammo_looks[ammo].row);
    write(player.max_ammo[ammo], 239, ammo_looks[ammo].row);
  }
  write(world.hero.accuracy, 265, 28);
  write(world.hero.stamina, 265, 52);
  write(std::popcount(world.hero.keys), 265, 76);
  if (player.powers[Power::Communicator] != 0) canvas.stamp(picture("I_COMM"), 280, y + 74);
}

void StatusBar::draw_mission(Canvas& canvas, const World& world, float y) const {
  const Font& font = lettering_.yellow;
  const int seconds = world.hero.tics_played / tics_per_second;
  draw_frame(canvas, "INVPBAK2", "INVPOP2", y);
  font.write(canvas, fmt::format("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60), 210, y + 8);
  write_lines(canvas, font, paragraph(font, world.script().log(world.hero.log), 272), 24, y + 18);
}

// Those that are held, in two columns.
void StatusBar::draw_keys(Canvas& canvas, const World& world, int page, float y) const {
  constexpr int rows = keys_per_page / 2;
  draw_frame(canvas, "INVPBAK2", "INVPOP2", y);
  int place = -page * keys_per_page;
  for (int kind = 0; kind < key_kinds && place < keys_per_page; ++kind) {
    const ThingTypeId key = after(Thing::BaseKey, kind);
    if (count_of(world.hero, key) == 0) continue;
    if (place >= 0) {
      const float left = place < rows ? 20 : 160;
      const float top = y + 7 + 17 * (place % rows);
      canvas.stamp(icon(world, key), left, top);
      lettering_.yellow.write(canvas, label_of(key), left + 17, top + 4, {.room = 120});
    }
    ++place;
  }
}

}  // namespace mesquite::games::sector::strife::view
