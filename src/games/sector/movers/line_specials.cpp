#include "games/sector/movers/line_specials.hpp"

#include "games/sector/motion/teleport.hpp"
#include "games/sector/movers/ceilings.hpp"
#include "games/sector/movers/doors.hpp"
#include "games/sector/movers/lights.hpp"
#include "games/sector/movers/planes.hpp"
#include "games/sector/movers/wall_changes.hpp"

namespace mesquite::games::sector {
namespace {

using Deed = LineSpecial::Deed;
using Trigger = LineSpecial::Trigger;

struct Activation {
  Level& level;
  Actor& actor;
  LineId line;
  const Wall& wall;
  Side from;

  // Each says whether anything came of it.
  bool operator()(const DoorStyle& style) const { return start_doors(level, wall.tag, style); }
  bool operator()(const FloorStyle& style) const { return start_floors(level, wall.tag, style, wall.front); }
  bool operator()(const StairStyle& style) const { return build_stairs(level, wall.tag, style); }
  bool operator()(const LiftStyle& style) const { return start_lifts(level, wall, style); }
  bool operator()(const CeilingStyle& style) const { return start_ceilings(level, wall.tag, style); }
  bool operator()(LineSpecial::Errand errand) const { return errand(level, actor, line, from); }

  bool operator()(LineSpecial::LightLevel to) const {
    set_lights(level, wall.tag, to.light);
    return true;
  }

  bool operator()(Deed deed) const {
    switch (deed) {
      case Deed::Exit: level.exit = Level::Exit::Normal; break;
      case Deed::SecretExit: level.exit = Level::Exit::Secret; break;
      // From the back it does nothing, so that one can step off the pad.
      case Deed::Teleport: return from == Side::Front && teleport(level, actor, wall.tag);
      case Deed::Donut: return start_donuts(level, wall.tag);
      case Deed::HaltLifts: set_halted<Lift>(level, wall.tag, true); break;
      case Deed::HaltCeilings: set_halted<MovingCeiling>(level, wall.tag, true); break;
      case Deed::BrightenToNeighbours: brighten_to_neighbours(level, wall.tag); break;
      case Deed::DimToNeighbours: dim_to_neighbours(level, wall.tag); break;
      case Deed::Strobe:
        return for_each_idle_sector(level, wall.tag, [this](SectorId sector) {
          start_strobe(level, sector, slow_strobe_tics, Timing::Random);
        });
    }
    return true;
  }
};

bool answers_to(const LineSpecial& special, const Actor& actor) {
  return special.users != (actor.player ? LineSpecial::Users::Monsters : LineSpecial::Users::Players);
}

void use_up(Level& level, LineId line, const LineSpecial& special) {
  const bool repeats = special.repeat == LineSpecial::Repeat::Again;
  if (!repeats) level.line_specials[line] = 0;
  if (special.trigger == Trigger::Switch || special.trigger == Trigger::Shoot) flip_switch(level, line, repeats);
}

// A door that opens for good does not mind being busy: it gets a second mover.
bool push_door(Level& level, const Actor& actor, SectorId door, const LineSpecial& special) {
  if (!door) return false;
  if (level.sectors[door].mover && special.repeat == LineSpecial::Repeat::Again) {
    reverse_by_hand(level, door, actor);
  } else {
    open_by_hand(level, door, std::get<DoorStyle>(special.effect));
  }
  return true;
}

bool unlocks(Level& level, const Actor& actor, const LineSpecial& special) {
  return special.lock == nullptr || special.lock(level, actor, special);
}

}  // namespace

bool activate(Level& level, Actor& actor, LineId line, const LineSpecial& special, Side from) {
  return std::visit(Activation{level, actor, line, level.wall(line), from}, special.effect);
}

void cross_special(Level& level, Actor& actor, LineId line, const LineSpecial& special, Side from) {
  if (special.trigger != Trigger::Walk || !answers_to(special, actor) || !unlocks(level, actor, special)) return;
  activate(level, actor, line, special, from);
  use_up(level, line, special);
}

bool use_special(Level& level, Actor& actor, LineId line, const LineSpecial& special, Side from) {
  const Wall& wall = level.wall(line);
  const bool is_door = special.trigger == Trigger::Push;
  if (from == Side::Back || !(is_door || special.trigger == Trigger::Switch) || !answers_to(special, actor))
    return false;
  if (!actor.player && wall.flags.has(LineFlag::Secret)) return false;
  if (unlocks(level, actor, special) &&
      (is_door ? push_door(level, actor, wall.back, special) : activate(level, actor, line, special))) {
    use_up(level, line, special);
  }
  return true;
}

void shoot_special(Level& level, Actor& shooter, LineId line, const LineSpecial& special) {
  if (special.trigger != Trigger::Shoot || !answers_to(special, shooter)) return;
  activate(level, shooter, line, special);
  use_up(level, line, special);
}

}  // namespace mesquite::games::sector
