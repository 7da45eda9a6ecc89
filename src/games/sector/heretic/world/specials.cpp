#include "games/sector/heretic/world/specials.hpp"

#include "games/sector/heretic/heretic_rules.hpp"
#include "games/sector/heretic/player/player_life.hpp"
#include "games/sector/movers/doors.hpp"
#include "games/sector/movers/lights.hpp"
#include "games/sector/movers/mover_styles.hpp"

namespace mesquite::games::sector::heretic {
namespace {

using namespace styles;
using enum LineSpecial::Trigger;
using enum LineSpecial::Repeat;
using enum LineSpecial::Users;
using Deed = LineSpecial::Deed;

constexpr DoorStyle door(DoorStyle::Cycle cycle, Fixed speed = 2_fx) {
  return {.cycle = cycle,
          .speed = speed,
          .wait_tics = cycle == DoorStyle::Cycle::CloseThenOpen ? 30 * tics_per_second : 150,
          .opening_sound = Sound::Doropn,
          .closing_sound = Sound::Doropn,
          .closed_sound = Sound::Dorcls};
}

constexpr DoorStyle door_open = door(DoorStyle::Cycle::Open);
constexpr DoorStyle door_close = door(DoorStyle::Cycle::Close);
constexpr DoorStyle door_open_and_close = door(DoorStyle::Cycle::OpenThenClose);
constexpr DoorStyle door_close_and_open = door(DoorStyle::Cycle::CloseThenOpen);
constexpr DoorStyle quick_door = door(DoorStyle::Cycle::OpenThenClose, 6_fx);

// These are as Doom 1.2 had them, or as Raven changed them.
constexpr FloorStyle floor_near_highest{
    .goal = Goal::DownToHighest, .speed = 4_fx, .offset = 8_fx, .always_offsets = true};
constexpr FloorStyle floor_down_changing{.goal = Goal::DownToLowest,
                                         .change = FloorStyle::Change::FromFirstNeighbourOnArrival};
constexpr LiftStyle last_platform{.trip = Trip::UpToNextFloor, .speed = 1_fx / 2, .stays_busy = true};
constexpr StairStyle gentle_stairs{.step = 8_fx, .speed = 1_fx};
constexpr StairStyle steep_stairs{.step = 16_fx, .speed = 1_fx};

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

constexpr int scrolling_wall = 48;
constexpr int back_scrolling_wall = 99;

// Ice is 15, and the winds are from 40.
enum Special : std::uint8_t {
  FaultyLight = 1,
  FastStrobe = 2,
  SlowStrobe = 3,
  FlowingLava = 4,
  Lava = 5,
  Sludge = 7,
  Glow = 8,
  Secret = 9,
  DoorClosesLater = 10,
  SlowStrobeInStep = 12,
  FastStrobeInStep = 13,
  DoorOpensLater = 14,
  HotLava = 16,
  FirstCurrent = 20,
};

void start_special(Level& level, SectorId id) {
  std::int16_t& special = level.sectors[id].special;
  switch (special) {
    case FaultyLight: start_faulty_light(level, id); break;
    case FastStrobe: start_strobe(level, id, fast_strobe_tics, Timing::Random); break;
    case SlowStrobe: start_strobe(level, id, slow_strobe_tics, Timing::Random); break;
    case FastStrobeInStep: start_strobe(level, id, fast_strobe_tics, Timing::InStep); break;
    case SlowStrobeInStep: start_strobe(level, id, slow_strobe_tics, Timing::InStep); break;
    case Glow: start_glow(level, id); break;
    case Secret: ++level.totals.secrets; break;
    case FlowingLava:
      start_strobe(level, id, fast_strobe_tics, Timing::Random);
      special = FlowingLava;
      break;
    case DoorClosesLater:
      close_later(level, id, door_open_and_close, 30 * tics_per_second);
      special = 0;
      break;
    case DoorOpensLater:
      open_later(level, id, door_open_and_close, 5 * 60 * tics_per_second);
      special = 0;
      break;
    default: break;
  }
}

// As the flamethrower does, but with no push.
void burn(Level& level, Actor& body, int damage) {
  if (level.time % 16 != 0) return;
  Actor lava{.type = Thing::PhoenixFlame, .game_flags = {Trait::Burns, Trait::NoThrust}};
  level.rules->damage(level, body, {.inflictor = &lava}, damage);
  raven::splash(level, body);
}

// Twenty specials: five strengths for each direction.
void feel_current(Level& level, const Player& player, int current) {
  constexpr std::array directions{0_deg, 90_deg, 270_deg, 180_deg};
  constexpr std::array strengths{5, 10, 25, 30, 35};
  if (current >= 0 && current < 20) push(level, player, directions[current / 5], 1_fx / 32 * strengths[current % 5]);
}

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

void start_specials(HereticLevel& level) {
  for (const Sector& sector : level.sectors) start_special(level, level.sectors.id_of(sector));
  for (const auto& line : level.layout->map.lines) {
    if (line.special == scrolling_wall) level.scrolling_sides.push_back(line.front);
    if (line.special == back_scrolling_wall) level.back_scrolling_sides.push_back(line.front);
  }
}

void feel_sector(Level& level, Player& player) {
  Actor& body = level.body_of(player);
  Sector& sector = level.sectors[body.sector];
  if (body.z != sector.floor) return;
  switch (sector.special) {
    case Sludge:
      if (level.time % 32 == 0) level.rules->damage(level, body, {}, 4);
      break;
    case FlowingLava: push(level, player, 0_deg, 28_fx / 32); [[fallthrough]];
    case Lava: burn(level, body, 5); break;
    case HotLava: burn(level, body, 8); break;
    case Secret:
      ++player.score.secrets;
      sector.special = 0;
      break;
    default: feel_current(level, player, sector.special - FirstCurrent); break;
  }
}

}  // namespace mesquite::games::sector::heretic
