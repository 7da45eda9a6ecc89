// The shapes of message that bots understand: fixed texts, with variables for what lies between them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/quake3/script/reader.hpp"

namespace mesquite::games::quake3::bots {

inline constexpr int max_chat_variables = 8;
inline constexpr std::size_t max_meanings = 8192;

struct Capture {
  int start = -1;  // If the variable has caught nothing.
  int size = 0;
};
using Captures = std::array<Capture, max_chat_variables>;

class Pattern {
 public:
  // Up to and with that mark. Throws DataError.
  static Pattern read(script::Reader& reader, std::string_view closing_mark);

  // The whole text must fit, and be in lower case. The first choice that fits is kept, even if the rest then fails.
  std::optional<Captures> match(std::string_view text) const;

 private:
  struct Part {
    int variable = -1;
    std::vector<std::string> choices;  // In lower case. An empty one always fits, and leaves a variable open.
  };

  std::vector<Part> parts_;
};

// The game gives the numbers their sense, such as an order to defend, addressed to someone.
struct Meaning {
  std::int32_t kind = 0;
  std::int32_t details = 0;
  Captures captures;
};

class Meanings {
 public:
  // Throws DataError.
  static Meanings read(script::Reader& reader);

  // That of the first pattern that fits, among those with any of the contexts' bits.
  std::optional<Meaning> of(std::string_view text, std::uint32_t contexts) const;

 private:
  struct Entry {
    std::uint32_t contexts;
    Pattern pattern;
    std::int32_t kind = 0;
    std::int32_t details = 0;
  };

  std::vector<Entry> entries_;
};

}  // namespace mesquite::games::quake3::bots
