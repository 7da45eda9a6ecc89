// The arithmetic of #if, $evalint and $evalfloat: C's operators, with C's precedence.
#pragma once

#include <cstdint>
#include <span>

#include "games/quake3/script/token.hpp"

namespace mesquite::games::quake3::script {

inline constexpr int max_expression_nesting = 64;

// The tokens are numbers and marks, and the last is End. These throw DataError.
// Each number loses its fraction first, so `200 * 0.1` is 0. OpenArena's weights for weapons come out so.
std::int64_t evaluate_whole(std::span<const Token> tokens);
float evaluate_real(std::span<const Token> tokens);

}  // namespace mesquite::games::quake3::script
