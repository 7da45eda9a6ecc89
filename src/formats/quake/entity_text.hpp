// Entities as maps and saved games spell them: pairs of quoted words between braces.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace mesquite::formats::quake {

inline constexpr std::size_t max_text_entities = 100'000;

struct Property {
  std::string_view key;
  std::string_view value;
};

using TextEntity = std::vector<Property>;

// The result borrows from the text. Throws DataError.
std::vector<TextEntity> read_entities(std::string_view text, std::string_view where);

}  // namespace mesquite::formats::quake
