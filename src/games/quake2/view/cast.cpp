#include "games/quake2/view/cast.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/text.hpp"
#include "games/quake2/view/sprays.hpp"

namespace mesquite::games::quake2 {
namespace {

using enum Effect;

// What goes with an entity that has all of these effects.
struct Aura {
  Flags<Effect> effects;
  Lamp lamp;
  Spray trail{.count = 0};
  float spacing = 5;
  bool thins = false;  // The trail is dense at first, and has all but ended a hundred units on.
};

constexpr Vec3 darkness = all_axes(-1);

// The first that fits is the one.
constexpr auto auras = std::to_array<Aura>({
    {Rocket, {200, {1, 1, 0}}, sprays::smoke, 0.5F, true},
    {{Blaster, Tracker}, {200, {0, 1, 0}}, sprays::embers.with(1, {208, 1})},
    {Blaster, {200, {1, 1, 0}}, sprays::embers},
    {{Hyperblaster, Tracker}, {200, {0, 1, 0}}},
    {Hyperblaster, {200, {1, 1, 0}}},
    {Gib, {}, sprays::gore, 0.5F, true},
    {GreenGib, {}, sprays::gore.with(1, {219}), 0.5F, true},
    {Grenade, {}, sprays::smoke, 0.5F, true},
    {Flies},
    {Bfg, {200, {0, 1, 0}}},
    {Trap, {150, {1, 0.8F, 0.1F}}},
    {RedFlag, {225, {1, 0.1F, 0.1F}}, sprays::banner.with(1, {242, 1})},
    {BlueFlag, {225, {0.1F, 0.1F, 1}}, sprays::banner.with(1, {115, 1})},
    {TagTrail, {225, {1, 1, 0}}, sprays::banner.with(1, {220, 1})},
    {{TrackerTrail, Tracker}, {550, darkness}},
    {TrackerTrail, {155, darkness}},
    {Tracker, {200, darkness}, sprays::shadow, 3},
    {IonRipper, {100, {1, 0.5F, 0.5F}}, sprays::ions},
    {BlueHyperblaster, {200, {0, 0, 1}}},
    {{Plasma, AllFramesFast}, {130, {1, 0.5F, 0.5F}}, sprays::embers},
    {Plasma, {130, {1, 0.5F, 0.5F}}},
});

const Aura* aura_of(const EntityState& entity) {
  if (entity.effects.bits == 0) return nullptr;
  const auto* const found = std::ranges::find_if(
      auras, [&](const Aura& aura) { return (entity.effects.bits & aura.effects.bits) == aura.effects.bits; });
  return found != auras.end() ? found : nullptr;
}

int frame_of(const EntityState& entity, double now) {
  const int beat = truncated(now * 2);
  if (entity.effects.has(Frames01)) return beat & 1;
  if (entity.effects.has(Frames23)) return 2 + (beat & 1);
  if (entity.effects.has(AllFrames)) return beat;
  return entity.effects.has(AllFramesFast) ? truncated(now * 10) : entity.frame;
}

float opacity_of(const EntityState& entity) {
  if (entity.effects.has(Sphere)) return entity.effects.has(TrackerTrail) ? 0.6F : 0.3F;
  if (entity.effects.has(Plasma)) return 0.6F;
  if (entity.effects.has(Bfg)) return 0.3F;
  return entity.looks.has(Look::Translucent) ? 0.7F : 1;
}

// Empty if it has no shell.
Flags<Look> shell_of(const EntityState& entity) {
  Flags<Look> looks;
  if (entity.effects.has_any({ColourShell, Invulnerable, Quad, DoubleDamage, HalfDamage})) looks = entity.looks;
  if (entity.effects.has(Invulnerable)) looks.set(Look::RedShell);
  if (entity.effects.has(Quad)) looks.set(Look::BlueShell);
  if (entity.effects.has(DoubleDamage)) looks.set(Look::DoubleDamageShell);
  if (entity.effects.has(HalfDamage)) looks.set(Look::HalfDamageShell);
  return looks;
}

Vec3 origin_of(const SeenEntity& seen, float fraction) {
  // Such an entity says itself where its stride began.
  const bool strides = seen.current.looks.has(Look::MovesWithFrames);
  return between(strides ? seen.current.old_origin : seen.previous.origin, seen.current.origin, fraction);
}

}  // namespace

void Cast::observe() {
  const bool is_new_frame = std::exchange(frames_, level_.frames) != level_.frames;
  for (const SeenEntity& seen : level_.entities) {
    const EntityState& entity = seen.current;
    if (is_new_frame && entity.effects.has(Teleporter)) particles_.spray(sprays::teleporter, entity.origin);
    if (is_new_frame && entity.effects.has(Trap)) particles_.spray(sprays::trap, entity.origin + Vec3{0, 0, 40});
    if (aura_of(entity) == nullptr || entity.models[0] == 0 || entity.number == level_.own_entity()) continue;
    const auto [entry, is_first] = wakes_.try_emplace(entity.number);
    Wake& wake = entry->second;
    if (is_first || (is_new_frame && seen.is_new)) wake = {.place = seen.previous.origin, .first_seen = level_.clock};
    wake.last_frame = frames_;
    leave_trail(entity, wake, origin_of(seen, level_.frame_fraction(level_.clock)));
  }
  std::erase_if(wakes_, [&](const auto& entry) { return entry.second.last_frame != frames_; });
}

void Cast::leave_trail(const EntityState& entity, Wake& wake, Vec3 place) {
  const Aura& aura = *aura_of(entity);
  const Vec3 from = std::exchange(wake.place, place);
  const float distance = length(place - from);
  if (aura.trail.count == 0 || !(distance > 0)) return;
  const float density = aura.thins ? std::max(1 - (wake.travelled + distance / 2) / 100, 0.1F) : 1;
  wake.travelled += distance;
  particles_.trail(aura.trail, aura.spacing / density, from, place);
  if (entity.effects.has(Rocket)) particles_.trail(sprays::exhaust, 8, from, place);
}

Appearance Cast::appearance_of(const SeenEntity& seen, double now) const {
  const EntityState& entity = seen.current;
  const float fraction = level_.frame_fraction(now);
  const int frame = frame_of(entity, now);
  Vec3 angles = between_angles(seen.previous.angles, entity.angles, fraction);
  if (entity.effects.has(Rotate)) angles = {0, static_cast<float>(std::fmod(now * 100, 360)), 0};
  if (entity.effects.has(SpinningLights))
    angles = {0, static_cast<float>(std::fmod(now * 500, 360)) + entity.angles.y, 180};
  return {.origin = origin_of(seen, fraction),
          .angles = angles,
          .frames = {frame == entity.frame ? seen.previous.frame : frame, frame},
          .blend = fraction,
          .skin = entity.skin,
          .looks = shell_of(entity).bits == 0 ? entity.looks : Flags<Look>(),
          .opacity = opacity_of(entity)};
}

void Cast::describe_lights(Stage& stage) const {
  constexpr std::array<float, 6> bfg_burst{300, 400, 600, 300, 150, 75};
  const double now = stage.world().time;
  for (const SeenEntity& seen : level_.entities) {
    const EntityState& entity = seen.current;
    if (entity.effects.has(SpinningLights)) {
      const Appearance lights = appearance_of(seen, now);
      stage.light(lights.origin + axes_of(lights.angles).forward * 64, {100, {1, 0, 0}});
    }
    const Aura* const aura = aura_of(entity);
    if (aura == nullptr || entity.models[0] == 0) continue;
    Lamp lamp = aura->lamp;
    if (aura->effects == Bfg && !entity.effects.has(AllFramesFast))
      lamp.radius = bfg_burst[std::clamp(entity.frame, 0, 5)];
    stage.light(origin_of(seen, level_.frame_fraction(now)), lamp);
  }
}

// Its frame is its thickness, and its skin holds four colours that it flickers between.
void Cast::describe_laser(const SeenEntity& seen, Stage& stage) const {
  const EntityState& laser = seen.current;
  const double now = stage.world().time;
  const EntityState& before = seen.is_new ? laser : seen.previous;
  const float fraction = level_.frame_fraction(now);
  const int turn = (truncated(now * 30) + laser.number % 4) & 3;
  stage.world().beams.push_back(
      {between(before.origin, laser.origin, fraction), between(before.old_origin, laser.old_origin, fraction),
       static_cast<float>(laser.frame), static_cast<std::uint8_t>(laser.skin >> 8 * turn), 0.3F});
}

void Cast::describe_models(const EntityState& entity, Appearance appearance, Stage& stage) {
  const int player = entity.skin & 0xFF;
  const bool is_player = entity.models[0] == EntityState::players_own_model;
  const Model& body = is_player ? wardrobe_.outfit(player).body : wardrobe_.model(entity.models[0]);
  if (is_player) appearance.own_skin = wardrobe_.outfit(player).skin;
  stage.show(body, appearance);

  Appearance part{appearance.origin, appearance.angles, appearance.frames, appearance.blend};
  for (const int number : std::span(entity.models).subspan(1)) {
    if (number == 0) continue;
    // The second mission pack's sphere has a glass case.
    const bool is_glass =
        equal_ignoring_case(level_.config_string(config::models + number), "models/items/shell/tris.md2");
    part.opacity = is_glass ? 0.32F : 1;
    stage.show(
        number == EntityState::players_own_model ? wardrobe_.weapon(player, entity.skin >> 8) : wardrobe_.model(number),
        part);
  }
  part.opacity = 0.3F;
  part.looks = shell_of(entity);
  if (part.looks.bits != 0) stage.show(body, part);
  if (!entity.effects.has(PowerScreen)) return;
  part.frames = {};
  part.looks = Look::GreenShell;
  stage.show(wardrobe_.model("models/items/armor/effect/tris.md2"), part);
}

void Cast::describe_aura(const EntityState& entity, Vec3 origin, scene::LightmapWorld& world) const {
  const auto wake = wakes_.find(entity.number);
  const Aura* const aura = aura_of(entity);
  if (wake == wakes_.end() || aura == nullptr) return;
  if (aura->effects == Flies) {
    // They gather for twenty seconds, stay for as long, and then leave.
    const double age = std::fmod(world.time - wake->second.first_seen, 60);
    const int flies = truncated(81 * std::clamp(std::min(age, 60 - age) / 20, 0.0, 1.0));
    describe_swarm(origin, flies, hue::black, world.time, world.particles);
  } else if (aura->effects == Bfg && entity.effects.has(AllFramesFast)) {
    describe_swarm(origin, 162, hue::green, world.time, world.particles);
  } else if (aura->effects == TrackerTrail) {
    describe_sphere(origin, 40, 300, hue::black, world.time, world.particles);
  }
}

void Cast::describe(Stage& stage) {
  for (const SeenEntity& seen : level_.entities) {
    const EntityState& entity = seen.current;
    if (entity.models[0] == 0 || entity.number == level_.own_entity()) continue;
    if (entity.looks.has(Look::Beam)) {
      describe_laser(seen, stage);
    } else {
      const Appearance appearance = appearance_of(seen, stage.world().time);
      describe_models(entity, appearance, stage);
      describe_aura(entity, appearance.origin, stage.world());
    }
  }
}

}  // namespace mesquite::games::quake2
