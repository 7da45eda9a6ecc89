// A module's side of system calls, without the module.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>

#include "base/bytes.hpp"
#include "vm/qvm/module.hpp"

namespace mesquite::test {

class ModuleMemory {
 public:
  using Word = vm::qvm::Word;

  static constexpr std::uint8_t untouched = 0xee;

  // It goes round, so what is placed lasts only until 64 kB more have been.
  Word buffer(std::size_t size) {
    if (next_ + size + 8 > bytes_.size()) next_ = 8;
    const std::size_t address = next_;
    next_ += size + 8;
    std::fill_n(&bytes_[address], size + 8, untouched);
    return static_cast<Word>(address);
  }
  template <class Value>
  Word place(const Value& value) {
    const Word address = buffer(sizeof value);
    std::memcpy(&bytes_[address], &value, sizeof value);
    return address;
  }

  template <class Value>
  Value read(Word address) {
    return call(0, address).template read<Value>(0);
  }
  std::string text(Word address) { return std::string(vm::qvm::Memory(bytes_).text(address)); }

  // Texts are placed in the memory, and floats go as their bits.
  template <class... Arguments>
  vm::qvm::Call call(int number, const Arguments&... arguments) {
    return {number, {word_for(arguments)...}, vm::qvm::Memory(bytes_)};
  }

 private:
  template <class Argument>
  Word word_for(const Argument& argument) {
    if constexpr (std::is_integral_v<Argument>) {
      return argument;
    } else if constexpr (std::is_same_v<Argument, float>) {
      return vm::qvm::word_of(argument);
    } else {
      const std::string_view text = argument;
      const Word address = buffer(text.size() + 1);
      *std::ranges::copy(text, &bytes_[address]).out = 0;
      return address;
    }
  }

  Bytes bytes_ = Bytes(1 << 16);
  std::size_t next_ = 8;
};

}  // namespace mesquite::test
