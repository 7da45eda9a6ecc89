// Snapshots, saves, demos and views.
#include <numeric>
#include <random>

#include <fmt/core.h>

#include "audio/mixer.hpp"
#include "hall.hpp"
#include "host/replay.hpp"
#include "host/save_file.hpp"
#include "host/timeline.hpp"
#include "render/software/renderer.hpp"
#include "support/test_sounds.hpp"
#include "support/test_zips.hpp"

namespace mesquite::games::quake1 {
namespace {

using game::Button;

constexpr const char* busy_hall = R"({ "classname" "monster_chaser" "origin" "300 -400 41" }
                                     { "classname" "light_torch" "origin" "100 -100 40" })";

game::Controls random_controls(std::mt19937& random) {
  return {.forward = 1,
          .right = static_cast<float>(random() % 3) - 1,
          .yaw_degrees = static_cast<float>(random() % 21) - 10,
          .held = Flags<Button>::from_bits(random() % 8)};
}

class QuakeSession : public Hall {
 protected:
  const scene::Frame& look(scene::Viewport viewport = {160, 100}, game::FrameTime time = {}) {
    frame.clear();
    view->describe(time, viewport, {}, frame);
    return frame;
  }
  const scene::LightmapWorld& world(game::FrameTime time = {}) {
    return std::get<scene::LightmapWorld>(look({160, 100}, time).passes.front());
  }

  // The loudness on the left and on the right, once what was starting has started.
  std::array<float, 2> listen() {
    audio::Mixer mixer(44100, ignore_warning);
    mixer.play(look().sound);
    std::vector<float> samples(2 * 22050);
    mixer.mix(samples);
    std::array<float, 2> peaks{};
    for (std::size_t i = samples.size() / 2; i < samples.size(); ++i) peaks[i % 2] = std::max(peaks[i % 2], samples[i]);
    return peaks;
  }

  scene::Frame frame;
};

TEST_F(QuakeSession, WatchingSavingAndCopyingChangeNothing) {
  build({}, busy_hall);
  start();
  const test::ScratchFolder folder;
  const std::unique_ptr<game::Game> unwatched = game->clone();
  std::unique_ptr<game::Game> reloaded = game->clone();
  render::software::Renderer renderer(2);
  Bytes pixels(160 * 100);
  std::mt19937 random(1);
  for (int count = 0; count < 900; ++count) {
    const game::Controls controls = random_controls(random);
    ASSERT_EQ(run(1, controls), "");
    renderer.draw(look(), {{160, 100}, render::PixelFormat::Indexed8, pixels.data(), 160});
    step(*unwatched, controls);
    step(*reloaded, controls);
    if (count % 100 != 0) continue;
    ASSERT_EQ(game::state_hash(*unwatched), game::state_hash(*game)) << count;
    ASSERT_EQ(game::state_hash(*reloaded), game::state_hash(*game)) << count;
    host::write_save(folder.path() / "a.save", *content, *reloaded, nullptr, "");
    reloaded = host::load_save(folder.path() / "a.save", *content).game;
  }
  EXPECT_GT(std::set(pixels.begin(), pixels.end()).size(), 10);
}

TEST_F(QuakeSession, ARecordingPlaysBackWhatWasSeenInEveryProtocolAndCanBeSoughtIn) {
  build({}, busy_hall);
  for (const char* protocol : {"15", "666", "999"}) {
    start({.purpose = game::Purpose::Record, .options = {{"protocol", protocol}}});
    run(150, {.forward = 1, .held = Button::Run});
    const game::Demo demo = content->read_demo(File::holding("a.dem", *game->recording()));
    EXPECT_NEAR(demo.steps(), 168, 2);

    host::Timeline timeline(*content, demo);
    timeline.seek(demo.steps());
    EXPECT_EQ(timeline.game().progress(0).origin, game->progress(0).origin);
    EXPECT_TRUE(timeline.game().progress(0).levels.front().finished);
    timeline.seek(70);
    host::Replay replay(*content, demo, "a.dem");
    while (replay.position() < 70) replay.advance();
    EXPECT_EQ(game::state_hash(timeline.game()), game::state_hash(replay.game()));
  }
}

TEST_F(QuakeSession, RewindingTakesBackTheRecordingToo) {
  build();
  content = content_of(files);
  host::Timeline timeline(*content, game::Setup{.purpose = game::Purpose::Record});
  for (int count = 0; count < 100; ++count) timeline.play(std::array{timeline.game().encode(0, {.forward = 1})});
  timeline.seek(40);
  EXPECT_EQ(timeline.game().recording(), content->write_demo(*timeline.recording()));
}

TEST_F(QuakeSession, ADemoOfAMapThatIsMissingSaysSo) {
  start({.purpose = game::Purpose::Record});
  const File demo = File::holding("a.dem", *game->recording());
  files.erase("maps/start.bsp");
  const auto other = content_of(files);
  EXPECT_HOLDS(test::data_error_from([&] { other->start(other->read_demo(demo).setup); }),
               "a.dem: it needs maps/start.bsp");
}

TEST_F(QuakeSession, TheOldestProtocolThatFitsIsChosen) {
  start();
  EXPECT_EQ(server().level.protocol.version, 15);
  std::string crowd;
  for (int count = 0; count < 600; ++count) crowd += R"({ "classname" "info_player_start" })";
  build({}, crowd);
  start();
  EXPECT_EQ(server().level.protocol.version, 666);
}

TEST_F(QuakeSession, TheOriginalsTextSaveLoadsWithEitherLineEnding) {
  build();
  content = content_of(files);
  for (const std::string end : {"\n", "\r\n"}) {
    std::string text = fmt::format("5{0}The_Hall{0}", end);
    for (int line = 0; line < 16; ++line) text += "2.000000" + end;
    text += fmt::format("2{0}second{0}77.5{0}", end);
    for (int line = 0; line < 64; ++line) text += "b" + end;
    text += R"({ "killed_monsters" "3" } { "model" "maps/second.bsp" "modelindex" "1" "solid" "4" "movetype" "7" }
               { "classname" "player" "health" "42" "origin" "10 20 25" "v_angle" "0 90 0" "movetype" "3" "solid" "3"
                 "mins" "-16 -16 -24" "maxs" "16 16 32" } {}
               { "classname" "info_player_start" "origin" "0 0 25" }
               { "solid" "1" "touch" "take_gun" "origin" "10 100 24" })";
    view.reset();
    game = content->load_original_save(File::holding("s0.sav", test::text_bytes(text)));
    view = game->open_view(0);
    EXPECT_EQ(game->progress(0).origin, (std::array<double, 3>{10, 20, 25}));
    EXPECT_EQ(game->progress(0).levels.back().kills, 3);
    run(72, {.forward = 1});
    EXPECT_EQ(player().health, 42);
    EXPECT_EQ(player().items, 2);
    EXPECT_NEAR(server().level.time, 78.5, 1e-6);
    text.replace(text.find("take_gun"), 4, "lose");
    EXPECT_HOLDS(
        test::data_error_from([&] { content->load_original_save(File::holding("s0.sav", test::text_bytes(text))); }),
        "no function \"lose_gun\"");
  }
}

// Never replace a kept save. Add one for each new version.
TEST(QuakeSaves, EveryVersionStillLoads) {
  const auto content = content_of({{"progs.dat", test::idle_progs()},
                                   {"maps/start.bsp", test::quake_map("{}{\"origin\" \"1 2 3\"}")},
                                   {"gfx/palette.lmp", Bytes(768)},
                                   {"gfx/colormap.lmp", Bytes(16384)},
                                   {"gfx.wad", test::quake_game({})["gfx.wad"]}});
  const std::unique_ptr<game::Game> unbroken = content->start({});
  for (int count = 0; count < 10; ++count) step(*unbroken, {.yaw_degrees = 3, .orders = "setpos 5 6 70\n"});
  for (const char* name : {"version-1.save"}) {
    const host::LoadedGame loaded =
        host::load_save(std::filesystem::path(MESQUITE_SOURCE_DIR) / "tests/games/quake1/saves" / name, *content);
    EXPECT_EQ(loaded.game->progress(0).origin, (std::array<double, 3>{5, 6, 70}));
    EXPECT_EQ(game::state_hash(*loaded.game), game::state_hash(*unbroken));
  }
}

TEST_F(QuakeSession, FramesBetweenStepsLieBetweenThem) {
  start();
  run(30, {.forward = 1});
  const float before = world({.fraction = 0}).eye.origin.x;
  const float after = world().eye.origin.x;
  EXPECT_NEAR(after - before, 200.0 / 72, 0.13);
  EXPECT_NEAR(world({.fraction = 0.5F}).eye.origin.x, (before + after) / 2, 0.01);
  EXPECT_NEAR(world({.pending_yaw_degrees = 90}).eye.axes.forward.y, 1, 1e-3);
}

TEST_F(QuakeSession, TheViewHasTheEntitiesTheWeaponAndAShotsLightAndSparks) {
  build({}, R"({ "classname" "light_torch" "origin" "100 0 40" })");
  start();
  EXPECT_EQ(world().sprites.size(), 1);
  ASSERT_EQ(world().meshes.size(), 2);
  EXPECT_TRUE(world().meshes.back().is_held);
  EXPECT_TRUE(world().lights.empty());
  run(1, {.held = Button::Fire});
  EXPECT_EQ(world().lights.size(), 1);
  EXPECT_EQ(world().particles.size(), 10);
  run(36);
  EXPECT_TRUE(world().lights.empty() && world().particles.empty());
}

TEST_F(QuakeSession, AThingIsLabelledWithItsModelsPathEvenAfterAJump) {
  build({}, R"({ "classname" "light_torch" "origin" "100 0 40" })");
  start();
  const std::vector names = content->label_names();
  EXPECT_TRUE(std::ranges::is_sorted(names));
  view->resynchronise();
  EXPECT_TRUE(names.at(world().sprites.at(0).label - scene::labels::first_object).ends_with(".spr"));
  EXPECT_TRUE(names.at(world().meshes.at(0).label - scene::labels::first_object).ends_with(".mdl"));
}

TEST_F(QuakeSession, PainAndWaterTintTheViewAndPainFades) {
  trial("self.dmg_take = 20;");
  EXPECT_GT(look().palette->front().red, 20);
  run(36);
  EXPECT_EQ(look().palette->front().red, 0);
  start_at({-400, 400, 30});
  EXPECT_TRUE(world().is_submerged);
  EXPECT_EQ(look().palette->front().red, 65);
}

TEST_F(QuakeSession, AHumLoopsOnItsOwnSideAndFadesWithDistance) {
  build({}, R"({ "classname" "light_torch" "origin" "0 -100 46" })");
  start();
  const std::array near = listen();
  EXPECT_LT(near[0], 0.01);
  EXPECT_NEAR(near[1], 0.2, 0.02);
  start_at({0, 400, 25}, 180);
  const std::array far = listen();
  EXPECT_NEAR(far[0], 0.2, 0.02);
  EXPECT_LT(far[1], 0.01);
  start_at({0, 400, 25}, 90);
  EXPECT_NEAR(listen()[0], 0.1, 0.01);
}

TEST_F(QuakeSession, TheMapsTrackIsPlayedFromAFile) {
  build();
  files["Music/Track02.wav"] = test::wav_file(test::sine_wave(440, 0.5, 0.2, 22050), 22050);
  start();
  EXPECT_NEAR(listen()[0], 0.4, 0.02);
}

}  // namespace
}  // namespace mesquite::games::quake1
