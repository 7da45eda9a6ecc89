// The light, smoke and sound of players' and monsters' shots.
#include <algorithm>
#include <array>

#include "games/quake2/view/effects.hpp"
#include "games/quake2/view/sprays.hpp"

namespace mesquite::games::quake2 {
namespace {

constexpr Vec3 yellow{1, 1, 0};
constexpr Vec3 orange{1, 0.5F, 0};
constexpr Vec3 flame{1, 0.5F, 0.2F};
constexpr Vec3 pink{1, 0.5F, 0.5F};
constexpr Vec3 red{1, 0, 0};
constexpr Vec3 green{0, 1, 0};
constexpr Vec3 pale_green{0.5F, 1, 0.5F};
constexpr Vec3 blue{0, 0, 1};
constexpr Vec3 pale_blue{0.5F, 0.5F, 1};
constexpr Vec3 darkness{-1, -1, -1};

// Long enough to be seen at any frame rate, and short enough that a machine gun flickers.
constexpr double flash_seconds = 0.05;

struct Gun {
  PlayerFlashKind kind;
  Vec3 colour;
  std::string_view sound;
  std::string_view reload;
  int shots = 1;  // In one frame.
};

constexpr std::string_view rattle = "weapons/machgf[1-5]b.wav";
constexpr std::string_view thump = "weapons/grenlf1a.wav";

using enum PlayerFlashKind;

constexpr auto guns = std::to_array<Gun>({
    {Blaster, yellow, "weapons/blastf1a.wav"},
    {Blaster2, green, "weapons/blastf1a.wav"},
    {Hyperblaster, yellow, "weapons/hyprbf1a.wav"},
    {BlueHyperblaster, blue, "weapons/hyprbf1a.wav"},
    {Machinegun, yellow, rattle},
    {Chaingun1, {1, 0.25F, 0}, rattle},
    {Chaingun2, orange, rattle, "", 2},
    {Chaingun3, yellow, rattle, "", 3},
    {Shotgun, yellow, "weapons/shotgf1b.wav", "weapons/shotgr1b.wav"},
    {SuperShotgun, yellow, "weapons/sshotf1b.wav"},
    {Shotgun2, yellow, "weapons/shotg2.wav"},
    {Railgun, pale_blue, "weapons/railgf1a.wav"},
    {Rocket, flame, "weapons/rocklf1a.wav", "weapons/rocklr1b.wav"},
    {Grenade, orange, thump, "weapons/grenlr1b.wav"},
    {Bfg, green, "weapons/bfg__f1y.wav"},
    {Phalanx, pink, "weapons/plasshot.wav"},
    {IonRipper, pink, "weapons/rippfire.wav"},
    {EtfRifle, {0.9F, 0.7F, 0}, "weapons/nail1.wav"},
    {Tracker, darkness, "weapons/disint2.wav"},
    {HeatBeam, yellow},
    {Nuke1, red},
    {Nuke2, yellow},
    {Nuke4, blue},
    {Nuke8, {0, 1, 1}},
    {Login, green, thump},
    {Logout, red, thump},
    {Respawn, yellow, thump},
});

enum class Smoke : std::uint8_t { None, Puff, PuffAndDust };

// For the muzzles from `first` to `last`. With a stride, only for every so many of them.
struct MonsterGun {
  int first;
  int last;
  Vec3 colour;
  std::string_view sound;
  Smoke smoke = Smoke::None;
  int stride = 1;
  float attenuation = attenuation::normal;
};

constexpr std::string_view infantry_gun = "infantry/infatck1.wav";
constexpr std::string_view soldier_blaster = "soldier/solatck2.wav";
constexpr std::string_view soldier_shotgun = "soldier/solatck1.wav";
constexpr std::string_view soldier_gun = "soldier/solatck3.wav";
constexpr std::string_view tank_blaster = "tank/tnkatck3.wav";
constexpr std::string_view boss_rocket = "tank/rocket.wav";
constexpr std::string_view chick_rocket = "chick/chkatck2.wav";
constexpr Smoke bullets = Smoke::PuffAndDust;

constexpr auto monster_guns = std::to_array<MonsterGun>({
    {1, 3, yellow, tank_blaster},
    {4, 22, yellow, "tank/tnkatk2[a-e].wav", bullets},
    {23, 25, flame, "tank/tnkatck1.wav"},
    {26, 38, yellow, infantry_gun, bullets},
    {39, 40, yellow, soldier_blaster},
    {41, 42, yellow, soldier_shotgun, Smoke::Puff},
    {43, 44, yellow, soldier_gun, bullets},
    {45, 52, yellow, "gunner/gunatck2.wav", bullets},
    {53, 56, orange, "gunner/gunatck3.wav"},
    {57, 57, flame, chick_rocket},
    {58, 59, yellow, "flyer/flyatck3.wav"},
    {60, 60, yellow, "medic/medatck1.wav"},
    {61, 61, pale_blue},
    {62, 62, yellow, "hover/hovatck1.wav"},
    {63, 69, yellow, infantry_gun, bullets},
    {70, 72, flame, boss_rocket},
    {73, 77, yellow, infantry_gun, bullets, 1, attenuation::none},
    {78, 81, flame, boss_rocket},
    {82, 82, yellow, "floater/fltatck1.wav"},
    {83, 98, yellow, soldier_blaster, Smoke::None, 3},
    {84, 99, yellow, soldier_shotgun, Smoke::Puff, 3},
    {85, 100, yellow, soldier_gun, bullets, 3},
    {101, 101, pale_green},
    {102, 118, yellow, "makron/blaster.wav"},
    {119, 119, pale_blue},
    {120, 125, yellow, "boss3/xfire.wav", bullets},
    {126, 131, yellow, "", bullets},
    {132, 132, pale_green},
    {133, 137, yellow, "", bullets},
    // The second mission pack's.
    {138, 152, yellow, infantry_gun, bullets, 14, attenuation::none},
    {139, 153, yellow, "", bullets, 14},
    {141, 141, yellow, infantry_gun, bullets},
    {142, 142, flame, chick_rocket},
    {143, 143, yellow, soldier_blaster},
    {144, 146, green, tank_blaster},
    {147, 150, pale_blue, "", Smoke::None, 3},
    {148, 148, darkness, "weapons/disint2.wav"},
    {149, 149, green, tank_blaster},
    {151, 151, yellow},
    {156, 190, green, tank_blaster},
    {191, 191, flame, boss_rocket},
    {195, 210, yellow},
});

// Ahead of the monster, to its right and above it, to the nearest unit.
// clang-format off
constexpr auto muzzles = std::to_array<std::array<std::int8_t, 3>>({
    {0, 0, 0}, {21, -18, 29}, {17, -22, 30}, {12, -24, 32}, {23, -1, 25}, {22, 6, 22}, {19, 13, 19}, {19, 19, 19},
    {18, 25, 19}, {14, 30, 21}, {9, 35, 22}, {5, 38, 22}, {-1, 40, 24}, {-6, 41, 24}, {3, 40, 25}, {12, 37, 26},
    {19, 31, 26}, {24, 24, 26}, {27, 17, 27}, {28, 9, 28}, {27, 2, 28}, {25, -3, 28}, {22, -7, 26}, {6, 29, 49},
    {7, 24, 49}, {8, 18, 50}, {27, 7, 13}, {18, 8, 15}, {17, 10, 18}, {17, 13, 20}, {15, 14, 22}, {12, 17, 23},
    {11, 20, 21}, {9, 23, 19}, {14, 19, 18}, {15, 16, 16}, {10, 15, 25}, {-2, 15, 28}, {-12, 13, 20}, {13, 9, 9},
    {25, 4, 23}, {13, 9, 9}, {25, 4, 23}, {13, 9, 9}, {25, 4, 23}, {35, 4, 23}, {33, 3, 24}, {32, 3, 26}, {32, 4, 25},
    {31, 2, 27}, {30, 1, 24}, {31, 1, 25}, {33, 3, 22}, {5, -19, 8}, {5, -19, 8}, {5, -19, 8}, {5, -19, 8},
    {25, -9, 39}, {12, 13, -14}, {12, -7, -14}, {12, 5, 16}, {30, 18, 28}, {32, -1, 10}, {18, 7, 10}, {30, 30, 88},
    {30, 30, 88}, {30, 30, 88}, {30, 30, 88}, {30, 30, 88}, {30, 30, 88}, {16, -22, 91}, {16, -33, 87}, {16, -43, 83},
    {32, -40, 70}, {32, -40, 70}, {32, -40, 70}, {32, -40, 70}, {32, -40, 70}, {22, 16, 10}, {22, 8, 10}, {22, -8, 10},
    {22, -16, 10}, {32, -1, 10}, {25, 12, -3}, {25, 12, -3}, {25, 12, -3}, {9, 11, 1}, {9, 11, 1}, {9, 11, 1},
    {37, 12, -22}, {37, 12, -22}, {37, 12, -22}, {33, 4, -12}, {33, 4, -12}, {33, 4, -12}, {35, 6, -10}, {35, 6, -10},
    {35, 6, -10}, {38, 12, 12}, {41, 12, 7}, {41, 12, 7}, {17, -20, 63}, {-4, -24, 60}, {-2, -19, 60}, {0, -14, 60},
    {2, -8, 60}, {3, 1, 60}, {4, 11, 60}, {0, 22, 60}, {-6, 33, 60}, {-9, 36, 60}, {-7, 35, 60}, {-2, 29, 60},
    {4, 17, 60}, {6, 6, 60}, {6, -4, 60}, {4, -14, 60}, {2, -19, 60}, {-2, -26, 60}, {-17, 8, 72}, {78, -47, 96},
    {78, -47, 96}, {78, -47, 96}, {78, -47, 96}, {78, -47, 96}, {78, -47, 96}, {78, 47, 96}, {78, 47, 96}, {78, 47, 96},
    {78, 47, 96}, {78, 47, 96}, {78, 47, 96}, {6, -9, 111}, {32, 40, 70}, {32, 40, 70}, {32, 40, 70}, {32, 40, 70},
    {32, 40, 70}, {56, -32, 32}, {56, 32, 32}, {42, 24, 50}, {16, 0, 0}, {16, 0, 0}, {16, 0, 0}, {24, 0, 6},
    {32, -1, 10}, {12, 5, 16}, {32, 0, 6}, {58, 14, 89}, {56, 32, 32}, {62, -20, 84}, {32, 0, 6}, {61, -32, 12},
    {61, 32, 12}, {17, -62, 91}, {68, 12, 86}, {48, 56, 89}, {54, 52, 91}, {58, 40, 91}, {68, 30, 88}, {74, 20, 88},
    {73, 11, 87}, {73, 3, 87}, {70, -12, 87}, {67, -20, 90}, {-20, 76, 90}, {-8, 74, 90}, {0, 72, 90}, {10, 71, 89},
    {23, 70, 87}, {32, 64, 85}, {40, 58, 84}, {48, 50, 83}, {54, 42, 82}, {56, 34, 82}, {58, 26, 82}, {60, 16, 82},
    {59, 6, 81}, {58, -2, 80}, {57, -10, 79}, {54, -18, 78}, {42, -32, 80}, {36, -40, 78}, {68, 11, 82}, {69, 9, 85},
    {69, 6, 89}, {69, 5, 84}, {69, 5, 81}, {69, 6, 85}, {69, 8, 90}, {69, 10, 87}, {0, 0, -5}, {0, 0, -5}, {0, 0, -5},
    {0, 0, -5}, {69, -18, 94}, {69, -17, 90}, {69, -18, 91}, {69, -18, 94}, {69, -18, 98}, {45, -59, 92}, {51, -55, 92},
    {57, -48, 92}, {62, -39, 91}, {66, -29, 91}, {68, -19, 91}, {69, -10, 91}, {68, 0, 91}, {66, 10, 91}, {63, 19, 92},
    {58, 27, 92},
});
// clang-format on

Vec3 offset_from(const EntityState& entity, float ahead, float right) {
  const Axes axes = axes_of(entity.angles);
  return entity.origin + axes.forward * ahead + axes.right * right;
}

}  // namespace

void Effects::show(const message::PlayerFlash& flash) {
  const auto* const gun = std::ranges::find(guns, flash.kind, &Gun::kind);
  if (gun == guns.end()) return;
  SoundSource source{.entity = flash.entity, .channel = channel::weapon, .volume = flash.is_silenced ? 0.2F : 1};
  for (int shot = 0; shot < gun->shots; ++shot) {
    source.delay = static_cast<float>(frame_seconds * shot / gun->shots);
    sound(gun->sound, source);
  }
  sound(gun->reload, {.entity = flash.entity, .volume = source.volume, .delay = static_cast<float>(frame_seconds)});

  const SeenEntity* const seen = level_.entity(flash.entity);
  if (seen == nullptr) return;
  const auto radius = static_cast<float>((flash.is_silenced ? 100 : 175 + 25 * gun->shots) + random_.below(32));
  displays_.flash(flash.entity, offset_from(seen->current, 18, 16), {radius, gun->colour}, flash_seconds);
  if (flash.kind >= Login && flash.kind <= Respawn) {
    const Hues hues = flash.kind == Login ? hue::green : flash.kind == Logout ? hue::red : hue::fire;
    particles_.spray(sprays::arrival.with(sprays::arrival.count, hues), seen->current.origin + Vec3{0, 0, 4});
  }
}

void Effects::show(const message::MonsterFlash& flash) {
  const auto* const gun = std::ranges::find_if(monster_guns, [&](const MonsterGun& each) {
    return flash.muzzle >= each.first && flash.muzzle <= each.last && (flash.muzzle - each.first) % each.stride == 0;
  });
  if (gun == monster_guns.end()) return;
  sound(gun->sound, {.entity = flash.entity, .channel = channel::weapon, .attenuation = gun->attenuation});

  const SeenEntity* const seen = level_.entity(flash.entity);
  if (seen == nullptr) return;
  const auto [ahead, right, up] = muzzles[flash.muzzle];
  const Vec3 muzzle = offset_from(seen->current, ahead, right) + Vec3{0, 0, static_cast<float>(up)};
  displays_.flash(flash.entity, muzzle, {static_cast<float>(200 + random_.below(32)), gun->colour}, flash_seconds);
  if (gun->smoke != Smoke::None) smoke_and_flash(muzzle);
  if (gun->smoke == Smoke::PuffAndDust) particles_.spray(sprays::splash.with(40, hue::dust), muzzle);
}

}  // namespace mesquite::games::quake2
