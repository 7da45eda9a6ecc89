// Zedek, Traductus and Menelkir move as players do, and wield the three fourth weapons.
#include "games/sector/hexen/monsters/pursuit.hpp"
#include "games/sector/hexen/tables/actions.hpp"
#include "games/sector/hexen/things/homing.hpp"
#include "games/sector/hexen/things/launching.hpp"
#include "games/sector/hexen/things/offshoots.hpp"

namespace mesquite::games::sector::hexen {

void boss_toughen(Level& level, Actor& boss) {
  int& is_toughened = boss.memory[0];
  if (!is_cooperative(level) || is_toughened != 0) return;
  boss.health = wrapping_multiply(boss.health, 5);
  is_toughened = 1;
}

void boss_chase(Level& level, Actor& boss) {
  if (!keeps_hunting(level, boss)) return;
  strafe(level, boss, {.within = 640_fx, .chance = 100, .speed = 13_fx});
  if (!begins_shooting(level, boss) && !changes_quarry(level, boss) && strafing_steps(boss) == 0) advance(level, boss);
}

void zedek_fire(Level& level, Actor& boss) {
  if (!boss.target) return;
  const Angle facing = boss.angle;
  for (int eighths = 2; eighths >= -2; --eighths)
    fire_along(level, boss, Thing::QuietusShot, facing + 45_deg / 8 * eighths, {});
  level.play_from(boss, Sound::FighterSwordFire);
}

void traductus_fire(Level& level, Actor& boss) {
  if (!boss.target) return;
  fire_at_target(level, boss, Thing::WraithvergeShot);
  level.play_from(boss, Sound::HolySymbolFire);
}

void menelkir_fire(Level& level, Actor& boss) {
  if (!boss.target) return;
  const Angle facing = boss.angle;
  for (const int degrees : {0, -5, 5}) {
    if (Actor* shot = fire_along(level, boss, Thing::ScourgeShot, facing + 1_deg * degrees, {})) lock_on(level, *shot);
  }
  level.play_from(boss, Sound::MageStaffFire);
}

}  // namespace mesquite::games::sector::hexen
