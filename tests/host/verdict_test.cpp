#include "host/verdict.hpp"

#include <gtest/gtest.h>

#include "host/replay.hpp"
#include "support/test_files.hpp"
#include "toy_game.hpp"

namespace mesquite::host {
namespace {

using test::toy_demo;
using test::ToyContent;
using test::ToyGame;
using testing::IsSubstring;
using Notes = std::vector<std::string>;

constexpr std::string_view true_trace =
    "steps\tplace\thalf\tstirred\n"
    "1\tin\t0.5\t0000000a\n"
    "2\tout\t1\t0000019e\n";

game::Demo finishing_demo() { return toy_demo({10, ToyGame::exit_command}); }

Verdict judge_against(std::string_view text) {
  const ReferenceTrace trace(File{.name = "run.tsv", .bytes = bytes_of(text)});
  return judge_demo(ToyContent(), finishing_demo(), "run.toy", &trace);
}

// As "tic column found expected".
std::string difference_from(std::string_view text) {
  const std::optional<Difference> at = judge_against(text).difference;
  return at ? std::to_string(at->tic) + " " + at->column + " " + at->found + " " + at->expected : "none";
}

std::string refusal_of(std::string_view text) {
  return test::data_error_from([&] { judge_against(text); });
}

Notes notes_for(const Notes& loaded, const std::string& game, const Notes& mods) {
  game::Identity identity{.id = "doom2"};
  for (const std::string& name : loaded) identity.files.push_back({.name = name});
  return compare_with_recording(identity, {.recorded_game = game, .recorded_mods = mods});
}

TEST(Trace, HasTheGamesOwnColumns) {
  const game::Demo demo = finishing_demo();
  Replay replay(ToyContent(), demo, "run.toy");
  std::string text = trace_header(replay.game()) + "\n";
  while (!replay.at_end()) {
    replay.advance();
    text += trace_row(replay.game()) + "\n";
  }
  EXPECT_EQ(text, true_trace);
}

TEST(Verdict, SaysWhetherALevelIsFinished) {
  EXPECT_TRUE(judge_demo(ToyContent(), finishing_demo(), "run.toy").finishes_a_level());
  EXPECT_FALSE(judge_demo(ToyContent(), toy_demo({1, 2}), "run.toy").finishes_a_level());
  EXPECT_FALSE(judge_demo(ToyContent(), toy_demo({}), "run.toy").finishes_a_level());
}

TEST(Verdict, AFaultNamesTheDemoAndTheTic) {
  const game::Demo demo = toy_demo({1, 2, ToyGame::fault_command});
  EXPECT_PRED_FORMAT2(IsSubstring, "run.toy: tic 2: the toy broke. ",
                      test::data_error_from([&] { judge_demo(ToyContent(), demo, "run.toy"); }));
}

TEST(ReferenceTrace, MatchesHoweverItWasSaved) {
  EXPECT_EQ(difference_from(true_trace), "none");
  EXPECT_EQ(difference_from("\xEF\xBB\xBFSTIRRED\tsteps\r\n0000000A\t1\r\n0000019E \t2\r\n\r\n"), "none");
  EXPECT_EQ(difference_from("place\nin\nout"), "none");
}

TEST(ReferenceTrace, NamesTheFirstDifferenceAndStillPlaysToTheEnd) {
  EXPECT_EQ(difference_from("steps\tplace\thalf\n1\tin\t0.5\n2\tin\t7\n"), "1 place out in");
  EXPECT_TRUE(judge_against("steps\n9\n9\n").finishes_a_level());
}

TEST(ReferenceTrace, MustBeAsLongAsTheDemo) {
  EXPECT_EQ(difference_from("steps\n1\n"), "1 steps 2 ");
  EXPECT_EQ(difference_from("steps\n1\n2\n3\n"), "2 steps  3");
}

TEST(ReferenceTrace, RefusesWhatIsNoTraceOfThisGame) {
  EXPECT_PRED_FORMAT2(IsSubstring, "run.tsv: the trace has no header", refusal_of(" \n"));
  EXPECT_PRED_FORMAT2(IsSubstring, "a column \"rng\"", refusal_of("steps\trng\n1\t2\n"));
  EXPECT_PRED_FORMAT2(IsSubstring, "run.tsv: line 3", refusal_of("steps\tplace\n1\tin\n2\n"));
  EXPECT_PRED_FORMAT2(IsSubstring, "xz file is damaged",
                      refusal_of("\xFD"
                                 "7zXZ and no more"));
}

TEST(ReferenceTrace, DamageIsADifferenceOrARefusal) {
  std::mt19937 random(1);
  int noticed = 0;
  for (int i = 0; i < 500; ++i) {
    const Bytes bytes = test::damaged(bytes_of(true_trace), random);
    if (!refusal_of(as_text(bytes)).empty() || difference_from(as_text(bytes)) != "none") ++noticed;
  }
  EXPECT_GT(noticed, 480);
}

TEST(Recording, AgreesWhateverTheFoldersAndLetterCase) {
  EXPECT_EQ(notes_for({"a/DOOM2.WAD", "b.zip/Castle.wad"}, "doom2.wad", {"castle.WAD"}), Notes{});
  EXPECT_EQ(notes_for({"renamed.wad"}, "doom2.wad", {}), Notes{});
  EXPECT_EQ(notes_for({"doom2.wad", "a.wad", "a.deh"}, "doom2.wad", {"a.deh", "a.wad"}), Notes{});
}

TEST(Recording, SaysNothingWithoutAFooter) { EXPECT_EQ(notes_for({"doom2.wad", "a.wad"}, "", {}), Notes{}); }

TEST(Recording, NamesEachDifference) {
  EXPECT_EQ(notes_for({"doom2.wad", "b.wad"}, "tnt.wad", {"a.wad"}),
            (Notes{"it was recorded with the game tnt.wad, not doom2.wad",
                   "it was recorded with a.wad, not loaded here", "it was recorded without b.wad"}));
  EXPECT_EQ(notes_for({"doom2.wad", "b.wad", "a.wad"}, "doom2.wad", {"a.wad", "b.wad"}),
            Notes{"it was recorded with its mods in the order a.wad, b.wad"});
}

}  // namespace
}  // namespace mesquite::host
