#include "games/sector/doom/world/line_table.hpp"

#include "games/sector/doom/doom_rules.hpp"
#include "games/sector/doom/world/mover_styles.hpp"

namespace mesquite::games::sector::doom {
namespace {

using namespace styles;
using enum LineSpecial::Trigger;
using enum LineSpecial::Repeat;
using enum LineSpecial::Users;
using Deed = LineSpecial::Deed;

bool unlocks(Level& level, const Actor& actor, Key card, Key skull, std::string_view refusal) {
  const Player* player = level.player_of(actor);
  if (player == nullptr) return false;
  if (player->keys[card] || player->keys[skull]) return true;
  level.tell(*player, refusal);
  level.play_everywhere(Sound::Oof);
  return false;
}

bool blue_key(Level& level, const Actor& actor, const LineSpecial& special) {
  return unlocks(level, actor, Key::BlueCard, Key::BlueSkull, special.trigger == Push ? "PD_BLUEK" : "PD_BLUEO");
}

bool yellow_key(Level& level, const Actor& actor, const LineSpecial& special) {
  return unlocks(level, actor, Key::YellowCard, Key::YellowSkull,
                 special.trigger == Push ? "PD_YELLOWK" : "PD_YELLOWO");
}

bool red_key(Level& level, const Actor& actor, const LineSpecial& special) {
  return unlocks(level, actor, Key::RedCard, Key::RedSkull, special.trigger == Push ? "PD_REDK" : "PD_REDO");
}

constexpr LineSpecial::LightLevel low_light{35};
constexpr LineSpecial::LightLevel full_light{255};

constexpr NumberedSpecial rows[] = {
    {1, {Push, Again, door_open_and_close, Anyone}},
    {2, {Walk, Once, door_open}},
    {3, {Walk, Once, door_close}},
    {4, {Walk, Once, door_open_and_close, Anyone}},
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
    {16, {Walk, Once, door_close_and_open}},
    {17, {Walk, Once, Deed::Strobe}},
    {18, {Switch, Once, floor_to_next}},
    {19, {Walk, Once, floor_to_highest}},
    {20, {Switch, Once, platform_to_next}},
    {21, {Switch, Once, lift}},
    {22, {Walk, Once, platform_to_next}},
    {23, {Switch, Once, floor_to_lowest}},
    {24, {Shoot, Once, floor_to_ceiling}},
    {25, {Walk, Once, crusher}},
    {26, {Push, Again, door_open_and_close, Players, blue_key}},
    {27, {Push, Again, door_open_and_close, Players, yellow_key}},
    {28, {Push, Again, door_open_and_close, Players, red_key}},
    {29, {Switch, Once, door_open_and_close}},
    {30, {Walk, Once, floor_up_by_texture}},
    {31, {Push, Once, door_open}},
    {32, {Push, Once, door_open, Anyone, blue_key}},
    {33, {Push, Once, door_open, Anyone, red_key}},
    {34, {Push, Once, door_open, Anyone, yellow_key}},
    {35, {Walk, Once, low_light}},
    {36, {Walk, Once, floor_to_highest_fast}},
    {37, {Walk, Once, floor_to_lowest_changing}},
    {38, {Walk, Once, floor_to_lowest}},
    {39, {Walk, Once, Deed::Teleport, Anyone}},
    {40, {Walk, Once, ceiling_to_highest}},  // Also meant to lower the floor, but the sector is busy by then.
    {41, {Switch, Once, ceiling_to_floor}},
    {42, {Switch, Again, door_close}},
    {43, {Switch, Again, ceiling_to_floor}},
    {44, {Walk, Once, ceiling_near_floor}},
    {45, {Switch, Again, floor_to_highest}},
    {46, {Shoot, Again, door_open, Anyone}},
    {47, {Shoot, Once, platform_to_next}},
    {49, {Switch, Once, crusher}},
    {50, {Switch, Once, door_close}},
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
    {61, {Switch, Again, door_open}},
    {62, {Switch, Again, lift}},
    {63, {Switch, Again, door_open_and_close}},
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
    {75, {Walk, Again, door_close}},
    {76, {Walk, Again, door_close_and_open}},
    {77, {Walk, Again, crusher_fast}},
    {79, {Walk, Again, low_light}},
    {80, {Walk, Again, Deed::BrightenToNeighbours}},
    {81, {Walk, Again, full_light}},
    {82, {Walk, Again, floor_to_lowest}},
    {83, {Walk, Again, floor_to_highest}},
    {84, {Walk, Again, floor_to_lowest_changing}},
    {86, {Walk, Again, door_open}},
    {87, {Walk, Again, lift_perpetual}},
    {88, {Walk, Again, lift, Anyone}},
    {89, {Walk, Again, Deed::HaltLifts}},
    {90, {Walk, Again, door_open_and_close}},
    {91, {Walk, Again, floor_to_ceiling}},
    {92, {Walk, Again, floor_up_24}},
    {93, {Walk, Again, floor_up_24_changing}},
    {94, {Walk, Again, floor_crushing}},
    {95, {Walk, Again, platform_to_next}},
    {96, {Walk, Again, floor_up_by_texture}},
    {97, {Walk, Again, Deed::Teleport, Anyone}},
    {98, {Walk, Again, floor_to_highest_fast}},
    {99, {Switch, Again, fast(door_open), Players, blue_key}},
    {100, {Walk, Once, stairs_fast}},
    {101, {Switch, Once, floor_to_ceiling}},
    {102, {Switch, Once, floor_to_highest}},
    {103, {Switch, Once, door_open}},
    {104, {Walk, Once, Deed::DimToNeighbours}},
    {105, {Walk, Again, fast(door_open_and_close)}},
    {106, {Walk, Again, fast(door_open)}},
    {107, {Walk, Again, fast(door_close)}},
    {108, {Walk, Once, fast(door_open_and_close)}},
    {109, {Walk, Once, fast(door_open)}},
    {110, {Walk, Once, fast(door_close)}},
    {111, {Switch, Once, fast(door_open_and_close)}},
    {112, {Switch, Once, fast(door_open)}},
    {113, {Switch, Once, fast(door_close)}},
    {114, {Switch, Again, fast(door_open_and_close)}},
    {115, {Switch, Again, fast(door_open)}},
    {116, {Switch, Again, fast(door_close)}},
    {117, {Push, Again, fast(door_open_and_close)}},
    {118, {Push, Once, fast(door_open)}},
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
    {133, {Switch, Once, fast(door_open), Players, blue_key}},
    {134, {Switch, Again, fast(door_open), Players, red_key}},
    {135, {Switch, Once, fast(door_open), Players, red_key}},
    {136, {Switch, Again, fast(door_open), Players, yellow_key}},
    {137, {Switch, Once, fast(door_open), Players, yellow_key}},
    {138, {Switch, Again, full_light}},
    {139, {Switch, Again, low_light}},
    {140, {Switch, Once, floor_up_512}},
    {141, {Walk, Once, crusher_silent}},
};

// Doom II's missiles were never added to the list, and so can work lifts and spend teleports.
bool is_ignored_by_lines(const Actor& actor) {
  constexpr std::array<ThingTypeId, 6> missiles{Thing::Rocket,  Thing::PlasmaShot,    Thing::BfgShot,
                                                Thing::ImpShot, Thing::CacodemonShot, Thing::BaronShot};
  return std::ranges::count(missiles, actor.type) != 0;
}

}  // namespace

const LineSpecial& line_special(int number) { return special_numbered<rows>(number); }

void DoomRules::cross_line(Level& level, Actor& actor, LineId line, Side from) const {
  if (!is_ignored_by_lines(actor)) cross_special(level, actor, line, line_special(level.line_specials[line]), from);
}

bool DoomRules::use_line(Level& level, Actor& actor, LineId line, Side from) const {
  return use_special(level, actor, line, line_special(level.line_specials[line]), from);
}

void DoomRules::shoot_line(Level& level, Actor& shooter, LineId line) const {
  shoot_special(level, shooter, line, line_special(level.line_specials[line]));
}

}  // namespace mesquite::games::sector::doom
