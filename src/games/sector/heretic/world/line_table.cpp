#include "games/sector/heretic/world/line_table.hpp"

#include "games/sector/heretic/heretic_rules.hpp"
#include "games/sector/heretic/world/mover_styles.hpp"

namespace mesquite::games::sector::heretic {
namespace {

using namespace styles;
using enum LineSpecial::Trigger;
using enum LineSpecial::Repeat;
using enum LineSpecial::Users;
using Deed = LineSpecial::Deed;

constexpr LineSpecial::LightLevel low_light{35};
constexpr LineSpecial::LightLevel full_light{255};

bool unlocks(Level& level, const Actor& actor, Key key, std::string_view refusal) {
  const Player* player = level.player_of(actor);
  if (player == nullptr) return false;
  if (player->keys[key]) return true;
  level.tell(*player, refusal);
  level.play_everywhere(Sound::Plroof);
  return false;
}

bool yellow_key(Level& level, const Actor& actor, const LineSpecial& /*special*/) {
  return unlocks(level, actor, Key::Yellow, "TXT_NEEDYELLOWKEY");
}
bool green_key(Level& level, const Actor& actor, const LineSpecial& /*special*/) {
  return unlocks(level, actor, Key::Green, "TXT_NEEDGREENKEY");
}
bool blue_key(Level& level, const Actor& actor, const LineSpecial& /*special*/) {
  return unlocks(level, actor, Key::Blue, "TXT_NEEDBLUEKEY");
}

constexpr NumberedSpecial rows[] = {
    {1, {Push, Again, door_open_and_close, Anyone}},
    {2, {Walk, Once, door_open}},
    {3, {Walk, Once, door_close}},
    {4, {Walk, Once, door_open_and_close, Anyone}},
    {5, {Walk, Once, floor_to_ceiling}},
    {6, {Walk, Once, crusher_fast}},
    {7, {Switch, Once, gentle_stairs}},
    {8, {Walk, Once, gentle_stairs}},
    {9, {Switch, Once, Deed::Donut}},
    {10, {Walk, Once, lift}},
    {11, {Switch, Once, Deed::Exit}},
    {12, {Walk, Once, Deed::BrightenToNeighbours}},
    {13, {Walk, Once, full_light}},
    {14, {Switch, Once, platform_up_32}},
    {15, {Switch, Once, platform_up_24}},
    {16, {Walk, Once, door_close_and_open}},
    {17, {Walk, Once, Deed::Strobe}},
    {18, {Switch, Once, floor_to_next}},
    {19, {Walk, Once, floor_to_highest}},
    {20, {Switch, Once, last_platform}},
    {21, {Switch, Once, lift}},
    {22, {Walk, Once, last_platform}},
    {23, {Switch, Once, floor_to_lowest}},
    {24, {Shoot, Once, floor_to_ceiling}},
    {25, {Walk, Once, crusher}},
    {26, {Push, Again, door_open_and_close, Players, blue_key}},
    {27, {Push, Again, door_open_and_close, Players, yellow_key}},
    {28, {Push, Again, door_open_and_close, Players, green_key}},
    {29, {Switch, Once, door_open_and_close}},
    {30, {Walk, Once, floor_up_by_texture}},
    {31, {Push, Once, door_open}},
    {32, {Push, Once, door_open, Anyone, blue_key}},
    {33, {Push, Once, door_open, Anyone, green_key}},
    {34, {Push, Once, door_open, Anyone, yellow_key}},
    {35, {Walk, Once, low_light}},
    {36, {Walk, Once, floor_near_highest}},
    {37, {Walk, Once, floor_down_changing}},
    {38, {Walk, Once, floor_to_lowest}},
    {39, {Walk, Once, Deed::Teleport, Anyone}},
    {40, {Walk, Once, ceiling_to_highest}},
    {41, {Switch, Once, ceiling_to_floor}},
    {42, {Switch, Again, door_close}},
    {43, {Switch, Again, ceiling_to_floor}},
    {44, {Walk, Once, ceiling_near_floor}},
    {45, {Switch, Again, floor_to_highest}},
    {46, {Shoot, Again, door_open, Anyone}},
    {47, {Shoot, Once, last_platform}},
    {49, {Switch, Once, ceiling_near_floor}},
    {50, {Switch, Once, door_close}},
    {51, {Switch, Once, Deed::SecretExit}},
    {52, {Walk, Once, Deed::Exit}},
    {53, {Walk, Once, lift_perpetual}},
    {54, {Walk, Once, Deed::HaltLifts}},
    {55, {Switch, Once, floor_crushing}},
    {56, {Walk, Once, floor_crushing}},
    {57, {Walk, Once, Deed::HaltCeilings}},
    {58, {Walk, Once, floor_up_24}},
    {59, {Walk, Once, floor_up_24_changing}},
    {60, {Switch, Again, floor_to_lowest}},
    {61, {Switch, Again, door_open}},
    {62, {Switch, Again, lift}},
    {63, {Switch, Again, door_open_and_close}},
    {64, {Switch, Again, floor_to_ceiling}},
    {65, {Switch, Again, floor_crushing}},
    {66, {Switch, Again, platform_up_24}},
    {67, {Switch, Again, platform_up_32}},
    {68, {Switch, Again, last_platform}},
    {69, {Switch, Again, floor_to_next}},
    {70, {Switch, Again, floor_near_highest}},
    {71, {Switch, Once, floor_near_highest}},
    {72, {Walk, Again, ceiling_near_floor}},
    {73, {Walk, Again, crusher}},
    {74, {Walk, Again, Deed::HaltCeilings}},
    {75, {Walk, Again, door_close}},
    {76, {Walk, Again, door_close_and_open}},
    {77, {Walk, Again, crusher_fast}},
    {79, {Walk, Again, low_light}},
    {80, {Walk, Again, Deed::BrightenToNeighbours}},
    {81, {Walk, Again, full_light}},
    {82, {Walk, Again, floor_to_lowest}},
    {83, {Walk, Again, floor_to_highest}},
    {84, {Walk, Again, floor_down_changing}},
    {86, {Walk, Again, door_open}},
    {87, {Walk, Again, lift_perpetual}},
    {88, {Walk, Again, lift}},
    {89, {Walk, Again, Deed::HaltLifts}},
    {90, {Walk, Again, door_open_and_close}},
    {91, {Walk, Again, floor_to_ceiling}},
    {92, {Walk, Again, floor_up_24}},
    {93, {Walk, Again, floor_up_24_changing}},
    {94, {Walk, Again, floor_crushing}},
    {95, {Walk, Again, last_platform}},
    {96, {Walk, Again, floor_up_by_texture}},
    {97, {Walk, Again, Deed::Teleport, Anyone}},
    {98, {Walk, Again, floor_near_highest}},
    {100, {Walk, Again, quick_door}},
    {101, {Switch, Once, floor_to_ceiling}},
    {102, {Switch, Once, floor_to_highest}},
    {103, {Switch, Once, door_open}},
    {104, {Walk, Once, Deed::DimToNeighbours}},
    {105, {Walk, Once, Deed::SecretExit}},
    {106, {Walk, Once, steep_stairs}},
    {107, {Switch, Once, steep_stairs}},
};

}  // namespace

const LineSpecial& line_special(int number) { return special_numbered<rows>(number); }

void HereticRules::cross_line(Level& level, Actor& actor, LineId line, Side from) const {
  cross_special(level, actor, line, line_special(level.line_specials[line]), from);
}

bool HereticRules::use_line(Level& level, Actor& actor, LineId line, Side from) const {
  return use_special(level, actor, line, line_special(level.line_specials[line]), from);
}

void HereticRules::shoot_line(Level& level, Actor& shooter, LineId line) const {
  shoot_special(level, shooter, line, line_special(level.line_specials[line]));
}

}  // namespace mesquite::games::sector::heretic
