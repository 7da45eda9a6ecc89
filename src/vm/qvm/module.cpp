#include "vm/qvm/module.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/error.hpp"

namespace mesquite::vm::qvm {

std::string_view Memory::text(Word address) const {
  if (address == 0) return {};
  const auto* const start = reinterpret_cast<const char*>(bytes(address, 1).data());
  if (is_native()) return start;
  const std::string_view rest(start, size_ - (address & mask_));
  const std::size_t end = rest.find('\0');
  if (end == std::string_view::npos) fail(address, static_cast<Word>(rest.size()) + 1);
  return rest.substr(0, end);
}

void Memory::fail(Word address, Word size) const {
  throw GameFault(is_native() ? fmt::format("a system call was given {} bytes at {:#x}", size, address)
                              : fmt::format("a system call was given {} bytes at {:#x}, but memory ends at {:#x}", size,
                                            address, size_));
}

void Call::write_text(int argument, Word size, std::string_view text) const {
  if (size < 1) return;
  const std::size_t count = std::min(text.size(), static_cast<std::size_t>(size) - 1);
  const std::span<std::uint8_t> buffer = bytes(argument, static_cast<Word>(count) + 1);
  if (count > 0) std::memmove(buffer.data(), text.data(), count);
  buffer[count] = 0;
}

}  // namespace mesquite::vm::qvm
