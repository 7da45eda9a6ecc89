// Doom's sound effects, and its songs by their numbers.
#pragma once

#include <string>

#include "games/sector/doom/tables/tables.hpp"
#include "games/sector/sound_bank.hpp"

namespace mesquite::games::sector::doom {

class SoundBank : public sector::SoundBank {
 public:
  // All three must outlive it.
  SoundBank(const vfs::WadStack& wads, const Tables& tables, const Diagnostics& warn)
      : sector::SoundBank(wads, tables.sounds, "DS", warn), tables_(tables) {}

  bool has(Music music) const { return has_song(lump_of(music)); }
  std::shared_ptr<const scene::MusicCue> cue(Music music, bool loops) const { return cue_song(lump_of(music), loops); }

 private:
  std::string lump_of(Music music) const {
    const auto number = static_cast<std::size_t>(music);
    if (music == Music::None || number >= tables_.music_names.size()) return {};
    return std::string("D_").append(tables_.music_names[number].text());
  }

  const Tables& tables_;
};

}  // namespace mesquite::games::sector::doom
