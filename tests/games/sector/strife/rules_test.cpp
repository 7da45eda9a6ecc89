// The full game's rules, on generated maps.
#include <gmock/gmock.h>

#include "games/sector/lifecycle.hpp"
#include "games/sector/strife/monsters/alarms.hpp"
#include "games/sector/strife/player/inventory.hpp"
#include "games/sector/strife/player/pickups.hpp"
#include "games/sector/strife/story/conversation.hpp"
#include "games/sector/strife/story/plot.hpp"
#include "games/sector/strife/world/line_table.hpp"
#include "play.hpp"
#include "support/test_files.hpp"

namespace mesquite::games::sector::strife {
namespace {

using game::Button;
using test::Compass;
using test::MapBuilder;
using testing::Contains;
using testing::HasSubstr;

const game::Controls forwards{.forward = 1};
const game::Controls firing{.held = Button::Fire};
constexpr SectorId first_room{0};
constexpr SectorId second_room{1};
constexpr int row(Thing thing) { return static_cast<int>(thing); }

// The player stands in the middle, facing east.
MapBuilder hall(Name8 name = "MAP01", test::Room room = {.width = 2048, .depth = 2048, .ceiling = 256}) {
  MapBuilder map(name);
  map.put(map.add(room), MapBuilder::player_start);
  return map;
}

// The line between the two is 48 units ahead of the player.
MapBuilder two_rooms(const test::Wall& wall, const test::Room& beyond = {}, Name8 name = "MAP01") {
  MapBuilder map(name);
  map.put(map.add({}), MapBuilder::player_start, {.x = 80});
  map.between(first_room, map.add_east(beyond), wall);
  map.add_east({.floor = -32});
  return map;
}

// Each map leads east to the other's spot, which is west of its start.
std::vector<MapBuilder> neighbours() {
  std::vector maps{two_rooms({.special = 145, .tag = 201}), two_rooms({.special = 145, .tag = 101}, {}, "MAP02")};
  for (MapBuilder& map : maps) map.put(first_room, 118);
  return maps;
}

class StrifeRulesTest : public StrifePlay {
 protected:
  void go_next_door() { ASSERT_TRUE(walk_to(300, 128)); }
  bool is_alarmed() { return static_cast<bool>(world().sectors[body().sector].heard); }
};

TEST_F(StrifeRulesTest, AcolytesIgnoreThePlayerUntilAnAlarm) {
  start({hall()});
  Actor& guard = summon(Thing::TanAcolyte, 400);
  arm_with(Weapon::Crossbow);
  face(body().position + Point{{}, 64_fx});
  run(70, firing);
  EXPECT_FALSE(guard.target);
  arm_with(Weapon::AssaultGun);
  run(350, firing);
  EXPECT_EQ(guard.target, body().id);
  EXPECT_LT(player().health, 100);
}

TEST_F(StrifeRulesTest, APoisonBoltKillsFleshInSilenceAndNothingElse) {
  start({hall()});
  Actor& guard = summon(Thing::TanAcolyte, 100);
  guard.game_flags.set(Trait::StandsStill);
  give_weapon(world(), Weapon::Crossbow);
  arm_with(Weapon::PoisonBow);
  run(20, firing);
  run(70);
  EXPECT_LE(guard.health, 0);
  EXPECT_FALSE(is_alarmed());
  EXPECT_EQ(all(Thing::Clip).size(), 1U);
  const Actor& turret = summon(Thing::Turret, 100);
  run(40, firing);
  EXPECT_EQ(turret.health, 125);
}

TEST_F(StrifeRulesTest, APunchRousesOnlyWitnesses) {
  start({hall()});
  summon(Thing::Peasant1, 50).game_flags.set(Trait::StandsStill);
  const Actor& guard = summon(Thing::RedAcolyte, -300);
  run(40, firing);
  run(1);
  run(20, firing);
  EXPECT_EQ(guard.target, body().id);
  EXPECT_FALSE(is_alarmed());
}

TEST_F(StrifeRulesTest, AnOfficersUniformPassesAnAlarmLine) {
  for (const bool disguised : {true, false}) {
    start({two_rooms({.special = 198})});
    if (disguised) give(world(), Thing::OfficersUniform);
    run(25, forwards);
    EXPECT_EQ(is_alarmed(), !disguised);
  }
}

TEST_F(StrifeRulesTest, AMerchantCannotDieAndShutsHisShop) {
  start({two_rooms({}, {.tag = 999})});
  Actor& merchant = summon(Thing::Armourer, -80);
  slay(merchant);
  run(70);
  EXPECT_GT(merchant.health, 0);
  EXPECT_EQ(world().sectors[second_room].ceiling, Fixed{});
  run(125 * tics_per_second);
  EXPECT_EQ(world().sectors[second_room].ceiling, 124_fx);
}

TEST_F(StrifeRulesTest, DialogueDetoursForWhatIsHeldAndChargesForWhatItGives) {
  const int smith = row(Thing::WeaponSmith);
  const Reply gun{row(Thing::AssaultGun), {{{row(Thing::Coin), 30}}}, "Gun", "Yours.", 0, 13, "No gold."};
  start({hall()}, {{1,
                    {{.speaker = smith, .detour_items = {row(Thing::Quest5)}, .detour = 2, .text = "Go away."},
                     {.speaker = smith, .text = "A friend!", .replies = {gun}}}}});
  summon(Thing::WeaponSmith, 80);
  const auto bargain = [this] {
    press(Button::Use);
    answer(1);
    return told_;
  };
  press(Button::Use);
  EXPECT_EQ(current_speech(world()).text, "Go away.");
  answer(1);
  give(world(), Thing::Quest5);
  EXPECT_EQ(bargain(), "No gold.");
  stow(world(), Thing::Coin, 70);
  EXPECT_EQ(bargain(), "Yours.");
  EXPECT_EQ(bargain(), "You seem to have enough!");
  EXPECT_EQ(count_of(hero(), Thing::Coin), 40);
  EXPECT_EQ(world().script().log(hero().log), "The power is out");
}

TEST_F(StrifeRulesTest, TheWorldWaitsForAReplyAndCircularDetoursEnd) {
  start({hall()}, {{1, {{.speaker = row(Thing::Peasant1), .detour = 1}}}});
  summon(Thing::Peasant1, 80);
  press(Button::Use);
  run(100, forwards);
  ASSERT_TRUE(world().conversation);
  EXPECT_EQ(world().time, 22);
  EXPECT_EQ(game::state_hash(*reloaded()), game::state_hash(*session_));
}

TEST_F(StrifeRulesTest, SuppliesAreUsedByKeyOrInNeed) {
  start({hall()});
  stow(world(), Thing::MedPatch, 30);
  EXPECT_EQ(count_of(hero(), Thing::MedPatch), 20);
  press(Button::UseItem);
  EXPECT_EQ(count_of(hero(), Thing::MedPatch), 20);
  world().rules->damage(world(), body(), {}, 75);
  EXPECT_EQ(player().health, 55);
  press(Button::UseItem);
  EXPECT_EQ(player().health, 65);

  give(world(), Thing::LeatherArmour);
  give(world(), Thing::MetalArmour);
  player().armour = 1;
  world().rules->damage(world(), body(), {}, 9);
  EXPECT_EQ(player().armour_class, 2);
}

TEST_F(StrifeRulesTest, DroppedGoldCanBePickedUpAgain) {
  start({hall()});
  stow(world(), Thing::Coin, 30);
  press(Button::DropItem);
  EXPECT_EQ(count_of(hero(), Thing::Coin), 5);
  run(35);
  run(30, forwards);
  EXPECT_EQ(count_of(hero(), Thing::Coin), 30);
  EXPECT_EQ(told_, "You picked up the 25 gold.");
}

TEST_F(StrifeRulesTest, TrainingRaisesHealthAndStopsAtAHundred) {
  start({hall()});
  for (int lesson = 0; lesson < 12; ++lesson) train(world());
  EXPECT_EQ(hero().accuracy, 100);
  EXPECT_EQ(player().health, 200);
}

TEST_F(StrifeRulesTest, AJumpClearsALedgeAndALongFallHurts) {
  start({two_rooms({}, {.floor = 24})});
  run(35, forwards);
  EXPECT_EQ(body().sector, first_room);
  run(8, {.forward = -1});
  run(50, {.forward = 1, .held = Button::Jump});
  EXPECT_NE(body().sector, first_room);

  start({two_rooms({}, {.width = 1024, .floor = -400})});
  run(70, forwards);
  EXPECT_LT(player().health, 40);
}

TEST_F(StrifeRulesTest, ActorsStandOnEachOtherAndWade) {
  start({hall("MAP01", {.ceiling = 256, .floor_flat = "F_WATR01"})});
  run(1);
  EXPECT_EQ(player().eye_z, 28_fx);
  const Actor& barrel = summon(Thing::WoodenBarrel, 0);
  body().z = 100_fx;
  run(35);

  // It stops short by what was left of its last tic's fall.
  EXPECT_EQ(body().z, barrel.top() + 3_fx);
  EXPECT_EQ(body().floor, body().z);
}

TEST_F(StrifeRulesTest, SludgePoisonsSlowlyAndACurrentCarries) {
  start({hall("MAP01", {.special = 16})});
  run(180);
  EXPECT_EQ(player().health, 100);
  run(100);
  EXPECT_LT(player().health, 100);
  start({hall("MAP01", {.special = 18, .tag = 125})});
  run(20);
  EXPECT_GT(body().position.y, 150_fx);
}

TEST_F(StrifeRulesTest, ALockedDoorSoundsAsItLooks) {
  start({two_rooms({.special = 161, .texture = "DORWL01"}, {.width = 16, .ceiling = 0})});
  press(Button::Use);
  EXPECT_EQ(told_, "You need a brass key");
  give(world(), Thing::BrassKey);
  press(Button::Use);
  run(70);
  EXPECT_EQ(world().sectors[second_room].ceiling, 124_fx);
  EXPECT_THAT(heard_, Contains(SoundId(Sound::Drlwud)));
}

TEST_F(StrifeRulesTest, ASlidingDoorBlocksUntilItHasSlidAndWaitsForTheDoorway) {
  start({two_rooms({.special = 144, .texture = "SIGLDR01"}, {.width = 64, .ceiling = 0})});
  press(Button::Use);
  run(30, forwards);
  EXPECT_EQ(body().sector, first_room);
  EXPECT_EQ(game::state_hash(*reloaded()), game::state_hash(*session_));
  ASSERT_TRUE(walk_to(275, 128, 30));
  body().halt();
  run(300);
  EXPECT_EQ(world().sectors[second_room].ceiling, 128_fx);
  run(20, forwards);
  run(200);
  EXPECT_EQ(world().sectors[second_room].ceiling, Fixed{});
  EXPECT_TRUE(world().sliding_doors.empty());
}

TEST_F(StrifeRulesTest, ASplitDoorOpensBothWays) {
  start({two_rooms({.special = 40, .tag = 5, .texture = "SWKNOB01"}, {.floor = 64, .ceiling = 64, .tag = 5})});
  press(Button::Use);
  run(110);
  EXPECT_EQ(world().sectors[second_room].floor, -32_fx);
  EXPECT_EQ(world().sectors[second_room].ceiling, 124_fx);
  EXPECT_THAT(heard_, Contains(SoundId(Sound::Swknob)));
}

TEST_F(StrifeRulesTest, GlassBreaksAndOreBringsDownAForceField) {
  start({two_rooms({.special = 182, .flags = LineFlag::Blocking, .texture = "GLASS01"})});
  run(30, forwards);
  EXPECT_EQ(body().sector, first_room);
  run(8, firing);
  EXPECT_EQ(all(Thing::Junk).size(), 7U);
  run(20, forwards);
  EXPECT_EQ(body().sector, second_room);

  start({two_rooms({.special = 148, .flags = LineFlag::Blocking})});
  press(Button::Use);
  EXPECT_EQ(player().health, 84);
  type("omnipotent");
  run(35);
  slay(summon(Thing::DegninOre, -50));
  run(70);
  EXPECT_TRUE(walk_to(300, 128));
}

TEST_F(StrifeRulesTest, ABoltBreaksAScreenOnASolidWall) {
  MapBuilder map("MAP01");
  const SectorId room = map.add({});
  map.put(room, MapBuilder::player_start);
  map.wall(room, Compass::East, {.special = 182, .texture = "GLASS01"});
  start({map});
  arm_with(Weapon::Crossbow);
  run(25, firing);
  EXPECT_EQ(all(Thing::Junk).size(), 7U);
}

TEST_F(StrifeRulesTest, StairsAreBuiltOnlyOnce) {
  start({two_rooms({.special = 127, .tag = 5}, {.tag = 5})});
  const LineId line = world().line_specials.id_of(*std::ranges::find(world().line_specials, 127));
  for (int attempt = 0; attempt < 2; ++attempt) {
    world().line_specials[line] = 127;
    press(Button::Use);
    run(70);
    EXPECT_EQ(world().sectors[second_room].floor, 16_fx);
  }
}

TEST_F(StrifeRulesTest, OnlyTheFastCrusherHurts) {
  for (const std::int16_t special : {6, 25}) {
    start({two_rooms({.special = special, .tag = 5}, {.tag = 5})});
    go_next_door();
    run(200);
    EXPECT_EQ(player().health < 100, special == 6);
  }
}

TEST_F(StrifeRulesTest, APracticeTargetOffItsConveyorOnlyHurtsItself) {
  start({hall()});
  const Actor& target = summon(Thing::PracticeTarget, 100);
  run(70);
  EXPECT_LT(target.health, world().info(target).health - 200 * 999);
}

TEST_F(StrifeRulesTest, EveryLineSpecialCanBeSetOff) {
  int known = 0;
  for (std::int16_t number = 1; number < 240; ++number) {
    if (line_special(number).trigger == LineSpecial::Trigger::None) continue;
    ++known;
    const std::int16_t tag = number == 11 ? 1 : 101;
    MapBuilder map = two_rooms({number, tag}, {.floor = 8, .ceiling = 100, .tag = tag});
    map.put(second_room, 14);
    start({map});
    hero().keys = hero().quests = ~0U >> 1;
    arm_with(Weapon::AssaultGun);
    press(Button::Use);
    ASSERT_NO_THROW(run(40, {.forward = 1, .held = Button::Fire})) << number;
    ASSERT_EQ(game::state_hash(*reloaded()), game::state_hash(*session_)) << number;
  }
  EXPECT_EQ(known, 226);
}

TEST_F(StrifeRulesTest, AMapStaysAsItWasLeftButForItsAlarm) {
  start(neighbours());
  slay(summon(Thing::Peasant1, -120));
  raise_alarm(world());
  give_power(world(), Power::Shadow);
  go_next_door();
  ASSERT_EQ(world().place.map, 2);
  EXPECT_LT(body().position.x, 140_fx);
  EXPECT_TRUE(body().has(ActorFlag::Fuzzy));
  EXPECT_TRUE(all(Thing::Peasant1).empty());
  go_next_door();
  ASSERT_EQ(world().place.map, 1);
  EXPECT_TRUE(first(Thing::Peasant1).has(ActorFlag::Corpse));
  EXPECT_EQ(all(Thing::Player).size(), 1U);
  EXPECT_FALSE(is_alarmed());
}

TEST_F(StrifeRulesTest, DeathReturnsToTheLastArrival) {
  start(neighbours());
  stow(world(), Thing::Coin, 7);
  go_next_door();
  stow(world(), Thing::Coin, 100);
  slay(body());
  run(35);
  press(Button::Use);
  run(1);
  EXPECT_EQ(world().place.map, 2);
  EXPECT_EQ(player().health, 100);
  EXPECT_EQ(count_of(hero(), Thing::Coin), 7);
}

TEST_F(StrifeRulesTest, ASaveInAHubContinuesExactly) {
  start(neighbours());
  type("omnipotent");
  summon(Thing::Reaver, -130);
  arm_with(Weapon::GrenadeLauncher);
  run(5, firing);
  go_next_door();
  summon(Thing::Sentinel, -80);
  run(20, firing);
  const std::unique_ptr<game::Game> loaded = reloaded();
  const std::unique_ptr<game::Game> cloned = session_->clone();
  commands_.clear();
  go_next_door();
  run(100, firing);
  ASSERT_EQ(world().place.map, 1);
  for (game::Game* copy : {loaded.get(), cloned.get()}) {
    for (const game::Command& command : commands_) copy->step({{command}});
    EXPECT_EQ(game::state_hash(*copy), game::state_hash(*session_));
  }
}

TEST_F(StrifeRulesTest, ADamagedSaveIsRefusedOrPlays) {
  start(neighbours());
  stow(world(), Thing::Coin, 7);
  go_next_door();
  ArchiveWriter out;
  session_->save(out);
  std::mt19937 random(9);
  int refused = 0;
  for (int round = 0; round < 200; ++round) {
    const Bytes bytes = test::damaged(out.bytes(), random);
    const std::unique_ptr<game::Game> game = session_->clone();
    ArchiveReader in(bytes, "test.save");
    refused += test::data_error_from([&] { game->restore(in); }).empty() ? 0 : 1;
    for (int tic = 0; tic < 30; ++tic) game->step({{game->encode(0, {.forward = 1, .held = Button::Fire})}});
  }
  EXPECT_GT(refused, 20);
}

TEST_F(StrifeRulesTest, OnlyTheSigilHurtsASpectreAndItFeedsOnItsWielder) {
  start({hall()});
  Actor& spectre = summon(Thing::BishopSpectre, 300);
  type("omnipotent");
  arm_with(Weapon::Mauler);
  run(70, firing);
  EXPECT_EQ(spectre.health, world().info(spectre).health);
  add_sigil_piece(world());
  add_sigil_piece(world());
  for (int tic = 0; tic < 2000 && spectre.health > 0; tic += 2) {
    face(spectre.position);
    run(1, firing);
  }
  run(200);
  EXPECT_EQ(hero().sigil_grade, 2);
  EXPECT_TRUE(hero().has_done(21));

  start({hall()});
  put_on_armour(player(), 2);
  arm_with(Weapon::Sigil);
  run(40, firing);
  EXPECT_EQ(player().health, 96);
}

TEST_F(StrifeRulesTest, TheProgrammersDeathGivesTheSigilAndTheNewBaseItsBriefing) {
  const Speech briefing{.speaker = row(Thing::Macil), .replies = {{.gives = row(Thing::SlideShow), .next = 2}}};
  start({hall("MAP09"), hall("MAP10")}, {{10, {briefing, {.speaker = row(Thing::Macil), .text = "Go."}}}});
  slay(summon(Thing::Programmer, 600));
  run(200);
  ASSERT_EQ(world().place.map, 10);
  EXPECT_EQ(player().ready_weapon, Weapon::Sigil);
  summon(Thing::Macil, 80);
  press(Button::Use);
  answer(1);
  run(1);
  EXPECT_EQ(session_->slide_show().value().slide().picture, "SS3F1");
  run(4 * 52, {.held = Button::Fire});
  ASSERT_TRUE(world().conversation);
  EXPECT_EQ(current_speech(world()).text, "Go.");
  EXPECT_TRUE(hero().has_done(17));
}

TEST_F(StrifeRulesTest, TheEntitysLairHasThreeEndings) {
  using Story = SlideShow::Story;
  for (const Story story : {Story::Victory, Story::HollowVictory, Story::Defeat}) {
    start({hall("MAP29")});
    hero().finish(25);
    if (story == Story::Victory) slay(summon(Thing::Computer, -900));
    type("omnipotent");
    slay(summon(Thing::Entity, 600));
    run(200);
    ASSERT_EQ(all(Thing::Subentity).size(), 3U);
    for (Actor* part : all(Thing::Subentity)) slay(*part);
    if (story == Story::Defeat) world().rules->damage(world(), body(), {}, 1000);
    run(200);
    EXPECT_EQ(session_->slide_show().value().story, story);
  }
}

TEST_F(StrifeRulesTest, ABeaconBringsRebelsWhoFightThePlayersFoe) {
  start({hall()});
  type("omnipotent");
  Actor& reaver = summon(Thing::Reaver, 700);
  stow(world(), Thing::Beacon);
  press(Button::UseItem);
  run(1000);
  EXPECT_GE(all(Thing::Rebel1).size(), 2U);
  EXPECT_LT(reaver.health, world().info(reaver).health);
}

TEST_F(StrifeRulesTest, EveryWeaponKills) {
  for (int number = 0; std::cmp_less(number, max_weapons); ++number) {
    start({hall()});
    type("omnipotentboomstix");
    arm_with(static_cast<Weapon>(number));
    ASSERT_EQ(player().ready_weapon.index, number);
    const bool lobs =
        player().ready_weapon == Weapon::GrenadeLauncher || player().ready_weapon == Weapon::PhosphorusLauncher;
    summon(Thing::Peasant1, lobs ? 330 : 70).game_flags.set(Trait::StandsStill);
    for (int volley = 0; volley < 8 && player().score.kills == 0; ++volley) {
      run(60, firing);
      run(1);
    }
    run(200);
    EXPECT_EQ(player().score.kills, 1) << number;
  }
}

TEST_F(StrifeRulesTest, EveryThingLivesFightsAndDies) {
  start({hall(), hall("MAP02")});
  type("omnipotentboomstix");
  const std::unique_ptr<game::Game> fresh = session_->clone();
  std::mt19937 random(9);
  for (ThingTypeId type(0); type <= ThingTypeId(Thing::SlideShow); ++type.index) {
    session_->copy_from(*fresh);
    view_->resynchronise();
    world().random.index = random() % 256;
    hero().sigil_grade = random() % sigil_pieces;
    player().owns[Weapon::Sigil] = true;
    const ActorId id = summon(type, 120 + random() % 300).id;
    const bool fights = world().actors[id].has(ActorFlag::Shootable) && type != Thing::Player;
    raise_alarm(world());
    run(fights ? 250 : 30);
    if (!fights) continue;
    run(60, {.held = Button::Fire, .weapon_slot = static_cast<int>(1 + random() % 8)});
    for (Actor* survivor : all(type)) {
      slay(*survivor);
      const bool is_immortal = is_among(type, Thing::ForceFieldGuard, Thing::Medic) || type == Thing::Macil;
      EXPECT_TRUE(is_immortal || !survivor->has(ActorFlag::Shootable)) << type.index;
    }
    run(150);
    ASSERT_EQ(game::state_hash(*reloaded()), game::state_hash(*session_)) << type.index;
  }
}

TEST_F(StrifeRulesTest, RefusesNetworkGamesAndMissingMaps) {
  start({two_rooms({.special = 145, .tag = 4201})});
  EXPECT_THAT(test::data_error_from([&] { content_->start({.seats = 2}); }), HasSubstr("one player only"));
  EXPECT_THAT(test::data_error_from([&] { content_->start({.map = "map7"}); }), HasSubstr("no map MAP07"));
  EXPECT_THROW(run(35, forwards), GameFault);
}

}  // namespace
}  // namespace mesquite::games::sector::strife
