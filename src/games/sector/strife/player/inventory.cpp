#include "games/sector/strife/player/inventory.hpp"

#include <fmt/core.h>

#include "games/sector/lifecycle.hpp"
#include "games/sector/motion/collision.hpp"
#include "games/sector/strife/tables/texts.hpp"
#include "games/sector/strife/things/damage.hpp"
#include "games/sector/strife/things/shooting.hpp"

namespace mesquite::games::sector::strife {
namespace {

constexpr int most_of_anything = 1 << 30;

// Boxes are square, so what is put down along a diagonal would be within reach. It goes to the left of one.
Angle clear_of_corners(Angle angle) {
  constexpr int first = 574;
  constexpr int last = 1474;
  const int step = static_cast<int>(angle.raw >> 19);
  const int in_quarter = step % (fine_steps / 4);
  return Angle{1U << 19} * (in_quarter >= first && in_quarter < last ? step - in_quarter + last : step);
}

// In front of the player, and flying on. Null if there is no room.
Actor* toss(World& world, ThingTypeId type) {
  const Actor& body = world.body();
  const Angle angle = clear_of_corners(body.angle + scatter(world, 18));
  const Fixed distance = world.definitions->things[type].radius + body.radius + 4_fx;
  Actor& item = spawn(world, type, body.position + polar(distance, angle), body.z + 10_fx);
  if (!check_position(world, item, item.position)) {
    remove(world, item);
    return nullptr;
  }
  item.angle = angle;
  item.velocity = polar(5_fx, angle);
  item.climb = 1_fx;
  return &item;
}

bool set_beacon(World& world) {
  Actor* beacon = toss(world, Thing::Beacon);
  if (beacon == nullptr) return false;
  beacon->target = world.body().id;
  set_state(world, *beacon, world.info(*beacon).see_state);
  return true;
}

bool scan(World& world) {
  if (world.player().powers[Power::Map] != 0) return give_power(world, Power::Scanner);
  world.announce("The scanner won't work without a map!");
  return false;
}

bool take_effect(World& world, ThingTypeId type) {
  switch (static_cast<Thing>(type.index)) {
    case Thing::MedPatch: return heal(world, 10);
    case Thing::MedicalKit: return heal(world, 25);
    case Thing::SurgeryKit: return heal(world, 200);
    case Thing::LeatherArmour: return put_on_armour(world.player(), 1);
    case Thing::MetalArmour: return put_on_armour(world.player(), 2);
    case Thing::ShadowArmour: return give_power(world, Power::Shadow);
    case Thing::EnvironmentalSuit: return give_power(world, Power::Suit);
    case Thing::Targeter: return give_power(world, Power::Targeter);
    case Thing::Scanner: return scan(world);
    case Thing::Beacon: return set_beacon(world);
    default: return false;
  }
}

// Gold is dropped by the largest purse that it fills.
Stack handful_of(ThingTypeId type, int carried) {
  constexpr Stack purses[] = {{Thing::Gold50, 50}, {Thing::Gold25, 25}, {Thing::Gold10, 10}};
  for (const Stack& purse : purses) {
    if (type == Thing::Coin && carried >= purse.amount) return purse;
  }
  return {type, 1};
}

// A second armour on top of the first hides its wearer altogether.
bool deepen_shadow(Actor& body, bool already_worn) {
  if (body.has(Trait::Faint)) return false;
  body.flags.set(ActorFlag::Fuzzy, !already_worn);
  body.game_flags.set(Trait::Faint, already_worn);
  return true;
}

int duration_of(Power power) {
  switch (power) {
    case Power::Shadow: return 55 * tics_per_second;
    case Power::Suit:
    case Power::Scanner: return 80 * tics_per_second;
    case Power::Targeter: return 160 * tics_per_second;
    default: return 1;
  }
}

}  // namespace

int count_of(const Hero& hero, ThingTypeId type) {
  if (is_key(type)) return (hero.keys & key_bit(type)) != 0 ? 1 : 0;
  if (is_quest(type)) return hero.has_done(past(Thing::Quest1, type) + 1) ? 1 : 0;
  // The first piece always counts as held, as in the original.
  if (is_among(type, Thing::Sigil1, Thing::Sigil5)) return past(Thing::Sigil1, type) <= hero.sigil_grade ? 1 : 0;
  const auto stack = std::ranges::find(hero.inventory, type, &Stack::type);
  return stack != hero.inventory.end() ? stack->amount : 0;
}

bool stow(World& world, ThingTypeId type, int amount) {
  std::vector<Stack>& inventory = world.hero.inventory;
  const int most = std::min(world.definitions->things[type].mass, most_of_anything);
  auto stack = std::ranges::lower_bound(inventory, type, {}, &Stack::type);
  if (stack == inventory.end() || stack->type != type) {
    if (inventory.size() >= most_stacks) return false;
    stack = inventory.insert(stack, {type, 0});
  }
  if (stack->amount >= most) return false;
  stack->amount = std::min(stack->amount + amount, most);
  return true;
}

void take_away(Hero& hero, ThingTypeId type, int amount) {
  const auto stack = std::ranges::find(hero.inventory, type, &Stack::type);
  if (stack == hero.inventory.end() || amount <= 0) return;
  stack->amount -= amount;
  if (stack->amount <= 0) hero.inventory.erase(stack);
}

SpriteId sprite_of(const Level& level, ThingTypeId type) {
  return level.definitions->states[level.definitions->things[type].spawn_state].sprite;
}

bool use_item(World& world, ThingTypeId type) {
  if (count_of(world.hero, type) == 0 || is_burning(world.body()) || !take_effect(world, type)) return false;
  take_away(world.hero, type, 1);
  world.announce(fmt::format("You used the {}.", label_of(type)));
  world.play_everywhere(Sound::Itemup);
  return true;
}

void drop_item(World& world, ThingTypeId type) {
  const Stack handful = handful_of(type, count_of(world.hero, type));
  Actor* item = toss(world, handful.type);
  if (item == nullptr) return;
  item->flags.set({ActorFlag::Pickup, ActorFlag::Dropped});
  item->velocity += world.body().velocity;
  take_away(world.hero, type, handful.amount);
}

bool heal(World& world, int amount) {
  Player& player = world.player();
  const int most = 100 + world.hero.stamina;
  if (player.health >= most) return false;
  world.body().health = player.health = std::min(player.health + amount, most);
  return true;
}

bool put_on_armour(Player& player, int armour_class) {
  if (player.armour >= 100 * armour_class) return false;
  player.armour_class = armour_class;
  player.armour = 100 * armour_class;
  return true;
}

bool give_power(World& world, Power power) {
  int& tics = world.player().powers[power];
  if (power == Power::Shadow ? !deepen_shadow(world.body(), tics != 0) : tics != 0 && power != Power::Scanner)
    return false;
  tics = duration_of(power);
  if (power == Power::Berserk) heal(world, 100);
  if (power == Power::Map && std::ranges::count(world.hero.maps, world.place.map) == 0)
    world.hero.maps.push_back(world.place.map);
  return true;
}

}  // namespace mesquite::games::sector::strife
