// What a player meets, each on a map of a few rooms.
#include "arena.hpp"
#include "games/sector/doom/campaign.hpp"
#include "games/sector/doom/player/cheats.hpp"

namespace mesquite::games::sector::doom {
namespace {

using game::Button;
using test::Compass;
using test::MapBuilder;

// The player stands near its east side, facing that way.
SectorId add_hall(MapBuilder& map) {
  const SectorId hall = map.add({});
  map.put(hall, PlayerOne, {.x = 96});
  return hall;
}

MapBuilder room_with_exit(Name8 name, std::int16_t special) {
  MapBuilder map(name);
  map.wall(add_hall(map), Compass::East, {.special = special});
  return map;
}

TEST_F(Arena, ADoorOpensWaitsAndCloses) {
  MapBuilder map;
  const SectorId hall = add_hall(map);
  const SectorId door = map.add_east({.width = 16, .ceiling = 0});
  map.between(hall, door, {.special = 1});
  start(map);
  press(Button::Use);
  run(62);
  EXPECT_EQ(level().sectors[door].ceiling, 124_fx);
  run(150);
  EXPECT_EQ(level().sectors[door].ceiling, 124_fx);
  run(63);
  EXPECT_EQ(level().sectors[door].ceiling, 0_fx);
  EXPECT_FALSE(level().sectors[door].mover);
}

TEST_F(Arena, ALockedDoorNeedsItsKey) {
  MapBuilder map;
  const SectorId hall = add_hall(map);
  const SectorId door = map.add_east({.width = 16, .ceiling = 0});
  map.between(hall, door, {.special = 26});
  map.put(hall, BlueCardNumber);
  start(map);
  press(Button::Use);
  EXPECT_FALSE(level().sectors[door].mover);
  EXPECT_EQ(std::get<MessageEvent>(level().events.front()).text_key, "PD_BLUEK");
  run(35, {.forward = -1});
  run(70, {.forward = 1});
  press(Button::Use);
  EXPECT_TRUE(level().sectors[door].mover);
}

TEST_F(Arena, ALiftCarriesThePlayerUp) {
  MapBuilder map;
  const SectorId hall = add_hall(map);
  const SectorId lift = map.add_east({.floor = 64, .tag = 1});
  map.between(hall, lift, {.special = 62, .tag = 1});
  start(map);
  run(20, {.forward = 1});
  EXPECT_EQ(body().sector, hall);
  press(Button::Use);
  run(150, {.forward = 1});
  EXPECT_EQ(body().sector, lift);
  EXPECT_EQ(body().z, 64_fx);
}

TEST_F(Arena, ATeleportKillsWhatStandsAtTheOtherEnd) {
  MapBuilder map;
  const SectorId hall = add_hall(map);
  map.between(hall, map.add_east({}), {.special = 97, .tag = 1});
  const SectorId vault = map.add({.x = 1024, .floor = 32, .tag = 1});
  map.put(vault, DestinationNumber, {.degrees = 90});
  map.put(vault, ImpNumber);
  start(map);
  run(20, {.forward = 1});
  EXPECT_EQ(body().sector, vault);
  EXPECT_EQ(body().angle, 90_deg);
  EXPECT_EQ(player().score.kills, 1);
}

TEST_F(Arena, AZombiemanDiesToThePistolAndDropsAClip) {
  MapBuilder map;
  const SectorId hall = map.add({});
  map.put(hall, PlayerOne);
  map.put(hall, ZombiemanNumber, {.x = 48});
  start(map);
  run(100, {.held = Button::Fire});
  EXPECT_EQ(player().score.kills, 1);
  EXPECT_LT(player().ammo[Ammo::Bullets], 50);
  ASSERT_EQ(all(Thing::Clip).size(), 1);
  EXPECT_TRUE(all(Thing::Clip).front()->has(ActorFlag::Dropped));
}

TEST_F(Arena, PickupsAreTakenOnlyIfOfUse) {
  MapBuilder map;
  const SectorId hall = map.add({});
  for (const EditorNumber thing : {PlayerOne, MedikitNumber, GreenArmourNumber, ShotgunNumber}) map.put(hall, thing);
  start(map);
  run(60, {.forward = 1});
  EXPECT_EQ(player().armour, 100);
  EXPECT_EQ(player().ready_weapon, Weapon::Shotgun);
  EXPECT_EQ(player().ammo[Ammo::Shells], 8);
  EXPECT_EQ(all(Thing::Medikit).size(), 1);
}

TEST_F(Arena, TheWheelReachesEveryWeaponEitherWay) {
  MapBuilder map;
  add_hall(map);
  start(map);
  run(1, {.impulse = impulse_for(Cheat::Arsenal)});
  run(1, {.impulse = impulse_for(Cheat::Power, static_cast<int>(Power::Berserk))});
  for (const Button button : {Button::NextWeapon, Button::PreviousWeapon}) {
    std::set<WeaponId> held;
    for (std::size_t turn = 0; turn < weapon_count; ++turn) {
      press(button);
      run(50);
      held.insert(player().ready_weapon);
    }
    EXPECT_EQ(held.size(), weapon_count);
  }
}

TEST_F(Arena, SlimeKillsAndUseStartsTheLevelAgain) {
  MapBuilder map;
  map.put(map.add({.special = 5}), PlayerOne);
  start(map);
  run(10 * 32);
  EXPECT_EQ(player().life, Player::Life::Dead);
  press(Button::Use);
  run(1);
  EXPECT_EQ(player().health, 90);
  EXPECT_EQ(level().time, 1);
  EXPECT_EQ(session_->progress(0).levels.size(), 1);
}

TEST_F(Arena, ASecretExitLeadsThroughTallyAndStoryToTheSecretLevel) {
  start(room_with_exit("MAP15", 51));
  press(Button::Use);
  EXPECT_TRUE(session_->progress(0).levels.back().finished);
  bool told_story = false;
  for (int presses = 0; presses < 100 && level().place.map == 15; ++presses) {
    press(Button::Use);
    told_story |= std::holds_alternative<Finale>(session_->phase());
  }
  EXPECT_TRUE(told_story);
  const game::Progress progress = session_->progress(0);
  ASSERT_EQ(progress.levels.size(), 2);
  EXPECT_EQ(progress.levels[0].tics, 2);
  EXPECT_EQ(progress.levels[1].map, "MAP31");
}

TEST_F(Arena, AnExitToAMissingMapEndsTheGameWithAMessage) {
  start(room_with_exit("MAP33", 11));
  game::StepResult result;
  for (int tic = 0; tic < 200 && !result.faulted(); ++tic) {
    result = session_->step({{session_->encode(0, {.pressed = tic % 2 == 1 ? Button::Use : Button::Run})}});
  }
  EXPECT_NE(result.fault.find("there is no map MAP34"), std::string::npos) << result.fault;
}

TEST_F(Arena, CheatsWorkInPlayButNotWhileRecording) {
  start(room_with_exit("MAP01", 11), {.purpose = game::Purpose::Record});
  run(1, {.impulse = impulse_for(Cheat::God)});
  EXPECT_FALSE(player().god_mode);
  session_->take_over();
  run(1, {.impulse = impulse_for(Cheat::God)});
  EXPECT_TRUE(player().god_mode);
  run(1, {.impulse = impulse_for(Cheat::Warp, 7)});
  run(1);
  EXPECT_EQ(level().place.map, 7);
  EXPECT_FALSE(player().god_mode);
}

TEST_F(Arena, AnEditedMapResumesWithThePlayerInPlace) {
  start(room_with_exit("MAP01", 11));
  run(20, {.forward = -1, .yaw_degrees = 1});
  const Session before = *session_;
  MapBuilder raised;
  raised.put(raised.add({.floor = 16}), PlayerOne);
  start(raised);
  session_->resume_from(before);
  const Actor& former = before.level().body_of(before.level().players[PlayerId(0)]);
  EXPECT_EQ(body().position, former.position);
  EXPECT_EQ(body().angle, former.angle);
  EXPECT_EQ(body().z, 16_fx);
}

TEST_F(Arena, ASetupThatCannotBeMetIsRefusedByName) {
  const auto refusal = [this](const game::Setup& setup) {
    return test::data_error_from([&] { start(room_with_exit("MAP01", 11), setup); });
  };
  EXPECT_NE(refusal({.map = "E1M1"}).find("no map E1M1. Its maps are MAP01 to MAP32"), std::string::npos);
  EXPECT_NE(refusal({.skill = 6}).find("skill 6"), std::string::npos);
  EXPECT_NE(refusal({.seats = 2}).find("no start for player 2"), std::string::npos);
  EXPECT_NE(refusal({.seats = 5}).find("5 players"), std::string::npos);
  EXPECT_NE(refusal({.options = {{"deathmatch", ""}}}).find("no deathmatch starts"), std::string::npos);
  EXPECT_NE(refusal({.options = {{"gameversion", "boom"}}}).find("-gameversion boom"), std::string::npos);
}

TEST(Campaign, MapsAreNamedAsPeopleTypeThem) {
  const auto named = [](Campaign campaign, std::string_view text) {
    const Edition edition{.campaign = campaign};
    const auto place = place_named(edition, text);
    return place ? std::string(map_name(edition, *place).text()) : "";
  };
  for (const char* text : {"MAP07", "map7", "7", "07", "1 7", " Map 07 "})
    EXPECT_EQ(named(Campaign::Doom2, text), "MAP07") << text;
  for (const char* text : {"E2M3", "e2m3", "2 3", "23"}) EXPECT_EQ(named(Campaign::Ultimate, text), "E2M3") << text;
  for (const char* text : {"E1M1", "0", "100", "#", "2 7", "99999999999", "-1"})
    EXPECT_EQ(named(Campaign::Doom2, text), "") << text;
  for (const char* text : {"MAP01", "E1M10", "10", "E0M1"}) EXPECT_EQ(named(Campaign::Ultimate, text), "") << text;
}

}  // namespace
}  // namespace mesquite::games::sector::doom
