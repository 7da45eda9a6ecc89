#include "games/sector/hexen/things/deaths.hpp"

#include <algorithm>

#include "games/sector/hexen/monsters/maulotaur.hpp"
#include "games/sector/hexen/player/classes.hpp"
#include "games/sector/hexen/player/weapon_handling.hpp"
#include "games/sector/hexen/tables/actions.hpp"
#include "games/sector/hexen/things/floors.hpp"
#include "games/sector/hexen/things/offshoots.hpp"
#include "games/sector/hexen/things/things.hpp"
#include "games/sector/hexen/world/tids.hpp"

namespace mesquite::games::sector::hexen {
namespace {

constexpr std::size_t most_player_corpses = 32;
constexpr int abandoned = 666;

struct Ending {
  Thing type;
  State ice;
  State fire = State::Null;
  Sound fire_sound = Sound::None;
};

constexpr Ending endings[] = {
    {Thing::Fighter, State::FighterIce, State::FighterBurn1, Sound::PlayerFighterBurnDeath},
    {Thing::Cleric, State::ClericIce, State::ClericBurn1, Sound::PlayerClericBurnDeath},
    {Thing::Mage, State::MageIce, State::MageBurn1, Sound::PlayerMageBurnDeath},
    {Thing::Zedek, State::ZedekIce, State::FighterBurn1, Sound::PlayerFighterBurnDeath},
    {Thing::Traductus, State::TraductusIce, State::ClericBurn1, Sound::PlayerClericBurnDeath},
    {Thing::Menelkir, State::MenelkirIce, State::MageBurn1, Sound::PlayerMageBurnDeath},
    {Thing::BreakableTree, State::Null, State::BreakableTreeX1, Sound::TreeExplode},
    {Thing::PigPlayer, State::PigIce},
    {Thing::Pig, State::PigIce},
    {Thing::Bishop, State::BishopIce},
    {Thing::Centaur, State::CentaurIce},
    {Thing::Slaughtaur, State::CentaurIce},
    {Thing::GreenSerpent, State::GreenSerpentIce},
    {Thing::BrownSerpent, State::GreenSerpentIce},
    {Thing::Stalker, State::StalkerIce},
    {Thing::StalkerLeader, State::StalkerIce},
    {Thing::Reiver, State::ReiverIce},
    {Thing::BuriedReiver, State::ReiverIce},
    {Thing::Ettin, State::EttinIce1},
    {Thing::Afrit, State::AfritIce1},
};

void kill_player(Level& level, Actor& body, const Actor* killer) {
  Player& player = level.players[body.player];
  if (killer == nullptr || killer == &body) {
    --player.score.frags[body.player];
  } else if (killer->player) {
    ++level.players[killer->player].score.frags[body.player];
  }
  body.flags.clear(ActorFlag::Solid);
  body.game_flags.clear(Trait::Flying);
  player.powers[Power::Flight] = 0;
  player.life = Player::Life::Dead;
  put_weapon_away(level, player);
}

bool burns_or_freezes(Level& level, Actor& victim) {
  const Player* player = level.player_of(victim);
  const Thing type = player != nullptr ? class_info(level, *player).body : static_cast<Thing>(victim.type.index);
  const Ending* ending = std::ranges::find(endings, type, &Ending::type);
  if (ending == std::end(endings)) return false;
  if (victim.has(Trait::Burns) && ending->fire != State::Null) {
    level.play_from(victim, ending->fire_sound);
    set_state(level, victim, ending->fire);
    return true;
  }
  if (!victim.has(Trait::Freezes) || ending->ice == State::Null) return false;
  victim.flags.bits &= ~(7U << colour_shift);
  victim.flags.set(frozen);
  set_state(level, victim, ending->ice);
  return true;
}

// The player sees from the head from now on.
void pass_on_eyes(Level& level, Actor& body, Actor& head) {
  head.player = std::exchange(body.player, {});
  head.health = body.health;
  head.angle = body.angle;
  level.players[head.player].body = head.id;
  level.players[head.player].pitch = 0;
}

Actor& break_off(Level& level, const Actor& statue, Point position, Fixed z) {
  Actor& chunk = spawn(level, Thing::IceChunk, position, z);
  chunk.climb = ((z - statue.z) / statue.height) << 2;
  return chunk;
}

void scatter_ice(Level& level, const Actor& statue) {
  const auto within_radius = [&] { return (statue.radius * (level.random.next() - 128)) >> 7; };
  for (int left = 12 + level.random.roll(16); left > 0; --left) {
    const Fixed z = statue.z + statue.height * level.random.next() / 255;
    const Fixed y = within_radius();
    Actor& chunk = break_off(level, statue, statue.position + Point{within_radius(), y}, z);
    set_state(level, chunk, nth(chunk.state, level.random.next() % 3));
    chunk.velocity = {any_spread(level, 9), any_spread(level, 9)};
    ice_melt(level, chunk);
  }
}

SoundId death_cry(Level& level, const Actor& body) {
  const Sound plain = class_info(level, level.players[body.player]).death;
  if (body.climb <= -39_fx) return Sound::PlayerFallingSplat;
  if (body.health > -100) return nth(plain, body.health > -50 ? 0 : 1);
  return nth(plain, 1 + level.random.roll(3));
}

void end_if_abandoned(Level& level, Actor& remains, State end) {
  if (remains.memory[1] == abandoned) set_state(level, remains, end);
}

}  // namespace

void kill(Level& level, Actor& victim, const Actor* killer) {
  using enum ActorFlag;
  victim.flags.clear({Shootable, Floats, Charging, NoGravity});
  victim.flags.set({Corpse, DropsOffLedges});
  victim.game_flags.clear(Trait::PassesOverActors);
  victim.height = victim.type == Thing::BreakableTree ? 24_fx : victim.height >> 2;
  if (victim.type == Thing::Heresiarch) {
    if (victim.special != 0) start_own_script(level, victim, victim.special);
  } else if (victim.has(CountsAsKill) || victim.type == Thing::Bell) {
    run_own_special(level, victim, &victim);
  }
  if (victim.player) kill_player(level, victim, killer);
  // The original keeps no count. Verdicts on demos show this one.
  if (victim.has(CountsAsKill) && victim.type != Thing::Maulotaur)
    ++level.players[killer != nullptr && killer->player ? killer->player : player_at(level, 0)].score.kills;
  if (burns_or_freezes(level, victim)) return;
  if (victim.type == Thing::Maulotaur) leave_master(level, victim);

  const ThingInfo& info = level.info(victim);
  // An afrit bursts on the ground, and otherwise falls first.
  const bool bursts =
      victim.health < -(info.health >> 1) || (victim.type == Thing::Afrit && victim.z <= victim.floor + 2_fx);
  set_state(level, victim, bursts && info.gib_state != null_state ? info.gib_state : info.death_state);
  shorten_state(level, victim);
}

void abandon(Actor& remains, Class form) { remains.memory = {static_cast<int>(form), abandoned}; }

void scream(Level& level, Actor& actor) {
  level.events.emplace_back(SilenceEvent{.actor = actor.id});
  const bool has_own_voice = actor.player && !is_pig(level, level.players[actor.player]);
  level.play_from(actor, has_own_voice ? death_cry(level, actor) : level.info(actor).death_sound);
}

void lose_head(Level& level, Actor& body) {
  if (!body.player) return;
  Player& player = level.players[body.player];
  body.flags.clear(ActorFlag::Solid);
  Actor& head = spawn_at(level, Thing::BloodySkull, body, 48_fx);
  head.velocity = {any_spread(level, 9), any_spread(level, 9)};
  head.climb = 2_fx + any_up_to(level, 6);
  body.memory[0] = static_cast<int>(hero_of(level, player).form);
  pass_on_eyes(level, body, head);
  player.damage_flash = 32;
}

void head_land(Level& level, Actor& head) {
  if (head.z > head.floor) return;
  set_state(level, head, State::BloodySkullX1);
  level.play_from(head, Sound::Drip);
}

void head_wait(Level& level, Actor& head) { end_if_abandoned(level, head, State::BloodySkullX2); }
void ice_head_wait(Level& level, Actor& head) { end_if_abandoned(level, head, State::IceChunkHead2); }
void ashes_wait(Level& level, Actor& ashes) { end_if_abandoned(level, ashes, State::Burn20); }

void freeze(Level& level, Actor& statue) {
  statue.tics = 75 + level.random.next();
  statue.tics += level.random.next();
  statue.flags.set({ActorFlag::Solid, ActorFlag::Shootable, ActorFlag::NoBlood});
  statue.game_flags.set({Trait::Pushable, Trait::Stomps, Trait::PassesOverActors, Trait::SlidesAlongWalls});
  statue.height = statue.height << 2;
  level.play_from(statue, Sound::FreezeDeath);
  if (Player* player = level.player_of(statue)) {
    player->damage_flash = player->pickup_flash = hero_of(level, *player).poison = 0;
  } else if (statue.has(ActorFlag::CountsAsKill)) {
    // For the second time, so a map that counts deaths counts a frozen one twice.
    run_own_special(level, statue, &statue);
  }
}

void shatter(Level& level, Actor& statue) {
  if (statue.velocity != Point{} || statue.climb) {
    statue.tics = 3 * tics_per_second;
    return;
  }
  level.play_from(statue, Sound::FreezeShatter);
  scatter_ice(level, statue);
  scatter_ice(level, statue);
  if (statue.player) {
    Actor& head = break_off(level, statue, statue.position, statue.z + level.conventions().eye_height);
    set_state(level, head, State::IceChunkHead);
    head.velocity = {any_spread(level, 9), any_spread(level, 9)};
    head.game_flags.set(Trait::Freezes);
    head.game_flags.clear(Trait::Wades);
    pass_on_eyes(level, statue, head);
  }
  delist(level, statue);
  set_state(level, statue, State::Vanished);
}

void ice_melt(Level& level, Actor& chunk) {
  const int tics = 70 + (level.random.next() & 63);
  const Terrain terrain = terrain_under(level, chunk);
  chunk.tics = terrain == Terrain::Lava ? tics / 4 : terrain == Terrain::Ice ? tics * 2 : tics;
}

void vanish(Level& level, Actor& actor) {
  raven::retire(level, actor);
  actor.flags.clear(ActorFlag::CountsAsKill);
  actor.game_flags.set(Trait::Hidden);
  actor.health = -1000;
}

void come_to_rest(Level& level, Actor& part) {
  if (part.z > part.floor) return;
  part.z = part.floor;
  part.game_flags.clear(Trait::LowGravity);
  set_state(level, part, level.info(part).death_state);
}

void queue_corpse(Level& level, Actor& corpse) {
  Menagerie& menagerie = menagerie_of(level);
  ActorId& place = menagerie.corpses[menagerie.corpses_queued++ % menagerie.corpses.size()];
  if (Actor* oldest = level.find(place)) remove(level, *oldest);
  place = corpse.id;
}

void list_corpses(Level& level) {
  menagerie_of(level).corpses = {};
  menagerie_of(level).corpses_queued = 0;
  first_actor(level, [&](Actor& actor) {
    const bool piles_up =
        is_centaur(actor) ||
        is_any(actor, Thing::GreenSerpent, Thing::BrownSerpent, Thing::Reiver, Thing::BuriedReiver, Thing::Bishop,
               Thing::Ettin, Thing::Pig) ||
        is_any(actor, Thing::CentaurShield, Thing::CentaurSword, Thing::AfritSplotch1, Thing::AfritSplotch2) ||
        is_between(actor, Thing::GreenSerpentChunk1, Thing::GreenSerpentChunk5) ||
        is_between(actor, Thing::BrownSerpentChunk1, Thing::BrownSerpentChunk5);
    if (piles_up && actor.has(ActorFlag::Corpse) && !actor.has(frozen)) queue_corpse(level, actor);
    return false;
  });
}

void queue_player_corpse(Level& level, Actor& corpse) {
  std::vector<ActorId>& corpses = level.player_corpses;
  if (corpses.size() >= most_player_corpses) {
    // One whose player has yet to leave it stays.
    if (Actor& oldest = level.actors[corpses.front()]; !oldest.player) remove(level, oldest);
    corpses.erase(corpses.begin());
  }
  corpses.push_back(corpse.id);
}

}  // namespace mesquite::games::sector::hexen
