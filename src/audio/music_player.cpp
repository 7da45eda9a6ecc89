#include "audio/music_player.hpp"

#include <utility>

#include <fmt/core.h>

#include "audio/chip_sources.hpp"
#include "audio/opl_synth.hpp"
#include "audio/sampled_sources.hpp"
#include "audio/soundfont_synth.hpp"
#include "formats/doom/mus.hpp"
#include "formats/midi.hpp"

namespace mesquite::audio {
namespace {

// Null if the song is not a score.
std::shared_ptr<const formats::Score> read_score(const formats::Song& song) {
  if (formats::is_midi(song.score)) return std::make_shared<formats::Score>(formats::read_midi(song.score, song.name));
  if (!formats::doom::is_mus(song.score)) return nullptr;
  return std::make_shared<formats::Score>(formats::doom::read_mus(song.score, song.name));
}

}  // namespace

void MusicPlayer::choose_song(std::shared_ptr<const scene::MusicCue> cue) {
  if (cue == cue_) return;
  cue_ = std::move(cue);
  score_ = nullptr;
  track_ = nullptr;
  sequencer_ = nullptr;
  if (cue_ && !cue_->song.fm.writes.empty())
    track_ = std::make_shared<Track>(open_fm_recording(cue_->song.fm, cue_->loops, sample_rate_));
  // An empty song is how mods ask for silence.
  if (!cue_ || cue_->song.score.empty()) return;

  try {
    score_ = read_score(cue_->song);
    score_needs_starting_ = true;
    if (!score_) track_ = std::make_shared<Track>(open_recorded_music(cue_, sample_rate_));
  } catch (const DataError& error) {
    warn_(error.what());
  }
}

void MusicPlayer::finish_loading() {
  for (follow_soundfont(); loading_.valid(); follow_soundfont()) loading_.wait();
}

std::shared_ptr<Track> MusicPlayer::current_track() {
  follow_soundfont();
  if (score_ && !loading_.valid() && std::exchange(score_needs_starting_, false)) start_score();
  return track_;
}

// A load cannot be interrupted, so a change of mind waits for it to end.
void MusicPlayer::follow_soundfont() {
  std::shared_ptr<MidiSynth> synth = soundfont_synth_;
  if (loading_.valid()) {
    if (loading_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
    try {
      synth = loading_.get();
    } catch (const DataError& error) {
      warn_(fmt::format("{} Until then, music is played on the OPL.", error.what()));
      synth = nullptr;
    }
  }
  if (soundfont_ != wanted_soundfont_) {
    soundfont_ = wanted_soundfont_;
    if (soundfont_) {
      loading_ = std::async(std::launch::async, make_soundfont_synth, *soundfont_, sample_rate_);
    } else {
      synth = nullptr;
    }
  }
  score_needs_starting_ |= synth != soundfont_synth_;
  soundfont_synth_ = std::move(synth);
}

void MusicPlayer::start_score() {
  const Performance performance{score_, cue_->loops, sequencer_ != nullptr ? sequencer_->position() : 0};
  track_ = nullptr;
  sequencer_ = nullptr;
  try {
    auto sequencer =
        std::make_unique<Sequencer>(performance, soundfont_synth_ ? soundfont_synth_ : open_opl(), sample_rate_);
    sequencer_ = sequencer.get();
    track_ = std::make_shared<Track>(std::move(sequencer));
  } catch (const DataError& error) {
    warn_(error.what());
  }
}

std::shared_ptr<MidiSynth> MusicPlayer::open_opl() const {
  const formats::Song& song = cue_->song;
  if (song.fm_instruments.empty()) {
    throw DataError(song.name, "the game has no instruments for the OPL", "Play music through FluidSynth.");
  }
  const std::string where = fmt::format("the instruments for {}", song.name);
  return make_opl_synth(formats::doom::read_genmidi(song.fm_instruments, where), sample_rate_);
}

}  // namespace mesquite::audio
