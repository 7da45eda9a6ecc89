// What no free edition's demo reaches: most bosses, all missiles, and the lower skills.
#include "castle.hpp"
#include "games/wolf/damage.hpp"

namespace mesquite::games::wolf {
namespace {

using Phase = Session::Phase;

enum class Reward : std::uint8_t { Key, DeathCam, Victory, None };

struct Boss {
  const char* name;
  int code;
  bool is_spears;
  Kind kind;
  std::array<int, 4> hit_points;
  Kind missile;
  Reward reward;
};

void PrintTo(const Boss& boss, std::ostream* out) { *out << boss.name; }

const auto bosses = std::to_array<Boss>({
    {"Hans", 214, false, Kind::Hans, {850, 950, 1050, 1200}, Kind::Inert, Reward::Key},
    {"Gretel", 197, false, Kind::Gretel, {850, 950, 1050, 1200}, Kind::Inert, Reward::Key},
    {"Schabbs", 196, false, Kind::Schabbs, {850, 950, 1550, 2400}, Kind::Needle, Reward::DeathCam},
    {"Otto", 215, false, Kind::Otto, {850, 950, 1050, 1200}, Kind::Rocket, Reward::DeathCam},
    {"Fettgesicht", 179, false, Kind::Fettgesicht, {850, 950, 1050, 1200}, Kind::Rocket, Reward::DeathCam},
    {"FakeHitler", 160, false, Kind::FakeHitler, {200, 300, 400, 500}, Kind::Flame, Reward::None},
    {"MechaHitler", 178, false, Kind::MechaHitler, {800, 950, 1050, 1200}, Kind::Inert, Reward::None},
    {"Trans", 125, true, Kind::Trans, {850, 950, 1050, 1200}, Kind::Inert, Reward::Key},
    {"Ubermutant", 142, true, Kind::Ubermutant, {1050, 1150, 1250, 1400}, Kind::Inert, Reward::Key},
    {"Wilhelm", 143, true, Kind::Wilhelm, {950, 1050, 1150, 1300}, Kind::Rocket, Reward::Key},
    {"Knight", 161, true, Kind::Knight, {1250, 1350, 1450, 1600}, Kind::KnightRocket, Reward::Key},
    {"Angel", 107, true, Kind::Angel, {1450, 1550, 1650, 2000}, Kind::Spark, Reward::Victory},
});

class WolfBoss : public testing::TestWithParam<Boss> {
 protected:
  static Castle meet(int skill, game::Purpose purpose) {
    return Castle({hall_with(GetParam().code)}, {.skill = skill, .purpose = purpose},
                  GetParam().is_spears ? test::spear_of_destiny : test::wolf_registered);
  }
};

TEST_P(WolfBoss, IsTougherOnEachSkill) {
  for (int skill = 1; skill <= 4; ++skill) {
    Castle castle = meet(skill, game::Purpose::Replay);
    EXPECT_EQ(castle.actor().kind, GetParam().kind);
    EXPECT_EQ(castle.actor().hit_points, GetParam().hit_points[skill - 1]);
  }
}

TEST_P(WolfBoss, KillsAPlayerWhoStandsStill) {
  for (const game::Purpose purpose : {game::Purpose::Replay, game::Purpose::Play}) {
    Castle castle = meet(4, purpose);
    bool launched = false;
    EXPECT_TRUE(castle.until([&] {
      launched |= castle.find(GetParam().missile) != nullptr;
      return castle.level().outcome == Outcome::Died;
    }));
    EXPECT_TRUE(launched || GetParam().missile == Kind::Inert);
    EXPECT_EQ(castle.player().face.mood == Face::Mood::Mutated, GetParam().missile == Kind::Needle);
  }
}

TEST_P(WolfBoss, DiesWithItsReward) {
  Castle castle = meet(4, game::Purpose::Play);
  castle.player().career.is_invulnerable = true;
  hurt_actor(castle.level(), castle.actor(), 5000);
  EXPECT_EQ(castle.player().career.score, GetParam().kind == Kind::FakeHitler ? 2000 : 5000);
  const Reward reward = GetParam().reward;
  EXPECT_EQ(std::ranges::count(castle.level().items, ItemKind::GoldKey, &Item::kind), reward == Reward::Key);
  if (reward == Reward::DeathCam) {
    ASSERT_TRUE(castle.until(Phase::AnnouncingReplay));
    EXPECT_EQ(castle.player().position.x.raw, castle.actor().position.x.raw - 0x13ffe);
  }
  castle.step({}, 2000);
  EXPECT_EQ(castle.session().phase(),
            reward == Reward::DeathCam || reward == Reward::Victory ? Phase::Victory : Phase::Playing);
}

INSTANTIATE_TEST_SUITE_P(Every, WolfBoss, testing::ValuesIn(bosses));

TEST(WolfEnemies, HitlerStepsOutOfHisArmour) {
  Castle castle({hall_with(178)}, {.skill = 2});
  hurt_actor(castle.level(), castle.actor(), 5000);
  ASSERT_TRUE(castle.until([&] { return castle.find(Kind::Hitler) != nullptr; }));
  EXPECT_EQ(castle.actor(1).hit_points, 700);
  hurt_actor(castle.level(), castle.actor(1), 5000);
  EXPECT_TRUE(castle.hears(Sound::HitlerDeath));
  EXPECT_TRUE(castle.until(Phase::Victory));
  EXPECT_EQ(castle.player().career.score, 10'000);
}

TEST(WolfEnemies, ARocketTrailsSmokeAndBurstsOnAWall) {
  Castle castle({hall_with(215)});
  ASSERT_TRUE(castle.until([&] { return castle.find(Kind::Rocket) != nullptr; }));
  const ActorId id = castle.find(Kind::Rocket)->id;
  castle.level().actors[id].degrees = 90;
  const Fixed y = castle.level().actors[id].position.y;
  castle.step();
  EXPECT_EQ((y - castle.level().actors[id].position.y).raw, 0x7fff);
  EXPECT_NE(castle.find(Kind::Inert), nullptr);
  EXPECT_TRUE(castle.until([&] { return castle.hears(Sound::RocketHit); }));
  EXPECT_EQ(castle.level().actors[id].state, State::Boom1);
  EXPECT_TRUE(castle.until([&] { return std::ranges::count(castle.level().turn_order, id) == 0; }));
}

TEST(WolfEnemies, TheKnightsRocketsGoEitherSide) {
  Castle castle({hall_with(161)}, {}, test::spear_of_destiny);
  castle.player().career.is_invulnerable = true;
  for (const auto& [state, aside] : {std::pair(State::KnightShoot3, -4), std::pair(State::KnightShoot5, 4)}) {
    ASSERT_TRUE(castle.until([&, wanted = state] { return castle.actor().state == wanted; }));
    const auto newest =
        std::ranges::find_if(castle.level().turn_order.rbegin(), castle.level().turn_order.rend(),
                             [&](ActorId id) { return castle.level().actors[id].kind == Kind::KnightRocket; });
    EXPECT_EQ(castle.level().actors[*newest].degrees,
              bearing(castle.actor().position, castle.player().position) + aside);
  }
}

TEST(WolfEnemies, TheAngelTiresAfterThreeShots) {
  Castle castle({hall_with(107)}, {}, test::spear_of_destiny);
  castle.player().career.is_invulnerable = true;
  EXPECT_TRUE(castle.until([&] { return castle.hears(Sound::AngelPant); }));
  EXPECT_EQ(castle.actor().count, 3);
}

TEST(WolfEnemies, GhostsDrainAtATouchAndCannotBeShot) {
  Castle castle({hall_with(224)});
  ASSERT_TRUE(castle.until([&] { return castle.player().kit.health < 100; }, attack));
  EXPECT_EQ(castle.player().kit.health, 92);
  EXPECT_EQ(castle.level().stats.kills.found, 0);
}

TEST(WolfEnemies, AGhostBetweenTwoDoorsDoesNotHangTheGame) {
  Castle castle({test::wolf_map({"######", "#P####", "#a||##"}, {{'a', 224}})});
  castle.step({}, 500);
  EXPECT_EQ(castle.session().steps(), 500U);
}

TEST(WolfEnemies, ASpectreComesBackAndScoresAgain) {
  Castle castle({hall_with(106)}, {}, test::spear_of_destiny);
  for (int round = 0; round < 2; ++round) {
    ASSERT_TRUE(castle.until([&] { return castle.actor().is(ActorFlag::Shootable); }));
    hurt_actor(castle.level(), castle.actor(), 50);
  }
  EXPECT_EQ(castle.player().career.score, 400);
}

TEST(WolfEnemies, HarderSkillsAddRanks) {
  const auto map =
      test::wolf_map({"#########", "#P#abcde#"}, {{'a', 108}, {'b', 152}, {'c', 198}, {'d', 234}, {'e', 256}});
  for (const auto& [skill, count] : {std::pair(1, 1), {2, 1}, {3, 3}, {4, 5}})
    EXPECT_EQ(Castle({map}, {.skill = skill}).level().stats.kills.total, count);
}

TEST(WolfEnemies, TheEasiestSkillQuartersDamage) {
  Castle castle({hall_with(108)}, {.skill = 1});
  hurt_player(castle.level(), 43, castle.actor());
  EXPECT_EQ(castle.player().kit.health, 90);
}

TEST(WolfEnemies, MutantsAndOfficersFight) {
  for (const int code : {118, 218}) {
    Castle castle({hall_with(code)});
    EXPECT_TRUE(castle.until([&] { return castle.level().outcome == Outcome::Died; })) << code;
  }
}

TEST(WolfEnemies, AShotIsHeardOnlyThroughAnOpenDoor) {
  Castle castle({test::wolf_map({"########", "#P|,,,A#"}, {{'A', 108}})});
  castle.step(attack, 30);
  EXPECT_FALSE(castle.actor().is(ActorFlag::Attacking));
  castle.step(use, 2);
  EXPECT_TRUE(castle.until([&] { return castle.actor().is(ActorFlag::Attacking); }, attack));
}

TEST(WolfGeometry, BearingsRoundAsInTheDosGame) {
  std::array<int, 8> bearings{};
  for (int way = 0; way < 8; ++way)
    bearings[way] = bearing(centre_of({}), centre_of(step_of(static_cast<Direction>(way))));
  EXPECT_EQ(bearings, (std::array{0, 45, 90, 135, 180, 224, 270, 314}));
}

}  // namespace
}  // namespace mesquite::games::wolf
