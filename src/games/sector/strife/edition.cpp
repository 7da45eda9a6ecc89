#include "games/sector/strife/edition.hpp"

#include <algorithm>

namespace mesquite::games::sector::strife {
namespace {

struct Renumbering {
  int first;
  int last;
  Thing first_thing;
};

// Worked out from what the teaser's characters say that they give, take and drop.
constexpr Renumbering teaser_numbers[] = {
    {0, 62, Thing::ForceFieldGuard}, {124, 162, Thing::MedPatch},  {165, 168, Thing::Coin},
    {169, 172, Thing::Ring},         {173, 173, Thing::Targeter},  {174, 175, Thing::GrenadeRounds},
    {177, 193, Thing::Clip},         {297, 303, Thing::AmmoToken}, {304, 308, Thing::StaminaToken},
};

// clang-format off
constexpr std::string_view full_songs[] = {
  "LOGO", "ACTION", "TAVERN", "DANGER", "FAST", "INTRO", "DARKER", "STRIKE", "SLIDE", "TRIBAL", "MARCH", "DANGER",
  "MOOD", "CASTLE", "DARKER", "ACTION", "FIGHT", "SPENSE", "SLIDE", "STRIKE", "DARK", "TECH", "SLIDE", "DRONE",
  "PANTHR", "SAD", "INSTRY", "TECH", "ACTION", "INSTRY", "DRONE", "FIGHT", "HAPPY", "END",
};
constexpr std::string_view teaser_songs[] = {
  "STRIFE", "MAP1", "MAP2", "MAP3", "FMFAST", "FMINTR", "FMSTL", "FMACT", "FMDRNE",
};
// clang-format on

}  // namespace

std::optional<Release> recognise(const vfs::Wad& game) {
  if (game.find("ENDSTRF") == nullptr || game.find("PLAYPAL") == nullptr) return std::nullopt;
  if (game.find("MAP01") != nullptr) return Release{"strife1", "Strife: Quest for the Sigil", Edition::Full};
  if (game.find("MAP33") != nullptr) return Release{"strife0", "Strife (teaser)", Edition::Teaser};
  return std::nullopt;
}

ThingTypeId thing_in_dialogue(Edition edition, int number) {
  if (edition == Edition::Full)
    return number >= 0 && number <= static_cast<int>(Thing::SlideShow) ? ThingTypeId(number) : ThingTypeId{};
  for (const auto& [first, last, first_thing] : teaser_numbers) {
    if (number >= first && number <= last) return after(first_thing, number - first);
  }
  return {};
}

bool has_weapon(Edition edition, WeaponId weapon) {
  constexpr std::array<WeaponId, 5> in_teaser{Weapon::Fist, Weapon::Crossbow, Weapon::PoisonBow, Weapon::AssaultGun,
                                              Weapon::Flamethrower};
  return edition == Edition::Full || std::ranges::count(in_teaser, weapon) != 0;
}

// The teaser's maps are drafts of the first three, and have their songs.
int song_of_map(int map) { return 1 + (map < first_teaser_map ? map : map - first_teaser_map + 1); }

std::string song_lump(Edition edition, int song) {
  using Names = std::span<const std::string_view>;
  const Names names = edition == Edition::Full ? Names(full_songs) : Names(teaser_songs);
  return song >= 1 && song <= std::ssize(names) ? std::string("D_").append(names[song - 1]) : "";
}

}  // namespace mesquite::games::sector::strife
