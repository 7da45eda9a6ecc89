// Fills and copies of a few pixels, for which a call to memset or memcpy costs more than the work.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

namespace mesquite::render::software {

// Covers `count` bytes, at least one, with pieces that may overlap. `piece` is given each one's offset and size, and
// the size is a constant unless they are many.
[[gnu::always_inline]] inline void in_pieces(std::size_t count, auto piece) {
  const auto both_ends = [&](auto size) {
    piece(0, size);
    piece(count - size, size);
  };
  if (count > 64) return piece(0, count);
  if (count > 32) return both_ends(std::integral_constant<std::size_t, 32>());
  if (count >= 16) return both_ends(std::integral_constant<std::size_t, 16>());
  if (count >= 8) return both_ends(std::integral_constant<std::size_t, 8>());
  if (count >= 4) return both_ends(std::integral_constant<std::size_t, 4>());
  if (count >= 2) return both_ends(std::integral_constant<std::size_t, 2>());
  piece(0, std::integral_constant<std::size_t, 1>());
}

inline void copy_run(const std::uint8_t* from, std::size_t count, std::uint8_t* to) {
  in_pieces(count, [=](std::size_t offset, auto size) { std::memcpy(to + offset, from + offset, size); });
}

}  // namespace mesquite::render::software
