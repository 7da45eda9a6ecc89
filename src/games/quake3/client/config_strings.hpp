// The numbered strings in which a server describes its game, and the commands that change them.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/quake3/common/words.hpp"
#include "games/quake3/state.hpp"

namespace mesquite::games::quake3 {

// `cs`, and the three that carry a long one in pieces.
bool changes_config_string(const Words& command);

// Together they always fit what a module is shown.
class ConfigStrings {
 public:
  ConfigStrings() = default;
  // Those of a game state that has been read.
  explicit ConfigStrings(std::vector<std::string> texts);

  const std::string& operator[](int index) const { return texts_[index]; }
  std::span<const std::string> all() const { return texts_; }

  // Takes a command that changes_config_string. Once that is whole, it is given back as a `cs`. Throws GameFault.
  std::optional<Words> apply(const Words& command);

 private:
  void set(int index, std::string text);

  std::vector<std::string> texts_ = std::vector<std::string>(max_config_strings);
  std::size_t total_size_ = 1;
  std::optional<std::string> pieces_;
};

}  // namespace mesquite::games::quake3
