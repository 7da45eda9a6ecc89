#include <random>

#include <gtest/gtest.h>

#include "games/quake2/collision/areas.hpp"
#include "games/quake2/collision/collision_map.hpp"
#include "games/quake2/movement/player_move.hpp"
#include "support/quake2_game.hpp"

namespace mesquite::games::quake2 {
namespace {

using test::Quake2Plan;

constexpr Box player_box{{-16, -16, -24}, {16, 16, 32}};
constexpr float gap = 1.0F / 32;

CollisionMap map_of(const Quake2Plan& plan) {
  return CollisionMap(std::make_shared<const formats::quake2::Bsp>(
      formats::quake2::read_bsp(File::holding("x.bsp", test::quake2_map(plan)))));
}

TEST(Quake2Collision, ASweepStopsJustShortAndSaysWhatItHit) {
  const CollisionMap map = map_of({.brushes = {{{{100, -50, 0}, {200, 50, 100}}, contents::window, "red", 2}}});
  const Trace trace = map.hull().sweep({{0, 0, 50}, {300, 0, 50}, player_box, contents::stop_players});
  EXPECT_NEAR(trace.end.x, 100 - 16 - gap, 1e-4);
  EXPECT_EQ(trace.plane.normal, (Vec3{-1, 0, 0}));
  EXPECT_EQ(trace.contents, contents::window);
  EXPECT_STREQ(trace.surface->name.data(), "red");
  EXPECT_EQ(trace.surface->flags, 2);
  EXPECT_EQ(map.hull().sweep({{0, 0, 50}, {300, 0, 50}, player_box, contents::solid}).fraction, 1);

  const Trace leaving = map.hull().sweep({{150, 0, 50}, {300, 0, 50}, {}, contents::window});
  EXPECT_TRUE(leaving.starts_solid && !leaving.is_all_solid);
  EXPECT_TRUE(map.hull().sweep({{90, 0, 50}, {90, 0, 50}, player_box, contents::window}).is_all_solid);
}

TEST(Quake2Collision, PartsTurnAndBoxesDoNot) {
  const CollisionMap map = map_of({.models = {{{{0, -8, 0}, {100, 8, 100}}}}});
  const Placement turned{{0, 0, 0}, {0, 90, 0}};
  const Trace trace = sweep_placed(map.hull(1), turned, {{-100, 50, 50}, {100, 50, 50}});
  EXPECT_NEAR(trace.end.x, -8 - gap, 1e-3);
  EXPECT_NEAR(trace.plane.normal.x, -1, 1e-6);
  EXPECT_EQ(contents_of_placed(map.hull(1), turned, {0, 50, 50}), contents::solid);
  EXPECT_EQ(contents_of_placed(map.hull(1), turned, {50, 0, 50}), 0);

  const Trace at_box = sweep_box(player_box, {0, 0, 100}, {{0, 0, 0}, {0, 0, 200}, {}, contents::stop_shots});
  EXPECT_NEAR(at_box.end.z, 76 - gap, 1e-3);
  EXPECT_EQ(at_box.contents, contents::monster);
  EXPECT_EQ(sweep_box(player_box, {0, 0, 100}, {{0, 0, 0}, {0, 0, 200}}).fraction, 1);
  EXPECT_EQ(contents_of_box(player_box, {0, 0, 100}, {15, 15, 131}), contents::monster);
}

TEST(Quake2Collision, TheTreeFindsWhatTryingEveryBrushFinds) {
  std::mt19937 random(1);
  const auto point = [&] {
    return Vec3{static_cast<float>(random() % 800) - 400, static_cast<float>(random() % 800) - 400,
                static_cast<float>(40 + random() % 150)};
  };
  Quake2Plan plan;
  for (int i = 0; i < 12; ++i) plan.brushes.push_back({Box{{}, {60, 40, 30}} + point()});
  const CollisionMap map = map_of(plan);
  Hull flat = map.hull();
  std::vector<std::uint32_t> all(flat.brushes.size());
  std::iota(all.begin(), all.end(), 0);
  const Hull::Leaf everything{-1, {0, static_cast<std::uint32_t>(all.size())}};
  flat = {{}, {&everything, 1}, all, flat.brushes, flat.sides, ~0};

  int hits = 0;
  for (int trial = 0; trial < 2000; ++trial) {
    const Sweep sweep{point() + all_axes(0.25F), point() + all_axes(0.5F), trial % 2 == 0 ? player_box : Box{}};
    const Trace wanted = flat.sweep(sweep);
    const Trace found = map.hull().sweep(sweep);
    ASSERT_EQ(found.starts_solid, wanted.starts_solid) << trial;
    ASSERT_EQ(found.fraction, wanted.fraction) << trial;
    hits += found.fraction < 1 ? 1 : 0;
  }
  EXPECT_GT(hits, 100);
}

TEST(Quake2Collision, PortalsJoinAreas) {
  const CollisionMap map = map_of(test::gallery_plan("x"));
  Areas areas(map.bsp());
  EXPECT_FALSE(areas.are_joined(1, 2));
  EXPECT_EQ(areas.joined_to(1), Bytes{0b010});
  EXPECT_EQ(areas.joined_to(0), Bytes{0b111});
  areas.set_portal(1, true);
  EXPECT_EQ(areas.joined_to(2), Bytes{0b110});
  EXPECT_FALSE(areas.are_joined(1, 200));
}

// A player at rest on the floor in the middle of a room, facing along x.
class Walker : public Surroundings {
 public:
  explicit Walker(const std::vector<Quake2Plan::Brush>& brushes = {}) : map_(map_of({.brushes = brushes})) {
    run({}, 10);
  }

  Trace sweep(Vec3 start, Vec3 end, const Box& box) const override {
    Trace trace = map_.hull().sweep({start, end, box, contents::stop_players});
    trace.entity = 0;
    return trace;
  }
  Contents contents_at(Vec3 point) const override { return map_.hull().contents_at(point); }

  // Each lasts 20 milliseconds.
  void run(UserCommand command, int count) {
    command.milliseconds = 20;
    for (int i = 0; i < count; ++i) result = move_player(state, command, *this, options);
  }
  Vec3 origin() const { return units_of(state.origin); }
  Vec3 velocity() const { return units_of(state.velocity); }

  MoveState state{.origin = eighths_of({0, 0, 25}), .gravity = 800};
  MoveOptions options;
  MoveResult result;

 private:
  CollisionMap map_;
};

TEST(Quake2Movement, APlayerRunsDucksAndJumps) {
  Walker walker;
  EXPECT_EQ(walker.result.ground_entity, 0);
  walker.run({.forward = 400}, 20);
  EXPECT_EQ(walker.velocity(), (Vec3{300, 0, 0}));
  walker.run({.forward = 400, .up = -1}, 30);
  EXPECT_EQ(walker.velocity().x, 100);
  EXPECT_EQ(walker.result.box.high.z, 4);
  walker.run({.up = 200}, 17);
  EXPECT_NEAR(walker.origin().z - 24, 42, 1);
  walker.run({.up = 200}, 30);
  EXPECT_EQ(walker.result.ground_entity, 0) << "a jump that is held is not repeated";
}

TEST(Quake2Movement, AStepIsEighteenUnits) {
  for (const float height : {18.0F, 19.0F}) {
    Walker walker({Quake2Plan::Brush{{{100, -512, 0}, {512, 512, height}}}});
    walker.run({.forward = 400}, 40);
    EXPECT_EQ(walker.origin().x > 100, height == 18);
  }
}

TEST(Quake2Movement, LaddersCurrentsAndIceHaveTheirWay) {
  Walker climber({{{{20, -64, 0}, {40, 64, 256}}, contents::solid | contents::ladder}});
  climber.run({.forward = 200}, 10);
  climber.run({.angles = {short_angle(-30), 0, 0}, .forward = 200}, 25);
  EXPECT_GT(climber.origin().z, 90);

  Walker swimmer({{{{-512, -512, 0}, {512, 512, 200}}, contents::water | contents::first_current << 1}});
  swimmer.run({}, 50);
  EXPECT_EQ(swimmer.result.water_level, 3);
  EXPECT_GT(swimmer.origin().y, 100);

  Walker skater({{{{-512, -512, 0}, {512, 512, 0.5F}}, contents::solid, "wall", Surface::slick}});
  skater.run({.forward = 200}, 10);
  skater.run({}, 20);
  EXPECT_EQ(skater.velocity().x, 200);
}

TEST(Quake2Movement, SpectatorsPassWallsAndTheFrozenStay) {
  Walker walker;
  walker.state.kind = MoveKind::Frozen;
  walker.run({.forward = 400}, 10);
  EXPECT_EQ(walker.origin().x, 0);
  walker.state.kind = MoveKind::Spectator;
  walker.run({.forward = 400}, 120);
  EXPECT_GT(walker.origin().x, 512);
}

TEST(Quake2Movement, OneWhoIsPutIntoAWallIsEasedOut) {
  Walker walker;
  walker.state.origin = eighths_of({496, 0, 100});
  walker.options.was_displaced = true;
  walker.run({}, 1);
  EXPECT_EQ(walker.origin().x, 495.875F);
}

TEST(Quake2Movement, NoCommandsLeadIntoAWall) {
  Walker walker(
      {{{{40, -60, 0}, {90, 60, 16}}}, {{{-90, -60, 40}, {-40, 60, 100}}}, {{{-200, 50, 0}, {200, 70, 256}}}});
  std::mt19937 random(2);
  const auto any = [&] { return static_cast<std::int16_t>(random()); };
  for (int trial = 0; trial < 1000; ++trial) {
    walker.options.has_air_control = trial % 2 == 0;
    walker.run({.angles = {any(), any(), any()}, .forward = any(), .right = any(), .up = any()}, 5);
    ASSERT_FALSE(walker.sweep(walker.origin(), walker.origin(), walker.result.box).starts_solid) << trial;
  }
}

}  // namespace
}  // namespace mesquite::games::quake2
