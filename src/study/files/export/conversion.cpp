#include "study/files/export/conversion.hpp"

#include <algorithm>
#include <bit>

#include <fmt/core.h>

#include "formats/doom/mus.hpp"
#include "formats/midi_writer.hpp"
#include "formats/png.hpp"
#include "formats/quake/models.hpp"
#include "formats/quake2/cinematic.hpp"
#include "formats/quake3/roq.hpp"
#include "formats/recording.hpp"
#include "formats/wav_writer.hpp"
#include "study/files/export/models.hpp"
#include "study/files/pictures.hpp"
#include "study/files/reports/description.hpp"
#include "study/files/sounds.hpp"
#include "terrain/page_file.hpp"

namespace mesquite::study {
namespace {

// A frame may take a few bytes of its file, however large it is.
constexpr std::size_t max_video_pixels = std::size_t{1} << 33;

std::string frame_name(std::size_t frame) { return fmt::format("frame-{:05}.png", frame); }

void check_video_size(const Entry& video, std::size_t frames, std::size_t area) {
  if (frames * area <= max_video_pixels) return;
  throw DataError(video.where(), fmt::format("its frames have more pixels than the limit of {}", max_video_pixels),
                  "Extract it with --raw.");
}

void convert_sprite(const Entry& entry, Surroundings& surroundings, const Sink& write) {
  const formats::Sprite sprite = formats::quake::read_sprite(entry.read());
  for (std::size_t frame = 0; const auto& [left, top, width, height, texels] : sprite.pictures) {
    Bitmap bitmap = indexed_bitmap(texels, width, height, Family::Quake, formats::Sprite::clear_texel);
    bitmap.origin = {-std::max(left, -std::numeric_limits<int>::max()), top};
    write(frame_name(frame++), encode_png(std::move(bitmap), entry, surroundings));
  }
}

void convert_cinematic(const Entry& entry, const Sink& write) {
  const formats::quake2::Cinematic video(entry.read());
  const std::size_t width = video.width();
  check_video_size(entry, video.frame_count(), width * video.height());
  for (std::size_t frame = 0; frame < video.frame_count(); ++frame) {
    write(frame_name(frame),
          formats::encode_indexed_png({video.picture(frame).data(), video.width(), video.height(), width},
                                      video.palette(frame)));
  }
  if (video.channels() == 0) return;
  formats::check_sample_rate(video.sample_rate(), entry.where());
  write("sound.wav", formats::encode_wav(video.sound(), video.sample_rate(), video.channels()));
}

void convert_roq(const Entry& entry, const Sink& write) {
  formats::quake3::Video video(entry.read());
  const std::size_t width = video.width();
  check_video_size(entry, video.frame_count(), width * video.height());
  for (int frame = 0; frame < video.frame_count(); ++frame) {
    write(frame_name(frame),
          formats::encode_rgba_png({video.frame(frame).data(), video.width(), video.height(), 4 * width}));
  }
  if (const std::vector<std::int16_t> sound = video.sound(); !sound.empty())
    write("sound.wav", formats::encode_wav(sound, formats::quake3::video_sample_rate, 2));
}

struct TerrainLevel {
  terrain::Cell size;
  std::vector<std::uint32_t> texels;
};

TerrainLevel read_level(const terrain::PageFile& file, terrain::Layer layer) {
  constexpr int side = terrain::page_side;
  const terrain::Pyramid& pyramid = file.header()[layer];
  int level = 0;
  while (std::max(pyramid.size_at(level).x, pyramid.size_at(level).y) > max_exported_terrain_side + 1) ++level;
  const auto [width, height] = pyramid.size_at(level);
  TerrainLevel whole{{width, height}, std::vector<std::uint32_t>(static_cast<std::size_t>(width) * height)};
  for (int top = 0; top < height; top += side) {
    for (int left = 0; left < width; left += side) {
      const terrain::Page page = file.read({layer, level, {left / side, top / side}});
      for (int y = 0; y < std::min(side, height - top); ++y)
        std::copy_n(&page[y * side], std::min(side, width - left), &whole.texels[(top + y) * width + left]);
    }
  }
  return whole;
}

// Heights span the whole range of a 16-bit grey, from the lowest to the highest.
void convert_terrain(const Entry& entry, const Sink& write) {
  const terrain::PageFile file(*entry.path(), ignore_warning);
  const TerrainLevel colours = read_level(file, terrain::Layer::Colours);
  write("colours.png", formats::encode_rgb_png({reinterpret_cast<const std::uint8_t*>(colours.texels.data()),
                                                colours.size.x, colours.size.y, std::size_t{4} * colours.size.x}));
  const TerrainLevel heights = read_level(file, terrain::Layer::Heights);
  const auto metres = [](std::uint32_t bits) { return double{std::bit_cast<float>(bits)}; };
  const auto [lowest, highest] = std::ranges::minmax(heights.texels, {}, metres);
  const double range = std::max(metres(highest) - metres(lowest), 1e-9);
  std::vector<std::uint16_t> greys(heights.texels.size());
  std::ranges::transform(heights.texels, greys.begin(), [&, low = metres(lowest)](std::uint32_t bits) {
    return rounded((metres(bits) - low) / range * 65535);
  });
  write("heights.png", formats::encode_grey16_png({reinterpret_cast<const std::uint8_t*>(greys.data()), heights.size.x,
                                                   heights.size.y, std::size_t{2} * heights.size.x}));
  write("heights.txt", bytes_of(fmt::format("black\t{} m\nwhite\t{} m\n", metres(lowest), metres(highest))));
}

void convert_model(const Entry& entry, Materials& materials, const Sink& write) {
  const Model model = is_map(entry.format()) ? read_brush_map(entry, materials) : read_model(entry, materials);
  write({}, encode_gltf(model));
  if (entry.format() != Format::Mdl) return;
  for (const Model::Material& skin : model.materials) write(skin.name + ".png", *skin.picture);
}

}  // namespace

Conversion conversion_of(const Entry& entry) {
  using enum Format;
  const Format format = entry.format();
  if (is_archive(format)) return {.has_folder = true};
  if (is_game_sound(format)) return {".wav"};
  if (is_picture(format) && format != Png && format != Jpeg) return {".png"};
  switch (format) {
    case Marker: return {};
    case Texture: return {".png"};
    case Mus: return {".mid"};
    case Md2:
    case Md3: return {".glb"};
    case Mdl:
    case QuakeMap:
    case Quake2Map:
    case Quake3Map: return {".glb", true};
    case Textures: return {".txt", true};
    case PatchNames:
    case Genmidi:
    case TextScreen:
    case Dialogue:
    case WolfMap:
    case Sp2:
    case Quake3Font: return {".txt"};
    case Spr:
    case Cin:
    case Roq: return {.has_folder = true};
    // Its pages are read from disk.
    case Terrain: return entry.path() != nullptr ? Conversion{.has_folder = true} : Conversion{""};
    default: return {""};
  }
}

void convert(const Entry& entry, Materials& materials, const Sink& write) {
  Surroundings& surroundings = materials.surroundings();
  const std::optional<std::string_view> extension = conversion_of(entry).extension;
  const Format format = entry.format();
  if (extension == "") {
    write({}, entry.read().bytes);
  } else if (extension == ".png") {
    write({}, encode_png(format == Format::Texture ? compose_texture(entry, surroundings) : read_bitmap(entry), entry,
                         surroundings));
  } else if (extension == ".wav") {
    write({}, encode_sound(read_game_sound(entry), entry.where()));
  } else if (extension == ".mid") {
    write({}, formats::encode_midi(formats::doom::read_mus(entry.read().bytes, entry.where())));
  } else if (extension == ".txt") {
    write({}, bytes_of(as_plain_text(describe(entry))));
  } else if (extension == ".glb") {
    convert_model(entry, materials, write);
  } else if (format == Format::Spr) {
    convert_sprite(entry, surroundings, write);
  } else if (format == Format::Cin) {
    convert_cinematic(entry, write);
  } else if (format == Format::Roq) {
    convert_roq(entry, write);
  } else if (format == Format::Terrain) {
    convert_terrain(entry, write);
  }
}

}  // namespace mesquite::study
