// Tallies and finales: how long they last, which demos depend on, and what they show.
#include <set>

#include <gtest/gtest.h>

#include "support/test_files.hpp"
#include "watcher.hpp"

namespace mesquite::games::sector::doom::view {
namespace {

using game::Button;
using TallyStage = Intermission::Stage;

const Intermission& tally_of(Watcher& watcher) { return std::get<Intermission>(watcher.session().phase()); }
const Finale& finale_of(Watcher& watcher) { return std::get<Finale>(watcher.session().phase()); }

// Returns the tally's age then.
std::uint32_t wait_for(Watcher& watcher, TallyStage stage) {
  while (tally_of(watcher).stage != stage) watcher.step();
  return tally_of(watcher).tics;
}

TEST(DoomTally, CountsEachRowAfterAPause) {
  REQUIRE_INSTALLED_GAME(file, "freedoom1.wad");
  const auto content = load_content(file, {hall("E1M1").wad()}, "[PARS]\npar 1 1 30\n");
  Watcher watcher(content);
  watcher.level().totals = {.kills = 4, .items = 1};
  watcher.player().score = {.kills = 3, .items = 1};
  watcher.level().time = 83 * tics_per_second;
  const std::uint32_t screen = watcher.describe().screen;
  watcher.leave();
  EXPECT_NE(watcher.describe().screen, screen);
  const auto figure = [&](scene::Area area) { return figure_in(watcher.describe(), *content, "WINUM", area); };
  EXPECT_EQ(figure({}), "");
  watcher.wait(34 + 10);
  EXPECT_EQ(figure({}), "19");

  // Five pauses. From -1, percentages climb by 2 and seconds by 3.
  EXPECT_EQ(wait_for(watcher, TallyStage::Counted), 5U * 35 + 38 + 51 + 1 + 28);
  EXPECT_EQ(figure({.bottom = 51}), "75");
  EXPECT_EQ(figure({.top = 168}), "012330");
  EXPECT_TRUE(shows(watcher.describe(), *content, "WILV00"));

  watcher.press(Button::Use);
  EXPECT_TRUE(shows(watcher.describe(), *content, "WILV01"));
  EXPECT_EQ(stamps_of(watcher.describe(), *content, "WISPLAT").size(), 1U);
  EXPECT_EQ(stamps_of(watcher.describe(), *content, "WIURH0").at(0).x, 148);
  watcher.wait(4 * 35 + 10);
  EXPECT_EQ(watcher.level().place.map, 1);
  watcher.step();
  EXPECT_EQ(watcher.level().place.map, 2);
}

TEST(DoomTally, RevealsTheSecondEpisodesFortressOnlyOnTheWayThere) {
  REQUIRE_INSTALLED_GAME(file, "freedoom1.wad");
  const auto content = load_content(file, {hall("E2M5").wad()});
  Watcher onward(content, {.map = "E2M5"});
  onward.leave();
  EXPECT_TRUE(shows(onward.describe(), *content, "WIA10400"));

  Watcher aside(content, {.map = "E2M5"});
  aside.level().exit = Level::Exit::Secret;
  aside.step();
  wait_for(aside, TallyStage::Counted);
  EXPECT_FALSE(shows(aside.describe(), *content, "WIA10700"));
  aside.press(Button::Use);
  EXPECT_TRUE(shows(aside.describe(), *content, "WIA10700"));
  aside.wait(50);
  EXPECT_TRUE(shows(aside.describe(), *content, "WIA10702"));
  EXPECT_EQ(stamps_of(aside.describe(), *content, "WISPLAT").size(), 5U);
}

TEST(DoomTally, IsHurriedOnlyByAFreshPress) {
  REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
  Watcher watcher(load_content(file, {hall().wad()}));
  watcher.wait(2, {.held = Button::Use});
  watcher.level().exit = Level::Exit::Normal;
  watcher.wait(10, {.held = Button::Use});
  EXPECT_EQ(tally_of(watcher).stage, TallyStage::Pausing);
  watcher.step({.held = {Button::Use, Button::Fire}});
  EXPECT_EQ(tally_of(watcher).stage, TallyStage::Counted);
  watcher.step();
  watcher.press(Button::Use);
  EXPECT_EQ(tally_of(watcher).stage, TallyStage::Leaving);
}

TEST(DoomTally, GivesATeamAColumnOfFragsOnlyIfThereWereAny) {
  REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
  const auto content = load_content(file, {hall().wad()});
  for (const int frags : {0, 3}) {
    Watcher watcher(content, {.seats = 2}, 1);
    watcher.level().totals.kills = 10;
    watcher.player().score = {.kills = 2, .frags = {{frags}}};
    watcher.leave();
    EXPECT_EQ(wait_for(watcher, TallyStage::Counted), 4U * 35 + 10 + 1 + 1 + (frags > 0 ? 35 + frags : 0));
    const scene::Frame& frame = watcher.describe();
    EXPECT_EQ(shows(frame, *content, "WIFRGS"), frags > 0);
    EXPECT_EQ(figure_in(frame, *content, "WINUM", {.top = 95}), frags > 0 ? "20003" : "2000");
    EXPECT_EQ(stamps_of(frame, *content, "STFST01").at(0).y, stamps_of(frame, *content, "STPB1").at(0).y);
  }
}

TEST(DoomTally, ShowsWhoFraggedWhom) {
  REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
  const auto content = load_content(file, {hall().wad()});
  Watcher watcher(content, {.seats = 3, .options = {{"deathmatch", ""}}});
  watcher.player().score.frags = {{1, 12, 4}};
  EXPECT_EQ(figure_in(watcher.describe(), *content, "STTNUM", {.left = 104, .right = 140}), "15");
  watcher.leave();
  EXPECT_EQ(wait_for(watcher, TallyStage::Counted), 2U * 35 + 13);
  EXPECT_EQ(figure_in(watcher.describe(), *content, "WINUM", {.bottom = 100}), "01120415");
}

TEST(DoomFinale, TypesItsStoryAndThenShowsTheEpisodesPicture) {
  REQUIRE_INSTALLED_GAME(file, "freedoom1.wad");
  const auto content = load_content(file, {hall("E2M8").wad()}, "[STRINGS]\nE2TEXT = Well\\ndone\n");
  Watcher watcher(content, {.map = "E2M8"});
  watcher.leave();
  watcher.wait(10 + 3 * 7 - 1, {.held = Button::Fire});
  EXPECT_EQ(spelled(watcher.describe(), *content, 10), "WELL");
  EXPECT_EQ(spelled(watcher.describe(), *content, 21), "DO");
  const std::uint32_t screen = watcher.describe().screen;
  watcher.wait(250);
  EXPECT_TRUE(shows(watcher.describe(), *content, "VICTORY2"));
  EXPECT_NE(watcher.describe().screen, screen);
}

TEST(DoomFinale, ScrollsToTheEndOfTheThirdEpisode) {
  REQUIRE_INSTALLED_GAME(file, "freedoom1.wad");
  const auto content = load_content(file, {hall("E3M8").wad()});
  Watcher watcher(content, {.map = "E3M8"});
  watcher.leave();
  while (finale_of(watcher).stage == Finale::Stage::Story) watcher.step();
  EXPECT_FALSE(watcher.describe().sound.music->loops);
  watcher.wait(229 + 200);
  EXPECT_EQ(stamps_of(watcher.describe(), *content, "PFUB1").at(0).x, 100);
  EXPECT_EQ(stamps_of(watcher.describe(), *content, "PFUB2").at(0).x, -220);

  std::set<std::shared_ptr<const scene::SoundCue>> shots;
  for (int tic = 0; tic < 900; ++tic) {
    watcher.step();
    for (const scene::Voice& voice : watcher.describe().sound.voices) shots.insert(voice.cue);
  }
  EXPECT_EQ(shots.size(), 6U);
  EXPECT_TRUE(shows(watcher.describe(), *content, "END6"));
}

TEST(DoomFinale, HoldsASequelsStoryForFiftyTics) {
  REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
  Watcher watcher(load_content(file, {hall("MAP06").wad(), hall("MAP07").wad()}), {.map = "MAP06"});
  watcher.leave();
  watcher.skip_tally();
  watcher.wait(52, {.held = Button::Fire});
  EXPECT_EQ(watcher.level().place.map, 6);
  watcher.step();
  EXPECT_EQ(watcher.level().place.map, 7);
}

TEST(DoomFinale, BringsOnTheWholeCastInTurn) {
  REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
  const auto content = load_content(file, {hall("MAP30").wad()});
  Watcher watcher(content, {.map = "MAP30"});
  watcher.leave();
  watcher.skip_tally();
  watcher.wait(60, {.held = Button::Fire});
  for (int turn = 0; turn < 17; ++turn) {
    const CastCall& cast = finale_of(watcher).cast;
    ASSERT_EQ(cast.turn, turn);
    std::set<CastCall::Act> acts;
    for (int tic = 0; tic < 200; ++tic, watcher.step()) acts.insert(cast.act);
    EXPECT_EQ(acts, (std::set{CastCall::Act::Walking, CastCall::Act::Attacking})) << turn;
    EXPECT_EQ(spelled(watcher.describe(), *content),
              as_spelled(content->tables().texts[member_on_stage(cast).name_key]));
    watcher.press(Button::Fire);
    while (cast.act == CastCall::Act::Dying) watcher.step();
  }
  EXPECT_EQ(finale_of(watcher).cast.turn, 0);
}

TEST(DoomView, GoesThroughEveryScreenWithoutItsPicturesAndSounds) {
  REQUIRE_INSTALLED_GAME(file, "freedoom1.wad");
  const auto content = load_content(edited_game(file, {"ST", "WI", "M_", "DS", "D_", "AMM", "BRDR", "PFUB", "END",
                                                       "INTERPIC", "FLOOR7_2", "MEDI", "SKY"}),
                                    {hall("E3M7").wad(), hall("E3M8").wad()});
  for (const game::Setup& setup : {game::Setup{}, {.seats = 2}, {.seats = 2, .options = {{"deathmatch", ""}}}}) {
    Watcher watcher(content, setup);
    std::set<std::uint32_t> screens;
    for (int tic = 0; tic < 4000; ++tic) {
      if (tic % 100 == 99) watcher.level().exit = Level::Exit::Normal;
      watcher.step(
          {.pressed = tic % 20 == 0 ? Flags<Button>{Button::Fire, Button::Map, Button::MapMark} : Flags<Button>{}});
      const scene::Frame& frame = watcher.describe({}, wide_viewport, {.hud = static_cast<game::Hud>(tic % 2)});
      screens.insert(frame.screen);
      for (const scene::Stamp& stamp : marks_of<scene::Stamp>(frame)) ASSERT_NE(stamp.picture, nullptr) << tic;
      ASSERT_TRUE(frame.sound.voices.empty() && !frame.sound.music) << tic;
    }
    EXPECT_EQ(screens.size(), 5U);
  }
}

}  // namespace
}  // namespace mesquite::games::sector::doom::view
