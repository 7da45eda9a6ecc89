#include "apps/cli/syntax/command_line.hpp"

#include "shell.hpp"

namespace mesquite::cli {
namespace {

using Words = std::vector<std::string>;
using test::Shell;

Invocation read(const Words& words) {
  Console console;
  return read_command_line(words, console).value();
}

TEST(CommandLine, PlaysUnlessToldOtherwise) {
  EXPECT_EQ(read({}).command, play);
  EXPECT_EQ(read({"castle.zip"}).command, play);
  EXPECT_EQ(read({"play", "games"}).arguments.files, Words{"games"});
  EXPECT_EQ(read({"demo", "verify", "demo", "map"}).arguments.demos, (Words{"demo", "map"}));
}

TEST(CommandLine, TakesALaunchersFlags) {
  const Arguments arguments =
      read({"-IWAD", "doom.wad", "-file", "a.wad", "b c.wad", "-deh", "a.deh", "-warp", "2", "7", "-skill", "4",
            "-fast", "-solo-net", "-gameversion", "Final", "-record", "try.1"})
          .arguments;
  EXPECT_EQ(arguments.game, "doom.wad");
  EXPECT_EQ(arguments.files, (Words{"a.wad", "b c.wad", "a.deh"}));
  EXPECT_EQ(arguments.setup.map, "2 7");
  EXPECT_EQ(arguments.setup.skill, 4);
  EXPECT_EQ(arguments.setup.options,
            (decltype(game::Setup::options){{"fast", ""}, {"solo-net", ""}, {"gameversion", "final"}}));
  EXPECT_EQ(arguments.play.record, "try.1.lmp");
}

TEST(CommandLine, KeepsTheOrderOfLoading) {
  EXPECT_EQ(read({"a.wad", "--mod", "b.wad", "-warp", "7", "c.wad", "-file", "d.wad"}).arguments.files,
            (Words{"a.wad", "b.wad", "c.wad", "d.wad"}));
}

TEST(CommandLine, LeavesOddNamesWhole) {
  EXPECT_EQ(read({"a,b.wad", "[old, new]", "--", "-fast"}).arguments.files,
            (Words{"a,b.wad", "./[old, new]", "./-fast"}));
}

TEST(CommandLine, TakesOptionsBeforeTheCommand) {
  const Invocation invocation = read({"-iwad", "doom2.wad", "demo", "trace", "--mod", "a.wad", "run.lmp"});
  EXPECT_EQ(invocation.command, trace_demo);
  EXPECT_EQ(invocation.arguments.game, "doom2.wad");
  EXPECT_EQ(invocation.arguments.demos, Words{"run.lmp"});
  EXPECT_EQ(read({"--json", "games"}).command, list_games);
}

TEST(CommandLine, ATimedemoThatDrawsNothingNeedsNoWindow) {
  EXPECT_EQ(read({"-timedemo", "run.lmp"}).command, play);
  EXPECT_EQ(read({"-timedemo", "run.lmp", "-nodraw", "-nosound"}).command, bench_demo);
}

TEST(CommandLine, ReadsNumbersInDecimal) {
  EXPECT_EQ(read({"demo", "bench", "--tics", "010"}).arguments.bench.tics, 10);
}

TEST(CommandLine, ReadsResponseFiles) {
  const test::ScratchFolder folder;
  const auto path = folder.write("run.rsp", bytes_of("-file \"my mod.wad\"\r\nb.wad\r\n-warp 3\r\n"));
  const Arguments arguments = read({"@" + path.string()}).arguments;
  EXPECT_EQ(arguments.files, (Words{"my mod.wad", "b.wad"}));
  EXPECT_EQ(arguments.setup.map, "3");
}

TEST_F(Shell, EveryCommandsHelpHasAnExample) {
  std::istringstream commands(output_of("mesquite --manual | grep '^.SS' | cut -d '\"' -f 2; echo mesquite demo"));
  int count = 0;
  for (std::string command; std::getline(commands, command); ++count)
    EXPECT_HOLDS(output_of(command + " --help"), ":\n  " + command);
  EXPECT_GT(count, 20);
  EXPECT_HOLDS(output_of("mesquite --help"), "-iwad");
  EXPECT_EQ(output_of("mesquite help demo trace"), output_of("mesquite demo trace -h"));
}

TEST_F(Shell, CompletesCommandsOptionsAndTheirValues) {
  EXPECT_EQ(output_of("mesquite --complete de"), "demo\n");
  EXPECT_EQ(output_of("mesquite --complete code ''"), "decompile\ndisasm\n");
  EXPECT_EQ(output_of("mesquite --complete demo verify run.lmp --ag"), "--against\n");
  EXPECT_EQ(output_of("mesquite --complete castle.wad --wat"), "--watch\n");
  EXPECT_EQ(output_of("mesquite --complete serve --vm j"), "jit\n");
  EXPECT_EQ(output_of("mesquite --complete demo verify ''"), "");
}

TEST_F(Shell, TheManualHasEachCommandWithItsOptionsAndExamples) {
  const std::string manual = output_of("mesquite --manual");
  EXPECT_HOLDS(manual, ".SS \"mesquite demo verify\"");
  EXPECT_HOLDS(manual, R"(\fB\&\-\-against\fR)");
  EXPECT_HOLDS(manual, R"(mesquite ls mod.zip \-\-recursive)");
}

TEST_F(Shell, PrintsItsVersion) { EXPECT_TRUE(output_of("mesquite --version").starts_with("mesquite 0.")); }

TEST_F(Shell, BadUsageNamesTheCause) {
  const std::pair<std::string, std::string> cases[] = {
      {"demo", "verify, trace, render, bench"},
      {"demo verfy run.lmp", "verfy"},
      {"verify run.lmp", "mesquite demo verify"},
      {"demo verify", "DEMO: none is named"},
      {"demo trace a.lmp b.lmp", "takes one"},
      {"demo render run.lmp", "--output"},
      {"demo render run.lmp -o x.png", "--tic N"},
      {"demo render run.lmp -o x.png --tic -1", "--tic -1"},
      {"demo render run.lmp -o x.png --tic 1 --fps 60", "--fps"},
      {"demo bench run.lmp --size 1920", "1920x1080"},
      {"demo bench run.lmp --size 99999x1", "16384"},
      {"demo bench run.lmp --size 640x400 --classic", "--classic"},
      {"demo bench run.lmp --threads many", "--threads many"},
      {"--renderer vulkan", "vulkan"},
      {"-iwad", "-iwad: nothing follows it"},
      {"-complevel 9", "Boom"},
      {"-turbo 200", "-turbo"},
      {"--game ''", "empty"},
      {"@missing.rsp", "missing.rsp"},
  };
  for (const auto& [words, cause] : cases) EXPECT_HOLDS(refusal_of("mesquite " + words), cause);
}

}  // namespace
}  // namespace mesquite::cli
