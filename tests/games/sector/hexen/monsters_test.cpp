#include <random>

#include "arena.hpp"
#include "games/sector/hexen/things/morphing.hpp"
#include "games/sector/hexen/things/offshoots.hpp"
#include "games/sector/hexen/things/things.hpp"
#include "games/sector/motion/walking.hpp"
#include "games/sector/thinking.hpp"

namespace mesquite::games::sector::hexen {
namespace {

using HexenMonsters = HexenArena;

TEST_F(HexenMonsters, EachAttacksWithItsOwnMissile) {
  for (const auto& [monster, missile] : {std::pair{Thing::Slaughtaur, Thing::SlaughtaurShot},
                                         {Thing::GreenSerpent, Thing::GreenSerpentShot},
                                         {Thing::BrownSerpent, Thing::BrownSerpentShot},
                                         {Thing::Reiver, Thing::ReiverShot},
                                         {Thing::BuriedReiver, Thing::ReiverShot},
                                         {Thing::StalkerLeader, Thing::StalkerShot},
                                         {Thing::Bishop, Thing::BishopShot},
                                         {Thing::Afrit, Thing::AfritShot},
                                         {Thing::Wendigo, Thing::WendigoShot},
                                         {Thing::Zedek, Thing::QuietusShot},
                                         {Thing::Traductus, Thing::WraithvergeShot},
                                         {Thing::Menelkir, Thing::ScourgeShot}}) {
    SCOPED_TRACE(static_cast<int>(monster));
    enter();
    const Actor& attacker = put(monster, 700);
    ASSERT_TRUE(appears(missile, 1000));
    EXPECT_EQ(all(missile).front()->target, attacker.id);
    EXPECT_TRUE(run_until(1000, [this] { return player().health < 100; }));
  }
}

TEST_F(HexenMonsters, AStalkerCanBeHurtOnlyWhileItIsUp) {
  enter();
  Actor& stalker = put(Thing::Stalker);
  const int health = stalker.health;
  hurt(level(), stalker, {}, 5);
  EXPECT_EQ(stalker.health, health);
  ASSERT_TRUE(run_until(1000, [this] { return player().health < 100; }));
  hurt(level(), stalker, {}, 5);
  EXPECT_EQ(stalker.health, health - 5);
}

TEST_F(HexenMonsters, AReiverGainsWhatItDrains) {
  enter();
  const Actor& reiver = put(Thing::Reiver, 50);
  ASSERT_TRUE(run_until(500, [&] { return reiver.health > level().info(reiver).health; }));
  EXPECT_LT(player().health, 100);
}

TEST_F(HexenMonsters, ACentaursShieldTurnsAMissile) {
  enter(Class::Cleric);
  arm(Weapon::Second);
  Actor& centaur = put(Thing::Centaur, 140);
  set_state(level(), centaur, nth(level().info(centaur).pain_state, 1));
  centaur.tics = forever;
  EXPECT_TRUE(run_until(
      30,
      [&] { return !all(Thing::SerpentStaffShot).empty() && all(Thing::SerpentStaffShot)[0]->target == centaur.id; },
      fire));
  EXPECT_EQ(centaur.health, level().info(centaur).health);
}

TEST_F(HexenMonsters, AClassBossIsFiveTimesAsStrongAgainstATeam) {
  map_.place({.x = 256, .y = 100, .type = PlayerTwo});
  for (const int seats : {1, 2}) {
    enter(Class::Fighter, {.seats = seats});
    const Actor& boss = put(Thing::Zedek, 700);
    run(10);
    EXPECT_EQ(boss.health, seats == 1 ? 800 : 4000);
  }
}

TEST_F(HexenMonsters, TheHeresiarchCastsAllThreeSpellsAndDiesIntoItsScript) {
  map_.scripts = {{7, {test::acs::IncMapVar, 0}}};
  enter();
  player().god_mode = true;
  Actor& boss = put(Thing::Heresiarch, 500);
  boss.special = 7;
  ASSERT_TRUE(appears(Thing::HeresiarchShield, 2000));
  EXPECT_TRUE(boss.has(Trait::Invulnerable) && boss.has(Trait::Reflects));
  EXPECT_TRUE(appears(Thing::HeresiarchBolt, 3000));
  boss.health = 2000;
  EXPECT_TRUE(appears(Thing::Bishop, 4000));

  hurt(level(), boss, {}, certain_death);
  EXPECT_TRUE(
      run_until(500, [this] { return all(Thing::YellowCube).empty() && all(Thing::HeresiarchShield).empty(); }));
  EXPECT_EQ(level().world.scripts.variables[0], 1);
}

TEST_F(HexenMonsters, KoraxCommandsTheMapFleesWhenWoundedAndFreesSixSpirits) {
  for (int script = 249; script <= 255; ++script)
    map_.scripts.push_back({script, {test::acs::IncMapVar, script - 249}});
  map_.place({.x = 50, .y = 50, .type = MapSpotNumber, .tid = 1});
  map_.place({.x = 800, .y = 800, .type = MapSpotNumber, .tid = 248});
  enter();
  player().god_mode = true;
  const auto& runs = level().world.scripts.variables;
  Actor& korax = put(Thing::Korax, 500);
  EXPECT_TRUE(run_until(5000, [&] { return runs[1] + runs[2] + runs[3] + runs[4] > 0; }));

  korax.health = level().info(korax).health / 2;
  ASSERT_TRUE(run_until(300, [&] { return runs[0] == 1; }));
  EXPECT_EQ(korax.position, (Point{800_fx, 800_fx}));

  hurt(level(), korax, {}, certain_death);
  ASSERT_TRUE(appears(Thing::KoraxSpirit6, 200));
  run(400);
  EXPECT_EQ(runs[6], 1);
  EXPECT_TRUE(all(Thing::KoraxSpirit6).empty() && all(Thing::SpiritTail).empty());
}

TEST_F(HexenMonsters, TheWyvernFliesItsCourseAndCrashes) {
  map_.place({.x = 800, .y = 250, .type = MapSpotNumber, .tid = 1, .z = 100, .args = {2}});
  map_.place({.x = 800, .y = 800, .type = MapSpotNumber, .tid = 2, .z = 150, .args = {3}});
  map_.place({.x = 450, .y = 512, .type = MapSpotNumber, .tid = 3, .z = 100, .args = {1}});
  enter();
  player().god_mode = true;
  Actor& wyvern = put(Thing::Wyvern, 500);
  enlist(level(), wyvern, 1);
  for (const int tid : {1, 2, 3})
    ASSERT_TRUE(run_until(500, [&] { return wyvern.tracer && level().actors[wyvern.tracer].tid == tid; })) << tid;
  EXPECT_TRUE(appears(Thing::WyvernBlast, 1000));
  hurt(level(), wyvern, {}, certain_death);
  EXPECT_TRUE(run_until(200, [&] { return wyvern.state == State::WyvernCrash1; }));
}

TEST_F(HexenMonsters, AWyvernWithNoCourseOrABrokenOneDoesNotHang) {
  map_.place({.x = 800, .y = 512, .type = MapSpotNumber, .tid = 1});
  map_.place({.x = 800, .y = 512, .type = MapSpotNumber, .tid = 2, .args = {99}});
  for (const int tid : {0, 1, 2}) {
    enter();
    enlist(level(), put(Thing::Wyvern, 500), tid);
    run(200);
    EXPECT_EQ(level().time, 220);
  }
}

TEST_F(HexenMonsters, APigKeepsItsDutiesAndChangesBack) {
  enter();
  Actor& centaur = put(Thing::Centaur, 600);
  centaur.angle = {};
  centaur.special = 80;
  enlist(level(), centaur, 9);
  turn_into_pig(level(), centaur);
  turn_into_pig(level(), put(Thing::Korax, 600, 300));
  ASSERT_EQ(all(Thing::Pig).size(), 1U);
  EXPECT_EQ(std::pair(+all(Thing::Pig)[0]->tid, +all(Thing::Pig)[0]->special), std::pair(9, 80));
  remove(level(), level().actors[all(Thing::Korax).at(0)->id]);
  run(1100);  // Its former body lingers for thirty seconds.
  EXPECT_TRUE(all(Thing::Centaur).empty());
  ASSERT_TRUE(appears(Thing::Centaur, 1000));
  EXPECT_EQ(all(Thing::Centaur)[0]->tid, 9);
}

TEST_F(HexenMonsters, OneThatIsBlastedNeverChoosesToStandStill) {
  enter();
  Actor& ettin = put(Thing::Ettin);
  ettin.game_flags.set(Trait::Blasted);
  ettin.heading = Heading::East;
  choose_heading(level(), ettin, body().position);
  EXPECT_EQ(ettin.heading, Heading::East);
}

TEST_F(HexenMonsters, OnlyTheLastSixtyFourCorpsesStay) {
  enter();
  for (int count = 0; count < 70; ++count) hurt(level(), put(Thing::Ettin), {}, 175);
  run(100);
  EXPECT_EQ(all(Thing::Ettin).size(), 64U);
}

// Naps are the fast path, and loading ends them all.
TEST_F(HexenMonsters, EveryKindOfThingLivesAndDiesAlikeWithNapsOrWithoutAndThroughASave) {
  constexpr int kinds_at_once = 6;
  std::mt19937 random(1);
  enter();
  const int kinds = static_cast<int>(level().definitions->things.size());
  for (int first = 0; first < kinds; first += kinds_at_once) {
    SCOPED_TRACE(first);
    enter(static_cast<Class>(first / kinds_at_once % 3));
    player().god_mode = true;
    arm(static_cast<Weapon>(random() % weapons_per_class));
    for (int kind = first; kind < std::min(first + kinds_at_once, kinds); ++kind) {
      Actor& actor = put(ThingTypeId(kind), 100 + 100 * (kind - first), static_cast<int>(random() % 200) - 100);
      std::ranges::generate(actor.args, [&random] { return random() % 8; });
    }
    Session plain = *session_;
    for (int tic = 0; tic < 240; ++tic) {
      const game::Command command = session_->encode(0, tic < 80 ? game::Controls{} : fire);
      for (Session* game : {&*session_, &plain}) {
        HexenLevel& now = level_of(*game);
        if (game == &plain) rouse_all(now);
        if (tic == 160)
          first_actor(now, [&](Actor& actor) { return actor.player ? false : (hurt(now, actor, {}, 5000), false); });
        ASSERT_EQ(game->step({{command}}).fault, "");
      }
      if (tic == 120) restore(plain, saved(plain));
    }
    ASSERT_TRUE(saved(plain) == saved(*session_));
  }
}

}  // namespace
}  // namespace mesquite::games::sector::hexen
