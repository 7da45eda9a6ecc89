// Notices when files have been saved again. It asks by name, because editors often replace a file rather than write it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <utility>
#include <vector>

#include "apps/player/pacing.hpp"

namespace mesquite::player {

class FileWatch {
 public:
  static constexpr Seconds period{0.1};

  // A folder stands for all that it holds.
  explicit FileWatch(std::vector<std::filesystem::path> paths);

  // True once for each change, when it has stayed the same for a period and so is unlikely to be half written.
  bool has_changed(Seconds elapsed);

 private:
  using Stamps = std::map<std::filesystem::path, std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

  Stamps look() const;

  std::vector<std::filesystem::path> paths_;
  Stamps reported_;
  Stamps seen_;
  Seconds since_look_{};
};

}  // namespace mesquite::player
