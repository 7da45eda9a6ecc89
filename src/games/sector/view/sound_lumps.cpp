#include "games/sector/view/sound_lumps.hpp"

#include <utility>

#include "formats/doom/sound_lump.hpp"

namespace mesquite::games::sector::inline view {

std::shared_ptr<const formats::Sound> load_effect(const vfs::WadStack& wads, Name8 lump, const Diagnostics& warn) {
  const vfs::Lump* found = lump.text().empty() ? nullptr : wads.find(lump);
  if (found == nullptr) return nullptr;
  try {
    auto decoded = std::make_shared<const formats::Sound>(formats::doom::read_sound(*found));
    return decoded->samples.empty() ? nullptr : decoded;
  } catch (const DataError& error) {
    warn(error.what());
    return nullptr;
  }
}

std::shared_ptr<const scene::MusicCue> cue_song(const vfs::WadStack& wads, Name8 lump, bool loops) {
  const vfs::Lump* score = lump.text().empty() ? nullptr : wads.find(lump);
  if (score == nullptr) return nullptr;
  formats::Song song{.score = {score->bytes.begin(), score->bytes.end()}, .name = score->where()};
  if (const vfs::Lump* bank = wads.find("GENMIDI")) song.fm_instruments.assign(bank->bytes.begin(), bank->bytes.end());
  return std::make_shared<const scene::MusicCue>(scene::MusicCue{std::move(song), loops});
}

const std::shared_ptr<const formats::Sound>& SoundLumps::effect(Name8 lump) {
  const auto [entry, is_new] = effects_.try_emplace(lump);
  if (is_new) entry->second = load_effect(wads_, lump, warn_);
  return entry->second;
}

const std::shared_ptr<const scene::MusicCue>& SoundLumps::song(Name8 lump, bool loops) {
  if (std::exchange(playing_, lump) != lump) cue_ = cue_song(wads_, lump, loops);
  return cue_;
}

}  // namespace mesquite::games::sector::inline view
