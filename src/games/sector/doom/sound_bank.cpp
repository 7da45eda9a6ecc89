#include "games/sector/doom/sound_bank.hpp"

#include <string>

#include "formats/doom/sound_lump.hpp"

namespace mesquite::games::sector::doom {

const std::shared_ptr<const formats::Sound>& SoundBank::effect(SoundId sound) const {
  return effects_[sound.index].get([&]() -> std::shared_ptr<const formats::Sound> {
    const vfs::Lump* lump = wads_.find(std::string("DS").append(tables_.sounds[sound].name.text()));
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

const vfs::Lump* SoundBank::find(Music music) const {
  const auto number = static_cast<std::size_t>(music);
  if (music == Music::None || number >= tables_.music_names.size()) return nullptr;
  return wads_.find(std::string("D_").append(tables_.music_names[number].text()));
}

std::shared_ptr<const scene::MusicCue> SoundBank::cue(Music music, bool loops) const {
  const vfs::Lump* score = find(music);
  if (score == nullptr) return nullptr;
  formats::Song song{.score = {score->bytes.begin(), score->bytes.end()}, .name = score->where()};
  if (const vfs::Lump* bank = wads_.find("GENMIDI")) song.fm_instruments.assign(bank->bytes.begin(), bank->bytes.end());
  return std::make_shared<const scene::MusicCue>(scene::MusicCue{std::move(song), loops});
}

}  // namespace mesquite::games::sector::doom
