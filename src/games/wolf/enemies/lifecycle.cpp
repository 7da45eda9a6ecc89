#include "games/wolf/enemies/lifecycle.hpp"

namespace mesquite::games::wolf {
namespace {

int duration_of(const Level& level, State state) {
  const StateInfo& row = info(state);
  return row.spoken_ticks != 0 && !level.rules.is_demo ? row.spoken_ticks : row.ticks;
}

// An action that enters a state has that one skipped, and its ticks added to the next's. The tables count on it.
void pass_time(Level& level, Actor& actor) {
  if (actor.ticks_left == 0) return;
  actor.ticks_left -= level.ticks_per_frame();
  while (actor.ticks_left <= 0) {
    if (const Behaviour action = info(actor.state).action) action(level, actor);
    actor.state = info(actor.state).next;
    const int duration = duration_of(level, actor.state);
    actor.ticks_left = duration == 0 ? 0 : actor.ticks_left + duration;
    if (duration == 0) return;
  }
}

void take_turn(Level& level, Actor& actor) {
  using enum ActorFlag;
  if (!actor.flags.has_any({NeverOccupies, OccupiesIfFree})) level.occupants[actor.spot] = {};
  pass_time(level, actor);
  if (const Behaviour think = info(actor.state).think) think(level, actor);
  if (actor.state == State::None || actor.is(NeverOccupies)) return;
  Occupant& occupant = level.occupants[actor.spot];
  if (!occupant || !actor.is(OccupiesIfFree)) occupant = Occupant::of(actor.id);
}

}  // namespace

Actor* add_actor(Level& level, Kind kind, State state) {
  if (level.turn_order.size() >= max_actors) return nullptr;
  const ActorId id = level.actors.allocate();
  level.turn_order.push_back(id);
  return &(level.actors[id] = {.id = id,
                               .kind = kind,
                               .state = state,
                               .hit_points = info(kind).hit_points[level.rules.skill],
                               .speed = static_cast<std::int16_t>(info(kind).speed)});
}

Actor* spawn_actor(Level& level, Kind kind, State state, TileSpot spot) {
  Actor* const actor = add_actor(level, kind, state);
  if (actor == nullptr) return nullptr;
  // A draw of zero leaves it gliding along in one pose until it is alerted. Demos depend on that.
  if (const int duration = duration_of(level, state); duration != 0) actor->ticks_left = level.random.next() % duration;
  actor->position = centre_of(spot);
  actor->spot = spot;
  actor->area = level.areas[spot];
  level.occupants[spot] = Occupant::of(actor->id);
  return actor;
}

void enter_state(const Level& level, Actor& actor, State state) {
  actor.state = state;
  actor.ticks_left = duration_of(level, state);
}

void speak(Level& level, const Actor& actor, Sound sound) {
  level.play(sound, info(actor.kind).is_boss ? std::nullopt : std::optional(actor.position));
}

void run_actors(Level& level) {
  std::vector<ActorId>& order = level.turn_order;
  for (std::size_t turn = 0; turn < order.size();) {
    Actor& actor = level.actors[order[turn]];
    if (actor.is_awake || level.is_within_earshot(actor)) take_turn(level, actor);
    if (actor.state != State::None) {
      ++turn;
      continue;
    }
    level.actors.release(order[turn]);
    order.erase(order.begin() + static_cast<std::ptrdiff_t>(turn));
  }
}

}  // namespace mesquite::games::wolf
