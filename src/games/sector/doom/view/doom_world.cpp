#include "games/sector/doom/view/doom_world.hpp"

#include <algorithm>
#include <string>

namespace mesquite::games::sector::doom::view {
namespace {

// The palette's sixteen greens, which the first player wears, become another ramp.
constexpr formats::ColourMap uniform_from(int ramp) {
  constexpr int greens = 0x70;
  formats::ColourMap map{};
  for (int i = 0; i < 256; ++i) map[i] = i / 16 == greens / 16 ? ramp + i % 16 : i;
  return map;
}
constexpr formats::ColourMap indigo = uniform_from(0x60);
constexpr formats::ColourMap brown = uniform_from(0x40);
constexpr formats::ColourMap red = uniform_from(0x20);
constexpr std::array<const formats::ColourMap*, max_players> uniforms{nullptr, &indigo, &brown, &red};

int sky_number(const Edition& edition, PlaceInCampaign place) {
  if (edition.has_episodes()) return place.episode;
  return place.map < 12 ? 1 : place.map < 21 ? 2 : 3;
}

}  // namespace

int flash_palette(const Player& player) {
  constexpr int reds = 1;
  constexpr int golds = 9;
  constexpr int green = 13;
  const auto strength = [](int tics, int most) { return std::min((tics - 1) / 8 + 1, most); };

  // Berserk counts up, and its red fades.
  const int berserk = player.powers[Power::Berserk];
  const int pain = std::max(player.damage_flash, berserk > 0 ? 12 - berserk / 64 : 0);
  if (pain > 0) return reds + strength(pain, 7);
  if (player.pickup_flash > 0) return golds + strength(player.pickup_flash, 3);
  return is_showing(player.powers[Power::RadiationSuit]) ? green : 0;
}

DoomWorld::DoomWorld(const Content& content) : content_(content), pass_(content.art()) {
  const Texts& texts = content.tables().texts;
  for (const Animation& animation : animations()) {
    const Name8 first = texts.renamed(animation.first.text());
    const Name8 last = texts.renamed(animation.last.text());
    if (animation.is_texture) {
      pass_.add_texture_animation(first, last, animation_tics);
    } else {
      pass_.add_flat_animation(first, last, animation_tics);
    }
  }
}

void DoomWorld::enter(const Level& level) {
  const auto find_sky = [this](int number) {
    return content_.art().find_texture(content_.tables().texts.renamed("SKY" + std::to_string(number)));
  };
  sky_ = find_sky(sky_number(content_.edition(), level.place));
  if (!sky_) sky_ = find_sky(1);
}

scene::SectorWorld DoomWorld::describe(const Level& level, const Player& viewer, const Moment& moment, Angle facing) {
  scene::SectorWorld world = pass_.describe(level, viewer, moment, facing);
  world.sky_texture = sky_;
  world.sprites = pass_.sprites(level, viewer, moment, [](const Actor& actor, scene::WorldSprite& sprite) {
    sprite.look.fuzzy = actor.has(ActorFlag::Fuzzy);
    sprite.look.recolour = uniforms[colour_of(actor.flags)];
    return true;
  });
  const auto weapon = pass_.weapon(level, viewer, moment);
  for (scene::WeaponSprite& layer : weapon) layer.look.fuzzy = is_showing(viewer.powers[Power::Invisibility]);
  world.weapon = weapon;
  return world;
}

}  // namespace mesquite::games::sector::doom::view
