// Strife's effects, music and the one voice that speaks over them.
#pragma once

#include "games/sector/strife/session.hpp"
#include "games/sector/view/sound_channels.hpp"
#include "games/sector/view/sound_lumps.hpp"

namespace mesquite::games::sector::strife::view {

class Soundtrack final : private Acoustics {
 public:
  explicit Soundtrack(const Content& content) : content_(content) {}

  // Once a tic.
  void observe(const World& world);
  void silence();
  void describe(const Session& session, scene::Soundscape& sound);

 private:
  Effect effect(SoundId sound, double distance) override;
  double loudness(double distance, const Level& level) const override;

  const Content& content_;
  SoundChannels channels_{*this};
  SoundLumps lumps_{content_.wads(), content_.warn()};
  std::shared_ptr<const scene::SoundCue> voice_;
  int voice_tics_left_ = 0;
};

}  // namespace mesquite::games::sector::strife::view
