// A list that is written in place and counted afterwards, so that kernels may overshoot and loops need not branch.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace mesquite::render::software {

template <class Item>
class GrowingList {
 public:
  void clear() { size_ = 0; }

  // So many places after the last item, which hold garbage. The items may move.
  Item* room_for(std::size_t count) {
    if (size_ + count > capacity_) [[unlikely]]
      grow(count);
    return store_.data() + size_;
  }
  // Makes items of the first of those places.
  void keep(std::size_t count) { size_ += count; }
  // It holds garbage.
  Item& add() {
    Item& item = *room_for(1);
    keep(1);
    return item;
  }

  std::size_t size() const { return size_; }
  Item* data() { return store_.data(); }
  const Item* data() const { return store_.data(); }
  std::span<const Item> items() const { return {store_.data(), size_}; }

 private:
  [[gnu::noinline]] void grow(std::size_t count) {
    capacity_ = size_ + size_ / 2 + count;
    store_.resize(capacity_);
  }

  std::vector<Item> store_;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace mesquite::render::software
