#include <random>

#include "castle.hpp"
#include "games/sector/hexen/world/specials.hpp"
#include "support/quake_data.hpp"

namespace mesquite::games::sector::hexen {
namespace {

namespace acs = test::acs;
using test::HexenMap;
using testing::IsSubstring;

constexpr int travel_tics = 13;

game::Controls random_controls(std::mt19937& random) {
  game::Controls controls{.forward = 1, .turn_left = static_cast<float>(random() % 3) - 0.8F};
  for (const game::Button button : {game::Button::Fire, game::Button::Use, game::Button::Jump})
    controls.held.set(button, random() % 4 == 0);
  return controls;
}

// Maps 1 and 2 are one hub, and map 7 is another.
class HexenHub : public Castle {
 protected:
  void start_hub(const game::Setup& setup = {}) {
    using namespace acs;
    std::vector<vfs::Wad> wads;
    for (const char* name : {"MAP01", "MAP02", "MAP07"}) {
      HexenMap map(name);
      const SectorId hall = map.add({});
      map.add_east({.tag = 1});
      map.add_polyobject(1, 384, 128);
      map.put(hall, PlayerOne);
      map.put(hall, PlayerTwo, {.y = 64});
      for (const int y : {-90, 90}) map.put(hall, DeathmatchSpot, {.x = -90, .y = y});
      map.place({.x = 40, .y = 40, .type = PlayerOne, .args = {1}});
      map.place({.x = 460, .y = 60, .type = EttinNumber, .options = formats::doom::ThingOption::Dormant, .tid = 5});
      map.scripts = {{acs::open + 1, {IncMapVar, 0, IncWorldVar, 0, RandomDirect, 0, 9, Delay, Restart}},
                     {2, {PushScriptVar, 0, AssignMapVar, 1}, 1}};
      wads.push_back(map.hexen_wad());
    }
    const std::string_view info = "map 1 One cluster 1 next 2 map 2 Two cluster 1 map 7 Far cluster 2 warptrans 3";
    wads.back() =
        test::with_lump(test::with_lump(wads.back(), "MAPINFO", bytes_of(info)), "CLUS1MSG", bytes_of("ONWARDS"));
    start(std::move(wads), setup);
  }

  void travel(int map, std::uint8_t entrance = 0) {
    head_for(level(), {map, entrance});
    run(travel_tics);
  }

  void die_and_press_use() {
    level().rules->damage(level(), body(), {}, 10000);
    run(2);
    run(2, {.held = game::Button::Use});
  }
};

TEST_F(HexenHub, AMapIsFoundAsItWasLeft) {
  start_hub();
  run_special(level(), 23, {1, 2, 40}, {});
  run_special(level(), 4, {1, 32, 64, 20}, {});
  run_special(level(), 132, {5}, {});
  player().keys[KeyId(3)] = true;
  run(50);
  const int count = level().world.scripts.variables[0];
  travel(2, 1);
  EXPECT_EQ(std::tuple(level().place.map, body().position.x, all(Thing::Ettin).size()), std::tuple(2, 40_fx, 1U));
  EXPECT_EQ(level().journey.script_globals.variables[0], count);

  travel(1);
  EXPECT_TRUE(all(Thing::Ettin).empty() && player().keys[KeyId(3)]);
  EXPECT_EQ(level().time, 52);
  EXPECT_EQ(level().sectors[SectorId(1)].floor, 12_fx + 1_fx / 2);  // It lost its fraction, and went on.
  EXPECT_NEAR(level().world.polyobjects[PolyobjectId(0)].origin.y.to_double(), 148, 0.01);
  run(20);
  EXPECT_GT(level().world.scripts.variables[0], count);
}

TEST_F(HexenHub, CorpsesForgetTheirEnemiesWhileThePlayerIsAway) {
  start_hub();
  run_special(level(), 130, {5}, {});
  Actor& ettin = level().actors[all(Thing::Ettin).at(0)->id];
  for (const int damage : {1, 200}) level().rules->damage(level(), ettin, {.culprit = &body()}, damage);
  EXPECT_EQ(ettin.target, body().id);
  travel(2);
  travel(1);
  EXPECT_FALSE(all(Thing::Ettin).at(0)->target);
}

TEST_F(HexenHub, EachVisitIsTimedAndCountedOnce) {
  start_hub();
  run(50);
  travel(2);
  travel(1);
  run_special(level(), 130, {5}, {});
  run_special(level(), 133, {5}, {});
  run(10);
  std::vector<std::array<int, 3>> visits;
  int tics = 0;
  const game::Progress progress = session_->progress(0);
  for (const game::LevelResult& visit : progress.levels) {
    visits.push_back({visit.finished, visit.kills, visit.total_kills});
    tics += visit.tics;
  }
  EXPECT_EQ(visits, (std::vector<std::array<int, 3>>{{1, 0, 1}, {1, 0, 1}, {0, 1, 0}}));
  EXPECT_EQ(tics, level().time + 2);
}

TEST_F(HexenHub, AScriptForAnotherMapStartsASecondAfterArriving) {
  start_hub();
  EXPECT_TRUE(start_script(level(), 2, 2, {42}, {}));
  EXPECT_FALSE(start_script(level(), 2, 2, {43}, {}));
  travel(2);
  run(33);
  EXPECT_EQ(level().world.scripts.variables[1], 0);
  run(1);
  EXPECT_EQ(level().world.scripts.variables[1], 42);
}

TEST_F(HexenHub, LeavingTheHubTellsItsStoryAndForgetsItsMapsAndKeys) {
  start_hub();
  run_special(level(), 132, {5}, {});
  player().keys[KeyId(3)] = true;
  travel(7);
  run(200);
  EXPECT_EQ(std::get<Intermission>(session_->phase()).subject, Intermission::Subject::Story);
  EXPECT_EQ(story_after(*content_, 1), "ONWARDS");
  run(travel_tics, {.held = game::Button::Fire});
  EXPECT_EQ(std::pair(level().place.map, player().keys[KeyId(3)]), std::pair(7, false));
  travel(1);
  EXPECT_EQ(all(Thing::Ettin).size(), 1U);
}

TEST_F(HexenHub, AnExitToNoMapOnlySaysSo) {
  start_hub();
  travel(60);
  EXPECT_EQ(std::pair(level().place.map, level().time), std::pair(1, travel_tics));
}

TEST_F(HexenHub, TheFinaleRunsThroughItsScenes) {
  start_hub();
  run_special(level(), 75, {}, {&body()});
  run(71);
  EXPECT_EQ(std::get<Finale>(session_->phase()).scene, Finale::Scene::FirstText);
  run(1000);
  EXPECT_EQ(picture_of(std::get<Finale>(session_->phase())), "FINALE3");
}

TEST_F(HexenHub, ALonePlayerIsRebornAsOnEnteringTheMap) {
  start_hub();
  die_and_press_use();
  EXPECT_EQ(std::pair(player().health, level().place.map), std::pair(100, 1));
  player().keys[KeyId(3)] = true;
  travel(2, 1);
  player().keys[KeyId(4)] = true;
  run_special(level(), 132, {5}, {});
  die_and_press_use();
  EXPECT_EQ(std::tuple(player().health, body().position.x, all(Thing::Ettin).size()), std::tuple(100, 40_fx, 1U));
  EXPECT_TRUE(player().keys[KeyId(3)] && !player().keys[KeyId(4)]);
}

TEST_F(HexenHub, PlayingTogetherKeepsKeysAndWeaponsThroughDeath) {
  start_hub({.seats = 2, .options = {{"class", "Mage, 1"}}});
  EXPECT_EQ(std::pair(all(Thing::Mage).size(), all(Thing::Cleric).size()), (std::pair<std::size_t, std::size_t>(1, 1)));
  player().keys[KeyId(3)] = player().owns[WeaponId(2)] = true;
  die_and_press_use();
  restore(*session_, saved(*session_));  // With a frag below zero.
  EXPECT_TRUE(player().health == 100 && player().keys[KeyId(3)] && player().owns[WeaponId(2)]);
  EXPECT_EQ(player().ammo[AmmoId(1)], 25);
}

TEST_F(HexenHub, ADeathmatchMovesOnWhenItsTimeIsUp) {
  start_hub({.seats = 2, .options = {{"deathmatch", ""}, {"timer", "0.1"}}});
  run(211);
  EXPECT_EQ(std::get<Intermission>(session_->phase()).subject, Intermission::Subject::Frags);
  run(160, {.held = game::Button::Fire});
  EXPECT_EQ(level().place.map, 2);
}

TEST_F(HexenHub, MapsGoByTheirLumpsOrTheirWarpNumbers) {
  start_hub({.map = "3"});
  EXPECT_EQ(level().place.map, 7);
  EXPECT_EQ(Session(content_, {.map = "map02"}).level().place.map, 2);
  const auto error = [this](const game::Setup& setup) {
    return test::data_error_from([&] { content_->start(setup); });
  };
  EXPECT_PRED_FORMAT2(IsSubstring, "no map", error({.map = "E1M1"}));
  EXPECT_PRED_FORMAT2(IsSubstring, "not a map for Hexen", error({.map = "MAP20"}));
  EXPECT_PRED_FORMAT2(IsSubstring, "fighter, cleric or mage", error({.options = {{"class", "thief"}}}));
}

TEST_F(HexenHub, AGameSavedInTheMiddleOfAHubAndOfAScriptContinuesExactly) {
  start_hub();
  run_special(level(), 2, {1, 4, 255}, {});
  run_special(level(), 130, {5}, {});
  run(45);
  travel(2);
  run_special(level(), 60, {1, 8, 5}, {});
  start_script(level(), 2, 1, {9}, {});
  run(47);

  Session loaded(content_, {.map = "MAP07"});
  restore(loaded, saved(*session_));
  const std::unique_ptr<game::Game> copy = session_->clone();
  std::mt19937 random(1);
  for (int tic = 0; tic < 300; ++tic) {
    const game::Command command = session_->encode(0, random_controls(random));
    for (game::Game* game : std::initializer_list<game::Game*>{&*session_, &loaded, copy.get()}) {
      if (tic == 100) head_for(level_of(*game), {1});
      ASSERT_EQ(game->step({{command}}).fault, "");
    }
  }
  EXPECT_EQ(std::pair(loaded.level().place.map, loaded.level().world.scripts.variables[1]), std::pair(1, 9));
  EXPECT_TRUE(saved(loaded) == saved(*session_));
  EXPECT_TRUE(saved(*copy) == saved(*session_));
}

TEST_F(HexenHub, ADamagedSaveIsRefusedOrPlaysOn) {
  start_hub();
  run_special(level(), 2, {1, 4, 255}, {});
  travel(2);
  run_special(level(), 60, {1, 8, 5}, {});
  const Bytes sound = saved(*session_);
  std::mt19937 random(1);
  int refused = 0;
  for (int round = 0; round < 200; ++round) {
    Session game = *session_;
    if (test::data_error_from([&] { restore(game, test::damaged(sound, random)); }).empty()) {
      head_for(level_of(game), {1});
      for (int tic = 0; tic < 20; ++tic) game.step({{game::Command{}}});
    } else {
      ++refused;
      EXPECT_TRUE(saved(game) == sound);
    }
  }
  EXPECT_GT(refused, 20);
}

TEST_F(HexenHub, ARecordingIsWrittenForEightAndPlaysBack) {
  game::Demo demo{
      .setup = {.map = "MAP02", .seats = 2, .purpose = game::Purpose::Record, .options = {{"class", "cleric,mage"}}}};
  start_hub(demo.setup);
  std::mt19937 random(1);
  for (std::size_t tic = 0; tic < 100; ++tic) {
    for (const game::Seat seat : {0, 1}) demo.commands.push_back(session_->encode(seat, random_controls(random)));
    session_->step(demo.commands_at(tic));
  }
  const Bytes written = content_->write_demo(demo);
  EXPECT_EQ(Bytes(written.begin(), written.begin() + 19),
            (Bytes{2, 1, 2, 1, 1, 1, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}));

  const game::Demo read = content_->read_demo({"test.lmp", written});
  Session replay(content_, read.setup);
  for (std::size_t tic = 0; tic < read.steps(); ++tic) replay.step(read.commands_at(tic));
  replay.take_over();
  session_->take_over();
  EXPECT_TRUE(saved(replay) == saved(*session_));
}

class HexenDemoVersion : public testing::TestWithParam<int> {};

TEST_P(HexenDemoVersion, RunsAMinuteWithASaveInTheMiddle) {
  REQUIRE_UNPACKED_DATA(path, "hexen/hexendemo.wad");
  const auto content = load({vfs::Wad(read_file(path))}, [](const std::string& warning) { ADD_FAILURE() << warning; });
  const game::Setup setup{
      .map = std::to_string(GetParam()), .skill = 4, .options = {{"class", std::to_string(GetParam() % 3)}}};
  const auto game = content->start(setup);
  const auto loaded = content->start({});
  std::mt19937 random(GetParam());
  for (int tic = 0; tic < 60 * tics_per_second; ++tic) {
    if (tic == 1500) restore(*loaded, saved(*game));
    const game::Command command = game->encode(0, random_controls(random));
    ASSERT_EQ(game->step({{command}}).fault, "");
    if (tic >= 1500) loaded->step({{command}});
  }
  EXPECT_EQ(content->identity().id, "hexendemo");
  EXPECT_TRUE(saved(*loaded) == saved(*game));
}

INSTANTIATE_TEST_SUITE_P(EveryMap, HexenDemoVersion, testing::Range(1, 5));

}  // namespace
}  // namespace mesquite::games::sector::hexen
