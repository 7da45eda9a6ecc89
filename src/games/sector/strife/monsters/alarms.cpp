#include "games/sector/strife/monsters/alarms.hpp"

#include "games/sector/lifecycle.hpp"
#include "games/sector/senses/noise.hpp"
#include "games/sector/senses/sight.hpp"
#include "games/sector/strife/tables/actions.hpp"
#include "games/sector/strife/things/movement.hpp"
#include "games/sector/strife/world/doorways.hpp"

namespace mesquite::games::sector::strife {
namespace {

constexpr int shop_doors = 999;
// In the klaxon's turns. It sounds while more than this many are left.
constexpr int klaxon_rest = 50;

// The original lists a sector's actors by when they last moved, and a guard who wakes moves. So the search from there
// passes the others again.
Actor* next_in_sector(Level& level, const Actor& from, auto comes_before) {
  const Actor* next = nullptr;
  level.for_each_actor([&](const Actor& other) {
    if (other.sector != from.sector || !comes_before(from.arrival, other.arrival)) return;
    if (next == nullptr || comes_before(other.arrival, next->arrival)) next = &other;
  });
  return next != nullptr ? &level.actors[next->id] : nullptr;
}

void alert_in_order(World& world, const Actor& victim, auto order) {
  const Actor& attacker = world.body();
  for (Actor* guard = next_in_sector(world, victim, order); guard != nullptr;
       guard = next_in_sector(world, *guard, order)) {
    if (guard->health <= 0 || guard->has(Trait::WontTalk) || !is_among(guard->type, Thing::TanAcolyte, Thing::Templar))
      continue;
    if (!can_see(world, *guard, attacker) && !can_see(world, *guard, victim)) continue;
    guard->target = attacker.id;
    world.play_from(*guard, world.info(*guard).see_sound);
    send_to(world, *guard, world.info(*guard).see_state);
    guard->game_flags.set(Trait::WontTalk);
  }
}

}  // namespace

void raise_alarm(World& world) { make_noise(world, world.body()); }

void alert_witnesses(World& world, Actor& victim) {
  if (world.sectors[victim.sector].heard || victim.health <= 0) return;
  if (!victim.has(ActorFlag::CountsAsKill) || victim.has(Trait::WontTalk)) return;
  victim.target = world.body().id;
  send_to(world, victim, world.info(victim).pain_state);
  alert_in_order(world, victim, std::greater{});
  alert_in_order(world, victim, std::less{});
}

// It spreads from this actor, and sends those who hear it after the player.
void alarm_for_target(Level& level, Actor& actor) {
  const Actor* target = level.find(actor.target);
  if (target == nullptr || !target->player) return;
  make_noise(level, Actor{.id = target->id, .sector = actor.sector});
}

void forget_alarm(Level& level, Actor& actor) { level.sectors[actor.sector].heard = {}; }

// It forgets the alarm just before it listens again, so it goes on only while the noise does.
void blare(Level& level, Actor& actor) {
  if (--actor.reaction_time < 0) {
    actor.target = {};
    actor.reaction_time = level.info(actor).reaction_time;
    listen(level, actor);
    if (actor.target) {
      actor.reaction_time = klaxon_rest;
    } else {
      set_state(level, actor, level.info(actor).spawn_state);
    }
  }
  if (actor.reaction_time == 2) forget_alarm(level, actor);
  if (actor.reaction_time > klaxon_rest) level.play_from(actor, Sound::Alarm);
}

void shut_shop(Level& level, Actor& actor) {
  drop_shutters(world_of(level), shop_doors);
  alarm_for_target(level, actor);
}

void hide_experiment(Level& level, Actor& actor) {
  work_doors(level, shop_doors, fast(door_close));
  alarm_for_target(level, actor);
}

}  // namespace mesquite::games::sector::strife
