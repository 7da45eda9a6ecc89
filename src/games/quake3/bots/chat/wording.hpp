// Finding and tidying the words of a message.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace mesquite::games::quake3::bots {

inline constexpr std::size_t max_message_size = 255;

// Whether the word or phrase is there, with a space, a full stop, a comma, '!' or nothing on each side.
bool has_word_at(std::string_view text, std::size_t place, std::string_view word);
// Gives npos if there is none.
std::size_t find_word(std::string_view text, std::string_view word, std::size_t from = 0);

// One space for each run of what is no letter, digit or common mark, and none at the ends.
std::string with_single_spaces(std::string_view text);

}  // namespace mesquite::games::quake3::bots
