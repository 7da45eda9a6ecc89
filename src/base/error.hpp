// How failures travel. Nothing below apps/ prints or exits.
#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace mesquite {

// Something that the user supplied cannot be used. Reads "WHERE: CAUSE. REMEDY", as in
// "castle.wad: MAP03 SIDEDEFS entry 212: sector 900, but the map has 310. Re-save it in a map editor."
class DataError : public std::runtime_error {
 public:
  DataError(std::string_view where, std::string_view cause, std::string_view remedy);
};

// A running game cannot go on. It ends that game alone, and leaves Game::step as a status.
class GameFault : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Receives warnings about data that is used all the same. It may be kept, and called from any thread.
using Diagnostics = std::function<void(const std::string& warning)>;

inline void ignore_warning(const std::string& /*warning*/) {}

}  // namespace mesquite
