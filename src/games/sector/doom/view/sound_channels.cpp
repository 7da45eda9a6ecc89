#include "games/sector/doom/view/sound_channels.hpp"

#include <algorithm>
#include <cmath>

namespace mesquite::games::sector::doom::view {
namespace {

constexpr double loudest_within = 200;
constexpr double silent_beyond = 1200;
// On any eighth map, which in the first game is a boss's, nothing is out of earshot.
constexpr int boss_map = 8;
constexpr double faintest_on_boss_map = 15.0 / 127;
// How much of a sound moves to one ear when it is straight to that side.
constexpr double stereo_swing = 0.75;
// The mixer runs a little behind the game, and must not have a sound's end cut off.
constexpr int spare_tics = 4;

// Sets the voice's gains, and says whether it can be heard.
bool place(scene::Voice& voice, std::optional<Point> position, const Level& level, const Actor& listener) {
  double volume = 1;
  double leftward = 0;
  if (position && *position != listener.position) {
    const double across = std::abs(position->x.to_double() - listener.position.x.to_double());
    const double along = std::abs(position->y.to_double() - listener.position.y.to_double());
    const double distance = across + along - std::min(across, along) / 2;
    volume = std::clamp((silent_beyond - distance) / (silent_beyond - loudest_within), 0.0, 1.0);
    if (level.place.map == boss_map) volume = std::lerp(faintest_on_boss_map, 1.0, volume);
    leftward = stereo_swing * sine(bearing(listener.position, *position) - listener.angle).to_double();
  }
  voice.left = volume * (1 + leftward) / (1 + stereo_swing);
  voice.right = volume * (1 - leftward) / (1 + stereo_swing);
  return volume > 0;
}

}  // namespace

void SoundChannels::observe(const Level& level, PlayerId listener) {
  const Actor& ears = level.body_of(level.players[listener]);
  for (const Event& event : level.events) {
    if (const auto* sound = std::get_if<SoundEvent>(&event)) {
      if (!sound->only_for || sound->only_for == listener) start(*sound, level, ears);
    } else if (const auto* appearance = std::get_if<AppearanceEvent>(&event);
               appearance && appearance->actor != ears.id) {
      // The id may now be another actor's.
      for (Channel& channel : channels_) {
        if (channel.source == Source{.actor = appearance->actor}) channel.source.reset();
      }
    }
  }
  for (Channel& channel : channels_) {
    if (const Actor* actor = channel.source ? level.find(channel.source->actor) : nullptr) {
      channel.position = actor->position;
    }
    channel.tics_left = place(channel.voice, channel.position, level, ears) ? channel.tics_left - 1 : 0;
  }
  std::erase_if(channels_, [](const Channel& channel) { return channel.tics_left <= 0; });
}

void SoundChannels::start(const SoundEvent& event, const Level& level, const Actor& listener) {
  Channel fresh{.source = Source{event.actor, event.sector},
                .priority = content_.tables().sounds[event.sound].priority};
  if (event.sector) fresh.position = level.layout->rooms[event.sector].centre;
  if (event.actor) fresh.position = level.actors[event.actor].position;
  if (!place(fresh.voice, fresh.position, level, listener)) return;

  // Each source makes one sound at a time. A silent one still cuts the last short, and mods rely on that.
  std::erase_if(channels_, [&](const Channel& channel) { return channel.source == fresh.source; });
  const auto& sound = content_.sound_bank().effect(event.sound);
  if (!sound) return;
  if (channels_.size() == most_channels) {
    const auto least_important = std::ranges::max_element(channels_, {}, &Channel::priority);
    if (least_important->priority < fresh.priority) return;
    channels_.erase(least_important);
  }
  fresh.voice.cue = std::make_shared<const scene::SoundCue>(scene::SoundCue{sound});
  fresh.tics_left = static_cast<int>(sound->seconds() * tics_per_second) + spare_tics;
  channels_.push_back(std::move(fresh));
}

void SoundChannels::describe(std::vector<scene::Voice>& voices) const {
  for (const Channel& channel : channels_) voices.push_back(channel.voice);
}

}  // namespace mesquite::games::sector::doom::view
