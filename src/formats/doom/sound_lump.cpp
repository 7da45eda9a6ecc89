#include "formats/doom/sound_lump.hpp"

#include "base/byte_reader.hpp"
#include "formats/recording.hpp"

namespace mesquite::formats::doom {
namespace {

constexpr std::uint16_t dmx_signature = 3;
constexpr std::size_t sound_header_size = 8;
constexpr std::size_t padding = 16;  // At each end. It is counted as samples, but not played.
constexpr std::size_t shortest_played = 49;
constexpr int usual_sample_rate = 11025;

}  // namespace

Sound read_sound(const vfs::Lump& lump) {
  if (lump.bytes.size() <= sound_header_size) return {.sample_rate = usual_sample_rate};

  ByteReader in(lump.bytes, lump.where(), "Convert the sound again in a WAD editor.");
  if (in.u16() != dmx_signature) return decode_recording(lump.bytes, lump.where());

  Sound sound{.sample_rate = in.u16()};
  const ByteSpan padded = in.take(in.u32());
  if (padded.size() < shortest_played) return {.sample_rate = usual_sample_rate};
  check_sample_rate(sound.sample_rate, lump.where());
  check_sound_length(padded.size(), lump.where());

  const ByteSpan levels = padded.subspan(padding, padded.size() - 2 * padding);
  sound.samples.reserve(levels.size());
  for (const int level : levels) sound.samples.push_back(static_cast<std::int16_t>((level - 128) * 256));
  return sound;
}

}  // namespace mesquite::formats::doom
