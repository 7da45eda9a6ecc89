// Where the two threads meet. The directing thread makes and destroys tracks, and the mixing thread plays them. The
// lock covers only the passing of directions, so neither waits for the other's work.
#pragma once

#include <cstddef>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "audio/track.hpp"

namespace mesquite::audio {

struct DirectedTrack {
  std::shared_ptr<Track> track;
  Direction direction;
};

class TrackList {
 public:
  // For the directing thread. Tracks that are no longer named fade out.
  void direct(std::span<const DirectedTrack> wanted);

  // For the mixing thread. It plays the oldest first, so a song has faded before the next takes its synthesiser.
  void add_to(Block& mix);

 private:
  struct Entry {
    std::shared_ptr<Track> track;
    Direction direction;
    bool wanted = true;
    bool in_use = false;  // It is being played, or has yet to fade.
  };
  struct Job {
    Track* track;
    Direction direction;
  };

  std::mutex mutex_;
  std::vector<Entry> entries_;
  std::vector<Job> jobs_;  // The mixing thread's own.
};

}  // namespace mesquite::audio
