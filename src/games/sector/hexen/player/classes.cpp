#include "games/sector/hexen/player/classes.hpp"

#include <numeric>

namespace mesquite::games::sector::hexen {
namespace {

// clang-format off
constexpr ClassInfo classes[] = {
    {.body = Thing::Fighter, .gait = {State::Fighter, State::FighterRun1},
     .first_attack_state = State::FighterAtk1, .last_attack_state = State::FighterAtk2,
     .natural_armour = 15_fx, .armour_values = {25_fx, 20_fx, 15_fx, 5_fx}, .most_armour = 100_fx,
     .grunt = Sound::PlayerFighterGrunt, .falling_scream = Sound::PlayerFighterFallingScream,
     .failed_use = Sound::PlayerFighterFailedUse, .failed_puzzle = Sound::PuzzleFailFighter,
     .death = Sound::PlayerFighterNormalDeath},
    {.body = Thing::Cleric, .gait = {State::Cleric, State::ClericRun1},
     .first_attack_state = State::ClericAtk1, .last_attack_state = State::ClericAtk3,
     .natural_armour = 10_fx, .armour_values = {10_fx, 25_fx, 5_fx, 20_fx}, .most_armour = 90_fx,
     .grunt = Sound::PlayerClericGrunt, .falling_scream = Sound::PlayerClericFallingScream,
     .failed_use = Sound::PlayerClericFailedUse, .failed_puzzle = Sound::PuzzleFailCleric,
     .death = Sound::PlayerClericNormalDeath},
    {.body = Thing::Mage, .gait = {State::Mage, State::MageRun1},
     .first_attack_state = State::MageAtk1, .last_attack_state = State::MageAtk2,
     .natural_armour = 5_fx, .armour_values = {5_fx, 15_fx, 10_fx, 25_fx}, .most_armour = 80_fx,
     .grunt = Sound::PlayerMageGrunt, .falling_scream = Sound::PlayerMageFallingScream,
     .failed_use = Sound::PlayerMageFailedUse, .failed_puzzle = Sound::PuzzleFailMage,
     .death = Sound::PlayerMageNormalDeath},
    {.body = Thing::PigPlayer, .gait = {State::PigPlayer, State::PigPlayerRun1},
     .first_attack_state = State::PigPlayerAtk1, .last_attack_state = State::PigPlayerAtk1,
     .most_armour = 5_fx, .failed_use = Sound::PigActive1},
};
// clang-format on

}  // namespace

const ClassInfo& class_info(Class form) { return classes[static_cast<int>(form)]; }

Fixed total_armour(const Hero& hero) {
  return std::accumulate(hero.armour.begin(), hero.armour.end(), class_info(hero.form).natural_armour);
}

// The fighter is drawn in the third player's colour, so for him the first and third change places.
void dress(const Level& level, const Player& player, Actor& actor) {
  unsigned colour = level.id_of(player).index;
  if (hero_of(level, player).form == Class::Fighter && (colour == 0 || colour == 2)) colour = 2 - colour;
  actor.flags.bits |= colour << colour_shift;
}

}  // namespace mesquite::games::sector::hexen
