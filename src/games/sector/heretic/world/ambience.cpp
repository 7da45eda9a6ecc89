#include "games/sector/heretic/world/ambience.hpp"

namespace mesquite::games::sector::heretic {
namespace {

// Two sounds take turns.
struct Sequence {
  Sound first;
  Sound second = first;
  int count = 1;
  int run = 1;  // Of each, before the other has its turn.
  int gap_tics = 0;
  int fade = 0;         // Each is this much softer than the last. With none, each has a volume by chance.
  bool uneven = false;  // Each gap is followed by another, by chance, and the last sound has them too.
};

constexpr std::array<Sequence, ambient_sequence_count> sequences{{
    {.first = Sound::Amb1},
    {.first = Sound::Amb2},
    {.first = Sound::Amb3, .second = Sound::Amb7, .count = 6, .gap_tics = 16, .uneven = true},
    {.first = Sound::Amb4, .second = Sound::Amb11, .count = 8, .gap_tics = 15, .fade = 3},
    {.first = Sound::Amb5, .count = 4, .gap_tics = 35},
    {.first = Sound::Amb6, .count = 4, .gap_tics = 17, .fade = 8},
    {.first = Sound::Bstsit},
    {.first = Sound::Amb8},
    {.first = Sound::Amb9, .second = Sound::Amb10, .count = 6, .run = 3, .gap_tics = 16, .fade = 4},
    {.first = Sound::Amb4, .second = Sound::Amb11, .count = 8, .gap_tics = 8, .fade = 3},
}};

// False if the sequence is over.
bool take_cue(HereticLevel& level, const Sequence& sequence) {
  Ambience& ambience = level.ambience;
  const int cue = ambience.cue++;
  const int played = sequence.uneven ? cue / 2 : cue;
  if (played >= sequence.count) return false;
  if (sequence.uneven && cue % 2 != 0) {
    // A draw of zero silences the level for good.
    ambience.tics_left = level.random.next() & 31;
    return true;
  }
  const bool fades = played > 0 && sequence.fade != 0;
  ambience.volume =
      fades ? std::clamp(ambience.volume, sequence.fade, full_volume) - sequence.fade : level.random.next() >> 2;
  level.play({.sound = played / sequence.run % 2 == 0 ? sequence.first : sequence.second, .volume = ambience.volume});
  ambience.tics_left = sequence.gap_tics;
  return sequence.uneven || played + 1 < sequence.count;
}

}  // namespace

void play_ambience(HereticLevel& level) {
  Ambience& ambience = level.ambience;
  if (ambience.choices.empty() || !count_down(ambience.tics_left)) return;
  if (ambience.sequence && take_cue(level, sequences[*ambience.sequence % sequences.size()])) return;
  ambience.tics_left = 6 * tics_per_second + level.random.next();
  ambience.sequence = ambience.choices[level.random.next() % ambience.choices.size()];
  ambience.cue = 0;
}

}  // namespace mesquite::games::sector::heretic
