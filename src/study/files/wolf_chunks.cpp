#include "study/files/wolf_chunks.hpp"

#include <algorithm>
#include <memory>

#include <fmt/core.h>

#include "base/byte_writer.hpp"
#include "base/text.hpp"
#include "base/tolerance.hpp"
#include "catalog/names.hpp"
#include "formats/wolf/demo.hpp"
#include "formats/wolf/page_file.hpp"
#include "games/wolf/data/graphics.hpp"
#include "games/wolf/data/palettes.hpp"
#include "study/files/listing.hpp"
#include "study/files/recognise.hpp"
#include "study/files/wolf_map.hpp"

namespace mesquite::study {
namespace {

using formats::wolf::GraphicsFile;
using formats::wolf::PageFile;
using games::wolf::Edition;
using games::wolf::Graphic;
using SharedGraphics = std::shared_ptr<const GraphicsFile>;
using SharedPages = std::shared_ptr<const PageFile>;

File companion_of(const Entry& file, std::string_view stem) {
  const std::string name = std::string(stem) + to_upper(catalog::extension_of(file.name()));
  if (const std::optional<Entry> found = find_beside(file, name)) return found->read();
  throw DataError(file.where(), fmt::format("it is no use without {}", name), "Put that beside it.");
}

void add_numbered(Sources& sources, Entry::Source source, std::size_t number, std::any details = {}) {
  source.name = fmt::format("{}/{:03}", source.name, number);
  source.number = number;
  source.details = std::move(details);
  sources.push_back(std::move(source));
}

Sources list_pages(const File& file) {
  const SharedPages pages = std::make_shared<const PageFile>(file);
  Sources sources;
  for (std::size_t number = 0; number < pages->wall_count(); ++number) {
    if (!pages->has_wall(number)) continue;
    const auto load = [pages, number](std::size_t) {
      const formats::wolf::WallTexels texels = pages->wall(number);
      return File::holding({}, Bytes(texels.begin(), texels.end()));
    };
    add_numbered(sources, {"walls", sizeof(formats::wolf::WallTexels), Format::WolfWall, 0, {}, load}, number);
  }
  for (std::size_t number = 0; number < pages->sprite_count(); ++number) {
    if (pages->has_sprite(number))
      add_numbered(sources, stored_source("sprites", pages->sprite_page(number), file, Format::WolfSprite), number,
                   pages);
  }
  for (std::size_t number = 0; number < pages->sound_count(); ++number) {
    if (!pages->has_sound(number)) continue;
    const auto load = [pages, number](std::size_t) {
      Bytes levels;
      for (const int sample : pages->sound(number).samples) levels.push_back(sample / 256 + 128);
      return File::holding({}, std::move(levels));
    };
    add_numbered(sources, {"sounds", pages->sound(number).samples.size(), Format::WolfSound, 0, {}, load}, number,
                 pages);
  }
  return sources;
}

// The folder that a chunk is listed in, and its format.
std::pair<std::string, Format> kind_of_chunk(const GraphicsFile& graphics, std::size_t chunk, ByteSpan bytes) {
  if (chunk == 0) return {"data", Format::Data};
  if (chunk < GraphicsFile::first_picture) return {"fonts", Format::WolfFont};
  if (chunk < GraphicsFile::first_picture + graphics.picture_count()) return {"pictures", Format::WolfPicture};
  if (bytes.size() == sizeof(formats::Palette) && std::ranges::max(bytes) < 64) return {"palettes", Format::Palettes};
  if (bytes.size() == saved_text_screen_size) return {"screens", Format::TextScreen};
  if (looks_like_text(bytes)) return {"texts", Format::Text};
  if (formats::wolf::looks_like_demo(bytes, false, true)) return {"demos", Format::WolfDemo};
  return {"data", Format::Data};
}

Sources list_graphics(const Entry& file) {
  const SharedGraphics graphics =
      std::make_shared<const GraphicsFile>(companion_of(file, "VGAHEAD"), companion_of(file, "VGADICT"), file.read());
  Sources sources;
  for (std::size_t chunk = 0; chunk < graphics->size(); ++chunk) {
    // The small tiles, which the game never draws, do not state their size.
    if (!graphics->has(chunk) || chunk == GraphicsFile::first_picture + graphics->picture_count()) continue;
    const Bytes bytes = or_warning(ignore_warning, [&] { return graphics->unpack(chunk); });
    const auto [folder, format] = kind_of_chunk(*graphics, chunk, bytes);
    const auto load = [graphics, chunk](std::size_t) { return File::holding({}, graphics->unpack(chunk)); };
    add_numbered(sources, {folder, bytes.size(), format, 0, {}, load}, chunk, graphics);
  }
  return sources;
}

// Each effect is there for the speaker, then for the AdLib, then as an empty chunk. The music follows.
Sources list_audio(const Entry& entry) {
  constexpr std::size_t chunks_of_spear = 267;
  constexpr std::size_t size_of_placeholder = 4;
  const File file = entry.read();
  const formats::wolf::ChunkFile chunks(companion_of(entry, "AUDIOHED"), 4, file);
  const std::size_t effects = chunks.size() == chunks_of_spear ? 81 : 87;
  constexpr std::array kinds{std::pair("speaker", Format::WolfBeeps), std::pair("adlib", Format::WolfAdlib),
                             std::pair("data", Format::Data), std::pair("music", Format::Imf)};
  Sources sources;
  for (std::size_t chunk = 0; chunk < chunks.size(); ++chunk) {
    const std::size_t kind = std::min(chunk / effects, kinds.size() - 1);
    // A song that an edition leaves out keeps its title, but has no length.
    const bool is_left_out =
        kinds[kind].second == Format::Imf && as_text(chunks[chunk]).starts_with(std::string(2, '\0'));
    if (chunks[chunk].size() > size_of_placeholder && !is_left_out)
      add_numbered(sources, stored_source(kinds[kind].first, chunks[chunk], file, kinds[kind].second),
                   chunk - kind * effects);
  }
  return sources;
}

Sources list_floors(const Entry& file) {
  const auto maps = std::make_shared<const formats::wolf::MapFile>(companion_of(file, "MAPHEAD"), file.read());
  Sources sources;
  for (std::size_t number = 0; number < formats::wolf::max_maps; ++number) {
    if (!maps->has(static_cast<int>(number))) continue;
    const auto load = [maps, number](std::size_t) {
      const formats::wolf::Map map = maps->read(static_cast<int>(number));
      ByteWriter out;
      for (const std::uint16_t tile : map.walls) out.u16(tile);
      for (const std::uint16_t tile : map.objects) out.u16(tile);
      return File::holding({}, out.release());
    };
    sources.push_back({.name = fmt::format("MAP{:02}", number + 1),
                       .size = 2 * sizeof(formats::wolf::Map::Plane),
                       .format = Format::WolfMap,
                       .number = number,
                       .load = load});
  }
  return sources;
}

std::optional<std::size_t> own_palette_chunk(const GraphicsFile& graphics, std::size_t picture) {
  constexpr std::size_t title_halves = 2;
  constexpr std::size_t end_pictures = 9;
  const std::span<const Edition> editions = games::wolf::editions();
  const auto edition = std::ranges::find(editions, static_cast<int>(graphics.size()), &Edition::graphics_chunks);
  if (edition == editions.end()) return std::nullopt;
  const auto title = chunk_of(*edition, Graphic::TitleHalves);
  if (title && picture - *title < title_halves) return chunk_of(*edition, Graphic::TitlePalette);
  const auto ending = chunk_of(*edition, Graphic::EndPictures);
  if (ending && picture - *ending < end_pictures)
    return chunk_of(*edition, Graphic::EndPalettes).value() + picture - *ending;
  return std::nullopt;
}

}  // namespace

Sources list_wolf_file(const Entry& file) {
  if (file.format() == Format::WolfPages) return list_pages(file.read());
  if (file.format() == Format::WolfGraphics) return list_graphics(file);
  return file.format() == Format::WolfAudio ? list_audio(file) : list_floors(file);
}

formats::Palette wolf_palette(const Entry& art) {
  if (const auto* const graphics = std::any_cast<SharedGraphics>(&art.details())) {
    if (const auto chunk = own_palette_chunk(**graphics, art.number()))
      return games::wolf::vga_palette((*graphics)->unpack(*chunk));
  }
  // Spear of Destiny's files end in SOD, SDM, SD1, SD2 or SD3.
  const bool is_spear = catalog::extension_of(art.holder()->name()).starts_with(".s");
  return palettes_of(*std::ranges::find(games::wolf::editions(), is_spear, &Edition::is_spear)).front();
}

formats::Picture read_wolf_sprite(const Entry& sprite) {
  return std::any_cast<const SharedPages&>(sprite.details())->sprite(sprite.number());
}

formats::Sound read_wolf_sound(const Entry& sound) {
  return std::any_cast<const SharedPages&>(sound.details())->sound(sound.number());
}

formats::Picture read_wolf_picture(const Entry& picture) {
  return std::any_cast<const SharedGraphics&>(picture.details())->picture(picture.number());
}

formats::wolf::Font read_wolf_font(const Entry& font) {
  return std::any_cast<const SharedGraphics&>(font.details())->font(font.number());
}

formats::wolf::Map read_wolf_map(const Entry& entry) {
  const File file = entry.read();
  ByteReader in(file.bytes, file.name);
  formats::wolf::Map map{.where = file.name};
  for (std::uint16_t& tile : map.walls) tile = in.u16();
  for (std::uint16_t& tile : map.objects) tile = in.u16();
  return map;
}

}  // namespace mesquite::study
