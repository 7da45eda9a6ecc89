// Recognises cheat codes as they are typed.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/controls.hpp"

namespace mesquite::games::sector::inline view {

class CheatMatcher {
 public:
  enum class Argument : std::uint8_t { Digits, Anything };
  struct Match {
    std::size_t code;  // They count from 0, as they were added.
    std::string argument;
  };

  // The argument is typed after the letters. A code with no letters never matches.
  void add(std::string_view letters, std::size_t argument_length = 0, Argument kind = Argument::Digits);

  // The code that this letter completes.
  std::optional<Match> type(char letter);

  // After typing: if the last letter was surely part of a code, it was not meant as the key that it also is.
  void mute_keys(game::Controls& controls) const;

 private:
  struct Code {
    std::string letters;
    std::size_t argument_length = 0;
    Argument kind = Argument::Digits;

    std::size_t length() const { return letters.size() + argument_length; }
  };

  bool is_within_code() const;
  bool ends_with_start_of(const Code& code, std::size_t length) const;

  std::vector<Code> codes_;
  std::string typed_;
};

}  // namespace mesquite::games::sector::inline view
