// Which sound effects a player hears, how loudly, and from which side.
#pragma once

#include <optional>
#include <vector>

#include "games/sector/doom/content.hpp"
#include "scene/soundscape.hpp"

namespace mesquite::games::sector::doom::view {

class SoundChannels {
 public:
  // The original has 8.
  static constexpr std::size_t most_channels = 32;

  explicit SoundChannels(const Content& content) : content_(content) { channels_.reserve(most_channels); }

  // Once a tic: follows the sounds that are playing, and starts those among the level's events.
  void observe(const Level& level, PlayerId listener);
  void silence() { channels_.clear(); }

  void describe(std::vector<scene::Voice>& voices) const;

 private:
  // With neither an actor nor a sector, all the sounds that come from nowhere.
  struct Source {
    ActorId actor;
    SectorId sector;

    friend bool operator==(Source, Source) = default;
  };
  struct Channel {
    scene::Voice voice;
    std::optional<Source> source;  // None once its actor has gone, leaving the sound to finish where it was.
    std::optional<Point> position;
    int priority = 0;
    int tics_left = 0;
  };

  void start(const SoundEvent& event, const Level& level, const Actor& listener);

  const Content& content_;
  std::vector<Channel> channels_;
};

}  // namespace mesquite::games::sector::doom::view
