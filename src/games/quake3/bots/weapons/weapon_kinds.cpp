#include "games/quake3/bots/weapons/weapon_kinds.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"

namespace mesquite::games::quake3::bots {
namespace {

ProjectileKind read_projectile(script::Reader& reader) {
  ProjectileKind kind;
  read_record(reader, {{"name", &kind.name},
                       {"model", &kind.model},
                       {"flags", &kind.flags},
                       {"gravity", &kind.gravity},
                       {"damage", &kind.damage},
                       {"radius", &kind.radius},
                       {"visdamage", &kind.damage_on_sight},
                       {"damagetype", &kind.damage_kinds},
                       {"healthinc", &kind.healing},
                       {"push", &kind.push},
                       {"detonation", &kind.fuse_time},
                       {"bounce", &kind.bounce},
                       {"bouncefric", &kind.bounce_friction},
                       {"bouncestop", &kind.least_bounce}});
  return kind;
}

WeaponKind read_weapon(script::Reader& reader) {
  WeaponKind kind{.exists = 1};
  read_record(reader, {{"number", &kind.number},
                       {"name", &kind.name},
                       {"model", &kind.model},
                       {"level", &kind.level},
                       {"weaponindex", &kind.inventory_slot},
                       {"flags", &kind.flags},
                       {"projectile", &kind.projectile_name},
                       {"numprojectiles", &kind.projectile_count},
                       {"hspread", &kind.spread_across},
                       {"vspread", &kind.spread_up},
                       {"speed", &kind.speed},
                       {"acceleration", &kind.acceleration},
                       {"recoil", &kind.recoil},
                       {"offset", &kind.muzzle},
                       {"angleoffset", &kind.muzzle_angles},
                       {"extrazvelocity", &kind.lift},
                       {"ammoamount", &kind.ammunition_used},
                       {"ammoindex", &kind.ammunition_slot},
                       {"activate", &kind.raising_time},
                       {"reload", &kind.reload_time},
                       {"spinup", &kind.spin_up_time},
                       {"spindown", &kind.spin_down_time}});
  if (kind.number < 0 || kind.number >= max_weapon_kinds)
    reader.fail(fmt::format("weapon {} is not from 0 to {}", kind.number, max_weapon_kinds - 1));
  if (text_of(kind.name).empty()) reader.fail(fmt::format("weapon {} has no name", kind.number));
  return kind;
}

}  // namespace

std::vector<WeaponKind> read_weapon_kinds(script::Reader& reader) {
  std::vector<WeaponKind> weapons;
  std::vector<ProjectileKind> projectiles;
  while (!reader.is_at_end()) {
    if (reader.accept("weaponinfo")) {
      const WeaponKind weapon = read_weapon(reader);
      if (weapon.number >= std::ssize(weapons)) weapons.resize(weapon.number + 1);
      weapons[weapon.number] = weapon;
    } else if (reader.accept("projectileinfo")) {
      if (projectiles.size() == max_projectile_kinds)
        reader.fail(fmt::format("it has more than {} projectiles", max_projectile_kinds));
      projectiles.push_back(read_projectile(reader));
    } else {
      reader.fail_for_want_of("'weaponinfo' or 'projectileinfo'");
    }
  }

  for (WeaponKind& weapon : weapons) {
    if (weapon.exists == 0) continue;
    const std::string_view name = text_of(weapon.projectile_name);
    const auto fired = std::ranges::find_if(
        projectiles, [&](const ProjectileKind& kind) { return equal_ignoring_case(text_of(kind.name), name); });
    if (fired == projectiles.end())
      reader.fail(fmt::format("weapon {} fires \"{}\", which is not described", weapon.number, printable(name)));
    weapon.projectile = *fired;
  }
  return weapons;
}

}  // namespace mesquite::games::quake3::bots
