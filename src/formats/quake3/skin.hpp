// A .skin file, which gives each surface of a model its shader.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "base/files.hpp"

namespace mesquite::formats::quake3 {

// Any more are dropped.
inline constexpr std::size_t max_skin_entries = 256;

struct SkinEntry {
  std::string surface;  // In lower case.
  std::string shader;
};

// Lines that name a tag, or no shader, are passed over.
std::vector<SkinEntry> read_skin(const File& file);

}  // namespace mesquite::formats::quake3
