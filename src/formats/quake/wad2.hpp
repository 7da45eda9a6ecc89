// The directory of a WAD2, which holds Quake's status bar, or textures for making maps.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/files.hpp"

namespace mesquite::formats::quake {

struct Wad2Entry {
  static constexpr std::uint8_t picture = 'B';
  static constexpr std::uint8_t texture = 'D';

  std::string_view name;
  std::uint8_t type = 0;
  std::size_t size = 0;  // As the directory claims.
  ByteSpan rest;         // From its start to the end of the file.
};

// It borrows from the file. Throws DataError.
std::vector<Wad2Entry> read_wad2_directory(const File& file);

}  // namespace mesquite::formats::quake
