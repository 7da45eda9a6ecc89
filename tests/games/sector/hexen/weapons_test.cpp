#include "arena.hpp"
#include "games/sector/hexen/things/morphing.hpp"

namespace mesquite::games::sector::hexen {
namespace {

using HexenWeapons = HexenArena;

TEST_F(HexenWeapons, EachCostsItsManaAndHurtsWhatIsAhead) {
  struct Case {
    Class form;
    Weapon weapon;
    int range;
    Thing sign;
    int blue;
    int green;
  };
  for (const Case& wanted :
       std::initializer_list<Case>{{Class::Fighter, Weapon::First, 60, Thing::PunchPuff, 0, 0},
                                   {Class::Fighter, Weapon::Second, 60, Thing::GlowingAxePuff, 2, 0},
                                   {Class::Fighter, Weapon::Third, 60, Thing::HammerPuff, 0, 0},
                                   {Class::Fighter, Weapon::Third, 300, Thing::ThrownHammer, 0, 3},
                                   {Class::Fighter, Weapon::Fourth, 300, Thing::QuietusShot, 14, 14},
                                   {Class::Cleric, Weapon::First, 60, Thing::HammerPuff, 0, 0},
                                   {Class::Cleric, Weapon::Second, 300, Thing::SerpentStaffShot, 1, 0},
                                   {Class::Cleric, Weapon::Third, 300, Thing::CircleFlame, 0, 4},
                                   {Class::Cleric, Weapon::Fourth, 300, Thing::Spirit, 18, 18},
                                   {Class::Mage, Weapon::First, 300, Thing::WandShot, 0, 0},
                                   {Class::Mage, Weapon::Second, 300, Thing::FrostShard, 3, 0},
                                   {Class::Mage, Weapon::Third, 300, Thing::FloorLightning, 0, 5},
                                   {Class::Mage, Weapon::Fourth, 300, Thing::ScourgeShot, 15, 15}}) {
    SCOPED_TRACE(static_cast<int>(wanted.sign));
    enter(wanted.form);
    arm(wanted.weapon);
    const Actor& dummy = put_dummy(wanted.range);
    run(1, fire);
    EXPECT_TRUE(appears(wanted.sign, 60));
    EXPECT_TRUE(run_until(100, [&] { return dummy.health < dummy_health; }));
    EXPECT_EQ(std::pair(max_mana - player().ammo[Mana::Blue], max_mana - player().ammo[Mana::Green]),
              std::pair(wanted.blue, wanted.green));
  }
}

TEST_F(HexenWeapons, WithoutManaTheBestThatCanFireIsTakenOut) {
  enter(Class::Mage);
  arm(Weapon::Second);
  arm(Weapon::Fourth);
  player().ammo[Mana::Green] = 14;
  run(40, fire);
  EXPECT_EQ(player().ready_weapon, Weapon::Second);
}

TEST_F(HexenWeapons, TheSerpentStaffDrawsLifeAtArmsLength) {
  enter(Class::Cleric);
  arm(Weapon::Second);
  player().health = body().health = 50;
  put_dummy(60);
  run(5, fire);
  EXPECT_GT(player().health, 50);
}

TEST_F(HexenWeapons, WhatFrostKillsStandsFrozenUntilItIsStruck) {
  enter(Class::Mage);
  arm(Weapon::Second);
  Actor& victim = put_dummy(50);
  victim.health = 1;
  run(1, fire);
  run(30);
  EXPECT_TRUE(victim.has(frozen) && victim.has(ActorFlag::Solid));
  hurt(level(), victim, {}, 1);
  run(2);
  EXPECT_GE(all(Thing::IceChunk).size(), 26U);
}

TEST_F(HexenWeapons, ThreePiecesMakeTheFourthAndAnotherClassesGiveOnlyMana) {
  enter(Class::Cleric);
  for (const Thing piece : {Thing::QuietusPiece1, Thing::Axe, Thing::WraithvergePiece1, Thing::WraithvergePiece3})
    level().rules->touch_pickup(level(), body(), put(piece, 0));
  EXPECT_FALSE(player().owns[Weapon::Second] || player().owns[Weapon::Fourth]);
  EXPECT_EQ(std::pair(player().ammo[Mana::Blue], player().ammo[Mana::Green]), std::pair(85, 60));
  level().rules->touch_pickup(level(), body(), put(Thing::WraithvergePiece2, 0));
  run(40);
  EXPECT_EQ(player().ready_weapon, Weapon::Fourth);
}

TEST_F(HexenWeapons, APigBitesAndGetsItsWeaponBack) {
  enter(Class::Mage);
  arm(Weapon::Third);
  turn_into_pig(level(), body());
  EXPECT_EQ(std::pair(body().type, player().health), std::pair(ThingTypeId(Thing::PigPlayer), pig_health));
  Actor& dummy = put_dummy(50);
  EXPECT_TRUE(run_until(20, [&] { return dummy.health < dummy_health; }, fire));
  remove(level(), dummy);
  run(40 * tics_per_second);
  EXPECT_EQ(std::tuple(body().type, player().health, player().ready_weapon),
            std::tuple(ThingTypeId(Thing::Mage), full_health, WeaponId(Weapon::Third)));
}

}  // namespace
}  // namespace mesquite::games::sector::hexen
