// Doom's pictures and font, by the original's names for them, which a patch may have changed.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "games/sector/doom/content.hpp"
#include "games/sector/view/font.hpp"

namespace mesquite::games::sector::doom::view {

inline constexpr float line_height = 9;

const Picture* find_picture(const Content& content, std::string_view name);
const Picture* find_flat_picture(const Content& content, std::string_view name);

// The lumps from PREFIX0 upwards.
template <std::size_t count>
std::array<const Picture*, count> find_pictures(const Content& content, std::string_view prefix) {
  std::array<const Picture*, count> pictures{};
  for (std::size_t i = 0; i < count; ++i) pictures[i] = find_picture(content, std::string(prefix) + std::to_string(i));
  return pictures;
}

Font small_capitals(const Content& content);

}  // namespace mesquite::games::sector::doom::view
