// Strife's SCRIPT lumps: what its characters say, and what the player may answer.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "vfs/wad.hpp"

namespace mesquite::formats::strife {

inline constexpr std::size_t max_speeches = 4096;
inline constexpr std::size_t max_replies = 5;

// Speakers and items are rows of the executable's table of things, which differs between editions. They are not
// checked here.
struct Need {
  int item = 0;
  int amount = 0;

  friend bool operator==(Need, Need) = default;
};

struct Reply {
  int gives = -1;  // Nothing, if negative. Never zero, which ends the list.
  std::array<Need, 3> needs{};
  std::string text;
  std::string accepted;
  int next = 0;  // The speaker's speech from now on, unless zero. If negative, it follows at once.
  int log = 0;   // The LOG lump that becomes the mission, unless zero.
  std::string refused;

  friend bool operator==(const Reply&, const Reply&) = default;
};

struct Speech {
  int speaker = 0;
  int drops = 0;
  // A player who has all of these gets the speech numbered `detour` instead, unless that is zero.
  std::array<int, 3> detour_items{};
  int detour = 0;
  std::string name;
  Name8 voice;
  Name8 backdrop;
  std::string text;
  std::vector<Reply> replies;

  friend bool operator==(const Speech&, const Speech&) = default;
};

// The teaser's has no detours or backdrops, and numbers its voices.
enum class Dialect : std::uint8_t { Full, Teaser };

// Throws DataError.
std::vector<Speech> read_dialogue(const vfs::Lump& lump, Dialect dialect, const Diagnostics& warn);
Bytes write_dialogue(std::span<const Speech> speeches, Dialect dialect);

}  // namespace mesquite::formats::strife
