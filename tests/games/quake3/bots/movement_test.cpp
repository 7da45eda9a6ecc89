#include <optional>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "games/quake3/bots/goal.hpp"
#include "games/quake3/bots/movement/input.hpp"
#include "games/quake3/bots/movement/move_state.hpp"
#include "support/quake3_areas.hpp"
#include "support/quake3_rooms.hpp"

namespace mesquite::games::quake3::bots {
namespace {

using test::middle_of_room;
using vm::qvm::Word;
using vm::qvm::word_of;

constexpr Vec3 east{1, 0, 0};

// A bot in the first room, bound for the last.
struct Traveller : test::Rooms {
  explicit Traveller(const AreaMap& map, std::string_view entities = "") : Rooms(map, entities) {}
  explicit Traveller(Travel travel = Travel::Walk, std::string_view entities = "")
      : Rooms(rooms_with(travel), entities) {}

  static AreaMap rooms_with(Travel travel) {
    AreaMap map = test::row_of_rooms();
    Passage& passage = test::passage_between(map, 1, 2);
    passage.travel = travel;
    passage.face = 1;
    if (travel != Travel::Walk) passage.end = {300, 0, 100};
    return map;
  }

  void think(Vec3 origin, std::int32_t flags = Situation::OnGround) {
    now.origin = origin;
    now.flags = flags;
    call(423, now.client);
    call(557, handle, place(now));
    const Word aim = place(goal);
    const Word answer = place(MoveResult());
    call(549, answer, handle, aim, ~0);
    result = at<MoveResult>(answer);
    read_input();
  }
  void read_input() {
    const Word answer = place(Input());
    call(422, now.client, word_of(0.1F), answer);
    input = at<Input>(answer);
  }
  void put_slab_at(Vec3 origin) {
    navigation.update_entity(
        9, {.type = entity_type::mover, .origin = origin, .details = {.solidity = EntityDetails::Modelled, .model = 1}},
        world);
  }
  void stand_on_slab() {
    world.meet = [](const Sweep& sweep) {
      return sweep.end.z < sweep.start.z ? Trace{.fraction = 0, .end = sweep.start, .entity = 9}
                                         : test::RoomsWorld::miss(sweep);
    };
  }

  Word handle = call(555);
  Situation now{.entity = 2, .client = 2, .think_time = 0.1F, .stance = posture::standing};
  Goal goal{.origin = middle_of_room(5), .area = 5};
  MoveResult result;
  Input input;
};

TEST(Movement, ABotWalksToItsGoalAndStopsThere) {
  Traveller bot;
  Vec3 origin{50, 80, 0.25F};
  for (int thought = 0; thought < 60; ++thought) {
    bot.think(origin);
    ASSERT_EQ(bot.result.has_failed, 0);
    origin += bot.input.direction * (bot.input.speed / 20);
  }
  EXPECT_LT(length(origin - bot.goal.origin), 5);
}

TEST(Movement, AJumpKeyIsLetGoBetweenJumps) {
  Traveller bot;
  std::vector<bool> jumps;
  for (int thought = 0; thought < 3; ++thought) {
    bot.call(423, 2);
    bot.call(417, 2);
    bot.read_input();
    jumps.push_back((bot.input.actions & Input::Jump) != 0);
  }
  EXPECT_EQ(jumps, (std::vector{true, false, true}));
}

TEST(Movement, WordsGoToTheGameButNotForAClientThatCannotBe) {
  Traveller bot;
  bot.call(401, 2, bot.place("go"));
  bot.call(400, 64, bot.place("no"));
  EXPECT_EQ(bot.world.commands, std::vector<std::string>{"say_team go"});
}

TEST(Movement, HandlesRunOutAndAreUsedAgain) {
  Traveller bot;
  for (int handle = 2; handle <= 64; ++handle) ASSERT_EQ(bot.call(555), handle);
  EXPECT_EQ(bot.call(555), 0);
  bot.call(556, 7);
  EXPECT_EQ(bot.call(550, 7, bot.place(east), word_of(400), 1), 0);
  EXPECT_EQ(bot.call(555), 7);
}

TEST(Movement, EachKindOfPassageIsBegunInItsOwnWay) {
  struct Case {
    Travel travel;
    float x;
    std::int32_t actions;
    float speed;
    std::int32_t flags;
  };
  for (const Case& each : {
           Case{Travel::Crouch, 100, Input::Crouch, 400, 0},
           Case{Travel::BarrierJump, 180, 0, 120, 0},
           Case{Travel::BarrierJump, 195, Input::Jump, 0, 0},
           Case{Travel::Jump, 100, 0, 100, 0},
           Case{Travel::Jump, 170, Input::DelayedJump, 400, 0},
           Case{Travel::Jump, 180, Input::Jump, 400, 0},
           Case{Travel::Ladder, 195, Input::Forward, 0, MoveResult::NeedsView},
           Case{Travel::WalkOffLedge, 100, 0, 400, 0},
           Case{Travel::Swim, 100, 0, 400, MoveResult::NeedsSwimmingView},
           Case{Travel::WaterJump, 195, Input::Forward, 0, MoveResult::NeedsView},
           Case{Travel::Teleport, 180, 0, 200, 0},
           Case{Travel::JumpPad, 100, 0, 400, 0},
           Case{Travel::RocketJump, 180, 0, 100, MoveResult::HasSetView | MoveResult::NeedsWeapon},
           Case{Travel::Grapple, 180, 0, 80, MoveResult::NeedsView | MoveResult::NeedsWeapon},
       }) {
    SCOPED_TRACE(testing::Message() << static_cast<int>(each.travel) << " at " << each.x);
    Traveller bot(each.travel);
    bot.think({each.x, 0, 0.25F});
    EXPECT_EQ(bot.result.travel, static_cast<int>(each.travel));
    EXPECT_EQ(bot.input.actions, each.actions);
    EXPECT_NEAR(bot.input.speed, each.speed, 0.1);
    EXPECT_EQ(bot.result.flags, each.flags);
    EXPECT_GT(bot.result.direction.x, 0);
  }
}

TEST(Movement, AWeaponIsFiredAtTheFloorOnceTheBotLooksThere) {
  for (const Travel travel : {Travel::RocketJump, Travel::BfgJump}) {
    Traveller bot(travel);
    bot.think({198, 0, 0.25F});
    EXPECT_EQ(bot.input.actions, 0);
    bot.now.view_angles = bot.input.view_angles;
    bot.think({198, 0, 0.25F});
    EXPECT_EQ(bot.input.actions, Input::Jump | Input::Attack);
    EXPECT_EQ(bot.input.weapon, travel == Travel::BfgJump ? 9 : 5);
  }
}

TEST(Movement, AnOffHandHookIsThrownAndLetGoByCommands) {
  Traveller bot(Travel::Grapple);
  bot.variables.set("offhandgrapple", "1");
  bot.think({198, 0, 0.25F});
  bot.now.view_angles = bot.result.view_angles;
  bot.think({198, 0, 0.25F});
  bot.think({290, 0, 90}, Situation::Pulled);
  EXPECT_EQ(bot.world.commands, std::vector<std::string>{"grappleon"});
  bot.think({290, 0, 90}, Situation::Pulled);
  EXPECT_EQ(bot.world.commands, (std::vector<std::string>{"grappleon", "grappleoff"}));
}

TEST(Movement, ALiftIsAwaitedBoardedRiddenAndLeft) {
  Traveller bot(Travel::Elevator, R"({ "classname" "func_plat" "model" "*1" })");
  bot.put_slab_at({150, 50, 100});
  bot.think({199.5F, 0, 0.25F});
  EXPECT_EQ(bot.result.cause, MoveResult::LiftIsUp);
  EXPECT_EQ(bot.input.speed, 0);

  bot.put_slab_at({150, 50, 0});
  bot.think({199.5F, 0, 0.25F});
  EXPECT_EQ(bot.result.flags, 0);
  EXPECT_GT(bot.input.direction.y, 0.7);

  bot.stand_on_slab();
  bot.think({150, 50, 40});
  EXPECT_EQ(bot.input.speed, 0);
  bot.think({150, 50, 90});
  EXPECT_GT(bot.input.direction.x * bot.input.speed, 300);
}

TEST(Movement, APlatformIsAwaitedUntilItIsAtTheStartOfItsRide) {
  AreaMap map = Traveller::rooms_with(Travel::BobbingPlatform);
  Passage& ride = test::passage_between(map, 1, 2);
  ride.face |= 0x20000;
  ride.edge = -60 * 0x10000 + 60;
  Traveller bot(map);
  bot.put_slab_at({250, 0, 0});
  bot.think({199, 0, 0.25F});
  EXPECT_EQ(bot.result.cause, MoveResult::PlatformIsAway);
  bot.put_slab_at({250, -50, 0});
  bot.think({199, 0, 0.25F});
  EXPECT_EQ(bot.result.cause, 0);
  EXPECT_LT(bot.input.direction.y, -0.6);
}

TEST(Movement, StandingOnAnythingElseIsReported) {
  Traveller bot;
  bot.put_slab_at({100, 0, 0});
  bot.stand_on_slab();
  bot.think(middle_of_room(1));
  EXPECT_EQ(bot.result.blocker, 9);
  EXPECT_EQ(bot.result.flags, MoveResult::OnObstacle);
}

TEST(Movement, ABotThrownByAPadSteersToItsEnd) {
  AreaMap map = Traveller::rooms_with(Travel::JumpPad);
  map.areas[1].contents = Area::JumpPad;
  Traveller bot(map);
  bot.now.velocity = {200, 0, 400};
  bot.think({210, 50, 60}, 0);
  EXPECT_EQ(bot.result.travel, static_cast<int>(Travel::JumpPad));
  EXPECT_LT(bot.input.direction.y, -0.3);
}

TEST(Movement, ASpotIsAvoidedUntilItIsCleared) {
  Traveller bot;
  const Word spot = bot.place(Vec3{170, 10, 0});
  bot.call(574, bot.handle, spot, word_of(20), 1);
  bot.think(middle_of_room(1));
  EXPECT_EQ(bot.result.has_failed, 1);
  EXPECT_EQ(bot.result.flags, MoveResult::BarredBySpot);
  bot.call(574, bot.handle, spot, 0, 0);
  bot.think(middle_of_room(1));
  EXPECT_EQ(bot.result.has_failed, 0);
}

TEST(Movement, APassageThatIsTriedTooOftenIsGivenUp) {
  Traveller bot;
  const auto fails_at = [&](int attempt) {
    bot.navigation.start_frame(5.5F * static_cast<float>(attempt));
    bot.think(middle_of_room(1));
    return bot.result.has_failed != 0;
  };
  for (int attempt = 1; attempt <= 5; ++attempt) EXPECT_FALSE(fails_at(attempt));
  EXPECT_TRUE(fails_at(6));
  bot.call(551, bot.handle);
  EXPECT_FALSE(fails_at(6));
}

TEST(Movement, ABotLooksAheadAlongItsRoute) {
  Traveller bot;
  bot.think(middle_of_room(1));
  const Word goal = bot.place(bot.goal);
  const Word point = bot.place(Vec3());
  ASSERT_EQ(bot.call(554, bot.handle, goal, travel_by::usual, word_of(350), point), 1);
  EXPECT_NEAR(bot.at<Vec3>(point).x, 450, 0.1);
}

TEST(Movement, SomeoneComingIsFirstSeenPastTheWall) {
  Traveller bot;
  bot.world.meet = [](const Sweep& sweep) { return Trace{.fraction = sweep.end.x < 500 ? 0.5F : 1}; };
  const Word origin = bot.place(middle_of_room(1));
  const Word goal = bot.place(bot.goal);
  const Word point = bot.place(Vec3());
  ASSERT_EQ(bot.call(572, origin, 1, goal, travel_by::usual, point), 1);
  EXPECT_EQ(bot.at<Vec3>(point).x, 600);
}

TEST(Movement, ABotWillNotStepIntoLavaOrAgainstAWall) {
  AreaMap map = test::row_of_rooms();
  map.areas[2].contents = Area::Lava;
  Traveller bot(map);
  bot.think({190, 98, 0.25F});
  const auto goes = [&](Vec3 way) { return bot.call(550, bot.handle, bot.place(way), word_of(400), 1) != 0; };
  EXPECT_FALSE(goes(east));
  EXPECT_FALSE(goes({0, 1, 0}));
  EXPECT_TRUE(goes(-east));
}

}  // namespace
}  // namespace mesquite::games::quake3::bots
