// Commands that a server sends may arrive in pieces.
#pragma once

#include <string>
#include <string_view>

namespace mesquite::games::console {

class StuffedText {
 public:
  // The lines that this piece completes. One that goes on for too long is dropped.
  std::string add(std::string_view piece) {
    constexpr std::size_t longest_command = 8192;
    if (unfinished_.size() > longest_command) unfinished_.clear();
    unfinished_ += piece;
    std::string lines = unfinished_.substr(0, unfinished_.rfind('\n') + 1);
    unfinished_.erase(0, lines.size());
    return lines;
  }

 private:
  std::string unfinished_;
};

}  // namespace mesquite::games::console
