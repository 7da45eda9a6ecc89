// Setting off a line's special. Unlike Doom's, doors and switches have their own sounds, and glass breaks.
#include "games/sector/strife/world/doorways.hpp"
#include "games/sector/strife/world/line_table.hpp"
#include "games/sector/strife/world/walls.hpp"

namespace mesquite::games::sector::strife {
namespace {

using Trigger = LineSpecial::Trigger;

bool admits(Level& level, const Actor& actor, const LineSpecial& special) {
  const auto barred = actor.player ? LineSpecial::Users::Monsters : LineSpecial::Users::Players;
  return special.users != barred && (special.lock == nullptr || special.lock(level, actor, special));
}

bool set_off(Level& level, Actor& actor, LineId line, const LineSpecial& special, Side from) {
  std::vector<std::int16_t>& spent = world_of(level).spent_tags;
  const std::int16_t tag = level.wall(line).tag;
  if (!std::holds_alternative<LineSpecial::Errand>(special.effect) && std::ranges::count(spent, tag) != 0) return false;
  if (const auto* door = std::get_if<DoorStyle>(&special.effect)) return work_doors(level, tag, *door);
  const bool worked = activate(level, actor, line, special, from);
  if (worked && std::holds_alternative<StairStyle>(special.effect)) spent.push_back(tag);
  return worked;
}

void use_up(Level& level, LineId line, const LineSpecial& special) {
  const bool repeats = special.repeat == LineSpecial::Repeat::Again;
  if (!repeats) level.line_specials[line] = 0;
  if (special.trigger != Trigger::Walk) throw_switch(world_of(level), line, repeats);
}

}  // namespace

void StrifeRules::cross_line(Level& level, Actor& actor, LineId line, Side from) const {
  const bool is_pane = level.line_specials[line] == glass &&
                       level.sides[level.layout->map.lines[line].front].middle != scene::no_texture;
  if (is_pane && actor.has(ActorFlag::Missile)) break_glass(world_of(level), line);
  if (actor.flags.has_any({ActorFlag::Missile, ActorFlag::Corpse})) return;
  const LineSpecial& special = line_special(level.line_specials[line]);
  if (special.trigger != Trigger::Walk || !admits(level, actor, special)) return;
  if (set_off(level, actor, line, special, from) || !std::holds_alternative<LineSpecial::Errand>(special.effect))
    use_up(level, line, special);
}

bool StrifeRules::use_line(Level& level, Actor& actor, LineId line, Side from) const {
  LineSpecial special = line_special(level.line_specials[line]);
  const Wall& wall = level.wall(line);
  if (special.trigger == Trigger::Push) {
    if (wall.back) special.effect = with_sounds(level, wall.back, std::get<DoorStyle>(special.effect));
    return use_special(level, actor, line, special, from);
  }
  if (special.trigger != Trigger::Switch || (from == Side::Back && level.line_specials[line] != force_field))
    return false;
  if ((!actor.player && wall.flags.has(LineFlag::Secret)) || !admits(level, actor, special)) return false;
  if (set_off(level, actor, line, special, from)) use_up(level, line, special);
  return true;
}

void StrifeRules::shoot_line(Level& level, Actor& shooter, LineId line) const {
  if (level.line_specials[line] == glass) break_glass(world_of(level), line);
  const LineSpecial& special = line_special(level.line_specials[line]);
  if (special.trigger != Trigger::Shoot || !admits(level, shooter, special)) return;
  set_off(level, shooter, line, special, Side::Front);
  use_up(level, line, special);
}

}  // namespace mesquite::games::sector::strife
