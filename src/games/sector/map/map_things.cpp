#include "games/sector/map/map_things.hpp"

#include <fmt/format.h>

namespace mesquite::games::sector {

using formats::doom::ThingOption;

ThingTypeId type_numbered(const Level& level, int editor_number) {
  const auto& things = level.definitions->things;
  const auto found = std::ranges::find(things, editor_number, &ThingInfo::editor_number);
  return found == things.end() ? ThingTypeId{} : things.id_of(*found);
}

bool suits_skill(Skill skill, const MapThing& thing) {
  constexpr std::array by_skill{ThingOption::Easy, ThingOption::Easy, ThingOption::Medium, ThingOption::Hard,
                                ThingOption::Hard};
  return thing.options.has(by_skill[static_cast<int>(skill)]);
}

bool is_meant_for(const Mode& mode, const MapThing& thing) {
  return suits_skill(mode.skill, thing) && (mode.networked || !thing.options.has(ThingOption::MultiplayerOnly));
}

bool is_left_out(const Level& level, ThingTypeId type) {
  const ActorFlags flags = level.definitions->things[type].flags;
  return (level.mode.is_deathmatch() && flags.has(ActorFlag::NotInDeathmatch)) ||
         (level.mode.no_monsters && flags.has(ActorFlag::CountsAsKill));
}

void finish_placing(Level& level, Actor& actor, const MapThing& thing) {
  if (actor.tics > 0) actor.tics = level.random.roll(actor.tics);
  if (thing.options.has(ThingOption::Ambush)) actor.flags.set(ActorFlag::Ambush);
  level.totals.kills += actor.has(ActorFlag::CountsAsKill) ? 1 : 0;
  level.totals.items += actor.has(ActorFlag::CountsAsItem) ? 1 : 0;
}

void warn_of_unknown_things(const Level& level, const std::set<int>& editor_numbers, const Diagnostics& warn) {
  if (editor_numbers.empty()) return;
  warn(
      fmt::format("{}: things of {} unknown types, such as {}, are left out. The map may need a patch or another port.",
                  level.layout->map.where, editor_numbers.size(), *editor_numbers.begin()));
}

void require_start(const Level& level, const Player& player) {
  const std::string& where = level.layout->map.where;
  if (level.mode.is_deathmatch()) {
    if (level.deathmatch_starts.empty())
      throw DataError(where, "it has no deathmatch starts", "Play it alone or co-operatively.");
  } else if (!player.body) {
    throw DataError(where, fmt::format("it has no start for player {}", level.id_of(player).index + 1),
                    level.deathmatch_starts.empty() ? "Add one in a map editor."
                                                    : "Play it with -deathmatch, or add one in a map editor.");
  }
}

}  // namespace mesquite::games::sector
