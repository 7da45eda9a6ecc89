#include "games/sector/motion/player_motion.hpp"

#include "games/sector/lifecycle.hpp"

namespace mesquite::games::sector {
namespace {

constexpr Fixed thrust_per_unit = 1_fx / 32;
constexpr Fixed most_bob = 16_fx;
constexpr Fixed headroom = 4_fx;

void spring_back(Player& player, Fixed standing) {
  player.eye_height += player.eye_climb;
  if (player.eye_height > standing) {
    player.eye_height = standing;
    player.eye_climb = {};
  } else if (player.eye_height < standing / 2) {
    player.eye_height = standing / 2;
    player.eye_climb = std::max(player.eye_climb, Fixed{1});
  }
  if (!player.eye_climb) return;
  player.eye_climb += 1_fx / 4;
  // Zero would mean that they have come to rest.
  if (!player.eye_climb) player.eye_climb = {1};
}

}  // namespace

void drive(Level& level, Player& player) {
  Actor& body = level.body_of(player);
  const TicCommand& command = player.command;
  body.angle += Angle::from_signed(command.turn << 16);
  level.lingering.player_on_ground = body.z <= body.floor;
  if (command.forward == 0 && command.right == 0) return;
  if (level.lingering.player_on_ground) {
    body.velocity += polar(thrust_per_unit * command.forward, body.angle) +
                     polar(thrust_per_unit * command.right, body.angle - 90_deg);
  }
  if (body.state == level.roles().player_standing) set_state(level, body, level.roles().player_running);
}

Fixed bob_of(const Actor& body) {
  return std::min((body.velocity.x * body.velocity.x + body.velocity.y * body.velocity.y) >> 2, most_bob);
}

Fixed settle_eyes(const Level& level, Player& player) {
  if (player.life == Player::Life::Alive) spring_back(player, level.conventions().eye_height);
  constexpr Angle bob_rate{fine_steps / 20 << 19};
  return player.bob / 2 * sine(bob_rate * level.time);
}

void place_eyes(Level& level, Player& player) {
  const Actor& body = level.body_of(player);
  player.bob = bob_of(body);
  if (!level.lingering.player_on_ground) {
    player.eye_z = body.z + player.eye_height;
    return;
  }
  const Fixed bob = settle_eyes(level, player);
  player.eye_z = std::min(body.z + player.eye_height + bob, body.ceiling - headroom);
}

bool watch_killer(Level& level, Player& player) {
  const Actor& body = level.body_of(player);
  player.eye_height = std::max(player.eye_height - 1_fx, 6_fx);
  player.eye_climb = {};
  level.lingering.player_on_ground = body.z <= body.floor;
  place_eyes(level, player);
  return turn_to_killer(level, player);
}

bool turn_to_killer(Level& level, const Player& player) {
  Actor& body = level.body_of(player);
  const Actor* killer = level.find(player.attacker);
  if (killer == nullptr || killer == &body) return true;
  constexpr Angle rate = 90_deg / 18;
  const Angle off = bearing(body.position, killer->position) - body.angle;
  const bool near = off < rate || off > -rate;
  body.angle += near ? off : off < 180_deg ? rate : -rate;
  return near;
}

}  // namespace mesquite::games::sector
