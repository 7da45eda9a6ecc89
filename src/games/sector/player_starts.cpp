#include "games/sector/player_starts.hpp"

#include "games/sector/lifecycle.hpp"
#include "games/sector/map/map_things.hpp"

namespace mesquite::games::sector {

const MapThing* claim_deathmatch_start(Level& level, const ClaimStart& claim) {
  constexpr int most_tries = 20;
  for (int tries = 0; tries < most_tries; ++tries) {
    const MapThing& start = level.deathmatch_starts[level.random.next() % level.deathmatch_starts.size()];
    if (claim(start)) return &start;
  }
  return nullptr;
}

bool note_start(Level& level, const MapThing& thing, void (&spawn_player)(Level&, Player&, const MapThing&)) {
  constexpr std::size_t most_deathmatch_starts = 10;
  if (thing.type == deathmatch_start) {
    if (level.deathmatch_starts.size() < most_deathmatch_starts) level.deathmatch_starts.push_back(thing);
    return true;
  }
  if (thing.type < 1 || thing.type > 4) return false;
  const PlayerId id(thing.type - 1);
  level.player_starts[id] = thing;
  if (level.players[id].present && !level.mode.is_deathmatch()) spawn_player(level, level.players[id], thing);
  return true;
}

MapThing own_start(const Level& level, const Player& player) {
  return level.player_starts[level.id_of(player)].value_or(MapThing{});
}

MapThing claim_any_start(Level& level, const Player& player, const ClaimStart& claim) {
  if (level.mode.is_deathmatch()) {
    if (const MapThing* start = claim_deathmatch_start(level, claim)) return *start;
    return level.player_starts[level.id_of(player)].value_or(level.deathmatch_starts.front());
  }
  const MapThing own = own_start(level, player);
  if (claim(own)) return own;
  for (const std::optional<MapThing>& other : level.player_starts.values) {
    if (other && claim(*other)) return *other;
  }
  return own;
}

void embody(Level& level, Player& player, const MapThing& start) {
  Actor& body = spawn_on_floor(level, level.roles().player, position_of(start));
  body.player = level.id_of(player);
  body.flags.bits |= std::uint32_t{body.player.index} << colour_shift;
  body.angle = angle_of(start);
  body.health = player.health;

  player.body = body.id;
  player.life = Player::Life::Alive;
  player.refires = player.damage_flash = player.pickup_flash = player.extra_light = player.fixed_colour_map = 0;
  player.eye_height = standing_eye_height;
  player.eye_z = body.z + player.eye_height;
  player.flash.state = null_state;
  player.pending_weapon = {};
}

void leave_corpse(Level& level, const Actor& corpse) {
  constexpr std::size_t most_corpses = 32;
  std::vector<ActorId>& corpses = level.player_corpses;
  if (corpses.size() >= most_corpses) {
    remove(level, level.actors[corpses.front()]);
    corpses.erase(corpses.begin());
  }
  corpses.push_back(corpse.id);
}

}  // namespace mesquite::games::sector
