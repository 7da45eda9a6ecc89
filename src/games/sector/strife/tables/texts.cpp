#include "games/sector/strife/tables/texts.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"

namespace mesquite::games::sector::strife {
namespace {

struct Label {
  Thing type;
  std::string_view text;
};

struct SmallTalk {
  std::string_view speaker;
  std::array<std::string_view, 10> lines;
};

// clang-format off
constexpr Label labels[] = {
  {Thing::WeaponSmith, "Weapon Smith"}, {Thing::BarKeep, "Bar Keep"}, {Thing::Armourer, "Armorer"},
  {Thing::Medic, "Medic"}, {Thing::Beggar1, "Beggar"}, {Thing::Beggar2, "Beggar"}, {Thing::Beggar3, "Beggar"},
  {Thing::Beggar4, "Beggar"}, {Thing::Beggar5, "Beggar"}, {Thing::Rebel1, "Rebel"}, {Thing::Rebel2, "Rebel"},
  {Thing::Rebel3, "Rebel"}, {Thing::Rebel4, "Rebel"}, {Thing::Rebel5, "Rebel"}, {Thing::Rebel6, "Rebel"},
  {Thing::Macil, "MACIL"}, {Thing::TraitorMacil, "MACIL"}, {Thing::TanAcolyte, "ACOLYTE"},
  {Thing::RedAcolyte, "ACOLYTE"}, {Thing::RustAcolyte, "ACOLYTE"}, {Thing::GreyAcolyte, "ACOLYTE"},
  {Thing::GreenAcolyte, "ACOLYTE"}, {Thing::GoldAcolyte, "ACOLYTE"}, {Thing::LightGreenAcolyte, "ACOLYTE"},
  {Thing::BlueAcolyte, "ACOLYTE"}, {Thing::ShadowAcolyte, "ACOLYTE"}, {Thing::Templar, "TEMPLAR"},
  {Thing::Oracle, "ORACLE"}, {Thing::Loremaster, "PRIEST"}, {Thing::MedPatch, "Med patch"},
  {Thing::MedicalKit, "Medical kit"}, {Thing::SurgeryKit, "Surgery Kit"}, {Thing::DegninOre, "Degnin Ore"},
  {Thing::MetalArmour, "Metal Armor"}, {Thing::LeatherArmour, "Leather Armor"}, {Thing::BaseKey, "Base Key"},
  {Thing::GovernorsKey, "Govs Key"}, {Thing::Passcard, "Passcard"}, {Thing::IdBadge, "ID Badge"},
  {Thing::PrisonKey, "Prison Key"}, {Thing::SeveredHand, "Severed Hand"}, {Thing::Power1Key, "Power1 Key"},
  {Thing::Power2Key, "Power2 Key"}, {Thing::Power3Key, "Power3 Key"}, {Thing::GoldKey, "Gold Key"},
  {Thing::IdCard, "ID Card"}, {Thing::SilverKey, "Silver Key"}, {Thing::OracleKey, "Oracle Key"},
  {Thing::MilitaryId, "Military ID"}, {Thing::OrderKey, "Order Key"}, {Thing::WarehouseKey, "Warehouse Key"},
  {Thing::BrassKey, "Brass Key"}, {Thing::RedCrystalKey, "Red Crystal Key"},
  {Thing::BlueCrystalKey, "Blue Crystal Key"}, {Thing::ChapelKey, "Chapel Key"}, {Thing::CatacombKey, "Catacomb Key"},
  {Thing::SecurityKey, "Security Key"}, {Thing::CoreKey, "Core Key"}, {Thing::MaulerKey, "Mauler Key"},
  {Thing::FactoryKey, "Factory Key"}, {Thing::MineKey, "MINE KEY"}, {Thing::SpareKey, "New Key5"},
  {Thing::ShadowArmour, "Shadow armor"}, {Thing::EnvironmentalSuit, "Environmental Suit"},
  {Thing::GuardUniform, "Guard Uniform"}, {Thing::OfficersUniform, "Officer's Uniform"}, {Thing::Map, "map"},
  {Thing::Scanner, "scanner"}, {Thing::Beacon, "Teleporter Beacon"}, {Thing::Targeter, "Targeter"},
  {Thing::Coin, "coin"}, {Thing::Gold10, "10 gold"}, {Thing::Gold25, "25 gold"}, {Thing::Gold50, "50 gold"},
  {Thing::Gold300, "300 gold"}, {Thing::Ring, "ring"}, {Thing::Chalice, "Offering Chalice"}, {Thing::Ear, "ear"},
  {Thing::Communicator, "Communicator"}, {Thing::GrenadeRounds, "HE-Grenade Rounds"},
  {Thing::PhosphorusRounds, "Phosphorus-Grenade Rounds"}, {Thing::Clip, "clip of bullets"}, {Thing::BulletBox, "ammo"},
  {Thing::MiniMissiles, "mini missiles"}, {Thing::MissileCrate, "crate of missiles"}, {Thing::EnergyPod, "energy pod"},
  {Thing::EnergyPack, "energy pack"}, {Thing::PoisonBolts, "poison bolts"}, {Thing::ElectricBolts, "electric bolts"},
  {Thing::Satchel, "ammo satchel"}, {Thing::AssaultGun, "assault gun"}, {Thing::StandingAssaultGun, "assault gun"},
  {Thing::Flamethrower, "flame thrower"}, {Thing::FlamethrowerParts, "flame thrower parts"},
  {Thing::MissileLauncher, "mini missile launcher"}, {Thing::Mauler, "mauler"}, {Thing::Crossbow, "crossbow"},
  {Thing::GrenadeLauncher, "Grenade launcher"}, {Thing::Sigil1, "SIGIL"}, {Thing::Sigil2, "SIGIL"},
  {Thing::Sigil3, "SIGIL"}, {Thing::Sigil4, "SIGIL"}, {Thing::Sigil5, "SIGIL"}, {Thing::Rat, "rat buddy"},
  {Thing::BrokenCoupling, "BROKEN POWER COUPLING"}, {Thing::AmmoToken, "Ammo"}, {Thing::HealthToken, "Health"},
  {Thing::InfoToken, "info"}, {Thing::AlarmToken, "alarm"}, {Thing::PrisonPass, "Prison pass"},
  {Thing::Report, "report"}, {Thing::Toughness, "Toughness"}, {Thing::Accuracy, "Accuracy"},
  {Thing::OraclePass, "Oracle Pass"}, {Thing::Quest4, "quest4"}, {Thing::Quest5, "quest5"}, {Thing::Quest6, "quest6"},
  {Thing::Quest14, "You've Blown Up the Crystal"}, {Thing::Quest16, "You've Blown Up the Gates"},
  {Thing::Quest21, "You Killed the Bishop!"}, {Thing::Quest23, "You've Killed The Oracle!"},
  {Thing::Quest24, "You Killed Macil!"}, {Thing::Quest26, "You've Killed The Loremaster!"},
  {Thing::Quest27, "You've Blown Up the Computer"},
};

constexpr std::string_view areas[] = {
  "sanctuary", "town", "front base", "power station", "prison", "sewers", "castle", "Audience Chamber",
  "Castle: Programmer's Keep", "New Front Base", "Borderlands", "the temple of the oracle", "Catacombs", "mines",
  "Fortress: Administration", "Fortress: Bishop's Tower", "Fortress: The Bailey", "Fortress: Stores",
  "Fortress: Security Complex", "Factory: Receiving", "Factory: Manufacturing", "Factory: Forge", "Order Commons",
  "Factory: Conversion Chapel", "Catacombs: Ruined Temple", "proving grounds", "The Lab", "Alien Ship", "Entity's Lair",
  "Abandoned Front Base", "Training Facility", "Sanctuary", "Town", "Movement Base",
};

constexpr SmallTalk small_talk[] = {
  {"PEAS", {
    "PLEASE DON'T HURT ME.", "IF YOU'RE LOOKING TO HURT ME, I'M NOT REALLY WORTH THE EFFORT.", "I DON'T KNOW ANYTHING.",
    "GO AWAY OR I'LL CALL THE GUARDS!",
    "I WISH SOMETIMES THAT ALL THESE REBELS WOULD JUST LEARN THEIR PLACE AND STOP THIS NONSENSE.",
    "JUST LEAVE ME ALONE, OK?", "I'M NOT SURE, BUT SOMETIMES I THINK THAT I KNOW SOME OF THE ACOLYTES.",
    "THE ORDER'S GOT EVERYTHING AROUND HERE PRETTY WELL LOCKED UP TIGHT.",
    "THERE'S NO WAY THAT THIS IS JUST A SECURITY FORCE.",
    "I'VE HEARD THAT THE ORDER IS REALLY NERVOUS ABOUT THE FRONT'S ACTIONS AROUND HERE.",
  }},
  {"REBE", {
    "THERE'S NO WAY THE ORDER WILL STAND AGAINST US.",
    "WE'RE ALMOST READY TO STRIKE. MACIL'S PLANS ARE FALLING IN PLACE.", "WE'RE ALL BEHIND YOU, DON'T WORRY.",
    "DON'T GET TOO CLOSE TO ANY OF THOSE BIG ROBOTS. THEY'LL MELT YOU DOWN FOR SCRAP!",
    "THE DAY OF OUR GLORY WILL SOON COME, AND THOSE WHO OPPOSE US WILL BE CRUSHED!",
    "DON'T GET TOO COMFORTABLE. WE'VE STILL GOT OUR WORK CUT OUT FOR US.",
    "MACIL SAYS THAT YOU'RE THE NEW HOPE. BEAR THAT IN MIND.",
    "ONCE WE'VE TAKEN THESE CHARLATANS DOWN, WE'LL BE ABLE TO REBUILD THIS WORLD AS IT SHOULD BE.",
    "REMEMBER THAT YOU AREN'T FIGHTING JUST FOR YOURSELF, BUT FOR EVERYONE HERE AND OUTSIDE.",
    "AS LONG AS ONE OF US STILL STANDS, WE WILL WIN.",
  }},
  {"AGUA", {
    "MOVE ALONG, PEASANT.", "FOLLOW THE TRUE FAITH, ONLY THEN WILL YOU BEGIN TO UNDERSTAND.",
    "ONLY THROUGH DEATH CAN ONE BE TRULY REBORN.", "I'M NOT INTERESTED IN YOUR USELESS DRIVEL.",
    "IF I HAD WANTED TO TALK TO YOU I WOULD HAVE TOLD YOU SO.", "GO AND ANNOY SOMEONE ELSE!", "KEEP MOVING!",
    "IF THE ALARM GOES OFF, JUST STAY OUT OF OUR WAY!",
    "THE ORDER WILL CLEANSE THE WORLD AND USHER IT INTO THE NEW ERA.", "PROBLEM? NO, I THOUGHT NOT.",
  }},
  {"BEGG", {
    "ALMS FOR THE POOR?", "WHAT ARE YOU LOOKING AT, SURFACER?", "YOU WOULDN'T HAVE ANY EXTRA FOOD, WOULD YOU?",
    "YOU SURFACE PEOPLE WILL NEVER UNDERSTAND US.",
    "HA, THE GUARDS CAN'T FIND US. THOSE IDIOTS DON'T EVEN KNOW WE EXIST.",
    "ONE DAY EVERYONE BUT THOSE WHO SERVE THE ORDER WILL BE FORCED TO JOIN US.",
    "STARE NOW, BUT YOU KNOW THAT THIS WILL BE YOUR OWN FACE ONE DAY.",
    "THERE'S NOTHING MORE ANNOYING THAN A SURFACER WITH AN ATTITUDE!",
    "THE ORDER WILL MAKE SHORT WORK OF YOUR PATHETIC FRONT.", "WATCH YOURSELF SURFACER. WE KNOW OUR ENEMIES!",
  }},
  {"PGUA", {
    "WE ARE THE HANDS OF FATE. TO EARN OUR WRATH IS TO FIND OBLIVION!",
    "THE ORDER WILL CLEANSE THE WORLD OF THE WEAK AND CORRUPT!", "OBEY THE WILL OF THE MASTERS!",
    "LONG LIFE TO THE BROTHERS OF THE ORDER!", "FREE WILL IS AN ILLUSION THAT BINDS THE WEAK MINDED.",
    "POWER IS THE PATH TO GLORY. TO FOLLOW THE ORDER IS TO WALK THAT PATH!",
    "TAKE YOUR PLACE AMONG THE RIGHTEOUS, JOIN US!", "THE ORDER PROTECTS ITS OWN.",
    "ACOLYTES? THEY HAVE YET TO SEE THE FULL GLORY OF THE ORDER.",
    "IF THERE IS ANY HONOR INSIDE THAT PATHETIC SHELL OF A BODY, YOU'LL ENTER INTO THE ARMS OF THE ORDER.",
  }},
};
// clang-format on

}  // namespace

std::string_view label_of(ThingTypeId type, std::string_view otherwise) {
  const auto* found = std::ranges::find_if(labels, [type](const Label& label) { return type == label.type; });
  return found != std::end(labels) ? found->text : otherwise;
}

std::string area_name(int map) {
  return map >= 1 && map <= std::ssize(areas) ? std::string(areas[map - 1]) : fmt::format("area {}", map);
}

std::string_view spoken(std::string_view text, int variety) {
  for (const auto& [speaker, lines] : small_talk) {
    const std::string marker = fmt::format("RANDOM_{}", speaker);
    if (equal_ignoring_case(text.substr(0, marker.size()), marker)) return lines[variety % lines.size()];
  }
  return text;
}

std::string_view farewell(int variety) {
  constexpr std::array<std::string_view, 3> farewells{"See you later!", "Thanks, Bye!", "BYE!"};
  return farewells[variety % farewells.size()];
}

}  // namespace mesquite::games::sector::strife
