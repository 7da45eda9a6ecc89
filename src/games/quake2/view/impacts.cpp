// Hits, explosions, beams, and what entities do by themselves.
#include <algorithm>
#include <array>

#include "games/quake2/view/effects.hpp"
#include "games/quake2/view/sprays.hpp"

namespace mesquite::games::quake2 {
namespace {

using enum TempKind;

constexpr std::string_view flash_model = "models/objects/flash/tris.md2";
constexpr std::string_view sizzle = "weapons/lashit.wav";
constexpr std::string_view rocket_bang = "weapons/rocklx1a.wav";
constexpr std::string_view grenade_bang = "weapons/grenlx1a.wav";
constexpr std::string_view wet_bang = "weapons/xpld_wat.wav";

constexpr Puff fireball(int first_frame, int frames, std::string_view model = "models/objects/r_explode/tris.md2") {
  return {
      .model = model, .frames = frames, .lamp = {350, {1, 0.5F, 0.5F}}, .burns_out = true, .first_frame = first_frame};
}

constexpr Puff scorch(int skin, Vec3 colour) {
  return {.model = "models/objects/explode/tris.md2", .frames = 4, .lamp = {150, colour}, .skin = skin};
}

constexpr Puff rocket_fire = fireball(0, 15);
constexpr Puff grenade_fire = fireball(30, 19);
constexpr Spray no_spray{.count = 0};

struct Impact {
  TempKind kind;
  Spray spray;
  std::string_view sound;
  Puff puff;
};

constexpr auto impacts = std::to_array<Impact>({
    {Gunshot, sprays::splash.with(40, hue::dust)},
    {Shotgun, sprays::splash.with(20, hue::dust)},
    {Sparks, sprays::splash.with(6, hue::fire)},
    {BulletSparks, sprays::splash.with(6, hue::fire)},
    {Blood, sprays::splash.with(60, hue::blood)},
    {MoreBlood, sprays::splash.with(250, hue::blood)},
    {GreenBlood, sprays::sparks.with(30, {223})},
    {ScreenSparks, sprays::splash.with(40, hue::green), sizzle},
    {ShieldSparks, sprays::splash.with(40, hue::water), sizzle},
    {ElectricSparks, sprays::splash.with(40, {117}), sizzle},
    {HeatBeamSparks, sprays::steam(50, 8, 60), sizzle},
    {HeatBeamSteam, sprays::steam(20, hue::fire.first, 60), sizzle},
    {ChainfistSmoke, sprays::fumes},
    {Blaster, sprays::bolt, sizzle, scorch(0, {1, 1, 0})},
    {Blaster2, sprays::bolt.with(40, hue::green), sizzle, scorch(1, {0, 1, 0})},
    {Flechette, sprays::bolt.with(40, {111}), sizzle, scorch(2, {0.19F, 0.41F, 0.75F})},
    {BlueHyperblaster, sprays::bolt},
    {Explosion1, sprays::blast, rocket_bang, rocket_fire},
    {RocketExplosion, sprays::blast, rocket_bang, rocket_fire},
    {RocketExplosionInWater, sprays::blast, wet_bang, rocket_fire},
    {PlasmaExplosion, sprays::blast, rocket_bang, rocket_fire},
    {PlainExplosion, no_spray, rocket_bang, rocket_fire},
    {ExplosionWithoutParticles, no_spray, rocket_bang, rocket_fire},
    {BigExplosion, no_spray, rocket_bang, fireball(0, 15, "models/objects/r_explode2/tris.md2")},
    {Explosion2, sprays::blast, grenade_bang, grenade_fire},
    {GrenadeExplosion, sprays::blast, grenade_bang, grenade_fire},
    {GrenadeExplosionInWater, sprays::blast, wet_bang, grenade_fire},
    {BfgExplosion, no_spray, "", {.model = "sprites/s_bfg2.sp2", .frames = 4, .lamp = {350, {0, 1, 0}}}},
    {BfgBigExplosion, sprays::blast.with(256, hue::green)},
    {TrackerExplosion, sprays::dark_blast, "weapons/disrupthit.wav", {.frames = 2, .lamp = {150, all_axes(-1)}}},
    {WeldingSparks, no_spray, "", {.frames = 2, .lamp = {140, {1, 1, 0.3F}}}},
    {TeleportEffect, sprays::teleport},
    {BallGoal, sprays::teleport},
    {WidowSplash, sprays::widow_splash},
});

// By the kind of liquid: unknown, sparks, blue water, brown water, slime, lava and blood.
constexpr std::array<std::uint8_t, 7> splash_colours{0, 224, 176, 80, 208, 224, 232};

}  // namespace

void Effects::sound(std::string_view pattern, const SoundSource& source) {
  std::string name(pattern);
  if (const std::size_t range = name.find('['); range != std::string::npos) {
    const int choice = random_.below(name[range + 3] - name[range + 1] + 1);
    name.replace(range, 5, 1, static_cast<char>(name[range + 1] + choice));
  }
  hearing_.start(name, source);
}

void Effects::smoke_and_flash(Vec3 origin) {
  displays_.add(Puff{.model = "models/objects/smoke/tris.md2", .frames = 4, .is_bright = false, .origin = origin});
  displays_.add(Puff{.model = flash_model, .frames = 2, .origin = origin});
}

void Effects::show(const message::TempEntity& event) {
  show_beam(event);
  show_oddity(event);
  const auto* const impact = std::ranges::find(impacts, event.kind, &Impact::kind);
  if (impact == impacts.end()) return;
  particles_.spray(impact->spray, event.origin, event.direction);
  sound(impact->sound, {.origin = event.origin});
  if (impact->puff.frames == 0) return;

  Puff puff = impact->puff;
  puff.origin = event.origin;
  if (puff.burns_out) {
    puff.angles.y = 360 * random_.fraction();
    // The model has two rockets' explosions, one after the other.
    if (puff.first_frame == 0) puff.first_frame = puff.frames * random_.below(2);
  } else {
    // Its top points away from the wall.
    const Vec3 away = event.direction;
    puff.angles = {static_cast<float>(degrees_towards(away.z, length(flattened(away)))),
                   static_cast<float>(degrees_towards(away.x, away.y)), 0};
  }
  displays_.add(puff);
}

void Effects::show_beam(const message::TempEntity& event) {
  const auto cable = [&](std::string_view model, Cable::Kind kind, Vec3 offset) {
    displays_.add(Cable{model, kind, event.entity, event.target, event.origin, event.end, offset});
  };
  const auto trail = [&](const Spray& spray, float spacing) {
    particles_.trail(spray, spacing, event.origin, event.end);
  };
  switch (event.kind) {
    case RailTrail:
    case RailTrail2:
      particles_.spiral(sprays::rail_coil, event.origin, event.end);
      trail(sprays::rail_core, 0.75F);
      return sound("weapons/railgf1a.wav", {.origin = event.end});
    case BubbleTrail: return trail(sprays::bubbles, 32);
    case BubbleTrail2: trail(sprays::boiling, 8); return sound(sizzle, {.origin = event.origin});
    case DebugTrail: return trail(sprays::marker, 3);
    case ForceWall: return trail(sprays::force_wall.with(1, {event.colour, 1}), 6);
    case BfgLaser:
      return displays_.add(scene::Beam{event.origin, event.end, 4,
                                       static_cast<std::uint8_t>(hue::green.first + random_.below(4)), 0.3F});
    case ParasiteAttack:
    case MedicCable: return cable("models/monsters/parasite/segment/tris.md2", Cable::Kind::Rope, {});
    case GrappleCable: return cable("models/ctf/segment/tris.md2", Cable::Kind::Rope, event.offset);
    case Lightning:
      cable("models/proj/lightning/tris.md2", Cable::Kind::Lightning, {});
      return sound("weapons/tesla.wav", {event.entity, channel::weapon});
    case HeatBeam: return cable("models/proj/beam/tris.md2", Cable::Kind::Heat, {7, -2, -3});
    case MonsterHeatBeam: return cable("models/proj/beam/tris.md2", Cable::Kind::Heat, {});
    default: return;
  }
}

// What does not fit the table, since the event has a say in it.
void Effects::show_oddity(const message::TempEntity& event) {
  const auto spray = [&](const Spray& kind, Hues hues) {
    particles_.spray(kind.with(event.count, hues), event.origin, event.direction);
  };
  switch (event.kind) {
    case Gunshot:
    case BulletSparks:
      if (random_.below(16) < 3) sound("world/ric[1-3].wav", {.origin = event.origin});
      [[fallthrough]];
    case Shotgun: return smoke_and_flash(event.origin);
    case Splash:
      if (event.colour == 1)
        sound("world/spark[5-7].wav", {.origin = event.origin, .attenuation = attenuation::fixture});
      return spray(sprays::splash, {splash_colours[event.colour < splash_colours.size() ? event.colour : 0]});
    case LaserSparks:
    case WeldingSparks: return spray(sprays::sparks, {event.colour});
    case TunnelSparks: return spray(sprays::rising_sparks, {event.colour, 1});
    case Steam:
      return displays_.keep_spraying(sprays::steam(event.count, event.colour, event.speed), event.origin,
                                     event.direction, event.milliseconds / 1000.0);
    case BossTeleport:
      particles_.spray(sprays::boss_teleport, event.origin + Vec3{0, 0, 53});
      return sound("misc/bigtele.wav", {.origin = event.origin, .attenuation = attenuation::none});
    case Flashlight: return displays_.flash(event.entity, event.origin, {400, all_axes(1)}, frame_seconds);
    case WidowBeamOut: return displays_.add(Shockwave{event.origin, 45, 300, hue::motley}, 2.1);
    case NukeBlast: return displays_.add(Shockwave{event.origin, 200, 700, {110, 4, 2}}, 1);
    default: return;
  }
}

void Effects::show(const EntityState& entity) {
  const SoundSource quiet{.entity = entity.number, .channel = channel::weapon, .attenuation = attenuation::idle};
  switch (entity.event) {
    case EntityEvent::ItemRespawn:
      particles_.spray(sprays::respawn, entity.origin);
      return sound("items/respawn1.wav", quiet);
    case EntityEvent::PlayerTeleport:
      particles_.spray(sprays::teleport, entity.origin + Vec3{0, 0, 8});
      return sound("misc/tele1.wav", quiet);
    case EntityEvent::Footstep: return sound("player/step[1-4].wav", {entity.number, channel::body});
    case EntityEvent::ShortFall: return sound("player/land1.wav", {entity.number});
    case EntityEvent::Fall: return sound("*fall2.wav", {entity.number});
    case EntityEvent::FarFall: return sound("*fall1.wav", {entity.number});
    default: return;
  }
}

}  // namespace mesquite::games::quake2
