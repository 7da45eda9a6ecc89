#include "games/sector/rota.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace mesquite::games::sector {
namespace {

using Rounds [[gnu::vector_size(16)]] = std::uint8_t;

// A bit for each of 16 places, with the first lowest.
std::uint64_t places_due_in(std::uint8_t round, const std::uint8_t* due) {
  static_assert(std::endian::native == std::endian::little);
  Rounds rounds;
  std::memcpy(&rounds, due, sizeof rounds);
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(
      (rounds == round) & Rounds{1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128});
  // The product sums a word's bytes in its top one.
  const auto sum = [](std::uint64_t word) { return word * 0x0101'0101'0101'0101 >> 56; };
  return sum(halves[0]) | sum(halves[1]) << 8;
}

}  // namespace

bool Rota::queue_more() {
  while (queue_ == 0 && searched_ < places_) {
    queue_start_ = searched_;
    searched_ = std::min(searched_ + slack, places_);
    std::uint64_t found = 0;
#pragma GCC unroll 4
    for (std::size_t first = 0; first < slack; first += sizeof(Rounds))
      found |= places_due_in(round_, &due_[queue_start_ + first]) << first;
    queue_ = found & ~std::uint64_t{} >> (queue_start_ + slack - searched_);
  }
  return queue_ != 0;
}

}  // namespace mesquite::games::sector
