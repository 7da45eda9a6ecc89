#include "games/sector/strife/world/errands.hpp"

#include <fmt/core.h>

#include "games/sector/lifecycle.hpp"
#include "games/sector/motion/collision.hpp"
#include "games/sector/motion/teleport.hpp"
#include "games/sector/movers/ceilings.hpp"
#include "games/sector/movers/floors.hpp"
#include "games/sector/strife/monsters/alarms.hpp"
#include "games/sector/strife/player/inventory.hpp"
#include "games/sector/strife/player/pickups.hpp"
#include "games/sector/strife/story/plot.hpp"
#include "games/sector/strife/things/movement.hpp"
#include "games/sector/strife/world/doorways.hpp"
#include "games/sector/strife/world/mover_styles.hpp"

namespace mesquite::games::sector::strife {
namespace {

int tag_of(const Level& level, LineId line) { return level.wall(line).tag; }

bool depart(Level& level, int map, int spot) {
  World& world = world_of(level);
  if (world.player().health <= 0) return false;
  world.departure = {map != 0 ? map : world.place.map + 1, spot};
  return true;
}

// With no fog where it leaves.
bool spirit_away(Level& level, Actor& actor, LineId line, Side from) {
  const Actor* destination = from == Side::Front ? find_destination(level, tag_of(level, line)) : nullptr;
  if (destination == nullptr || !try_stomp(level, actor, destination->position)) return false;
  actor.z = actor.floor;
  actor.angle = destination->angle;
  actor.halt();
  if (Player* player = level.player_of(actor)) {
    player->eye_z = actor.z + player->eye_height;
    actor.reaction_time = dazed_tics;
  }
  level.events.emplace_back(AppearanceEvent{actor.id});
  return true;
}

bool is_in_touch(const World& world) { return world.player().powers[Power::Communicator] != 0; }

bool take_call(World& world, int number) {
  if (!is_in_touch(world)) return false;
  brief(world, number);
  world.announce("Incoming Message from BlackBird...");
  return true;
}

bool after_quest(Level& level, LineId line, auto&& effect) {
  const int quest = level.sides[level.layout->map.lines[line].front].y_offset.to_int();
  if (!world_of(level).hero.has_done(quest)) return false;
  effect(tag_of(level, line));
  return true;
}

bool door_after_quest(Level& level, LineId line, const DoorStyle& style) {
  return after_quest(level, line, [&](int tag) { work_doors(level, tag, style); });
}

bool refuse(Level& level, std::string_view reason) {
  world_of(level).announce(reason);
  level.play_everywhere(Sound::Oof);
  return false;
}

// Empty if the line keeps its secret.
std::string_view refusal_without(ThingTypeId item) {
  switch (static_cast<Thing>(item.index)) {
    case Thing::IdCard: return "You need an id card";
    case Thing::IdBadge: return "You need an id badge";
    case Thing::Passcard: return "You need a pass card";
    case Thing::GoldKey: return "You need a gold key";
    case Thing::SilverKey: return "You need a silver key";
    case Thing::BrassKey: return "You need a brass key";
    case Thing::SeveredHand: return "Hand print not on file";
    case Thing::PrisonKey: return "You don't have the key to the prison";
    case Thing::BlueCrystalKey: return "You need the Blue Crystal";
    case Thing::RedCrystalKey: return "You need the Red Crystal";
    case Thing::Chalice: return "You need the chalice!";
    case Thing::Quest3: return "That doesn't seem to work!";
    case Thing::Quest18: return "You need the Oracle Pass!";
    default: return is_key(item) ? "You don't have the key" : "";
  }
}

}  // namespace

bool exit_to_map(Level& level, Actor& /*actor*/, LineId line, Side /*from*/) {
  return depart(level, tag_of(level, line), 0);
}

bool exit_to_hundreds(Level& level, Actor& /*actor*/, LineId line, Side /*from*/) {
  return depart(level, tag_of(level, line) / 100, 0);
}

// Once the Programmer has lost the Sigil, the Front has left its base for his castle.
bool exit_to_spot(Level& level, Actor& actor, LineId line, Side /*from*/) {
  actor.halt();
  int map = tag_of(level, line) / 100;
  if (world_of(level).player().owns[Weapon::Sigil] && (map == 3 || map == 7)) map = map == 3 ? 30 : 10;
  return depart(level, map, tag_of(level, line) % 100);
}

bool exit_forwards_to_spot(Level& level, Actor& actor, LineId line, Side from) {
  return from == Side::Front && exit_to_spot(level, actor, line, from);
}

bool show_slides(Level& level, Actor& /*actor*/, LineId /*line*/, Side /*from*/) {
  world_of(level).slides_due = true;
  return true;
}

bool teleport_unseen(Level& level, Actor& actor, LineId line, Side from) {
  return spirit_away(level, actor, line, from);
}

bool teleport_arriving(Level& level, Actor& actor, LineId line, Side from) {
  if (!spirit_away(level, actor, line, from)) return false;
  spawn_fog(level, actor.position + polar(20_fx, actor.angle), actor.z);
  return true;
}

// The Converter's trick: one who rides in as a peasant rides out in an acolyte's frames.
bool convert_to_acolyte(Level& level, Actor& actor, LineId line, Side from) {
  spirit_away(level, actor, line, from);
  if (!actor.player) send_to(level, actor, State::ZombiePain);
  return true;
}

bool split_door(Level& level, Actor& /*actor*/, LineId line, Side /*from*/) {
  return split_doors(world_of(level), tag_of(level, line), Sill::Lowest);
}

bool split_door_to_highest(Level& level, Actor& /*actor*/, LineId line, Side /*from*/) {
  return split_doors(world_of(level), tag_of(level, line), Sill::Highest);
}

bool split_door_and_call(Level& level, Actor& actor, LineId line, Side from) {
  if (!split_door(level, actor, line, from)) return false;
  take_call(world_of(level), 70);
  return true;
}

// It is no switch, so it has none to throw.
bool push_sliding_door(Level& level, Actor& actor, LineId line, Side /*from*/) {
  slide_door(world_of(level), line, actor);
  return false;
}

bool open_sliding_doors(Level& level, Actor& /*actor*/, LineId line, Side /*from*/) {
  return slide_doors(world_of(level), tag_of(level, line));
}

bool shock(Level& level, Actor& actor, LineId /*line*/, Side /*from*/) {
  level.rules->damage(level, actor, {}, 16);
  actor.velocity += polar(125_fx / 16, actor.angle + 180_deg);
  return false;
}

bool lift_force_fields(Level& level, Actor& /*actor*/, LineId line, Side /*from*/) {
  return drop_force_fields(level, tag_of(level, line));
}

bool sound_alarm(Level& level, Actor& /*actor*/, LineId /*line*/, Side /*from*/) {
  raise_alarm(world_of(level));
  return true;
}

bool sound_alarm_unless_jumping(Level& level, Actor& actor, LineId line, Side from) {
  return actor.z < actor.floor + 16_fx && sound_alarm(level, actor, line, from);
}

bool call(Level& level, Actor& /*actor*/, LineId line, Side /*from*/) {
  return take_call(world_of(level), tag_of(level, line));
}

bool call_if_forwards(Level& level, Actor& actor, LineId line, Side from) {
  return from == Side::Front && call(level, actor, line, from);
}

bool call_after_quest(Level& level, Actor& /*actor*/, LineId line, Side /*from*/) {
  const int tag = tag_of(level, line);
  return (tag == 0 || world_of(level).hero.has_done(tag % 100)) && take_call(world_of(level), tag / 100);
}

bool whisper(Level& level, Actor& /*actor*/, LineId line, Side /*from*/) {
  World& world = world_of(level);
  if (is_in_touch(world)) world.voice = fmt::format("VOC{}", tag_of(level, line));
  return is_in_touch(world);
}

// Only for one who has killed Macil, and in other words if they have been through the catacombs.
bool taunt_in_lair(Level& level, Actor& /*actor*/, LineId /*line*/, Side /*from*/) {
  World& world = world_of(level);
  if (world.hero.has_done(24)) world.voice = world.hero.has_done(28) ? "VOC130" : "VOC128";
  return world.hero.has_done(24);
}

bool change_song(Level& level, Actor& /*actor*/, LineId line, Side /*from*/) {
  world_of(level).song = tag_of(level, line);
  return true;
}

bool free_prisoners(Level& level, Actor& /*actor*/, LineId line, Side /*from*/) {
  if (!work_doors(level, tag_of(level, line), door_open)) return false;
  give(world_of(level), Thing::Quest13);
  world_of(level).announce("You've freed the prisoners!");
  return true;
}

bool wreck_converter(Level& level, Actor& /*actor*/, LineId line, Side /*from*/) {
  if (!start_ceilings(level, tag_of(level, line), ceiling_crushing)) return false;
  give(world_of(level), Thing::Quest25);
  train(world_of(level));
  world_of(level).announce("You've destroyed the Converter!");
  return true;
}

bool finish_training(Level& level, Actor& /*actor*/, LineId line, Side /*from*/) {
  if (!start_floors(level, tag_of(level, line), floor_to_highest)) return false;
  train(world_of(level));
  world_of(level).announce("Congratulations! You have completed the training area.");
  return true;
}

bool quest_opens_door(Level& level, Actor& /*actor*/, LineId line, Side /*from*/) {
  return door_after_quest(level, line, door_open);
}

bool quest_closes_door(Level& level, Actor& /*actor*/, LineId line, Side /*from*/) {
  return door_after_quest(level, line, door_close);
}

bool quest_works_door(Level& level, Actor& /*actor*/, LineId line, Side /*from*/) {
  return door_after_quest(level, line, door_open_and_close);
}

bool quest_lowers_floor(Level& level, Actor& /*actor*/, LineId line, Side /*from*/) {
  return after_quest(level, line, [&](int tag) { start_floors(level, tag, floor_to_lowest); });
}

bool quest_lifts_force_fields(Level& level, Actor& /*actor*/, LineId line, Side /*from*/) {
  return after_quest(level, line, [&](int tag) { drop_force_fields(level, tag); });
}

bool demand(Level& level, const LineSpecial& special, ThingTypeId item) {
  if (count_of(world_of(level).hero, item) != 0) return true;
  const std::string_view reason = refusal_without(item);
  return special.trigger != LineSpecial::Trigger::Walk && !reason.empty() && refuse(level, reason);
}

bool out_of_uniform(Level& level, const Actor& /*actor*/, const LineSpecial& /*special*/) {
  return count_of(world_of(level).hero, Thing::OfficersUniform) == 0;
}

// The teaser has no gates to bring down, and its way out is behind such a line. There it waits for Macil's badges.
bool gates_are_down(Level& level, const Actor& /*actor*/, const LineSpecial& /*special*/) {
  const World& world = world_of(level);
  return count_of(world.hero, world.edition() == Edition::Full ? Thing::Quest16 : Thing::Toughness) != 0;
}

bool jammed(Level& level, const Actor& /*actor*/, const LineSpecial& /*special*/) {
  return refuse(level, "That doesn't seem to work");
}

bool retail_only(Level& level, const Actor& /*actor*/, const LineSpecial& /*special*/) {
  return refuse(level, "This area is only available in the retail version of Strife");
}

}  // namespace mesquite::games::sector::strife
