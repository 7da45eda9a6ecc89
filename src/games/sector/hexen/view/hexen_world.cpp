#include "games/sector/hexen/view/hexen_world.hpp"

#include <algorithm>
#include <numeric>
#include <random>

#include <fmt/core.h>

#include "games/sector/hexen/things/appearance.hpp"
#include "games/sector/raven/view/raven_view.hpp"

namespace mesquite::games::sector::hexen::view {
namespace {

using scene::Blend;

// With no status bar to hide them, weapons are held lower or higher. By class, and then by weapon.
constexpr int weapon_drops[][weapons_per_class] = {
    {0, -12, -10, 10}, {-8, 10, 10, 0}, {9, 20, 20, 20}, {10, 10, 10, 10}};

// Three speeds in each of eight directions.
scene::FloorLook floor_of(std::int16_t special, int time) {
  constexpr int first_to_part_planes = 150;
  constexpr int first_current = 201;
  struct Current {
    int west;
    int north;
  };
  constexpr Current currents[] = {{0, 1}, {-1, 0}, {0, -1}, {1, 0}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
  scene::FloorLook floor{.drift = {special >= first_to_part_planes ? special : std::int16_t{0}}, .region = special};
  const int number = special - first_current;
  if (number < 0 || number / 3 >= std::ssize(currents)) return floor;
  const auto moved = [&](int direction) {
    const int steps = direction > 0 ? time / 2 & 63 : 63 - (time / 2 & 63);
    return static_cast<std::uint8_t>(direction == 0 ? 0 : steps << number % 3 & 63);
  };
  floor.drift.across = moved(currents[number / 3].west);
  floor.drift.down = moved(currents[number / 3].north);
  return floor;
}

// By the tic, so that a paused game holds still and a replay shakes alike.
Point shaking(int strength, int time) {
  if (strength <= 0) return {};
  std::minstd_rand random(static_cast<std::uint32_t>(time) * 0x9E37'79B1U);
  const int reach = 2 * std::min(strength, 255);
  const auto jolt = [&] { return Fixed::from_int(static_cast<int>(random() / 16 % (2UL * reach)) - reach); };
  return {jolt(), jolt()};
}

Blend blend_of(const Actor& actor, bool is_recoloured) {
  if (!actor.has(ActorFlag::Fuzzy) && !actor.has(faint)) return Blend::Opaque;
  return actor.has(ActorFlag::Fuzzy) && !is_recoloured ? Blend::RowByOver : Blend::RowByUnder;
}

// The cleric's Icon of the Defender makes him flicker in and out of sight.
Blend blend_of_weapon(const Level& level, const Player& player) {
  constexpr int blinking_tics = 128;
  const int tics_left = player.powers[Power::Invulnerability];
  if (tics_left == 0 || hero_of(level, player).form != Class::Cleric) return Blend::Opaque;
  if (tics_left <= blinking_tics) return (tics_left & 8) != 0 ? Blend::RowByOver : Blend::Opaque;
  const Actor& body = level.body_of(player);
  return body.has(Trait::Hidden) ? Blend::RowByOver : body.has(ActorFlag::Fuzzy) ? Blend::RowByUnder : Blend::Opaque;
}

}  // namespace

int flash_palette(const Level& level, const Player& player) {
  constexpr int greens = 13;
  constexpr int ice = 21;
  if (const int palette = weapon_palette(player); palette != 0) return palette;
  if (const int poison = hero_of(level, player).poison; poison > 0) return greens + raven::view::flash_step(poison, 8);
  if (const int palette = raven::view::flash_palette(player); palette != 0) return palette;
  return level.body_of(player).has(Trait::Freezes) ? ice : 0;
}

HexenWorld::HexenWorld(const Content& content) : art_(content.art()), pass_(art_) {
  constexpr std::string_view numerals = "0123456789ABCDEFGHIJK";
  for (const char numeral : numerals.substr(0, std::size_t{3} * (content.player_slots() - 1))) {
    formats::ColourMap& colours = wardrobes_.emplace_back();
    std::iota(colours.begin(), colours.end(), 0);
    if (const vfs::Lump* lump = content.wads().find(fmt::format("TRANTBL{}", numeral)))
      std::copy_n(lump->bytes.begin(), std::min(lump->bytes.size(), colours.size()), colours.begin());
  }
  for (std::size_t i = 0; i < art_.texture_count(); ++i) texture_frames_.emplace_back(i);
  for (std::size_t i = 0; i < art_.flat_count(); ++i) flat_frames_.emplace_back(i);
}

scene::SectorWorld HexenWorld::describe(const HexenLevel& level, const Player& viewer, const Moment& moment,
                                        Angle facing, bool fills_screen) {
  const Hero& hero = hero_of(level, viewer);
  scene::SectorWorld world = pass_.describe(level, viewer, moment, facing);
  animate(level);
  world.texture_frames = texture_frames_;
  world.flat_frames = flat_frames_;
  world.tall_sky = sky(level);
  world.first_colour_map = art_.first_colour_map(level.blueprint->info.fade_table);
  world.shades_walls_by_axis = false;
  world.eye += shaking(hero.tremor, level.time);

  floors_.resize(level.sectors.size());
  std::ranges::transform(level.sectors, floors_.begin(),
                         [&](const Sector& sector) { return floor_of(sector.special, level.time); });
  world.floors = floors_;

  // Fog hides even what glows.
  const bool is_clear = world.first_colour_map == 0;
  world.sprites = pass_.sprites(level, viewer, moment, [&](const Actor& actor, scene::WorldSprite& sprite) {
    if (actor.type == Thing::SpeedTrail) sprite.look.sprite = sprite_of(level, actor);
    sprite.look.full_bright &= is_clear;
    sprite.look.recolour = colours_of(level, actor);
    sprite.look.blend = blend_of(actor, sprite.look.recolour != nullptr);
    sprite.sunk = actor.foot_clip;
    return is_seen_by(actor, viewer);
  });

  const auto weapon = pass_.weapon(level, viewer, moment);
  for (scene::WeaponSprite& layer : weapon) {
    const int drop = weapon_drops[static_cast<int>(hero.form)][viewer.ready_weapon.index % weapons_per_class];
    if (fills_screen) layer.y += Fixed::from_int(drop);
    layer.look.blend = blend_of_weapon(level, viewer);
  }
  world.weapon = weapon;
  return world;
}

void HexenWorld::animate(const HexenLevel& level) {
  for (std::size_t i = 0; const PictureCycle& cycle : level.lore().cycles) {
    const int shown = cycle.picture + cycle.frames[level.world.cycles[i++].frame].offset;
    if (cycle.is_flat) {
      flat_frames_[cycle.picture] = scene::FlatId(shown);
    } else {
      texture_frames_[cycle.picture] = scene::TextureId(shown);
    }
  }
}

// In a flash of lightning the second sky takes the place of the first.
scene::TallSky HexenWorld::sky(const HexenLevel& level) const {
  const auto layer = [&](std::size_t picture, std::size_t offset) {
    const scene::TextureId texture = level.blueprint->skies[picture];
    return scene::SkyLayer{texture.index < texture_frames_.size() ? texture_frames_[texture.index] : texture,
                           level.world.sky_offsets[offset].to_int()};
  };
  const bool flashes = level.world.storm && !level.world.storm->lit.empty();
  return {layer(flashes ? 1 : 0, 0), level.blueprint->info.double_sky ? std::optional(layer(1, 1)) : std::nullopt};
}

const formats::ColourMap* HexenWorld::colours_of(const Level& level, const Actor& actor) const {
  const std::size_t colour = colour_of(actor.flags, max_players);
  const std::size_t per_class = wardrobes_.size() / 3;
  if (colour == 0 || colour > per_class) return nullptr;
  return &wardrobes_[static_cast<std::size_t>(wardrobe_of(level, actor)) * per_class + colour - 1];
}

}  // namespace mesquite::games::sector::hexen::view
