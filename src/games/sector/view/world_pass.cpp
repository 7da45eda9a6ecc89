#include "games/sector/view/world_pass.hpp"

#include <algorithm>

namespace mesquite::games::sector::inline view {

void WorldPass::add_texture_animation(Name8 first, Name8 last, int tics) {
  texture_frames_.add_animation(art_.find_texture(first), art_.find_texture(last), tics);
}

void WorldPass::add_flat_animation(Name8 first, Name8 last, int tics) {
  flat_frames_.add_animation(art_.find_flat(first), art_.find_flat(last), tics);
}

scene::SectorWorld WorldPass::describe(const Level& level, const Player& viewer, const Moment& moment, Angle facing) {
  const Actor& body = level.body_of(viewer);
  const Fixed eye_z = eye_z_of(level, viewer);
  // The original animates before it counts the tic.
  const unsigned time = std::max(level.time, 1) - 1;
  constexpr unsigned fuzz_per_tic = 17;
  return {.map = &level.layout->map,
          .art = &art_,
          .sectors = sectors(level, moment),
          .sides = sides(level, moment),
          .texture_frames = texture_frames_.at(time),
          .flat_frames = flat_frames_.at(time),
          .sky_flat = level.scenery->sky_flat,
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

std::span<scene::WeaponSprite> WorldPass::weapon(const Level& level, const Player& viewer, const Moment& moment) {
  std::size_t count = 0;
  for (const WeaponLayer& layer : {viewer.weapon, viewer.flash}) {
    if (layer.state == null_state) continue;
    // The flash rides on the weapon.
    const WeaponLayer& from = moment.before != nullptr ? moment.before->weapon : layer;
    weapon_[count++] = {moment.between(from.x, layer.x), moment.between(from.y, layer.y),
                        look_of(level.definitions->states[layer.state])};
  }
  return std::span(weapon_).first(count);
}

}  // namespace mesquite::games::sector::inline view
