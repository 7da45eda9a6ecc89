#include "games/sector/strife/view/world_looks.hpp"

#include "games/sector/strife/player/player_turn.hpp"
#include "games/sector/strife/tables/tables.hpp"

namespace mesquite::games::sector::strife::view {
namespace {

using scene::Blend;

constexpr Blend barely_there = Blend::RowByUnder;
constexpr Blend mostly_there = Blend::RowByOver;
constexpr int inverse_colour_map = 32;

// `count` colours from `first` become those from `to`.
struct Dye {
  int first = 0;
  int count = 0;
  int to = 0;
};

// By the colour of an actor's traits, from Red.
constexpr std::array<Dye, 7> uniforms[] = {
    {{{0x80, 16, 0x40}, {0x20, 32, 0x00}, {0xf1, 6, 0xe0}, {0xf7, 5, 0xf1}}},
    {{{0x80, 16, 0xb0}, {0x20, 32, 0x00}}},
    {{{0x80, 16, 0x10}, {0x20, 16, 0xd0}, {0x30, 16, 0xd0}}},
    {{{0x80, 16, 0x30}, {0x20, 16, 0xd0}, {0x30, 16, 0xd0}}},
    {{{0x80, 16, 0x50}, {0x20, 32, 0x00}, {0x50, 16, 0x80}, {0xc0, 16, 0xa0}, {0xd0, 16, 0xb0}}},
    {{{0x80, 16, 0x60}, {0x20, 32, 0x00}, {0x50, 16, 0x10}, {0xc0, 16, 0x20}, {0xd0, 16, 0x30}}},
    {{{0x80, 16, 0x90}, {0x20, 32, 0x00}, {0x50, 16, 0x40}, {0xc0, 16, 0x00}, {0xc0, 1, 0x01}, {0xd0, 16, 0x10}}},
};

constexpr auto recolourings = [] {
  std::array<formats::ColourMap, std::size(uniforms)> maps{};
  for (std::size_t index = 0; index < maps.size(); ++index) {
    for (int colour = 0; colour < 256; ++colour) maps[index][colour] = colour;
    for (const auto& [first, count, to] : uniforms[index]) {
      for (int step = 0; step < count; ++step) maps[index][first + step] = to + step;
    }
  }
  return maps;
}();

bool dress(const Actor& actor, scene::WorldSprite& sprite) {
  const bool is_faint = actor.has(Trait::Faint);
  const int colour = colour_of(actor.game_flags);
  if (actor.has(ActorFlag::Fuzzy)) sprite.look.blend = is_faint && colour == 0 ? mostly_there : barely_there;
  if (colour != 0) sprite.look.recolour = &recolourings[colour - 1];
  // Strife cuts off what is under water, but does not sink it.
  sprite.z += actor.foot_clip;
  sprite.sunk = actor.foot_clip;
  return !is_faint || actor.has(ActorFlag::Fuzzy);
}

Blend blend_of(const Wall& wall) {
  if (wall.flags.has(LineFlag{0x800})) return barely_there;
  return wall.flags.has(LineFlag{0x1000}) ? mostly_there : Blend::Opaque;
}

}  // namespace

WorldLooks::WorldLooks(const scene::SectorArt& art) : art_(art), pass_(art) {
  for (const auto& [is_texture, first, last, tics] : animations())
    is_texture ? pass_.add_texture_animation(first, last, tics) : pass_.add_flat_animation(first, last, tics);
}

void WorldLooks::enter(const World& world) {
  const bool is_late = world.place.map >= 9 && world.place.map < first_teaser_map;
  const scene::TextureId sky = art_.find_texture(is_late ? "SKYMNT01" : "SKYMNT02");
  sky_ = sky ? sky : scene::no_texture;
  line_blends_.clear();
  for (const Wall& wall : world.layout->walls) line_blends_.push_back(blend_of(wall));
}

scene::SectorWorld WorldLooks::describe(const World& world, const Moment& moment, Angle facing) {
  scene::SectorWorld pass = pass_.describe(world, world.player(), moment, facing);
  pass.sprites = pass_.sprites(world, world.player(), moment, dress);
  pass.weapon = hands(world, moment);
  pass.tall_sky = scene::TallSky{.front = {sky_}};
  pass.line_blends = line_blends_;
  pass.extra_light = std::max(pass.extra_light, 0);
  return pass;
}

std::span<const scene::WeaponSprite> WorldLooks::hands(const World& world, const Moment& moment) {
  const Player& player = world.player();
  hands_.clear();
  for (scene::WeaponSprite sprite : pass_.weapon(world, player, moment)) {
    if (is_showing(player.powers[Power::Shadow])) sprite.look.blend = barely_there;
    if (world.body().has(Trait::Faint)) sprite.look.recolour = &art_.colour_map(inverse_colour_map);
    hands_.push_back(sprite);
  }
  // Its brackets close in with training, and wink by turns as it runs out.
  const int tics = player.powers[Power::Targeter];
  const auto add_mark = [&](StateId state, int aside) {
    hands_.push_back({Fixed::from_int(160 + aside), 100_fx, look_of(world.definitions->states[state])});
  };
  const int spread = most_training - world.hero.accuracy;
  const bool is_failing = tics <= 5 * tics_per_second;
  if (tics > 0) add_mark(State::TargeterMiddle, 0);
  if (tics > 0 && (!is_failing || (tics & 32) != 0)) add_mark(State::TargeterLeft, -spread);
  if (tics > 0 && (!is_failing || (tics & 32) == 0)) add_mark(State::TargeterRight, spread);
  return hands_;
}

int flash_palette(const World& world) {
  constexpr int first_red = 1;
  constexpr int first_gold = 9;
  constexpr int green = 13;
  const Player& player = world.player();
  const int berserk = player.powers[Power::Berserk];
  const int wound = std::max(player.damage_flash, berserk > 0 ? 12 - (berserk >> 6) : 0);
  if (wound > 0) return first_red + std::min((wound - 1) / 8 + 1, 7);
  if (player.pickup_flash > 0) return first_gold + std::min((player.pickup_flash - 1) / 8 + 1, 3);
  return world.hero.toxin > harmful_toxin || (world.hero.toxin & 8) != 0 ? green : 0;
}

}  // namespace mesquite::games::sector::strife::view
