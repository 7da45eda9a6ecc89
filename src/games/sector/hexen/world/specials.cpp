#include "games/sector/hexen/world/specials.hpp"

#include <fmt/core.h>

#include "games/sector/hexen/tables/names.hpp"
#include "games/sector/hexen/things/things.hpp"
#include "games/sector/hexen/world/ceilings.hpp"
#include "games/sector/hexen/world/floors.hpp"
#include "games/sector/hexen/world/lifts.hpp"
#include "games/sector/hexen/world/lights.hpp"
#include "games/sector/hexen/world/pillars.hpp"
#include "games/sector/hexen/world/polyobject_movers.hpp"
#include "games/sector/hexen/world/scripts.hpp"
#include "games/sector/hexen/world/surfaces.hpp"
#include "games/sector/hexen/world/thing_specials.hpp"
#include "games/sector/lifecycle.hpp"

namespace mesquite::games::sector::hexen {
namespace {

// Locks count from 1, and 0 is none. Only a player can open any.
bool unlocks(Level& level, const Actor* actor, std::size_t lock) {
  const Player* player = actor != nullptr ? level.player_of(*actor) : nullptr;
  if (player == nullptr || lock > max_keys) return false;
  if (lock == 0 || player->keys[KeyId(lock - 1)]) return true;
  level.say(*player, fmt::format("YOU NEED THE {}", key_name(KeyId(lock - 1))));
  level.play_from(*actor, Sound::DoorLocked);
  return false;
}

bool take_exit(Level& level, Trigger trigger, Destination destination) {
  const Player* player = trigger.actor != nullptr ? level.player_of(*trigger.actor) : nullptr;
  if (trigger.side == Side::Back || (player != nullptr && player->life == Player::Life::Dead)) return false;
  head_for(level, destination.is_victory && level.mode.is_deathmatch() ? Destination{.map = 1} : destination);
  return true;
}

// It goes by the line's argument, even when a script that the line started is asking.
bool offer_puzzle_item(Level& level, Trigger trigger) {
  Player* player = trigger.actor != nullptr ? level.player_of(*trigger.actor) : nullptr;
  return player != nullptr && trigger.line && use_puzzle_item(level, *player, args_of(level, trigger.line)[0]);
}

bool change_material(HexenLevel& level, int tag, std::uint8_t material) {
  if (tag == 0) return false;
  for (const SectorId sector : level.layout->tagged(tag)) level.world.sectors[sector].material = material;
  return !level.layout->tagged(tag).empty();
}

bool dispatch(HexenLevel& level, Special special, const Arguments& args, Trigger trigger) {
  using enum Special;
  // clang-format off
  switch (special) {
    case TurnLeft: case TurnRight: case Slide: case SlideFar: case SwingDoor: case SlideDoor:
    case ForceTurnLeft: case ForceTurnRight: case ForceSlide: case ForceSlideFar:
      return start_polyobject(level, special, args);

    case CloseDoor: case OpenDoor: case RaiseDoor: return start_doors(level, special, args, trigger.line);
    case RaiseLockedDoor: return unlocks(level, trigger.actor, args[3]) && start_doors(level, special, args, trigger.line);

    case LowerFloor: case LowerFloorFar: case LowerFloorAtOnce: case LowerFloorToLowest: case LowerFloorToHighest:
    case RaiseFloor: case RaiseFloorFar: case RaiseFloorAtOnce: case RaiseFloorToCeiling: case RaiseFloorToNext:
    case MoveFloorTo: case CrushWithFloor:
      return start_floors(level, special, args);
    case StopCrushingFloors: return stop_crushing_floors(level);
    case StairsDown: case StairsUp: case StairsDownTogether: case StairsUpTogether:
      return build_stairs(level, special, args);
    case Waggle: return start_waggling(level, args);

    case LowerCeiling: case RaiseCeiling: case MoveCeilingTo: case Pound: case PoundOnce: case CrushWithCeiling:
      return start_ceilings(level, special, args);
    case StopCeiling: return stop_ceiling(level, args[0]);

    case ClosePillar: return close_pillars(level, args, 0);
    case CrushWithPillar: return close_pillars(level, args, args[3]);
    case OpenPillar: return open_pillars(level, args);
    case LowerSector: return move_sectors(level, Way::Down, args);
    case RaiseSector: return move_sectors(level, Way::Up, args);

    case PerpetualLift: case LowerLift: case LowerLiftBy: case RaiseLift: case RaiseLiftBy:
      return start_lifts(level, special, args);
    case StopLift: stop_lift(level, args[0]); return false;

    case Brighten: case Darken: case SetLight: case Fade: case Glow: case Flicker: case Strobe:
      return change_lights(level, special, args);
    case Lightning:
      if (level.world.storm) level.world.storm->tics_to_flash = 0;
      return true;
    case ChangeSound: return change_material(level, args[0], args[1]);

    case Travel: return take_exit(level, trigger, {args[0], args[1]});
    case EndGame: return take_exit(level, trigger, {.is_victory = true});

    case StartScript: return start_script(level, args[0], args[1], {args[2], args[3], args[4]}, trigger);
    case StartLockedScript:
      return unlocks(level, trigger.actor, args[4]) && start_script(level, args[0], args[1], {args[2], args[3]}, trigger);
    case SuspendScript: return suspend_script(level, args[0]);
    case TerminateScript: return terminate_script(level, args[0]);
    case UsePuzzleItem: return offer_puzzle_item(level, trigger);

    case Teleport: case TeleportWithoutFog: case Thrust: case Hurt:
      return trigger.actor != nullptr && affect_activator(level, special, args, *trigger.actor, trigger.side);
    case Activate: case Deactivate: case Remove: case Destroy: return affect_things(level, special, args[0]);
    case Launch: case Lob: case Spawn: case SpawnWithoutFog: return spawn_things(level, special, args);
    case Quake: return start_quake(level, args);
    default: return false;
  }
  // clang-format on
}

}  // namespace

const Arguments& args_of(const Level& level, LineId line) { return hexen_of(level).world.line_args[line]; }

bool run_special(Level& level, int special, Arguments args, Trigger trigger) {
  // One thing's death can kill the next, and so on without end.
  const ActionGuard guard(level);
  return dispatch(hexen_of(level), static_cast<Special>(special), args, trigger);
}

bool activate_line(Level& level, Actor& actor, LineId line, Side side, Activation how) {
  const Flags<LineFlag> flags = level.wall(line).flags;
  const bool is_monster = !actor.player && !actor.has(ActorFlag::Missile);
  if (activation_of(level, line) != how ||
      (is_monster && (how != Activation::MonsterCross || flags.has(LineFlag::Secret))))
    return false;
  if (!run_special(level, level.line_specials[line], args_of(level, line), {&actor, line, side})) return true;
  const bool repeats = flags.has(LineFlag::Repeats);
  if (!repeats) level.line_specials[line] = 0;
  if (how == Activation::Use || how == Activation::Impact) press_switch(hexen_of(level), line, repeats);
  return true;
}

void head_for(Level& level, const Destination& destination) {
  const Lore& lore = hexen_of(level).lore();
  if (destination.is_victory || lore.present_maps.contains(destination.map)) {
    hexen_of(level).world.destination = destination;
    return;
  }
  level.events.emplace_back(
      TextEvent{.text = lore.is_demo ? "ACCESS DENIED -- DEMO" : fmt::format("THERE IS NO MAP {}", destination.map)});
  level.play_everywhere(Sound::Chat);
}

void feel_sector(Level& level, Player& player) {
  constexpr std::array headings{90_deg, 0_deg, 270_deg, 180_deg, 135_deg, 45_deg, 315_deg, 225_deg};
  constexpr std::array strengths{5, 10, 25};
  const Actor& body = level.body_of(player);
  Sector& sector = level.sectors[body.sector];
  if (body.z != sector.floor) return;
  if (sector.special == SecretSector) {
    ++player.score.secrets;
    sector.special = 0;
  } else if (sector.special >= FirstCurrent && sector.special <= LastCurrent) {
    const std::size_t current = sector.special - FirstCurrent;
    push_player(level, player, headings[current / strengths.size()], {2048 * strengths[current % strengths.size()]});
  }
}

}  // namespace mesquite::games::sector::hexen
