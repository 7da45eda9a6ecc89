// What a pixel shows, for those who train programs to see.
#pragma once

#include <cstdint>

namespace mesquite::scene {

// One of these, or from `first_object` on a kind of thing, as Content::label_names lists them.
using Label = std::uint16_t;

namespace labels {

inline constexpr Label sky = 0;
inline constexpr Label wall = 1;
inline constexpr Label floor = 2;
inline constexpr Label ceiling = 3;
inline constexpr Label weapon = 4;  // In the watcher's hands.
inline constexpr Label other = 5;   // A thing of no listed kind.
inline constexpr Label first_object = 6;

}  // namespace labels
}  // namespace mesquite::scene
