// Effects, songs and the OPL's instruments: each is read, and then played for a moment.
#include <algorithm>
#include <cmath>

#include "audio/mixer.hpp"
#include "audio/source.hpp"
#include "base/byte_writer.hpp"
#include "formats/doom/genmidi.hpp"
#include "formats/doom/mus.hpp"
#include "formats/doom/sound_lump.hpp"
#include "formats/midi.hpp"
#include "fuzz/target.hpp"
#include "support/test_sounds.hpp"

namespace mesquite::fuzz {
namespace {

constexpr int sample_rate = 44100;

void listen(const scene::Soundscape& soundscape) {
  audio::Mixer mixer(sample_rate, ignore_warning);
  mixer.play(soundscape);
  audio::Block block;
  mixer.mix(block);
  require(std::ranges::all_of(block, [](float sample) { return std::abs(sample) <= 1; }), "samples are in range");
}

void listen(ByteSpan score, ByteSpan bank) {
  listen({.music = std::make_shared<scene::MusicCue>(scene::MusicCue{{copy_of(score), copy_of(bank), "D_FUZZ"}})});
}

void run_effect(ByteSpan input) {
  const auto sound = std::make_shared<formats::Sound>(formats::doom::read_sound({"DSFUZZ", input, "fuzz.wad"}));
  listen({.voices = {{std::make_shared<scene::SoundCue>(scene::SoundCue{sound})}}});
}

Seeds recording_seeds() {
  const std::vector<std::int16_t> tone = test::sine_wave(440, 0.5, 0.04, 8000);
  return {test::wav_file(tone, 8000), test::wav_file(tone, 48000, 2)};
}

Seeds effect_seeds() {
  Seeds seeds = recording_seeds();
  seeds.push_back(freedoom_lump("DSITEMUP"));
  return seeds;
}

void run_recorded_music(ByteSpan input) { listen(input, {}); }

void check_and_play(const formats::Score& score, ByteSpan input) {
  require(std::ranges::is_sorted(score.events, {}, &formats::ScoreEvent::time), "events are in order");
  for (const auto& [time, message] : score.events) {
    require(time.count() >= 0 && time <= score.length, "an event is within the score");
    require(message.channel < formats::midi_channel_count && std::max(message.first, message.second) < 128,
            "a message is in range");
  }
  static const Bytes bank = freedoom_lump("GENMIDI");
  listen(input, bank);
}

void run_mus(ByteSpan input) { check_and_play(formats::doom::read_mus(input, "D_FUZZ"), input); }

Seeds mus_seeds() {
  return {test::mus_file({0x40, 0, 30, 0x40, 3, 99, 0x10, 0xbc, 90, 0x1f, 36, 0x20, 129, 0x80, 60, 1, 0x30, 11, 0x60})};
}

void run_midi(ByteSpan input) { check_and_play(formats::read_midi(input, "D_FUZZ"), input); }

Seeds midi_seeds() {
  const Bytes tempo{0, 0xff, 0x51, 3, 7, 0xa1, 0x20, 0, 0xf0, 1, 0xf7, 0x81, 0, 0xff, 0x2f, 0};
  const Bytes notes{0, 0xc0, 1, 0, 0xb0, 10, 0, 0, 0x90, 60, 99, 0, 64, 99, 0, 0xe0, 0, 70, 1, 0x80, 60, 0};
  const Bytes file = test::midi_file({tempo, notes}, 96);
  return {file, ByteWriter().append(bytes_of("RIFF")).u32(0).append(bytes_of("RMIDdata")).u32(0).append(file).release(),
          freedoom_lump("D_DM2TTL")};
}

void run_genmidi(ByteSpan input) {
  static const Bytes every_instrument = [] {
    Bytes track{0, 0xe0, 0, 0};
    for (std::uint8_t number = 0; number < 128; ++number) {
      track.insert(track.end(), {0, 0xc0, number, 0, 0x90, number, 127, 0, 0x80, number, 0, 0, 0x99, number, 127});
    }
    return test::midi_file({track}, 96);
  }();
  formats::doom::read_genmidi(input, "GENMIDI");
  listen(every_instrument, input);
}

Seeds genmidi_seeds() { return {freedoom_lump("GENMIDI")}; }

}  // namespace

std::vector<Target> sound_targets() {
  return {{"effect", run_effect, effect_seeds},
          {"recorded-music", run_recorded_music, recording_seeds},
          {"mus", run_mus, mus_seeds},
          {"midi", run_midi, midi_seeds},
          {"genmidi", run_genmidi, genmidi_seeds}};
}

}  // namespace mesquite::fuzz
