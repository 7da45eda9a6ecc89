#include "games/sector/senses/hunting.hpp"

#include <algorithm>

#include "games/sector/senses/hitscan.hpp"
#include "games/sector/senses/sight.hpp"

namespace mesquite::games::sector {
namespace {

bool notices(Level& level, Actor& monster, const Player& player, Field field) {
  if (player.health <= 0) return false;
  const Actor& body = level.body_of(player);
  if (is_rejected(level, monster, body)) return false;
  if (field == Field::Ahead) {
    const Angle off = bearing(monster.position, body.position) - monster.angle;
    if (off > 90_deg && off < 270_deg && rough_length(body.position - monster.position) > melee_range) return false;
  }
  return can_see(level, monster, body);
}

}  // namespace

// It considers two players at most, and gives up on reaching the one before its starting point. So a monster whose
// turn starts just past the only player misses them once.
const Player* spot_player(Level& level, Actor& monster, Field field) {
  // Even in the games that seat eight.
  constexpr int seats = 4;
  std::uint8_t& turn = monster.next_player_to_look_for;
  const auto& players = level.players.values;
  if (turn == 0 && players[0].present && !players[1].present && !players[2].present && !players[3].present)
    return notices(level, monster, players[0], field) ? players.data() : nullptr;
  const int last = (turn + seats - 1) % seats;
  const Player* missed = nullptr;
  for (int considered = 0, asked = 0; asked <= 3 * seats; turn = (turn + 1) % seats, ++asked) {
    const Player& player = level.players[PlayerId(turn)];
    if (!player.present) continue;
    if (considered++ == 2 || turn == last) break;
    if (&player != missed && notices(level, monster, player, field)) return &player;
    missed = &player;
  }
  return nullptr;
}

bool find_player(Level& level, Actor& monster, Field field) {
  const Player* player = spot_player(level, monster, field);
  if (player != nullptr) monster.target = player->body;
  return player != nullptr;
}

bool is_roused_by_noise(Level& level, Actor& monster) {
  const Actor* heard = level.find(level.sectors[monster.sector].heard);
  if (heard == nullptr || !heard->has(ActorFlag::Shootable)) return false;
  monster.target = heard->id;
  return !monster.has(ActorFlag::Ambush) || can_see(level, monster, *heard);
}

bool can_strike(Level& level, Actor& monster, const Actor& target) {
  const Fixed reach = melee_range - 20_fx + level.info(target).radius;
  return rough_length(target.position - monster.position) < reach && can_see(level, monster, target);
}

bool decides_to_shoot(Level& level, Actor& monster, const Actor& target) {
  const bool provoked = monster.has(ActorFlag::JustHit);
  if ((!provoked && monster.reaction_time != 0) || !can_see(level, monster, target)) return false;
  if (provoked) {
    monster.flags.clear(ActorFlag::JustHit);
    return true;
  }
  const ThingInfo& info = level.info(monster);
  const Fixed point_blank = info.melee_state == null_state ? 192_fx : 64_fx;
  const int distance = (rough_length(monster.position - target.position) - point_blank).to_int();
  const MissileHabit& habit = info.missile_habit;
  if (distance < habit.nearest || distance > habit.furthest) return false;
  return level.random.next() >= std::min(habit.eager ? distance >> 1 : distance, habit.most_hesitation);
}

void face(Level& level, Actor& monster, const Actor& target) {
  monster.flags.clear(ActorFlag::Ambush);
  monster.angle = bearing(monster.position, target.position);
  if (target.has(ActorFlag::Fuzzy)) monster.angle += Angle::from_signed(level.random.spread() << 21);
}

Actor* faced_target(Level& level, Actor& monster) {
  Actor* target = level.find(monster.target);
  if (target != nullptr) face(level, monster, *target);
  return target;
}

}  // namespace mesquite::games::sector
