#include <random>

#include "games/quake1/server/hull.hpp"
#include "hall.hpp"

namespace mesquite::games::quake1 {
namespace {

using game::Button;
using QuakePhysics = Hall;

constexpr float standing = 24.03125F;
const game::Controls running{.forward = 1, .held = Button::Run};

// Something of that movetype, thrown east from the middle of the air.
std::string thrown(int movetype) {
  return fmt::format(R"(local entity e = spawn(); e.classname = "thing"; e.movetype = {}; e.solid = 2; e.touch = count;
                        e.velocity = '100 0 0'; setorigin(e, '0 128 100');)",
                     movetype);
}
constexpr const char* counter = "void() count = { self.frags++; };";

TEST_F(QuakePhysics, APlayerRunsAtTopSpeedAndStopsAtAWall) {
  start_at({0, 0, 25}, 90);
  run(40, running);
  EXPECT_NEAR(player().velocity.y, 320, 0.01);
  run(144, running);
  EXPECT_NEAR(player().origin.y, 496 - 1.0 / 32, 1e-3);
  EXPECT_EQ(player().origin.z, standing);
}

TEST_F(QuakePhysics, AStepIsClimbedAndALedgeIsNot) {
  start_at({0, -400, 25});
  run(72, running);
  EXPECT_EQ(player().origin.z, standing + 16);
  start_at({-256, -400, 25}, 180);
  run(72, running);
  EXPECT_NEAR(player().origin.x, -368 + 1.0 / 32, 1e-3);
}

TEST_F(QuakePhysics, AJumpIsAsHighAsAt72FramesASecond) {
  start();
  run(1, {.held = Button::Use});
  float highest_point = 0;
  for (int count = 0; count < 60; ++count, run(1)) highest_point = std::max(highest_point, player().origin.z);
  EXPECT_NEAR(highest_point - standing, 43.7, 0.05);
}

TEST_F(QuakePhysics, InWaterAPlayerSinksSlowlyAndCanSwimUp) {
  start_at({-400, 400, 90});
  EXPECT_EQ(player().waterlevel, 3);
  EXPECT_NEAR(player().velocity.z, -42, 0.1);
  run(18, {.up = 1});
  EXPECT_GT(player().velocity.z, 100);
}

TEST_F(QuakePhysics, EachMovementTypeDoesItsOwnThing) {
  const auto after_flight = [&](int movetype) {
    trial(thrown(movetype), {}, counter);
    run(500);
    return first("thing");
  };
  EXPECT_EQ(after_flight(0).origin, (Vec3{0, 128, 100}));
  EXPECT_GT(after_flight(8).origin.x, 600);
  for (const int flying : {5, 9}) EXPECT_EQ(after_flight(flying).origin, (Vec3{512 - 1.0F / 32, 128, 100}));
  for (const int falling : {4, 6}) {
    const Body landed = after_flight(falling);
    EXPECT_NEAR(landed.origin.x, 50, 2);
    EXPECT_TRUE(landed.has(Flag::OnGround));
    EXPECT_EQ(landed.frags, 1);
  }
  EXPECT_EQ(after_flight(10).frags, 3);
  EXPECT_HOLDS(trial(thrown(77), {}, counter), "a thing has movetype 77");
}

TEST_F(QuakePhysics, ALiftCarriesItsRiderUntilTheCeilingBlocksIt) {
  build(
      R"(local entity e = find(world, classname, "func_lift"); e.velocity = '0 0 100'; e.nextthink = e.ltime + 9; e.blocked = count;)",
      {}, counter);
  start_at({320, 320, 33});
  run(1, {.impulse = 1});
  run(71);
  EXPECT_NEAR(player().origin.z, standing + 8 + 100, 0.01);
  EXPECT_EQ(first("func_lift").frags, 0);
  run(144);
  EXPECT_NEAR(player().origin.z, 256 - 32, 1.5);
  EXPECT_GT(first("func_lift").frags, 60);
  EXPECT_NEAR(first("func_lift").ltime, 1.92, 0.02);
}

TEST_F(QuakePhysics, AMonsterWalksToThePlayerButNotOffALedge) {
  build({}, R"({ "classname" "monster_chaser" "origin" "300 -400 41" })");
  start();
  run(72 * 15);
  EXPECT_LT(length(first("monster_chaser").origin - player().origin), 64);
  build({}, R"({ "classname" "monster_chaser" "origin" "-450 -400 89" })");
  start();
  run(72 * 15);
  EXPECT_EQ(first("monster_chaser").origin.z, standing + 64);
}

TEST_F(QuakePhysics, ALevelsExitLeadsOnWithTheGunAndARestartDoesNot) {
  start();
  run(60, running);
  EXPECT_EQ(player().items, 2);
  run(1, {.orders = "restart\n"});
  EXPECT_EQ(player().items, 0);
  while (server().level.name == "start") ASSERT_EQ(run(1, running), "");
  EXPECT_EQ(client().level.status.items, 2);
  const game::Progress progress = game->progress(0);
  ASSERT_EQ(progress.levels.size(), 3);
  EXPECT_FALSE(progress.levels[0].finished);
  EXPECT_TRUE(progress.levels[1].finished);
  EXPECT_EQ(progress.levels[2].map, "second");
}

TEST_F(QuakePhysics, SkillAndDeathmatchLeaveOutWhatTheMapMarks) {
  build({}, R"({ "classname" "monster_chaser" "origin" "0 200 25" "spawnflags" "768" }
               { "classname" "monster_chaser" "origin" "0 300 25" "spawnflags" "2304" })");
  for (const auto& [setup, monsters] : {std::pair(game::Setup{.skill = 0}, 0),
                                        {{.skill = 1}, 1},
                                        {{.skill = 3}, 2},
                                        {{.options = {{"deathmatch", ""}}}, 1},
                                        {{.skill = 2, .options = {{"nomonsters", ""}}}, 0}}) {
    start(setup);
    EXPECT_EQ(client().level.stat(Stat::TotalMonsters), monsters);
  }
}

TEST(QuakeHull, NoTraceEndsInsideAWall) {
  const auto bsp = formats::quake::read_bsp(File::holding("hall", test::quake_map("{}")), std::nullopt, ignore_warning);
  const Hull hull{bsp.box_nodes, bsp.hull_roots[0][1]};
  std::mt19937 random(1);
  std::uniform_real_distribution<float> place(-600, 600);
  Vec3 at{0, 0, 100};
  int stops = 0;
  for (int round = 0; round < 5000; ++round) {
    const Trace trace = hull.trace(at, {place(random), place(random), place(random) / 3 + 80});
    ASSERT_FALSE(trace.starts_solid);
    ASSERT_EQ(hull.contents_at(trace.end), contents::empty);
    stops += trace.is_clear() ? 0 : 1;
    at = trace.end;
  }
  EXPECT_GT(stops, 1000);
}

}  // namespace
}  // namespace mesquite::games::quake1
