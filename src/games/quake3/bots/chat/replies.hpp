// How any bot answers small talk: lines, each set for the words and patterns that call it forth.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/quake3/bots/chat/lines.hpp"
#include "games/quake3/bots/chat/patterns.hpp"
#include "games/quake3/script/reader.hpp"

namespace mesquite::games::quake3::bots {

inline constexpr std::size_t max_reply_cues = 1 << 15;

// The modules fix these numbers.
enum class Gender : std::uint8_t { None, Female, Male };

struct Listener {
  std::string name;  // In lower case.
  Gender gender = Gender::None;
};

class Replies {
 public:
  struct Found {
    Repertoire* answers;  // It has lines.
    Captures captures;
  };

  // Throws DataError.
  static Replies read(script::Reader& reader);

  // Of those that the message calls forth, the one of highest priority, and then the last in the file.
  std::optional<Found> find(std::string_view message, const Listener& listener);

 private:
  struct Cue {
    // A reply needs any one that suffices, all that are required and none that is forbidden.
    enum class Role : std::uint8_t { Suffices, Required, Forbidden };
    enum class Kind : std::uint8_t { Word, Pattern, OwnName, Names, Gender };

    Role role = Role::Suffices;
    Kind kind = Kind::Word;
    Gender gender = Gender::None;
    std::string text;  // In lower case.
    Pattern pattern;
  };
  struct Reply {
    std::vector<Cue> cues;
    float priority = 0;
    Repertoire answers;
  };

  static Cue read_cue(script::Reader& reader);
  static bool holds(const Cue& cue, std::string_view message, const Listener& listener, Captures& captures);
  static std::optional<Captures> match(const Reply& reply, std::string_view message, const Listener& listener);

  std::vector<Reply> replies_;  // In the order in which they are tried.
};

}  // namespace mesquite::games::quake3::bots
