#include "games/wolf/view/world_pass.hpp"

#include <algorithm>

#include "games/wolf/campaign.hpp"
#include "games/wolf/eyesight.hpp"
#include "games/wolf/view/labels.hpp"

namespace mesquite::games::wolf::view {
namespace {

constexpr int demo_sign = 0;
constexpr int death_cam_sign = 1;
constexpr std::array first_weapon_sprites{416, 401};
constexpr int sprites_per_weapon = 5;

// `sight_line` is the way from the eye to the actor, in degrees.
scene::TileSprite sprite_of(const Level& level, const Actor& actor, TilePoint position, int sight_line) {
  const StateInfo& state = info(actor.state);
  const bool is_missile = actor.kind == Kind::Rocket || actor.kind == Kind::KnightRocket;
  const int facing = is_missile ? actor.degrees : 45 * static_cast<int>(actor.direction);
  const int side = wrap_degrees(sight_line - 180 - facing + 22);
  const int view = state.views == 8 ? side / 45 : state.views == 2 ? side / 180 * 4 : 0;
  return {position, actor_radius, level.edition->own(state.sprites) + view, label_for(actor)};
}

scene::TileSprite sprite_of(const Item& item) {
  return {centre_of(item.spot), item_radius, item.sprite, label_for(item.kind)};
}

scene::DoorLook look_of(const Door& door) {
  return door.lock == Door::Lock::None   ? scene::DoorLook::Plain
         : door.lock == Door::Lock::Lift ? scene::DoorLook::Lift
                                         : scene::DoorLook::Locked;
}

}  // namespace

scene::TileWorld WorldPass::describe(const Session& session, const Motion& motion, const Shot& shot) {
  const Level& level = session.level();
  scene::TileWorld world{.grid = &level.grid,
                         .art = &session.content().assets().art(),
                         .ceiling_colour = floor_info(*level.edition, level.floor).ceiling_colour,
                         .floor_colour = floor_colour,
                         .player = motion.player(level, shot.fraction),
                         .degrees = shot.degrees,
                         .area = shot.area};
  std::ranges::transform(level.doors, world.doors.begin(), look_of);
  if (shot.fraction < 1) {
    grid_ = level.grid;
    motion.slide_doors(grid_, shot.fraction);
    world.grid = &grid_;
  }
  sprites_.clear();
  // The game's own rays serve only if this is the very view that it cast.
  const bool is_as_cast = world.player == level.player.position && world.degrees == level.player.degrees;
  if (shot.is_classic && is_as_cast) {
    list_as_dos_would(level, motion, shot.fraction);
    if (level.hits && world.grid == &level.grid) world.hits = &*level.hits;
  } else {
    list_everything(level, motion, world, shot.fraction);
  }
  list_foreground(session, shot.is_classic);
  world.sprites = sprites_;
  world.foreground = foreground_;
  return world;
}

void WorldPass::list_as_dos_would(const Level& level, const Motion& motion, float fraction) {
  constexpr std::size_t most_sprites = 49;
  const scene::TileEye eye = eye_of(level);
  const auto add = [&](const scene::TileSprite& sprite) {
    const bool is_ahead = eye.depth_of(sprite.position) - sprite.radius >= scene::nearest_depth;
    // Invisible enemies are no part of ordinary play.
    if (is_ahead && (sprites_.size() < most_sprites || !level.rules.is_demo)) sprites_.push_back(sprite);
  };
  for (const Item& item : level.items) {
    if (item.kind != ItemKind::Gone && level.in_view[item.spot] != 0 && !is_in_reach(eye, item)) add(sprite_of(item));
  }
  for (const ActorId id : level.turn_order) {
    const Actor& actor = level.actors[id];
    if (is_in_view(level, actor))
      add(sprite_of(level, actor, motion.actor(actor, fraction),
                    eye.degrees + (scene::classic_view_centre - actor.column) / 8));
  }
}

void WorldPass::list_everything(const Level& level, const Motion& motion, const scene::TileWorld& world,
                                float fraction) {
  for (const Item& item : level.items) {
    if (item.kind != ItemKind::Gone) sprites_.push_back(sprite_of(item));
  }
  for (const ActorId id : level.turn_order) {
    const Actor& actor = level.actors[id];
    const TilePoint position = motion.actor(actor, fraction);
    sprites_.push_back(
        sprite_of(level, actor, position, info(actor.state).views > 1 ? bearing(world.player, position) : 0));
  }
}

void WorldPass::list_foreground(const Session& session, bool is_classic) {
  const Level& level = session.level();
  const Player& player = level.player;
  foreground_.clear();
  if (level.ending == Ending::DeathCam && level.stats.ticks / 32 % 2 != 0) foreground_.push_back(death_cam_sign);
  if (level.ending != Ending::None || session.phase() == Session::Phase::FacingKiller) return;
  foreground_.push_back(level.edition->own(first_weapon_sprites) +
                        sprites_per_weapon * static_cast<int>(player.kit.weapon) +
                        (player.is_attacking ? player.attack_step + 1 : 0));
  if (level.rules.is_demo && is_classic) foreground_.push_back(demo_sign);
}

}  // namespace mesquite::games::wolf::view
