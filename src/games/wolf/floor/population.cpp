#include "games/wolf/floor/population.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/error.hpp"
#include "games/wolf/enemies/lifecycle.hpp"
#include "games/wolf/eyesight.hpp"
#include "games/wolf/floor/map_codes.hpp"
#include "games/wolf/player/player_turn.hpp"

namespace mesquite::games::wolf {
namespace {

using enum Direction;
using namespace codes;

// Every pass goes row by row from the north-west, and that order is the order of turns.
void for_each_spot(auto&& visit) {
  for (int y = 0; y < scene::grid_side; ++y) {
    for (int x = 0; x < scene::grid_side; ++x) visit(TileSpot{x, y});
  }
}

int code_at(const formats::wolf::Map::Plane& plane, TileSpot spot) { return plane[spot.y * scene::grid_side + spot.x]; }

class Builder {
 public:
  Builder(Level& level, const formats::wolf::Map& map) : level_(level), map_(map) {}

  void build() {
    for_each_spot([this](TileSpot spot) { lay_tile(spot); });
    for_each_spot([this](TileSpot spot) { hang_door(spot); });
    for_each_spot([this](TileSpot spot) { place_object(spot); });
    for_each_spot([this](TileSpot spot) { clear_ambush(spot); });
    if (!start_) fail("it has no start for the player");
    place_player(level_, centre_of(*start_), wrap_degrees(90 - 90 * (code_at(map_.objects, *start_) - first_start)));
    cast_view(level_);
  }

 private:
  [[noreturn]] void fail(std::string_view cause) const {
    throw DataError(map_.where, cause, "Mend it in a map editor.");
  }

  void set_floor(TileSpot spot, int code) {
    floors_[spot] = code;
    level_.areas[spot] = code - first_area;
  }

  void lay_tile(TileSpot spot) {
    const int code = code_at(map_.walls, spot);
    set_floor(spot, code);
    if (code >= first_area) return;
    level_.grid.tiles[spot].bits = code;
    level_.occupants[spot] = Occupant::of(level_.grid.tiles[spot]);
  }

  void hang_door(TileSpot spot) {
    const int sort = code_at(map_.walls, spot) - first_door;
    if (sort < 0 || sort >= door_codes) return;
    if (level_.door_count == scene::max_doors)
      fail(fmt::format("it has more than the limit of {} doors", scene::max_doors));
    const bool faces_east_and_west = sort % 2 == 0;
    level_.grid.tiles[spot].bits = scene::Tile::door_bit | level_.door_count;
    level_.occupants[spot] = Occupant::of(level_.grid.tiles[spot]);
    level_.doors[level_.door_count++] = {
        .spot = spot, .faces_east_and_west = faces_east_and_west, .lock = static_cast<Door::Lock>(sort / 2)};
    set_floor(spot, floors_[spot + step_of(faces_east_and_west ? West : North)]);
    const Direction side = faces_east_and_west ? North : West;
    for (const Direction jamb : {side, opposite(side)})
      level_.grid.tiles[spot + step_of(jamb)].bits |= scene::Tile::beside_door_bit;
  }

  // The tile takes the area of a neighbour.
  bool clear_ambush(TileSpot spot) {
    if (floors_[spot] != ambush) return false;
    level_.grid.tiles[spot] = {};
    if (level_.occupants[spot].code == ambush) level_.occupants[spot] = {};
    for (const Direction direction : {East, North, South, West}) {
      if (const int code = floors_[spot + step_of(direction)]; code >= first_area) set_floor(spot, code);
    }
    return true;
  }

  void place_object(TileSpot spot) {
    const int code = code_at(map_.objects, spot);
    if (code == 0) return;
    Sign& sign = level_.signs[spot] = {.is_pushable = code == pushable, .is_way_out = code == way_out};
    if (sign.is_pushable) ++level_.stats.secrets.total;
    if (is_turn(code)) sign.turn = static_cast<Direction>(code - first_turn);
    if (is_start(code)) start_ = spot;
    if (code == dead_guard) spawn_actor(level_, Kind::Inert, State::GuardDie4, spot);
    if (const std::optional<Item> item = item_for_code(*level_.edition, code, spot)) place_item(*item);
    if (const std::optional<Posting> posting = posting_for_code(*level_.edition, code)) post(*posting, spot);
  }

  void place_item(const Item& item) {
    level_.items.push_back(item);
    if (item.kind == ItemKind::Obstacle) level_.occupants[item.spot] = Occupant::obstacle();
    if (is_treasure(item.kind)) ++level_.stats.treasures.total;
  }

  Actor& place_enemy(Kind kind, State state, TileSpot spot, Direction facing) {
    Actor& actor = *spawn_actor(level_, kind, state, spot);
    actor.direction = facing;
    actor.flags = ActorFlag::Shootable;
    ++level_.stats.kills.total;
    return actor;
  }

  void post(const Posting& posting, TileSpot spot) {
    if (level_.rules.skill < posting.least_skill) return;
    if (posting.duty == Posting::Duty::Waits) return place_individual(posting, spot);
    const KindInfo& kind = info(posting.kind);
    if (posting.duty == Posting::Duty::Patrols)
      return start_patrol(place_enemy(posting.kind, kind.patrol, spot, posting.facing));
    // A dog cannot stand. The DOS game makes none either.
    if (kind.stand == State::None) return;
    const bool is_deaf = clear_ambush(spot);
    place_enemy(posting.kind, kind.stand, spot, posting.facing).flags.set(ActorFlag::Deaf, is_deaf);
  }

  // It sets out for the next tile even if that is a wall, which is then no obstacle to anyone.
  void start_patrol(Actor& actor) {
    level_.occupants[actor.spot] = {};
    actor.spot = actor.spot + step_of(actor.direction);
    level_.occupants[actor.spot] = Occupant::of(actor.id);
    actor.distance = 1_fx;
    actor.is_awake = true;
  }

  void place_individual(const Posting& one, TileSpot spot) {
    const bool is_ghost = one.ghost != State::None;
    Actor& actor = place_enemy(one.kind, is_ghost ? one.ghost : info(one.kind).stand, spot, one.facing);
    actor.flags.set(ActorFlag::Shootable, !is_ghost);
    actor.flags.set(ActorFlag::Deaf);
  }

  Level& level_;
  const formats::wolf::Map& map_;
  PerTile<std::uint16_t> floors_;  // The plane of walls, as doors and ambushes take their neighbours' areas.
  std::optional<TileSpot> start_;
};

}  // namespace

void populate(Level& level, const formats::wolf::Map& map) { Builder(level, map).build(); }

}  // namespace mesquite::games::wolf
