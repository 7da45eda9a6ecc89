// The memory that a game library asks for. Each block has a tag, by which all of a level's are freed at once.
#pragma once

#include <cstddef>
#include <unordered_map>

#include "base/bytes.hpp"

namespace mesquite::games::quake2 {

// Its functions throw GameFault.
class TaggedMemory {
 public:
  static constexpr std::size_t max_total_size = std::size_t{1} << 30;

  void* allocate(int size, int tag);
  void free(void* address);
  void free_tagged(int tag);

 private:
  struct Block {
    Bytes bytes;
    int tag = 0;
  };

  std::unordered_map<void*, Block> blocks_;
  std::size_t total_size_ = 0;
};

}  // namespace mesquite::games::quake2
