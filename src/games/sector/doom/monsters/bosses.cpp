// What follows a boss's death, and the Icon of Sin.
#include <utility>

#include "games/sector/doom/doom_rules.hpp"
#include "games/sector/doom/tables/actions.hpp"
#include "games/sector/doom/world/mover_styles.hpp"
#include "games/sector/lifecycle.hpp"
#include "games/sector/motion/collision.hpp"
#include "games/sector/motion/missiles.hpp"
#include "games/sector/movers/doors.hpp"
#include "games/sector/senses/hunting.hpp"

namespace mesquite::games::sector::doom {
namespace {

// Maps give these tags to the sectors that a victory moves.
constexpr int victory_tag = 666;
constexpr int second_victory_tag = 667;

bool is_last_of_its_kind(const Level& level, const Actor& actor) {
  bool last = true;
  level.for_each_actor(
      [&](const Actor& other) { last &= &other == &actor || other.type != actor.type || other.health <= 0; });
  return last;
}

bool is_boss_here(const Level& level, ThingTypeId type) {
  const auto [episode, map] = level.place;
  if (is_doom2(level)) return map == 7 && (type == Thing::Mancubus || type == Thing::Arachnotron);
  if (level.quirks.any_boss_ends_episode) return map == 8 && (episode == 1 || type != Thing::Baron);
  if (episode == 4 && map == 6) return type == Thing::Cyberdemon;
  constexpr std::array bosses{Thing::Baron, Thing::Cyberdemon, Thing::SpiderMastermind, Thing::SpiderMastermind};
  return map == 8 && (episode > std::ssize(bosses) || type == bosses[episode - 1]);
}

void reward_victory(Level& level, ThingTypeId boss) {
  const auto [episode, map] = level.place;
  if (is_doom2(level) && boss == Thing::Arachnotron) {
    start_floors(level, second_victory_tag, styles::floor_up_by_texture);
  } else if (is_doom2(level) || episode == 1 || (episode == 4 && map == 8)) {
    start_floors(level, victory_tag, styles::floor_to_lowest);
  } else if (episode == 4) {
    start_doors(level, victory_tag, styles::fast(styles::door_open));
  } else {
    level.exit = Level::Exit::Normal;
  }
}

void spawn_explosion(Level& level, Point position) {
  Actor& explosion = spawn(level, Thing::Rocket, position, Fixed{128} + 2_fx * level.random.next());
  explosion.climb = {level.random.next() * 512};
  set_state(level, explosion, State::Brainexplode1);
  hurry_state(level, explosion, 7);
}

Thing draw_monster(game::TableRandom& random) {
  struct Share {
    Thing monster;
    int chances;  // They add up to 256.
  };
  constexpr std::array<Share, 11> shares{{{Thing::Imp, 50},
                                          {Thing::Demon, 40},
                                          {Thing::Spectre, 30},
                                          {Thing::PainElemental, 10},
                                          {Thing::Cacodemon, 30},
                                          {Thing::ArchVile, 2},
                                          {Thing::Revenant, 10},
                                          {Thing::Arachnotron, 20},
                                          {Thing::Mancubus, 30},
                                          {Thing::HellKnight, 24},
                                          {Thing::Baron, 10}}};
  int lot = random.next();
  return std::ranges::find_if(shares, [&lot](const Share& share) { return (lot -= share.chances) < 0; })->monster;
}

// Reckoned north to south alone. The original stops dead if there is nothing to divide by; here it lands at once.
int states_in_flight(const Level& level, const Actor& cube, Fixed distance) {
  const int tics_per_state = level.definitions->states[cube.state].tics;
  if (!cube.velocity.y || tics_per_state == 0) return 1;
  return (distance / cube.velocity.y.raw / tics_per_state).raw;
}

}  // namespace

void boss_death(Level& level, Actor& actor) {
  const auto survives = [](const Player& player) { return player.present && player.health > 0; };
  if (is_boss_here(level, actor.type) && std::ranges::any_of(level.players.values, survives) &&
      is_last_of_its_kind(level, actor)) {
    reward_victory(level, actor.type);
  }
}

void keen_death(Level& level, Actor& actor) {
  fall(level, actor);
  if (is_last_of_its_kind(level, actor)) start_doors(level, victory_tag, styles::door_open);
}

void brain_wake(Level& level, Actor& /*actor*/) {
  level.spawn_spots.clear();
  level.next_spawn_spot = 0;
  level.for_each_actor([&level](const Actor& other) {
    if (other.type == Thing::SpawnSpot) level.spawn_spots.push_back(other.id);
  });
  level.play_everywhere(Sound::Bossit);
}

void brain_pain(Level& level, Actor& /*actor*/) { level.play_everywhere(Sound::Bospn); }

void brain_scream(Level& level, Actor& actor) {
  for (Fixed x = -196_fx; x < 320_fx; x += 8_fx) spawn_explosion(level, actor.position + Point{x, -320_fx});
  level.play_everywhere(Sound::Bosdth);
}

void brain_explode(Level& level, Actor& actor) {
  spawn_explosion(level, actor.position + Point{{level.random.spread() * 2048}, {}});
}

void brain_death(Level& level, Actor& /*actor*/) { level.exit = Level::Exit::Normal; }

void brain_spit(Level& level, Actor& actor) {
  const bool skips = std::exchange(level.lingering.boss_skips_turn, !level.lingering.boss_skips_turn);
  if ((skips && level.mode.skill <= Skill::Easy) || level.spawn_spots.empty()) return;
  level.next_spawn_spot %= level.spawn_spots.size();
  const Actor& spot = level.actors[level.spawn_spots[level.next_spawn_spot++]];
  Actor& cube = launch_at(level, actor, spot, Thing::SpawnCube);
  cube.target = spot.id;
  cube.reaction_time = states_in_flight(level, cube, spot.position.y - actor.position.y);
  level.play_everywhere(Sound::Bospit);
}

void cube_hum(Level& level, Actor& actor) {
  level.play_from(actor, Sound::Boscub);
  cube_fly(level, actor);
}

void cube_fly(Level& level, Actor& actor) {
  if (!count_down(actor.reaction_time)) return;
  const Actor& spot = or_nobody(level.find(actor.target));
  level.play_from(spawn(level, Thing::SpawnFire, spot.position, spot.z), Sound::Telept);
  Actor& monster = spawn(level, draw_monster(level.random), spot.position, spot.z);
  if (find_player(level, monster, Field::AllAround)) set_state(level, monster, level.info(monster).see_state);
  try_stomp(level, monster, monster.position);
  remove(level, actor);
}

}  // namespace mesquite::games::sector::doom
