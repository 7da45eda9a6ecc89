// The world as a view describes it: the law, motion between tics, turning, and sound.
#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>

#include "games/sector/doom/view/doom_world.hpp"
#include "games/sector/doom/view/soundtrack.hpp"
#include "games/sector/lifecycle.hpp"
#include "games/sector/thinking.hpp"
#include "render/software/renderer.hpp"
#include "support/test_files.hpp"
#include "watcher.hpp"

namespace mesquite::games::sector::doom::view {
namespace {

using game::Button;

constexpr std::int16_t barrel = 2035;

Angle degrees(double turn) { return {static_cast<std::uint32_t>(std::llround(turn / 360 * 0x1p32))}; }
double in_degrees(Angle angle) { return angle.to_signed() * 360.0 / 0x1p32; }

TEST(DoomView, LeavesTheGameAsItWouldBeUnwatched) {
  REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
  const auto content = load_content(file);
  const game::Demo demo = content->read_demo(content->builtin_demo("DEMO1"));
  const auto hashes_with = [&](int view_count) {
    const auto game = content->start(demo.setup);
    std::vector<std::unique_ptr<game::View>> views;
    views.reserve(view_count);
    for (int i = 0; i < view_count; ++i) views.push_back(game->open_view(0));
    std::vector<std::uint32_t> hashes;
    scene::Frame frame;
    for (std::size_t tic = 0; tic < demo.steps(); ++tic) {
      game->step(demo.commands_at(tic));
      for (std::size_t i = 0; i < views.size(); ++i) {
        game::Controls controls{.pressed = tic % 100 == i ? Button::Map : Button::Use, .typed = "iddt"};
        views[i]->observe();
        views[i]->steer(controls);
        frame.clear();
        views[i]->describe({.fraction = 1.0F / (i + 1)}, i == 0 ? scene::classic_viewport : wide_viewport, {}, frame);
      }
      if (tic % 50 == 0) hashes.push_back(state_hash(*game));
    }
    return hashes;
  };
  const auto unwatched = hashes_with(0);
  EXPECT_EQ(hashes_with(1), unwatched);
  EXPECT_EQ(hashes_with(3), unwatched);
}

TEST(DoomView, LabelsAThingByItsTypeUntilItDies) {
  REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
  test::MapBuilder map = hall();
  map.put(SectorId(0), 9, {.x = 60});
  const auto content = load_content(file, {map.wad()});
  Watcher watcher(content);
  const auto name = [&] {
    return content->label_names().at(watcher.world().sprites.front().label - scene::labels::first_object);
  };
  EXPECT_EQ(name(), "shotgun_guy");
  watcher.player().god_mode = true;
  watcher.wait(300, {.held = Button::Fire});
  EXPECT_EQ(name(), "corpse");
  EXPECT_EQ(content->label_names().size(), watcher.level().definitions->things.size() + 1);
}

TEST(DoomView, AfterResynchronisingDrawsWhatAnUnbrokenOneDoes) {
  REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
  const auto content = load_content(file);
  const game::Demo demo = content->read_demo(content->builtin_demo("DEMO1"));
  const auto game = content->start(demo.setup);
  const auto follower = content->start({.map = "MAP07"});
  const auto unbroken = game->open_view(0);
  const auto jumping = follower->open_view(0);
  render::software::Renderer renderer(1);
  const auto picture = [&](game::View& view) {
    scene::Frame frame;
    view.describe({}, {84, 84}, {.hud = game::Hud::None, .messages = false}, frame);
    Bytes pixels(std::size_t{3} * 84 * 84);
    renderer.draw(frame, {{84, 84}, render::PixelFormat::Rgb24, pixels.data(), std::size_t{3} * 84});
    return pixels;
  };
  for (std::size_t tic = 0; tic < 700; ++tic) {
    game->step(demo.commands_at(tic));
    unbroken->observe();
    if (tic % 23 != 0) continue;
    follower->copy_from(*game);
    jumping->resynchronise();
    ASSERT_EQ(picture(*jumping), picture(*unbroken)) << tic;
  }
}

TEST(DoomView, FindsItsPlayerAgainInAGameOfOthers) {
  REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
  const auto content = load_content(file, {hall().wad()});
  Watcher watcher(content, {.seats = 2}, 1);
  watcher.session().copy_from(Session(content, {.options = {{"players", "3"}}}));
  watcher.view().resynchronise();
  EXPECT_EQ(watcher.world().eye, watcher.level().body_of(watcher.level().players[PlayerId(2)]).position);
}

TEST(DoomView, GlidesFromOneTicToTheNext) {
  REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
  test::MapBuilder map = hall();
  map.put(SectorId(0), barrel, {.x = 600});
  Watcher watcher(load_content(file, {map.wad()}));
  watcher.describe({.fraction = 0});
  watcher.wait(5, {.forward = 1});
  const Fixed from = watcher.body().position.x;
  const Fixed ceiling = watcher.level().sectors[SectorId(0)].ceiling;
  const Fixed barrel_x = watcher.world().sprites.back().position.x;

  watcher.level().sectors[SectorId(0)].ceiling += 8_fx;
  Actor& pushed = watcher.level().actors[watcher.level().thinkers.back().actor];
  rouse(watcher.level(), pushed);
  pushed.velocity.x = 4_fx;
  watcher.step({.forward = 1});
  const Fixed to = watcher.body().position.x;
  ASSERT_GT(to, from);
  EXPECT_EQ(watcher.world({.fraction = 0}).eye.x, from);
  EXPECT_EQ(watcher.world({.fraction = 1}).eye.x, to);
  const scene::SectorWorld& halfway = watcher.world({.fraction = 0.5F});
  EXPECT_EQ(halfway.eye.x, from + (to - from) / 2);
  EXPECT_EQ(halfway.sectors[0].ceiling, ceiling + 4_fx);
  EXPECT_EQ(halfway.sprites.back().position.x, barrel_x + 2_fx);
}

TEST(DoomView, DoesNotGlideThroughATeleport) {
  REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
  test::MapBuilder map;
  const SectorId start = map.add({});
  const SectorId pad = map.add_east({});
  const SectorId destination = map.add_east({.floor = 24, .tag = 1});
  map.between(start, pad, {.special = 97, .tag = 1});
  map.put(start, test::MapBuilder::player_start);
  map.put(destination, 14, {.degrees = 90});
  Watcher watcher(load_content(file, {map.wad()}));
  watcher.describe({.fraction = 0});
  for (int tic = 0; tic < 100 && watcher.body().sector != destination; ++tic) watcher.step({.forward = 1});

  const scene::SectorWorld& world = watcher.world({.fraction = 0.25F, .pending_yaw_degrees = 10});
  ASSERT_EQ(world.eye_sector, destination);
  EXPECT_EQ(world.eye, watcher.body().position);
  EXPECT_EQ(world.eye_z, watcher.player().eye_z);
  EXPECT_EQ(world.facing, 90_deg);
}

TEST(DoomView, TurnsSlowlyForTheFirstTicsOfAKey) {
  REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
  Watcher watcher(load_content(file, {hall().wad()}));
  watcher.wait(5, {.turn_left = 1});
  EXPECT_EQ(watcher.body().angle.raw >> 16, 5U * 320);
  watcher.step({.turn_left = 1});
  EXPECT_EQ(watcher.player().command.turn, 640);
  watcher.step({.turn_left = -1, .held = Button::Run});
  EXPECT_EQ(watcher.player().command.turn, -1280);
  watcher.step();
  watcher.step({.turn_left = 1, .held = Button::Run});
  EXPECT_EQ(watcher.player().command.turn, 320);
}

TEST(DoomView, ShowsTheMouseAtOnceAndSmoothlyEvenWhileRecording) {
  REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
  Watcher watcher(load_content(file, {hall().wad()}), {.purpose = game::Purpose::Record});
  constexpr float nudge = 0.3F;  // A demo's least turn is 1.4 degrees.
  for (int tic = 0; tic < 50; ++tic) {
    const Angle before_step = watcher.world({.fraction = 0.9F, .pending_yaw_degrees = nudge}).facing;
    EXPECT_NEAR(in_degrees(before_step), (tic + 1) * nudge, 0.001) << tic;
    watcher.step({.yaw_degrees = nudge});
    EXPECT_EQ(watcher.player().command.turn % 256, 0);
    EXPECT_NEAR(in_degrees(watcher.world({.fraction = 0, .pending_yaw_degrees = 0}).facing - before_step), 0, 0.001);
  }
  EXPECT_NEAR(in_degrees(watcher.body().angle - degrees(50 * nudge)), 0, 0.71);
}

TEST(DoomView, AnimatesFlatsEveryEightTics) {
  REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
  const auto content = load_content(file, {hall().wad()});
  Watcher watcher(content);
  const scene::FlatId slime = content->art().find_flat("NUKAGE1");
  const scene::FlatId stone = content->art().find_flat("FLOOR4_8");
  std::vector<int> shown;
  for (int tic = 0; tic < 25; ++tic) {
    watcher.step();
    shown.push_back(watcher.world().flat_frames[slime.index].index - slime.index);
    EXPECT_EQ(watcher.world().flat_frames[stone.index], stone);
  }
  for (int tic = 0; tic < 25; ++tic) EXPECT_EQ(shown[tic], (shown[0] + tic / 8) % 3) << tic;
}

TEST(DoomView, ChoosesTheSkyByThePlace) {
  REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
  const auto content = load_content(file, {hall("MAP11").wad(), hall("MAP12").wad(), hall("MAP21").wad()});
  for (const auto& [map, sky] : {std::pair{"MAP11", "SKY1"}, {"MAP12", "SKY2"}, {"MAP21", "SKY3"}}) {
    EXPECT_EQ(Watcher(content, {.map = map}).world().sky_texture, content->art().find_texture(sky)) << map;
  }
}

TEST(DoomView, FlashesPainOverPickupsOverTheSuit) {
  Player player;
  EXPECT_EQ(flash_palette(player), 0);
  player.powers[Power::RadiationSuit] = 16;
  EXPECT_EQ(flash_palette(player), 0);
  player.powers[Power::RadiationSuit] = 129;
  EXPECT_EQ(flash_palette(player), 13);
  player.pickup_flash = 6;
  EXPECT_EQ(flash_palette(player), 10);
  player.powers[Power::Berserk] = 1;
  EXPECT_EQ(flash_palette(player), 3);
  player.damage_flash = 100;
  EXPECT_EQ(flash_palette(player), 8);
}

class DoomSound : public testing::Test {
 protected:
  void SetUp() override {
    REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
    watcher_ = std::make_unique<Watcher>(load_content(file, {hall().wad(), hall("MAP02").wad()}));
  }

  const Actor& source_at(int east, int north) {
    const Point offset{Fixed::from_int(east), Fixed::from_int(north)};
    return spawn(watcher_->level(), Thing::Candle, watcher_->body().position + offset, {});
  }

  // As if the last step had made that sound alone.
  std::vector<scene::Voice> hear(const SoundEvent& sound) {
    watcher_->level().events = {sound};
    watcher_->view().observe();
    return watcher_->describe().sound.voices;
  }

  std::unique_ptr<Watcher> watcher_;
};

TEST_F(DoomSound, ComesFromItsSideAndFadesWithDistance) {
  EXPECT_TRUE(hear({Sound::Barexp, source_at(1300, 0).id}).empty());
  const scene::Voice near = hear({Sound::Barexp, source_at(0, 100).id}).at(0);
  EXPECT_NEAR(near.left, 1, 0.001);
  EXPECT_NEAR(near.right, 1.0 / 7, 0.001);
  const scene::Voice far = hear({Sound::Barexp, source_at(0, -700).id}).at(1);
  EXPECT_NEAR(far.right, 0.5, 0.001);

  watcher_->step({.yaw_degrees = 180});
  const scene::Voice turned = watcher_->describe().sound.voices.at(0);
  EXPECT_EQ(turned.cue, near.cue);
  EXPECT_NEAR(turned.right, 1, 0.001);
}

TEST_F(DoomSound, ReplacesItsSourcesLastAndEndsInTime) {
  const ActorId source = source_at(100, 0).id;
  const auto first = hear({Sound::Barexp, source});
  const auto second = hear({Sound::Pistol, source});
  ASSERT_EQ(second.size(), 1U);
  EXPECT_NE(second[0].cue, first.at(0).cue);

  watcher_->wait(static_cast<int>(second[0].cue->sound->seconds() * tics_per_second) + 1);
  EXPECT_EQ(watcher_->describe().sound.voices.size(), 1U);
  watcher_->wait(5);
  EXPECT_TRUE(watcher_->describe().sound.voices.empty());
}

TEST_F(DoomSound, GivesWayToAMoreImportantOneWhenChannelsRunOut) {
  Level& level = watcher_->level();
  std::vector<Event> crowd;
  crowd.reserve(40);
  for (int i = 0; i < 40; ++i) crowd.emplace_back(SoundEvent{Sound::Doropn, source_at(100, i).id});
  level.events = crowd;
  watcher_->view().observe();
  const auto plays = [&](Sound sound) {
    const auto voices = hear({sound, source_at(100, 0).id});
    EXPECT_EQ(voices.size(), 32U);
    return voices.back().cue->sound == watcher_->session().content().sound_bank().effect(sound);
  };
  EXPECT_FALSE(plays(Sound::Posact));
  EXPECT_TRUE(plays(Sound::Pldeth));
}

TEST_F(DoomSound, IsNotHeardWhenMeantForAnotherOrAfterAJump) {
  EXPECT_TRUE(hear({.sound = Sound::Itemup, .only_for = PlayerId(1)}).empty());
  EXPECT_EQ(hear({.sound = Sound::Itemup, .only_for = PlayerId(0)}).size(), 1U);
  watcher_->view().resynchronise();
  EXPECT_TRUE(watcher_->describe().sound.voices.empty());
}

TEST_F(DoomSound, MusicFollowsTheScreenAndItsCheat) {
  const auto song = [&] { return watcher_->describe().sound.music; };
  const auto first = song();
  EXPECT_TRUE(first->song.name.ends_with("D_RUNNIN"));
  watcher_->view().resynchronise();
  EXPECT_EQ(song(), first);
  watcher_->type("idmus05idmus99");
  EXPECT_TRUE(song()->song.name.ends_with("D_DOOM"));
  watcher_->leave();
  EXPECT_TRUE(song()->song.name.ends_with("D_DM2INT"));
  watcher_->skip_tally();
  EXPECT_TRUE(song()->song.name.ends_with("D_STALKS"));
}

TEST(DoomMusic, IsBorrowedForTheFourthEpisode) {
  constexpr Edition ultimate{.campaign = Campaign::Ultimate};
  EXPECT_EQ(music_of_level(ultimate, {2, 3}), Music::E2m3);
  EXPECT_EQ(music_of_level(ultimate, {4, 1}), Music::E3m4);
  EXPECT_EQ(music_of_level(ultimate, {0, 0}), Music::None);
  EXPECT_EQ(music_of_level({}, {1, 32}), Music::Ultima);
  EXPECT_EQ(music_of_level({}, {1, 99}), Music::None);
}

}  // namespace
}  // namespace mesquite::games::sector::doom::view
