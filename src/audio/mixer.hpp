// Turns soundscapes into samples. One thread may call `mix` while another calls the rest.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>

#include "base/error.hpp"
#include "scene/soundscape.hpp"

namespace mesquite::audio {

enum class Synthesiser : std::uint8_t { Opl, FluidSynth };

// An effect that a game does not have for the device is played on another.
enum class EffectsDevice : std::uint8_t { SoundBlaster, AdLib, PcSpeaker };

struct MixerSettings {
  float effects_volume = 0.8F;  // From 0 to 1.
  float music_volume = 0.8F;
  Synthesiser synthesiser = Synthesiser::Opl;
  std::filesystem::path soundfont;  // Empty for the system's own.
  EffectsDevice effects_device = EffectsDevice::SoundBlaster;
};

// Any more in a soundscape are not heard.
inline constexpr std::size_t max_voices = 128;

class Mixer {
 public:
  // Music that cannot be played is a warning, and silence.
  Mixer(int sample_rate, Diagnostics warn);
  ~Mixer();

  // A soundfont loads in the background, and a later `play` starts to use it.
  void configure(const MixerSettings& settings);
  // Waits for that instead. The samples then depend only on the order of the calls, as a video needs.
  void finish_loading();

  void play(const scene::Soundscape& soundscape);

  // Fills it with the next samples: left, right, left, right, each from -1 to 1.
  void mix(std::span<float> samples);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace mesquite::audio
