// What the special numbers of lines and sectors mean.
#include <algorithm>

#include "games/sector/doom/world/line_table.hpp"
#include "games/sector/heretic/world/line_table.hpp"
#include "games/sector/hexen/world/special_numbers.hpp"
#include "games/sector/strife/world/errands.hpp"
#include "games/sector/strife/world/line_table.hpp"
#include "study/maps/glossary.hpp"

namespace mesquite::study {
namespace {

namespace sector = games::sector;
using Aim = SpecialMeaning::Aim;
using sector::LineSpecial;

bool is_one_of(int number, std::initializer_list<int> numbers) { return std::ranges::count(numbers, number) > 0; }

SpecialMeaning meaning_of_errand(LineSpecial::Errand errand, int tag) {
  namespace strife = sector::strife;
  const auto is = [&](auto*... errands) { return ((errand == errands) || ...); };
  if (is(strife::exit_to_map)) return {Symbol::Exit, tag == 0 ? Aim::NextMap : Aim::Map, tag};
  if (is(strife::exit_to_hundreds, strife::exit_to_spot, strife::exit_forwards_to_spot))
    return {Symbol::Exit, tag / 100 == 0 ? Aim::NextMap : Aim::Map, tag / 100};
  if (is(strife::teleport_unseen, strife::teleport_arriving)) return {Symbol::Teleporter, Aim::Destination, tag};
  if (is(strife::push_sliding_door)) return {Symbol::Door};
  return {Symbol::Trigger};
}

SpecialMeaning meaning_of_row(const LineSpecial& row, int tag) {
  if (row.trigger == LineSpecial::Trigger::Push) return {Symbol::Door, Aim::SectorBehind};
  if (const auto* errand = std::get_if<LineSpecial::Errand>(&row.effect)) return meaning_of_errand(*errand, tag);
  if (const auto* deed = std::get_if<LineSpecial::Deed>(&row.effect)) {
    if (*deed == LineSpecial::Deed::Exit) return {Symbol::Exit, Aim::NextMap};
    if (*deed == LineSpecial::Deed::SecretExit) return {Symbol::Exit, Aim::SecretMap};
    if (*deed == LineSpecial::Deed::Teleport) return {Symbol::Teleporter, Aim::Destination, tag};
  }
  return {std::holds_alternative<sector::LiftStyle>(row.effect) ? Symbol::Lift : Symbol::Trigger, Aim::Sectors, tag};
}

// Doom and Heretic have three locks, and these specials are a door with each.
KeyColour key_of_row(const LineSpecial& row, SectorGame game, const LineSpecial& (*table)(int)) {
  if (row.lock == nullptr) return KeyColour::None;
  if (game == SectorGame::Strife) return KeyColour::Other;
  if (row.lock == table(26).lock) return KeyColour::Blue;
  if (row.lock == table(27).lock) return KeyColour::Yellow;
  return game == SectorGame::Doom ? KeyColour::Red : KeyColour::Green;
}

std::optional<SpecialMeaning> meaning_in_hexen(int number, const formats::doom::Arguments& args) {
  using enum sector::hexen::Special;
  const auto special = static_cast<sector::hexen::Special>(number);
  const auto is_from = [&](auto first, auto last) { return special >= first && special <= last; };
  const auto is = [&](auto... specials) { return ((special == specials) || ...); };
  const auto lock = [](int key) { return key == 0 ? KeyColour::None : KeyColour::Other; };
  const auto aimed = [&](Symbol symbol, Aim aim) { return SpecialMeaning{symbol, aim, args[0]}; };

  if (is(OutlinePolyobject, NumberPolyobjectLine, NameLine) || is_from(ScrollLeft, ScrollDown)) return SpecialMeaning{};
  if (is_from(TurnLeft, SlideDoor) || is_from(ForceTurnLeft, ForceSlideFar))
    return aimed(is(SwingDoor, SlideDoor) ? Symbol::Door : Symbol::Trigger, Aim::Polyobject);
  if (is_from(CloseDoor, RaiseLockedDoor)) {
    return SpecialMeaning{Symbol::Door, args[0] == 0 ? Aim::SectorBehind : Aim::Sectors, args[0],
                          lock(is(RaiseLockedDoor) ? args[3] : 0)};
  }
  if (is_from(PerpetualLift, RaiseLiftBy)) return aimed(Symbol::Lift, Aim::Sectors);
  if (is_from(LowerFloor, StairsUpTogether) || is_from(RaiseFloorFar, LowerFloorFar) ||
      is_from(LowerCeiling, PoundOnce) || is_from(LowerFloorAtOnce, MoveCeilingTo) ||
      is_from(CrushWithPillar, RaiseSector) || is_from(Brighten, Strobe) || is(Waggle, ChangeSound))
    return aimed(Symbol::Trigger, Aim::Sectors);
  if (is(Teleport, TeleportWithoutFog)) return aimed(Symbol::Teleporter, Aim::Destination);
  if (is(Travel, EndGame)) return aimed(Symbol::Exit, is(Travel) ? Aim::Map : Aim::Nothing);
  if (is(StartScript, StartLockedScript))
    return SpecialMeaning{Symbol::Trigger, Aim::Script, args[0], lock(is(StartLockedScript) ? args[4] : 0)};
  if (is(StopCrushingFloors, Thrust, Hurt, SuspendScript, TerminateScript, Lightning, Quake) ||
      is_from(UsePuzzleItem, SpawnWithoutFog))
    return SpecialMeaning{Symbol::Trigger};
  return std::nullopt;
}

// Walls that scroll, and in Strife glass.
bool is_for_looks(int special, SectorGame game) {
  return special == sector::doom::scrolling_wall || (game == SectorGame::Heretic && special == 99) ||
         (game == SectorGame::Strife && is_one_of(special, {142, 143, 149, 182}));
}

}  // namespace

std::optional<SpecialMeaning> Glossary::special(const formats::doom::Line& line) const {
  if (line.special == 0) return SpecialMeaning{};
  if (game_ == SectorGame::Hexen) return meaning_in_hexen(line.special, line.args);
  if (is_for_looks(line.special, game_)) return SpecialMeaning{};
  const auto table = game_ == SectorGame::Doom      ? sector::doom::line_special
                     : game_ == SectorGame::Heretic ? sector::heretic::line_special
                                                    : sector::strife::line_special;
  const LineSpecial& row = table(line.special);
  if (row.trigger == LineSpecial::Trigger::None) return std::nullopt;
  SpecialMeaning meaning = meaning_of_row(row, line.tag);
  meaning.key = key_of_row(row, game_, table);
  return meaning;
}

Ground Glossary::ground(int sector_special) const {
  const auto is = [&](auto... numbers) { return is_one_of(sector_special, {numbers...}); };
  if (is(sector::hexen::SecretSector)) return Ground::Secret;  // It is the same in all four.
  if (game_ == SectorGame::Hexen) return Ground::Plain;
  if (is(4, 5, 7, 16)) return Ground::Harmful;
  if (is(0, 1, 2, 3, 8, 10, 12, 13, 14)) return Ground::Plain;  // Lights and timed doors.
  if (game_ == SectorGame::Heretic)                             // Ice, currents and winds.
    return is(11, 15) || (sector_special >= 20 && sector_special <= 51) ? Ground::Plain : Ground::Unknown;
  if (is(11)) return Ground::Ending;
  if (game_ == SectorGame::Strife && is(15)) return Ground::Harmful;
  return is(17) || (game_ == SectorGame::Strife && is(18)) ? Ground::Plain : Ground::Unknown;
}

}  // namespace mesquite::study
