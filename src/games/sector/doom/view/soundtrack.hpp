// How Doom's sounds carry, and the music for each level, tally and story.
#pragma once

#include <memory>

#include "games/sector/doom/session.hpp"
#include "games/sector/view/sound_channels.hpp"

namespace mesquite::games::sector::doom::view {

class DoomAcoustics final : public Acoustics {
 public:
  explicit DoomAcoustics(const Content& content) : content_(content) {}

  Effect effect(SoundId sound, double distance) override;
  double loudness(double distance, const Level& level) const override;

 private:
  const Content& content_;
};

// None for a place that has none.
Music music_of_level(const Edition& edition, PlaceInCampaign place);

class Soundtrack {
 public:
  // The same cue for as long as the song stays the same.
  const std::shared_ptr<const scene::MusicCue>& current(const Session& session);

  // Plays another level's music until the next `forget_choice`. False if the game lacks it.
  bool choose(const Content& content, PlaceInCampaign place);
  void forget_choice() { chosen_ = Music::None; }

 private:
  Music wanted(const Session& session) const;

  Music chosen_ = Music::None;
  Music playing_ = Music::None;
  std::shared_ptr<const scene::MusicCue> cue_;
};

}  // namespace mesquite::games::sector::doom::view
