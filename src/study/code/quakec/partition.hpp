// Numbers in sets that can be joined.
#pragma once

#include <cstdint>
#include <numeric>
#include <vector>

namespace mesquite::study::quakec {

class Partition {
 public:
  explicit Partition(std::size_t count) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0U); }

  // The same member for all of a set.
  std::uint32_t find(std::uint32_t member) {
    while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
    return member;
  }

  void join(std::uint32_t a, std::uint32_t b) { parents_[find(b)] = find(a); }

 private:
  std::vector<std::uint32_t> parents_;
};

}  // namespace mesquite::study::quakec
