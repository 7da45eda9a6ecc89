#include "games/quake3/client/sound/sound_system.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "games/quake3/client/sound/listener.hpp"
#include "games/quake3/client/sound/sound_library.hpp"

namespace mesquite::games::quake3 {
namespace {

using Handle = SoundSystem::Handle;
using Cue = std::shared_ptr<const scene::SoundCue>;

constexpr int entity_count = 1024;
constexpr std::size_t most_effects = 96;
constexpr std::size_t most_loops = 32;
constexpr int announcer_channel = 7;
constexpr float full_gain = 127.0F / 255;
constexpr float lasting_loop_gain = 90.0F / 255;
constexpr std::array command_names{"play", "music", "stopmusic", "s_stop"};

bool exists(int entity) { return entity >= 0 && entity < entity_count; }

struct Effect {
  Handle sound = 0;
  int entity = 0;
  int channel = 0;
  std::optional<Vec3> origin;  // Or else the entity's.
  bool is_in_head = false;
  Cue cue;
  std::int64_t started = 0;
  std::int64_t ends = 0;
};

struct Loop {
  Handle sound = 0;
  Vec3 velocity;
  bool is_lasting = false;
};

}  // namespace

struct SoundSystem::State {
  void forget_ended() {
    constexpr int mixer_delay = 250;
    std::erase_if(effects, [&](const Effect& each) { return each.ends + mixer_delay < environment.milliseconds; });
  }

  // A channel cuts nothing off, whatever the modules' headers say. What limits an entity is repeating itself.
  bool repeats_too_much(const Effect& effect) const {
    int playing = 0;
    for (const Effect& other : effects) {
      if (other.entity != effect.entity || other.sound != effect.sound || other.ends < effect.started) continue;
      if (effect.started - other.started < 50) return true;
      ++playing;
    }
    return playing > (effect.entity == listener.entity ? 8 : 4);
  }

  void make_room_for(const Effect& effect) {
    const auto worth = [&](const Effect& other) {
      return std::tuple(other.ends >= effect.started, other.channel == announcer_channel,
                        other.entity == listener.entity, other.entity != effect.entity, other.started);
    };
    if (effects.size() == most_effects) effects.erase(std::ranges::min_element(effects, {}, worth));
  }

  void start(Effect effect) {
    std::shared_ptr<const formats::Sound> sound = library.once(effect.sound);
    if (!sound) return;
    effect.started = environment.milliseconds;
    effect.ends = effect.started + truncated(sound->seconds() * 1000);
    if (repeats_too_much(effect)) return;
    // The modules do not say whether the camera is outside the player's body.
    if (!effect.is_in_head && effect.entity == listener.entity)
      effect.is_in_head = length(place_of(effect) - listener.origin) <= 48;
    effect.cue = std::make_shared<scene::SoundCue>(scene::SoundCue{std::move(sound)});
    make_room_for(effect);
    effects.push_back(std::move(effect));
  }

  Vec3 place_of(const Effect& effect) const { return effect.origin ? *effect.origin : places[effect.entity]; }

  void add_loop(int entity, Vec3 origin, const Loop& loop) {
    if (!exists(entity)) return;
    places[entity] = origin;
    loops[entity] = library.once(loop.sound) ? loop : Loop{};
  }

  // All that are still and have the same sound are one voice, since they would be in step.
  std::vector<scene::Voice> loop_voices() {
    std::map<std::pair<Handle, int>, scene::Voice> voices;
    for (int entity = 0; entity < entity_count; ++entity) {
      const Loop& loop = loops[entity];
      if (loop.sound == 0) continue;
      const auto [left, right] = listener.loudness_at(places[entity]);
      if (left + right == 0) continue;
      const bool moves = doppler.integer != 0 && loop.velocity != Vec3{} && entity != listener.entity;
      scene::Voice& voice =
          voices.try_emplace({loop.sound, moves ? entity : -1}, scene::Voice{nullptr, 0, 0}).first->second;
      const float gain = loop.is_lasting ? lasting_loop_gain : full_gain;
      voice.left = std::min(voice.left + left * gain, 1.0F);
      voice.right = std::min(voice.right + right * gain, 1.0F);
      if (moves) voice.bend = listener.pitch_of(places[entity], loop.velocity);
    }

    const auto heard_before = std::exchange(loop_cues, {});
    std::vector<scene::Voice> heard;
    for (auto& [key, voice] : voices) {
      const auto old = heard_before.find(key);
      voice.cue = loop_cues[key] = old != heard_before.end()
                                       ? old->second
                                       : std::make_shared<scene::SoundCue>(scene::SoundCue{
                                             .sound = library.looped(key.first), .can_bend = key.second >= 0});
      heard.push_back(voice);
    }
    std::ranges::stable_sort(heard, std::greater(), [](const scene::Voice& voice) { return voice.left + voice.right; });
    heard.resize(std::min(heard.size(), most_loops));
    return heard;
  }

  Environment& environment;
  const Cvar& volume = environment.cvars.declare("s_volume", "0.8", Cvar::Archived);
  const Cvar& music_volume = environment.cvars.declare("s_musicvolume", "0.25", Cvar::Archived);
  const Cvar& doppler = environment.cvars.declare("s_doppler", "1", Cvar::Archived);
  SoundLibrary library{environment};
  Listener listener;
  std::array<Vec3, entity_count> places{};
  std::array<Loop, entity_count> loops{};
  std::map<std::pair<Handle, int>, Cue> loop_cues;  // By sound, and by entity if it moves.
  std::vector<Effect> effects;
  std::shared_ptr<const scene::MusicCue> music;
};

SoundSystem::SoundSystem(Environment& environment) : state_(std::make_unique<State>(State{environment})) {
  Commands& commands = environment.commands;
  commands.define("play", [this](const Words& words, Author /*author*/) {
    for (std::size_t word = 1; word < words.size(); ++word) start_local(0, register_sound(words[word]));
  });
  commands.define("music", [this](const Words& words, Author /*author*/) { start_music(words[1], words[2]); });
  commands.define("stopmusic", [this](const Words& /*words*/, Author /*author*/) { stop_music(); });
  commands.define("s_stop", [this](const Words& /*words*/, Author /*author*/) { stop_all(); });
}

SoundSystem::~SoundSystem() {
  for (const char* const name : command_names) state_->environment.commands.forget(name);
}

Handle SoundSystem::register_sound(std::string_view name) { return state_->library.add(name); }

void SoundSystem::start_at(Vec3 origin, int entity, int channel, Handle sound) {
  state_->start({.sound = sound, .entity = entity, .channel = channel, .origin = origin});
}

void SoundSystem::start_on(int entity, int channel, Handle sound) {
  if (exists(entity)) state_->start({.sound = sound, .entity = entity, .channel = channel});
}

void SoundSystem::start_local(int channel, Handle sound) {
  state_->start({.sound = sound, .entity = state_->listener.entity, .channel = channel, .is_in_head = true});
}

void SoundSystem::add_loop(int entity, Vec3 origin, Vec3 velocity, Handle sound) {
  state_->add_loop(entity, origin, {.sound = sound, .velocity = velocity});
}

void SoundSystem::add_lasting_loop(int entity, Vec3 origin, Handle sound) {
  state_->add_loop(entity, origin, {.sound = sound, .is_lasting = true});
}

void SoundSystem::stop_loop(int entity) {
  if (exists(entity)) state_->loops[entity] = {};
}

void SoundSystem::clear_loops(bool lasting_ones_too) {
  for (Loop& loop : state_->loops) {
    if (lasting_ones_too || !loop.is_lasting) loop.sound = 0;
  }
}

void SoundSystem::move_entity(int entity, Vec3 origin) {
  if (exists(entity)) state_->places[entity] = origin;
}

void SoundSystem::place_listener(int entity, Vec3 origin, Vec3 left) { state_->listener = {entity, origin, left}; }

void SoundSystem::start_music(std::string_view intro, std::string_view loop) {
  stop_music();
  std::optional<formats::Song> first = intro.empty() ? std::nullopt : state_->library.song(intro);
  if (!first) return;
  const bool repeats_itself = loop.empty() || equal_ignoring_case(intro, loop);
  std::optional<formats::Song> second = repeats_itself ? std::nullopt : state_->library.song(loop);
  state_->music =
      std::make_shared<scene::MusicCue>(second ? scene::MusicCue{.song = std::move(*second), .intro = std::move(first)}
                                               : scene::MusicCue{.song = std::move(*first), .loops = repeats_itself});
}

void SoundSystem::stop_music() { state_->music = nullptr; }

void SoundSystem::stop_all() {
  stop_music();
  clear_loops(true);
  state_->loop_cues.clear();
  state_->effects.clear();
}

void SoundSystem::restart() {
  stop_all();
  state_->library = SoundLibrary(state_->environment);
}

void SoundSystem::describe(scene::Soundscape& soundscape) {
  State& state = *state_;
  state.forget_ended();
  soundscape = {.voices = state.loop_voices(), .music = state.music};
  // One out of earshot stays listed, or it would start again when it came near.
  for (const Effect& effect : state.effects) {
    const auto [left, right] = effect.is_in_head ? Loudness{1, 1} : state.listener.loudness_at(state.place_of(effect));
    soundscape.voices.push_back({effect.cue, left * full_gain, right * full_gain});
  }
  const float volume = std::clamp(state.volume.number, 0.0F, 1.0F);
  for (scene::Voice& voice : soundscape.voices) {
    voice.left *= volume;
    voice.right *= volume;
  }
  soundscape.music_gain = volume * std::clamp(state.music_volume.number, 0.0F, 1.0F);
}

}  // namespace mesquite::games::quake3
