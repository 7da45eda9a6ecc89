// Strife's two fonts and two sets of digits.
#pragma once

#include "games/sector/strife/content.hpp"
#include "games/sector/view/font.hpp"

namespace mesquite::games::sector::strife::view {

struct Lettering {
  explicit Lettering(const scene::SectorArt& art);

  Font plain;
  Font yellow;
  Numerals green_digits;
  Numerals yellow_digits;
};

// Ends at `right`. Its digits stand a column apart.
void write_number(Canvas& canvas, const Numerals& numerals, int number, float right, float y);

// Scripts pad their lines with spaces to suit the original's breaks, so runs of spaces are closed up first.
std::vector<std::string> paragraph(const Font& font, std::string_view text, int room);
void write_lines(Canvas& canvas, const Font& font, std::span<const std::string> lines, float x, float y);

}  // namespace mesquite::games::sector::strife::view
