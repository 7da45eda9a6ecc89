#include "audio/mixer.hpp"

#include <algorithm>
#include <vector>

#include "audio/chip_sources.hpp"
#include "audio/limiter.hpp"
#include "audio/music_player.hpp"
#include "audio/sampled_sources.hpp"
#include "audio/track_list.hpp"

namespace mesquite::audio {
namespace {

// Also turns NaN to 0.
float in_unit_range(float gain) { return gain > 0 ? std::min(gain, 1.0F) : 0; }

struct PlayingVoice {
  scene::Voice voice;
  std::shared_ptr<Track> track;
  bool is_synthesised = false;
  bool is_cut_off = false;
};

PlayingVoice start(const scene::Voice& voice, EffectsDevice device, int sample_rate) {
  const formats::Sound& sound = *voice.cue->sound;
  const bool has_fm = !sound.fm.writes.empty();
  const bool has_samples = !sound.samples.empty();
  if (!sound.beeps.hertz.empty() && (device == EffectsDevice::PcSpeaker || (!has_fm && !has_samples)))
    return {voice, std::make_shared<Track>(open_beeps(sound.beeps, sample_rate)), true};
  if (has_fm && (device != EffectsDevice::SoundBlaster || !has_samples))
    return {voice, std::make_shared<Track>(open_fm_recording(sound.fm, false, sample_rate)), true};
  return {voice, std::make_shared<Track>(open_effect(*voice.cue, sample_rate))};
}

// The speaker, like the AdLib's voice for effects, makes one sound at a time. The last in the list has it.
void share_synthesiser(std::vector<PlayingVoice>& voices) {
  PlayingVoice* last = nullptr;
  for (PlayingVoice& voice : voices) {
    if (!voice.is_synthesised || voice.is_cut_off) continue;
    if (last != nullptr) last->is_cut_off = true;
    last = &voice;
  }
}

}  // namespace

struct Mixer::State {
  State(int rate, Diagnostics warn) : sample_rate(rate), music(rate, std::move(warn)) {}

  void direct_tracks() {
    std::vector<DirectedTrack> wanted;
    wanted.reserve(voices.size() + 1);
    const float volume = in_unit_range(settings.effects_volume);
    for (const auto& [voice, track, is_synthesised, is_cut_off] : voices) {
      if (is_cut_off) continue;
      wanted.push_back(
          {track,
           {.gains = {volume * in_unit_range(voice.left), volume * in_unit_range(voice.right)}, .bend = voice.bend}});
    }
    if (auto track = music.current_track()) {
      // Music that is turned off is held, and so costs nothing.
      const float gain = in_unit_range(settings.music_volume * music_gain);
      wanted.push_back({std::move(track), {.gains = {gain, gain}, .held = music_paused || gain == 0}});
    }
    tracks.direct(wanted);
  }

  // The directing thread's.
  int sample_rate;
  MixerSettings settings;
  std::vector<PlayingVoice> voices;
  MusicPlayer music;
  bool music_paused = false;
  float music_gain = 1;

  TrackList tracks;

  // The mixing thread's.
  Limiter limiter;
  Block block{};
  std::span<const float> unsent;
};

Mixer::Mixer(int sample_rate, Diagnostics warn) : state_(std::make_unique<State>(sample_rate, std::move(warn))) {}

Mixer::~Mixer() = default;

void Mixer::configure(const MixerSettings& settings) {
  state_->settings = settings;
  const bool uses_soundfont = settings.synthesiser == Synthesiser::FluidSynth;
  state_->music.choose_soundfont(uses_soundfont ? std::optional(settings.soundfont) : std::nullopt);
  state_->direct_tracks();
}

void Mixer::finish_loading() {
  state_->music.finish_loading();
  state_->direct_tracks();
}

void Mixer::play(const scene::Soundscape& soundscape) {
  std::vector<PlayingVoice> voices;
  for (const scene::Voice& voice : soundscape.voices) {
    if (!voice.cue || !voice.cue->sound || voices.size() == max_voices) continue;
    const auto playing = std::ranges::find(state_->voices, voice.cue, [](const auto& old) { return old.voice.cue; });
    const bool is_new = playing == state_->voices.end();
    voices.push_back(is_new ? start(voice, state_->settings.effects_device, state_->sample_rate) : *playing);
    voices.back().voice = voice;
  }
  share_synthesiser(voices);
  state_->voices = std::move(voices);
  state_->music.choose_song(soundscape.music);
  state_->music_paused = soundscape.music_paused;
  state_->music_gain = soundscape.music_gain;
  state_->direct_tracks();
}

void Mixer::mix(std::span<float> samples) {
  State& state = *state_;
  while (!samples.empty()) {
    if (state.unsent.empty()) {
      state.block.fill(0);
      state.tracks.add_to(state.block);
      state.limiter.apply(state.block);
      state.unsent = state.block;
    }
    const std::size_t count = std::min(samples.size(), state.unsent.size());
    std::ranges::copy(state.unsent.first(count), samples.begin());
    state.unsent = state.unsent.subspan(count);
    samples = samples.subspan(count);
  }
}

}  // namespace mesquite::audio
