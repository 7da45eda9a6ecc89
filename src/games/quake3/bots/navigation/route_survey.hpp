// Looking along a route before taking it, and for other ways round.
#pragma once

#include <cstdint>
#include <vector>

#include "games/quake3/bots/navigation/navigation.hpp"

namespace mesquite::games::quake3::bots {

struct Journey {
  int area = 0;
  Vec3 origin;
  int goal_area = 0;
  TravelFlags flags = 0;
};

// What to look out for.
struct Lookout {
  // The modules fix these numbers.
  enum Event : std::int32_t { NoRoute = 1, Travelling = 2, EnteringContents = 4, EnteringArea = 8 };

  int max_areas = 0;  // Zero for no limit, as with the time.
  int max_time = 0;
  std::int32_t events = 0;
  std::int32_t contents = 0;
  TravelFlags travel = 0;
  int area = 0;
};

// As the modules lay out `aas_predictroute_t`.
struct Sighting {
  Vec3 point;
  std::int32_t area = 0;
  std::int32_t event = 0;
  std::int32_t contents = 0;
  TravelFlags travel = 0;
  std::int32_t areas_passed = 0;
  std::int32_t time = 0;
};
static_assert(sizeof(Sighting) == 36);

// Follows the route until something is sighted, a limit is passed or the goal is reached.
Sighting look_along_route(Navigation& navigation, const Journey& journey, const Lookout& lookout);

// As the modules lay out `aas_altroutegoal_t`.
struct Detour {
  enum Through : std::int32_t { AnyArea = 1, ClusterPortals = 2, ViewPortals = 4 };

  Vec3 origin;
  std::int32_t area = 0;
  std::uint16_t time_from_start = 0;
  std::uint16_t time_to_goal = 0;
  std::uint16_t extra_time = 0;
  std::uint16_t padding = 0;
};
static_assert(sizeof(Detour) == 24);

// Places well along the way that are not far out of it: one for each group of such areas that touch.
std::vector<Detour> find_detours(Navigation& navigation, const Journey& journey, std::int32_t through);

}  // namespace mesquite::games::quake3::bots
