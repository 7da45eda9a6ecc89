#include "games/sector/sound_bank.hpp"

#include <string>

#include "formats/doom/sound_lump.hpp"

namespace mesquite::games::sector {

const std::shared_ptr<const formats::Sound>& SoundBank::effect(SoundId sound) const {
  return effects_[sound.index].get([&]() -> std::shared_ptr<const formats::Sound> {
    const Name8 name = sounds_[sound].name;
    const vfs::Lump* lump = name.empty() ? nullptr : wads_.find(std::string(prefix_).append(name.text()));
    if (lump == nullptr) return nullptr;
    try {
      auto decoded = std::make_shared<const formats::Sound>(formats::doom::read_sound(*lump));
      return decoded->samples.empty() ? nullptr : decoded;
    } catch (const DataError& error) {
      warn_(error.what());
      return nullptr;
    }
  });
}

std::shared_ptr<const scene::MusicCue> SoundBank::cue_song(std::string_view lump, bool loops) const {
  if (!has_song(lump)) return nullptr;
  const vfs::Lump* score = wads_.find(lump);
  formats::Song song{.score = {score->bytes.begin(), score->bytes.end()}, .name = score->where()};
  if (const vfs::Lump* bank = wads_.find("GENMIDI")) song.fm_instruments.assign(bank->bytes.begin(), bank->bytes.end());
  return std::make_shared<const scene::MusicCue>(scene::MusicCue{std::move(song), loops});
}

}  // namespace mesquite::games::sector
