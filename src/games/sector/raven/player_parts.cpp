#include "games/sector/raven/player_parts.hpp"

#include <algorithm>
#include <cstdlib>

#include "games/sector/lifecycle.hpp"
#include "games/sector/motion/collision.hpp"

namespace mesquite::games::sector::raven {
namespace {

constexpr Fixed dead_eye_height = 6_fx;

// By `step`, and the rest of the way once it is nearer than that.
int levelled(int pitch, int step) {
  const int next = pitch - (pitch > 0 ? step : pitch < 0 ? -step : 0);
  return std::abs(next) < step ? 0 : next;
}

void look_about(Player& player, int look) {
  const int wanted = player.pitch + 5 * look;
  if (look == to_centre) {
    player.centring = true;
  } else if (wanted <= 90 && wanted >= -110) {
    player.pitch = wanted;
  }
  if (!player.centring) return;
  player.pitch = levelled(player.pitch, 8);
  player.centring = player.pitch != 0;
}

void fly_about(Level& level, Player& player, int fly) {
  const RavenRules& rules = raven_rules(level);
  Actor& body = level.body_of(player);
  int& climb = gear_of(level, player).fly_climb;
  if (player.powers[rules.flight] == 0) {
    if (fly > 0) rules.use_artifact(level, player, rules.wings);
  } else if (fly == to_centre) {
    stop_flying(body);
  } else if (fly != 0) {
    climb = fly * 2;
    if (!body.has(Trait::Flying)) {
      start_flying(body);
      // It cuts short the scream of a long fall.
      if (body.climb <= -39_fx) level.events.emplace_back(SilenceEvent{.actor = body.id});
    }
  }
  if (!body.has(Trait::Flying)) return;
  body.climb = Fixed::from_int(climb);
  climb /= 2;
}

}  // namespace

bool claim_start(Level& level, Actor& body, const MapThing& start) {
  const Point spot = position_of(start);
  body.game_flags.clear(Trait::PassesOverActors);
  const bool is_free = check_position(level, body, spot);
  body.game_flags.set(Trait::PassesOverActors);
  if (!is_free) return false;
  spawn_fog(level, spot + polar(20_fx, angle_of(start)), level.sectors[level.layout->locator.sector_at(spot)].floor);
  return true;
}

void inhabit(Level& level, Player& player, Actor& body, int health) {
  body.player = level.id_of(player);
  player.body = body.id;
  player.health = body.health = health;
}

bool turn_and_find_footing(Level& level, Player& player) {
  Actor& body = level.body_of(player);
  body.angle += Angle::from_signed(player.command.turn << 16);
  level.lingering.player_on_ground = body.z <= body.floor || body.has(Trait::OnActor);
  return level.lingering.player_on_ground || body.has(Trait::Flying);
}

void finish_driving(Level& level, Player& player) {
  const TicCommand& command = player.command;
  if (command.forward != 0 || command.right != 0) {
    const Gait gait = raven_rules(level).gait(level, player);
    if (Actor& body = level.body_of(player); body.state == gait.standing) set_state(level, body, gait.running);
  }
  look_about(player, static_cast<std::int8_t>(command.gestures << 4) >> 4);
  fly_about(level, player, static_cast<std::int8_t>(command.gestures) >> 4);
}

void start_flying(Actor& body) {
  body.game_flags.set(Trait::Flying);
  body.flags.set(ActorFlag::NoGravity);
}

void stop_flying(Actor& body) {
  body.game_flags.clear(Trait::Flying);
  body.flags.clear(ActorFlag::NoGravity);
}

void set_eyes(Level& level, Player& player) {
  constexpr Fixed margin = 4_fx;
  const Actor& body = level.body_of(player);
  player.bob = body.has(Trait::Flying) && !level.lingering.player_on_ground ? 1_fx / 2 : bob_of(body);
  const Fixed bob = settle_eyes(level, player);
  Fixed z = body.z + player.eye_height + (gear_of(level, player).morph_tics != 0 ? -20_fx : bob);
  if (player.life != Player::Life::Dead && body.z <= body.floor) z -= body.foot_clip;
  player.eye_z = std::max(std::min(z, body.ceiling - margin), body.floor + margin);
}

void sink_eyes(Player& player) {
  player.eye_height = std::max(player.eye_height - 1_fx, dead_eye_height);
  player.eye_climb = {};
  player.pitch = levelled(player.pitch, 6);
}

void roll_eyes_up(const Level& level, Player& player) {
  constexpr int highest = 60;
  player.eye_height = dead_eye_height;
  player.eye_climb = {};
  if (level.lingering.player_on_ground && player.pitch < highest)
    player.pitch += std::clamp((highest - player.pitch) / 8, level.time & 1, 6);
}

int torch_colour_map(const Level& level, int tics_left) {
  if (tics_left <= blinking_tics) return tics_left != 0 && (tics_left & 8) == 0 ? 1 : 0;
  // It wanders from one brightness to the next for sixteen tics, and then holds as long.
  const auto brightness = [](int stage) { return game::TableRandom::table[stage & 255] % 7 + 1; };
  const int moved = level.time / 32 * 16 + std::min(level.time % 32, 16);
  const int from = brightness(moved / 4);
  return from + (brightness(moved / 4 + 1) - from) * (moved % 4) / 4;
}

int count_of(const Gear& gear, int artifact) {
  const auto slot = std::ranges::find(gear.inventory, artifact, &Slot::artifact);
  return slot == gear.inventory.end() ? 0 : slot->count;
}

bool add_artifact(Gear& gear, int artifact, int most, int first_kept_last) {
  std::vector<Slot>& slots = gear.inventory;
  if (const auto slot = std::ranges::find(slots, artifact, &Slot::artifact); slot != slots.end()) {
    if (slot->count >= most) return false;
    ++slot->count;
    return true;
  }
  const auto comes_after = [&](Slot slot) { return artifact < first_kept_last && slot.artifact >= first_kept_last; };
  slots.insert(std::ranges::find_if(slots, comes_after), {static_cast<std::uint8_t>(artifact), 1});
  return true;
}

void remove_artifact(Gear& gear, int artifact) {
  const auto slot = std::ranges::find(gear.inventory, artifact, &Slot::artifact);
  if (slot != gear.inventory.end() && --slot->count == 0) gear.inventory.erase(slot);
}

bool is_sound(const Gear& gear, int artifact_count) {
  const auto is_real = [&](Slot slot) { return slot.artifact > 0 && slot.artifact < artifact_count && slot.count > 0; };
  return std::ssize(gear.inventory) < artifact_count && std::ranges::all_of(gear.inventory, is_real) &&
         gear.morph_tics >= 0 && gear.fly_climb >= -16 && gear.fly_climb <= 16;
}

}  // namespace mesquite::games::sector::raven
