// Heretic's rules on generated maps, above all those that the reference traces never reach.
#include <gtest/gtest.h>

#include "games/sector/heretic/player/cheats.hpp"
#include "games/sector/heretic/player/possessions.hpp"
#include "games/sector/heretic/session.hpp"
#include "games/sector/heretic/world/line_table.hpp"
#include "games/sector/lifecycle.hpp"
#include "games/sector/motion/collision.hpp"
#include "games/sector/raven/player_parts.hpp"
#include "games/sector/thinking.hpp"
#include "support/heretic_files.hpp"
#include "support/map_builder.hpp"

namespace mesquite::games::sector::heretic {
namespace {

using game::Button;
using test::MapBuilder;

class HereticArena : public testing::Test {
 protected:
  void start(std::vector<vfs::Wad> maps, const game::Setup& setup = {}) {
    session_.emplace(
        std::make_shared<const Content>(Sources{test::heretic_stand_in(), std::move(maps)}, ignore_warning), setup);
  }
  // With the player in its middle, at the origin, facing east.
  static MapBuilder hall(test::Room room = {}, Name8 name = "E1M1") {
    MapBuilder map(name);
    room.x = room.y = -1024;
    room.width = room.depth = 2048;
    room.ceiling = 256;
    map.put(map.add(room), MapBuilder::player_start);
    return map;
  }
  void start(const MapBuilder& map = hall(), const game::Setup& setup = {}) { start({map.wad()}, setup); }

  void run(int tics, const game::Controls& controls = {}) {
    for (int tic = 0; tic < tics; ++tic) ASSERT_EQ(session_->step({{session_->encode(0, controls)}}).fault, "");
  }
  void cheat(Cheat which, int argument = 0) { run(1, {.impulse = impulse_for(which, argument)}); }
  void use(Artifact artifact) {
    give_artifact(level(), player(), artifact);
    run(1, {.used_item = static_cast<int>(artifact)});
  }

  HereticLevel& level() { return const_cast<HereticLevel&>(session_->level()); }
  Player& player() { return level().players[PlayerId(0)]; }
  Actor& body() { return level().body_of(player()); }
  Actor& put(Thing type, int x, int y = 0) {
    return spawn_on_floor(level(), type, {Fixed::from_int(x), Fixed::from_int(y)});
  }
  void hurt(Actor& victim, int amount, Actor* inflictor = nullptr) {
    level().rules->damage(level(), victim, {inflictor, &body()}, amount);
  }

  std::vector<Actor*> all(Thing type) {
    std::vector<Actor*> found;
    level().for_each_actor([&](const Actor& actor) {
      if (actor.type == type) found.push_back(&level().actors[actor.id]);
    });
    return found;
  }
  bool appears(Thing type, int within_tics, const game::Controls& controls = {}) {
    for (; within_tics > 0 && all(type).empty(); --within_tics) run(1, controls);
    return !all(type).empty();
  }

  std::optional<Session> session_;
};

TEST_F(HereticArena, EveryStateRunsWithATargetAndWithout) {
  start();
  cheat(Cheat::God);
  const Session fresh = *session_;
  const auto& states = level().definitions->states;
  for (const StateInfo& info : states) {
    for (const bool has_target : {false, true}) {
      *session_ = fresh;
      if (info.action.on_weapon != nullptr) {
        player().weapon = {.state = states.id_of(info), .tics = 1};
        if (has_target) put(Thing::Golem, 50);
        info.action.on_weapon(level(), player(), player().weapon);
      } else if (info.action.on_actor != nullptr) {
        Actor& actor = put(Thing::Golem, 200);
        actor.target = actor.tracer = has_target ? player().body : ActorId{};
        set_state(level(), actor, states.id_of(info));
      } else {
        continue;
      }
      run(3);
      ASSERT_FALSE(HasFatalFailure()) << "state " << states.id_of(info).index;
    }
  }
}

TEST_F(HereticArena, EachMonsterFiresAllThatItHas) {
  const std::vector<std::pair<Thing, std::vector<Thing>>> arsenals{
      {Thing::FireGargoyle, {Thing::GargoyleShot}},
      {Thing::Nitrogolem, {Thing::NitrogolemShot}},
      {Thing::Warrior, {Thing::GreenAxe, Thing::RedAxe}},
      {Thing::Weredragon, {Thing::WeredragonShot, Thing::WeredragonSmoke}},
      {Thing::Ophidian, {Thing::OphidianShot, Thing::OphidianBigShot}},
      {Thing::Disciple, {Thing::DiscipleShot}},
      {Thing::IronLich, {Thing::IceBall, Thing::IceShard, Thing::LichFire, Thing::Whirlwind}},
      {Thing::Maulotaur, {Thing::MaulotaurShot, Thing::FloorFire, Thing::FloorFlame, Thing::PhoenixPuff}},
      {Thing::Serpent, {Thing::SerpentShot}},
      {Thing::Dsparil, {Thing::DsparilShot, Thing::DsparilSpark, Thing::DiscipleSeed, Thing::Disciple}},
  };
  for (const auto& [type, shots] : arsenals) {
    start();
    cheat(Cheat::God);
    Actor& monster = put(type, 400);
    hurt(monster, 1);
    for (const Thing shot : shots) {
      // The player keeps their distance, and some attacks are for the longer one.
      for (int round = 0; round < 200 && !appears(shot, 30); ++round) {
        const Fixed distance = round % 8 < 4 ? 400_fx : 800_fx;
        try_stomp(level(), body(),
                  {monster.position.x + (monster.position.x > Fixed{} ? -distance : distance), monster.position.y / 2});
        body().halt();
      }
      EXPECT_FALSE(all(shot).empty()) << "thing " << static_cast<int>(shot);
    }
  }
}

TEST_F(HereticArena, DsparilRisesFleesAndTakesHisServantsWithHim) {
  MapBuilder map = hall({}, "E3M8");
  map.put(SectorId(0), 56, {.x = 600, .y = 600});
  const SectorId gate = map.add_east({.floor = 100, .tag = 666});
  start(map);
  cheat(Cheat::God);
  const Actor& servant = put(Thing::Golem, -800);
  hurt(put(Thing::Serpent, 300), 5000);
  ASSERT_TRUE(appears(Thing::Dsparil, 200));

  Actor& dsparil = *all(Thing::Dsparil).front();
  Actor& fireball = put(Thing::PhoenixShot, 900, 900);
  for (int shot = 0; shot < 20 && all(Thing::DsparilFade).empty(); ++shot) hurt(dsparil, 1, &fireball);
  EXPECT_EQ(dsparil.position, (Point{600_fx, 600_fx}));

  hurt(dsparil, 5000);
  run(600);
  EXPECT_LE(servant.health, 0);
  EXPECT_EQ(level().sectors[gate].floor, 0_fx);
}

TEST_F(HereticArena, AMaulotaurInWaterCannotSendItsFloorFire) {
  for (const bool wet : {false, true}) {
    start(hall({.floor_flat = wet ? "FLTWAWA1" : "FLOOR4_8"}));
    Actor& maulotaur = put(Thing::Maulotaur, 400);
    maulotaur.target = player().body;
    set_state(level(), maulotaur, State::MntrAtk3_3);
    EXPECT_EQ(all(Thing::FloorFire).at(0)->has(ActorFlag::Missile), !wet);
  }
}

TEST_F(HereticArena, EachWeaponHasAPlainAndAPoweredForm) {
  const std::vector<std::array<Thing, 2>> forms{{Thing::StaffPuff, Thing::PoweredStaffPuff},
                                                {Thing::WandPuff, Thing::WandShot},
                                                {Thing::Bolt, Thing::BoltSpark},
                                                {Thing::ClawHit, Thing::Ripper},
                                                {Thing::HellstaffShot, Thing::Rain3},
                                                {Thing::PhoenixShot, Thing::PhoenixFlame},
                                                {Thing::HeavyMaceBall, Thing::DeathBall},
                                                {Thing::GauntletPuff, Thing::PoweredGauntletPuff}};
  start();
  cheat(Cheat::God);
  cheat(Cheat::Arsenal);
  const Session armed = *session_;
  for (std::size_t trial = 0; trial < 2 * forms.size(); ++trial) {
    *session_ = armed;
    player().pending_weapon = WeaponId(trial / 2);
    if (trial % 2 != 0) use(Artifact::Tome);
    run(60);  // The phoenix rod must be up before the trigger is pulled.
    put(Thing::Golem, 60).health = 100000;
    EXPECT_TRUE(appears(forms[trial / 2][trial % 2], 200, {.held = Button::Fire})) << "trial " << trial;
  }
}

TEST_F(HereticArena, AnEggMakesAChickenThatChangesBack) {
  start();
  cheat(Cheat::God);
  put(Thing::WarriorGhost, 200);
  use(Artifact::Ovum);
  ASSERT_TRUE(appears(Thing::Chicken, 20));
  EXPECT_TRUE(all(Thing::Chicken).front()->has(ActorFlag::Fuzzy));
  run(55 * tics_per_second);
  EXPECT_EQ(std::ranges::count(all(Thing::WarriorGhost), true,
                               [](const Actor* actor) { return actor->has(ActorFlag::Shootable); }),
            1);
}

TEST_F(HereticArena, AChickenPecksAndATomeRestoresItsWeapon) {
  start();
  cheat(Cheat::Chicken);
  EXPECT_EQ(player().health, 30);
  put(Thing::Pod, 40);
  EXPECT_TRUE(appears(Thing::BeakPuff, 20, {.held = Button::Fire}));
  run(20, {.forward = -1});
  use(Artifact::Tome);
  EXPECT_EQ(body().type, Thing::Player);
  EXPECT_EQ(player().ready_weapon, Weapon::Wand);
  EXPECT_EQ(player().health, 100);
}

TEST_F(HereticArena, FlyingUpUsesTheWingsAndLandingEndsIt) {
  start();
  give_artifact(level(), player(), Artifact::Wings);
  run(10, {.held = Button::FlyUp});
  run(30);
  EXPECT_GT(body().z, 80_fx);
  run(40, {.held = Button::Land});
  EXPECT_EQ(body().z, 0_fx);
  run(30, {.look_steps = 2});
  EXPECT_EQ(player().pitch, 90);
}

TEST_F(HereticArena, WindsAndCurrentsPushTheWayTheirNumbersSay) {
  const std::array<Point, 4> ways{{{1_fx, {}}, {{}, 1_fx}, {{}, -1_fx}, {-1_fx, {}}}};
  for (std::int16_t special = 20; special <= 51; ++special) {
    start(hall({.special = special}));
    const Point way = ways[special < 40 ? (special - 20) / 5 : (special - 40) / 3];
    body().velocity = {way.y / 8, way.x / 8};  // Across it, since wind takes only what is already moving.
    run(20);
    EXPECT_GT(body().position.x * way.x + body().position.y * way.y, 12_fx) << special;
  }
}

TEST_F(HereticArena, IceIsSlowToStartOnAndToStopOn) {
  std::vector<Fixed> starts;
  std::vector<Fixed> stops;
  for (const std::int16_t special : {0, 15}) {
    start(hall({.special = special}));
    run(5, {.forward = 1});
    starts.push_back(body().velocity.x);
    run(30);
    stops.push_back(body().velocity.x);
  }
  EXPECT_LT(starts[1], starts[0] / 2);
  EXPECT_GT(stops[1], stops[0]);
}

TEST_F(HereticArena, LavaBurnsAPlayerToAshes) {
  start(hall({.special = 16, .floor_flat = "FLTLAVA1"}));
  run(16 * 12 + 1);
  EXPECT_EQ(body().foot_clip, 10_fx);
  EXPECT_EQ(body().state, State::PlayFdth1);
}

TEST_F(HereticArena, OnTheEasiestSkillAPlayerDrinksRatherThanDie) {
  start(hall(), {.skill = 1});
  for (int flask = 0; flask < 3; ++flask) give_artifact(level(), player(), Artifact::QuartzFlask);
  hurt(body(), 260);
  EXPECT_EQ(player().health, 20);
  EXPECT_EQ(raven::count_of(gear_of(level(), player()), static_cast<int>(Artifact::QuartzFlask)), 1);
}

TEST_F(HereticArena, AmbientSoundsFadeStepByStep) {
  MapBuilder map = hall();
  map.put(SectorId(0), 1205);
  start(map);
  std::vector<int> volumes;
  while (volumes.size() < 4 && level().time < 1000) {
    run(1);
    for (const Event& event : level().events) {
      if (const auto* sound = std::get_if<SoundEvent>(&event); sound != nullptr && sound->sound == Sound::Amb6)
        volumes.push_back(sound->volume);
    }
  }
  ASSERT_EQ(volumes.size(), 4);
  EXPECT_EQ(volumes[3], std::max(volumes[0] - 24, 0));
}

// A tagged room of floor 32 and ceiling 96 lies between the hall, and a room of floor 64 and ceiling 160.
class HereticLines : public HereticArena {
 protected:
  void trigger(int number) {
    MapBuilder map = hall();
    const SectorId tagged = map.add_east({.floor = 32, .ceiling = 96, .light = 100, .tag = 7});
    const SectorId beyond = map.add_east({.floor = 64, .ceiling = 160, .light = 50});
    map.between(SectorId(0), tagged, {.special = static_cast<std::int16_t>(number), .tag = 7});
    map.between(tagged, beyond, {});
    map.put(tagged, 14);
    start(map);
    player().keys.values.fill(true);
    const LineId line(std::ranges::find(level().line_specials, number) - level().line_specials.begin());
    level().rules->cross_line(level(), body(), line, Side::Front);
    level().rules->use_line(level(), body(), line, Side::Front);
    level().rules->shoot_line(level(), body(), line);
  }
  const Sector& tagged() { return level().sectors[SectorId(1)]; }
};

TEST_F(HereticLines, EachMoverReachesItsGoal) {
  struct Goal {
    std::vector<int> numbers;
    int floor;
    int ceiling;
  };
  const std::vector<Goal> goals{
      {{1, 2, 4, 26, 27, 28, 29, 31, 32, 33, 34, 46, 61, 63, 86, 90, 100, 103}, 32, 156},
      {{3, 16, 41, 42, 43, 50, 75, 76}, 32, 32},
      {{6, 25, 44, 49, 72, 73, 77}, 32, 40},
      {{40}, 32, 256},
      {{10, 21, 23, 37, 38, 53, 60, 62, 82, 84, 87, 88}, 0, 96},
      {{7, 8}, 40, 96},
      {{106, 107}, 48, 96},
      {{15, 58, 59, 66, 92, 93}, 56, 96},
      {{14, 18, 19, 20, 22, 45, 47, 67, 68, 69, 83, 95, 102}, 64, 96},
      {{36, 70, 71, 98}, 72, 96},
      {{55, 56, 65, 94}, 88, 96},
      {{5, 24, 30, 64, 91, 96, 101}, 96, 96},
  };
  for (const Goal& goal : goals) {
    for (const int number : goal.numbers) {
      trigger(number);
      const auto rests_there = [&] {
        if (tagged().floor != Fixed::from_int(goal.floor) || tagged().ceiling != Fixed::from_int(goal.ceiling))
          return false;
        run(1);
        return tagged().floor == Fixed::from_int(goal.floor) && tagged().ceiling == Fixed::from_int(goal.ceiling);
      };
      while (level().time < 300 && !rests_there()) run(1);
      EXPECT_LT(level().time, 300) << "special " << number;
    }
  }
}

TEST_F(HereticLines, LightsExitsAndTeleportsActAtOnce) {
  for (const auto& [number, light] :
       {std::pair{12, 160}, {80, 160}, {13, 255}, {81, 255}, {35, 35}, {79, 35}, {104, 50}}) {
    trigger(number);
    EXPECT_EQ(tagged().light, light) << number;
  }
  for (const int number : {11, 52, 51, 105}) {
    trigger(number);
    EXPECT_EQ(level().exit, number == 11 || number == 52 ? Level::Exit::Normal : Level::Exit::Secret);
  }
  for (const int number : {39, 97}) {
    trigger(number);
    EXPECT_EQ(body().sector, SectorId(1));
  }
}

TEST_F(HereticLines, TheRestStrobeHaltScrollOrSinkAPillar) {
  trigger(17);
  run(20);
  EXPECT_EQ(tagged().light, 50);
  for (const auto& [mover, halter] : {std::pair{53, 54}, {87, 89}, {25, 57}, {73, 74}}) {
    trigger(mover);
    run(4);
    const Sector before = tagged();
    activate(level(), body(),
             LineId(std::ranges::find(level().layout->walls, 7, &Wall::tag) - level().layout->walls.begin()),
             line_special(halter));
    run(10);
    EXPECT_EQ(std::pair(tagged().floor, tagged().ceiling), std::pair(before.floor, before.ceiling)) << halter;
  }
  for (const auto& [number, offset] : {std::pair{48, 5_fx}, {99, -5_fx}}) {
    trigger(number);
    run(5);
    EXPECT_EQ(std::ranges::count(level().sides, offset, &scene::SideLook::x_offset), 1) << number;
  }
  EXPECT_EQ(std::get<LineSpecial::Deed>(line_special(9).effect), LineSpecial::Deed::Donut);
}

TEST_F(HereticLines, APlatformThatHasRisenToTheNextFloorStaysBusy) {
  trigger(20);
  run(200);
  EXPECT_TRUE(tagged().mover);
}

TEST_F(HereticArena, AnEpisodeGoesByItsSecretLevelToItsStory) {
  std::vector<vfs::Wad> maps;
  for (const Name8 name : {"E1M6", "E1M7", "E1M8", "E1M9"}) maps.push_back(hall({}, name).wad());
  start(std::move(maps));
  cheat(Cheat::Artifacts);
  for (const int next : {9, 7, 8}) {
    level().exit = next == 9 ? Level::Exit::Secret : Level::Exit::Normal;
    for (int tic = 0; tic < 60 && level().place.map != next; ++tic)
      run(1, {.pressed = tic % 2 != 0 ? Button::Use : Button::Run});
    ASSERT_EQ(level().place.map, next);
  }
  EXPECT_TRUE(player().found_secret_level);
  const std::vector<raven::Slot>& kept = gear_of(level(), player()).inventory;
  EXPECT_EQ(std::ranges::count(kept, 1, &raven::Slot::count), 9) << "one of each, and no wings";
  level().exit = Level::Exit::Normal;
  run(2);
  EXPECT_TRUE(std::holds_alternative<Finale>(session_->phase()));
}

TEST(HereticTexts, ALanguageLumpGivesItsEnglishPhrases) {
  const Phrases phrases = read_language(
      "\xef\xbb\xbf[enu default]\r\n// A = \"no\";\ntxt_a = \"one\\n\" /* ; */ \"\\\"two\\\";\";\n[fr]\nTXT_A = "
      "\"un\";B=\"");
  EXPECT_EQ(phrases, (Phrases{{"TXT_A", "one\n\"two\";"}}));
}

}  // namespace
}  // namespace mesquite::games::sector::heretic
