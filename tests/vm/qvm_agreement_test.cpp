#include <array>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <memory>
#include <string>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "base/bytes.hpp"
#include "base/error.hpp"
#include "support/random_qvm.hpp"
#include "vm/qvm/byte_code.hpp"
#include "vm/qvm_reference.hpp"

namespace mesquite::vm::qvm {
namespace {

// Writes down all that can be seen of a module. Call 0 enters it again, and call 1 writes to its memory.
class Witness final : public SystemCalls {
 public:
  explicit Witness(std::unique_ptr<Module> module) : module_(std::move(module)) {
    try {
      for (int entry = 0; entry < 3; ++entry) record += fmt::format("gives {}\n", enter(entry));
    } catch (const GameFault& fault) {
      record += fault.what();
      ending = std::string(fault.what()).substr(0, std::string(fault.what()).find('\n'));
    }
    record += fmt::format("\nmemory {:x}", checksum(module_->memory().bytes(0, 8192)));
  }

  std::string record;
  std::string ending = "no fault";

 private:
  Word enter(int entry) { return module_->call(*this, entry, std::array{entry * 77, -5, 0x7FC00007}); }

  Word answer(const Call& call) override {
    record += fmt::format("call {}({}, {}, {})\n", call.number, call.words[0], call.words[1], call.words[14]);
    if (call.number == 1) call.memory.bytes(call.words[0] & 63, 1)[0] ^= 0x55;
    return call.number == 0 && ++entries_ < 4 ? enter(entries_) : call.words[0] ^ call.number;
  }

  std::unique_ptr<Module> module_;
  int entries_ = 0;
};

TEST(QvmAgreement, BothMachinesDoWhatTheReferenceDoesWithRandomPrograms) {
  std::map<std::string, int> endings;
  const std::uint32_t count = 4000;
  for (std::uint32_t seed = 0; seed < count; ++seed) {
    const Qvm qvm = test::random_qvm(seed);
    const std::int64_t budget = seed % 8 == 0 ? 3000 : 60000;
    const Witness expected(load_reference(qvm, budget));
    ++endings[expected.ending];
    ASSERT_EQ(Witness(load_interpreted(qvm, budget)).record, expected.record) << "interpreted, seed " << seed;
    if (has_jit) {
      ASSERT_EQ(Witness(load_compiled(qvm, budget)).record, expected.record) << "compiled, seed " << seed;
    }
  }
  EXPECT_GT(endings["no fault"], count / 4);
  // And every kind of fault.
  EXPECT_EQ(endings.size(), 8) << testing::PrintToString(endings);
}

}  // namespace
}  // namespace mesquite::vm::qvm
