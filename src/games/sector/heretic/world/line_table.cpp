#include "games/sector/heretic/world/line_table.hpp"

#include "games/sector/heretic/heretic_rules.hpp"
#include "games/sector/heretic/world/mover_styles.hpp"
#include "games/sector/movers/licensed_lines.hpp"

namespace mesquite::games::sector::heretic {
namespace {

using namespace styles;
using enum LineSpecial::Trigger;
using enum LineSpecial::Repeat;
using enum LineSpecial::Users;
using Deed = LineSpecial::Deed;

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

// Where it departs from the first lines of licensed_lines.hpp.
constexpr NumberedSpecial own_lines[] = {
    {7, {Switch, Once, gentle_stairs}},
    {8, {Walk, Once, gentle_stairs}},
    {10, {Walk, Once, lift}},
    {20, {Switch, Once, last_platform}},
    {22, {Walk, Once, last_platform}},
    {26, {Push, Again, door_open_and_close, Players, blue_key}},
    {27, {Push, Again, door_open_and_close, Players, yellow_key}},
    {28, {Push, Again, door_open_and_close, Players, green_key}},
    {32, {Push, Once, door_open, Anyone, blue_key}},
    {33, {Push, Once, door_open, Anyone, green_key}},
    {34, {Push, Once, door_open, Anyone, yellow_key}},
    {36, {Walk, Once, floor_near_highest}},
    {37, {Walk, Once, floor_down_changing}},
    {47, {Shoot, Once, last_platform}},
    {49, {Switch, Once, ceiling_near_floor}},
    {52, {Walk, Once, Deed::Exit}},
    {68, {Switch, Again, last_platform}},
    {70, {Switch, Again, floor_near_highest}},
    {71, {Switch, Once, floor_near_highest}},
    {84, {Walk, Again, floor_down_changing}},
    {88, {Walk, Again, lift}},
    {95, {Walk, Again, last_platform}},
    {98, {Walk, Again, floor_near_highest}},
    {100, {Walk, Again, quick_door}},
    {105, {Walk, Once, Deed::SecretExit}},
    {106, {Walk, Once, steep_stairs}},
    {107, {Switch, Once, steep_stairs}},
};

constexpr auto inherited = first_lines({door_open, door_close, door_open_and_close, door_close_and_open});

}  // namespace

const LineSpecial& line_special(int number) { return special_numbered<inherited, own_lines>(number); }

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
