#include "hall.hpp"

namespace mesquite::games::quake1 {
namespace {

using QuakeBuiltins = Hall;

TEST_F(QuakeBuiltins, NumbersAndVectorsPrintAsInTheOriginal) {
  EXPECT_EQ(trial(R"(dprint(ftos(3), "|", ftos(-2.26), "|", vtos(normalize('0 3 4')), "|", ftos(vlen('0 3 4')));)"),
            "3| -2.3|'  0.0   0.6   0.8'|5");
  EXPECT_EQ(trial(R"(dprint(ftos(rint(-2.5)), ftos(floor(-2.5)), ftos(ceil(-2.5)), ftos(fabs(-2)));)"), "-3-3-22");
  EXPECT_EQ(trial(R"(dprint(ftos(vectoyaw('1 -1 0')), vtos(vectoangles('0 2 2')), vtos(vectoangles('0 0 -1')));)"),
            "315' 45.0  90.0   0.0''270.0   0.0   0.0'");
  EXPECT_EQ(trial(R"(makevectors('-90 0 0'); dprint(ftos(v_forward_z), ftos(v_right_y), ftos(v_up_x));)"), "1-1-1");
}

TEST_F(QuakeBuiltins, LinesAndPointsFindTheMapAndEntities) {
  EXPECT_EQ(
      trial(R"(traceline('0 100 50', '0 1100 50', 0, self); dprint(vtos(trace_endpos), ftos(trace_plane_normal_y));
                     traceline('0 100 30', '0 -100 30', 0, nextent(self)); dprint(trace_ent.classname);
                     traceline('0 100 30', '0 -100 30', 1, nextent(self)); dprint(ftos(trace_fraction));
                     dprint(ftos(pointcontents('-400 400 8')), ftos(pointcontents('0 0 -8')));)"),
      "'  0.0 512.0  50.0'-1player1-3-2");
}

TEST_F(QuakeBuiltins, EntitiesAreFoundByNameAndByDistance) {
  EXPECT_EQ(trial(R"(local entity e; for (e = findradius('0 0 24', 250); e; e = e.chain) dprint(e.classname, " ");
                     dprint(find(world, map, "second").classname, ftos(find(world, map, "none") == world));)"),
            "weapon_gun player trigger_exit1");
  EXPECT_EQ(trial("dprint(checkclient().classname); self.health = 0; dprint(checkclient().classname);"),
            "playerworldspawn");
}

TEST_F(QuakeBuiltins, ARemovedEntitysNumberRestsForHalfASecond) {
  build("local entity e = spawn(); remove(e);");
  start();
  run(144);
  const std::size_t before = server().entity_count();
  run(30, {.impulse = 1});
  EXPECT_EQ(server().entity_count(), before + 30);
  run(72, {.impulse = 1});
  EXPECT_LE(server().entity_count(), before + 38);
}

TEST_F(QuakeBuiltins, AimBendsOnlyIfTheServerAllows) {
  const std::string monster = R"({ "classname" "monster_chaser" "origin" "300 -300 41" })";
  const std::string shoot = "makevectors('-8 -45 0'); dprint(ftos(rint(aim(self, 0) * '0 0 100')));";
  EXPECT_EQ(trial(shoot, monster), "14");
  EXPECT_EQ(trial(R"(cvar_set("sv_aim", "0.93");)" + shoot, monster), "4");
}

TEST_F(QuakeBuiltins, VariablesAndCommandsReachTheServer) {
  EXPECT_EQ(trial(R"(cvar_set("sv_gravity", "100"); dprint(ftos(cvar("sv_gravity")), ftos(cvar("nothing")));
                     localcmd("change"); localcmd("level second\n");)"),
            "1000");
  EXPECT_EQ(server().level.name, "second");
  EXPECT_EQ(server().physics.gravity, 100);
}

TEST_F(QuakeBuiltins, MessagesWrittenByHandArrive) {
  trial(
      "WriteByte(2, 27); WriteByte(0, 23); WriteByte(0, 3); WriteCoord(0, 1); WriteCoord(0, 2); WriteCoord(0, 3.5); "
      "lightstyle(5, \"az\");");
  EXPECT_EQ(client().level.stat(Stat::Monsters), 1);
  EXPECT_EQ(client().level.light_styles[5], "az");
  ASSERT_EQ(client().events.size(), 1);
  EXPECT_EQ(std::get<message::Effect>(client().events[0]).origin, (Vec3{1, 2, 3.5F}));
}

TEST_F(QuakeBuiltins, AFaultEndsOnlyThatGameAndSaysWhere) {
  EXPECT_EQ(
      trial(R"(error("no more");)"),
      "pak0.pak/progs.dat: it stops with the error: no more.\n  in error (system.qc)\n  in trial (trial.qc)\n  in "
      "PlayerPostThink (game.qc)");
  EXPECT_HOLDS(run(1), "no more");
  EXPECT_FALSE(step(*content->start({})).faulted());

  EXPECT_HOLDS(trial(R"(setmodel(self, "progs/none.mdl");)"), "progs/none.mdl without precaching");
  EXPECT_HOLDS(trial(R"(precache_sound("late.wav");)"), "after the level has begun");
  EXPECT_HOLDS(trial(R"(changelevel("nowhere");)"), "maps/nowhere.bsp: there is no such file");
  EXPECT_HOLDS(trial("while (1) WriteCoord(2, 1);"), "more than clients can take");
  EXPECT_HOLDS(trial("WriteByte(2, 99);"), "unknown kind 99");
}

TEST_F(QuakeBuiltins, AMissingModelIsNamedAsTheLevelLoads) {
  build();
  files.erase("progs/spark.spr");
  EXPECT_HOLDS(test::data_error_from([&] { start(); }), "progs/spark.spr: there is no such file");
}

}  // namespace
}  // namespace mesquite::games::quake1
