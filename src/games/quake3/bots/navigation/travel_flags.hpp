// The ways in which a bot is willing to travel, and the places that it is willing to enter.
#pragma once

#include <cstdint>

#include "formats/quake3/aas.hpp"

namespace mesquite::games::quake3::bots {

using TravelFlags = std::int32_t;

// The modules fix these numbers.
namespace travel_by {
inline constexpr TravelFlags invalid = 0x1;
inline constexpr TravelFlags jump_pad = 0x40000;
inline constexpr TravelFlags air = 0x80000;
inline constexpr TravelFlags water = 0x100000;
inline constexpr TravelFlags slime = 0x200000;
inline constexpr TravelFlags lava = 0x400000;
inline constexpr TravelFlags do_not_enter = 0x800000;
inline constexpr TravelFlags bobbing_platform = 0x1000000;
inline constexpr TravelFlags bridge = 0x4000000;
inline constexpr TravelFlags not_for_red = 0x8000000;
inline constexpr TravelFlags not_for_blue = 0x10000000;
// All but jumping with weapons, grappling, tricks, and places that hurt or are forbidden.
inline constexpr TravelFlags usual = 0xfbe | jump_pad | air | water | bobbing_platform;
}  // namespace travel_by

constexpr TravelFlags flags_to_take(const formats::quake3::Passage& passage) {
  using formats::quake3::Passage;
  using formats::quake3::Travel;
  const TravelFlags teams = ((passage.barred_teams & Passage::not_for_red) != 0 ? travel_by::not_for_red : 0) |
                            ((passage.barred_teams & Passage::not_for_blue) != 0 ? travel_by::not_for_blue : 0);
  if (passage.travel == Travel::None) return teams;
  if (passage.travel == Travel::BobbingPlatform) return teams | travel_by::bobbing_platform;
  // One bit after the ladder's has no use.
  return teams | 1 << (static_cast<int>(passage.travel) - (passage.travel <= Travel::Ladder ? 1 : 0));
}

constexpr TravelFlags flags_to_enter(const formats::quake3::Area& area) {
  using formats::quake3::Area;
  const auto flag_if = [&](std::int32_t content, TravelFlags flag) {
    return (area.contents & content) != 0 ? flag : 0;
  };
  TravelFlags medium = travel_by::air;
  if ((area.contents & Area::Lava) != 0) medium = travel_by::lava;
  if ((area.contents & Area::Slime) != 0) medium = travel_by::slime;
  if ((area.contents & Area::Water) != 0) medium = travel_by::water;
  return medium | flag_if(Area::DoNotEnter, travel_by::do_not_enter) |
         flag_if(Area::NotForRed, travel_by::not_for_red) | flag_if(Area::NotForBlue, travel_by::not_for_blue) |
         ((area.flags & Area::Bridge) != 0 ? travel_by::bridge : 0);
}

}  // namespace mesquite::games::quake3::bots
