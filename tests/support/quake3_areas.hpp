// Small worlds for Quake III's bots.
#pragma once

#include "base/bytes.hpp"
#include "formats/quake3/aas.hpp"

namespace mesquite::test {

inline constexpr float room_length = 200;

// Five rooms in a row along x from the origin, 200 wide and high, of which the third is a portal. Room n is area n.
// Each has a walk to the next and then one back, which takes a hundredth of a second.
formats::quake3::AreaMap row_of_rooms();
// The middle of the floor, where a player's origin rests.
constexpr Vec3 middle_of_room(int room) { return {(static_cast<float>(room) - 0.5F) * room_length, 0, 0.25F}; }
formats::quake3::Passage& passage_between(formats::quake3::AreaMap& map, int from, int to);

Bytes write_area_map(const formats::quake3::AreaMap& map, int version = 5);

}  // namespace mesquite::test
