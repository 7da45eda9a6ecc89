// How each kind of enemy closes in, and when it attacks.
#include "games/wolf/enemies/behaviours.hpp"
#include "games/wolf/enemies/lifecycle.hpp"
#include "games/wolf/enemies/senses.hpp"
#include "games/wolf/enemies/walking.hpp"

namespace mesquite::games::wolf {
namespace {

// `chance` is out of 256.
bool attacks(Level& level, Actor& actor, int chance) {
  if (level.random.next() >= chance) return false;
  enter_state(level, actor, info(actor.kind).attack);
  return true;
}

void go(Level& level, Actor& actor, Chooser choose, Doors doors = Doors::Wait) {
  if (actor.direction == Direction::None) choose(level, actor);
  walk(level, actor, choose, doors);
}

int chance_to_fire(const Level& level, const Actor& actor) {
  const int range = tiles_between(actor.spot, level.player.spot);
  const bool is_point_blank = range == 0 || (range == 1 && actor.distance < 1_fx / 4);
  return is_point_blank ? 256 : 16 * level.ticks_per_frame() / range;
}

}  // namespace

void keep_watch(Level& level, Actor& actor) { watch_for_player(level, actor); }

void patrol(Level& level, Actor& actor) {
  if (!watch_for_player(level, actor)) go(level, actor, follow_signs);
}

void chase(Level& level, Actor& actor) {
  if (level.ending != Ending::None) return;
  if (!has_line_to_player(level, actor)) return go(level, actor, head_for_player);
  if (!attacks(level, actor, chance_to_fire(level, actor))) go(level, actor, dodge_towards_player);
}

// Those with missiles keep their distance.
void stalk(Level& level, Actor& actor) {
  const bool is_near = tiles_between(actor.spot, level.player.spot) < 4;
  const bool has_line = has_line_to_player(level, actor);
  if (has_line && attacks(level, actor, 8 * level.ticks_per_frame())) return;
  const Chooser approach = has_line ? dodge_towards_player : head_for_player;
  if (actor.direction == Direction::None) approach(level, actor);
  walk(level, actor, is_near ? back_off : approach);
}

void hover(Level& level, Actor& actor) {
  if (!has_line_to_player(level, actor) || !attacks(level, actor, 2 * level.ticks_per_frame()))
    go(level, actor, dodge_towards_player);
}

void hound(Level& level, Actor& actor) {
  if (actor.direction == Direction::None) dodge_towards_player(level, actor);
  for (Fixed stride = stride_of(level, actor); stride && actor.direction != Direction::None;) {
    if (gap_between(actor.position, level.player.position) - stride <= personal_space)
      return enter_state(level, actor, info(actor.kind).attack);
    if (advance(level, actor, stride)) dodge_towards_player(level, actor);
  }
}

void haunt(Level& level, Actor& actor) { go(level, actor, head_for_player, Doors::PassThrough); }

}  // namespace mesquite::games::wolf
