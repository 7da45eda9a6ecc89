// Vectors whose elements start on a line of the cache, so that loading a line's worth touches only one.
#pragma once

#include <cstddef>
#include <new>
#include <vector>

namespace mesquite {

template <class Value>
struct CacheAlignedAllocator {
  using value_type = Value;
  static constexpr std::align_val_t alignment{64};

  CacheAlignedAllocator() = default;
  template <class Other>
  explicit CacheAlignedAllocator(const CacheAlignedAllocator<Other>& /*other*/) {}

  Value* allocate(std::size_t count) { return static_cast<Value*>(::operator new(count * sizeof(Value), alignment)); }
  void deallocate(Value* values, std::size_t /*count*/) { ::operator delete(values, alignment); }

  friend bool operator==(CacheAlignedAllocator, CacheAlignedAllocator) = default;
};

template <class Value>
using CacheAligned = std::vector<Value, CacheAlignedAllocator<Value>>;

}  // namespace mesquite
