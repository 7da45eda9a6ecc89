// Each command from end to end, on good input.
#include <algorithm>
#include <cmath>
#include <csignal>
#include <cstring>
#include <sstream>

#include <nlohmann/json.hpp>

#include "shell.hpp"
#include "support/test_zips.hpp"

namespace mesquite::test {
namespace {

using nlohmann::json;

std::vector<json> json_lines(const std::string& text) {
  std::vector<json> objects;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) objects.push_back(json::parse(line));
  return objects;
}

using Verify = CastleShell;

TEST_F(Verify, ReportsAFinishedLevel) {
  const json verdict = json::parse(output_of("mesquite demo verify run.lmp $CASTLE --json"));
  EXPECT_EQ(verdict["demo"], "run.lmp");
  EXPECT_EQ(verdict["tics"], 70);
  EXPECT_EQ(verdict["health"], 101);
  EXPECT_EQ(verdict["origin"].size(), 3);
  EXPECT_EQ(verdict["levels"], json::parse(R"([{"map": "MAP01", "finished": true, "tics": 25, "time": "0:00.71",
      "kills": 0, "total_kills": 0, "items": 1, "total_items": 2, "secrets": 0, "total_secrets": 0}])"));
  EXPECT_EQ(output_of("mesquite demo verify run.lmp $CASTLE | tr -s ' '"),
            "demo verdict map time kills items secrets\n"
            "run.lmp finished MAP01 0:00.71 0/0 1/2 0/0\n");
}

TEST_F(Verify, ExitsWithTheWorstStatusAndJudgesEveryDemo) {
  EXPECT_EQ(run("mesquite demo verify run.lmp idle.lmp $CASTLE").status, 1);

  const ShellResult result =
      run("head -c 5 run.lmp >cut.lmp; mesquite demo verify cut.lmp gone.lmp idle.lmp run.lmp $CASTLE --json");
  EXPECT_EQ(result.status, 2);
  std::vector<std::string> verdicts;
  for (const json& line : json_lines(result.out)) verdicts.push_back(line["verdict"]);
  EXPECT_EQ(verdicts, (std::vector<std::string>{"error", "error", "unfinished", "finished"}));
  EXPECT_HOLDS(result.err, "4 demos: 1 passed, 1 failed, 2 could not be played");
}

TEST_F(Verify, TakesAFolderOfThousandsInOrderOnAnyNumberOfThreads) {
  const Bytes demo = formats::doom::write_demo(exit_run());
  std::vector<ZipEntry> entries;
  for (int i = 1000; i < 3000; ++i) entries.push_back({std::to_string(i) + ".lmp", demo});
  folder.write("runs/older/all.zip", make_zip(entries));
  write("runs/newest.LMP", exit_run());

  const std::string output = output_of("mesquite demo verify runs $CASTLE --json --threads 4");
  EXPECT_EQ(std::ranges::count(output, '\n'), 2001);
  EXPECT_TRUE(output == output_of("mesquite demo verify runs $CASTLE --json --threads 1"));
}

TEST_F(Verify, GivesEachDemoOfAMixedFolderItsOwnMods) {
  formats::doom::Demo demo = exit_run();
  demo.game = "freedoom2.wad";
  write("plain.lmp", demo);
  demo.mods = {"castle.wad"};
  write("modded.lmp", demo);

  const std::vector<json> lines = json_lines(run("mesquite demo verify plain.lmp modded.lmp --json").out);
  ASSERT_EQ(lines.size(), 2);
  EXPECT_EQ(lines[0]["verdict"], "unfinished");
  EXPECT_EQ(lines[1]["verdict"], "finished");
}

TEST_F(Verify, SaysWhenTheFilesDifferFromTheRecordings) {
  formats::doom::Demo demo = exit_run();
  demo.game = "doom2.wad";
  demo.mods = {"keep.wad"};
  write("other.lmp", demo);
  const ShellResult result = run("mesquite demo verify other.lmp $CASTLE --json");
  EXPECT_EQ(json::parse(result.out)["notes"].size(), 3);
  EXPECT_HOLDS(result.err, "other.lmp: it was recorded with the game doom2.wad, not freedoom2.wad");
  EXPECT_HOLDS(run("mesquite demo trace other.lmp $CASTLE").err, "keep.wad");
}

TEST_F(Verify, NamesTheFirstDifferenceFromATrace) {
  output_of("mesquite demo trace run.lmp $CASTLE >run.tsv");
  EXPECT_HOLDS(output_of("mesquite demo verify run.lmp $CASTLE --against run.tsv"), "every tic matches");

  formats::doom::Demo demo = exit_run();
  demo.commands[5].forward = 49;
  write("slower.lmp", demo);
  const ShellResult result = run("mesquite demo verify slower.lmp $CASTLE --against run.tsv");
  EXPECT_EQ(result.status, 1);
  EXPECT_HOLDS(result.out, "tic 5: x is ");
  const json verdict = json::parse(run("mesquite demo verify slower.lmp $CASTLE --against run.tsv --json").out);
  EXPECT_EQ(verdict["difference"]["tic"], 5);
  EXPECT_EQ(verdict["difference"]["column"], "x");
}

TEST_F(Verify, ReadsAPackedTrace) {
  if (!has_program("xz")) GTEST_SKIP() << "xz is not installed";
  output_of("mesquite demo trace run.lmp $CASTLE | xz >run.tsv.xz");
  EXPECT_HOLDS(output_of("mesquite demo verify run.lmp $CASTLE --against run.tsv.xz"), "every tic matches");
}

TEST_F(Verify, KeepsAnyNameAsText) {
  write("odd/\"a\"\n\x1b[2J\xE9.lmp", exit_run());
  EXPECT_EQ(json_lines(output_of("mesquite demo verify odd $CASTLE --json")).size(), 1);
  const std::string table = output_of("mesquite demo verify odd $CASTLE");
  EXPECT_EQ(std::ranges::count(table, '\n'), 2);
  EXPECT_EQ(std::ranges::count(table, '\x1b'), 0);
}

TEST_F(Verify, ShowsProgressOnlyOnATerminal) {
  if (!has_program("script")) GTEST_SKIP() << "script is not installed";
  EXPECT_HOLDS(output_of("script -qec \"mesquite demo verify run.lmp run.lmp $CASTLE\" /dev/null"), "] 2 of 2 demos");
  EXPECT_EQ(run("mesquite demo verify run.lmp run.lmp $CASTLE").err.find('\r'), std::string::npos);
}

using Trace = CastleShell;

TEST_F(Trace, HasARowForEachTic) {
  const std::string trace = output_of("mesquite demo trace run.lmp $CASTLE");
  EXPECT_TRUE(trace.starts_with("tic\tmap\trng\tx\t"));
  EXPECT_EQ(std::ranges::count(trace, '\n'), 71);
  const std::vector<json> rows = json_lines(output_of("mesquite demo trace run.lmp $CASTLE --json"));
  ASSERT_EQ(rows.size(), 70);
  EXPECT_EQ(rows[69]["tic"], 69);
  EXPECT_EQ(rows[69]["map"], "MAP01");
}

TEST_F(Trace, IsTheSameHoweverItIsAskedFor) {
  const std::string trace = output_of("mesquite demo trace run.lmp $CASTLE");
  for (const std::string words : {"-iwad freedoom2.wad -file castle.wad run.lmp", "$CASTLE -playdemo RUN",
                                  "run.lmp $CASTLE -skill 1 -warp 7 -fast -nomonsters -demoextend"}) {
    EXPECT_EQ(output_of("mesquite demo trace " + words), trace) << words;
  }
  EXPECT_EQ(output_of("mesquite demo trace builtin:DEMO1 --game freedoom2.wad | cksum"),
            output_of("mesquite demo trace -playdemo demo1 -iwad freedoom2.wad | cksum"));
  EXPECT_HOLDS(run("mesquite demo trace run.lmp $CASTLE -skill 1 -fast").err, "--skill, --fast: not used");
}

using Bench = CastleShell;

TEST_F(Bench, DrawingLeavesTheGameAsItWas) {
  const auto bench = [&](const std::string& words) {
    return json::parse(output_of("mesquite demo bench builtin:DEMO1 --game freedoom2.wad --tics 90 --json " + words));
  };
  const json undrawn = bench("--no-draw");
  EXPECT_EQ(undrawn["tics"], 90);
  EXPECT_EQ(undrawn["frames"], 0);
  EXPECT_GT(undrawn["cpu_seconds"], 0);
  for (const std::string words : {"--classic", "--size 333x187 --rgb --threads 3"}) {
    const json drawn = bench(words);
    EXPECT_EQ(drawn["frames"], 90);
    EXPECT_EQ(drawn["state_hash"], undrawn["state_hash"]) << words;
  }
}

using Render = CastleShell;

TEST_F(Render, WritesOneTicAsAPng) {
  // Width, height, bits and colour type.
  const auto header_of = [&](const std::string& words) {
    return output_of("mesquite demo render run.lmp $CASTLE --tic 9 -o new/frame.png " + words +
                     " && od -An -j16 -N10 -tu1 new/frame.png | tr -s ' '");
  };
  EXPECT_EQ(header_of("--classic"), " 0 0 1 64 0 0 0 200 8 3\n");
  EXPECT_EQ(header_of("--size 201x99"), " 0 0 0 201 0 0 0 99 8 2\n");
  EXPECT_HOLDS(refusal_of("mesquite demo render run.lmp $CASTLE --tic 70 -o x.png"), "from 0 to 69");
}

class Video : public CastleShell {
 protected:
  void SetUp() override {
    CastleShell::SetUp();
    if (!has_program("ffmpeg")) GTEST_SKIP() << "ffmpeg is not installed";
  }

  // When the values first differ from those at `start`, by more than `margin`.
  template <class Value>
  double moment_of_change(const std::string& raw, double rate, double start, double margin) const {
    std::vector<Value> values(raw.size() / sizeof(Value));
    std::memcpy(values.data(), raw.data(), values.size() * sizeof(Value));
    const auto from = values.begin() + std::min<std::size_t>(start * rate, values.size());
    const auto change = std::find_if(from, values.end(), [&](Value value) { return std::abs(value - *from) > margin; });
    return (change - values.begin()) / rate;
  }
};

TEST_F(Video, AShotIsSeenAndHeardTogether) {
  formats::doom::Demo demo = new_demo();
  demo.commands.resize(140);
  demo.commands[101].buttons = formats::doom::TicCommand::attack_bit;
  write("shot.lmp", demo);
  constexpr double shot_time = 105.0 / 35;  // The pistol fires four tics after its trigger.

  for (const int frame_rate : {35, 60}) {
    const std::string render = "mesquite demo render shot.lmp $CASTLE --size 161x101 --no-music -o 'a:b -c.mp4' --fps ";
    output_of(render + std::to_string(frame_rate) + " && mv a:b* shot.mp4");
    const std::string decode = "ffmpeg -loglevel error -i shot.mp4 ";
    const std::string brightness = output_of(decode + "-vf scale=1:1:flags=area -pix_fmt gray -f rawvideo -");
    const std::string sound = output_of(decode + "-ac 1 -ar 8000 -f s16le -");

    EXPECT_EQ(brightness.size(), 4 * frame_rate);
    EXPECT_NEAR(sound.size() / 16000.0, 4, 0.05);
    EXPECT_NEAR(moment_of_change<std::uint8_t>(brightness, frame_rate, 2, 2), shot_time, 1.0 / 35);
    EXPECT_NEAR(moment_of_change<std::int16_t>(sound, 8000, 2, 500), shot_time, 1.0 / 35);
  }
}

TEST_F(Video, TakesAPartOfADemoAndFormatsWithoutSound) {
  EXPECT_EQ(json::parse(output_of(
                "mesquite demo render run.lmp $CASTLE --classic --from 10 --to 19 -o a.gif --json"))["frames"],
            10);
  EXPECT_EQ(output_of("head -c 3 a.gif"), "GIF");
}

TEST_F(Video, AFailureLeavesTheOldFileAndNothingElse) {
  output_of("mkdir films; echo old >films/run.nonsense; echo old >films/run.mp4");
  const std::string render = "mesquite demo render builtin:DEMO1 --game freedoom2.wad --classic -o films/";
  EXPECT_HOLDS(refusal_of(render + "run.nonsense"), "run.nonsense: ffmpeg could not write it");
  EXPECT_HOLDS(refusal_of("PATH=${PATH%%:*} " + render + "run.mp4"), "install ffmpeg");
  const std::string interrupt = " & until ls films/.m* || ! kill -0 $!; do sleep 0.02; done; kill $!; wait $!";
  EXPECT_EQ(run(render + "run.mp4" + interrupt).status, 128 + SIGTERM);
  EXPECT_EQ(output_of("ls -A films; cat films/*"), "run.mp4\nrun.nonsense\nold\nold\n");
}

using Nodes = CastleShell;

TEST_F(Nodes, AMapThatIsBuiltPlaysAlikeAndNeedsNoRepair) {
  const json map = json::parse(output_of("mesquite map nodes castle.wad -o built.wad --json"));
  EXPECT_EQ(map["map"], "MAP01");
  EXPECT_EQ(map["subsectors"], 2);
  const ShellResult built = run("mesquite demo trace run.lmp --game freedoom2.wad --mod built.wad");
  EXPECT_EQ(built.err, "");
  EXPECT_EQ(built.out, output_of("mesquite demo trace run.lmp $CASTLE"));
  output_of("mesquite map nodes castle.wad -o castle.wad && cmp castle.wad built.wad");
}

using Machine = CastleShell;

TEST_F(Machine, GamesAreKnownByContent) {
  output_of("cp -L freedoom2.wad MYSTERY.WAD; rm freedoom2.wad");
  const std::vector<json> games = json_lines(output_of("mesquite games --json"));
  const auto mystery = std::ranges::find_if(
      games, [](const json& game) { return game["path"].get<std::string>().ends_with("MYSTERY.WAD"); });
  ASSERT_NE(mystery, games.end());
  EXPECT_EQ((*mystery)["id"], "freedoom2");
  EXPECT_EQ((*mystery)["engine"], "doom");
  EXPECT_HOLDS(output_of("mesquite games"), "Freedoom: Phase 2");
}

TEST_F(Machine, DoctorSaysWhatItFound) {
  EXPECT_HOLDS(output_of("mesquite doctor"), "Freedoom: Phase 2");
  EXPECT_GE(json::parse(output_of("mesquite doctor --json"))["processors"], 1);
}

using Play = CastleShell;

TEST_F(Play, TimesADemo) {
  EXPECT_EQ(json::parse(output_of("mesquite $CASTLE -timedemo run -nosound --size 320x200 --json"))["tics"], 70);
}

TEST_F(Play, RecordsADemoThatNamesItsFiles) {
  output_of("mesquite $CASTLE -skill 2 -record mine -nosound --size 320x200 --frames 10");
  const formats::doom::Demo demo = formats::doom::read_demo(read_file(folder.path() / "mine.lmp"), ignore_warning);
  EXPECT_EQ(demo.skill, 1);
  EXPECT_EQ(demo.mods, std::vector<std::string>{"castle.wad"});
}

}  // namespace
}  // namespace mesquite::test
