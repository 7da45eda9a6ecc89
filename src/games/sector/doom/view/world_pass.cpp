#include "games/sector/doom/view/world_pass.hpp"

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

// A power blinks as it runs out.
bool is_showing(int tics_left) { return tics_left > 128 || (tics_left & 8) != 0; }

int sky_number(const Edition& edition, PlaceInCampaign place) {
  if (edition.has_episodes()) return place.episode;
  return place.map < 12 ? 1 : place.map < 21 ? 2 : 3;
}

scene::SpriteLook look_of(const StateInfo& state, bool fuzzy, const formats::ColourMap* recolour) {
  return {state.sprite, state.frame, state.full_bright, fuzzy, recolour};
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

WorldPass::WorldPass(const Content& content)
    : content_(content), texture_frames_(content.art().texture_count()), flat_frames_(content.art().flat_count()) {
  const scene::SectorArt& art = content.art();
  const Texts& texts = content.tables().texts;
  for (const Animation& animation : animations()) {
    const Name8 first = texts.renamed(animation.first.text());
    const Name8 last = texts.renamed(animation.last.text());
    if (animation.is_texture) {
      texture_frames_.add_animation(art.find_texture(first), art.find_texture(last));
    } else {
      flat_frames_.add_animation(art.find_flat(first), art.find_flat(last));
    }
  }
}

void WorldPass::enter(const Level& level) {
  const auto find_sky = [this](int number) {
    return content_.art().find_texture(content_.tables().texts.renamed("SKY" + std::to_string(number)));
  };
  sky_ = find_sky(sky_number(content_.edition(), level.place));
  if (!sky_) sky_ = find_sky(1);
}

scene::SectorWorld WorldPass::describe(const Level& level, const Player& viewer, const Moment& moment, Angle facing) {
  const Actor& body = level.body_of(viewer);
  const Fixed eye_z = eye_z_of(level, viewer);
  // The original animates before it counts the tic.
  const unsigned beat = (std::max(level.time, 1) - 1) / animation_tics;
  constexpr unsigned fuzz_per_tic = 17;
  return {.map = &level.layout->map,
          .art = &content_.art(),
          .sectors = sectors(level, moment),
          .sides = sides(level, moment),
          .texture_frames = texture_frames_.at(beat),
          .flat_frames = flat_frames_.at(beat),
          .sprites = sprites(level, viewer, moment),
          .weapon = weapon(level, viewer, moment),
          .sky_flat = level.scenery->sky_flat,
          .sky_texture = sky_,
          .eye = moment.pose(body).position,
          .eye_z = moment.before != nullptr ? moment.between(moment.before->eye_z, eye_z) : eye_z,
          .facing = facing,
          .eye_sector = body.sector,
          .extra_light = viewer.extra_light,
          .fixed_colour_map = viewer.fixed_colour_map,
          .fuzz_phase = static_cast<unsigned>(level.time) * fuzz_per_tic};
}

std::span<const scene::SectorLook> WorldPass::sectors(const Level& level, const Moment& moment) {
  sectors_.assign(level.sectors.begin(), level.sectors.end());
  if (moment.before == nullptr) return sectors_;
  for (scene::SectorLook& sector : sectors_) {
    const auto [floor, ceiling] = moment.before->sectors[sectors_.id_of(sector)];
    sector.floor = moment.between(floor, sector.floor);
    sector.ceiling = moment.between(ceiling, sector.ceiling);
  }
  return sectors_;
}

std::span<const scene::SideLook> WorldPass::sides(const Level& level, const Moment& moment) {
  if (moment.before == nullptr || level.scrolling_sides.empty()) return level.sides;
  sides_ = level.sides;
  for (std::size_t i = 0; i < level.scrolling_sides.size(); ++i) {
    const SideId side = level.scrolling_sides[i];
    sides_[side].x_offset = moment.between(moment.before->scrolled[i], level.sides[side].x_offset);
  }
  return sides_;
}

std::span<const scene::WorldSprite> WorldPass::sprites(const Level& level, const Player& viewer, const Moment& moment) {
  if (sprites_.size() < level.actors.slots()) sprites_.resize(level.actors.slots());
  const auto& states = level.definitions->states;
  auto end = sprites_.begin();
  level.for_each_actor([&](const Actor& actor) {
    if (actor.has(ActorFlag::Invisible) || actor.id == viewer.body) return;
    const auto [position, z, angle] = moment.pose(actor);
    const auto look = look_of(states[actor.state], actor.has(ActorFlag::Fuzzy), uniforms[colour_of(actor.flags)]);
    *end++ = {position, z, angle, actor.sector, actor.arrival, look};
  });
  return {sprites_.begin(), end};
}

std::span<const scene::WeaponSprite> WorldPass::weapon(const Level& level, const Player& viewer, const Moment& moment) {
  const bool fuzzy = is_showing(viewer.powers[Power::Invisibility]);
  std::size_t count = 0;
  for (const WeaponLayer& layer : {viewer.weapon, viewer.flash}) {
    if (layer.state == null_state) continue;
    // The flash rides on the weapon.
    const WeaponLayer& from = moment.before != nullptr ? moment.before->weapon : layer;
    weapon_[count++] = {moment.between(from.x, layer.x), moment.between(from.y, layer.y),
                        look_of(level.definitions->states[layer.state], fuzzy, nullptr)};
  }
  return std::span(weapon_).first(count);
}

}  // namespace mesquite::games::sector::doom::view
