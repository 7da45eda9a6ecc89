#include "games/sector/hexen/player/using.hpp"

#include "games/sector/hexen/player/classes.hpp"
#include "games/sector/hexen/things/offshoots.hpp"
#include "games/sector/hexen/things/things.hpp"
#include "games/sector/hexen/world/specials.hpp"
#include "games/sector/senses/hitscan.hpp"
#include "games/sector/senses/path.hpp"

namespace mesquite::games::sector::hexen {
namespace {

// Its arguments are the item, a script, and three for that script.
constexpr int takes_puzzle_item = 129;

void reach_out(Level& level, const Actor& body, Seek seek) {
  trace_path(level, body.position, end_of_ray(body.position, body.angle, melee_range), seek);
}

void solve(Level& level, const Arguments& args, Actor& solver, LineId line) {
  start_script(level, args[1], 0, {args[2], args[3], args[4]}, {.actor = &solver, .line = line});
}

}  // namespace

void press_ahead(Level& level, Player& player) {
  Actor& body = level.body_of(player);
  const Fixed waist = body.z + body.height / 2;
  reach_out(level, body, Seek::Lines);
  while (const auto crossing = next_crossing(level)) {
    const Wall& wall = level.wall(crossing->line);
    if (level.line_specials[crossing->line] != 0) {
      level.rules->use_line(level, body, crossing->line, side_of_line(body.position, wall.segment));
      return;
    }
    const Opening opening = opening_of(level, wall);
    const bool is_shut = opening.height() <= Fixed{};
    if (is_shut || opening.top < waist || opening.bottom > waist)
      level.play_from(body, class_info(level, player).failed_use);
    if (is_shut) return;
  }
}

bool use_puzzle_item(Level& level, Player& player, int kind) {
  Actor& body = level.body_of(player);
  reach_out(level, body, Seek::LinesAndActors);
  while (const auto crossing = next_crossing(level)) {
    if (Actor* holder = level.find(crossing->actor)) {
      if (holder->special != takes_puzzle_item || holder->args[0] != kind) continue;
      solve(level, holder->args, body, {});
      holder->special = 0;
      return true;
    }
    const LineId line = crossing->line;
    const Wall& wall = level.wall(line);
    if (level.line_specials[line] == takes_puzzle_item) {
      const Arguments args = args_of(level, line);
      if (args[0] != kind || side_of_line(body.position, wall.segment) == Side::Back) return false;
      solve(level, args, body, line);
      level.line_specials[line] = 0;
      return true;
    }
    if (opening_of(level, wall).height() <= Fixed{}) {
      level.play_from(body, class_info(level, player).failed_puzzle);
      return false;
    }
  }
  return false;
}

}  // namespace mesquite::games::sector::hexen
