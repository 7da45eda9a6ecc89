#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "shell.hpp"
#include "support/quake3_data.hpp"
#include "support/quake3_game.hpp"

namespace mesquite::test {
namespace {

using nlohmann::json;

// The folder holds a made-up game in baseq3, where it is found by itself.
class Quake3Commands : public Shell {
 protected:
  void SetUp() override { folder.write("baseq3/pak0.pk3", make_zip(quake3_game())); }
};

TEST_F(Quake3Commands, ServeObeysItsCommandLineAndItsTerminal) {
  const std::string log = output_of(
      "printf 'map nowhere\\nstatus\\nquit\\n' | mesquite serve --game . --port 0 +set x 5 +map room +x 2>&1");
  EXPECT_HOLDS(log, "Serving Quake III Arena at 127.0.0.1:");
  EXPECT_HOLDS(log, "\"x\" is:\"5\"");
  EXPECT_HOLDS(log, "no such map");
  EXPECT_HOLDS(log, "map: room");
}

TEST_F(Quake3Commands, SystemCallsAreTracedByName) {
  EXPECT_HOLDS(output_of("mesquite map run --game . --trace-syscalls 2>&1"),
               "trace: G_LOCATE_GAME_DATA(0x1000, 64, 516, 0x927c0, 468)\n");
}

TEST_F(Quake3Commands, MistakesAreExplained) {
  EXPECT_HOLDS(refusal_of("mesquite serve --game . --frames 1 --vm fast"), "interpret, jit or native");
  EXPECT_HOLDS(refusal_of("mesquite serve --game . --frames 1 --map nowhere"), "maps/nowhere.bsp");
  EXPECT_HOLDS(refusal_of("mesquite serve --game . --frames 1 --bots 2"), "has no bots");
  EXPECT_HOLDS(refusal_of("mesquite serve --game . --frames 1 --players 65"), "room for 64");
}

TEST_F(Quake3Commands, ADownloadsLibraryIsNotLoadedUnaskedEvenIfItIsAWholeGame) {
  folder.write("download/pak0.pk3", make_zip(quake3_game()));
  folder.write("download/pak1.pk3", make_zip({{"vm/qagame.qvm", text_bytes("NTVE")}}));
  for (const char* const name : {"download/qagamex86_64.so", "download/qagameaarch64.so"}) folder.write(name, Bytes(9));
  EXPECT_HOLDS(refusal_of("mesquite serve --game download --frames 1"), "If you trust it, run it with --vm native.");
}

TEST_F(Quake3Commands, APlayerRunsThroughOpenArena) {
  REQUIRE_OPEN_ARENA();
  const std::string run = fmt::format("mesquite map run --game {} --map oa_dm1 ", open_arena_folder);
  folder.write("in.tsv", bytes_of("forward\tyaw\n127\t180\n127\t180\n127\t180\n127\t180\n"));
  const json moved = json::parse(output_of(run + "--at 296,1152,150 --input in.tsv --trace --json | sed -n 4p"));
  EXPECT_LT(moved["vx"], -10);
  EXPECT_NEAR(moved["y"], 1152, 0.1);
  EXPECT_GT(json::parse(output_of(run + "--json"))["entities"], 20);
}

TEST_F(Quake3Commands, ATrialIsTheSameMatchEveryTime) {
  REQUIRE_OPEN_ARENA();
  const std::string serve = fmt::format("mesquite serve --game {} --bots 6 --frames 500 --json ", open_arena_folder);
  const auto match = [&](const char* more) { return output_of(serve + more + " 2>&1 | grep -v Serving"); };
  const std::string first = match("");
  EXPECT_HOLDS(first, "Kill: ");
  EXPECT_EQ(match(""), first);
  EXPECT_NE(match("+set sv_seed 1"), first);
}

TEST_F(Quake3Commands, DebiansClientPlaysOnOurServerAndQuakestatReadsIt) {
  REQUIRE_OPEN_ARENA();
  if (!has_program("/usr/games/openarena") || !has_program("quakestat") || !has_program("xvfb-run") ||
      run("unshare -n ip link set lo up").status != 0)
    GTEST_SKIP() << "it needs openarena, qstat, xvfb, iproute2 and the right to make a network namespace";
  folder.write("meet", bytes_of(R"sh(
    ip link set lo up
    await() { for _ in $(seq 1800); do grep -q "$1" ours && return; sleep 0.1; done; }
    mkfifo orders; exec 3<>orders
    mesquite serve --game "$1" --map oa_dm1 +set sv_hostname Ours <orders 2>ours & server=$!
    await Serving
    HOME=$PWD SDL_VIDEODRIVER=x11 /usr/games/openarena +set r_mode 0 +set r_fullscreen 0 +set s_initsound 0 \
      +set cl_renderer opengl1 +set r_norefresh 1 +set com_introplayed 1 +set name Debian \
      +set activeAction '"say arrived"' +connect 127.0.0.1 >theirs 2>&1 & guest=$!
    await 'say: Debian: arrived'
    quakestat -q3s 127.0.0.1 -P >status
    echo 'map oa_dm4' >&3; await InitGame.*oa_dm4
    for _ in $(seq 1800); do sed -n '/InitGame.*oa_dm4/,$p' ours | grep 'ClientBegin: 0' >>status && break; sleep 0.1; done
    kill -KILL $guest # Its handler of gentler signals can deadlock.
    kill $server; wait)sh"));
  const std::string logs =
      output_of(fmt::format("unshare -n xvfb-run -a bash meet {}; cat status; grep say: ours", open_arena_folder));
  EXPECT_HOLDS(logs, "say: Debian: arrived");
  EXPECT_HOLDS(logs, "oa_dm1");
  EXPECT_HOLDS(logs, "Ours");
  EXPECT_HOLDS(logs, "frags ");
  EXPECT_HOLDS(logs, "ClientBegin: 0");
}

}  // namespace
}  // namespace mesquite::test
