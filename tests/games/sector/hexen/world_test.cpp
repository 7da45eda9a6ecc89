#include "castle.hpp"
#include "games/sector/hexen/world/special_numbers.hpp"
#include "games/sector/hexen/world/specials.hpp"
#include "games/sector/senses/sight.hpp"

namespace mesquite::games::sector::hexen {
namespace {

namespace acs = test::acs;
using enum Special;
using test::HexenMap;
using testing::IsSubstring;

constexpr SectorId hall{0};
constexpr SectorId stage{1};
constexpr std::uint8_t tag = 7;

class HexenWorld : public Castle {
 protected:
  // The player's hall, then the tagged stage from 0 to 128, which also adjoins a high room and a low one.
  HexenWorld() {
    map_.add({.floor = -16, .ceiling = 160});
    map_.add_east({.tag = tag});
    map_.add_east({.floor = 48, .ceiling = 112});
    map_.add({.x = 256, .y = 256, .floor = -64, .ceiling = 200});
    map_.put(hall, PlayerOne);
  }

  bool set_off(Special special, Arguments args, Trigger trigger = {}) {
    return run_special(level(), static_cast<int>(special), args, trigger);
  }
  int floor(SectorId sector = stage) { return level().sectors[sector].floor.to_int(); }
  int ceiling() { return level().sectors[stage].ceiling.to_int(); }
  int light(SectorId sector = stage) { return level().sectors[sector].light; }
  bool is_busy() { return level().world.sectors[stage].is_busy; }
  const Polyobject& polyobject(int index = 0) { return level().world.polyobjects[PolyobjectId(index)]; }

  // The lowest and highest that `measure` is over that time.
  std::pair<int, int> range_of(auto measure, int tics) {
    std::pair range{measure(), measure()};
    for (; tics > 0; --tics) {
      run(1);
      range = {std::min(range.first, measure()), std::max(range.second, measure())};
    }
    return range;
  }

  void restart() { session_.emplace(content_, game::Setup{}); }

  HexenMap map_;
};

TEST_F(HexenWorld, EachMoverEndsWhereItsArgumentsSay) {
  struct Case {
    Special special;
    Arguments args;
    int floor;
    int ceiling;
  };
  const std::vector<Case> cases{{CloseDoor, {tag, 32}, 0, 0},
                                {OpenDoor, {tag, 32}, 0, 108},
                                {RaiseDoor, {tag, 32, 10}, 0, 0},
                                {LowerFloor, {tag, 16, 20}, -20, 128},
                                {LowerFloorFar, {tag, 32, 10}, -80, 128},
                                {LowerFloorAtOnce, {tag, 0, 10}, -80, 128},
                                {LowerFloorToLowest, {tag, 16}, -64, 128},
                                {LowerFloorToHighest, {tag, 16}, 48, 128},
                                {RaiseFloor, {tag, 16, 20}, 20, 128},
                                {RaiseFloorFar, {tag, 32, 10}, 80, 128},
                                {RaiseFloorAtOnce, {tag, 0, 10}, 80, 128},
                                {RaiseFloorToCeiling, {tag, 32}, 112, 128},
                                {RaiseFloorToNext, {tag, 16}, 48, 128},
                                {CrushWithFloor, {tag, 32, 5}, 120, 128},
                                {MoveFloorTo, {tag, 32, 5, 1}, -40, 128},
                                {LowerCeiling, {tag, 16, 28}, 0, 100},
                                {RaiseCeiling, {tag, 16, 22}, 0, 150},
                                {MoveCeilingTo, {tag, 32, 5}, 0, 40},
                                {CrushWithCeiling, {tag, 32, 5}, 0, 8},
                                {PoundOnce, {tag, 64, 5}, 0, 128},
                                {ClosePillar, {tag, 16}, 64, 64},
                                {CrushWithPillar, {tag, 16, 32, 5}, 32, 32},
                                {LowerSector, {tag, 16, 10}, -10, 118},
                                {RaiseSector, {tag, 16, 10}, 10, 138},
                                {Waggle, {tag, 8, 64, 0, 1}, 0, 128}};
  start(map_);
  for (const Case& wanted : cases) {
    SCOPED_TRACE(static_cast<int>(wanted.special));
    restart();
    EXPECT_TRUE(set_off(wanted.special, wanted.args));
    EXPECT_TRUE(is_busy());
    run(120);
    EXPECT_EQ(std::tuple(floor(), ceiling(), is_busy()), std::tuple(wanted.floor, wanted.ceiling, false));
  }
}

TEST_F(HexenWorld, APillarOpensToItsNeighboursOrByItsArguments) {
  start(map_);
  EXPECT_FALSE(set_off(OpenPillar, {tag, 64}));
  for (const auto& [args, heights] :
       {std::pair{Arguments{tag, 64}, std::pair{-64, 200}}, {{tag, 64, 10, 40}, {58, 108}}}) {
    set_off(ClosePillar, {tag, 255});
    run(10);
    EXPECT_TRUE(set_off(OpenPillar, args));
    run(30);
    EXPECT_EQ(std::pair(floor(), ceiling()), heights);
  }
}

TEST_F(HexenWorld, LiftsGoAndComeBack) {
  start(map_);
  for (const auto& [special, range] : {std::pair{LowerLift, std::pair{-56, 0}},
                                       {LowerLiftBy, {-24, 0}},
                                       {RaiseLift, {0, 48}},
                                       {RaiseLiftBy, {0, 24}}}) {
    EXPECT_TRUE(set_off(special, {tag, 32, 5, 3}));
    EXPECT_FALSE(set_off(special, {tag, 32, 5, 3}));
    EXPECT_EQ(range_of([this] { return floor(); }, 50), range);
    EXPECT_EQ(std::pair(floor(), is_busy()), std::pair(0, false));
  }
}

TEST_F(HexenWorld, EndlessMoversStopWhenTold) {
  start(map_);
  const auto gap = [this] { return ceiling() - floor(); };
  for (const auto& [going, stopping, range] : {std::tuple{PerpetualLift, StopLift, std::pair{80, 184}},
                                               {Pound, StopCeiling, {8, 128}},
                                               {CrushWithFloor, StopCrushingFloors, {8, 128}}}) {
    restart();
    set_off(going, {tag, 64, 2});
    EXPECT_EQ(range_of(gap, going == CrushWithFloor ? 15 : 100), range);
    EXPECT_TRUE(is_busy());
    set_off(stopping, {tag});
    const int stopped_at = gap();
    EXPECT_EQ(range_of(gap, 20), std::pair(stopped_at, stopped_at));
    EXPECT_FALSE(is_busy());
  }
}

TEST_F(HexenWorld, ACrusherHurtsByItsArgumentAndADoorGoesBackUp) {
  map_.place({.x = 384, .y = 128, .type = EttinNumber, .options = formats::doom::ThingOption::Ambush});
  start(map_);
  const Actor& ettin = *all(Thing::Ettin).at(0);
  const int health = ettin.health;
  set_off(RaiseDoor, {tag, 64, 1});
  EXPECT_GE(range_of([this] { return ceiling(); }, 60).first, ettin.height.to_int());
  EXPECT_EQ(ettin.health, health);
  restart();
  set_off(CrushWithCeiling, {tag, 255, 7});
  run(5);
  EXPECT_EQ(all(Thing::Ettin).at(0)->health, health - 7);
}

TEST_F(HexenWorld, StairsSpreadThroughOddAndEvenSteps) {
  HexenMap map;
  map.put(map.add({}), PlayerOne);
  map.add_east({.ceiling = 256, .tag = tag});
  for (const std::int16_t special : {StairsOdd, StairsEven, StairsEven})
    map.add_east({.ceiling = 256, .special = special});
  start(map);
  const auto floors = [this] {
    return std::array{floor(stage), floor(SectorId(2)), floor(SectorId(3)), floor(SectorId(4))};
  };
  for (const auto& [special, step] :
       {std::pair{StairsUp, 16}, {StairsDown, -16}, {StairsUpTogether, 16}, {StairsDownTogether, -16}}) {
    const bool together = special == StairsUpTogether || special == StairsDownTogether;
    restart();
    set_off(special, together ? Arguments{tag, 8, 16, 80} : Arguments{tag, 8, 16, 2, 80});
    run(8);
    EXPECT_EQ(floors()[2], together ? 3 * step / 2 : step / 2);
    run(60);
    EXPECT_EQ(floors(), (std::array{step, 2 * step, 3 * step, 0}));
    run(70);
    EXPECT_EQ(floors(), (std::array{0, 0, 0, 0}));
  }
}

TEST_F(HexenWorld, LightsChange) {
  const std::vector<std::tuple<Special, Arguments, std::pair<int, int>>> cases{
      {Brighten, {tag, 200}, {255, 255}},     {Darken, {tag, 60}, {100, 100}},
      {SetLight, {tag, 9}, {9, 9}},           {Fade, {tag, 80, 10}, {80, 160}},
      {Glow, {tag, 200, 100, 4}, {100, 200}}, {Flicker, {tag, 90, 30}, {30, 90}},
      {Strobe, {tag, 70, 20, 3, 5}, {20, 70}}};
  start(map_);
  for (const auto& [special, args, range] : cases) {
    restart();
    EXPECT_TRUE(set_off(special, args));
    EXPECT_EQ(range_of([this] { return light(); }, 80), range) << static_cast<int>(special);
  }
}

TEST_F(HexenWorld, APulseOfLightRunsAlongASequence) {
  HexenMap map;
  map.put(map.add({.light = 64, .special = LightSequenceStart}), PlayerOne);
  map.add_east({.light = 0, .special = LightSequenceOdd});
  start(map);
  EXPECT_EQ(std::pair(light(hall), light(stage)), std::pair(192, 64));
  run(32);
  EXPECT_EQ(std::pair(light(hall), light(stage)), std::pair(64, 192));
}

TEST_F(HexenWorld, LightningFlashesAndFades) {
  const SectorId yard = map_.add({.y = 256, .light = 100, .special = DimLightning});
  start({test::with_lump(map_.hexen_wad(), "MAPINFO", bytes_of("map 1 Storm lightning sky2 SKY1 128"))});
  set_off(Lightning, {});
  run(1);
  EXPECT_EQ(std::pair(light(yard), light(hall)), std::pair(132, 160));
  run(15);
  EXPECT_EQ(light(yard), 100);
  EXPECT_EQ(level().world.sky_offsets[1], 8_fx);
}

TEST_F(HexenWorld, ALockedDoorWantsItsKeyAndALineWorksOnce) {
  map_.between(hall, stage, map_.trigger(static_cast<int>(RaiseLockedDoor), {0, 16, 10, 3}));
  start(map_);
  const auto door = std::ranges::find(level().line_specials, static_cast<int>(RaiseLockedDoor));
  const LineId line = level().line_specials.id_of(*door);
  EXPECT_FALSE(activate_line(level(), body(), line, Side::Front, Activation::Push));
  activate_line(level(), body(), line, Side::Front, Activation::Use);
  EXPECT_FALSE(is_busy());
  EXPECT_TRUE(std::ranges::any_of(level().events, [](const Event& event) {
    return std::holds_alternative<TextEvent>(event) && std::get<TextEvent>(event).text == "YOU NEED THE AXE KEY";
  }));
  player().keys[KeyId(2)] = true;
  activate_line(level(), body(), line, Side::Front, Activation::Use);
  EXPECT_TRUE(is_busy());
  EXPECT_EQ(*door, 0);
}

TEST_F(HexenWorld, PolyobjectsSlideAndTurnWithTheirMirrors) {
  map_.add_polyobject(1, 384, 60, 2);
  map_.add_polyobject(2, 384, 200);
  start(map_);
  for (const auto& [special, distance] :
       {std::pair{Slide, 5_fx}, {SlideFar, 40_fx}, {ForceSlide, 5_fx}, {ForceSlideFar, 40_fx}}) {
    restart();
    EXPECT_TRUE(set_off(special, {1, 16, 0, 5}));
    EXPECT_FALSE(set_off(Slide, {2, 16, 0, 5}));
    run(30);
    EXPECT_NEAR((polyobject(0).origin.x - 384_fx).to_double(), distance.to_double(), 0.01);
    EXPECT_NEAR((384_fx - polyobject(1).origin.x).to_double(), distance.to_double(), 0.01);
  }
  for (const auto& [special, turn] :
       {std::pair{TurnLeft, 90_deg}, {TurnRight, 270_deg}, {ForceTurnLeft, 90_deg}, {ForceTurnRight, 270_deg}}) {
    restart();
    set_off(special, {1, 24, 64});
    run(30);
    EXPECT_EQ(std::pair(polyobject(0).angle, polyobject(1).angle), std::pair(turn, -turn));
    EXPECT_EQ(std::pair(polyobject(0).is_busy, polyobject(1).is_busy), std::pair(true, false));
  }
  EXPECT_FALSE(set_off(Slide, {99, 16, 0, 5}));
}

TEST_F(HexenWorld, APolyobjectDoorBlocksWalkingAndSightUntilItOpens) {
  map_.add_polyobject(1, 180, 128);
  map_.place({.x = 240, .y = 128, .type = MapSpotNumber});
  start(map_);
  const auto is_in_sight = [this] { return can_see(level(), body(), *all(Thing::MapSpot).at(0)); };
  run(30, {.forward = 1});
  EXPECT_LT(body().position.x, 160_fx);
  EXPECT_FALSE(is_in_sight());
  set_off(SlideDoor, {1, 64, 64, 80, 10});
  run(15);
  EXPECT_TRUE(is_in_sight());
  run(30);
  EXPECT_FALSE(is_in_sight() || polyobject().is_busy);
}

TEST_F(HexenWorld, ASwingingDoorComesBack) {
  map_.add_polyobject(1, 384, 128);
  start(map_);
  set_off(SwingDoor, {1, 64, 64, 10});
  run(12);
  EXPECT_EQ(polyobject().angle, 90_deg);
  run(20);
  EXPECT_EQ(std::pair(polyobject().angle, polyobject().is_busy), std::pair(Angle{}, false));
}

TEST_F(HexenWorld, APolyobjectPushesThePlayerAndMayCrush) {
  for (const bool crushes : {false, true}) {
    HexenMap map = map_;
    map.add_polyobject(1, 180, 128, 0, crushes);
    start(map);
    set_off(Slide, {1, 32, 128, 170});
    run(120);
    EXPECT_LT(body().position.x, 24_fx);
    EXPECT_EQ(player().health < 100, crushes);
  }
}

TEST_F(HexenWorld, ABrokenPolyobjectIsNamed) {
  map_.place({.degrees = 4, .type = 3001});
  EXPECT_PRED_FORMAT2(IsSubstring, "MAP01: polyobject 4 has no anchor", test::data_error_from([this] { start(map_); }));
}

TEST_F(HexenWorld, SpecialsWorkOnThingsByTid) {
  constexpr std::uint8_t ettin = 4;
  constexpr std::uint8_t arrow = 50;
  map_.place({.x = 384, .y = 400, .type = EttinNumber, .tid = 1});
  map_.place({.x = 384, .y = 128, .degrees = 90, .type = MapSpotNumber, .tid = 2});
  start(map_);
  EXPECT_TRUE(set_off(Deactivate, {1}));
  EXPECT_FALSE(set_off(Deactivate, {1}));
  EXPECT_TRUE(set_off(Activate, {1}));
  EXPECT_TRUE(set_off(Destroy, {1}));
  EXPECT_LE(all(Thing::Ettin).at(0)->health, 0);
  EXPECT_TRUE(set_off(Remove, {1}));
  EXPECT_TRUE(all(Thing::Ettin).empty());

  EXPECT_TRUE(set_off(Launch, {2, arrow, 64, 80, 8}));
  EXPECT_TRUE(set_off(Lob, {2, arrow, 64, 80, 8}));
  EXPECT_EQ(all(Thing::Arrow).at(0)->climb, 1_fx);
  EXPECT_NE(all(Thing::Arrow).at(0)->has(ActorFlag::NoGravity), all(Thing::Arrow).at(1)->has(ActorFlag::NoGravity));
  EXPECT_TRUE(set_off(Quake, {3, 10, 1, 1, 2}));
  EXPECT_EQ(all(Thing::QuakeFocus).at(0)->args[1], 5);
  EXPECT_TRUE(set_off(Spawn, {2, ettin, 64}));
  EXPECT_FALSE(set_off(SpawnWithoutFog, {2, ettin, 64}));
  EXPECT_FALSE(set_off(Spawn, {2, 255}));
  EXPECT_EQ(all(Thing::Ettin).at(0)->angle, 90_deg);
}

TEST_F(HexenWorld, SpecialsWorkOnWhoeverSetThemOff) {
  map_.place({.x = 384, .y = 128, .degrees = 90, .type = MapSpotNumber, .tid = 2});
  start(map_);
  for (const Special special : {Teleport, Thrust, Hurt, UsePuzzleItem, RaiseLockedDoor})
    EXPECT_FALSE(set_off(special, {2}));
  EXPECT_FALSE(set_off(Teleport, {2}, {&body(), {}, Side::Back}));
  EXPECT_TRUE(set_off(Thrust, {64, 9}, {&body()}));
  EXPECT_TRUE(set_off(TeleportWithoutFog, {2}, {&body()}));
  EXPECT_EQ(std::pair(body().position.x, body().angle), std::pair(384_fx, Angle{}));
  EXPECT_GT(body().velocity.y, 8_fx);
  EXPECT_TRUE(set_off(Teleport, {2}, {&body()}));
  EXPECT_EQ(std::pair(body().velocity.y, body().angle), std::pair(Fixed{}, 90_deg));
  EXPECT_TRUE(set_off(Hurt, {}, {&body()}));
  EXPECT_EQ(player().health, 0);
}

TEST_F(HexenWorld, WallsScrollPicturesCycleAndCurrentsCarry) {
  HexenMap map;
  map.put(map.add({.special = FirstCurrent + 2}), PlayerOne);
  map.wall(hall, test::Compass::West, map.trigger(static_cast<int>(ScrollLeft), {64}));
  start({test::with_lump(map.hexen_wad(), "ANIMDEFS",
                         bytes_of("flat nukage1 pic 1 tics 4 pic 3 tics 9 flat absent pic 1 tics 1"))});
  run(5);
  const LineId line = level().blueprint->scrolling_lines.at(0);
  EXPECT_EQ(level().sides[level().layout->map.lines[line].front].x_offset, 5_fx);
  ASSERT_EQ(level().world.cycles.size(), 1U);
  EXPECT_EQ(level().world.cycles[0].frame, 1U);
  EXPECT_GT(body().velocity.y, 2_fx);
}

TEST_F(HexenWorld, OneWhoTouchesAStepStandsOnItsFlat) {
  HexenMap map;
  map.put(map.add({}), PlayerOne, {.x = 115});
  map.add_east({.floor = 8, .floor_flat = "NUKAGE1"});
  start(map);
  run(1, {.forward = 1});
  EXPECT_EQ(std::pair(body().sector, body().floor_flat), std::pair(hall, content_->art().find_flat("NUKAGE1")));
}

TEST_F(HexenWorld, AMoverPlaysTheSequenceOfItsSectorsMaterial) {
  vfs::Wad wad = test::with_lump(map_.hexen_wad(), "SNDINFO", bytes_of("PlatformStart dspstart\nStoneMove dsstnmov"));
  wad = test::with_lump(wad, "SNDSEQ",
                        bytes_of(":Lava playuntildone PlatformStart playrepeat StoneMove stopsound Chat end"));
  start({wad});
  set_off(ChangeSound, {tag, 5});
  set_off(RaiseFloor, {tag, 8, 100});
  std::vector<SoundId> heard;
  for (int tic = 0; tic < 120; ++tic) {
    run(1);
    for (const Event& event : level().events) {
      if (const auto* sound = std::get_if<SoundEvent>(&event); sound != nullptr && sound->sector == stage)
        heard.push_back(sound->sound);
    }
  }
  ASSERT_GT(heard.size(), 3U);
  EXPECT_EQ(heard.front(), Sound::PlatformStart);
  EXPECT_EQ(std::ranges::count(heard, SoundId(Sound::StoneMove)), std::ssize(heard) - 2);
  EXPECT_EQ(heard.back(), Sound::Chat);
}

TEST_F(HexenWorld, AScriptWaitsForItsMoversAndChangesTheMap) {
  using namespace acs;
  map_.add_polyobject(1, 384, 128);
  map_.between(hall, stage, map_.trigger(static_cast<int>(NameLine), {9}));
  map_.place({.x = 384, .y = 400, .type = EttinNumber, .options = formats::doom::ThingOption::Dormant, .tid = 3});
  map_.strings = {"nukage1", "brown1"};
  map_.scripts = {
      {acs::open + 1,
       Code{LSpec3Direct, 23, tag, 8, 10, TagWaitDirect, tag, LSpec4Direct, 4, 1, 8, 0, 10, PolyWaitDirect, 1} +
           Code{acs::Timer, AssignMapVar, 0, ThingCountDirect, 4, 0, ThingCountDirect, 0, 3, Add, AssignMapVar, 1} +
           with({9, 1, 9, 0, 2, 1, 9, 73, 5, 0, 0, 0, 0}, {SetLineSpecial, SetLineTexture, SetLineBlocking}) +
           Code{ChangeFloorDirect, tag, 0}}};
  start(map_);
  run(60);
  const LineId line = level().blueprint->lines_named(9).front();
  EXPECT_EQ(level().world.scripts.variables[0], 56);
  EXPECT_EQ(level().world.scripts.variables[1], 2);
  EXPECT_TRUE(level().wall(line).flags.has(LineFlag::Blocking));
  EXPECT_EQ(std::pair(+level().line_specials[line], +args_of(level(), line)[0]), std::pair(73, 5));
  EXPECT_EQ(level().sides[level().layout->map.lines[line].front].lower, content_->art().find_texture("BROWN1"));
  EXPECT_EQ(level().sectors[stage].floor_flat, content_->art().find_flat("NUKAGE1"));
}

TEST_F(HexenWorld, ScriptsAreStartedSuspendedAndEndedBySpecials) {
  map_.scripts = {{5, {acs::PushScriptVar, 0, acs::AddMapVar, 0, acs::DelayDirect, 0, acs::Restart}, 1}};
  start(map_);
  for (const auto& [special, works, sum] : {std::tuple{StartScript, true, 6},
                                            {StartScript, false, 12},
                                            {SuspendScript, true, 12},
                                            {StartLockedScript, true, 18},
                                            {TerminateScript, true, 18}}) {
    EXPECT_EQ(set_off(special, {5, 0, 3}, {&body()}), works);
    run(2);
    EXPECT_EQ(level().world.scripts.variables[0], sum);
  }
  EXPECT_FALSE(set_off(StartScript, {6}));
}

TEST_F(HexenWorld, ScriptsThatStartEachOtherWithoutEndEndTheGame) {
  map_.scripts = {{1, {acs::LSpec2Direct, 80, 2, 0}}, {2, {acs::LSpec2Direct, 80, 1, 0}}};
  start(map_);
  set_off(StartScript, {1});
  const std::string fault = step();
  EXPECT_PRED_FORMAT2(IsSubstring, "MAP01: script ", fault);
  EXPECT_PRED_FORMAT2(IsSubstring, "without a delay", fault);
}

TEST_F(HexenWorld, AnySpecialWithAnyArgumentsLeavesAGameThatSavesAndGoesOnAlike) {
  map_.add_polyobject(1, 384, 60, 2);
  map_.add_polyobject(2, 200, 200, 1, true);
  map_.place({.x = 384, .y = 400, .type = EttinNumber, .tid = 1});
  map_.place({.x = 384, .y = 128, .type = MapSpotNumber, .tid = 2});
  start(map_);
  std::mt19937 random(1);
  const auto argument = [&random] { return static_cast<std::uint8_t>(random() % 2 == 0 ? random() % 3 : random()); };
  for (int round = 0; round < 12; ++round) {
    restart();
    for (int tic = 0; tic < 120; ++tic) {
      const std::uint8_t subject = std::array<std::uint8_t, 4>{0, 1, 2, tag}[random() % 4];
      const auto special = static_cast<Special>(random() % 142);
      // Freedoom's other maps are not for Hexen.
      set_off(special,
              {special == Special::Travel ? std::uint8_t{1} : subject, argument(), argument(), argument(), argument()},
              {&body()});
      run(1);
    }
    ArchiveWriter saved;
    session_->save(saved);
    Session loaded(content_, {});
    ArchiveReader reader(saved.bytes(), "test.save");
    loaded.restore(reader);
    run(40);
    for (int tic = 0; tic < 40; ++tic) loaded.step({{game::Command{}}});
    ASSERT_EQ(game::state_hash(loaded), game::state_hash(*session_)) << "round " << round;
  }
}

}  // namespace
}  // namespace mesquite::games::sector::hexen
