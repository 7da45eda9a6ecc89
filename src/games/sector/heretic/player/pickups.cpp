// Taking what lies about, and its return in a deathmatch.
#include <utility>

#include "games/sector/heretic/player/possessions.hpp"
#include "games/sector/heretic/tables/actions.hpp"
#include "games/sector/lifecycle.hpp"
#include "games/sector/map/cells.hpp"
#include "games/sector/thinking.hpp"

namespace mesquite::games::sector::heretic {
namespace {

constexpr int flash_tics = 6;

struct Shield {
  int grade;
};
struct Arms {
  Weapon weapon;
  int rounds;
};
enum class Sundry : std::uint8_t { Vial, Bag, Map };

struct Pickup {
  Thing type;
  std::variant<Artifact, Ammo, Arms, Key, Shield, Sundry> gift;
  std::string_view message;
};

constexpr Pickup pickups[] = {
    {Thing::CrystalVial, Sundry::Vial, "TXT_ITEMHEALTH"},
    {Thing::BagOfHolding, Sundry::Bag, "TXT_ITEMBAGOFHOLDING"},
    {Thing::MapScroll, Sundry::Map, "TXT_ITEMSUPERMAP"},
    {Thing::SilverShield, Shield{1}, "TXT_ITEMSHIELD1"},
    {Thing::EnchantedShield, Shield{2}, "TXT_ITEMSHIELD2"},
    {Thing::YellowKey, Key::Yellow, "TXT_GOTYELLOWKEY"},
    {Thing::GreenKey, Key::Green, "TXT_GOTGREENKEY"},
    {Thing::BlueKey, Key::Blue, "TXT_GOTBLUEKEY"},
    {Thing::Ring, Artifact::Ring, "TXT_ARTIINVULNERABILITY"},
    {Thing::Shadowsphere, Artifact::Shadowsphere, "TXT_ARTIINVISIBILITY"},
    {Thing::QuartzFlask, Artifact::QuartzFlask, "TXT_ARTIHEALTH"},
    {Thing::MysticUrn, Artifact::MysticUrn, "TXT_ARTISUPERHEALTH"},
    {Thing::Tome, Artifact::Tome, "TXT_ARTITOMEOFPOWER"},
    {Thing::Torch, Artifact::Torch, "TXT_ARTITORCH"},
    {Thing::TimeBomb, Artifact::TimeBomb, "TXT_ARTIFIREBOMB"},
    {Thing::Ovum, Artifact::Ovum, "TXT_ARTIEGG"},
    {Thing::Wings, Artifact::Wings, "TXT_ARTIFLY"},
    {Thing::ChaosDevice, Artifact::ChaosDevice, "TXT_ARTITELEPORT"},
    {Thing::WandCrystal, Ammo::Crystals, "TXT_AMMOGOLDWAND1"},
    {Thing::CrystalGeode, Ammo::Crystals, "TXT_AMMOGOLDWAND2"},
    {Thing::Arrows, Ammo::Arrows, "TXT_AMMOCROSSBOW1"},
    {Thing::Quiver, Ammo::Arrows, "TXT_AMMOCROSSBOW2"},
    {Thing::ClawOrb, Ammo::ClawOrbs, "TXT_AMMOBLASTER1"},
    {Thing::EnergyOrb, Ammo::ClawOrbs, "TXT_AMMOBLASTER2"},
    {Thing::LesserRunes, Ammo::Runes, "TXT_AMMOSKULLROD1"},
    {Thing::GreaterRunes, Ammo::Runes, "TXT_AMMOSKULLROD2"},
    {Thing::FlameOrb, Ammo::FlameOrbs, "TXT_AMMOPHOENIXROD1"},
    {Thing::InfernoOrb, Ammo::FlameOrbs, "TXT_AMMOPHOENIXROD2"},
    {Thing::MaceSpheres, Ammo::Spheres, "TXT_AMMOMACE1"},
    {Thing::PileOfSpheres, Ammo::Spheres, "TXT_AMMOMACE2"},
    {Thing::Gauntlets, Arms{Weapon::Gauntlets, 0}, "TXT_WPNGAUNTLETS"},
    {Thing::Crossbow, Arms{Weapon::Crossbow, 10}, "TXT_WPNCROSSBOW"},
    {Thing::DragonClaw, Arms{Weapon::DragonClaw, 30}, "TXT_WPNBLASTER"},
    {Thing::Hellstaff, Arms{Weapon::Hellstaff, 50}, "TXT_WPNSKULLROD"},
    {Thing::PhoenixRod, Arms{Weapon::PhoenixRod, 2}, "TXT_WPNPHOENIXROD"},
    {Thing::Firemace, Arms{Weapon::Firemace, 50}, "TXT_WPNMACE"},
};

struct Taking {
  Level& level;
  Player& player;
  Actor& item;
  std::string_view message;

  void operator()(Artifact artifact) const {
    if (!give_artifact(level, player, artifact)) return;
    count_and_tell();
    const bool returns = level.mode.is_deathmatch() && artifact != Artifact::Ring && artifact != Artifact::Shadowsphere;
    withdraw(returns ? State::Dormantarti1 : State::Deadarti1);
    level.play_from(item, Sound::Artiup);
  }

  // Its health is how much it holds.
  void operator()(Ammo ammo) const {
    if (give_ammo(level, player, ammo, item.health)) take(Sound::Itemup);
  }

  void operator()(Arms arms) const {
    constexpr IdArray<WeaponId, int, max_weapons> worth{{1, 3, 4, 5, 6, 7, 8, 2, 0}};
    const bool stays = level.mode.networked && !level.mode.is_deathmatch();
    const bool is_new = !player.owns[arms.weapon];
    if (stays && !is_new) return;
    const bool gave_ammo = give_ammo(level, player, level.definitions->weapons[arms.weapon].ammo, arms.rounds);
    player.owns[arms.weapon] = true;
    if (is_new && (stays || worth[arms.weapon] > worth[player.ready_weapon])) player.pending_weapon = arms.weapon;
    if (stays) {
      flash(Sound::Wpnup);
    } else if (is_new || gave_ammo) {
      take(Sound::Wpnup);
    }
  }

  void operator()(Key key) const {
    const bool is_new = !std::exchange(player.keys[key], true);
    if (is_new) player.pickup_flash = flash_tics;
    if (!level.mode.networked) {
      take(Sound::Keyup);
    } else if (is_new) {
      level.tell(player, message);
    }
  }

  void operator()(Shield shield) const {
    if (player.armour >= 100 * shield.grade) return;
    player.armour_class = shield.grade;
    player.armour = 100 * shield.grade;
    take(Sound::Itemup);
  }

  void operator()(Sundry sundry) const {
    if (sundry == Sundry::Vial && !give_health(level, player, 10)) return;
    if (sundry == Sundry::Map && !give_power(level, player, Power::Map)) return;
    if (sundry == Sundry::Bag) {
      constexpr std::pair<Ammo, int> contents[] = {
          {Ammo::Crystals, 10}, {Ammo::ClawOrbs, 10}, {Ammo::Arrows, 5}, {Ammo::Runes, 20}, {Ammo::FlameOrbs, 1}};
      enlarge_bag(player);
      for (const auto& [ammo, rounds] : contents) give_ammo(level, player, ammo, rounds);
    }
    take(Sound::Itemup);
  }

  void count_and_tell() const {
    if (item.has(ActorFlag::CountsAsItem)) ++player.score.items;
    level.tell(player, message);
  }

  void flash(Sound sound) const {
    player.pickup_flash += flash_tics;
    level.play_for(player, sound);
  }

  void withdraw(State state) const {
    rouse(level, item);
    item.flags.clear(ActorFlag::Pickup);
    set_state(level, item, state);
  }

  void take(Sound sound) const {
    count_and_tell();
    flash(sound);
    if (level.mode.is_deathmatch() && !item.has(ActorFlag::Dropped)) {
      hide(level, item);
      withdraw(State::Hidespecial1);
    } else {
      remove(level, item);
    }
  }
};

}  // namespace

void HereticRules::touch_pickup(Level& level, Actor& toucher, Actor& pickup) const {
  const Fixed above = pickup.z - toucher.z;
  if (above > toucher.height || above < -32_fx || toucher.health <= 0 || !toucher.player) return;
  const auto* const row = std::ranges::find_if(pickups, [&](const Pickup& known) { return pickup.type == known.type; });
  if (row != std::end(pickups))
    std::visit(Taking{level, level.players[toucher.player], pickup, row->message}, row->gift);
}

void hide(Level& /*level*/, Actor& actor) { actor.game_flags.set(Trait::Hidden); }
void unhide(Level& /*level*/, Actor& actor) { actor.game_flags.clear(Trait::Hidden); }

void restore_item(Level& level, Actor& actor) {
  actor.flags.set(ActorFlag::Pickup);
  set_state(level, actor, level.info(actor).spawn_state);
}

void restore_artifact(Level& level, Actor& actor) {
  restore_item(level, actor);
  level.play_from(actor, Sound::Respawn);
}

void item_reappear(Level& level, Actor& actor) {
  const std::vector<MapThing>& spots = heretic_level(level).mace_spots;
  if (actor.type == Thing::Firemace && !spots.empty()) {
    place(level, actor, position_of(spots[level.random.next() % spots.size()]));
    actor.z = actor.floor = level.sectors[actor.sector].floor;
    actor.ceiling = level.sectors[actor.sector].ceiling;
    level.events.emplace_back(AppearanceEvent{actor.id});
  }
  unhide(level, actor);
  level.play_from(actor, Sound::Respawn);
}

}  // namespace mesquite::games::sector::heretic
