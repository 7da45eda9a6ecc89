#include "games/sector/strife/story/plot.hpp"

#include <fmt/core.h>

#include "games/sector/lifecycle.hpp"
#include "games/sector/movers/floors.hpp"
#include "games/sector/movers/surroundings.hpp"
#include "games/sector/strife/monsters/alarms.hpp"
#include "games/sector/strife/monsters/behaviour.hpp"
#include "games/sector/strife/player/pickups.hpp"
#include "games/sector/strife/tables/actions.hpp"
#include "games/sector/strife/tables/texts.hpp"
#include "games/sector/strife/things/damage.hpp"
#include "games/sector/strife/things/effects.hpp"
#include "games/sector/strife/things/movement.hpp"
#include "games/sector/strife/things/shooting.hpp"
#include "games/sector/strife/world/doorways.hpp"
#include "games/sector/strife/world/mover_styles.hpp"

namespace mesquite::games::sector::strife {
namespace {

// The quests that the rules themselves finish or ask about. The rest are the dialogue's affair.
namespace quests {
constexpr Thing blue_acolytes = Thing::Quest7;
constexpr Thing bishop = Thing::Quest21;
constexpr Thing bishop_then_oracle = Thing::Quest22;
constexpr Thing oracle = Thing::Quest23;
constexpr Thing macil = Thing::Quest24;
constexpr Thing converter = Thing::Quest25;
constexpr Thing loremaster = Thing::Quest26;
}  // namespace quests

bool has_done(const World& world, Thing quest) { return world.hero.has_done(past(Thing::Quest1, quest) + 1); }

void lower_floors(World& world, int tag) { start_floors(world, tag, floor_to_lowest); }

// Oldest first.
std::vector<ActorId> living(const Level& level, ThingTypeId type) {
  std::vector<ActorId> found;
  level.for_each_actor([&](const Actor& actor) {
    if (actor.type == type && actor.health > 0) found.push_back(actor.id);
  });
  return found;
}

bool was_last_of_kind(const World& world, const Actor& dead) {
  return world.player().health > 0 && living(world, dead.type).empty();
}

void end_oracle(World& world) {
  for (const ActorId id : living(world, Thing::Oracle)) {
    world.actors[id].health = 0;
    kill(world, world.actors[id]);
  }
  give(world, quests::oracle);
  if (has_done(world, quests::bishop)) give(world, quests::bishop_then_oracle);
  if (!has_done(world, quests::macil)) {
    brief(world, 87);
  } else if (has_done(world, quests::loremaster)) {
    brief(world, 85);
  }
  work_doors(world, first_plot_door, door_open);
}

void end_loremaster(World& world) {
  give(world, quests::loremaster);
  train(world);
  brief(world, world.hero.sigil_grade == sigil_pieces - 1 ? 85 : 83);
  lower_floors(world, 666);
}

void break_coupling(World& world, const Actor& coupling) {
  work_doors(world, 225, door_close);
  start_floors(world, 44, floor_to_highest);
  brief(world, 13);
  world.hero.finish(world.info(coupling).speed);
}

void give_away(World& world, std::string_view taunt) {
  raise_alarm(world);
  world.announce(taunt);
}

void free_spectre(Level& level, const Actor& host, ThingTypeId type) {
  Actor& released = spawn(level, type, host.position, host.z);  // Spawning draws a number too, and must come first.
  released.climb = {level.random.next() << 9};
}

void light_up_destroyer(Level& level, const Actor& crystal, int light) {
  if (Player* player = level.player_of(or_nobody(level.find(crystal.target)))) player->extra_light = light;
}

}  // namespace

void brief(World& world, int number) {
  world.voice = fmt::format("VOC{}", number);
  if (world.script().has_log(number)) world.hero.log = number;
}

void add_sigil_piece(World& world) {
  if (!give_weapon(world, Weapon::Sigil))
    world.hero.sigil_grade = std::min(world.hero.sigil_grade + 1, sigil_pieces - 1);
  world.player().pending_weapon = Weapon::Sigil;
}

void leave_legacy(World& world, Actor& dead) {
  const int scripted = world.script().speech(world.place.map, dead.type, speech_number(dead)).drops;
  const ThingTypeId item = scripted > 0 ? ThingTypeId(scripted) : world.info(dead).drops;
  if (scripted < 0 || !item) return;
  if (scripted == 0 && dead.type == Thing::PowerCoupling) break_coupling(world, dead);
  if (item == Thing::AlarmToken) {
    give_away(world, "You Fool! You've set off the alarm");
  } else if (item == Thing::CloseDoorToken) {
    work_doors(world, first_plot_door, door_close);
    give_away(world, "You're dead! You set off the alarm.");
  } else if (item == Thing::PrisonPass || item == Thing::ThirdDoorToken) {
    work_doors(world, item == Thing::PrisonPass ? second_plot_door : third_plot_door, door_open);
  } else if (is_among(item, Thing::Sigil1, Thing::Sigil5)) {
    add_sigil_piece(world);
  } else {
    Actor& dropped = spawn(world, item, dead.position, dead.z + 24_fx);
    dropped.velocity = random_drift(world, 7);
    dropped.flags.set({ActorFlag::Pickup, ActorFlag::Dropped});
  }
}

void boss_death(Level& level, Actor& actor) {
  World& world = world_of(level);
  if (!was_last_of_kind(world, actor)) return;
  switch (static_cast<Thing>(actor.type.index)) {
    case Thing::Crusader: lower_floors(world, 667); break;
    case Thing::Programmer: world.departure = {.map = world.place.map + 1}; break;
    case Thing::ProgrammerSpectre:
      brief(world, 95);
      lower_floors(world, 999);
      break;
    case Thing::BishopSpectre:
      give(world, quests::bishop);
      brief(world, 74);
      break;
    case Thing::OracleSpectre: end_oracle(world); break;
    case Thing::MacilSpectre:
      give(world, quests::macil);
      brief(world, has_done(world, quests::converter) ? 106 : 79);
      break;
    case Thing::LoremasterSpectre: end_loremaster(world); break;
    case Thing::Subentity: world.slides_due = true; break;
    default: break;
  }
}

void acolyte_death(Level& level, Actor& actor) {
  World& world = world_of(level);
  if (actor.type != Thing::BlueAcolyte || !living(world, actor.type).empty()) return;
  give(world, quests::blue_acolytes);
  brief(world, 14);
}

void finish_quest(Level& level, Actor& actor) {
  World& world = world_of(level);
  const int quest = world.info(actor).speed;
  world.hero.finish(quest);
  world.announce(label_of(after(Thing::Quest1, quest - 1), ""));
}

void free_bishop_spectre(Level& level, Actor& actor) { free_spectre(level, actor, Thing::BishopSpectre); }
void free_macil_spectre(Level& level, Actor& actor) { free_spectre(level, actor, Thing::MacilSpectre); }
void free_loremaster_spectre(Level& level, Actor& actor) { free_spectre(level, actor, Thing::LoremasterSpectre); }

void wake_oracle_spectre(Level& level, Actor& actor) {
  const std::vector<ActorId> spectres = living(level, Thing::OracleSpectre);
  if (spectres.empty()) return;
  Actor& spectre = level.actors[spectres.front()];
  send_to(level, spectre, level.info(spectre).see_state);
  spectre.target = actor.target;
}

void hatch_entity(Level& level, Actor& actor) {
  Actor& entity = spawn(level, Thing::Entity, actor.position, actor.z + 70_fx);
  entity.climb = 5_fx;
  world_of(level).hatchery = {entity.position, entity.z};
}

// The first part rushes its foe. The others are nudged aside by next to nothing.
void entity_split(Level& level, Actor& actor) {
  const auto [centre, z] = world_of(level).hatchery;
  const Fixed apart = 2 * level.definitions->things[Thing::Subentity].radius;
  for (const Angle turn : {0_deg, 90_deg, -90_deg}) {
    Actor& part = spawn(level, Thing::Subentity, centre + polar(apart, actor.angle + turn), z);
    part.target = actor.target;
    turn_to_target(level, part);
    part.velocity = turn == 0_deg ? polar(625_fx / 8, part.angle) : polar(Fixed{4}, actor.angle + turn);
  }
}

void crystal_blast(Level& level, Actor& actor) {
  blast_around(level, actor, level.find(actor.target), 512);
  light_up_destroyer(level, actor, 5);
}

void crystal_fade(Level& level, Actor& actor) { light_up_destroyer(level, actor, 0); }

void crystal_shatter(Level& level, Actor& actor) {
  Sector& sector = level.sectors[actor.sector];
  sector.light = 0;
  sector.floor = lowest_floor_around(level, actor.sector);
  for (int piece = 0; piece < 8; ++piece) {
    Actor& rubble = spawn(level, after(Thing::Rubble1, piece), actor.position, actor.z);
    rubble.velocity.x = random_between(level, 7, 15);
    rubble.velocity.y = random_between(level, 7, 7);
    rubble.climb = Fixed::from_int(6 + level.random.roll(4));
  }
}

}  // namespace mesquite::games::sector::strife
