#include "formats/quake3/qvm.hpp"

#include <cstring>
#include <random>
#include <string>

#include <gtest/gtest.h>

#include "support/qvm_builder.hpp"
#include "support/random_qvm.hpp"
#include "support/test_files.hpp"

namespace mesquite::formats::quake3 {
namespace {

Bytes sample() {
  test::QvmBuilder code;
  const auto end = code.label();
  code.add_table({end});
  code.function().constant(-2).argument(1).mark(end).text("hi").leave();
  return code.bytes();
}

std::string refusal_with(std::size_t offset, std::uint32_t word) {
  Bytes bytes = sample();
  std::memcpy(&bytes[offset], &word, sizeof word);
  return test::data_error_from([&] { read_qvm(File::holding("ui.qvm", bytes)); });
}

TEST(Qvm, ReadsCodeDataAndJumpTargets) {
  const Qvm qvm = read_qvm(File::holding("ui.qvm", sample()));
  ASSERT_EQ(qvm.code.size(), 5);
  EXPECT_EQ(qvm.code[1].opcode, Opcode::Constant);
  EXPECT_EQ(qvm.code[1].operand, 0xFFFFFFFE);
  EXPECT_EQ(qvm.code[2].opcode, Opcode::Argument);
  EXPECT_EQ(qvm.code[2].operand, 12);
  EXPECT_EQ(qvm.data, (Bytes{0, 0, 0, 0, 3, 0, 0, 0, 'h', 'i', 0, 0}));
  EXPECT_EQ(qvm.zeroed_size, 65536);
  EXPECT_EQ(qvm.jump_targets, std::vector<std::uint32_t>{3});
}

TEST(Qvm, ReadsTheOlderVersion) {
  const Bytes older = test::qvm_file(read_qvm(File::holding("ui.qvm", sample())), qvm_magic);
  const Qvm qvm = read_qvm(File::holding("ui.qvm", older));
  EXPECT_TRUE(qvm.jump_targets.empty());
  EXPECT_EQ(test::qvm_file(qvm, qvm_magic), older);
}

TEST(Qvm, SaysWhatIsWrong) {
  const auto says = [](const std::string& message, const char* cause) {
    EXPECT_TRUE(message.starts_with("ui.qvm") && message.find(cause) != std::string::npos) << message;
  };
  says(refusal_with(0, 0x464C457F), "not Quake III byte code");
  says(refusal_with(4, 0), "it has 0 instructions");
  says(refusal_with(4, 0xFFFFFFFF), "it has 4294967295 instructions");
  says(refusal_with(4, 6), "truncated");
  says(refusal_with(12, 5000), "truncated");
  says(refusal_with(28, 0xFFFFFFFF), "bytes of memory");
  says(refusal_with(32, 0x7FFFFFFF), "truncated");
  says(refusal_with(36, 60), "there is no opcode 60");
}

TEST(Qvm, ADamagedFileIsRefusedOrHoldsNoMoreThanItsSize) {
  std::mt19937 random(1);
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    const File file = File::holding("ui.qvm", test::damaged(test::qvm_file(test::random_qvm(seed)), random));
    test::data_error_from([&] {
      const Qvm qvm = read_qvm(file);
      EXPECT_LE(qvm.code.size(), file.bytes.size());
      EXPECT_LE(qvm.data.size(), file.bytes.size());
    });
  }
}

}  // namespace
}  // namespace mesquite::formats::quake3
