#include "games/quake2/view/displays.hpp"

#include <algorithm>
#include <cmath>

#include "games/quake2/view/sprays.hpp"

namespace mesquite::games::quake2 {
namespace {

// How far through its frames it is, and how much of it is left to see.
struct Progress {
  float frame = 0;
  float strength = 0;
};

Progress progress_of(const Puff& puff, float part) {
  const float frame = part * static_cast<float>(puff.frames - 1);
  if (puff.burns_out) return {frame, std::max(1 - frame / 16, 0.0F)};
  return {frame, puff.frames > 2 ? 1 - part : 1};
}

}  // namespace

template <class Thing>
void Displays::keep(std::vector<Lasting<Thing>>& list, const Thing& thing, double seconds) {
  if (list.size() == most_of_a_kind) list.erase(list.begin());
  list.push_back({thing, level_.previous_clock, level_.previous_clock + seconds});
}

void Displays::observe() {
  const auto forget_dead = [&](auto&... lists) {
    (std::erase_if(lists, [&](const auto& each) { return !each.shows_at(level_.previous_clock); }), ...);
  };
  forget_dead(puffs_, cables_, lasers_, waves_, flashes_, jets_);
  for (Lasting<Jet>& each : jets_) {
    Jet& jet = each.thing;
    if (jet.next > level_.clock) continue;
    particles_.spray(jet.spray, jet.origin, jet.direction);
    jet.next = level_.clock + frame_seconds * 0.99;
  }
}

void Displays::add(const Puff& puff) { keep(puffs_, puff, (puff.frames - 1) * frame_seconds); }

void Displays::add(const Cable& cable) {
  std::erase_if(cables_,
                [&](const auto& old) { return old.thing.owner == cable.owner && old.thing.target == cable.target; });
  keep(cables_, cable, 2 * frame_seconds);
}

void Displays::add(const scene::Beam& laser) { keep(lasers_, laser, frame_seconds); }
void Displays::add(const Shockwave& wave, double seconds) { keep(waves_, wave, seconds); }

void Displays::flash(int entity, Vec3 origin, const Lamp& lamp, double seconds) {
  if (entity != 0) std::erase_if(flashes_, [&](const auto& old) { return old.thing.entity == entity; });
  keep(flashes_, {entity, origin, lamp}, seconds);
}

void Displays::keep_spraying(const Spray& spray, Vec3 origin, Vec3 direction, double seconds) {
  particles_.spray(spray, origin, direction);
  keep(jets_, {spray, origin, direction, level_.clock + frame_seconds}, seconds);
}

void Displays::describe_lights(Stage& stage) const {
  const double now = stage.world().time;
  for (const Lasting<Flash>& flash : flashes_) {
    if (flash.shows_at(now)) stage.light(flash.thing.origin, flash.thing.lamp);
  }
  for (const Lasting<Puff>& each : puffs_) {
    const Puff& puff = each.thing;
    if (each.shows_at(now))
      stage.light(puff.origin, {puff.lamp.radius * progress_of(puff, each.part_at(now)).strength, puff.lamp.colour});
  }
}

void Displays::describe_puff(const Lasting<Puff>& each, Stage& stage) {
  constexpr int solid_frames = 10;
  const Puff& puff = each.thing;
  const auto [frame, strength] = progress_of(puff, each.part_at(stage.world().time));
  const int whole = std::min(truncated(frame), puff.frames - 2);
  const int burnt_skin = whole < solid_frames ? whole / 2 : whole < 13 ? 5 : 6;
  stage.show(wardrobe_.model(puff.model), {.origin = puff.origin,
                                           .angles = puff.angles,
                                           .frames = {puff.first_frame + whole, puff.first_frame + whole + 1},
                                           .blend = frame - static_cast<float>(whole),
                                           .skin = puff.burns_out ? burnt_skin : puff.skin,
                                           .looks = puff.is_bright ? Look::FullBright : Flags<Look>(),
                                           .opacity = puff.burns_out && whole < solid_frames ? 1 : strength});
}

void Displays::describe_cable(const Cable& cable, Stage& stage) {
  constexpr float link_length = 30;
  constexpr int most_links = 256;
  scene::LightmapWorld& world = stage.world();
  const bool is_own = cable.owner == level_.own_entity();
  const bool is_heat = cable.kind == Cable::Kind::Heat;
  // The player's own must keep up with the eye, which is ahead of the server.
  Vec3 from = (is_own ? world.eye.origin - Vec3{0, 0, 22} : cable.from) + cable.offset;
  Vec3 way = cable.to - from;
  if (is_heat && is_own) {
    from = world.eye.to_world(cable.offset);
    way = world.eye.axes.forward * length(way);
    describe_rings({from, world.eye.axes}, world.time, world.particles);
  } else if (is_heat) {
    from = cable.from;
    describe_sphere(from, 10, 40, {hue::fire.first, 1}, world.time, world.particles);
  }

  // The models of lightning and heat point backwards.
  const Vec3 facing = cable.kind == Cable::Kind::Rope ? way : -way;
  Appearance link{.angles = {static_cast<float>(-degrees_towards(length(flattened(facing)), facing.z)),
                             static_cast<float>(degrees_towards(facing.x, facing.y)), 0},
                  .looks = cable.kind == Cable::Kind::Rope ? Flags<Look>() : Look::FullBright};
  link.frames.fill(!is_heat ? 0 : is_own ? 1 : 2);
  const int links = std::clamp(truncated(std::ceil(length(way) / link_length)), 1, most_links);
  const float spacing = links > 1 ? (length(way) - link_length) / static_cast<float>(links - 1) : 0;
  brush::Random random{static_cast<std::uint32_t>(truncated(world.time * 30))};
  for (int number = 0; number < links; ++number) {
    link.origin = from + normalised(way) * (spacing * static_cast<float>(number));
    link.angles.z = is_heat ? static_cast<float>(std::fmod(world.time * 1000, 360)) : 360 * random.fraction();
    stage.show(wardrobe_.model(cable.model), link);
  }
}

void Displays::describe(Stage& stage) {
  scene::LightmapWorld& world = stage.world();
  const auto each_showing = [&](const auto& list, const auto& show) {
    for (const auto& each : list) {
      if (each.shows_at(world.time)) show(each);
    }
  };
  each_showing(puffs_, [&](const auto& puff) { describe_puff(puff, stage); });
  each_showing(cables_, [&](const auto& cable) { describe_cable(cable.thing, stage); });
  each_showing(lasers_, [&](const auto& laser) { world.beams.push_back(laser.thing); });
  each_showing(waves_, [&](const auto& each) {
    const auto& [origin, radius, count, hues] = each.thing;
    describe_sphere(origin, radius * each.part_at(world.time), count, hues, world.time, world.particles);
  });
}

}  // namespace mesquite::games::quake2
