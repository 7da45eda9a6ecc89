// The pictures, fonts and digits that Heretic and Hexen keep under the same names.
#pragma once

#include <string_view>

#include "games/sector/view/font.hpp"
#include "scene/sector_art.hpp"

namespace mesquite::games::sector::raven::view {

// Frames borrow from it.
class Gallery {
 public:
  explicit Gallery(const scene::SectorArt& art);

  const scene::SectorArt& art() const { return art_; }
  const Picture* operator[](Name8 name) const { return art_.find_picture(name); }
  // The prefix with a number or letter after it.
  const Picture* numbered(std::string_view prefix, int number) const;
  const Picture* lettered(std::string_view prefix, char first, int steps) const;
  const Picture* page(Name8 name) const { return art_.find_page(name); }
  const Picture* flat(Name8 name) const { return art_.flat_picture(art_.find_flat(name)); }

  const Font& small() const { return small_; }
  // In Heretic, the same as the small one.
  const Font& yellow() const { return yellow_; }
  const Font& large() const { return large_; }

  // PREFIX0 to PREFIX9.
  Numerals numerals(std::string_view prefix, int pitch) const;

  void stamp_shadowed(Canvas& canvas, const Picture* picture, float x, float y) const;
  void stamp_blended(Canvas& canvas, const Picture* picture, float x, float y, scene::Blend blend) const;
  // Large, with a shadow.
  void write_heading(Canvas& canvas, std::string_view text, float x, float y, Align align = Align::Left) const;
  // As much as has been typed after this many tics, with the text's own line ends.
  void write_story(Canvas& canvas, std::string_view text, int tics, float x, float y) const;

 private:
  const scene::SectorArt& art_;
  Font small_;
  Font spaced_;
  Font yellow_;
  Font large_;
};

}  // namespace mesquite::games::sector::raven::view
