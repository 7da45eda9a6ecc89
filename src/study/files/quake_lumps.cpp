// What lies inside a WAD2, and inside the maps of the Quakes.
#include <functional>

#include <fmt/core.h>

#include "base/byte_writer.hpp"
#include "formats/quake/bsp.hpp"
#include "formats/quake/wad2.hpp"
#include "formats/quake2/bsp.hpp"
#include "formats/quake3/bsp.hpp"
#include "study/files/listing.hpp"

namespace mesquite::study {
namespace {

Entry::Source entities_source(std::string_view text) {
  text = text.substr(0, text.find('\0'));
  return made_source("entities", Bytes(text.begin(), text.end()), Format::Entities);
}

// As a WAD2 would hold it.
Entry::Source mip_texture_source(const formats::LitMap::Texture& texture, const File& map) {
  constexpr std::size_t name_size = 16;
  constexpr std::size_t header_size = 40;
  std::string name = texture.name;
  name.resize(name_size);
  ByteWriter header;
  header.append(bytes_of(name)).u32(texture.width).u32(texture.height);
  std::size_t size = header_size;
  for (const ByteSpan mip : texture.mips) {
    header.u32(size);
    size += mip.size();
  }
  const auto load = [header, mips = texture.mips, owner = map.owner](std::size_t) {
    ByteWriter out = header;
    for (const ByteSpan mip : mips) out.append(mip);
    return File::holding({}, out.release());
  };
  return {.name = "textures/" + texture.name, .size = size, .format = Format::MipTexture, .load = load};
}

Sources list_quake_map(const File& file) {
  const formats::quake::Bsp bsp = formats::quake::read_bsp(file, std::nullopt, ignore_warning);
  Sources sources{entities_source(bsp.entities)};
  for (const formats::LitMap::Texture& texture : bsp.map.textures) {
    // The reader puts a picture of its own in place of one that is missing.
    const std::less<> is_before;
    const std::uint8_t* const start = texture.mips[0].data();
    if (!is_before(start, file.bytes.data()) && is_before(start, std::to_address(file.bytes.end())))
      sources.push_back(mip_texture_source(texture, file));
  }
  return sources;
}

Sources list_quake3_map(const File& file) {
  constexpr std::size_t size = 3 * formats::quake3::lightmap_side * formats::quake3::lightmap_side;
  const formats::quake3::Map map = formats::quake3::read_map(file);
  Sources sources{entities_source(map.entities)};
  for (std::size_t number = 0; number < map.lightmaps.size() / size; ++number) {
    sources.push_back(stored_source(fmt::format("lightmaps/{:03}", number), map.lightmaps.subspan(number * size, size),
                                    file, Format::Lightmap));
  }
  return sources;
}

}  // namespace

Sources list_wad2(const Entry& wad) {
  const File file = wad.read();
  Sources sources;
  for (const formats::quake::Wad2Entry& entry : formats::quake::read_wad2_directory(file)) {
    const ByteSpan bytes = entry.rest.first(std::min(entry.size, entry.rest.size()));
    Entry::Source& source = sources.emplace_back(stored_source(std::string(entry.name), bytes, file));
    if (entry.type == formats::quake::Wad2Entry::picture) source.format = Format::Lmp;
    if (entry.type == formats::quake::Wad2Entry::texture) source.format = Format::MipTexture;
    // The console's font is marked as a texture, though it has no header.
    if (equal_ignoring_case(entry.name, "conchars")) source.format = Format::Charset;
  }
  return sources;
}

Sources list_brush_map(const Entry& map) {
  const File file = map.read();
  if (map.format() == Format::QuakeMap) return list_quake_map(file);
  if (map.format() == Format::Quake3Map) return list_quake3_map(file);
  return {entities_source(formats::quake2::read_bsp(file).entities)};
}

}  // namespace mesquite::study
