#include "games/sector/doom/dehacked/ports.hpp"

#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "base/text.hpp"

namespace mesquite::games::sector::doom {
namespace {

struct PortRows {
  PatchTable table;
  int first;
  int last;
  std::string_view port;
};

// clang-format off
constexpr PortRows port_rows[] = {
    {PatchTable::Thing, 138, 139, "Boom"}, {PatchTable::Thing, 140, 144, "MBF"},
    {PatchTable::Thing, 145, 250, "DEHEXTRA"},
    {PatchTable::Frame, 967, 967, "Boom"}, {PatchTable::Frame, 968, 1075, "MBF"},
    {PatchTable::Frame, 1076, 3999, "DEHEXTRA"},
    {PatchTable::Sprite, 138, 138, "Boom"}, {PatchTable::Sprite, 139, 143, "MBF"},
    {PatchTable::Sprite, 144, 244, "DEHEXTRA"},
    {PatchTable::Sound, 109, 113, "MBF"}, {PatchTable::Sound, 500, 699, "DEHEXTRA"},
};

constexpr std::string_view mbf_actions[] = {
    "Detonate", "Mushroom", "Die", "Spawn", "Turn", "Face", "Scratch", "PlaySound", "RandomJump", "LineEffect",
    "FireOldBFG", "BetaSkullAttack", "Stop",
};

constexpr std::string_view mbf21_actions[] = {
    "SpawnObject", "MonsterProjectile", "MonsterBulletAttack", "MonsterMeleeAttack", "RadiusDamage", "NoiseAlert",
    "HealChase", "SeekTracer", "FindTracer", "ClearTracer", "JumpIfHealthBelow", "JumpIfTargetInSight",
    "JumpIfTargetCloser", "JumpIfTracerInSight", "JumpIfTracerCloser", "JumpIfFlagsSet", "AddFlags", "RemoveFlags",
    "WeaponProjectile", "WeaponBulletAttack", "WeaponMeleeAttack", "WeaponSound", "WeaponAlert", "WeaponJump",
    "ConsumeAmmo", "CheckAmmo", "RefireTo", "GunFlashTo",
};

constexpr std::string_view zdoom_actions[] = {"FireRailgun", "FireRailgunLeft", "FireRailgunRight", "RailWait"};

constexpr PortField port_fields[] = {
    {"MBF21 Bits", "MBF21"}, {"Infighting group", "MBF21"}, {"Projectile group", "MBF21"}, {"Splash group", "MBF21"},
    {"Fast speed", "MBF21"}, {"Melee range", "MBF21"}, {"Ammo per shot", "MBF21"}, {"Rip sound", "MBF21", false},
    {"Args1", "MBF21"}, {"Args2", "MBF21"}, {"Args3", "MBF21"}, {"Args4", "MBF21"}, {"Args5", "MBF21"},
    {"Args6", "MBF21"}, {"Args7", "MBF21"}, {"Args8", "MBF21"},
    {"Dropped item", "DEHEXTRA"}, {"Blood color", "DEHEXTRA", false},
    {"ID24 Bits", "ID24"}, {"Pickup item type", "ID24"}, {"Pickup weapon type", "ID24"}, {"Pickup ammo type", "ID24"},
    {"Bits2", "Eternity"}, {"Bits3", "Eternity"},
    {"Ammo use", "ZDoom"}, {"Min ammo", "ZDoom"}, {"Physical height", "ZDoom"}, {"Gib health", "ZDoom"},
    {"Projectile pass height", "ZDoom"}, {"Rocket Explosion Style", "ZDoom", false},
    {"Rocket Explosion Alpha", "ZDoom", false}, {"Translucency", "ZDoom", false}, {"Alpha", "ZDoom", false},
    {"Render Style", "ZDoom", false}, {"Scale", "ZDoom", false}, {"Decal", "ZDoom", false}, {"Tag", "ZDoom", false},
};

constexpr PortField port_flags[] = {
    {"TOUCHY", "MBF"}, {"BOUNCES", "MBF"}, {"FRIEND", "MBF"}, {"FRIENDLY", "MBF"}, {"TRANSLUCENT", "Boom", false},
    {"STEALTH", "ZDoom"}, {"TRANSLUC25", "ZDoom", false}, {"TRANSLUC50", "ZDoom", false},
    {"TRANSLUC75", "ZDoom", false},
};
// clang-format on

std::optional<PortField> find_in(std::span<const PortField> fields, std::string_view name) {
  const auto found =
      std::ranges::find_if(fields, [&](const PortField& field) { return equal_ignoring_case(field.name, name); });
  return found != fields.end() ? std::optional(*found) : std::nullopt;
}

}  // namespace

std::string_view port_with_row(PatchTable table, int number) {
  for (const PortRows& rows : port_rows) {
    if (rows.table == table && number >= rows.first && number <= rows.last) return rows.port;
  }
  return "DSDHacked";  // Its tables have no end.
}

std::optional<std::string_view> port_with_action(std::string_view name) {
  const auto matches = [&](std::string_view action) { return equal_ignoring_case(action, name); };
  if (std::ranges::any_of(mbf_actions, matches)) return "MBF";
  if (std::ranges::any_of(mbf21_actions, matches)) return "MBF21";
  if (std::ranges::any_of(zdoom_actions, matches)) return "ZDoom";
  return std::nullopt;
}

std::optional<PortField> port_field(std::string_view name) { return find_in(port_fields, name); }
std::optional<PortField> port_flag(std::string_view name) { return find_in(port_flags, name); }

void refuse_for_port(const formats::doom::PatchLog& log, int line, std::string_view port, std::string_view feature) {
  log.fail(line, fmt::format("it needs a port with {} support, for {}", port, feature),
           "Mesquite plays patches made for the original game: play this one in the port that its readme names.");
}

}  // namespace mesquite::games::sector::doom
