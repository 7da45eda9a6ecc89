// Setting off a line's special by crossing, using or shooting it.
#include "games/sector/ceilings.hpp"
#include "games/sector/doom/doom_rules.hpp"
#include "games/sector/doom/line_table.hpp"
#include "games/sector/doom/names.hpp"
#include "games/sector/doors.hpp"
#include "games/sector/lights.hpp"
#include "games/sector/planes.hpp"
#include "games/sector/teleport.hpp"
#include "games/sector/wall_changes.hpp"

namespace mesquite::games::sector::doom {
namespace {

using Deed = LineSpecial::Deed;
using Trigger = LineSpecial::Trigger;

struct Activation {
  Level& level;
  Actor& actor;
  const Wall& wall;
  Side from;

  // Each says whether anything came of it.
  bool operator()(const DoorStyle& style) const { return start_doors(level, wall.tag, style); }
  bool operator()(const FloorStyle& style) const { return start_floors(level, wall.tag, style, wall.front); }
  bool operator()(const StairStyle& style) const { return build_stairs(level, wall.tag, style); }
  bool operator()(const LiftStyle& style) const { return start_lifts(level, wall, style); }
  bool operator()(const CeilingStyle& style) const { return start_ceilings(level, wall.tag, style); }

  bool operator()(LineSpecial::LightLevel to) const {
    set_lights(level, wall.tag, to.light);
    return true;
  }

  bool operator()(Deed deed) const {
    switch (deed) {
      case Deed::Exit: level.exit = Level::Exit::Normal; break;
      case Deed::SecretExit: level.exit = Level::Exit::Secret; break;
      // From the back it does nothing, so that one can step off the pad.
      case Deed::Teleport:
        return from == Side::Front && !actor.has(ActorFlag::Missile) && teleport(level, actor, wall.tag);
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

bool activate(Level& level, Actor& actor, LineId line, const LineSpecial& special, Side from = Side::Front) {
  return std::visit(Activation{level, actor, level.wall(line), from}, special.effect);
}

bool answers_to(const LineSpecial& special, const Actor& actor) {
  return special.users != (actor.player ? LineSpecial::Users::Monsters : LineSpecial::Users::Players);
}

void use_up(Level& level, LineId line, const LineSpecial& special) {
  const bool repeats = special.repeat == LineSpecial::Repeat::Again;
  if (!repeats) level.line_specials[line] = 0;
  if (special.trigger == Trigger::Switch || special.trigger == Trigger::Shoot) flip_switch(level, line, repeats);
}

bool unlocks(Level& level, const Actor& actor, const LineSpecial& special) {
  struct Colour {
    Key card;
    Key skull;
    std::string_view door_message;
    std::string_view switch_message;
  };
  constexpr std::array<Colour, 3> colours{{{Key::BlueCard, Key::BlueSkull, "PD_BLUEK", "PD_BLUEO"},
                                           {Key::YellowCard, Key::YellowSkull, "PD_YELLOWK", "PD_YELLOWO"},
                                           {Key::RedCard, Key::RedSkull, "PD_REDK", "PD_REDO"}}};
  if (special.lock == LineSpecial::Lock::None) return true;
  const Player* player = level.player_of(actor);
  if (player == nullptr) return false;
  const Colour& colour = colours[static_cast<int>(special.lock) - 1];
  if (player->keys[colour.card] || player->keys[colour.skull]) return true;
  level.tell(*player, special.trigger == Trigger::Push ? colour.door_message : colour.switch_message);
  level.play_everywhere(Sound::Oof);
  return false;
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

// Doom II's missiles were never added to the list, and so can work lifts and spend teleports.
bool is_ignored_by_lines(const Actor& actor) {
  constexpr std::array<ThingTypeId, 6> missiles{Thing::Rocket,  Thing::PlasmaShot,    Thing::BfgShot,
                                                Thing::ImpShot, Thing::CacodemonShot, Thing::BaronShot};
  return std::ranges::count(missiles, actor.type) != 0;
}

}  // namespace

void DoomRules::cross_line(Level& level, Actor& actor, LineId line, Side from) const {
  const LineSpecial& special = line_special(level.line_specials[line]);
  if (special.trigger != Trigger::Walk || !answers_to(special, actor) || is_ignored_by_lines(actor)) return;
  activate(level, actor, line, special, from);
  use_up(level, line, special);
}

bool DoomRules::use_line(Level& level, Actor& actor, LineId line, Side from) const {
  const LineSpecial& special = line_special(level.line_specials[line]);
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

void DoomRules::shoot_line(Level& level, Actor& shooter, LineId line) const {
  const LineSpecial& special = line_special(level.line_specials[line]);
  if (special.trigger != Trigger::Shoot || !answers_to(special, shooter)) return;
  activate(level, shooter, line, special);
  use_up(level, line, special);
}

}  // namespace mesquite::games::sector::doom
