#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "shell.hpp"
#include "support/quake2_game.hpp"
#include "support/quake_data.hpp"

namespace mesquite::test {
namespace {

using nlohmann::json;

// The folder holds the example game's data in baseq2, and its library as the mod "gallery".
class Quake2ServerCommands : public Shell {
 protected:
  void SetUp() override {
    NamedFiles files = example_game();
    folder.write("gallery/game.so", files.extract("game.so").mapped());
    folder.write("baseq2/pak0.pak", make_pak(files));
  }

  static std::string gallery(const std::string& command) {
    return fmt::format("mesquite {} --game . --mod gallery --vm native", command);
  }
};

TEST_F(Quake2ServerCommands, ServeObeysItsCommandLineAndItsTerminal) {
  const std::string log = output_of("printf 'map nowhere\\nstatus\\nsv barrels\\nquit\\n' | " + gallery("serve") +
                                    " --port 0 +set x 5 +map base2 +x 2>&1");
  EXPECT_HOLDS(log, " at 127.0.0.1:");
  EXPECT_HOLDS(log, "\"x\" is \"5\"");
  EXPECT_HOLDS(log, "maps/nowhere.bsp");
  EXPECT_HOLDS(log, "map: base2");
  EXPECT_HOLDS(log, "3 barrels are left.");
  EXPECT_EQ(json::parse(output_of(gallery("serve --frames 20 --json")))["frames"], 20);
}

TEST_F(Quake2ServerCommands, MistakesAreExplained) {
  EXPECT_HOLDS(refusal_of("mesquite serve --game . --mod gallery --frames 1"), "run it with --vm native.");
  EXPECT_HOLDS(refusal_of(gallery("serve --frames 1 --bots 2")), "has no bots");
  EXPECT_HOLDS(refusal_of(gallery("map run --skill 4")), "from 0 to 3");
  EXPECT_HOLDS(refusal_of(gallery("map run --tics 1 --map 'base1$nowhere'")), "The map has no start \"nowhere\"");
}

TEST_F(Quake2ServerCommands, APlayerRunsAndABoxIsSwept) {
  folder.write("in.tsv", bytes_of("forward\tyaw\n400\t180\n400\t180\n400\t180\n400\t180\n"));
  const json moved =
      json::parse(output_of(gallery("map run --at 0,64,24.125 --input in.tsv --trace --json") + " | sed -n 4p"));
  EXPECT_EQ(moved["vx"], -300);
  EXPECT_EQ(moved["y"], 64);
  EXPECT_EQ(json::parse(output_of(gallery("map run --json")))["entities"], 8);

  folder.write("q.tsv", bytes_of("start_x start_y start_z end_x end_y end_z\n0 0 100 0 0 -100\n"));
  EXPECT_EQ(json::parse(output_of("mesquite map sweep --game . --map base1 q.tsv --json"))["endpos_z"], 0.03125);
}

TEST_F(Quake2ServerCommands, YamagiPlaysOnOurServerAndQuakestatReadsIt) {
  REQUIRE_UNPACKED_DATA(game, "quake2");
  if (!has_program("/usr/lib/yamagi-quake2/quake2") || !has_program("quakestat") || !has_program("xvfb-run") ||
      run("unshare -n ip link set lo up").status != 0)
    GTEST_SKIP() << "it needs yamagi-quake2, qstat, xvfb, iproute2 and the right to make a network namespace";
  // Yamagi is for ordinary users, so it gets a folder of its own.
  folder.write("meet", bytes_of(R"sh(
    ip link set lo up
    await() { for _ in $(seq 900); do [ "$(grep -c "$1" ours)" -ge "${2:-1}" ] && return; sleep 0.1; done; }
    home=$(mktemp -d); mkdir $home/baseq2; cp "$1/baseq2/pak0.pak" $home/baseq2; cp $XAUTHORITY $home/cookie
    chown -R nobody $home
    mkfifo orders; exec 3<>orders
    mesquite serve --game "$1" --map demo1 +set hostname Ours <orders 2>ours & server=$!
    await Serving
    HOME=$home XDG_DATA_HOME=$home XAUTHORITY=$home/cookie SDL_VIDEODRIVER=x11 \
      setpriv --reuid nobody --regid nogroup --clear-groups /usr/lib/yamagi-quake2/quake2 -datadir $home \
      +set r_mode 0 +set vid_fullscreen 0 +set s_initsound 0 +set vid_renderer gl1 +set r_norefresh 1 \
      +set vid_maxfps 20 +set allow_download 0 +set name Debian +connect 127.0.0.1 >theirs 2>&1 & guest=$!
    await 'Debian entered the game'
    quakestat -q2s 127.0.0.1 -P >status
    echo 'gamemap demo2' >&3; await 'Debian entered the game' 2
    echo 'map demo3' >&3; await 'Debian entered the game' 3
    echo 'say welcome' >&3
    for _ in $(seq 900); do grep -rqs 'console: welcome' theirs $home --include theirs --include '*.log' && break; sleep 0.1; done
    kill $guest $server; wait; rm -r $home)sh"));
  const std::string logs = output_of(fmt::format(
      "unshare -n xvfb-run -a bash meet {}; cat status theirs; echo entered $(grep -c 'Debian entered' ours)",
      game.string()));
  EXPECT_HOLDS(logs, "entered 3");
  EXPECT_HOLDS(logs, "Ours");
  EXPECT_HOLDS(logs, "frags ");
  EXPECT_HOLDS(logs, "console: welcome");
}

}  // namespace
}  // namespace mesquite::test
