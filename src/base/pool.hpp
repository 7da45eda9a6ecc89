// Objects named by ids, whose addresses hold while the pool grows. A copy is a snapshot with the same ids.
#pragma once

#include <cstddef>
#include <vector>

#include "base/id.hpp"

namespace mesquite {

template <class Key, class Value>
class Pool {
 public:
  Value& operator[](Key id) { return chunks_[id.index / chunk_size][id.index % chunk_size]; }
  const Value& operator[](Key id) const { return chunks_[id.index / chunk_size][id.index % chunk_size]; }

  // Ids are below this, in use or not.
  std::size_t slots() const { return slots_; }
  const std::vector<Key>& free_ids() const { return free_; }

  // The slot holds a new Value.
  Key allocate() {
    if (free_.empty()) return grow();
    const Key id = free_.back();
    free_.pop_back();
    (*this)[id] = Value{};
    return id;
  }

  void release(Key id) { free_.push_back(id); }

  friend void fields(auto& archive, Pool& pool) {
    std::size_t count = pool.slots_;
    archive.length(count);
    if (count < pool.slots_) pool = {};
    for (std::size_t i = 0; i < count; ++i) {
      if (i == pool.slots_) pool.grow();
      archive(pool[Key(i)]);
    }
    archive(pool.free_);
  }

 private:
  static constexpr std::size_t chunk_size = 64;

  Key grow() {
    if (slots_ % chunk_size == 0) chunks_.emplace_back(chunk_size);
    return Key(slots_++);
  }

  std::vector<std::vector<Value>> chunks_;
  std::vector<Key> free_;
  std::size_t slots_ = 0;
};

}  // namespace mesquite
