// Plays a subject twice over on the same random input. The first lap fills every cache that this input can, so whatever
// grows in the second is a leak.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "fuzz/soak/subject.hpp"

namespace mesquite::soak {

// Sizes are of the live heap, in bytes.
struct Outcome {
  Tally tally;  // Of both laps.
  // With no game open.
  std::array<std::int64_t, 2> after_lap{};
  // A quarter, half and all of the way through the second lap's stay.
  std::array<std::int64_t, 3> in_stay{};

  bool leaves_more_behind = false;
  // Each time that its age doubled. A pool that one busy moment has enlarged gains only once.
  bool keeps_gathering = false;
};

// Half of a lap roves from map to map, and half stays on one. A fault is thrown, with where it happened.
Outcome run(Subject& subject, Seconds lap, std::uint32_t seed);

// The ids of the games that are installed or among the tests' data, and "terrain".
std::vector<std::string> subject_names();
// By one of those, or by a game's path. It writes only in `folder`. Throws DataError.
std::unique_ptr<Subject> open_subject(const std::string& name, const std::filesystem::path& folder);

}  // namespace mesquite::soak
