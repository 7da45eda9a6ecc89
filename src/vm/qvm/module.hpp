// A Quake III module, whether byte code or a native library: one entry point, and numbered system calls back.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <string_view>
#include <type_traits>

#include "base/vec3.hpp"

namespace mesquite::vm::qvm {

// An integer, a float's bits or an address. Byte code has 32 bits of it, extended with their sign.
using Word = std::intptr_t;

inline constexpr std::size_t max_call_arguments = 15;
inline constexpr std::size_t max_entry_arguments = 12;
// How often a module may be entered again from its own system calls.
inline constexpr int max_nesting = 16;

constexpr Word word_of(float value) { return std::bit_cast<std::int32_t>(value); }

// A module's memory. Whatever reaches outside byte code's own, and a native module's null pointer, throws GameFault.
class Memory {
 public:
  // A native module's, which is the whole process.
  Memory() = default;
  explicit Memory(std::span<std::uint8_t> sandbox) : base_(sandbox.data()), size_(sandbox.size()) {}

  // Byte code's, whose size is a power of two. As in the original an address wraps round it, but a length does not.
  static Memory wrapping(std::span<std::uint8_t> sandbox) {
    Memory memory(sandbox);
    memory.mask_ = sandbox.size() - 1;
    return memory;
  }

  bool is_native() const { return base_ == nullptr; }

  // A negative size is a fault.
  std::span<std::uint8_t> bytes(Word address, Word size) const {
    const auto start = static_cast<std::size_t>(address) & mask_;
    const auto count = static_cast<std::size_t>(size);
    if (is_native() ? size < 0 || (address == 0 && size > 0) : start > size_ || count > size_ - start) [[unlikely]]
      fail(address, size);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a native module's addresses arrive as words.
    return {is_native() ? reinterpret_cast<std::uint8_t*>(address) : base_ + start, count};
  }
  // Up to its closing zero. Null is empty.
  std::string_view text(Word address) const;

 private:
  [[noreturn]] void fail(Word address, Word size) const;

  std::uint8_t* base_ = nullptr;
  std::size_t size_ = 0;
  std::size_t mask_ = ~std::size_t{0};
};

// One system call. Its arguments count from 0, and no handler sees an address without its length.
struct Call {
  int number = 0;
  std::array<Word, max_call_arguments> words;
  Memory memory;

  std::int32_t integer(int argument) const { return static_cast<std::int32_t>(words[argument]); }
  float real(int argument) const { return std::bit_cast<float>(integer(argument)); }
  bool is_null(int argument) const { return words[argument] == 0; }
  std::string_view text(int argument) const { return memory.text(words[argument]); }
  std::span<std::uint8_t> bytes(int argument, Word size) const { return memory.bytes(words[argument], size); }

  // `index` is for an argument that points to an array.
  template <class Value>
  Value read(int argument, std::int32_t index = 0) const {
    static_assert(std::is_trivially_copyable_v<Value>);
    Value value;
    std::memcpy(static_cast<void*>(&value), element(argument, index, sizeof value), sizeof value);
    return value;
  }
  template <class Value>
  void write(int argument, const Value& value, std::int32_t index = 0) const {
    static_assert(std::is_trivially_copyable_v<Value>);
    std::memcpy(element(argument, index, sizeof value), &value, sizeof value);
  }

  Vec3 vector(int argument) const { return read<Vec3>(argument); }
  Vec3 vector_or_zero(int argument) const { return is_null(argument) ? Vec3{} : vector(argument); }
  // Into a buffer of `size` bytes: as much as fits, and a zero. A size below 1 writes nothing.
  void write_text(int argument, Word size, std::string_view text) const;

 private:
  std::uint8_t* element(int argument, Word index, Word size) const {
    return memory.bytes(words[argument] + index * size, size).data();
  }
};

// The engine's side. It may call the module again, and whatever it throws leaves through Module::call.
class SystemCalls {
 public:
  virtual ~SystemCalls() = default;
  virtual Word answer(const Call& call) = 0;
};

class Module {
 public:
  virtual ~Module() = default;

  // Enters `vmMain`. Throws GameFault, with a trace. After anything has been thrown, the module is not to be called.
  virtual Word call(SystemCalls& engine, int entry, std::span<const std::int32_t> arguments) = 0;
  // It stays where it is for the module's whole life.
  virtual Memory memory() = 0;
};

}  // namespace mesquite::vm::qvm
