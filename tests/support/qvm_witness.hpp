// Runs any byte code, and writes down all that can be seen of it, so that machines can be compared.
#pragma once

#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include "base/bytes.hpp"
#include "base/error.hpp"
#include "vm/qvm/module.hpp"

namespace mesquite::test {

// System call 0 enters the module again, and call 1 writes to its memory.
class QvmWitness final : private vm::qvm::SystemCalls {
 public:
  explicit QvmWitness(std::unique_ptr<vm::qvm::Module> module) : module_(std::move(module)) {
    try {
      for (int entry = 0; entry < 3; ++entry) {
        const vm::qvm::Word result = enter(entry);
        record += fmt::format("gives {}\n", result);
      }
    } catch (const GameFault& fault) {
      const std::string_view message = fault.what();
      record += message;
      ending = message.substr(0, message.find('\n'));
    }
    // Addresses wrap, so this is both ends of a memory of any size.
    std::uint32_t digest = 0;
    for (int address = -4096; address < 4096; address += 64)
      digest = checksum(module_->memory().bytes(address, 64), digest);
    record += fmt::format("\nmemory {:x}", digest);
  }

  std::string record;
  std::string ending = "no fault";

 private:
  vm::qvm::Word enter(int entry) { return module_->call(*this, entry, std::array{entry * 77, -5, 0x7FC00007}); }

  vm::qvm::Word answer(const vm::qvm::Call& call) override {
    record += fmt::format("call {}({}, {}, {})\n", call.number, call.words[0], call.words[1], call.words[14]);
    if (call.number == 1) call.memory.bytes(call.words[0] & 63, 1)[0] ^= 0x55;
    return call.number == 0 && ++entries_ < 4 ? enter(entries_) : call.words[0] ^ call.number;
  }

  std::unique_ptr<vm::qvm::Module> module_;
  int entries_ = 0;
};

}  // namespace mesquite::test
