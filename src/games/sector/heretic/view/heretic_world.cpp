#include "games/sector/heretic/view/heretic_world.hpp"

#include <algorithm>
#include <array>

#include "games/sector/heretic/tables/tables.hpp"

namespace mesquite::games::sector::heretic::view {
namespace {

constexpr scene::Blend ghostly = scene::Blend::RowByUnder;

// The palette's sixteen greens, which the first player wears, become another ramp.
constexpr formats::ColourMap robe_from(int ramp) {
  constexpr int greens = 225;
  formats::ColourMap map{};
  for (int i = 0; i < 256; ++i) map[i] = i >= greens && i < greens + 16 ? ramp + i - greens : i;
  return map;
}
constexpr formats::ColourMap yellow = robe_from(114);
constexpr formats::ColourMap red = robe_from(145);
constexpr formats::ColourMap blue = robe_from(190);
constexpr std::array<const formats::ColourMap*, player_count> robes{nullptr, &yellow, &red, &blue};

// With no status bar to hide their hilts, weapons are held lower.
constexpr IdArray<WeaponId, int, weapon_count> weapon_drops{{0, 5, 15, 15, 15, 15, 15, 15, 15}};

Name8 sky_of(int episode) { return episode == 2 ? "SKY2" : episode == 3 || episode == 5 ? "SKY3" : "SKY1"; }

// Of all the currents, the original shows only those that run east.
scene::Drift drift_of(std::int16_t special, int time) {
  constexpr int flowing_lava = 4;
  constexpr int slowest_east = 20;
  constexpr int fastest_east = 24;
  const int doublings = special == flowing_lava ? 3 : special - slowest_east;
  if (doublings < 0 || special > fastest_east) return {special};
  return {special, static_cast<std::uint8_t>((63 - (time / 2 & 63)) << doublings & 63)};
}

}  // namespace

HereticWorld::HereticWorld(const scene::SectorArt& art) : art_(art), pass_(art) {
  for (const auto& [is_texture, first, last, tics] : animations()) {
    if (is_texture) {
      pass_.add_texture_animation(first, last, tics);
    } else {
      pass_.add_flat_animation(first, last, tics);
    }
  }
}

scene::SectorWorld HereticWorld::describe(const HereticLevel& level, const Player& viewer, const Moment& moment,
                                          Angle facing, bool fills_screen) {
  scene::SectorWorld world = pass_.describe(level, viewer, moment, facing);
  const scene::TextureId sky = art_.find_texture(sky_of(level.place.episode));
  world.tall_sky = {.front = {sky ? sky : art_.find_texture(sky_of(1))}};
  if (is_chicken(level, viewer)) world.eye += polar(Fixed::from_int(level.wielding[level.id_of(viewer)].peck), facing);

  floors_.resize(level.sectors.size());
  std::ranges::transform(level.sectors, floors_.begin(),
                         [&](const Sector& sector) { return scene::FloorLook{drift_of(sector.special, level.time)}; });
  world.floors = floors_;

  world.sprites = pass_.sprites(level, viewer, moment, [&](const Actor& actor, scene::WorldSprite& sprite) {
    if (actor.has(ActorFlag::Fuzzy)) sprite.look.blend = ghostly;
    sprite.look.recolour = robes[colour_of(actor.flags)];
    if (actor.foot_clip && actor.z <= level.sectors[actor.sector].floor) sprite.sunk = actor.foot_clip;
    return !actor.has(Trait::Hidden);
  });

  const auto weapon = pass_.weapon(level, viewer, moment);
  for (scene::WeaponSprite& layer : weapon) {
    if (fills_screen) layer.y += Fixed::from_int(weapon_drops[viewer.ready_weapon]);
    if (!is_showing(viewer.powers[Power::Invisibility])) continue;
    layer.look.blend = ghostly;
    layer.look.full_bright = false;
  }
  world.weapon = weapon;
  return world;
}

}  // namespace mesquite::games::sector::heretic::view
