#include "games/wolf/player/player_turn.hpp"

#include <utility>

#include "games/wolf/endings.hpp"
#include "games/wolf/floor/doors.hpp"
#include "games/wolf/floor/map_codes.hpp"
#include "games/wolf/floor/pushwall.hpp"
#include "games/wolf/player/weapons.hpp"
#include "scene/tile_rays.hpp"

namespace mesquite::games::wolf {
namespace {

constexpr int forward_scale = 150;
constexpr int backward_scale = 100;
constexpr int secret_lift_area = 0;

bool has_room_at(const Level& level, TilePoint position) {
  return !level.touches_solid(position, player_radius) &&
         !touches_any(position, player_radius + 1_fx, [&](TileSpot spot) {
           const Actor* const enemy = level.enemy_in(spot);
           return enemy != nullptr && gap_between(enemy->position, position) <= personal_space;
         });
}

// Blocked, the player slides along one axis.
TilePoint destination(Level& level, TilePoint from, TilePoint to) {
  if (has_room_at(level, to)) return to;
  level.play(Sound::Bump);
  for (const TilePoint aside : {TilePoint{to.x, from.y}, TilePoint{from.x, to.y}}) {
    if (has_room_at(level, aside)) return aside;
  }
  return from;
}

void stride(Level& level, int degrees_aside, int length) {
  if (length == 0) return;
  Player& player = level.player;
  player.pace += length;
  player.face.idle_ticks = 0;
  const Fixed most = 2 * player_radius - Fixed{1};
  const TilePoint step = scene::polar(std::min(Fixed{length}, most), wrap_degrees(player.degrees + degrees_aside));
  player.position = destination(level, player.position, player.position + step);
  player.spot = player.position.spot();
  player.area = level.areas[player.spot];
  if (level.signs[player.spot].is_way_out) begin_running_out(level);
}

void move(Level& level, const Input& input) {
  Player& player = level.player;
  const int ticks = level.ticks_per_frame();
  const bool strafes = input.buttons.has(Button::Strafe);
  if (!strafes) {
    const int turn = player.turn_rest + input.turn * ticks;
    player.degrees = wrap_degrees(player.degrees - turn / turn_units_per_degree);
    player.turn_rest = static_cast<std::int8_t>(turn % turn_units_per_degree);
  }
  const int right = strafes ? input.turn : input.strafe;
  player.pace = 0;
  stride(level, right > 0 ? -90 : 90, std::abs(right) * ticks * forward_scale);
  stride(level, input.move > 0 ? 180 : 0,
         std::abs(input.move) * ticks * (input.move > 0 ? backward_scale : forward_scale));
  if (level.ending == Ending::None) player.sighted_at = player.position;
}

Direction facing_of(int degrees) {
  if (degrees < 45 || degrees > 315) return Direction::East;
  return degrees < 135 ? Direction::North : degrees < 225 ? Direction::West : Direction::South;
}

// A secret gives way even to a key that is held.
void use(Level& level, bool is_fresh) {
  const Direction facing = facing_of(level.player.degrees);
  const TileSpot spot = level.player.spot + step_of(facing);
  scene::Tile& tile = level.grid.tiles[spot];
  if (level.signs[spot].is_pushable) return push_wall(level, spot, facing);
  if (is_fresh && tile.is_door()) return work_door(level, tile.number());
  if (!is_fresh) return;
  if (tile.bits != codes::lift_switch || step_of(facing).x == 0) return level.play(Sound::NothingThere);
  ++tile.bits;
  level.outcome = level.areas[level.player.spot] == secret_lift_area ? Outcome::SecretLift : Outcome::Lift;
  level.play(Sound::Lift);
}

void glance_about(Level& level) {
  Face& face = level.player.face;
  face.ticks += level.ticks_per_frame();
  if (face.ticks <= 0 || face.ticks <= level.random.next()) return;
  constexpr std::array<std::uint8_t, 4> glances{0, 1, 2, 1};
  face.glance = glances[level.random.next() / 64];
  face.mood = Face::Mood::Plain;
  face.ticks = 0;
}

}  // namespace

void run_player(Level& level, const Input& input) {
  Player& player = level.player;
  const Flags<Button> held = std::exchange(player.buttons, input.buttons);
  const bool was_attacking = player.is_attacking;
  if (level.ending == Ending::None || (was_attacking && level.ending == Ending::RunningOut)) glance_about(level);
  if (level.ending != Ending::None) return watch_ending(level);

  if (was_attacking) {
    // A new press waits until the attack is over.
    for (const Button button : {Button::Attack, Button::Use}) {
      if (!held.has(button)) player.buttons.clear(button);
    }
  } else {
    choose_weapon(player);
    if (input.buttons.has(Button::Use)) use(level, !held.has(Button::Use));
    if (input.buttons.has(Button::Attack) && !held.has(Button::Attack)) begin_attack(player);
  }
  move(level, input);
  if (was_attacking && level.ending == Ending::None) continue_attack(level);
}

void place_player(Level& level, TilePoint position, int degrees) {
  Player& player = level.player;
  player.position = player.sighted_at = position;
  player.spot = position.spot();
  player.area = level.areas[player.spot];
  player.degrees = degrees;
  level.earshot.spread_from(player.area);
}

}  // namespace mesquite::games::wolf
