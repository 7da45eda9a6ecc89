#include "games/sector/doom/world/line_table.hpp"

#include "games/sector/doom/doom_rules.hpp"
#include "games/sector/doom/world/mover_styles.hpp"
#include "games/sector/movers/licensed_lines.hpp"

namespace mesquite::games::sector::doom {
namespace {

using namespace styles;
using enum LineSpecial::Trigger;
using enum LineSpecial::Repeat;
using enum LineSpecial::Users;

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

// The rest are in licensed_lines.hpp.
constexpr NumberedSpecial own_lines[] = {
    {26, {Push, Again, door_open_and_close, Players, blue_key}},
    {27, {Push, Again, door_open_and_close, Players, yellow_key}},
    {28, {Push, Again, door_open_and_close, Players, red_key}},
    {32, {Push, Once, door_open, Anyone, blue_key}},
    {33, {Push, Once, door_open, Anyone, red_key}},
    {34, {Push, Once, door_open, Anyone, yellow_key}},
    {99, {Switch, Again, fast(door_open), Players, blue_key}},
    {133, {Switch, Once, fast(door_open), Players, blue_key}},
    {134, {Switch, Again, fast(door_open), Players, red_key}},
    {135, {Switch, Once, fast(door_open), Players, red_key}},
    {136, {Switch, Again, fast(door_open), Players, yellow_key}},
    {137, {Switch, Once, fast(door_open), Players, yellow_key}},
};

constexpr auto inherited = first_lines({door_open, door_close, door_open_and_close, door_close_and_open});
constexpr auto later = doom2_lines({fast(door_open), fast(door_close), fast(door_open_and_close), {}});

// Doom II's missiles were never added to the list, and so can work lifts and spend teleports.
bool is_ignored_by_lines(const Actor& actor) {
  constexpr std::array<ThingTypeId, 6> missiles{Thing::Rocket,  Thing::PlasmaShot,    Thing::BfgShot,
                                                Thing::ImpShot, Thing::CacodemonShot, Thing::BaronShot};
  return std::ranges::count(missiles, actor.type) != 0;
}

}  // namespace

const LineSpecial& line_special(int number) { return special_numbered<inherited, later, own_lines>(number); }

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
