// The original's saved games, of version 5.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "formats/quake/entity_text.hpp"

namespace mesquite::formats::quake {

inline constexpr std::size_t max_text_save_size = std::size_t{64} << 20;

struct TextSave {
  std::shared_ptr<const std::string> text;  // Owns what the rest borrows.
  std::array<float, 16> carried{};          // What the player began the level with.
  int skill = 0;
  std::string_view map;
  double time = 0;
  std::array<std::string_view, 64> light_styles;
  TextEntity globals;
  std::vector<TextEntity> entities;  // One with no properties is a free slot.
};

bool looks_like_text_save(ByteSpan head);

// Throws DataError.
TextSave read_text_save(const File& file);

}  // namespace mesquite::formats::quake
