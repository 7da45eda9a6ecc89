#include <array>
#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "games/quake3/bots/navigation/places.hpp"
#include "games/quake3/bots/navigation/prediction.hpp"
#include "games/quake3/bots/navigation/route_survey.hpp"
#include "support/quake3_areas.hpp"
#include "support/quake3_rooms.hpp"

namespace mesquite::games::quake3::bots {
namespace {

using test::middle_of_room;
using test::Rooms;
using test::row_of_rooms;

TEST(Areas, AreFoundByPointLineAndBox) {
  const Areas areas(row_of_rooms());
  EXPECT_EQ(areas.at(middle_of_room(4)), 4);
  EXPECT_EQ(areas.at({100, 0, -1}), 0);

  std::array<AreaEntry, 2> room;
  const auto found = areas.along({1100, 0, 9}, {0, 0, 9}, room);
  ASSERT_EQ(found.size(), 2);
  EXPECT_EQ(found[0].area, 5);
  EXPECT_EQ(found[1].area, 4);
  EXPECT_NEAR(found[1].point.x, 800, 0.01);
  EXPECT_EQ(areas.touching({{150, 0, -9}, {450, 9, 9}}), (std::vector{3, 2, 1}));
}

TEST(Areas, ATraceStopsShortOfWallsAndOfRoomsTooLow) {
  AreaMap map = row_of_rooms();
  map.areas[3].postures = posture::crouching;
  const Areas areas(map);
  const AreaTrace standing = areas.trace({100, 0, 9}, {1100, 0, 9}, posture::standing);
  EXPECT_EQ(standing.blocking_area, 3);
  EXPECT_EQ(standing.last_area, 2);
  EXPECT_NEAR(standing.end.x, 399.75, 0.01);
  EXPECT_EQ(areas.normal_of(standing), (Vec3{-1, 0, 0}));
  EXPECT_NEAR(areas.trace({100, 0, 9}, {1100, 0, 9}, posture::crouching).fraction, 0.9, 0.001);
  EXPECT_EQ(areas.trace({100, 0, -9}, {100, 0, 9}, posture::standing).starts_solid, 1);
}

TEST(Navigation, AMissingOrStaleFileIsNamedAndLeavesNoMap) {
  Rooms rooms(row_of_rooms());
  const auto complaint = [&] {
    try {
      rooms.navigation.load_map("rooms", rooms.variables, rooms.world);
    } catch (const DataError& error) {
      return std::string(error.what());
    }
    return std::string();
  };
  EXPECT_TRUE(complaint().starts_with("maps/rooms.aas: there is no such file"));
  EXPECT_FALSE(rooms.navigation.has_map());
  EXPECT_EQ(rooms.call(307, rooms.place(middle_of_room(1))), 0);

  rooms.world.tree.add("maps/rooms.aas",
                       [] { return File::holding("rooms.aas", test::write_area_map(row_of_rooms())); });
  rooms.variables.set("sv_mapchecksum", "12");
  EXPECT_TRUE(complaint().starts_with("rooms.aas: it was made from another version"));
  rooms.variables.set("sv_mapchecksum", "0");
  EXPECT_EQ(complaint(), "");
  EXPECT_EQ(rooms.call(304), 0);
  rooms.navigation.start_frame(2);
  EXPECT_EQ(rooms.call(304), 1);
}

TEST(Navigation, AnEntityIsRememberedAfterItHasGone) {
  Rooms rooms(row_of_rooms());
  rooms.navigation.update_entity(7, {.origin = {1, 2, 3}}, rooms.world);
  rooms.navigation.start_frame(1.5F);
  rooms.navigation.update_entity(7, {.origin = {4, 5, 6}}, rooms.world);
  rooms.navigation.start_frame(2);

  const auto answer = rooms.place(Entity());
  rooms.call(303, 7, answer);
  const auto entity = rooms.at<Entity>(answer);
  EXPECT_EQ(entity.is_present, 0);
  EXPECT_EQ(entity.previous_origin, (Vec3{1, 2, 3}));
  EXPECT_EQ(entity.update_interval, 0.5F);
  rooms.call(303, -1, answer);
  EXPECT_EQ(rooms.at<Entity>(answer).origin, Vec3());
}

TEST(Navigation, TheMapsEntitiesAreReadByKey) {
  Rooms rooms(row_of_rooms(), R"({ "classname" "worldspawn" } { "origin" "1 -2.5" "wait" "3" "wait" "4.5" })");
  EXPECT_EQ(rooms.call(310, 1), 2);
  EXPECT_EQ(rooms.call(310, 2), 0);
  EXPECT_EQ(rooms.call(310, std::numeric_limits<std::int32_t>::max()), 0);

  const auto origin = rooms.place("origin");
  const auto wait = rooms.place("wait");
  const auto name = rooms.place("classname");
  const auto answer = rooms.place(Vec3{9, 9, 9});
  EXPECT_EQ(rooms.call(312, 2, origin, answer), 1);
  EXPECT_EQ(rooms.at<Vec3>(answer), (Vec3{1, -2.5F, 0}));
  EXPECT_EQ(rooms.call(313, 2, wait, answer), 1);
  EXPECT_EQ(rooms.at<float>(answer), 4.5F);
  EXPECT_EQ(rooms.call(314, 3, wait, answer), 0);
  EXPECT_EQ(rooms.at<std::int32_t>(answer), 0);
  EXPECT_EQ(rooms.call(311, 1, name, answer, 6), 1);
  EXPECT_EQ(vm::qvm::Memory(rooms.memory).text(answer), "world");
}

TEST(Navigation, ListsKeepToTheRoomThatTheyAreGiven) {
  Rooms rooms(row_of_rooms());
  const auto start = rooms.place(middle_of_room(1));
  const auto end = rooms.place(middle_of_room(5));
  using Pair = std::array<std::int32_t, 2>;
  const auto list = rooms.place(Pair());
  EXPECT_EQ(rooms.call(308, start, end, list, 0, 2), 2);
  EXPECT_EQ(rooms.at<Pair>(list), (Pair{1, 2}));
  EXPECT_EQ(rooms.call(301, start, end, list, 2), 2);
  EXPECT_EQ(rooms.at<Pair>(list), (Pair{5, 4}));
  EXPECT_EQ(rooms.call(308, start, end, list, 0, -1), 0);
  EXPECT_THROW(rooms.call(308, start, end, list, 0, 3), GameFault);
}

TEST(Navigation, ARouteIsFollowedThroughAPortalToWhatIsLookedFor) {
  AreaMap map = row_of_rooms();
  map.areas[2].contents = Area::Water;
  Rooms rooms(map);
  const Journey journey{5, middle_of_room(5), 1, travel_by::usual};
  const Sighting water =
      look_along_route(rooms.navigation, journey, {.events = Lookout::EnteringContents, .contents = Area::Water});
  EXPECT_EQ(water.event, Lookout::EnteringContents);
  EXPECT_EQ(water.area, 2);
  EXPECT_EQ(look_along_route(rooms.navigation, journey, {.max_areas = 1}).area, 4);

  EXPECT_EQ(rooms.call(300, 2, 0), 1);
  EXPECT_EQ(rooms.call(300, 2, -1), 0);
  EXPECT_EQ(look_along_route(rooms.navigation, journey, {}).event, Lookout::NoRoute);
}

TEST(Navigation, ADetourLeadsThroughAPortalOnTheWay) {
  Rooms rooms(row_of_rooms());
  const auto detours =
      find_detours(rooms.navigation, {1, middle_of_room(1), 5, travel_by::usual}, Detour::ClusterPortals);
  ASSERT_EQ(detours.size(), 1);
  EXPECT_EQ(detours[0].area, 3);
  EXPECT_EQ(detours[0].origin, (Vec3{500, 0, 100}));
}

TEST(Places, AnItemSunkInTheFloorIsReachedFromAboveIt) {
  const Areas areas(row_of_rooms());
  const AreaEntry place = best_place_to_touch(areas, {300, 0, -9}, Box().widened(all_axes(15)));
  EXPECT_EQ(place.area, 2);
  EXPECT_NEAR(place.point.z, 0.25, 0.01);
  EXPECT_EQ(routable_area_near(areas, {300, 104, 1}), 2);
  EXPECT_EQ(routable_area_near(areas, {300, 140, 1}), 0);
}

TEST(Places, AnItemInTheAirIsReachedFromThePadThatThrowsThroughIt) {
  AreaMap map = row_of_rooms();
  map.areas[1].contents = Area::JumpPad;
  // The pad's trigger must reach into the room.
  for (Plane& plane : map.planes) plane.distance += dot(plane.normal, {-100, 0, -40});
  Rooms rooms(
      map, R"({ "classname" "trigger_push" "model" "*1" "target" "top" } { "targetname" "top" "origin" "300 0 120" })");
  const Box item = Box().widened(all_axes(15));
  EXPECT_EQ(jump_pad_area_towards(rooms.navigation, rooms.world, {300, 0, 120}, item), 1);
  EXPECT_EQ(jump_pad_area_towards(rooms.navigation, rooms.world, {300, 80, 120}, item), 0);
}

TEST(Prediction, AJumpComesDownFurtherOn) {
  Rooms rooms(row_of_rooms());
  const Outcome outcome = predict({rooms.navigation, rooms.world}, {.origin = middle_of_room(1),
                                                                    .velocity = {320, 0, 0},
                                                                    .is_on_ground = true,
                                                                    .command = {400, 0, 400},
                                                                    .command_frames = 1,
                                                                    .frames = 30,
                                                                    .stops = stop_on::landing})
                              .value();
  EXPECT_EQ(outcome.stops, stop_on::landing);
  EXPECT_EQ(outcome.frames, 6);
  EXPECT_EQ(outcome.area, 2);
}

TEST(Prediction, StopsAtLavaAndAtAFallThatHurts) {
  AreaMap map = row_of_rooms();
  map.areas[2].contents = Area::Lava;
  Rooms rooms(map);
  const auto stops_of = [&](Vec3 origin, Vec3 velocity) {
    return predict({rooms.navigation, rooms.world},
                   {.origin = origin, .velocity = velocity, .frames = 9, .stops = stop_on::harm})
        .value()
        .stops;
  };
  EXPECT_EQ(stops_of({190, 0, 1}, {300, 0, 0}), stop_on::lava);
  EXPECT_EQ(stops_of({100, 0, 100}, {0, 0, -700}), stop_on::hard_landing);
  EXPECT_EQ(stops_of({100, 0, 100}, {}), 0);
  EXPECT_FALSE(predict({rooms.navigation, rooms.world}, {.origin = {100, 0, -50}, .frames = 1}));
}

TEST(Prediction, ADoorIsInTheWayOnlyOfThoseWhoHeedEntities) {
  Rooms rooms(row_of_rooms());
  rooms.navigation.update_entity(
      9, {.origin = {300, 0, 40}, .details = {.solidity = EntityDetails::Modelled, .model = 1}}, rooms.world);
  rooms.world.meet = [](const Sweep& sweep) {
    return Trace{.fraction = 0.5F, .end = between(sweep.start, sweep.end, 0.5F)};
  };
  const auto reach = [&](int self, float y) {
    return Surroundings{rooms.navigation, rooms.world, self}.trace({100, y, 9}, {500, y, 9}, posture::standing).end.x;
  };
  EXPECT_EQ(reach(0, 0), 300);
  EXPECT_EQ(reach(0, 90), 500);
  EXPECT_EQ(reach(-1, 0), 500);
}

}  // namespace
}  // namespace mesquite::games::quake3::bots
