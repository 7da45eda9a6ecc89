#include "games/quake2/library/tagged_memory.hpp"

#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"

namespace mesquite::games::quake2 {

void* TaggedMemory::allocate(int size, int tag) {
  if (size < 0 || total_size_ + size > max_total_size)
    throw GameFault(fmt::format("it asked for {} bytes, and may have {} in all", size, max_total_size));
  Bytes bytes(size + 1);  // Even an empty block has an address of its own.
  void* const address = bytes.data();
  total_size_ += bytes.size();
  blocks_.emplace(address, Block{std::move(bytes), tag});
  return address;
}

void TaggedMemory::free(void* address) {
  if (address == nullptr) return;
  const auto block = blocks_.extract(address);
  if (!block) throw GameFault("it freed memory that it did not have");
  total_size_ -= block.mapped().bytes.size();
}

void TaggedMemory::free_tagged(int tag) {
  std::erase_if(blocks_, [&](const auto& each) {
    if (each.second.tag == tag) total_size_ -= each.second.bytes.size();
    return each.second.tag == tag;
  });
}

}  // namespace mesquite::games::quake2
