#include "study/maps/glossary.hpp"

#include <algorithm>

#include "games/sector/doom/content.hpp"
#include "games/sector/heretic/content.hpp"
#include "games/sector/heretic/world/ambience.hpp"
#include "games/sector/hexen/content.hpp"
#include "games/sector/hexen/tables/names.hpp"
#include "games/sector/map/map_things.hpp"
#include "games/sector/strife/content.hpp"
#include "games/sector/strife/tables/tables.hpp"

namespace mesquite::study {
namespace {

namespace sector = games::sector;

// A run of a game's kinds of thing, which are listed like with like. The first run to hold a kind counts.
struct ThingRun {
  sector::ThingTypeId first;
  sector::ThingTypeId last;
  Symbol symbol;
  KeyColour key = KeyColour::None;
};

std::vector<ThingRun> doom_runs() {
  using enum sector::doom::Thing;
  return {{GreenArmour, BlueArmour, Symbol::Armour},
          {ArmourBonus, ArmourBonus, Symbol::Armour},
          {HealthBonus, HealthBonus, Symbol::Health},
          {Stimpack, Soulsphere, Symbol::Health},
          {BlueCard, BlueCard, Symbol::Key, KeyColour::Blue},
          {YellowCard, YellowSkull, Symbol::Key, KeyColour::Yellow},
          {RedCard, RedSkull, Symbol::Key, KeyColour::Red},
          {BlueSkull, BlueSkull, Symbol::Key, KeyColour::Blue},
          {Clip, Backpack, Symbol::Ammunition},
          {Bfg, SuperShotgun, Symbol::Weapon}};
}

std::vector<ThingRun> heretic_runs() {
  using enum sector::heretic::Thing;
  return {{CrystalVial, CrystalVial, Symbol::Health},
          {QuartzFlask, QuartzFlask, Symbol::Health},
          {MysticUrn, MysticUrn, Symbol::Health},
          {SilverShield, EnchantedShield, Symbol::Armour},
          {GreenKey, GreenKey, Symbol::Key, KeyColour::Green},
          {BlueKey, BlueKey, Symbol::Key, KeyColour::Blue},
          {YellowKey, YellowKey, Symbol::Key, KeyColour::Yellow},
          {BagOfHolding, BagOfHolding, Symbol::Ammunition},
          {WandCrystal, EnergyOrb, Symbol::Ammunition},
          {Gauntlets, Crossbow, Symbol::Weapon}};
}

std::vector<ThingRun> hexen_runs() {
  using enum sector::hexen::Thing;
  return {{CrystalVial, QuartzFlask, Symbol::Health},           {MysticUrn, MysticUrn, Symbol::Health},
          {MeshArmour, AmuletOfWarding, Symbol::Armour},        {BlueMana, CombinedMana, Symbol::Ammunition},
          {SteelKey, CastleKey, Symbol::Key, KeyColour::Other}, {Axe, FrostShards, Symbol::Weapon}};
}

std::vector<ThingRun> strife_runs() {
  using enum sector::strife::Thing;
  return {{WeaponSmith, Peasant22, Symbol::Person},
          {KneelingMan, Macil, Symbol::Person},
          {MedPatch, SurgeryKit, Symbol::Health},
          {MetalArmour, LeatherArmour, Symbol::Armour},
          {BaseKey, SpareKey, Symbol::Key, KeyColour::Other},
          {GrenadeRounds, Satchel, Symbol::Ammunition},
          {AssaultGun, Sigil5, Symbol::Weapon}};
}

// The flags come first, since a patch can make anything of a kind.
ThingMeaning meaning_of(sector::ThingTypeId type, const sector::Definitions& definitions,
                        std::span<const ThingRun> runs) {
  using enum sector::ActorFlag;
  const sector::ThingInfo& info = definitions.things[type];
  const auto run =
      std::ranges::find_if(runs, [&](const ThingRun& one) { return type >= one.first && type <= one.last; });
  const bool is_listed = run != runs.end();
  if (type == definitions.roles.teleport_destination) return {.symbol = Symbol::Arrival, .type = type};
  if (info.flags.has(Pickup))
    return {is_listed ? run->symbol : Symbol::Item, is_listed ? run->key : KeyColour::None, type};
  if (is_listed && run->symbol == Symbol::Person) return {.symbol = Symbol::Person, .type = type};
  if (info.flags.has(CountsAsKill) || (info.flags.has(Shootable) && info.see_state != sector::null_state))
    return {.symbol = Symbol::Monster, .type = type};
  if (info.flags.has(Invisible) || info.spawn_state == sector::null_state) return {.type = type};
  return {.symbol = Symbol::Scenery, .type = type};
}

}  // namespace

Glossary::Glossary(const sector::SectorContent& content) : content_(content) {
  std::vector<ThingRun> runs;
  const auto adopt = [&](SectorGame game, const auto& tables, std::vector<ThingRun> own_runs) {
    game_ = game;
    definitions_ = tables.definitions;
    sprite_names_ = tables.sprite_names;
    runs = std::move(own_runs);
  };
  if (const auto* doom = dynamic_cast<const sector::doom::Content*>(&content)) {
    adopt(SectorGame::Doom, doom->tables(), doom_runs());
  } else if (const auto* heretic = dynamic_cast<const sector::heretic::Content*>(&content)) {
    adopt(SectorGame::Heretic, heretic->tables(), heretic_runs());
  } else if (const auto* hexen = dynamic_cast<const sector::hexen::Content*>(&content)) {
    adopt(SectorGame::Hexen, hexen->tables(), hexen_runs());
  } else {
    game_ = SectorGame::Strife;
    definitions_ = definitions_for(sector::strife::Tempo::Usual);
    sprite_names_ = sector::strife::sprite_names();
    runs = strife_runs();
  }
  add_places();
  for (const sector::ThingInfo& info : definitions_.things)
    things_.try_emplace(info.editor_number, meaning_of(definitions_.things.id_of(info), definitions_, runs));
}

void Glossary::add_places() {
  const auto add = [&](int first, int count) {
    for (int number = first; number < first + count; ++number) things_.try_emplace(number);
  };
  things_[1].symbol = Symbol::Start;
  things_[sector::deathmatch_start].symbol = Symbol::DeathmatchStart;
  add(2, game_ == SectorGame::Strife ? 7 : 3);  // The other players' starts.
  if (game_ == SectorGame::Heretic) {
    add(56, 1);  // Where D'Sparil teleports to.
    add(1200, sector::heretic::ambient_sequence_count);
  } else if (game_ == SectorGame::Hexen) {
    add(9100, 4);   // More starts.
    add(1400, 10);  // What a sector sounds like.
    add(sector::hexen::polyobject_anchor, 3);
  } else if (game_ == SectorGame::Strife) {
    add(118, 10);  // Where a player comes in from another map.
    add(9001, 10);
  }
}

formats::doom::MapFormat Glossary::format() const {
  return game_ == SectorGame::Hexen ? formats::doom::MapFormat::Hexen : formats::doom::MapFormat::Doom;
}

Name8 Glossary::map_named(const std::string& name) const {
  const game::Setup setup{.map = name};
  sector::PlaceInCampaign place = content_.first_place(setup);
  if (const auto* hexen = dynamic_cast<const sector::hexen::Content*>(&content_)) place.map = hexen->first_map(setup);
  if (const auto* strife = dynamic_cast<const sector::strife::Content*>(&content_))
    place = strife->starting_place(setup);
  if (!content_.has_map(place)) throw content_.no_such_map(content_.map_name(place).text());
  return content_.map_name(place);
}

std::optional<ThingMeaning> Glossary::thing(int editor_number) const {
  if (editor_number <= 0) return ThingMeaning{};
  const auto found = things_.find(editor_number);
  return found == things_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace mesquite::study
