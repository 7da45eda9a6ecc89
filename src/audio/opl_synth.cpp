#include "audio/opl_synth.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <tuple>

#include "audio/opl_chip.hpp"
#include "formats/doom/mus.hpp"

namespace mesquite::audio {
namespace {

using formats::MidiMessage;
using formats::doom::FmBank;
using formats::doom::FmInstrument;

// How a velocity or a channel's volume counts towards loudness. The songs were balanced by ear against this curve.
constexpr std::array<std::uint8_t, 128> loudness{
    0,   1,   3,   5,   6,   8,   10,  11,  13,  14,  16,  17,  19,  20,  22,  23,  25,  26,  27,  29,  30,  32,
    33,  34,  36,  37,  39,  41,  43,  45,  47,  49,  50,  52,  54,  55,  57,  59,  60,  61,  63,  64,  66,  67,
    68,  69,  71,  72,  73,  74,  75,  76,  77,  79,  80,  81,  82,  83,  84,  84,  85,  86,  87,  88,  89,  90,
    91,  92,  92,  93,  94,  95,  96,  96,  97,  98,  99,  99,  100, 101, 101, 102, 103, 103, 104, 105, 105, 106,
    107, 107, 108, 109, 109, 110, 110, 111, 112, 112, 113, 113, 114, 114, 115, 115, 116, 117, 117, 118, 118, 119,
    119, 120, 120, 121, 121, 122, 122, 123, 123, 123, 124, 124, 125, 125, 126, 126, 127, 127};

constexpr int steps_per_semitone = 32;
constexpr int steps_per_octave = 12 * steps_per_semitone;
constexpr int drum_note = 60;  // For a drum that has no fixed note of its own.

// Notes beyond the chip's eight octaves move to the nearest that it has.
int playable(int note) {
  constexpr int count = 8 * 12;
  const int within_octave = (note % 12 + 12) % 12;
  return note < 0 ? within_octave : note >= count ? count - 12 + within_octave : note;
}

// Note 0 is the C of 16.35 Hz, an octave above MIDI's: banks allow for that. The frequency number stays in the upper
// half of its range where it can, since it also sets how envelopes and levels scale with pitch.
OplPitch pitch_of(int steps) {
  constexpr double number_of_lowest_c = 344.87;
  constexpr int first_step_in_upper_half = 220;
  const int octave = std::clamp((steps - first_step_in_upper_half) / steps_per_octave, 0, 7);
  const double number = number_of_lowest_c * std::exp2(static_cast<double>(steps) / steps_per_octave - octave);
  return {.number = std::min(static_cast<int>(number), 1023), .octave = octave};
}

// Does what a sound card's capacitors did. Half of the chip's waveforms never go below zero, and a few chords of
// Heretic's strings would take up most of the mixer's range with no sound at all.
class Centring {
 public:
  explicit Centring(int sample_rate) : rate_(2 * std::numbers::pi_v<float> * cutoff_hertz / sample_rate) {}

  void apply(std::span<float> pairs) {
    for (std::size_t i = 0; i < pairs.size(); ++i) {
      pairs[i] -= offsets_[i % 2];
      offsets_[i % 2] += rate_ * pairs[i];
    }
    for (float& offset : offsets_) {
      if (std::abs(offset) < 1e-9F) offset = 0;  // Subnormal numbers are slow.
    }
  }

 private:
  static constexpr float cutoff_hertz = 2;

  float rate_;
  std::array<float, 2> offsets_{};
};

struct Channel {
  int program = 0;
  int volume = 100;
  int bend = 0;  // In steps.
  Speakers speakers = Speakers::Both;
};

// One layer of one note.
struct Voice {
  const FmInstrument* instrument = nullptr;
  int layer = 0;
  int channel = 0;
  int key = 0;
  int velocity = 0;
  bool pressed = false;
  std::uint64_t last_change = 0;  // Orders the voices by when each was pressed or released.
};

class OplSynth final : public MidiSynth {
 public:
  OplSynth(const FmBank& bank, int sample_rate) : bank_(bank), chip_(sample_rate), centring_(sample_rate) {}

  void reset() override {
    chip_.reset();
    channels_.fill({});
    voices_.fill({});
  }

  void send(MidiMessage message) override {
    switch (message.kind) {
      case MidiMessage::Kind::NoteOn: return start_note(message.channel, message.first, message.second);
      case MidiMessage::Kind::NoteOff:
        for (Voice& voice : voices_) {
          if (voice.pressed && voice.channel == message.channel && voice.key == message.first) release(voice);
        }
        return;
      case MidiMessage::Kind::Controller: return control(message.channel, message.first, message.second);
      case MidiMessage::Kind::Program: channels_[message.channel].program = message.first; return;
      case MidiMessage::Kind::PitchBend: return bend(message.channel, message.second - 64);
      case MidiMessage::Kind::KeyPressure:
      case MidiMessage::Kind::ChannelPressure: return;
    }
  }

  void render(std::span<float> samples) override {
    chip_.render(samples);
    centring_.apply(samples);
  }

 private:
  const FmInstrument* instrument_for(int channel, int key) const {
    if (channel != formats::percussion_channel) return &bank_.melodic[channels_[channel].program];
    const int drum = key - FmBank::first_drum_key;
    return drum >= 0 && drum < std::ssize(bank_.drums) ? &bank_.drums[drum] : nullptr;
  }

  // A note always sounds, but its second layer only if a voice is spare.
  void start_note(int channel, int key, int velocity) {
    const FmInstrument* instrument = instrument_for(channel, key);
    if (instrument == nullptr) return;
    if (spare_voice() == nullptr) release(least_missed_voice());

    for (int layer = 0; layer < (instrument->has_second_layer ? 2 : 1); ++layer) {
      Voice* voice = spare_voice();
      if (voice == nullptr) return;
      *voice = {instrument, layer, channel, key, velocity, true, ++changes_};
      write_patch(*voice);
      write_key(*voice);
    }
  }

  // The one released longest ago, so that the others can ring on.
  Voice* spare_voice() {
    Voice& voice = *std::ranges::min_element(
        voices_, {}, [](const Voice& each) { return std::tuple(each.pressed, each.last_change); });
    return voice.pressed ? nullptr : &voice;
  }

  // Second layers go first. After them, composers put what matters most on the lowest MUS channels.
  Voice& least_missed_voice() {
    return *std::ranges::max_element(voices_, {}, [](const Voice& voice) {
      return std::tuple(voice.layer, formats::doom::exchange_drum_channel(voice.channel), voice.last_change);
    });
  }

  void release(Voice& voice) {
    voice.pressed = false;
    voice.last_change = ++changes_;
    write_key(voice);
  }

  void control(int channel, int number, int value) {
    namespace controller = formats::controller;
    const auto rewrite = [this](const Voice& voice) { write_patch(voice); };
    switch (number) {
      case controller::volume: channels_[channel].volume = value; return for_each_pressed(channel, rewrite);
      case controller::pan:
        channels_[channel].speakers = value <= 48 ? Speakers::Left : value >= 96 ? Speakers::Right : Speakers::Both;
        return for_each_pressed(channel, rewrite);
      case controller::all_sound_off:
      case controller::all_notes_off: return for_each_pressed(channel, [this](Voice& voice) { release(voice); });
      case controller::reset_all: return bend(channel, 0);
      default: return;
    }
  }

  void bend(int channel, int steps) {
    channels_[channel].bend = steps;
    for_each_pressed(channel, [this](const Voice& voice) { write_key(voice); });
  }

  void for_each_pressed(int channel, auto action) {
    for (Voice& voice : voices_) {
      if (voice.pressed && voice.channel == channel) action(voice);
    }
  }

  // Loudness replaces the carrier's level in the bank, and only caps that of a modulator which is heard.
  void write_patch(const Voice& voice) {
    const Channel& channel = channels_[voice.channel];
    formats::FmPatch patch = voice.instrument->layers[voice.layer].patch;
    patch.carrier.attenuation = formats::fm_silence - loudness[voice.velocity] * (loudness[channel.volume] + 1) / 256;
    if (patch.is_additive()) {
      patch.modulator.attenuation = std::max(patch.modulator.attenuation, patch.carrier.attenuation);
    }
    chip_.set_patch(number_of(voice), patch, channel.speakers);
  }

  void write_key(const Voice& voice) {
    const FmInstrument& instrument = *voice.instrument;
    const int played = voice.channel == formats::percussion_channel ? drum_note : voice.key;
    const int note = playable(instrument.fixed_note.value_or(played + instrument.layers[voice.layer].transposition));
    const int detuning = voice.layer == 1 ? instrument.second_layer_detuning : 0;
    const int steps = note * steps_per_semitone + channels_[voice.channel].bend + detuning;
    chip_.set_key(number_of(voice), pitch_of(steps), voice.pressed);
  }

  int number_of(const Voice& voice) const { return static_cast<int>(&voice - voices_.data()); }

  FmBank bank_;
  OplChip chip_;
  Centring centring_;
  std::array<Channel, formats::midi_channel_count> channels_;
  std::array<Voice, OplChip::voice_count> voices_;
  std::uint64_t changes_ = 0;
};

}  // namespace

std::unique_ptr<MidiSynth> make_opl_synth(const FmBank& bank, int sample_rate) {
  return std::make_unique<OplSynth>(bank, sample_rate);
}

}  // namespace mesquite::audio
