#include "games/sector/rota.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace mesquite::games::sector {
namespace {

// A bit for each of the word's bytes that equals `value`, with the first in memory lowest.
std::uint64_t bytes_equal_to(std::uint64_t word, std::uint8_t value) {
  static_assert(std::endian::native == std::endian::little);
  constexpr std::uint64_t ones = 0x0101010101010101;
  constexpr std::uint64_t low_bits = 0x7f * ones;
  const std::uint64_t difference = word ^ (value * ones);
  const std::uint64_t high_bit_if_zero = ~(((difference & low_bits) + low_bits) | difference | low_bits);
  // The product gathers those eight bits in its top byte.
  return high_bit_if_zero * 0x0002040810204081 >> 56;
}

}  // namespace

bool Rota::queue_more() {
  const void* found =
      searched_ < due_.size() ? std::memchr(&due_[searched_], round_, due_.size() - searched_) : nullptr;
  if (found == nullptr) return false;
  queue_start_ = static_cast<const std::uint8_t*>(found) - due_.data();

  std::array<std::uint64_t, 8> words{};
  const std::size_t count = std::min(sizeof words, due_.size() - queue_start_);
  std::memcpy(words.data(), found, count);
  for (std::size_t index = 0; index < words.size(); ++index)
    queue_ |= bytes_equal_to(words[index], round_) << (8 * index);
  queue_ &= ~std::uint64_t{} >> (sizeof words - count);
  searched_ = queue_start_ + count;
  return true;
}

}  // namespace mesquite::games::sector
