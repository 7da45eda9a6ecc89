#include "apps/player/sitting/file_watch.hpp"

namespace mesquite::player {

namespace fs = std::filesystem;

FileWatch::FileWatch(std::vector<fs::path> paths) : paths_(std::move(paths)), reported_(look()), seen_(reported_) {}

bool FileWatch::has_changed(Seconds elapsed) {
  since_look_ += elapsed;
  if (since_look_ < period) return false;
  since_look_ = {};
  const Stamps before = std::exchange(seen_, look());
  return seen_ == before && std::exchange(reported_, seen_) != seen_;
}

FileWatch::Stamps FileWatch::look() const {
  Stamps stamps;
  const auto add = [&](const fs::path& path) {
    std::error_code ignored;
    if (fs::is_regular_file(path, ignored)) {
      stamps[path] = {fs::last_write_time(path, ignored), fs::file_size(path, ignored)};
    }
  };
  for (const fs::path& path : paths_) {
    add(path);
    std::error_code error;
    for (fs::recursive_directory_iterator each(path, error), end; !error && each != end; each.increment(error)) {
      add(each->path());
    }
  }
  return stamps;
}

}  // namespace mesquite::player
