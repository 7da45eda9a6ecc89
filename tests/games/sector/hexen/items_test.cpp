#include "arena.hpp"
#include "games/sector/hexen/player/cheats.hpp"
#include "games/sector/hexen/player/classes.hpp"
#include "games/sector/hexen/things/things.hpp"
#include "games/sector/hexen/world/special_numbers.hpp"

namespace mesquite::games::sector::hexen {
namespace {

using HexenItems = HexenArena;

TEST_F(HexenItems, EveryPickupIsTakenAndNamed) {
  enter();
  int pickups = 0;
  for (const ThingInfo& info : level().definitions->things) {
    if (!info.flags.has(ActorFlag::Pickup)) continue;
    SCOPED_TRACE(info.editor_number);
    enter();
    player().health = 50;
    const Actor& pickup = put(level().definitions->things.id_of(info), 10);
    run(1, {.forward = 1});
    EXPECT_TRUE(pickup.removed || !pickup.has(ActorFlag::Pickup));
    EXPECT_TRUE(std::ranges::any_of(level().events,
                                    [](const Event& event) { return std::holds_alternative<TextEvent>(event); }));
    ++pickups;
  }
  EXPECT_EQ(pickups, 66);
}

TEST_F(HexenItems, InADeathmatchTheyComeBack) {
  map_.place({.x = 256, .y = 512, .type = DeathmatchSpot});
  enter(Class::Fighter, {.options = {{"deathmatch", ""}}});
  for (const Thing type : {Thing::BlueMana, Thing::Torch}) {
    Actor& pickup = put(type);
    level().rules->touch_pickup(level(), body(), pickup);
    run(1400);
    EXPECT_FALSE(pickup.has(ActorFlag::Pickup));
    EXPECT_TRUE(run_until(100, [&] { return pickup.has(ActorFlag::Pickup); }));
  }
}

TEST_F(HexenItems, WhatWouldBeWastedIsKept) {
  enter();
  use(Artifact::QuartzFlask);
  EXPECT_EQ(carried(Artifact::QuartzFlask), 1);
  player().health = 40;
  use(Artifact::QuartzFlask);
  EXPECT_EQ(std::pair(player().health, carried(Artifact::QuartzFlask)), std::pair(65, 1));
}

TEST_F(HexenItems, TheFlechetteAndTheIncantDependOnTheClass) {
  for (const auto& [form, thing] : {std::pair{Class::Fighter, Thing::Grenade},
                                    {Class::Cleric, Thing::PoisonCloud},
                                    {Class::Mage, Thing::FireBomb}}) {
    enter(form);
    player().health = 10;
    const Fixed armour = total_armour(hero());
    use(Artifact::MysticAmbitIncant);
    EXPECT_EQ(total_armour(hero()) > armour, form == Class::Fighter);
    EXPECT_EQ(player().health >= 60, form == Class::Cleric);
    EXPECT_EQ(player().ammo[Mana::Blue] >= 50, form == Class::Mage);
    use(Artifact::Flechette);
    EXPECT_TRUE(appears(thing, 60));
  }
}

TEST_F(HexenItems, ArtifactsRepelBanishAndTransform) {
  enter();
  const Actor& repelled = put_dummy(100);
  use(Artifact::DiscOfRepulsion);
  run(10);
  EXPECT_GT(repelled.position.x, 500_fx);

  enter();
  run(20, {.forward = 1});
  const Actor& banished = put_dummy(200);
  use(Artifact::BanishmentDevice);
  EXPECT_TRUE(run_until(30, [&] { return banished.position.x == 256_fx; }));

  enter();
  put_dummy(200);
  use(Artifact::Porkalator);
  EXPECT_TRUE(appears(Thing::Pig, 30));
}

TEST_F(HexenItems, TheDarkServantFightsForItsMasterUntilItsTimeIsUp) {
  enter();
  player().god_mode = true;
  const Actor& enemy = put(Thing::Centaur, 600, 200);
  use(Artifact::DarkServant);
  ASSERT_TRUE(appears(Thing::Maulotaur, 100));
  EXPECT_NE(player().powers[Power::Servant], 0);
  EXPECT_TRUE(run_until(800, [&] { return enemy.health <= 0; }));
  run(1000);
  EXPECT_TRUE(all(Thing::Maulotaur).empty());
  EXPECT_EQ(player().powers[Power::Servant], 0);
}

TEST_F(HexenItems, APuzzleItemFitsOnlyItsOwnLineOrThingAndOnlyOnce) {
  constexpr auto skull = Artifact::FirstPuzzleItem;
  constexpr auto heart = static_cast<Artifact>(static_cast<int>(skull) + 1);
  constexpr auto takes_item = static_cast<std::uint8_t>(Special::UsePuzzleItem);
  map_.scripts = {{3, {test::acs::PushScriptVar, 0, test::acs::AddMapVar, 0}, 1}};
  map_.wall(SectorId(0), test::Compass::East, map_.trigger(takes_item, {1, 3, 10}));
  enter();
  Actor& statue = put(Thing::StatueWithoutSkull, 50);
  statue.special = takes_item;
  statue.args = {0, 3, 1};
  for (const Artifact item : {heart, skull, skull}) use(item);
  EXPECT_EQ(std::tuple(level().world.scripts.variables[0], carried(skull), carried(heart)), std::tuple(1, 1, 1));

  remove(level(), statue);
  run(150, {.forward = 1});
  for (const Artifact item : {skull, heart, heart}) use(item);
  EXPECT_EQ(std::tuple(level().world.scripts.variables[0], carried(skull), carried(heart)), std::tuple(11, 2, 2));
}

TEST_F(HexenItems, ArmourSavesItsShareAndWears) {
  enter();
  level().rules->touch_pickup(level(), body(), put(Thing::MeshArmour, 0));
  hurt(level(), body(), {}, 60);
  EXPECT_EQ(std::pair(player().health, hero().armour[0]), std::pair(64, 20_fx));
}

TEST_F(HexenItems, PotsAndSuitsGiveUpWhatTheyHoldAndSpikesImpale) {
  constexpr std::uint8_t quartz_flask = 24;
  for (const Thing type : {Thing::Pot1, Thing::SuitOfArmour}) {
    enter();
    Actor& vessel = put(type);
    vessel.args = {quartz_flask};
    hurt(level(), vessel, {}, 100);
    EXPECT_TRUE(appears(Thing::QuartzFlask, 10));
  }
  Actor& spike = put(Thing::LoweredSpike, 0);
  run(5);
  EXPECT_TRUE(activate(level(), spike));
  EXPECT_TRUE(run_until(30, [this] { return player().health == 0; }));
}

TEST_F(HexenItems, CheatsWorkInPlayAndNeverInARecording) {
  for (const game::Purpose purpose : {game::Purpose::Play, game::Purpose::Record}) {
    enter(Class::Cleric, {.purpose = purpose});
    const Actor& monster = put_dummy(300);
    put(Thing::Stalker, 500);
    for (const Cheat cheat : {Cheat::God, Cheat::Weapons, Cheat::Keys, Cheat::Artifacts, Cheat::Massacre})
      run(1, {.impulse = impulse_for(cheat)});
    const std::array worked{player().god_mode,
                            player().owns[Weapon::Fourth],
                            player().keys[Key::Castle],
                            carried(Artifact::Torch) == most_of_an_artifact,
                            monster.health < dummy_health,
                            all(Thing::Stalker).at(0)->health <= 0};
    EXPECT_EQ(std::ranges::count(worked, purpose == game::Purpose::Play), std::ssize(worked));
  }
}

}  // namespace
}  // namespace mesquite::games::sector::hexen
