#include "study/files/sounds.hpp"

#include <algorithm>
#include <cmath>

#include "audio/chip_sources.hpp"
#include "base/byte_reader.hpp"
#include "formats/doom/sound_lump.hpp"
#include "formats/recording.hpp"
#include "formats/wav_writer.hpp"
#include "formats/wolf/audio_chunks.hpp"
#include "study/files/doom_lumps.hpp"
#include "study/files/wolf_chunks.hpp"

namespace mesquite::study {
namespace {

constexpr int played_sample_rate = 44'100;

// A pitch for each tick, in quarter tones.
formats::Beeps read_speaker_lump(const File& file) {
  constexpr float lowest_hertz = 175;
  ByteReader in(file.bytes, file.name);
  in.skip(2);
  formats::Beeps beeps{.ticks_per_second = 140};
  for (const int pitch : in.take(in.u16()))
    beeps.hertz.push_back(pitch == 0 || pitch > 127 ? 0 : lowest_hertz * std::exp2(static_cast<float>(pitch - 1) / 24));
  return beeps;
}

std::vector<std::int16_t> play(audio::Source& source, std::size_t length) {
  std::vector<std::int16_t> samples;
  samples.reserve(length + audio::block_frames);
  for (audio::Block block; samples.size() < length;) {
    source.read(block);
    for (std::size_t i = 0; i < block.size(); i += 2)
      samples.push_back(static_cast<std::int16_t>(std::clamp((block[i] + block[i + 1]) / 2, -1.0F, 1.0F) * 32767));
  }
  samples.resize(length);
  return samples;
}

}  // namespace

bool is_game_sound(Format format) {
  return format == Format::DmxSound || format == Format::SpeakerSound || format == Format::WolfSound ||
         format == Format::WolfBeeps || format == Format::WolfAdlib || format == Format::Imf;
}

formats::Sound read_game_sound(const Entry& entry) {
  if (entry.format() == Format::DmxSound) return formats::doom::read_sound(*HeldLump(entry));
  if (entry.format() == Format::WolfSound) return read_wolf_sound(entry);
  const File file = entry.read();
  switch (entry.format()) {
    case Format::SpeakerSound: return {.beeps = read_speaker_lump(file)};
    case Format::WolfBeeps: return {.beeps = formats::wolf::read_speaker_effect(file.bytes, file.name)};
    case Format::WolfAdlib: return {.fm = formats::wolf::read_adlib_effect(file.bytes, file.name)};
    default: return {.fm = formats::wolf::read_imf(file.bytes, file.name)};
  }
}

Bytes encode_sound(const formats::Sound& sound, std::string_view where) {
  if (sound.sample_rate != 0) return formats::encode_wav(sound.samples, sound.sample_rate);
  const auto length = static_cast<std::size_t>(sound.seconds() * played_sample_rate);
  formats::check_sound_length(length, where);
  const std::unique_ptr<audio::Source> source = sound.fm.writes.empty()
                                                    ? audio::open_beeps(sound.beeps, played_sample_rate)
                                                    : audio::open_fm_recording(sound.fm, false, played_sample_rate);
  return formats::encode_wav(play(*source, length), played_sample_rate);
}

}  // namespace mesquite::study
