#include "render/steps/making.hpp"

#include <algorithm>
#include <deque>
#include <limits>
#include <random>

#include <gtest/gtest.h>

#include "catalog/catalog.hpp"
#include "game/probe.hpp"
#include "game/view.hpp"
#include "host/replay.hpp"
#include "render/software/renderer.hpp"
#include "support/map_builder.hpp"
#include "support/quake2_game.hpp"
#include "support/quake_data.hpp"
#include "support/test_files.hpp"
#include "support/wolf_files.hpp"

namespace mesquite::render::steps {
namespace {

constexpr scene::Viewport small_viewport{250, 140};

Canvas ordinary_picture(const scene::Frame& frame, const scene::Viewport& viewport) {
  Canvas picture(viewport);
  software::Renderer().draw(frame, picture.surface());
  return picture;
}

std::size_t differing_pixels(const Canvas& a, const Canvas& b, Rect rect) {
  std::size_t count = 0;
  for (int y = rect.rows.first; y < rect.rows.end; ++y) {
    for (int x = rect.columns.first; x < rect.columns.end; ++x) count += a.at(x, y) != b.at(x, y) ? 1 : 0;
  }
  return count;
}

// The steps before the last make the world from the renderer's parts, and must come to what the whole renderer draws.
void expect_true_to_the_renderer(const scene::Frame& frame, const scene::Viewport& viewport) {
  const Making making = record(frame, viewport);
  EXPECT_TRUE(making.picture_at(making.steps.size() - 1) == ordinary_picture(frame, viewport));
  for (const Stage& stage : making.stages) EXPECT_LT(stage.first, stage.end) << stage.name;

  scene::Frame bare{.passes = frame.passes, .palette = frame.palette};
  std::erase_if(bare.passes, [](const scene::Pass& pass) { return std::holds_alternative<scene::Overlay>(pass); });
  ASSERT_EQ(bare.passes.size(), 1);
  const software::PixelGrid grid(viewport);
  Rect area = grid.bounds();
  if (const auto* tiles = std::get_if<scene::TileWorld>(bare.passes.data())) area = grid.cover(tiles->area);
  if (const auto* sectors = std::get_if<scene::SectorWorld>(bare.passes.data())) area = grid.cover(sectors->area);
  if (auto* faces = std::get_if<scene::LightmapWorld>(bare.passes.data())) {
    faces->is_submerged = false;
    faces->tint_strength = 0;
    faces->gamma = 1;
  }
  EXPECT_EQ(differing_pixels(making.picture_at(making.steps.size() - 2), ordinary_picture(bare, viewport), area), 0);
}

std::vector<std::string_view> stage_names(const Making& making) {
  std::vector<std::string_view> names;
  names.reserve(making.stages.size());
  for (const Stage& stage : making.stages) names.push_back(stage.name);
  return names;
}

// The first step whose caption holds the text, or else the number of steps.
std::size_t step_saying(const Making& making, std::string_view text) {
  const auto says = [&](const Step& step) { return step.caption.find(text) != std::string::npos; };
  return std::ranges::find_if(making.steps, says) - making.steps.begin();
}

Canvas picture_after(const Making& making, std::string_view stage) {
  return making.picture_at(std::ranges::find(making.stages, stage, &Stage::name)->end - 1);
}

// A game that has just begun.
class Beginning {
 public:
  explicit Beginning(const catalog::Request& request, const std::string& map = {})
      : game_(catalog::open(request, ignore_warning).content->start({.map = map})), view_(game_->open_view(0)) {
    for (int step = 0; step < 200; ++step) {
      const game::Command idle = game_->encode(0, {});
      game_->step({&idle, 1});
      view_->observe();
    }
  }

  scene::Frame frame(const scene::Viewport& viewport) const {
    scene::Frame frame;
    view_->describe({}, viewport, {}, frame);
    return frame;
  }

 private:
  std::unique_ptr<game::Game> game_;
  std::unique_ptr<game::View> view_;
};

class TileMaking : public testing::Test {
 protected:
  TileMaking() {
    constexpr int lamp = 26;
    const formats::wolf::Map map = test::wolf_map({"#########", "#.......#", "#P.a.b..#", "#.......#", "#########"},
                                                  {{'a', lamp}, {'b', lamp + 1}});
    test::write_all(test::wolf_files(test::wolf_shareware, {map}), folder.path());
    game.emplace(catalog::Request{.game = folder.path()});
  }

  test::ScratchFolder folder;
  std::optional<Beginning> game;
};

TEST_F(TileMaking, IsTrueToTheRendererInBothProjections) {
  for (const scene::Viewport& viewport : {small_viewport, scene::classic_viewport})
    expect_true_to_the_renderer(game->frame(viewport), viewport);
}

TEST_F(TileMaking, EachRayDrawsTheNextColumn) {
  const Making making = record(game->frame(scene::classic_viewport), scene::classic_viewport);
  EXPECT_EQ(stage_names(making), (std::vector<std::string_view>{"Rays", "Sprites", "Finish"}));
  ASSERT_EQ(making.stages[0].end, 1 + scene::classic_view_width);
  EXPECT_TRUE(making.picture_at(0) == Canvas(scene::classic_viewport));
  for (int ray = 1; ray <= scene::classic_view_width; ++ray)
    ASSERT_TRUE(making.steps[ray].changed == (Rect{{7 + ray, 8 + ray}, {4, 156}})) << ray;
  EXPECT_EQ(making.steps[152].caption,
            "Ray 152 crosses 6 grid lines and meets the wall at tile 8,2, which is 6.8 tiles ahead.");
}

TEST_F(TileMaking, SpritesComeFromFarToNearAndThenTheWeapon) {
  const Making making = record(game->frame(small_viewport), small_viewport);
  EXPECT_LT(step_saying(making, "is 4.3 tiles ahead, and nearer"),
            step_saying(making, "is 2.3 tiles ahead, and nearer"));
  EXPECT_EQ(step_saying(making, "is 2.3 tiles ahead, and nearer") + 1, step_saying(making, "such as the weapon"));
}

// From the start, a hall leads east up a step. A room to the north is shut off.
class SectorMaking : public testing::Test {
 protected:
  void SetUp() override {
    REQUIRE_INSTALLED_GAME(freedoom, "freedoom2.wad");
    constexpr std::int16_t barrel = 2035;
    test::MapBuilder map;
    const auto hall = map.add({.width = 512});
    const auto landing = map.add_east({.floor = 24, .light = 208});
    map.add({.x = -2048, .y = 1024});
    map.put(hall, test::MapBuilder::player_start, {.x = -128});
    map.put(hall, barrel, {.x = 0, .y = 0});
    map.put(landing, barrel, {.y = 96});
    game.emplace(catalog::Request{.game = freedoom.name, .files = {folder.write("a.wad", map.wad().file().bytes)}});
  }

  test::ScratchFolder folder;
  std::optional<Beginning> game;
};

TEST_F(SectorMaking, WallsComeFromNearToFarThenPlanesThenSpritesFromFarToNear) {
  const Making making = record(game->frame(small_viewport), small_viewport);
  EXPECT_EQ(stage_names(making), (std::vector<std::string_view>{"BSP and walls", "Planes", "Sprites", "Finish"}));
  std::size_t last = 0;
  for (const std::string_view text :
       {"of sector 0", "has a step", "of sector 1", "That skips 1 subsector.", "reached 2 of the 3 subsectors",
        "A floor at height 0 with light 160", "A floor at height 24 with light 208", "thing in sector 1",
        "thing in sector 0 is 128 units away", "The weapon", "the status bar"}) {
    const std::size_t step = step_saying(making, text);
    EXPECT_TRUE(step > last && step < making.steps.size()) << text;
    last = step;
  }
}

TEST_F(SectorMaking, ThePlanesFillJustWhatTheWallsLeft) {
  const Making making = record(game->frame(small_viewport), small_viewport);
  const Canvas walls = picture_after(making, "BSP and walls");
  const Canvas planes = picture_after(making, "Planes");
  EXPECT_EQ(walls.at(125, 55), planes.at(125, 55)) << "the far wall";
  EXPECT_EQ(walls.at(100, 110), walls.at(150, 100)) << "the floor is one plain colour";
  EXPECT_NE(walls.at(100, 110), walls.at(100, 2)) << "and the ceiling another";
  const Rect floor{{100, 150}, {100, 110}};
  EXPECT_EQ(differing_pixels(walls, planes, floor), 500);
}

TEST_F(SectorMaking, TheAutomapLearnsNothing) {
  scene::Frame frame = game->frame(small_viewport);
  const std::span lines_seen = std::get<scene::SectorWorld>(frame.passes[0]).lines_seen;
  record(frame, small_viewport);
  EXPECT_EQ(std::ranges::count(lines_seen, 1), 0);
  ordinary_picture(frame, small_viewport);
  EXPECT_GT(std::ranges::count(lines_seen, 1), 0);
}

TEST_F(SectorMaking, IsTrueToTheRendererFromAnywhereAtAnySize) {
  std::mt19937 random(1);
  for (int round = 0; round < 40; ++round) {
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    const scene::Viewport viewport =
        round % 4 == 0 ? scene::classic_viewport : scene::Viewport{4 + below(90), 4 + below(90)};
    scene::Frame frame = game->frame(viewport);
    auto& world = std::get<scene::SectorWorld>(frame.passes[0]);
    world.eye = {Fixed::from_int(below(1000) - 100), Fixed::from_int(below(400) - 70)};
    world.eye_z = Fixed::from_int(below(200) - 30);
    world.facing = {static_cast<std::uint32_t>(random())};
    SCOPED_TRACE(round);
    expect_true_to_the_renderer(frame, viewport);
  }
}

TEST_F(SectorMaking, EachStageHasAnEqualShare) {
  const Making making = record(game->frame(small_viewport), small_viewport);
  EXPECT_EQ(making.step_at(0), 0);
  EXPECT_EQ(making.step_at(0.249), making.stages[0].end - 1);
  EXPECT_EQ(making.step_at(0.25), making.stages[1].first);
  EXPECT_EQ(making.stage_of(making.step_at(0.6)), 2);
  EXPECT_EQ(making.step_at(1), making.steps.size() - 1);
}

TEST_F(SectorMaking, ACrowdThatHidesItselfFillsNoMoreThanItsShareOfMemory) {
  scene::Frame frame = game->frame(small_viewport);
  auto& world = std::get<scene::SectorWorld>(frame.passes[0]);
  const auto near = std::ranges::find(world.sprites, 256_fx, [](const auto& sprite) { return sprite.position.x; });
  std::vector<scene::WorldSprite> crowd(2000, *near);
  for (int number = 0; scene::WorldSprite & sprite : crowd) {
    sprite.position = world.eye + formats::doom::Point{16_fx, Fixed::from_int(number++ % 9 - 4)};
    sprite.z = 20_fx;
  }
  world.sprites = crowd;
  const Making making = record(frame, small_viewport);
  EXPECT_LT(making.changes.size(), 13 * small_viewport.width * small_viewport.height);
  EXPECT_EQ(step_saying(making, "The rest of the sprites"), making.steps.size() - 2);
  expect_true_to_the_renderer(frame, small_viewport);
}

// The view down Quake II's gallery, from its first room.
scene::Frame gallery_frame(const test::Quake2Plan& plan, std::unique_ptr<game::Probe>& probe,
                           const test::ScratchFolder& folder) {
  test::NamedFiles files = test::example_game();
  files["maps/base1.bsp"] = test::quake2_map(plan);
  for (const auto& [name, bytes] : files) folder.write("baseq2/" + name, bytes);
  probe = catalog::open({.game = folder.path()}, ignore_warning)
              .content->open_probe({.map = "base1", .options = {{"vm", "native"}}});
  scene::Frame frame;
  probe->describe({.eye = {-200, 0, 60}, .has_coloured_light = true}, small_viewport, frame);
  return frame;
}

class LightmapMaking : public testing::Test {
 protected:
  scene::Frame frame() { return gallery_frame(plan, probes_.emplace_back(), folders_.emplace_back()); }

  test::Quake2Plan plan = test::gallery_plan("base1");

 private:
  std::deque<test::ScratchFolder> folders_;
  std::deque<std::unique_ptr<game::Probe>> probes_;
};

TEST_F(LightmapMaking, TheSetLeavesOutWhatCannotBeSeenAndWhatDoorsShutOff) {
  scene::Frame seen = frame();
  auto& world = std::get<scene::LightmapWorld>(seen.passes[0]);
  world.closed_areas.reset();
  const Making open = record(seen, small_viewport);
  EXPECT_EQ(stage_names(open),
            (std::vector<std::string_view>{"PVS", "Culling", "Textures", "Light", "Both", "Models", "Finish"}));
  EXPECT_EQ(open.steps[open.stages[0].end - 1].caption, "The set has 2 of the 3 leaves, with 9 faces.");
  expect_true_to_the_renderer(seen, small_viewport);

  world.closed_areas.set(2);
  const Making shut = record(seen, small_viewport);
  EXPECT_EQ(shut.steps[shut.stages[0].end - 1].caption,
            "The set has 1 of the 3 leaves, with 5 faces. That leaves out 1 behind shut doors.");
  expect_true_to_the_renderer(seen, small_viewport);
}

TEST_F(LightmapMaking, TexturesIgnoreTheLightAndLightIgnoresTheTextures) {
  plan.brushes = {{.box = {{-100, -32, 0}, {-64, 32, 100}}, .texture = "red"}};
  const Making first = record(frame(), small_viewport);
  plan.rooms[0].light = {20, 60, 20};
  const Making darker = record(frame(), small_viewport);
  plan.brushes[0].texture = "green";
  const Making repainted = record(frame(), small_viewport);

  EXPECT_TRUE(picture_after(first, "Textures") == picture_after(darker, "Textures"));
  EXPECT_FALSE(picture_after(first, "Light") == picture_after(darker, "Light"));
  EXPECT_FALSE(picture_after(darker, "Textures") == picture_after(repainted, "Textures"));
  EXPECT_TRUE(picture_after(darker, "Light") == picture_after(repainted, "Light"));
  EXPECT_FALSE(picture_after(darker, "Both") == picture_after(repainted, "Both"));
}

TEST_F(LightmapMaking, AnEyeThatIsNowhereIsTrueToTheRendererToo) {
  for (const float place : {1e4F, 1e30F, std::numeric_limits<float>::quiet_NaN()}) {
    scene::Frame seen = frame();
    std::get<scene::LightmapWorld>(seen.passes[0]).eye.origin.x = -place;
    expect_true_to_the_renderer(seen, small_viewport);
    const Making making = record(seen, small_viewport);
    Canvas plan_picture(small_viewport);
    for (std::size_t step = 0; step < making.steps.size(); ++step) making.draw_plan(step, 1, plan_picture);
  }
}

TEST(Making, AFrameWithNoWorldHasOneStep) {
  const formats::Palette palette{formats::Colour{1, 2, 3}, formats::Colour{200, 0, 0}};
  scene::Frame frame{.palette = &palette};
  frame.overlay().marks.emplace_back(scene::Fill{{0, 0, 160, 200}, 1});
  const Making making = record(frame, small_viewport);
  ASSERT_EQ(making.steps.size(), 1);
  EXPECT_TRUE(making.picture_at(0) == ordinary_picture(frame, small_viewport));
  EXPECT_TRUE(can_record(frame));
  EXPECT_FALSE(can_record({.passes = {scene::ShaderWorld{}}}));
}

void expect_demo_true_to_the_renderer(const std::filesystem::path& data, std::string_view demo_name) {
  const auto content = catalog::open({.game = data}, ignore_warning).content;
  const game::Demo demo = content->read_demo(content->builtin_demo(demo_name));
  host::Replay replay(*content, demo, "demo");
  const std::unique_ptr<game::View> view = replay.game().open_view(demo.watched);
  for (int shot = 1; shot <= 6; ++shot) {
    while (replay.position() < replay.length() * shot / 8) {
      replay.advance();
      view->observe();
    }
    const scene::Viewport viewport = shot % 2 == 0 ? small_viewport : scene::classic_viewport;
    scene::Frame frame;
    view->describe({}, viewport, {}, frame);
    SCOPED_TRACE(shot);
    expect_true_to_the_renderer(frame, viewport);
  }
}

TEST(Making, FreedoomsDemoIsTrueToTheRenderer) {
  REQUIRE_INSTALLED_GAME(freedoom, "freedoom2.wad");
  expect_demo_true_to_the_renderer(freedoom.name, "demo1");
}

TEST(Making, LibreQuakesMapsAreTrueToTheRenderer) {
  REQUIRE_UNPACKED_DATA(data, "librequake");
  for (const std::string map : {"start", "e1m2", "lq1m1"})
    expect_true_to_the_renderer(Beginning({.game = data}, map).frame(small_viewport), small_viewport);
}

class MakingOfADemo : public testing::TestWithParam<std::string_view> {};

TEST_P(MakingOfADemo, IsTrueToTheRenderer) {
  REQUIRE_UNPACKED_DATA(data, GetParam());
  expect_demo_true_to_the_renderer(data, GetParam() == "quake2" ? "q2demo1" : "demo1");
}

INSTANTIATE_TEST_SUITE_P(In, MakingOfADemo,
                         testing::Values("wolf3d/wl1", "heretic/heretic1.wad", "hexen/hexendemo.wad", "quake",
                                         "quake2"));

}  // namespace
}  // namespace mesquite::render::steps
