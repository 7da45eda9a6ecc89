#include <random>

#include <gtest/gtest.h>

#include "base/archive.hpp"
#include "base/error.hpp"
#include "support/quake_files.hpp"
#include "vm/quakec/machine.hpp"

namespace mesquite::vm::quakec {
namespace {

using testing::IsSubstring;

// It has only spawn.
class FewBuiltins final : public Builtins {
 public:
  explicit FewBuiltins(Machine& machine) : machine_(machine) {}

  bool call(int number) override {
    if (number == 14) machine_.give(machine_.add_entity());
    return number == 14;
  }
  void enter_state(float /*frame*/, Function /*next*/) override {}

 private:
  Machine& machine_;
};

std::string fault_from(Machine& machine, Function function, std::int64_t budget = 1'000'000) {
  FewBuiltins builtins(machine);
  machine.set_budget(budget);
  try {
    machine.call(function, builtins);
  } catch (const GameFault& fault) {
    return fault.what();
  }
  return {};
}

class QuakeC : public testing::Test {
 protected:
  void SetUp() override { REQUIRE_QUAKEC_COMPILER(); }

  // The source may set `result`.
  std::string run(const std::string& source) {
    const File file = File::holding("progs.dat", test::compile_quakec("float result;\n" + source));
    machine.emplace(std::make_shared<Program>(formats::quake::read_progs(file)));
    machine->protect_world();
    return fault_from(*machine, *machine->program().function("trial"));
  }

  static float result_in(const Machine& any) {
    return load<float>(any.globals(), any.program().global("result")->word);
  }

  float value_of(const std::string& body) {
    EXPECT_EQ(run("float two = 2; vector v = '1 2 3'; string s = \"a\"; void() trial = {" + body + "};"), "") << body;
    return result_in(*machine);
  }

  std::optional<Machine> machine;
};

TEST_F(QuakeC, ComputesWithEveryType) {
  EXPECT_EQ(value_of("local float a = two; result = (a + 5) * a - 9 / a;"), 9.5F);
  EXPECT_EQ(value_of("local vector a = v; result = (a * two + two * a - v) * v;"), 42);
  EXPECT_EQ(value_of("local float a = 6.9; result = (a & 3) + (a | 1) * 10;"), 72);
  EXPECT_EQ(value_of("local string a = s, b = \"\"; result = (a == s) + (a != b) + (!b) + (!a) * 10;"), 3);
  EXPECT_EQ(
      value_of("local entity e = spawn(); e.origin = v; e.health = e.origin_z; result = e.health + (e != world);"), 4);
  EXPECT_EQ(value_of("local float i; for (i = 0; i < 10; i++) if (i >= 3 && i <= 5 || i > 8) result += i;"), 21);
}

TEST_F(QuakeC, RecursionKeepsItsLocals) {
  EXPECT_EQ(run(R"(float(float n) fibonacci = {
                     local float first;
                     if (n < 2) return n;
                     first = fibonacci(n - 1);
                     return first + fibonacci(n - 2);
                   };
                   void() trial = { result = fibonacci(15); };)"),
            "");
  EXPECT_EQ(result_in(*machine), 610);
}

TEST_F(QuakeC, ARunawayLoopEndsWithATraceOfItsCalls) {
  EXPECT_EQ(run("void() spin = { while (1) result++; }; void() trial = { spin(); };"),
            "progs.dat: it runs for too long, and may never stop.\n  in spin (trial.qc)\n  in trial (trial.qc)");
}

TEST_F(QuakeC, EachMistakeIsNamed) {
  EXPECT_PRED_FORMAT2(IsSubstring, "nested too deeply", run("void() trial = { trial(); };"));
  EXPECT_PRED_FORMAT2(IsSubstring, "has not been set", run("void() trial = { self.think(); };"));
  EXPECT_PRED_FORMAT2(IsSubstring, "field of the world", run("void() trial = { self.health = 1; };"));
  EXPECT_PRED_FORMAT2(IsSubstring, "sqrt, builtin 62", run("float(float x) sqrt = #62; void() trial = { sqrt(1); };"));
  EXPECT_PRED_FORMAT2(IsSubstring, "more entities than the limit", run("void() trial = { while (1) spawn(); };"));
}

TEST_F(QuakeC, ACopyIsASnapshot) {
  run("void() trial = { result++; };");
  const Machine before = *machine;
  fault_from(*machine, *machine->program().function("trial"));
  EXPECT_EQ(result_in(before), 1);
  EXPECT_EQ(result_in(*machine), 2);
}

// Small whole numbers serve as entities, fields, strings and functions alike, and pairs often share a global.
Progs random_progs(std::mt19937& random) {
  using formats::quake::Opcode;
  constexpr int length = 40;
  constexpr int global_count = 48;
  ByteWriter globals;
  for (int word = 0; word < global_count; ++word)
    word < 44 ? globals.u32(random() % 2 + 1) : globals.f32(static_cast<float>(random() % 4));
  Progs progs{.file = File::holding("random", globals.release()), .strings = {"\0a\0", 3}, .entity_words = 8};
  progs.globals = progs.file.bytes;
  progs.functions = {{}, {.entry = 1}, {.entry = -14}};
  for (int number = 0; number < length; ++number) {
    const auto global = [&] { return static_cast<std::uint16_t>(random() % global_count); };
    Progs::Statement next{static_cast<Opcode>(1 + random() % 65), {global(), global(), global()}};
    const Progs::Statement last = number > 0 ? progs.statements.back() : next;
    if (random() % 3 == 0 && last.opcode == Opcode::Address)
      next = {Opcode::StoreThroughF, {global(), last.operands[2]}};
    if (random() % 3 == 0) next = {Opcode::IfNot, {last.operands[2]}};
    const auto jump = static_cast<std::uint16_t>(static_cast<int>(random() % length) - number);
    if (next.opcode == Opcode::Goto) next.operands[0] = jump;
    if (next.opcode == Opcode::If || next.opcode == Opcode::IfNot) next.operands[1] = jump;
    progs.statements.push_back(next);
  }
  return progs;
}

TEST(QuakeCPrograms, FusedAndPlainFormsAgreeOnRandomCode) {
  std::mt19937 random(1);
  int finished = 0;
  for (int round = 0; round < 3000; ++round) {
    const Progs progs = random_progs(random);
    const auto outcome = [&](Program::Form form) {
      Machine machine(std::make_shared<Program>(progs, form));
      machine.add_entity();
      machine.add_entity();
      const std::string fault = fault_from(machine, Function{1}, 500);
      ArchiveWriter state;
      state.write(machine);
      return std::pair(fault, state.release());
    };
    const auto plain = outcome(Program::Form::Plain);
    ASSERT_EQ(outcome(Program::Form::Fused), plain) << round;
    finished += plain.first.empty() ? 1 : 0;
  }
  EXPECT_GT(finished, 100);
}

}  // namespace
}  // namespace mesquite::vm::quakec
