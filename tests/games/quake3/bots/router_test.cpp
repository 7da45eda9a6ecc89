#include "games/quake3/bots/navigation/router.hpp"

#include <cstddef>
#include <functional>
#include <queue>
#include <string>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "games/brush/random.hpp"
#include "games/quake3/open_arena.hpp"
#include "support/quake3_areas.hpp"
#include "support/quake3_data.hpp"

namespace mesquite::games::quake3::bots {
namespace {

Areas areas_of(const Assets& assets, const std::string& path) {
  return Areas(formats::quake3::read_area_map(assets.files().find(path).value()));
}

int any_area_with_exits(const Areas& areas, brush::Random& random) {
  int area = 0;
  while (!areas.has_exits(area)) area = random.below(areas.count());
  return area;
}

// Dijkstra's search over all passages, knowing nothing of clusters: the least time to each area, or zero.
std::vector<int> least_times_from(const Areas& areas, int start, TravelFlags flags) {
  std::vector<int> times(areas.count());
  std::vector<bool> is_taken(areas.map().passages.size());
  std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> open;
  const auto leave = [&](int area, const Vec3* entry, int time) {
    const auto [first, count] = areas[area].passages;
    for (int number = static_cast<int>(first); number < static_cast<int>(first + count); ++number) {
      const Passage& exit = areas.passage(number);
      if (((flags_to_take(exit) | flags_to_enter(areas[static_cast<int>(exit.to)])) & ~flags) != 0) continue;
      open.emplace(time + exit.time + (entry != nullptr ? crossing_time(areas[area], *entry, exit.start) : 0), number);
    }
  };
  leave(start, nullptr, times[start] = 1);
  while (!open.empty()) {
    const auto [time, number] = open.top();
    open.pop();
    if (is_taken[number]) continue;
    is_taken[number] = true;
    const Passage& passage = areas.passage(number);
    if (times[passage.to] == 0) times[passage.to] = time;
    leave(static_cast<int>(passage.to), &passage.end, time);
  }
  return times;
}

TEST(Router, AddsUpTheWayThroughAPortal) {
  const Areas areas(test::row_of_rooms());
  Router router(areas);
  const auto time = [&](int from, int to) {
    return router.route(areas, from, std::nullopt, to, travel_by::usual).time;
  };
  constexpr int crossing = 64;
  EXPECT_EQ(time(1, 1), 1);
  EXPECT_EQ(time(1, 2), 1 + 1);
  EXPECT_EQ(time(1, 3), 1 + 2 + crossing);
  EXPECT_EQ(time(1, 5), 3 + 4 + 3 * crossing);
  EXPECT_EQ(time(5, 1), time(1, 5));
  EXPECT_EQ(router.route(areas, 1, test::middle_of_room(1), 2, travel_by::usual).time, 33 + 2);
  EXPECT_EQ(time(1, 6), 0);
  EXPECT_EQ(time(-1, 2), 0);
}

TEST(Router, KeepsToTheFlagsUnlessItStartsOrEndsWhereBotsShouldNotBe) {
  AreaMap map = test::row_of_rooms();
  map.areas[2].contents = Area::DoNotEnter;
  map.areas[5].contents = Area::Slime;
  const Areas areas(map);
  Router router(areas);
  const auto has_way = [&](int from, int to, TravelFlags more = 0) {
    return router.route(areas, from, std::nullopt, to, travel_by::usual | more).time != 0;
  };
  EXPECT_FALSE(has_way(1, 4));
  EXPECT_TRUE(has_way(1, 2));
  EXPECT_FALSE(has_way(4, 5));
  EXPECT_TRUE(has_way(4, 5, travel_by::slime));
}

TEST(Router, FindsTheWaysThatAPlainSearchDoesAndNearlyAsQuick) {
  REQUIRE_OPEN_ARENA();
  constexpr TravelFlags flags = travel_by::usual | travel_by::do_not_enter;
  const auto assets = test::open_arena();
  brush::Random random;
  for (const std::string name : {"oa_dm1", "oa_dm3", "oa_bases5", "pul1duel-oa", "oa_shine", "czest1dm"}) {
    const Areas areas = areas_of(*assets, "maps/" + name + ".aas");
    Router router(areas);
    double found = 0;
    double least = 0;
    for (int round = 0; round < 10; ++round) {
      const int start = any_area_with_exits(areas, random);
      const std::vector<int> times = least_times_from(areas, start, flags);
      for (int goal = 1; goal < areas.count(); ++goal) {
        if (!areas.has_exits(goal)) continue;
        const int time = router.route(areas, start, std::nullopt, goal, flags).time;
        ASSERT_EQ(time != 0, times[goal] != 0) << name << ": " << start << " to " << goal;
        ASSERT_GE(time, times[goal]) << name << ": " << start << " to " << goal;
        found += time;
        least += times[goal];
      }
    }
    // Most of the excess is that a portal always counts as its longest crossing.
    EXPECT_LT(found / least, 1.3) << name;
  }
}

TEST(Router, AnswersAlikeWhateverItHasKept) {
  REQUIRE_OPEN_ARENA();
  Areas areas = areas_of(*test::open_arena(), "maps/oa_dm3.aas");
  constexpr std::size_t limit = 100'000;
  Router keeping(areas);
  Router forgetful(areas, limit);
  brush::Random random;
  for (int round = 0; round < 30; ++round) {
    const int door = any_area_with_exits(areas, random);
    areas.set_enabled(door, false);
    keeping.forget_routes_through(door);
    forgetful = Router(areas, limit);
    for (int question = 0; question < 200; ++question) {
      const int from = any_area_with_exits(areas, random);
      const int to = any_area_with_exits(areas, random);
      const TravelFlags flags = travel_by::usual & ~(1 << random.below(12));
      const Route kept = keeping.route(areas, from, areas[from].centre, to, flags);
      const Route fresh = forgetful.route(areas, from, areas[from].centre, to, flags);
      ASSERT_EQ(std::pair(kept.time, kept.passage), std::pair(fresh.time, fresh.passage));
      ASSERT_LT(forgetful.kept_size(), 2 * limit);
    }
  }
}

TEST(Router, EveryMapOfOpenArenaHasRoutes) {
  REQUIRE_OPEN_ARENA();
  const auto assets = test::open_arena();
  brush::Random random;
  for (const std::string& path : assets->files().paths("maps/", ".aas")) {
    const Areas areas = areas_of(*assets, path);
    Router router(areas);
    int routes = 0;
    for (int question = 0; question < 20; ++question) {
      const int from = any_area_with_exits(areas, random);
      routes += router.route(areas, from, std::nullopt, any_area_with_exits(areas, random), ~0).time != 0 ? 1 : 0;
    }
    EXPECT_GT(routes, 0) << path;
  }
}

}  // namespace
}  // namespace mesquite::games::quake3::bots
