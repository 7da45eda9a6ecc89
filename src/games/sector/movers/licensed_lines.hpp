// What the numbers of lines' specials meant in the engine as id licensed it. Locked doors are left to each game.
#pragma once

#include <array>

#include "games/sector/movers/line_specials.hpp"
#include "games/sector/movers/mover_styles.hpp"

namespace mesquite::games::sector {

// Each game's have its own sounds.
struct DoorStyles {
  DoorStyle open;
  DoorStyle close;
  DoorStyle open_and_close;
  DoorStyle close_and_open;
};

inline constexpr LineSpecial::LightLevel low_light{35};
inline constexpr LineSpecial::LightLevel full_light{255};

constexpr auto first_lines(const DoorStyles& doors) {
  using namespace styles;
  using enum LineSpecial::Trigger;
  using enum LineSpecial::Repeat;
  using enum LineSpecial::Users;
  using Deed = LineSpecial::Deed;
  return std::to_array<NumberedSpecial>({
      {1, {Push, Again, doors.open_and_close, Anyone}},
      {2, {Walk, Once, doors.open}},
      {3, {Walk, Once, doors.close}},
      {4, {Walk, Once, doors.open_and_close, Anyone}},
      {5, {Walk, Once, floor_to_ceiling}},
      {6, {Walk, Once, crusher_fast}},
      {7, {Switch, Once, stairs}},
      {8, {Walk, Once, stairs}},
      {9, {Switch, Once, Deed::Donut}},
      {10, {Walk, Once, lift, Anyone}},
      {11, {Switch, Once, Deed::Exit}},
      {12, {Walk, Once, Deed::BrightenToNeighbours}},
      {13, {Walk, Once, full_light}},
      {14, {Switch, Once, platform_up_32}},
      {15, {Switch, Once, platform_up_24}},
      {16, {Walk, Once, doors.close_and_open}},
      {17, {Walk, Once, Deed::Strobe}},
      {18, {Switch, Once, floor_to_next}},
      {19, {Walk, Once, floor_to_highest}},
      {20, {Switch, Once, platform_to_next}},
      {21, {Switch, Once, lift}},
      {22, {Walk, Once, platform_to_next}},
      {23, {Switch, Once, floor_to_lowest}},
      {24, {Shoot, Once, floor_to_ceiling}},
      {25, {Walk, Once, crusher}},
      {29, {Switch, Once, doors.open_and_close}},
      {30, {Walk, Once, floor_up_by_texture}},
      {31, {Push, Once, doors.open}},
      {35, {Walk, Once, low_light}},
      {36, {Walk, Once, floor_to_highest_fast}},
      {37, {Walk, Once, floor_to_lowest_changing}},
      {38, {Walk, Once, floor_to_lowest}},
      {39, {Walk, Once, Deed::Teleport, Anyone}},
      {40, {Walk, Once, ceiling_to_highest}},  // Also meant to lower the floor, but the sector is busy by then.
      {41, {Switch, Once, ceiling_to_floor}},
      {42, {Switch, Again, doors.close}},
      {43, {Switch, Again, ceiling_to_floor}},
      {44, {Walk, Once, ceiling_near_floor}},
      {45, {Switch, Again, floor_to_highest}},
      {46, {Shoot, Again, doors.open, Anyone}},
      {47, {Shoot, Once, platform_to_next}},
      {49, {Switch, Once, crusher}},
      {50, {Switch, Once, doors.close}},
      {51, {Switch, Once, Deed::SecretExit}},
      {52, {Walk, Again, Deed::Exit}},
      {53, {Walk, Once, lift_perpetual}},
      {54, {Walk, Once, Deed::HaltLifts}},
      {55, {Switch, Once, floor_crushing}},
      {56, {Walk, Once, floor_crushing}},
      {57, {Walk, Once, Deed::HaltCeilings}},
      {58, {Walk, Once, floor_up_24}},
      {59, {Walk, Once, floor_up_24_changing}},
      {60, {Switch, Again, floor_to_lowest}},
      {61, {Switch, Again, doors.open}},
      {62, {Switch, Again, lift}},
      {63, {Switch, Again, doors.open_and_close}},
      {64, {Switch, Again, floor_to_ceiling}},
      {65, {Switch, Again, floor_crushing}},
      {66, {Switch, Again, platform_up_24}},
      {67, {Switch, Again, platform_up_32}},
      {68, {Switch, Again, platform_to_next}},
      {69, {Switch, Again, floor_to_next}},
      {70, {Switch, Again, floor_to_highest_fast}},
      {71, {Switch, Once, floor_to_highest_fast}},
      {72, {Walk, Again, ceiling_near_floor}},
      {73, {Walk, Again, crusher}},
      {74, {Walk, Again, Deed::HaltCeilings}},
      {75, {Walk, Again, doors.close}},
      {76, {Walk, Again, doors.close_and_open}},
      {77, {Walk, Again, crusher_fast}},
      {79, {Walk, Again, low_light}},
      {80, {Walk, Again, Deed::BrightenToNeighbours}},
      {81, {Walk, Again, full_light}},
      {82, {Walk, Again, floor_to_lowest}},
      {83, {Walk, Again, floor_to_highest}},
      {84, {Walk, Again, floor_to_lowest_changing}},
      {86, {Walk, Again, doors.open}},
      {87, {Walk, Again, lift_perpetual}},
      {88, {Walk, Again, lift, Anyone}},
      {89, {Walk, Again, Deed::HaltLifts}},
      {90, {Walk, Again, doors.open_and_close}},
      {91, {Walk, Again, floor_to_ceiling}},
      {92, {Walk, Again, floor_up_24}},
      {93, {Walk, Again, floor_up_24_changing}},
      {94, {Walk, Again, floor_crushing}},
      {95, {Walk, Again, platform_to_next}},
      {96, {Walk, Again, floor_up_by_texture}},
      {97, {Walk, Again, Deed::Teleport, Anyone}},
      {98, {Walk, Again, floor_to_highest_fast}},
      {101, {Switch, Once, floor_to_ceiling}},
      {102, {Switch, Once, floor_to_highest}},
      {103, {Switch, Once, doors.open}},
      {104, {Walk, Once, Deed::DimToNeighbours}},
  });
}

// These came after Raven had the engine. All their doors are fast ones.
constexpr auto doom2_lines(const DoorStyles& doors) {
  using namespace styles;
  using enum LineSpecial::Trigger;
  using enum LineSpecial::Repeat;
  using enum LineSpecial::Users;
  using Deed = LineSpecial::Deed;
  return std::to_array<NumberedSpecial>({
      {100, {Walk, Once, stairs_fast}},
      {105, {Walk, Again, doors.open_and_close}},
      {106, {Walk, Again, doors.open}},
      {107, {Walk, Again, doors.close}},
      {108, {Walk, Once, doors.open_and_close}},
      {109, {Walk, Once, doors.open}},
      {110, {Walk, Once, doors.close}},
      {111, {Switch, Once, doors.open_and_close}},
      {112, {Switch, Once, doors.open}},
      {113, {Switch, Once, doors.close}},
      {114, {Switch, Again, doors.open_and_close}},
      {115, {Switch, Again, doors.open}},
      {116, {Switch, Again, doors.close}},
      {117, {Push, Again, doors.open_and_close}},
      {118, {Push, Once, doors.open}},
      {119, {Walk, Once, floor_to_next}},
      {120, {Walk, Again, lift_fast}},
      {121, {Walk, Once, lift_fast}},
      {122, {Switch, Once, lift_fast}},
      {123, {Switch, Again, lift_fast}},
      {124, {Walk, Again, Deed::SecretExit}},
      {125, {Walk, Once, Deed::Teleport, Monsters}},
      {126, {Walk, Again, Deed::Teleport, Monsters}},
      {127, {Switch, Once, stairs_fast}},
      {128, {Walk, Again, floor_to_next}},
      {129, {Walk, Again, floor_to_next_fast}},
      {130, {Walk, Once, floor_to_next_fast}},
      {131, {Switch, Once, floor_to_next_fast}},
      {132, {Switch, Again, floor_to_next_fast}},
      {138, {Switch, Again, full_light}},
      {139, {Switch, Again, low_light}},
      {140, {Switch, Once, floor_up_512}},
      {141, {Walk, Once, crusher_silent}},
  });
}

}  // namespace mesquite::games::sector
