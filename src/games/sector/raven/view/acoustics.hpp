// How Heretic's and Hexen's sounds carry: by the curve in SNDCURVE, and seldom twice at quite the same pitch.
#pragma once

#include <random>

#include "games/sector/sector_content.hpp"
#include "games/sector/view/sound_channels.hpp"

namespace mesquite::games::sector::raven::view {

// Null if every sound's does.
using PitchVaries = bool (*)(SoundId);

class RavenAcoustics final : public Acoustics {
 public:
  // Nothing is heard from `earshot` away or more.
  RavenAcoustics(const SectorContent& content, int earshot, PitchVaries pitch_varies);

  Effect effect(SoundId sound, double distance) override;
  double loudness(double distance, const Level& level) const override;
  bool lets_players_overlap() const override { return true; }

 private:
  const SoundBank& bank_;
  ByteSpan curve_;
  int earshot_;
  PitchVaries pitch_varies_;
  std::minstd_rand random_;
};

}  // namespace mesquite::games::sector::raven::view
