// SNDINFO, which says what lump each sound and each map's song is in, and SNDSEQ, which strings sounds together.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "base/name8.hpp"
#include "formats/hexen/words.hpp"

namespace mesquite::formats::hexen {

struct SoundInfo {
  std::map<std::string, Name8, std::less<>> lumps;  // By the sound's name in lower case.
  std::map<int, Name8> songs;                       // By map number.
};

// What it reads replaces the same names in `info`.
void read_sound_info(Words& words, SoundInfo& info);

struct SequenceStep {
  enum class Kind : std::uint8_t {
    Play,
    AwaitSilence,
    Repeat,  // Until the sequence is stopped.
    Delay,   // From `amount` tics to less than `limit`.
    Volume,  // `amount` is a percentage.
    Hold,    // Until the sequence is stopped.
  };

  Kind kind = Kind::Hold;
  std::string sound;  // In lower case.
  int amount = 0;
  int limit = 0;
};

struct SoundSequence {
  std::string name;  // In lower case.
  std::vector<SequenceStep> steps;
  std::string stop_sound;
};

std::vector<SoundSequence> read_sound_sequences(Words& words);

}  // namespace mesquite::formats::hexen
