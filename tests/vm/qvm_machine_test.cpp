#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <limits>
#include <memory>
#include <numbers>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "support/qvm_builder.hpp"
#include "support/test_files.hpp"
#include "vm/qvm/byte_code.hpp"
#include "vm/qvm/trigonometry.hpp"

namespace mesquite::vm::qvm {
namespace {

using test::QvmBuilder;
using enum formats::quake3::Opcode;

constexpr std::int32_t least = std::numeric_limits<std::int32_t>::min();

// The parameter is whether the code is compiled.
class QvmMachine : public testing::TestWithParam<bool>, public SystemCalls {
 protected:
  void SetUp() override {
    if (GetParam() && !has_jit) GTEST_SKIP() << "there is no JIT for this processor";
  }

  void load(const Qvm& qvm) { module = (GetParam() ? load_compiled : load_interpreted)(qvm, 10'000'000); }
  Word enter(int entry = 0, std::initializer_list<std::int32_t> arguments = {}) {
    if (!module) load(code.build());
    return module->call(*this, entry, arguments);
  }

  std::string fault(int entry = 0) {
    try {
      enter(entry);
    } catch (const GameFault& thrown) {
      return thrown.what();
    }
    return "none";
  }

  std::int32_t result_of(Opcode opcode, std::int32_t a, std::int32_t b = 0) {
    QvmBuilder sum;
    sum.function().parameter(1);
    if (shape_of(opcode).pops == 2) sum.parameter(2);
    load(sum.op(opcode).leave().build());
    return static_cast<std::int32_t>(enter(0, {a, b}));
  }

  Word answer(const qvm::Call& call) override { return on_call(call); }

  QvmBuilder code;
  std::unique_ptr<Module> module;
  std::function<Word(const qvm::Call&)> on_call = [](const qvm::Call&) { return 0; };
};

TEST_P(QvmMachine, GivesWhatX86DoesWhereCLeavesItOpen) {
  EXPECT_EQ(result_of(Divide, least, -1), least);
  EXPECT_EQ(result_of(Remainder, least, -1), 0);
  EXPECT_EQ(result_of(Remainder, -7, 2), -1);
  EXPECT_EQ(result_of(ShiftLeft, 1, 33), 2);
  EXPECT_EQ(result_of(ShiftRight, -8, -31), -4);
  EXPECT_EQ(result_of(ToInteger, word_of(3e9F)), least);
  EXPECT_EQ(result_of(ToInteger, 0x7FC00000), least);
  EXPECT_EQ(result_of(ToInteger, word_of(-1.9F)), -1);
  EXPECT_EQ(result_of(AddReal, 0x7F800001, 0x7FC00002), 0x7FC00001);
  EXPECT_EQ(result_of(DivideReal, 0, 0), least + 0x7FC00000);
}

TEST_P(QvmMachine, PassesArgumentsBothWays) {
  code.function().parameter(12).argument(0).text("hello").argument(1).real(1.5F).argument(14).system_call(7).leave();
  on_call = [](const qvm::Call& call) {
    EXPECT_EQ(call.number, 7);
    EXPECT_EQ(call.words[0], -12);
    EXPECT_EQ(call.text(1), "hello");
    EXPECT_EQ(call.real(14), 1.5F);
    return -3;
  };
  EXPECT_EQ(enter(0, {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, -12}), -3);
}

TEST_P(QvmMachine, WrapsAddressesButNotLengths) {
  constexpr std::int32_t size = 1 << 17;
  code.function().constant(5 * size + 8).constant('Q').op(Store1).constant(8 - size).op(Load4).leave();
  EXPECT_EQ(enter(), 'Q');
  EXPECT_EQ(module->memory().text(size + 8), "Q");
  EXPECT_THROW(module->memory().bytes(size - 2, 4), GameFault);
}

TEST_P(QvmMachine, AnswersTheCLibrarysCallsItself) {
  const std::int32_t text = code.add_text("abcdefgh");
  code.function().system_call(100, {100, '-', 12}).op(Pop).system_call(101, {100, text, 3}).op(Pop);
  code.system_call(102, {104, text + 6, 4}).op(Pop).real(2.25F).argument(0).system_call(106).leave();
  on_call = [](const qvm::Call&) -> Word { throw std::logic_error("the engine is asked"); };
  EXPECT_EQ(enter(), word_of(1.5F));
  EXPECT_EQ(as_text(module->memory().bytes(100, 13)), std::string("abc-gh\0\0----\0", 13));
}

TEST_P(QvmMachine, RefusesToFillOrCopyPastTheEnd) {
  for (const int number : {100, 101, 102}) {
    for (const std::int32_t size : {-1, 1 << 17}) {
      load(QvmBuilder().function().system_call(number, {4, 0, size}).leave().build());
      EXPECT_TRUE(fault().starts_with("the byte code copies or fills past the end")) << number << ' ' << size;
    }
  }
}

TEST_P(QvmMachine, AFaultHasATraceOfTheCalls) {
  const auto divide = code.label();
  code.function().call(divide).leave();
  code.mark(divide).function().constant(1).parameter(0).op(Divide).leave();
  EXPECT_EQ(fault(),
            "the byte code divides by zero\n"
            "  at instruction 8, in function 4 of test.qvm\n"
            "  at instruction 2, in function 0 of test.qvm");
}

TEST_P(QvmMachine, StopsEndlessRecursionWithTheSmallestFramesAndTheMostOperands) {
  code.op(Enter, 8);
  for (int i = 0; i < 59; ++i) code.constant(4).op(Load4);
  code.constant(0).op(Opcode::Call);
  for (int i = 0; i < 59; ++i) code.op(Add);
  const Qvm qvm = code.op(Leave, 8).build((1 << 21) + 1);
  module = (GetParam() ? load_compiled : load_interpreted)(qvm, default_budget);
  const std::string message = fault();
  EXPECT_TRUE(message.starts_with("the byte code overflows its stack")) << message;
  EXPECT_TRUE(message.ends_with("and 65513 more")) << message;
}

TEST_P(QvmMachine, StopsAnEndlessLoop) {
  const auto again = code.label();
  code.function().mark(again).jump(again);
  EXPECT_TRUE(fault().starts_with("the byte code runs for too long"));
}

TEST_P(QvmMachine, EachEntryHasABudgetWhichNestedEntriesShare) {
  const auto again = code.label();
  code.function().local(0).constant(0).op(Store4).mark(again);
  code.local(0).local(0).op(Load4).constant(1).op(Add).op(Store4).local(0).op(Load4).constant(150'000).op(Less, again);
  code.system_call(0).leave();
  for (int i = 0; i < 5; ++i) EXPECT_EQ(fault(), "none");
  on_call = [&](const qvm::Call&) { return enter(); };
  EXPECT_TRUE(fault().starts_with("the byte code runs for too long"));
}

TEST_P(QvmMachine, IsEnteredAgainFromItsSystemCallsButNotWithoutEnd) {
  code.function().parameter(0).parameter(0).argument(0).system_call(0).op(Add).leave();
  on_call = [&](const qvm::Call& call) { return call.integer(0) == 1 ? 0 : enter(call.integer(0) - 1); };
  EXPECT_EQ(enter(max_nesting), max_nesting * (max_nesting + 1) / 2);
  EXPECT_TRUE(fault(max_nesting + 1).starts_with("the module is entered from its own system calls too many times"));
}

TEST_P(QvmMachine, WhatTheEngineThrowsPassesThrough) {
  code.function().system_call(0).leave();
  on_call = [](const qvm::Call&) -> Word { throw DataError("map", "cause", "Remedy."); };
  EXPECT_THROW(enter(), DataError);
  on_call = [](const qvm::Call&) -> Word { throw GameFault("no spawn point"); };
  EXPECT_EQ(fault(), "no spawn point\n  at instruction 2, in function 0 of test.qvm");
}

TEST_P(QvmMachine, RefusesCodeThatNoCompilerMakes) {
  const auto expect_refusal = [&](const std::vector<Qvm::Instruction>& instructions, const char* cause) {
    const std::string message = test::data_error_from([&] { load({.name = "ui.qvm", .code = instructions}); });
    EXPECT_TRUE(message.starts_with(std::string("ui.qvm: instruction ") + cause)) << message;
  };
  expect_refusal({{Push}, {Leave, 8}}, "0 does not start a function");
  expect_refusal({{Enter, 0}, {Push}, {Leave, 0}}, "0 enters a frame of 0 bytes");
  expect_refusal({{Enter, 8}, {Push}, {Leave, 80}}, "2 leaves a frame of another size");
  expect_refusal({{Enter, 8}, {Leave, 8}}, "1 takes an operand that is not there");
  expect_refusal({{Enter, 8}, {Push}, {Push}, {Leave, 8}}, "3 leaves operands behind");
  expect_refusal({{Enter, 8}, {Push}, {Pop}}, "2 runs off the end");
  for (const std::uint32_t target : {0, 2, 6, 7})
    expect_refusal({{Enter, 8}, {Push}, {Push}, {Equal, target}, {Push}, {Leave, 8}, {Enter, 8}, {Push}, {Leave, 8}},
                   "3 branches to");
  std::vector<Qvm::Instruction> deep(100, {Push});
  deep[0] = {Enter, 8};
  expect_refusal(deep, "61 needs more than 60 operands");
}

INSTANTIATE_TEST_SUITE_P(InterpretedAndCompiled, QvmMachine, testing::Bool());

TEST(QvmTrigonometry, IsTheNearestFloatAllButAlways) {
  std::mt19937 random(1);
  const auto any = [&] {
    return std::ldexp(static_cast<float>(static_cast<std::int32_t>(random())), -8 - static_cast<int>(random() % 32));
  };
  int misses = 0;
  const auto compare = [&](float found, double exact) {
    ASSERT_FLOAT_EQ(found, static_cast<float>(exact));
    misses += found != static_cast<float>(exact) ? 1 : 0;
  };
  for (int i = 0; i < 100'000; ++i) {
    const float x = any();
    const float y = any();
    compare(sine(x), std::sin(double{x}));
    compare(cosine(x), std::cos(double{x}));
    compare(arctangent(y, x), std::atan2(double{y}, double{x}));
  }
  EXPECT_LE(misses, 3);
}

TEST(QvmTrigonometry, KeepsToCAtTheEdges) {
  constexpr float infinity = std::numeric_limits<float>::infinity();
  constexpr std::array edges{0.0F, -0.0F, 1.0F, -1.0F, infinity, -infinity};
  for (const float y : edges) {
    for (const float x : edges)
      EXPECT_EQ(word_of(arctangent(y, x)), word_of(static_cast<float>(std::atan2(double{y}, double{x}))))
          << y << ' ' << x;
  }
  EXPECT_EQ(cosine(std::numbers::pi_v<float> / 2), -4.37113883e-8F);
  EXPECT_TRUE(std::isnan(sine(infinity)));
  EXPECT_LE(std::abs(sine(3e38F)), 1);
}

}  // namespace
}  // namespace mesquite::vm::qvm
