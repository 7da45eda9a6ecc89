// Damaged files and a machine at its limits get a message and a status, never a signal.
#include "catalog/catalog.hpp"
#include "host/save_file.hpp"
#include "shell.hpp"

namespace mesquite::test {
namespace {

class Failures : public CastleShell {
 protected:
  // Runs `script` on damaged copies of a file, each named `copy`. Gives the number refused.
  int refusals_of_damaged(const std::string& original, const std::string& copy, const std::string& script) const {
    const File file = read_file(folder.path() / original);
    std::mt19937 random(1);
    int refusals = 0;
    for (int i = 0; i < 25; ++i) {
      folder.write(copy, damaged(file.bytes, random));
      const ShellResult result = run("timeout 60 " + script);
      EXPECT_LE(result.status, 2) << "copy " << i << ": " << result.err;
      if (result.status != 2) continue;
      EXPECT_HOLDS(result.err, "mesquite: ");
      ++refusals;
    }
    return refusals;
  }
};

TEST_F(Failures, DamagedMaps) {
  output_of("mesquite map nodes castle.wad -o built.wad");
  EXPECT_GT(refusals_of_damaged("built.wad", "bad.wad",
                                "mesquite demo bench run.lmp --game freedoom2.wad --mod bad.wad --classic"),
            0);
  EXPECT_GT(refusals_of_damaged("castle.wad", "bad.wad", "mesquite map nodes bad.wad -o out.wad"), 0);
}

TEST_F(Failures, DamagedDemos) {
  formats::doom::Demo demo = exit_run();
  demo.commands.resize(5);
  write("short.lmp", demo);
  EXPECT_GT(refusals_of_damaged("short.lmp", "bad.lmp", "mesquite demo verify bad.lmp $CASTLE"), 0);
}

TEST_F(Failures, DamagedSaves) {
  const auto content =
      catalog::open({.game = folder.path() / "freedoom2.wad", .files = {folder.path() / "castle.wad"}}, ignore_warning)
          .content;
  host::write_save(folder.path() / "good.save", *content, *content->start({}), nullptr, "");
  const std::string load = " --frames 1 --no-sound --size 320x200 --load ";
  output_of("mesquite $CASTLE" + load + "good.save");
  EXPECT_HOLDS(refusal_of("mesquite --game freedoom2.wad" + load + "good.save"), "castle.wad");
  EXPECT_HOLDS(refusal_of("mesquite $CASTLE" + load + "run.lmp"), "run.lmp: it is not a Mesquite save");
  EXPECT_GT(refusals_of_damaged("good.save", "bad.save", "mesquite $CASTLE" + load + "bad.save"), 20);
}

TEST_F(Failures, EachRefusalNamesItsFile) {
  output_of("head -c 4000000 freedoom2.wad >half.wad; head -c 200 castle.wad >cut.wad; : >empty.lmp; mkfifo fifo");
  const std::pair<std::string, std::string> cases[] = {
      {"demo verify run.lmp --game half.wad", "half.wad: "},
      {"demo verify run.lmp $CASTLE --mod cut.wad", "cut.wad: "},
      {"demo trace empty.lmp $CASTLE", "empty.lmp: "},
      {"demo trace fifo $CASTLE", "fifo: "},
      {"demo trace castle.wad $CASTLE", "castle.wad: "},
      {"demo trace builtin:DEMO9 $CASTLE", "DEMO9"},
      {"demo trace run.lmp $CASTLE -gameversion 7", "7"},
      {"demo verify run.lmp $CASTLE --against castle.wad", "castle.wad: "},
      {"demo render run.lmp $CASTLE --tic 1 -o run.lmp/x.png", "run.lmp/x.png: "},
      {"demo render run.lmp $CASTLE -o run.lmp/x.mp4", "run.lmp/x.mp4: "},
      {"demo render run.lmp $CASTLE --tic 1 -o ./castle.wad", "one of the files being played"},
      {"map nodes run.lmp -o out.wad", "run.lmp: "},
      {"$CASTLE --map 77 --frames 1", "77"},
  };
  for (const auto& [words, cause] : cases) EXPECT_HOLDS(refusal_of("mesquite " + words), cause);
}

TEST_F(Failures, AClosedPipeEndsATraceQuietlyButIsNoVerdict) {
  const ShellResult trace = run("mesquite demo trace builtin:DEMO1 --game freedoom2.wad --json | head -n 1");
  EXPECT_EQ(trace.status, 0);
  EXPECT_EQ(trace.err, "");
  EXPECT_HOLDS(refusal_of("exec 3> >(true); wait $!; mesquite demo verify run.lmp $CASTLE >&3"), "closed");
}

TEST_F(Failures, AFullDiskIsAnError) {
  for (const std::string words : {"demo trace run.lmp $CASTLE", "demo verify run.lmp $CASTLE", "games", "--help"})
    EXPECT_HOLDS(refusal_of("mesquite " + words + " >/dev/full"), "standard output: it cannot be written");
  output_of("mesquite demo verify run.lmp $CASTLE 2>/dev/full");

  EXPECT_HOLDS(refusal_of("echo old >a.png; ulimit -f 2; mesquite demo render run.lmp $CASTLE --tic 1 -o a.png"),
               "a.png: it cannot be written");
  EXPECT_EQ(output_of("cat a.png"), "old\n");
}

TEST_F(Failures, RunningOutOfMemoryIsAnError) {
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "the address sanitizer cannot start under a limit on memory";
#endif
  EXPECT_HOLDS(refusal_of("ulimit -v 500000; mesquite demo bench run.lmp $CASTLE --size 16384x16384 --rgb"),
               "not enough memory");
  // Too little for so many threads' stacks.
  const std::string crowd = "mesquite demo verify $(printf 'run.lmp %.0s' {1..256}) $CASTLE --threads 256";
  EXPECT_LE(run("ulimit -v 500000; timeout 60 " + crowd).status, 2);
}

}  // namespace
}  // namespace mesquite::test
