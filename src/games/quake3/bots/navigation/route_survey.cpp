#include "games/quake3/bots/navigation/route_survey.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <span>

#include "games/quake3/bots/navigation/router.hpp"

namespace mesquite::games::quake3::bots {
namespace {

int next_passage(Navigation& navigation, const Journey& journey) {
  const Areas& areas = navigation.areas();
  const Route route = navigation.router().route(areas, journey.area, journey.origin, journey.goal_area, journey.flags);
  if (route.time == 0 || route.passage != 0) return route.passage;

  // For portals the router keeps only times.
  Route best;
  const auto [first, count] = areas[journey.area].passages;
  for (int number = static_cast<int>(first); number < static_cast<int>(first + count); ++number) {
    const Passage& passage = areas.passage(number);
    const int to = static_cast<int>(passage.to);
    if (((flags_to_take(passage) | flags_to_enter(areas[to])) & ~journey.flags) != 0 || !areas.is_enabled(to)) continue;
    const int time = navigation.travel_time(to, passage.end, journey.goal_area, journey.flags);
    if (time != 0 && (best.time == 0 || time + passage.time < best.time)) best = {time + passage.time, number};
  }
  return best.passage;
}

// Those that a climb, a drop or a rope goes through, and last the one where it ends.
std::span<const AreaEntry> areas_entered(const Areas& areas, const Passage& passage, std::span<AreaEntry> room) {
  const std::span<AreaEntry> before_last = room.first(room.size() - 1);
  const Vec3 start = passage.start;
  const Vec3 end = passage.end;
  std::size_t count = 0;
  switch (passage.travel) {
    case Travel::BarrierJump:
    case Travel::WaterJump: count = areas.along(start, {start.x, start.y, end.z}, before_last).size(); break;
    case Travel::WalkOffLedge: count = areas.along({end.x, end.y, start.z}, end, before_last).size(); break;
    case Travel::Grapple: count = areas.along(start, end, before_last).size(); break;
    default: break;
  }
  room[count] = {static_cast<int>(passage.to), end};
  return room.first(count + 1);
}

// Moves the sighting to the passage's end, or to what is sighted on it.
void follow(const Areas& areas, const Passage& passage, int from, int time, const Lookout& lookout, Sighting& seen) {
  const auto sight = [&](std::int32_t event, int area, bool is_passed) {
    seen.event = event;
    seen.area = area;
    seen.contents = areas[area].contents;
    seen.point = is_passed ? passage.end : passage.start;
    if (is_passed) seen.time += time;
  };
  const int to = static_cast<int>(passage.to);
  if ((lookout.events & Lookout::Travelling) != 0) {
    const bool is_the_passage = (flags_to_take(passage) & lookout.travel) != 0;
    if (is_the_passage || (flags_to_enter(areas[to]) & lookout.travel) != 0) {
      seen.travel = is_the_passage ? flags_to_take(passage) : flags_to_enter(areas[to]);
      return sight(Lookout::Travelling, is_the_passage ? from : to, !is_the_passage);
    }
  }
  std::array<AreaEntry, 33> room;
  for (const AreaEntry& entry : areas_entered(areas, passage, room)) {
    if ((lookout.events & Lookout::EnteringContents) != 0 && areas.holds(entry.area, lookout.contents))
      return sight(Lookout::EnteringContents, entry.area, true);
    if ((lookout.events & Lookout::EnteringArea) != 0 && entry.area == lookout.area)
      return sight(Lookout::EnteringArea, entry.area, false);
  }
  seen.travel = flags_to_take(passage);
  sight(0, to, true);
  ++seen.areas_passed;
}

bool is_wanted(const Area& area, std::int32_t through) {
  return (through & Detour::AnyArea) != 0 ||
         ((through & Detour::ClusterPortals) != 0 && (area.contents & Area::ClusterPortal) != 0) ||
         ((through & Detour::ViewPortals) != 0 && (area.contents & Area::ViewPortal) != 0);
}

// Takes an area out of the candidates, with all that share a face with it or with those.
std::vector<Detour> take_group(const Areas& areas, int first, std::vector<std::optional<Detour>>& candidates) {
  std::vector<Detour> group;
  const auto take = [&](std::size_t area) {
    if (candidates[area]) group.push_back(*candidates[area]);
    candidates[area].reset();
  };
  take(first);
  // NOLINTNEXTLINE(modernize-loop-convert): it grows meanwhile.
  for (std::size_t i = 0; i < group.size(); ++i) {
    for (const std::int32_t face : areas[group[i].area].faces.of(areas.map().area_faces))
      std::ranges::for_each(areas.map().faces[std::abs(face)].areas, take);
  }
  return group;
}

Detour most_central(const std::vector<Detour>& group) {
  Vec3 sum;
  for (const Detour& detour : group) sum += detour.origin;
  const Vec3 middle = sum * (1 / static_cast<float>(group.size()));
  return std::ranges::min(group, {}, [&](const Detour& detour) { return length(detour.origin - middle); });
}

}  // namespace

Sighting look_along_route(Navigation& navigation, const Journey& journey, const Lookout& lookout) {
  const Areas& areas = navigation.areas();
  const int max_areas = lookout.max_areas == 0 ? areas.count() : std::min(lookout.max_areas, areas.count());
  // Not so long that a sum could overflow.
  const int max_time = lookout.max_time == 0 ? 1 << 30 : std::min(lookout.max_time, 1 << 30);
  Sighting seen{.point = journey.origin, .area = journey.goal_area};
  Journey rest = journey;
  while (rest.area != rest.goal_area && seen.areas_passed < max_areas) {
    const int number = next_passage(navigation, rest);
    if (number == 0) {
      seen.event = Lookout::NoRoute;
      break;
    }
    const Passage& passage = areas.passage(number);
    // From the very first point each time, which overstates it. Games' limits of time are tuned to that.
    const int time = crossing_time(areas[journey.area], journey.origin, passage.start) + passage.time;
    follow(areas, passage, rest.area, time, lookout, seen);
    if (seen.event != 0 || seen.time > max_time) break;
    rest.area = seen.area;
    rest.origin = seen.point;
  }
  return seen;
}

std::vector<Detour> find_detours(Navigation& navigation, const Journey& journey, std::int32_t through) {
  const Areas& areas = navigation.areas();
  if (!areas.has(journey.area) || !areas.has(journey.goal_area)) return {};
  const int direct = navigation.travel_time(journey.area, journey.origin, journey.goal_area, journey.flags);

  std::vector<std::optional<Detour>> candidates(areas.count());
  for (int area = 1; area < areas.count(); ++area) {
    if (!is_wanted(areas[area], through) || !areas.has_exits(area)) continue;
    const int after = navigation.router().route(areas, area, std::nullopt, journey.goal_area, journey.flags).time;
    if (after == 0 || after * 10 > direct * 8) continue;
    const int before = navigation.travel_time(journey.area, journey.origin, area, journey.flags);
    if (before == 0 || before * 10 > direct * 11) continue;
    candidates[area] = {.origin = areas[area].centre,
                        .area = area,
                        .time_from_start = static_cast<std::uint16_t>(before),
                        .time_to_goal = static_cast<std::uint16_t>(after),
                        .extra_time = static_cast<std::uint16_t>(before + after - direct)};
  }

  std::vector<Detour> detours;
  for (int area = 1; area < areas.count(); ++area) {
    if (candidates[area]) detours.push_back(most_central(take_group(areas, area, candidates)));
  }
  return detours;
}

}  // namespace mesquite::games::quake3::bots
