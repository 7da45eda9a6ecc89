// Keeps a track in step with the song and the synthesiser that are wanted. All of it runs on the directing thread, but
// for the loading of soundfonts, which has a thread of its own.
#pragma once

#include <filesystem>
#include <future>
#include <memory>
#include <optional>

#include "audio/sequencer.hpp"
#include "audio/track.hpp"
#include "base/error.hpp"
#include "scene/soundscape.hpp"

namespace mesquite::audio {

class MusicPlayer {
 public:
  MusicPlayer(int sample_rate, Diagnostics warn) : sample_rate_(sample_rate), warn_(std::move(warn)) {}

  void choose_song(std::shared_ptr<const scene::MusicCue> cue);
  // None means the OPL.
  void choose_soundfont(std::optional<std::filesystem::path> soundfont) { wanted_soundfont_ = std::move(soundfont); }
  void finish_loading();

  // Null for silence. While a soundfont loads, a song that is playing goes on as it was, and a new one waits.
  std::shared_ptr<Track> current_track();

 private:
  void follow_soundfont();
  void start_score();
  std::shared_ptr<MidiSynth> open_opl() const;

  int sample_rate_;
  Diagnostics warn_;

  std::optional<std::filesystem::path> wanted_soundfont_;
  std::optional<std::filesystem::path> soundfont_;  // Loading, loaded, or found wanting.
  std::future<std::unique_ptr<MidiSynth>> loading_;
  std::shared_ptr<MidiSynth> soundfont_synth_;  // Serves one song after another.

  std::shared_ptr<const scene::MusicCue> cue_;
  std::shared_ptr<const formats::Score> score_;  // Null for a recording.
  bool score_needs_starting_ = false;
  std::shared_ptr<Track> track_;
  const Sequencer* sequencer_ = nullptr;  // The track's source, if it plays a score.
};

}  // namespace mesquite::audio
