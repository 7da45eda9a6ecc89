#include <climits>
#include <random>

#include <gtest/gtest.h>

#include "base/archive.hpp"
#include "support/acs_builder.hpp"
#include "support/acs_witness.hpp"
#include "support/test_files.hpp"

namespace mesquite::test::acs {
namespace {

using testing::IsSubstring;
using vm::acs::State;

const std::vector<std::string> strings{"zero", "one"};

std::string log_of(const Code& code) {
  AcsBench bench(behavior({{1, code}}, strings));
  bench.start(1);
  bench.run();
  return bench.host.log;
}

int value_of(const Code& code) {
  AcsBench bench(behavior({{1, code + Code{AssignWorldVar, 63}}}));
  bench.start(1);
  bench.run();
  return bench.globals.variables[63];
}

std::string fault_of(const Code& code) {
  AcsBench bench(behavior({{7, code}}, strings));
  bench.start(7);
  try {
    bench.run(100);
  } catch (const GameFault& fault) {
    return fault.what();
  }
  return "";
}

TEST(Acs, Calculates) {
  const std::vector<std::array<int, 4>> cases{
      {7, Add, 3, 10},      {7, Subtract, 3, 4},   {7, Multiply, -3, -21},
      {-7, Divide, 2, -3},  {-7, Modulus, 3, -1},  {INT_MIN, Divide, -1, INT_MIN},
      {7, EQ, 7, 1},        {7, NE, 7, 0},         {INT_MIN, Modulus, -1, 0},
      {3, LT, 7, 1},        {3, GT, 7, 0},         {INT_MAX, Add, 1, INT_MIN},
      {7, LE, 7, 1},        {3, GE, 7, 0},         {6, AndBitwise, 3, 2},
      {6, OrBitwise, 3, 7}, {6, EorBitwise, 3, 5}, {3, LShift, 34, 12},
      {-8, RShift, 1, -4},  {2, AndLogical, 4, 1}, {0, AndLogical, 4, 0},
      {2, OrLogical, 0, 1}, {0, OrLogical, 0, 0}};
  for (const auto& [a, op, b, result] : cases) EXPECT_EQ(value_of(with({a, b}, {op})), result) << "opcode " << op;
  EXPECT_EQ(value_of(with({5}, {UnaryMinus})), -5);
  EXPECT_EQ(value_of(with({5}, {NegateLogical})), 0);
  EXPECT_EQ(value_of(with({5, 6}, {Drop, Nop})), 5);
}

TEST(Acs, ALogicalOperationDecidedByItsSecondOperandLeavesTheFirst) {
  EXPECT_EQ(value_of(with({100, 9, 0}, {AndLogical, Add})), 9);
  EXPECT_EQ(value_of(with({100, 9, 1}, {AndLogical, Add})), 101);
  EXPECT_EQ(value_of(with({100, 9, 1}, {OrLogical, Add})), 10);
}

TEST(Acs, UpdatesVariablesOfEachScopeApart) {
  for (int scope = 0; scope < 3; ++scope) {
    const Code updates = with({20}, {AssignScriptVar + scope, 9}) + with({5}, {AddScriptVar + scope, 9}) +
                         with({1}, {SubScriptVar + scope, 9}) + with({10}, {MulScriptVar + scope, 9}) +
                         with({7}, {DivScriptVar + scope, 9}) + with({13}, {ModScriptVar + scope, 9}) +
                         Code{IncScriptVar + scope, 9, IncScriptVar + scope, 9, DecScriptVar + scope, 9};
    for (int read = 0; read < 3; ++read)
      EXPECT_EQ(value_of(updates + Code{PushScriptVar + read, 9}), read == scope ? 9 : 0);
  }
}

TEST(Acs, Branches) {
  EXPECT_EQ(value_of(with({1, 1}, {IfGoto, word(7), UnaryMinus})), 1);
  EXPECT_EQ(value_of(with({1, 0}, {IfGoto, word(7), UnaryMinus})), -1);
  EXPECT_EQ(value_of(with({1, 0}, {IfNotGoto, word(7), UnaryMinus})), 1);
  EXPECT_EQ(value_of(with({1}, {Goto, word(5), UnaryMinus})), 1);
  EXPECT_EQ(value_of(with({1, 4}, {CaseGoto, 4, word(8), UnaryMinus})), 1);
  EXPECT_EQ(value_of(with({1, 5}, {CaseGoto, 4, word(8), UnaryMinus})), -5);
  EXPECT_EQ(value_of({IncMapVar, 0, PushMapVar, 0, CaseGoto, 3, word(9), Drop, Restart, PushMapVar, 0}), 3);
}

TEST(Acs, AsksItsHost) {
  for (const auto& [op, answer] :
       {std::pair{LineSide, 11}, {PlayerCount, 12}, {GameType, 13}, {GameSkill, 14}, {Timer, 15}})
    EXPECT_EQ(value_of({op}), answer);
  EXPECT_EQ(value_of(with({10, 16}, {Random})), 14);
  EXPECT_EQ(value_of({RandomDirect, 10, 16}), 14);
  EXPECT_EQ(value_of(with({3, 4}, {ThingCount})), 304);
  EXPECT_EQ(value_of({ThingCountDirect, 3, 4}), 304);
  EXPECT_EQ(value_of(with({8}, {ThingCountDirect, 0, 0})), 8);
}

TEST(Acs, TellsItsHost) {
  EXPECT_EQ(log_of(with({5, 1}, {ChangeFloor, ChangeFloorDirect, 6, 0})), "floor 5 one;floor 6 zero;");
  EXPECT_EQ(log_of(with({5, 1}, {ChangeCeiling, ChangeCeilingDirect, 6, 0})), "ceiling 5 one;ceiling 6 zero;");
  EXPECT_EQ(log_of(with({9, 1, 2, 0}, {SetLineTexture, ClearLineSpecial})), "texture 9 1 2 zero;clear;");
  EXPECT_EQ(log_of(with({9, 2}, {SetLineBlocking})), "blocking 9 true;");
  EXPECT_EQ(log_of(with({9, 80, 1, 2, 3, 4, 261}, {SetLineSpecial})), "set 9 80 1 2 3 4 5;");
  EXPECT_EQ(log_of(with({0, 90, 1, 80}, {SectorSound, AmbientSound})), "sector one 80;ambient zero 90;");
  EXPECT_EQ(log_of(with({0, 4, 1, 80}, {ThingSound, SoundSequence})), "thing 4 one 80;sequence zero;");
  EXPECT_EQ(log_of(with({'!', -42, 1}, {BeginPrint, PrintString, PrintNumber, PrintCharacter, EndPrint, EndPrintBold})),
            "print one-42!;bold one-42!;");
}

TEST(Acs, ASpecialFindsTheLastOnesArgumentsInThoseItIsNotGiven) {
  const std::string expected =
      "special 9 1 2 3 4 5;special 9 6 7 8 9 5;special 9 1 2 3 9 5;special 9 4 5 3 9 5;special 9 255 5 3 9 5;";
  EXPECT_EQ(log_of({LSpec5Direct,
                    9,
                    1,
                    2,
                    3,
                    4,
                    5,
                    LSpec4Direct,
                    9,
                    6,
                    7,
                    8,
                    9,
                    LSpec3Direct,
                    9,
                    1,
                    2,
                    3,  //
                    LSpec2Direct,
                    9,
                    4,
                    5,
                    LSpec1Direct,
                    9,
                    -1}),
            expected);
  EXPECT_EQ(log_of(with({-1, 4, 5, 1, 2, 3, 6, 7, 8, 9, 1, 2, 3, 4, 5},
                        {LSpec5, 9, LSpec4, 9, LSpec3, 9, LSpec2, 9, LSpec1, 9})),
            expected);
}

TEST(Acs, GivesAScriptOnlyTheParametersThatItDeclares) {
  AcsBench bench(behavior({{1, {PushScriptVar, 1, AssignMapVar, 0, PushScriptVar, 2, AssignMapVar, 1}, 2}}));
  bench.start(1, {7, 8, 9});
  bench.run();
  EXPECT_EQ(bench.machine.variables[0], 8);
  EXPECT_EQ(bench.machine.variables[1], 0);
}

TEST(Acs, Delays) {
  AcsBench bench(behavior({{1, with({2}, {Delay, IncMapVar, 0, DelayDirect, 0, IncMapVar, 0})}}));
  bench.start(1);
  for (const int count : {0, 0, 0, 1, 2}) {
    bench.run();
    EXPECT_EQ(bench.machine.variables[0], count);
  }
  EXPECT_TRUE(bench.running.empty());
}

TEST(Acs, WaitsUntilWhatItAwaitsIsDone) {
  for (const auto& [op, state] : {std::pair{TagWait, State::AwaitingTag}, {PolyWait, State::AwaitingPolyobject}}) {
    AcsBench bench(behavior({{1, with({4}, {op, IncMapVar, 0, op + 1, 5, IncMapVar, 0})}}));
    bench.start(1);
    for (const auto& [woken, count] : {std::pair{0, 0}, {5, 0}, {4, 1}, {4, 1}, {5, 2}}) {
      wake(bench.machine, state, woken);
      bench.run(3);
      EXPECT_EQ(bench.machine.variables[0], count);
    }
  }
  AcsBench bench(behavior({{1, with({2}, {ScriptWait, IncMapVar, 0})}, {2, {ScriptWaitDirect, 3}}, {3, {Suspend}}}));
  for (const int number : {1, 2, 3}) bench.start(number);
  bench.run(5);
  EXPECT_EQ(bench.machine.variables[0], 0);
  EXPECT_FALSE(suspend(bench.machine, bench.program.find(3)));
  EXPECT_TRUE(resume(bench.machine, bench.program.find(3)));
  bench.run(3);
  EXPECT_EQ(bench.machine.variables[0], 1);
}

TEST(Acs, TerminatingAScriptAlsoEndsTheOneThatRanLast) {
  AcsBench bench(
      behavior({{1, {IncMapVar, 1, DelayDirect, 0, Restart}}, {2, {IncMapVar, 2, DelayDirect, 0, Restart}}}));
  bench.start(1);
  bench.start(2);
  bench.run(2);
  EXPECT_TRUE(terminate(bench.machine, bench.program.find(1)));
  EXPECT_FALSE(terminate(bench.machine, bench.program.find(1)));
  bench.run(5);
  EXPECT_EQ(bench.machine.variables[1], 2);
  EXPECT_EQ(bench.machine.variables[2], 2);
}

TEST(Acs, AFaultNamesTheScriptAndTheCause) {
  const std::vector<std::pair<Code, std::string>> cases{{{Restart}, "without a delay"},
                                                        {{LSpec1Direct, 1, 1, Restart}, "without a delay"},
                                                        {with({1, 0}, {Divide}), "divides by zero"},
                                                        {with({0}, {ModMapVar, 0}), "divides by zero"},
                                                        {{PushNumber, 1, DelayDirect, 0, Restart}, "stack overflows"},
                                                        {{Drop}, "empty stack"},
                                                        {with({2}, {PrintString}), "string 2, of only 2"},
                                                        {{RandomDirect, 5, 4}, "random number from 5 to 4"},
                                                        {{102}, "opcode 102 at byte 8"},
                                                        {{PushScriptVar, 10}, "variable 10"},
                                                        {{IncMapVar, 32}, "variable 32"},
                                                        {{DecWorldVar, -1}, "variable -1"},
                                                        {{Goto, -4}, "outside its code"}};
  for (const auto& [code, cause] : cases) {
    EXPECT_PRED_FORMAT2(IsSubstring, "script 7: ", fault_of(code));
    EXPECT_PRED_FORMAT2(IsSubstring, cause, fault_of(code));
  }
}

TEST(Acs, DamageThatIsNeverReachedIsOnlyAWarning) {
  std::string warning;
  AcsBench bench(behavior({{open + 3, with({1}, {IfGoto, word(5), 200, IncMapVar, 0})}}),
                 [&warning](const std::string& text) { warning = text; });
  EXPECT_PRED_FORMAT2(IsSubstring, "MAP01 BEHAVIOR: script 3: it has opcode 200", warning);
  bench.start(3);
  bench.run();
  EXPECT_EQ(bench.machine.variables[0], 1);
}

TEST(Acs, RefusesWhatIsNotHexensByteCode) {
  const auto error_from = [](ByteSpan lump) { return data_error_from([lump] { const AcsBench bench(lump); }); };
  EXPECT_PRED_FORMAT2(IsSubstring, "not compiled ACS", error_from(bytes_of("script 1 (void) {}")));
  EXPECT_PRED_FORMAT2(IsSubstring, "ZDoom", error_from(bytes_of("ACSE....")));
  EXPECT_PRED_FORMAT2(IsSubstring, "limit", error_from(Bytes(vm::acs::max_program_size + 1)));
  EXPECT_EQ(error_from({}), "");
}

TEST(Acs, DamagedProgramsAreRefusedOrRunWithinBounds) {
  const Bytes sound = behavior({{1, with({3, 1}, {ChangeFloor, IncMapVar, 0, PushMapVar, 0, CaseGoto, 4, word(16), Drop,
                                                  DelayDirect, 1, Restart, LSpec2Direct, 11, 1, 2})}},
                               strings);
  std::mt19937 random(1);
  int survivors = 0;
  for (int round = 0; round < 500; ++round) {
    try {
      AcsBench bench(damaged(sound, random));
      for (const vm::acs::Script& script : bench.program.scripts) bench.start(script.number);
      bench.run(10);
      EXPECT_TRUE(is_sound(bench.machine, bench.program, bench.running));
      ++survivors;
    } catch (const std::runtime_error& error) {
      EXPECT_TRUE(std::string_view(error.what()).starts_with("script ") || dynamic_cast<const DataError*>(&error));
    }
  }
  EXPECT_GT(survivors, 10);
}

}  // namespace
}  // namespace mesquite::test::acs
