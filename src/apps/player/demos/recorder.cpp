#include "apps/player/demos/recorder.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "apps/player/user_folders.hpp"
#include "base/files.hpp"

namespace mesquite::player {

namespace fs = std::filesystem;

Recorder::Recorder(std::function<Bytes()> encode, fs::path path, fs::path refuge, Diagnostics warn)
    : encode_(std::move(encode)), path_(std::move(path)), refuge_(std::move(refuge)), warn_(std::move(warn)) {
  const Bytes start = encode_();
  if (std::error_code ignored; fs::is_regular_file(path_, ignored) && !fs::is_empty(path_, ignored)) {
    const fs::path kept = unused_numbered_path(path_);
    write_file_atomically(kept, read_file(path_).bytes);
    warn_(fmt::format("{}: the file that was there is now {}", path_.string(), kept.filename().string()));
  }
  write_file_atomically(path_, start);
}

void Recorder::advance(Seconds elapsed, std::size_t position) {
  since_checkpoint_ += elapsed;
  if (since_checkpoint_ <
          std::max(checkpoint_period, Seconds(static_cast<double>(size_written_) / most_bytes_per_second)) ||
      position == position_written_)
    return;
  if (checkpoint_.valid() && checkpoint_.wait_for(Seconds(0)) != std::future_status::ready) return;
  since_checkpoint_ = {};
  position_written_ = position;
  try {
    if (checkpoint_.valid()) checkpoint_.get();
    Bytes bytes = encode_();
    size_written_ = bytes.size();
    checkpoint_ =
        std::async(std::launch::async, [path = path_, demo = std::move(bytes)] { write_file_atomically(path, demo); });
  } catch (const DataError& error) {
    if (!std::exchange(has_warned_, true)) warn_(error.what());
  }
}

void Recorder::abandon() {
  if (checkpoint_.valid()) checkpoint_.wait();
  if (std::error_code ignored; fs::is_regular_file(path_, ignored)) fs::remove(path_, ignored);
  warn_(fmt::format("{}: no game was played, so nothing was recorded", path_.string()));
}

void Recorder::finish() {
  if (checkpoint_.valid()) checkpoint_.wait();
  const Bytes demo = encode_();
  try {
    write_file_atomically(path_, demo);
  } catch (const DataError&) {
    const fs::path rescued = unused_numbered_path(refuge_ / path_.filename());
    write_file_atomically(rescued, demo);
    throw DataError(path_.string(), "it can no longer be written", fmt::format("The demo is in {}.", rescued.string()));
  }
}

}  // namespace mesquite::player
