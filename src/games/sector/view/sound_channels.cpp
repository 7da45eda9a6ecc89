#include "games/sector/view/sound_channels.hpp"

#include <algorithm>
#include <cmath>

namespace mesquite::games::sector::inline view {
namespace {

// How much of a sound moves to one ear when it is straight to that side.
constexpr double stereo_swing = 0.75;
// The mixer runs a little behind the game, and must not have a sound's end cut off.
constexpr int spare_tics = 4;

}  // namespace

void SoundChannels::observe(const Level& level, PlayerId listener) {
  const Actor& ears = level.body_of(level.players[listener]);
  for (const Event& event : level.events) {
    if (const auto* sound = std::get_if<SoundEvent>(&event)) {
      if (!sound->only_for || sound->only_for == listener) start(*sound, level, ears);
    } else if (const auto* silence = std::get_if<SilenceEvent>(&event)) {
      stop({silence->actor, silence->sector, silence->spot});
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
    channel.tics_left = place(channel, level, ears) ? channel.tics_left - 1 : 0;
  }
  std::erase_if(channels_, [](const Channel& channel) { return channel.tics_left <= 0; });
}

// Sets the voice's gains, and says whether it can be heard.
bool SoundChannels::place(Channel& channel, const Level& level, const Actor& listener) const {
  double volume = channel.volume;
  double leftward = 0;
  if (const std::optional<Point>& position = channel.position; position && *position != listener.position) {
    const double across = std::abs(position->x.to_double() - listener.position.x.to_double());
    const double along = std::abs(position->y.to_double() - listener.position.y.to_double());
    const double distance = across + along - std::min(across, along) / 2;
    volume *= acoustics_.loudness(distance, level);
    channel.distance = distance;
    leftward = stereo_swing * sine(bearing(listener.position, *position) - listener.angle).to_double();
  }
  channel.voice.left = volume * (1 + leftward) / (1 + stereo_swing);
  channel.voice.right = volume * (1 - leftward) / (1 + stereo_swing);
  return volume > 0;
}

void SoundChannels::start(const SoundEvent& event, const Level& level, const Actor& listener) {
  const Source source{event.actor, event.sector, event.spot};
  if (event.unless_playing) {
    const auto same = std::ranges::find_if(channels_, [&](const Channel& channel) {
      return channel.source == source && channel.sound == event.sound && channel.tics_left > spare_tics;
    });
    if (same != channels_.end()) {
      if (event.spot) same->position = event.spot_position;
      return;
    }
  }
  Channel fresh{
      .sound = event.sound, .source = source, .volume = std::clamp(event.volume / double{full_volume}, 0.0, 1.0)};
  if (event.spot) fresh.position = event.spot_position;
  if (event.sector) fresh.position = level.layout->rooms[event.sector].centre;
  if (event.actor) fresh.position = level.actors[event.actor].position;
  if (!place(fresh, level, listener)) return;

  // Each source makes one sound at a time. A silent one still cuts the last short, and mods rely on that.
  const bool is_players = event.actor ? static_cast<bool>(level.actors[event.actor].player) : source == Source{};
  if (!is_players || !acoustics_.lets_players_overlap()) stop(source);
  const Acoustics::Effect effect = acoustics_.effect(event.sound, fresh.distance);
  if (!effect.samples) return;
  fresh.importance = effect.importance;
  if (!make_room(fresh, effect.most_at_once)) return;
  fresh.voice.cue = std::make_shared<const scene::SoundCue>(scene::SoundCue{effect.samples, effect.pitch});
  fresh.tics_left = static_cast<int>(effect.samples->seconds() / effect.pitch * tics_per_second) + spare_tics;
  channels_.push_back(std::move(fresh));
}

void SoundChannels::stop(Source source) {
  std::erase_if(channels_, [&](const Channel& channel) { return channel.source == source; });
}

// The least important gives way: of its own kind if there are too many of those, or else of all.
bool SoundChannels::make_room(const Channel& fresh, std::size_t most_at_once) {
  const std::size_t alike = std::ranges::count(channels_, fresh.sound, &Channel::sound);
  const bool among_alike = alike > 0 && alike >= most_at_once;
  if (!among_alike && channels_.size() < most_channels) return true;
  const auto least = std::ranges::min_element(channels_, {}, [&](const Channel& channel) {
    return std::pair(among_alike && channel.sound != fresh.sound, channel.importance);
  });
  if (least->importance > fresh.importance) return false;
  channels_.erase(least);
  return true;
}

void SoundChannels::describe(std::vector<scene::Voice>& voices) const {
  for (const Channel& channel : channels_) voices.push_back(channel.voice);
}

}  // namespace mesquite::games::sector::inline view
