#include "games/wolf/damage.hpp"

#include <algorithm>

#include "games/wolf/campaign.hpp"
#include "games/wolf/enemies/behaviours.hpp"
#include "games/wolf/enemies/lifecycle.hpp"
#include "games/wolf/enemies/senses.hpp"
#include "games/wolf/player/pickups.hpp"

namespace mesquite::games::wolf {
namespace {

void drop(Level& level, ItemKind kind, TileSpot spot) {
  constexpr std::size_t most_in_dos = 400;
  if (kind == ItemKind::MachineGun && level.player.kit.best_weapon >= Weapon::MachineGun) kind = ItemKind::UsedClip;
  // The place in the list is the order of picking up.
  if (const auto unused = std::ranges::find(level.items, ItemKind::Gone, &Item::kind); unused != level.items.end()) {
    *unused = dropped_item(kind, spot);
  } else if (!level.rules.is_demo || level.items.size() != most_in_dos) {
    level.items.push_back(dropped_item(kind, spot));
  }
}

void kill(Level& level, Actor& actor) {
  const KindInfo& kind = info(actor.kind);
  actor.spot = actor.position.spot();
  actor.flags.clear(ActorFlag::Shootable);
  actor.flags.set(ActorFlag::OccupiesIfFree);
  level.occupants[actor.spot] = {};
  enter_state(level, actor, kind.death);
  award_points(level, kind.points);
  ++level.stats.kills.found;
  if (kind.drop != ItemKind::Scenery) drop(level, kind.drop, actor.spot);
  if (kind.replay != State::None) level.boss_killed_from = level.player.position;
  if (actor.kind == Kind::Schabbs || actor.kind == Kind::Hitler) scream(level, actor);
}

}  // namespace

void hurt_player(Level& level, int damage, const Actor& attacker) {
  constexpr int most_flash = 30'000;
  if (level.ending != Ending::None) return;
  Player& player = level.player;
  if (level.rules.skill == 0) damage /= 4;
  if (!player.career.is_invulnerable) player.kit.health = std::max(player.kit.health - damage, 0);
  player.damage_flash = std::min(player.damage_flash + damage, most_flash);
  player.last_attacker = attacker.position;
  player.face.mood = Face::Mood::Plain;
  if (player.kit.health == 0) {
    level.outcome = Outcome::Died;
    if (attacker.kind == Kind::Needle) player.face.mood = Face::Mood::Mutated;
  } else if (level.edition->is_spear() && damage > 30 && !player.career.is_invulnerable) {
    player.face.mood = Face::Mood::Wincing;
    player.face.ticks = 0;
  }
}

void hurt_actor(Level& level, Actor& actor, int damage) {
  const bool is_surprised = !actor.is(ActorFlag::Attacking);
  level.player_made_noise = true;
  actor.hit_points -= is_surprised ? 2 * damage : damage;
  if (actor.hit_points <= 0) return kill(level, actor);
  if (is_surprised) begin_chase(level, actor);
  if (const State pain = info(actor.kind).pain[actor.hit_points % 2 == 0 ? 1 : 0]; pain != State::None)
    enter_state(level, actor, pain);
}

void scream(Level& level, Actor& actor) {
  using enum Sound;
  constexpr std::array guard_screams{Scream1, Scream2, Scream3, Scream4, Scream5, Scream7, Scream8, Scream9};
  const Edition& edition = *level.edition;
  const bool is_joke = !edition.is_free && is_secret_floor(edition, level.floor) && level.random.next() == 0;
  if (is_joke && !info(actor.kind).is_boss) return speak(level, actor, Scream6);
  if (actor.kind != Kind::Guard) return speak(level, actor, info(actor.kind).death_sound);
  speak(level, actor, guard_screams[level.random.next() % (edition.is_free ? 2 : guard_screams.size())]);
}

}  // namespace mesquite::games::wolf
