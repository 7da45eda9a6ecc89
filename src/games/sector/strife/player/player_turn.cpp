#include "games/sector/strife/player/player_turn.hpp"

#include <utility>

#include "games/sector/motion/player_motion.hpp"
#include "games/sector/senses/hitscan.hpp"
#include "games/sector/strife/commands.hpp"
#include "games/sector/strife/player/inventory.hpp"
#include "games/sector/strife/player/weapon_handling.hpp"
#include "games/sector/strife/story/conversation.hpp"
#include "games/sector/strife/things/damage.hpp"
#include "games/sector/strife/things/movement.hpp"
#include "games/sector/weapon_layers.hpp"

namespace mesquite::games::sector::strife {
namespace {

constexpr Fixed jump_speed = 8_fx;
constexpr Fixed air_control{256};
constexpr Fixed wading_stoop = 13_fx;
constexpr int centring_step = 8;
constexpr int most_toxin = 1 << 24;
constexpr int inverse_colour_map = 32;
constexpr int burning_colour_map = 1;

enum Floor : std::uint8_t {
  StrobingAcid = 4,
  Sludge = 5,
  Acid = 7,
  Secret = 9,
  Ending = 11,
  Deadly = 15,
  ThickSludge = 16,
  Current = 18,
};

void look_about(Player& player) {
  const Flags<Extra> extras = extras_of(player.command);
  player.centring |= extras.has(Extra::LookAhead);
  if (player.centring) {
    player.pitch -= std::clamp(player.pitch, -centring_step, centring_step);
    if (std::abs(player.pitch) < centring_step) player.pitch = 0;
    player.centring = player.pitch != 0;
  }
  const int down = extras.has(Extra::LookDown) ? -look_step : 0;
  const int stepped = player.pitch + (extras.has(Extra::LookUp) ? look_step : down);
  if (stepped >= lowest_pitch && stepped <= highest_pitch) player.pitch = stepped;
  player.pitch = std::clamp(player.pitch + free_look_of(player.command), lowest_pitch, highest_pitch);
}

void move(World& world, Player& player) {
  Actor& body = world.body();
  drive(world, player);
  if (!world.lingering.player_on_ground) {
    // Even backing away drifts forwards, as in the original.
    if (player.command.forward != 0) body.velocity += polar(air_control, body.angle);
  } else if (extras_of(player.command).has(Extra::Jump) && !player.eye_climb) {
    body.climb += jump_speed;
  }
  look_about(player);
}

void stoop(World& world, Player& player) {
  const Actor& body = world.body();
  if (body.foot_clip) player.eye_z = std::max(player.eye_z - wading_stoop, body.floor);
}

void feel_floor(World& world, Player& player) {
  Actor& body = world.body();
  Sector& sector = world.sectors[body.sector];
  if (body.z != sector.floor) return;
  const bool exposed = player.powers[Power::Suit] == 0;
  const auto soak = [&](int dose) { world.hero.toxin = std::min(world.hero.toxin + (exposed ? dose : 0), most_toxin); };
  const auto burn = [&](int damage) {
    if (world.time % 32 == 0) world.rules->damage(world, body, {}, damage);
  };
  switch (sector.special) {
    case Sludge: soak(2); break;
    case ThickSludge: soak(4); break;
    case Acid:
    case StrobingAcid:
      if (exposed) burn(5);
      break;
    case Secret:
      sector.special = 0;
      ++player.score.secrets;
      world.play_everywhere(Sound::Yeah);
      break;
    case Ending:
      player.god_mode = false;
      burn(20);
      if (player.health <= 10) world.departure = {.map = world.place.map + 1};
      break;
    case Deadly: world.rules->damage(world, body, {}, 999); break;
    case Current:
      if (!player.no_clip) drift(world, body);
      break;
    default: break;
  }
}

void handle_items(World& world, const TicCommand& command) {
  const Flags<Extra> extras = extras_of(command);
  const bool pressed = extras.has_any({Extra::Heal, Extra::UseItem, Extra::DropItem});
  if (std::exchange(world.hero.item_held, pressed) || !pressed) return;
  if (extras.has(Extra::Heal)) {
    use_item(world, Thing::SurgeryKit);
    return;
  }
  const auto stack = std::ranges::find_if(world.hero.inventory, [&](const Stack& held) {
    return (sprite_of(world, held.type).index & 0xff) == argument_of(command);
  });
  if (stack == world.hero.inventory.end()) return;
  if (extras.has(Extra::UseItem)) {
    use_item(world, stack->type);
  } else {
    drop_item(world, stack->type);
  }
}

void press_buttons(World& world, Player& player) {
  TicCommand& command = player.command;
  handle_items(world, command);
  if (command.is_special()) command.buttons = 0;
  if (command.changes_weapon()) {
    if (const WeaponId weapon = weapon_chosen_by(world, command.weapon())) player.pending_weapon = weapon;
  }
  const bool was_held = std::exchange(player.use_held, command.uses());
  if (!player.use_held || was_held) return;
  start_conversation(world);
  use_what_is_ahead(world, world.body());
}

void age_powers(World& world, Player& player) {
  Actor& body = world.body();
  auto& powers = player.powers;
  if (powers[Power::Berserk] != 0) powers[Power::Berserk] = wrapping_add(powers[Power::Berserk], 1);
  for (const Power power : {Power::Suit, Power::Scanner, Power::Targeter}) wear_off(powers[power]);
  if (wear_off(powers[Power::Shadow])) {
    body.flags.clear(ActorFlag::Fuzzy);
    body.game_flags.clear(Trait::Faint);
  }
  if (powers[Power::Suit] != 0 && world.time % 64 == 0) world.play_from(body, Sound::Mask);
  wear_off(world.hero.toxin);
  if (world.hero.toxin > harmful_toxin && world.time % 32 == 0) world.rules->damage(world, body, {}, 5);
  wear_off(player.damage_flash);
  wear_off(player.pickup_flash);
  const int aglow = is_burning(body) ? burning_colour_map : 0;
  player.fixed_colour_map = player.extra_light < 0 ? inverse_colour_map : aglow;
}

void lie_dead(World& world, Player& player) {
  advance_weapon(world, player);
  if (watch_killer(world, player)) wear_off(player.damage_flash);
  player.pitch = std::min(player.pitch + 3, highest_pitch);
  if (player.command.uses()) player.life = Player::Life::AwaitingRebirth;
}

}  // namespace

void take_player_turn(World& world) {
  Player& player = world.player();
  if (player.life == Player::Life::Dead) {
    lie_dead(world, player);
    return;
  }
  Actor& body = world.body();
  body.flags.set(ActorFlag::NoClip, player.no_clip);
  if (body.has(ActorFlag::JustAttacked)) {
    // A punch that lands carries the player after it.
    player.command.forward = 100;
    player.command.right = 0;
    player.command.turn = 0;
    body.flags.clear(ActorFlag::JustAttacked);
  }
  if (body.reaction_time == 0) {
    move(world, player);
  } else {
    count_down(body.reaction_time);
  }
  place_eyes(world, player);
  stoop(world, player);
  feel_floor(world, player);
  press_buttons(world, player);
  advance_weapon(world, player);
  age_powers(world, player);
}

}  // namespace mesquite::games::sector::strife
