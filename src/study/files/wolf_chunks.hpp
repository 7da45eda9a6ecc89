// What the entries of Wolfenstein 3D's files decode to. These throw DataError.
#pragma once

#include "formats/picture.hpp"
#include "formats/sound.hpp"
#include "formats/wolf/graphics_file.hpp"
#include "study/files/entry.hpp"

namespace mesquite::study {

// The game's own, or the one that Spear of Destiny shows that picture in.
formats::Palette wolf_palette(const Entry& art);

formats::Picture read_wolf_sprite(const Entry& sprite);
formats::Sound read_wolf_sound(const Entry& sound);
formats::Picture read_wolf_picture(const Entry& picture);
formats::wolf::Font read_wolf_font(const Entry& font);

}  // namespace mesquite::study
