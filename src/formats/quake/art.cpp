#include "formats/quake/art.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/quake/checked_reader.hpp"
#include "formats/quake/wad2.hpp"
#include "formats/recording.hpp"

namespace mesquite::formats::quake {
namespace {

// The first cue starts the loop, and a label of the purpose "mark" gives its length.
void find_loop(ByteSpan bytes, Sound& sound) {
  constexpr std::size_t header_size = 12;
  if (!as_text(bytes).starts_with("RIFF") || bytes.size() < header_size) return;
  for (ByteReader in(bytes.subspan(header_size), {}); in.remaining() >= 8;) {
    const std::string_view kind = as_text(in.take(4));
    const std::size_t size = in.u32();
    const ByteSpan chunk = in.take(std::min(size + size % 2, in.remaining()));
    const auto number_at = [&](std::size_t offset) { return ByteReader(chunk.subspan(offset), {}).u32(); };
    if (kind == "cue " && chunk.size() >= 28 && number_at(24) < sound.samples.size()) sound.loop_start = number_at(24);
    if (kind == "LIST" && sound.loop_start && chunk.size() >= 24 && as_text(chunk.subspan(20, 4)) == "mark" &&
        number_at(16) > 0) {
      sound.samples.resize(std::min(sound.samples.size(), *sound.loop_start + number_at(16)));
    }
  }
}

}  // namespace

bool has_wad2_signature(ByteSpan bytes) { return as_text(bytes).starts_with("WAD2"); }

Palette read_palette(const File& file) {
  ByteReader in(file.bytes, file.name);
  Palette palette;
  for (Colour& colour : palette) colour = {in.u8(), in.u8(), in.u8()};
  return palette;
}

LightTables read_light_tables(const File& file) {
  ByteReader in(file.bytes, file.name);
  LightTables tables;
  for (ColourMap& table : tables) std::ranges::copy(in.take(table.size()), table.begin());
  return tables;
}

Picture read_picture(const File& file) {
  CheckedReader in(file.bytes, file.name);
  const int width = in.between(1, max_picture_side, "width");
  const int height = in.between(1, max_picture_side, "height");
  return picture_from_rows(in.take(width * height), width, height, 255);
}

std::map<std::string, File, std::less<>> read_wad2(const File& file) {
  std::map<std::string, File, std::less<>> lumps;
  for (const Wad2Entry& entry : read_wad2_directory(file)) {
    const std::string name = printable(to_lower(entry.name));
    // The game never looks at sizes, and some editors get them wrong.
    lumps.try_emplace(name, File{file.name + '/' + name, entry.rest, file.owner});
  }
  return lumps;
}

std::array<Picture, 256> read_font(const File& file) {
  constexpr std::size_t side = 8;
  constexpr std::size_t sheet_side = 16 * side;
  const ByteSpan sheet = ByteReader(file.bytes, file.name).take(sheet_side * sheet_side);
  std::array<Picture, 256> glyphs;
  for (std::size_t code = 0; code < glyphs.size(); ++code) {
    Bytes rows;
    for (std::size_t y = 0; y < side; ++y) {
      const ByteSpan row = sheet.subspan((code / 16 * side + y) * sheet_side + code % 16 * side, side);
      rows.insert(rows.end(), row.begin(), row.end());
    }
    glyphs[code] = picture_from_rows(rows, side, side, 0);
  }
  return glyphs;
}

Sound read_sound(const File& file) {
  Sound sound = decode_recording(file.bytes, file.name);
  find_loop(file.bytes, sound);
  return sound;
}

}  // namespace mesquite::formats::quake
