// Vectors of 64 bytes, with AVX-512's byte permutes and masks. Only that target of Highway's includes it.
#pragma once

#include <array>
#include <cstdint>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mesquite::render::software::HWY_NAMESPACE::wide {

inline constexpr int lanes = 64;

// Wrapped, because templates drop a bare vector's attributes.
struct Bytes {
  __m512i raw;
};

HWY_INLINE Bytes load(const void* from) { return {_mm512_loadu_si512(from)}; }

// A bit for each of the first `count` lanes, or for all. `count` is not negative.
HWY_INLINE std::uint64_t first_lanes(int count) { return _bzhi_u64(~std::uint64_t{0}, count < lanes ? count : lanes); }

HWY_INLINE void store(Bytes pixels, std::uint8_t* to) { _mm512_storeu_si512(to, pixels.raw); }

HWY_INLINE void store_up_to(int count, Bytes pixels, std::uint8_t* to) {
  _mm512_mask_storeu_epi8(to, first_lanes(count), pixels.raw);
}

HWY_INLINE Bytes blend(std::uint64_t choice, Bytes if_set, Bytes if_clear) {
  return {_mm512_mask_blend_epi8(choice, if_clear.raw, if_set.raw)};
}

// Chooses by one bit of each lane.
HWY_INLINE Bytes choose(Bytes choice, int bit, Bytes if_set, Bytes if_clear) {
  return blend(_mm512_test_epi8_mask(choice.raw, _mm512_set1_epi8(static_cast<char>(bit))), if_set, if_clear);
}

// Each ignores the bits of an index that its table has no use for.
HWY_INLINE Bytes look_up(Bytes table, Bytes indices) {
  return {_mm512_maskz_permutexvar_epi8(~std::uint64_t{0}, indices.raw, table.raw)};
}
HWY_INLINE Bytes look_up(Bytes first, Bytes second, Bytes indices) {
  return {_mm512_permutex2var_epi8(first.raw, indices.raw, second.raw)};
}
HWY_INLINE Bytes look_up(const std::array<Bytes, 4>& table, Bytes indices) {
  return choose(indices, 0x80, look_up(table[2], table[3], indices), look_up(table[0], table[1], indices));
}

HWY_INLINE std::array<Bytes, 4> load_table(const std::uint8_t* table) {
  return {load(table), load(table + 64), load(table + 128), load(table + 192)};
}

// For constants: `byte_of` is given each lane's number.
constexpr std::array<std::uint8_t, lanes> pattern(auto byte_of) {
  std::array<std::uint8_t, lanes> bytes{};
  for (int lane = 0; lane < lanes; ++lane) bytes[lane] = static_cast<std::uint8_t>(byte_of(lane));
  return bytes;
}

}  // namespace mesquite::render::software::HWY_NAMESPACE::wide
HWY_AFTER_NAMESPACE();
