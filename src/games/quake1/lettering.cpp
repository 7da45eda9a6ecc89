#include "games/quake1/lettering.hpp"

namespace mesquite::games::quake1 {

std::string to_plain_text(std::string_view text) {
  // The first 32 characters, of which two only choose a line's colour.
  constexpr std::string_view ornaments = "....#.....\n# >..[]0123456789.<=>";
  std::string plain;
  for (const char coloured : text) {
    const char c = static_cast<char>(coloured & ~other_colour);
    if (coloured != '\1' && coloured != '\2') plain += c < ' ' ? ornaments[c] : c == '\x7f' ? '<' : c;
  }
  return plain;
}

std::string in_other_colour(std::string_view text) {
  std::string coloured(text);
  for (char& c : coloured) c = c > ' ' ? static_cast<char>(c | other_colour) : c;
  return coloured;
}

}  // namespace mesquite::games::quake1
