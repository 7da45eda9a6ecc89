// Which sound effects a player hears, how loudly, and from which side.
#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "games/sector/level.hpp"
#include "scene/soundscape.hpp"

namespace mesquite::games::sector::inline view {

// How one game's sounds carry.
class Acoustics {
 public:
  struct Effect {
    std::shared_ptr<const formats::Sound> samples;  // Null if there are none.
    int importance = 0;                             // The least gives up its channel first.
    std::size_t most_at_once = std::numeric_limits<std::size_t>::max();
    float pitch = 1;
  };

  virtual ~Acoustics() = default;

  // For one playing, which starts this far away.
  virtual Effect effect(SoundId sound, double distance) = 0;
  // From 0 to 1.
  virtual double loudness(double distance, const Level& level) const = 0;
  // Whether a player, and nowhere, can make several sounds at once.
  virtual bool lets_players_overlap() const { return false; }
};

class SoundChannels {
 public:
  // The original has 8.
  static constexpr std::size_t most_channels = 32;

  explicit SoundChannels(Acoustics& acoustics) : acoustics_(acoustics) { channels_.reserve(most_channels); }

  // Once a tic: follows the sounds that are playing, and starts those among the level's events.
  void observe(const Level& level, PlayerId listener);
  // A sound that is the view's own.
  void start(const SoundEvent& event, const Level& level, const Actor& listener);
  void silence() { channels_.clear(); }

  void describe(std::vector<scene::Voice>& voices) const;

 private:
  // With none of these, all the sounds that come from nowhere.
  struct Source {
    ActorId actor;
    SectorId sector;
    SpotId spot;

    friend bool operator==(Source, Source) = default;
  };
  struct Channel {
    scene::Voice voice;
    SoundId sound;
    std::optional<Source> source;  // None once its actor has gone, leaving the sound to finish where it was.
    std::optional<Point> position;
    double volume = 1;
    double distance = 0;
    int importance = 0;
    int tics_left = 0;
  };

  void stop(Source source);
  bool place(Channel& channel, const Level& level, const Actor& listener) const;
  bool make_room(const Channel& fresh, std::size_t most_at_once);

  Acoustics& acoustics_;
  std::vector<Channel> channels_;
};

}  // namespace mesquite::games::sector::inline view
