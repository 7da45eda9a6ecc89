#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "shell.hpp"
#include "support/quake_data.hpp"
#include "support/quake_files.hpp"
#include "vfs/file_tree.hpp"

namespace mesquite::test {
namespace {

using nlohmann::json;

// The folder holds the test hall in id1, where it is found by itself.
class QuakeShell : public Shell {
 protected:
  void SetUp() override {
    REQUIRE_QUAKEC_COMPILER();
    folder.write("id1/pak0.pak", make_pak(quake_game(compile_quakec("void() trial = { while (1) {} };"))));
  }
};

TEST_F(QuakeShell, MapRunCountsAndTraces) {
  const json counts = json::parse(output_of("mesquite map run --map START.bsp --json"));
  EXPECT_EQ(counts["entities"], 6);
  EXPECT_EQ(counts["models"], 5);
  EXPECT_EQ(counts["sounds"], 2);
  EXPECT_EQ(output_of("mesquite map run +map start +sv_gravity 72 --at=-1,2,100 --tics 1 --trace"),
            "x\ty\tz\tvx\tvy\tvz\tonground\twaterlevel\n-1\t2\t99.986\t0\t0\t-1\t0\t0\n");
}

TEST_F(QuakeShell, AnInputTableIsReadHoweverItWasSaved) {
  const auto trace_of = [&](std::string_view text) {
    folder.write("in.txt", bytes_of(text));
    return output_of("mesquite map run --input in.txt --trace");
  };
  const std::string plain = trace_of("forward\tyaw\n400\t22.5\n400\t45\n");
  EXPECT_EQ(trace_of("\xef\xbb\xbf\"Yaw\",\"Forward\"\r\n22.5, 400\r\n\r\n45,+400"), plain);
  EXPECT_EQ(trace_of("forward;yaw;\n400;22,5;\n400;45;\n"), plain);
  EXPECT_NE(trace_of("forward\n400\n400\n"), plain);
  EXPECT_HOLDS(refusal_of("printf 'forward\\n1\\nfast\\n' >bad.tsv; mesquite map run --input bad.tsv"),
               "bad.tsv line 3: \"fast\"");
}

TEST_F(QuakeShell, ARunawayProgramEndsWithItsCallsAndStatus2) {
  EXPECT_HOLDS(refusal_of("printf 'impulse\\n1\\n' >in.tsv; mesquite map run --input in.tsv"),
               "may never stop.\n  in trial (trial.qc)\n");
}

TEST_F(QuakeShell, MistakesAreExplained) {
  EXPECT_HOLDS(refusal_of("mesquite map run --map e9m9"), "It has second, start.");
  EXPECT_HOLDS(refusal_of("mesquite map run --skill 5"), "0 to 3");
  EXPECT_HOLDS(refusal_of("mesquite map shot --at 1,2 -o a.png"), "3 numbers");
  EXPECT_HOLDS(refusal_of("mesquite map shot --at 1,2,3 -o id1/pak0.pak"), "one of the files being played");
  EXPECT_HOLDS(refusal_of("mesquite serve --players 17"), "1 to 16");
}

TEST_F(QuakeShell, APlayedGameIsRecordedAndThenPicturedAndTimed) {
  output_of("mesquite -basedir . +map start --record a.dem --frames 20 --size 160x100");
  EXPECT_EQ(json::parse(run("mesquite demo verify a.dem --json").out)["health"], 100);
  EXPECT_HOLDS(output_of("mesquite demo trace a.dem"), "0\tstart\t1.2139\t0\t0\t");
  EXPECT_GT(json::parse(output_of("mesquite demo bench a.dem --size 64x64 --json"))["frames"], 0);
  EXPECT_EQ(
      output_of(
          "mesquite demo render a.dem --tic 0 -o a.png && mesquite map shot --at 0,0,50 -o b.png && head -qc4 ?.png"),
      "\x89PNG\x89PNG");
}

TEST_F(QuakeShell, AServerListensOnLoopbackObeysItsTerminalAndIsJoined) {
  const std::string log = output_of(R"sh(
    await() { for _ in $(seq 1200); do grep -qs "$1" log && return; sleep 0.05; done; }
    mkfifo in; mesquite serve --port 0 +hostname Ours --json <in >result 2>log & exec 3>in
    await Serving
    mesquite --connect "$(sed -n 's/^Serving.* at //p' log)" --size 160x100 +name Ann & player=$!
    await 'Ann has come'; echo status >&3; await Ours
    kill $player; await 'Ann has gone'
    echo quit >&3; wait; cat log result)sh");
  EXPECT_HOLDS(log, "at 127.0.0.1:");
  EXPECT_HOLDS(log, "Ours: start, protocol 15");
  EXPECT_HOLDS(log, "\"frags\": 0");
}

std::vector<std::string> maps_in(const std::filesystem::path& game) {
  vfs::FileTree files;
  files.add_pak(map_file(game / "id1/pak0.pak"));
  std::vector<std::string> maps = files.paths("maps/", ".bsp");
  std::erase_if(maps, [](const std::string& path) { return path.starts_with("maps/b_"); });
  return maps;
}

class FreeQuake : public Shell {
 protected:
  // A minute of running in circles, jumping and firing.
  void run_a_minute(const std::string& options) {
    std::string input = "forward\tyaw\tbuttons\n";
    for (int tic = 0; tic < 60 * 72; ++tic) input += fmt::format("400\t{}\t{}\n", tic / 50 * 67 % 360, tic / 30 % 4);
    folder.write("in.tsv", bytes_of(input));
    const ShellResult result = run("mesquite map run --input in.tsv --skill 2 " + options);
    // LibreQuake's test data has exits to maps that it lacks.
    EXPECT_TRUE(result.status == 0 || result.err.find(".bsp: there is no such file") != std::string::npos)
        << options << result.err;
  }
};

TEST_F(FreeQuake, EverySharewareMapRunsAMinute) {
  REQUIRE_UNPACKED_DATA(game, "quake");
  for (const std::string& map : maps_in(game)) run_a_minute(fmt::format("--game {} --map {}", game.string(), map));
}

TEST_F(FreeQuake, EveryLibreQuakeMapRunsAMinuteAndSoDoItsMods) {
  REQUIRE_UNPACKED_DATA(game, "librequake");
  REQUIRE_UNPACKED_DATA(mods, "quake-progs");
  for (const std::string& map : maps_in(game)) run_a_minute(fmt::format("--game {} --map {}", game.string(), map));
  for (const char* mod : {"frikbot", "librequartz"}) {
    for (const char* map : {"e1m2", "lqdm3 --deathmatch"})
      run_a_minute(fmt::format("--game {} --mod {} --map {}", game.string(), (mods / mod).string(), map));
  }
  for (const char* mod : {"copper", "portalgun"})
    EXPECT_HOLDS(
        refusal_of(fmt::format("mesquite map run --game {} --mod {} --map e1m2", game.string(), (mods / mod).string())),
        ": there is no such file");
}

TEST_F(FreeQuake, TheFirstLevelsExitLeadsToTheSecondWithItsWeapons) {
  REQUIRE_UNPACKED_DATA(game, "quake");
  // Every weapon, then into the slipgate, and past the tally with the fire button.
  std::string input = "forward\tyaw\tbuttons\timpulse\n0\t270\t0\t9\n";
  for (int tic = 0; tic < 8 * 72; ++tic)
    input += fmt::format("{}\t270\t{}\t0\n", tic < 72 ? 200 : 0, tic > 7 * 72 && tic % 8 == 0 ? 1 : 0);
  folder.write("in.tsv", bytes_of(input));
  const json end = json::parse(output_of(
      fmt::format("mesquite map run --game {} --map e1m1 --at 1312,660,-200 --input in.tsv --json", game.string())));
  EXPECT_EQ(end["map"], "e1m2");
  EXPECT_EQ(end["items"].get<int>() & 127, 127);
}

// It may call on master servers, so both run with no network but loopback.
TEST_F(FreeQuake, QuakeSpasmJoinsOurServerAndWeJoinIts) {
  REQUIRE_UNPACKED_DATA(game, "quake");
  if (!has_program("/usr/games/quakespasm") || !has_program("xvfb-run") ||
      run("unshare -n ip link set lo up").status != 0)
    GTEST_SKIP() << "it needs quakespasm, xvfb, iproute2 and the right to make a network namespace";
  folder.write("meet", bytes_of(R"sh(
    ip link set lo up
    await() { for _ in $(seq 600); do grep -q "$1" "$2" && return; sleep 0.1; done; }
    spasm="stdbuf -oL /usr/games/quakespasm -basedir . -ip 127.0.0.1 -nosound"
    mesquite serve --map e1m1 2>ours & server=$!
    printf 'name Spasm\nconnect 127.0.0.1\n' >id1/autoexec.cfg
    SDL_VIDEODRIVER=x11 $spasm -window -width 320 -height 240 >/dev/null 2>&1 & guest=$!
    await 'entered' ours; kill $guest $server; wait; rm id1/autoexec.cfg
    $spasm -dedicated 2 >theirs 2>&1 & server=$!
    SDL_VIDEODRIVER=dummy mesquite --connect 127.0.0.1 --size 160x100 +name Mesquite & guest=$!
    await 'entered' theirs; kill $guest $server; wait)sh"));
  const std::string logs = output_of(fmt::format(
      "mkdir id1; ln -s {}/id1/pak0.pak id1; unshare -n xvfb-run -a bash meet; cat ours theirs", game.string()));
  EXPECT_HOLDS(logs, "Spasm entered the game");
  EXPECT_HOLDS(logs, "Mesquite entered the game");
}

}  // namespace
}  // namespace mesquite::test
