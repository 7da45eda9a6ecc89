#include "games/wolf/view/soundtrack.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "formats/wolf/audio_chunks.hpp"
#include "games/wolf/campaign.hpp"
#include "games/wolf/eyesight.hpp"

namespace mesquite::games::wolf::view {
namespace {

constexpr std::size_t most_channels = 8;
// The mixer runs a little behind the game, and must not have a sound's end cut off.
constexpr int spare_ticks = 8;

int tune_of(const Session& session) {
  using enum Session::Phase;
  const Edition& edition = session.content().edition();
  switch (session.phase()) {
    case Tally:
    case Farewell: return edition.own(tunes::tally);
    case Collapse: return edition.own(tunes::collapse);
    case Victory:
    case Epilogue: return edition.own(tunes::victory);
    default: return floor_info(edition, session.level().floor).music;
  }
}

// As in the DOS game, nothing on a floor is too far to hear: far sounds, and the far ear, fall to about half.
scene::Voice placed(std::shared_ptr<const scene::SoundCue> cue, std::optional<TilePoint> origin, const Level& level) {
  constexpr double nearest = 0.8;
  if (!origin || cue->sound->samples.empty()) return {std::move(cue), nearest, nearest};
  const scene::TileEye eye = eye_of(level);
  const double side = eye.side_of(*origin).to_double();
  const double distance = std::hypot(side, eye.depth_of(*origin).to_double());
  const double volume = std::lerp(nearest, 0.4, std::clamp((distance - 2) / 8, 0.0, 1.0));
  const double rightward = 0.6 * side / std::max(distance, 1.0);
  return {std::move(cue), static_cast<float>(volume * std::min(1 - rightward, 1.0)),
          static_cast<float>(volume * std::min(1 + rightward, 1.0))};
}

}  // namespace

std::shared_ptr<const scene::MusicCue> cue_for(const Assets& assets, int chunk) {
  return std::make_shared<const scene::MusicCue>(scene::MusicCue{assets.song(chunk)});
}

void Soundtrack::observe(const Session& session) {
  const int ticks = session.level().ticks_per_frame();
  for (Channel& channel : channels_) {
    channel.ticks_left -= ticks;
    channel.ticks_held -= ticks;
  }
  std::erase_if(channels_, [](const Channel& channel) { return channel.ticks_left <= 0; });
  for (const SoundEvent& event : session.level().sounds) start(event, session.content().assets().effect(event.sound));
}

void Soundtrack::start(const SoundEvent& event, const Effect& effect) {
  if (!effect.sound) return;
  const formats::Sound& sound = *effect.sound;
  const bool is_synthesised = sound.samples.empty();
  // Walking into a wall would otherwise drown everything, itself included.
  const auto prevails = [&](const Channel& channel) {
    return channel.ticks_held > 0 && (channel.priority > effect.priority || event.sound == Sound::Bump);
  };
  if (is_synthesised && std::ranges::any_of(channels_, prevails)) return;

  std::erase_if(channels_, [&](const Channel& channel) {
    return is_synthesised ? channel.cue->sound->samples.empty()
                          : channel.event.sound == event.sound && channel.event.origin == event.origin;
  });
  if (channels_.size() == most_channels) channels_.erase(std::ranges::min_element(channels_, {}, &Channel::priority));
  const auto ticks = static_cast<int>(sound.seconds() * ticks_per_second);
  const auto notes = static_cast<int>((sound.fm.seconds() - formats::wolf::adlib_release_seconds) * ticks_per_second);
  channels_.push_back({.event = event,
                       .cue = std::make_shared<const scene::SoundCue>(scene::SoundCue{effect.sound}),
                       .priority = effect.priority,
                       .ticks_left = ticks + spare_ticks,
                       .ticks_held = is_synthesised ? notes + 1 : 0});
}

void Soundtrack::describe(const Session& session, scene::Soundscape& soundscape) {
  for (const Channel& channel : channels_)
    soundscape.voices.push_back(placed(channel.cue, channel.event.origin, session.level()));
  if (const int tune = tune_of(session); std::exchange(tune_, tune) != tune)
    music_ = cue_for(session.content().assets(), tune);
  soundscape.music = music_;
}

}  // namespace mesquite::games::wolf::view
