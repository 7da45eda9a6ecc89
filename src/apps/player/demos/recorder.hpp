// Keeps a demo's file up to date while it is recorded, so that even a killed process loses only the last moments.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <future>

#include "apps/player/pacing.hpp"
#include "base/bytes.hpp"
#include "base/error.hpp"

namespace mesquite::player {

class Recorder {
 public:
  static constexpr Seconds checkpoint_period{2};
  // A long demo of a server's messages is written less often.
  static constexpr double most_bytes_per_second = 1e6;

  // Writes the file at once, and throws DataError if it cannot. A file already there is kept under a numbered name.
  Recorder(std::function<Bytes()> encode, std::filesystem::path path, std::filesystem::path refuge, Diagnostics warn);

  // `position` is any number that changes when the demo does.
  void advance(Seconds elapsed, std::size_t position);
  // If the file can no longer be written, the demo goes into the `refuge` folder, and a DataError says so.
  void finish();
  // In place of that: it removes the file, and says that there was nothing to record.
  void abandon();

 private:
  std::function<Bytes()> encode_;
  std::filesystem::path path_;
  std::filesystem::path refuge_;
  Diagnostics warn_;
  Seconds since_checkpoint_{};
  std::size_t position_written_ = 0;
  std::size_t size_written_ = 0;
  std::future<void> checkpoint_;  // On its own thread, since waiting for the disk would drop frames.
  bool has_warned_ = false;
};

}  // namespace mesquite::player
