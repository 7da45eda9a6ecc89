// Every kind of thing. What a row leaves out is as ThingInfo has it. An item's mass is how many can be carried.
#include "games/sector/strife/tables/tables.hpp"
#include "games/sector/table_rows.hpp"

namespace mesquite::games::sector::strife {
namespace {

using enum ActorFlag;
using enum Trait;

// clang-format off
constexpr ThingRow<Thing> rows[] = {
  {Thing::ForceFieldGuard, {
    .editor_number = 25, .health = 10, .radius = 2_fx, .height = 1_fx, .mass = 10000, .flags = {Shootable, Invisible},
    .game_flags = {WontTalk}, .spawn_state = State::Gold300, .death_state = State::TokenDie}},
  {Thing::Player, {
    .health = 100, .reaction_time = 0, .pain_chance = 255, .radius = 18_fx, .height = 56_fx,
    .flags = {Solid, Shootable, DropsOffLedges, NotInDeathmatch}, .game_flags = {Ally}, .spawn_state = State::Player,
    .see_state = State::PlayerRun1, .pain_state = State::PlayerPain1, .missile_state = State::PlayerAttack,
    .death_state = State::PlayerDie1, .gib_state = State::PlayerGib1, .pain_sound = Sound::Plpain,
    .death_sound = Sound::Pldeth}},
  {Thing::WeaponSmith, {
    .editor_number = 116, .health = 10000000, .pain_chance = 150, .height = 56_fx, .mass = 5000,
    .flags = {Solid, Shootable, NotInDeathmatch}, .spawn_state = State::Merchant, .see_state = State::MerchantRun1,
    .pain_state = State::MerchantRun1, .pain_sound = Sound::Pespna}},
  {Thing::BarKeep, {
    .editor_number = 72, .health = 10000000, .pain_chance = 150, .height = 56_fx, .mass = 5000,
    .flags = {Solid, Shootable, NotInDeathmatch}, .game_flags = {Gold}, .spawn_state = State::Merchant,
    .see_state = State::MerchantRun1, .pain_state = State::MerchantRun1, .pain_sound = Sound::Ambbar,
    .active_sound = Sound::Ambppl}},
  {Thing::Armourer, {
    .editor_number = 73, .health = 10000000, .pain_chance = 150, .height = 56_fx, .mass = 5000,
    .flags = {Solid, Shootable, NotInDeathmatch}, .game_flags = {LightGreen}, .spawn_state = State::Merchant,
    .see_state = State::MerchantRun1, .pain_state = State::MerchantRun1, .pain_sound = Sound::Pespna}},
  {Thing::Medic, {
    .editor_number = 74, .health = 10000000, .pain_chance = 150, .height = 56_fx, .mass = 50000,
    .flags = {Solid, Shootable, NotInDeathmatch}, .game_flags = {Blue}, .spawn_state = State::Merchant,
    .see_state = State::MerchantRun1, .pain_state = State::MerchantRun1, .pain_sound = Sound::Pespna}},
  {Thing::Peasant1, {
    .editor_number = 3004, .health = 31, .pain_chance = 200, .speed = 4, .height = 56_fx,
    .flags = {Solid, Shootable, JustHit, CountsAsKill}, .spawn_state = State::Peasant, .see_state = State::PeasantRun1,
    .pain_state = State::PeasantPain1, .melee_state = State::PeasantMelee1, .death_state = State::PeasantDie1,
    .gib_state = State::PeasantGib1, .crash_state = State::PeasantWounded1, .see_sound = Sound::Rebact,
    .attack_sound = Sound::Meatht, .pain_sound = Sound::Pespna, .death_sound = Sound::Psdtha,
    .active_sound = Sound::Rebact}},
  {Thing::Peasant2, {
    .editor_number = 130, .health = 31, .pain_chance = 200, .speed = 5, .height = 56_fx,
    .flags = {Solid, Shootable, JustHit, CountsAsKill}, .spawn_state = State::Peasant, .see_state = State::PeasantRun1,
    .pain_state = State::PeasantPain1, .melee_state = State::PeasantMelee1, .death_state = State::PeasantDie1,
    .gib_state = State::PeasantGib1, .crash_state = State::PeasantWounded1, .see_sound = Sound::Rebact,
    .attack_sound = Sound::Meatht, .pain_sound = Sound::Pespna, .death_sound = Sound::Psdtha,
    .active_sound = Sound::Rebact}},
  {Thing::Peasant3, {
    .editor_number = 131, .health = 31, .pain_chance = 200, .speed = 5, .height = 56_fx,
    .flags = {Solid, Shootable, JustHit, CountsAsKill}, .spawn_state = State::Peasant, .see_state = State::PeasantRun1,
    .pain_state = State::PeasantPain1, .melee_state = State::PeasantMelee1, .death_state = State::PeasantDie1,
    .gib_state = State::PeasantGib1, .crash_state = State::PeasantWounded1, .see_sound = Sound::Rebact,
    .attack_sound = Sound::Meatht, .pain_sound = Sound::Pespna, .death_sound = Sound::Psdtha,
    .active_sound = Sound::Rebact}},
  {Thing::Peasant4, {
    .editor_number = 65, .health = 31, .pain_chance = 200, .speed = 7, .height = 56_fx,
    .flags = {Solid, Shootable, JustHit, CountsAsKill}, .game_flags = {Red}, .spawn_state = State::Peasant,
    .see_state = State::PeasantRun1, .pain_state = State::PeasantPain1, .melee_state = State::PeasantMelee1,
    .death_state = State::PeasantDie1, .gib_state = State::PeasantGib1, .crash_state = State::PeasantWounded1,
    .see_sound = Sound::Rebact, .attack_sound = Sound::Meatht, .pain_sound = Sound::Pespna,
    .death_sound = Sound::Psdtha, .active_sound = Sound::Rebact}},
  {Thing::Peasant5, {
    .editor_number = 132, .health = 31, .pain_chance = 200, .speed = 7, .height = 56_fx,
    .flags = {Solid, Shootable, JustHit, CountsAsKill}, .game_flags = {Red}, .spawn_state = State::Peasant,
    .see_state = State::PeasantRun1, .pain_state = State::PeasantPain1, .melee_state = State::PeasantMelee1,
    .death_state = State::PeasantDie1, .gib_state = State::PeasantGib1, .crash_state = State::PeasantWounded1,
    .see_sound = Sound::Rebact, .attack_sound = Sound::Meatht, .pain_sound = Sound::Pespna,
    .death_sound = Sound::Psdtha, .active_sound = Sound::Rebact}},
  {Thing::Peasant6, {
    .editor_number = 133, .health = 31, .pain_chance = 200, .speed = 7, .height = 56_fx,
    .flags = {Solid, Shootable, JustHit, CountsAsKill}, .game_flags = {Red}, .spawn_state = State::Peasant,
    .see_state = State::PeasantRun1, .pain_state = State::PeasantPain1, .melee_state = State::PeasantMelee1,
    .death_state = State::PeasantDie1, .gib_state = State::PeasantGib1, .crash_state = State::PeasantWounded1,
    .see_sound = Sound::Rebact, .attack_sound = Sound::Meatht, .pain_sound = Sound::Pespna,
    .death_sound = Sound::Psdtha, .active_sound = Sound::Rebact}},
  {Thing::Peasant7, {
    .editor_number = 66, .health = 31, .pain_chance = 200, .speed = 8, .height = 56_fx,
    .flags = {Solid, Shootable, JustHit, CountsAsKill}, .game_flags = {Grey}, .spawn_state = State::Peasant,
    .see_state = State::PeasantRun1, .pain_state = State::PeasantPain1, .melee_state = State::PeasantMelee1,
    .death_state = State::PeasantDie1, .gib_state = State::PeasantGib1, .crash_state = State::PeasantWounded1,
    .see_sound = Sound::Rebact, .attack_sound = Sound::Meatht, .pain_sound = Sound::Pespna,
    .death_sound = Sound::Psdtha, .active_sound = Sound::Rebact}},
  {Thing::Peasant8, {
    .editor_number = 134, .health = 31, .pain_chance = 200, .speed = 8, .height = 56_fx,
    .flags = {Solid, Shootable, JustHit, CountsAsKill}, .game_flags = {Grey}, .spawn_state = State::Peasant,
    .see_state = State::PeasantRun1, .pain_state = State::PeasantPain1, .melee_state = State::PeasantMelee1,
    .death_state = State::PeasantDie1, .gib_state = State::PeasantGib1, .crash_state = State::PeasantWounded1,
    .see_sound = Sound::Rebact, .attack_sound = Sound::Meatht, .pain_sound = Sound::Pespna,
    .death_sound = Sound::Psdtha, .active_sound = Sound::Rebact}},
  {Thing::Peasant9, {
    .editor_number = 135, .health = 31, .pain_chance = 200, .speed = 8, .height = 56_fx,
    .flags = {Solid, Shootable, JustHit, CountsAsKill}, .game_flags = {Grey}, .spawn_state = State::Peasant,
    .see_state = State::PeasantRun1, .pain_state = State::PeasantPain1, .melee_state = State::PeasantMelee1,
    .death_state = State::PeasantDie1, .gib_state = State::PeasantGib1, .crash_state = State::PeasantWounded1,
    .see_sound = Sound::Rebact, .attack_sound = Sound::Meatht, .pain_sound = Sound::Pespna,
    .death_sound = Sound::Psdtha, .active_sound = Sound::Rebact}},
  {Thing::Peasant10, {
    .editor_number = 67, .health = 31, .pain_chance = 200, .speed = 8, .height = 56_fx,
    .flags = {Solid, Shootable, JustHit, CountsAsKill}, .game_flags = {Rust}, .spawn_state = State::Peasant,
    .see_state = State::PeasantRun1, .pain_state = State::PeasantPain1, .melee_state = State::PeasantMelee1,
    .death_state = State::PeasantDie1, .gib_state = State::PeasantGib1, .crash_state = State::PeasantWounded1,
    .see_sound = Sound::Rebact, .attack_sound = Sound::Meatht, .pain_sound = Sound::Pespna,
    .death_sound = Sound::Psdtha, .active_sound = Sound::Rebact}},
  {Thing::Peasant11, {
    .editor_number = 136, .health = 31, .pain_chance = 200, .speed = 7, .height = 56_fx,
    .flags = {Solid, Shootable, JustHit, CountsAsKill}, .game_flags = {Rust}, .spawn_state = State::Peasant,
    .see_state = State::PeasantRun1, .pain_state = State::PeasantPain1, .melee_state = State::PeasantMelee1,
    .death_state = State::PeasantDie1, .gib_state = State::PeasantGib1, .crash_state = State::PeasantWounded1,
    .see_sound = Sound::Rebact, .attack_sound = Sound::Meatht, .pain_sound = Sound::Pespna,
    .death_sound = Sound::Psdtha, .active_sound = Sound::Rebact}},
  {Thing::Peasant12, {
    .editor_number = 137, .health = 31, .pain_chance = 200, .speed = 8, .height = 56_fx,
    .flags = {Solid, Shootable, JustHit, CountsAsKill}, .game_flags = {Rust}, .spawn_state = State::Peasant,
    .see_state = State::PeasantRun1, .pain_state = State::PeasantPain1, .melee_state = State::PeasantMelee1,
    .death_state = State::PeasantDie1, .gib_state = State::PeasantGib1, .crash_state = State::PeasantWounded1,
    .see_sound = Sound::Rebact, .attack_sound = Sound::Meatht, .pain_sound = Sound::Pespna,
    .death_sound = Sound::Psdtha, .active_sound = Sound::Rebact}},
  {Thing::Peasant13, {
    .editor_number = 172, .health = 31, .pain_chance = 200, .speed = 8, .height = 56_fx,
    .flags = {Solid, Shootable, JustHit, CountsAsKill}, .game_flags = {Green}, .spawn_state = State::Peasant,
    .see_state = State::PeasantRun1, .pain_state = State::PeasantPain1, .melee_state = State::PeasantMelee1,
    .death_state = State::PeasantDie1, .gib_state = State::PeasantGib1, .crash_state = State::PeasantWounded1,
    .see_sound = Sound::Rebact, .attack_sound = Sound::Meatht, .pain_sound = Sound::Pespna,
    .death_sound = Sound::Psdtha, .active_sound = Sound::Rebact}},
  {Thing::Peasant14, {
    .editor_number = 173, .health = 31, .pain_chance = 200, .speed = 8, .height = 56_fx,
    .flags = {Solid, Shootable, JustHit, CountsAsKill}, .game_flags = {Green}, .spawn_state = State::Peasant,
    .see_state = State::PeasantRun1, .pain_state = State::PeasantPain1, .melee_state = State::PeasantMelee1,
    .death_state = State::PeasantDie1, .gib_state = State::PeasantGib1, .crash_state = State::PeasantWounded1,
    .see_sound = Sound::Rebact, .attack_sound = Sound::Meatht, .pain_sound = Sound::Pespna,
    .death_sound = Sound::Psdtha, .active_sound = Sound::Rebact}},
  {Thing::Peasant15, {
    .editor_number = 174, .health = 31, .pain_chance = 200, .speed = 8, .height = 56_fx,
    .flags = {Solid, Shootable, JustHit, CountsAsKill}, .game_flags = {Green}, .spawn_state = State::Peasant,
    .see_state = State::PeasantRun1, .pain_state = State::PeasantPain1, .melee_state = State::PeasantMelee1,
    .death_state = State::PeasantDie1, .gib_state = State::PeasantGib1, .crash_state = State::PeasantWounded1,
    .see_sound = Sound::Rebact, .attack_sound = Sound::Meatht, .pain_sound = Sound::Pespna,
    .death_sound = Sound::Psdtha, .active_sound = Sound::Rebact}},
  {Thing::Peasant16, {
    .editor_number = 175, .health = 31, .pain_chance = 200, .speed = 8, .height = 56_fx,
    .flags = {Solid, Shootable, JustHit, CountsAsKill}, .game_flags = {LightGreen}, .spawn_state = State::Peasant,
    .see_state = State::PeasantRun1, .pain_state = State::PeasantPain1, .melee_state = State::PeasantMelee1,
    .death_state = State::PeasantDie1, .gib_state = State::PeasantGib1, .crash_state = State::PeasantWounded1,
    .see_sound = Sound::Rebact, .attack_sound = Sound::Meatht, .pain_sound = Sound::Pespna,
    .death_sound = Sound::Psdtha, .active_sound = Sound::Rebact}},
  {Thing::Peasant17, {
    .editor_number = 176, .health = 31, .pain_chance = 200, .speed = 8, .height = 56_fx,
    .flags = {Solid, Shootable, JustHit, CountsAsKill}, .game_flags = {LightGreen}, .spawn_state = State::Peasant,
    .see_state = State::PeasantRun1, .pain_state = State::PeasantPain1, .melee_state = State::PeasantMelee1,
    .death_state = State::PeasantDie1, .gib_state = State::PeasantGib1, .crash_state = State::PeasantWounded1,
    .see_sound = Sound::Rebact, .attack_sound = Sound::Meatht, .pain_sound = Sound::Pespna,
    .death_sound = Sound::Psdtha, .active_sound = Sound::Rebact}},
  {Thing::Peasant18, {
    .editor_number = 177, .health = 31, .pain_chance = 200, .speed = 8, .height = 56_fx,
    .flags = {Solid, Shootable, JustHit, CountsAsKill}, .game_flags = {LightGreen}, .spawn_state = State::Peasant,
    .see_state = State::PeasantRun1, .pain_state = State::PeasantPain1, .melee_state = State::PeasantMelee1,
    .death_state = State::PeasantDie1, .gib_state = State::PeasantGib1, .crash_state = State::PeasantWounded1,
    .see_sound = Sound::Rebact, .attack_sound = Sound::Meatht, .pain_sound = Sound::Pespna,
    .death_sound = Sound::Psdtha, .active_sound = Sound::Rebact}},
  {Thing::Peasant19, {
    .editor_number = 178, .health = 31, .pain_chance = 200, .speed = 8, .height = 56_fx,
    .flags = {Solid, Shootable, JustHit, CountsAsKill}, .game_flags = {Gold}, .spawn_state = State::Peasant,
    .see_state = State::PeasantRun1, .pain_state = State::PeasantPain1, .melee_state = State::PeasantMelee1,
    .death_state = State::PeasantDie1, .gib_state = State::PeasantGib1, .crash_state = State::PeasantWounded1,
    .see_sound = Sound::Rebact, .attack_sound = Sound::Meatht, .pain_sound = Sound::Pespna,
    .death_sound = Sound::Psdtha, .active_sound = Sound::Rebact}},
  {Thing::Peasant20, {
    .editor_number = 179, .health = 31, .pain_chance = 200, .speed = 8, .height = 56_fx,
    .flags = {Solid, Shootable, JustHit, CountsAsKill}, .game_flags = {Gold}, .spawn_state = State::Peasant,
    .see_state = State::PeasantRun1, .pain_state = State::PeasantPain1, .melee_state = State::PeasantMelee1,
    .death_state = State::PeasantDie1, .gib_state = State::PeasantGib1, .crash_state = State::PeasantWounded1,
    .see_sound = Sound::Rebact, .attack_sound = Sound::Meatht, .pain_sound = Sound::Pespna,
    .death_sound = Sound::Psdtha, .active_sound = Sound::Rebact}},
  {Thing::Peasant21, {
    .editor_number = 180, .health = 31, .pain_chance = 200, .speed = 8, .height = 56_fx,
    .flags = {Solid, Shootable, JustHit, CountsAsKill}, .game_flags = {Gold}, .spawn_state = State::Peasant,
    .see_state = State::PeasantRun1, .pain_state = State::PeasantPain1, .melee_state = State::PeasantMelee1,
    .death_state = State::PeasantDie1, .gib_state = State::PeasantGib1, .crash_state = State::PeasantWounded1,
    .see_sound = Sound::Rebact, .attack_sound = Sound::Meatht, .pain_sound = Sound::Pespna,
    .death_sound = Sound::Psdtha, .active_sound = Sound::Rebact}},
  {Thing::Peasant22, {
    .editor_number = 181, .health = 31, .pain_chance = 200, .speed = 8, .height = 56_fx,
    .flags = {Solid, Shootable, JustHit, CountsAsKill}, .game_flags = {Blue}, .spawn_state = State::Peasant,
    .see_state = State::PeasantRun1, .pain_state = State::PeasantPain1, .melee_state = State::PeasantMelee1,
    .death_state = State::PeasantDie1, .gib_state = State::PeasantGib1, .crash_state = State::PeasantWounded1,
    .see_sound = Sound::Rebact, .attack_sound = Sound::Meatht, .pain_sound = Sound::Pespna,
    .death_sound = Sound::Psdtha, .active_sound = Sound::Rebact}},
  {Thing::Zombie, {
    .editor_number = 169, .health = 31, .height = 56_fx, .flags = {Solid, Shootable, CountsAsKill}, .game_flags = {Red},
    .spawn_state = State::Zombie, .pain_state = State::ZombiePain, .death_state = State::PeasantGib1,
    .death_sound = Sound::Psdtha}},
  {Thing::AcolyteToBe, {
    .editor_number = 201, .health = 61, .pain_chance = 255, .height = 56_fx, .flags = {Solid, Shootable, CountsAsKill},
    .spawn_state = State::AcolyteToBe, .pain_state = State::AcolyteToBePain, .death_state = State::AcolyteGib1,
    .death_sound = Sound::Psdtha}},
  {Thing::ZombieSpawner, {
    .editor_number = 170, .health = 20, .flags = {Shootable, Invisible}, .spawn_state = State::ZombieSpawner,
    .active_sound = Sound::Telept}},
  {Thing::Tank1, {
    .editor_number = 209, .radius = 16_fx, .height = 192_fx, .mass = 50000, .flags = {Solid},
    .spawn_state = State::Tank1Frame1}},
  {Thing::Tank2, {
    .editor_number = 210, .radius = 16_fx, .height = 192_fx, .mass = 50000, .flags = {Solid},
    .spawn_state = State::Tank2Frame1}},
  {Thing::Tank3, {
    .editor_number = 211, .radius = 16_fx, .height = 192_fx, .mass = 50000, .flags = {Solid},
    .spawn_state = State::Tank3Frame1}},
  {Thing::Tank4, {
    .editor_number = 213, .radius = 16_fx, .height = 56_fx, .mass = 50000, .flags = {Solid},
    .spawn_state = State::Tank4Frame1}},
  {Thing::Tank5, {
    .editor_number = 214, .radius = 16_fx, .height = 56_fx, .mass = 50000, .flags = {Solid},
    .spawn_state = State::Tank5Frame1}},
  {Thing::Tank6, {
    .editor_number = 229, .radius = 16_fx, .height = 56_fx, .mass = 50000, .flags = {Solid},
    .spawn_state = State::Tank6Frame1}},
  {Thing::KneelingMan, {
    .editor_number = 204, .health = 51, .pain_chance = 255, .radius = 6_fx, .height = 6_fx, .mass = 50000,
    .flags = {Solid, Shootable, NoBlood, CountsAsKill}, .game_flags = {WontTalk}, .spawn_state = State::KneelingMan1,
    .see_state = State::KneelingMan1, .pain_state = State::KneelingManPain1, .death_state = State::KneelingManDie1,
    .crash_state = State::KneelingManWounded1, .pain_sound = Sound::Static, .death_sound = Sound::Static,
    .active_sound = Sound::Chant}},
  {Thing::Beggar1, {
    .editor_number = 141, .health = 20, .pain_chance = 250, .speed = 3, .height = 56_fx,
    .flags = {Solid, Shootable, JustHit, CountsAsKill}, .spawn_state = State::Beggar, .see_state = State::BeggarRun1,
    .pain_state = State::BeggarPain1, .melee_state = State::BeggarMelee1, .death_state = State::BeggarDie1,
    .gib_state = State::BeggarGib, .attack_sound = Sound::Meatht, .pain_sound = Sound::Pespna,
    .death_sound = Sound::Psdtha}},
  {Thing::Beggar2, {
    .editor_number = 155, .health = 20, .pain_chance = 250, .speed = 3, .height = 56_fx,
    .flags = {Solid, Shootable, JustHit, CountsAsKill}, .spawn_state = State::Beggar, .see_state = State::BeggarRun1,
    .pain_state = State::BeggarPain1, .melee_state = State::BeggarMelee1, .death_state = State::BeggarDie1,
    .gib_state = State::BeggarGib, .attack_sound = Sound::Meatht, .pain_sound = Sound::Pespna,
    .death_sound = Sound::Psdtha}},
  {Thing::Beggar3, {
    .editor_number = 156, .health = 20, .pain_chance = 250, .speed = 3, .height = 56_fx,
    .flags = {Solid, Shootable, JustHit, CountsAsKill}, .spawn_state = State::Beggar, .see_state = State::BeggarRun1,
    .pain_state = State::BeggarPain1, .melee_state = State::BeggarMelee1, .death_state = State::BeggarDie1,
    .gib_state = State::BeggarGib, .attack_sound = Sound::Meatht, .pain_sound = Sound::Pespna,
    .death_sound = Sound::Psdtha}},
  {Thing::Beggar4, {
    .editor_number = 157, .health = 20, .pain_chance = 250, .speed = 3, .height = 56_fx,
    .flags = {Solid, Shootable, JustHit, CountsAsKill}, .spawn_state = State::Beggar, .see_state = State::BeggarRun1,
    .pain_state = State::BeggarPain1, .melee_state = State::BeggarMelee1, .death_state = State::BeggarDie1,
    .gib_state = State::BeggarGib, .attack_sound = Sound::Meatht, .pain_sound = Sound::Pespna,
    .death_sound = Sound::Psdtha}},
  {Thing::Beggar5, {
    .editor_number = 158, .health = 20, .pain_chance = 250, .speed = 3, .height = 56_fx,
    .flags = {Solid, Shootable, JustHit, CountsAsKill}, .spawn_state = State::Beggar, .see_state = State::BeggarRun1,
    .pain_state = State::BeggarPain1, .melee_state = State::BeggarMelee1, .death_state = State::BeggarDie1,
    .gib_state = State::BeggarGib, .attack_sound = Sound::Meatht, .pain_sound = Sound::Pespna,
    .death_sound = Sound::Psdtha}},
  {Thing::Rebel1, {
    .editor_number = 9, .health = 60, .pain_chance = 250, .speed = 8, .height = 56_fx,
    .flags = {Solid, Shootable, CountsAsKill}, .game_flags = {Ally}, .spawn_state = State::Rebel,
    .see_state = State::RebelRun1, .pain_state = State::RebelPain1, .missile_state = State::RebelAttack1,
    .death_state = State::RebelDie1, .gib_state = State::RebelGib1, .see_sound = Sound::Wpnup,
    .pain_sound = Sound::Pespna, .death_sound = Sound::Rebdth, .active_sound = Sound::Rebact, .drops = Thing::Clip}},
  {Thing::Rebel2, {
    .editor_number = 144, .health = 60, .pain_chance = 250, .speed = 8, .height = 56_fx,
    .flags = {Solid, Shootable, CountsAsKill}, .game_flags = {Ally}, .spawn_state = State::Rebel,
    .see_state = State::RebelRun1, .pain_state = State::RebelPain1, .missile_state = State::RebelAttack1,
    .death_state = State::RebelDie1, .gib_state = State::RebelGib1, .see_sound = Sound::Wpnup,
    .pain_sound = Sound::Pespna, .death_sound = Sound::Rebdth, .active_sound = Sound::Rebact}},
  {Thing::Rebel3, {
    .editor_number = 145, .health = 60, .pain_chance = 250, .speed = 8, .height = 56_fx,
    .flags = {Solid, Shootable, CountsAsKill}, .game_flags = {Ally}, .spawn_state = State::Rebel,
    .see_state = State::RebelRun1, .pain_state = State::RebelPain1, .missile_state = State::RebelAttack1,
    .death_state = State::RebelDie1, .gib_state = State::RebelGib1, .see_sound = Sound::Wpnup,
    .pain_sound = Sound::Pespna, .death_sound = Sound::Rebdth, .active_sound = Sound::Rebact}},
  {Thing::Rebel4, {
    .editor_number = 149, .health = 60, .pain_chance = 250, .speed = 8, .height = 56_fx,
    .flags = {Solid, Shootable, CountsAsKill}, .game_flags = {Ally}, .spawn_state = State::Rebel,
    .see_state = State::RebelRun1, .pain_state = State::RebelPain1, .missile_state = State::RebelAttack1,
    .death_state = State::RebelDie1, .gib_state = State::RebelGib1, .see_sound = Sound::Wpnup,
    .pain_sound = Sound::Pespna, .death_sound = Sound::Rebdth, .active_sound = Sound::Rebact}},
  {Thing::Rebel5, {
    .editor_number = 150, .health = 60, .pain_chance = 250, .speed = 8, .height = 56_fx,
    .flags = {Solid, Shootable, CountsAsKill}, .game_flags = {Ally}, .spawn_state = State::Rebel,
    .see_state = State::RebelRun1, .pain_state = State::RebelPain1, .missile_state = State::RebelAttack1,
    .death_state = State::RebelDie1, .gib_state = State::RebelGib1, .see_sound = Sound::Wpnup,
    .pain_sound = Sound::Pespna, .death_sound = Sound::Rebdth, .active_sound = Sound::Rebact}},
  {Thing::Rebel6, {
    .editor_number = 151, .health = 60, .pain_chance = 250, .speed = 8, .height = 56_fx,
    .flags = {Solid, Shootable, CountsAsKill}, .game_flags = {Ally}, .spawn_state = State::Rebel,
    .see_state = State::RebelRun1, .pain_state = State::RebelPain1, .missile_state = State::RebelAttack1,
    .death_state = State::RebelDie1, .gib_state = State::RebelGib1, .see_sound = Sound::Wpnup,
    .pain_sound = Sound::Pespna, .death_sound = Sound::Rebdth, .active_sound = Sound::Rebact}},
  {Thing::Macil, {
    .editor_number = 64, .health = 95, .pain_chance = 250, .speed = 8, .height = 56_fx,
    .flags = {Solid, Shootable, CountsAsKill, NotInDeathmatch}, .spawn_state = State::Macil,
    .see_state = State::MacilRun1, .pain_state = State::MacilPain1, .missile_state = State::MacilAttack1,
    .death_state = State::MacilRun1, .see_sound = Sound::Agrsee, .pain_sound = Sound::Pespna,
    .active_sound = Sound::Rebact, .drops = Thing::BulletBox}},
  {Thing::TraitorMacil, {
    .editor_number = 200, .health = 95, .pain_chance = 200, .speed = 8, .height = 56_fx,
    .flags = {Solid, Shootable, CountsAsKill, NotInDeathmatch}, .game_flags = {Spectral}, .spawn_state = State::Macil,
    .see_state = State::MacilRun1, .pain_state = State::MacilPain1, .missile_state = State::TraitorMacilAttack1,
    .death_state = State::TraitorMacilDie1, .gib_state = State::TraitorMacilDie1, .see_sound = Sound::Agrsee,
    .pain_sound = Sound::Pespna, .death_sound = Sound::Slop, .active_sound = Sound::Rebact}},
  {Thing::MissileSmoke, {
    .flags = {Intangible, NoGravity, Fuzzy}, .spawn_state = State::MissileSmoke1, .see_sound = Sound::Rflite}},
  {Thing::Reaver, {
    .editor_number = 3001, .health = 150, .pain_chance = 128, .speed = 12, .height = 60_fx, .mass = 500,
    .flags = {Solid, Shootable, NoBlood, CountsAsKill}, .game_flags = {WontTalk}, .spawn_state = State::Reaver1,
    .see_state = State::ReaverRun1, .pain_state = State::ReaverPain1, .melee_state = State::ReaverMelee1,
    .missile_state = State::ReaverAttack1, .death_state = State::ReaverDie1, .gib_state = State::ReaverGib1,
    .see_sound = Sound::Revsee, .pain_sound = Sound::Reavpn, .death_sound = Sound::Revdth,
    .active_sound = Sound::Revact}},
  {Thing::TanAcolyte, {
    .editor_number = 3002, .health = 70, .pain_chance = 150, .speed = 7, .radius = 24_fx, .height = 64_fx, .mass = 400,
    .flags = {Solid, Shootable, CountsAsKill}, .spawn_state = State::Acolyte, .see_state = State::AcolyteRun1,
    .pain_state = State::AcolytePain, .missile_state = State::AcolyteAttack1, .death_state = State::AcolyteDie1,
    .gib_state = State::AcolyteGib1, .see_sound = Sound::Agrsee, .attack_sound = Sound::Rifle,
    .pain_sound = Sound::Agrdpn, .death_sound = Sound::Agrdth, .active_sound = Sound::Agrac1, .drops = Thing::Clip}},
  {Thing::RedAcolyte, {
    .editor_number = 142, .health = 70, .pain_chance = 150, .speed = 7, .radius = 24_fx, .height = 64_fx, .mass = 400,
    .flags = {Solid, Shootable, CountsAsKill}, .game_flags = {Red}, .spawn_state = State::Acolyte,
    .see_state = State::AcolyteRun1, .pain_state = State::AcolytePain, .missile_state = State::AcolyteAttack1,
    .death_state = State::AcolyteDie1, .gib_state = State::AcolyteGib1, .see_sound = Sound::Agrsee,
    .attack_sound = Sound::Rifle, .pain_sound = Sound::Agrdpn, .death_sound = Sound::Agrdth,
    .active_sound = Sound::Agrac2}},
  {Thing::RustAcolyte, {
    .editor_number = 143, .health = 70, .pain_chance = 150, .speed = 7, .radius = 24_fx, .height = 64_fx, .mass = 400,
    .flags = {Solid, Shootable, CountsAsKill}, .game_flags = {Rust}, .spawn_state = State::Acolyte,
    .see_state = State::AcolyteRun1, .pain_state = State::AcolytePain, .missile_state = State::AcolyteAttack1,
    .death_state = State::AcolyteDie1, .gib_state = State::AcolyteGib1, .see_sound = Sound::Agrsee,
    .attack_sound = Sound::Rifle, .pain_sound = Sound::Agrdpn, .death_sound = Sound::Agrdth,
    .active_sound = Sound::Agrac3}},
  {Thing::GreyAcolyte, {
    .editor_number = 146, .health = 70, .pain_chance = 150, .speed = 7, .radius = 24_fx, .height = 64_fx, .mass = 400,
    .flags = {Solid, Shootable, CountsAsKill}, .game_flags = {Grey}, .spawn_state = State::Acolyte,
    .see_state = State::AcolyteRun1, .pain_state = State::AcolytePain, .missile_state = State::AcolyteAttack1,
    .death_state = State::AcolyteDie1, .gib_state = State::AcolyteGib1, .see_sound = Sound::Agrsee,
    .attack_sound = Sound::Rifle, .pain_sound = Sound::Agrdpn, .death_sound = Sound::Agrdth,
    .active_sound = Sound::Agrac1}},
  {Thing::GreenAcolyte, {
    .editor_number = 147, .health = 70, .pain_chance = 150, .speed = 7, .radius = 24_fx, .height = 64_fx, .mass = 400,
    .flags = {Solid, Shootable, CountsAsKill}, .game_flags = {Green}, .spawn_state = State::Acolyte,
    .see_state = State::AcolyteRun1, .pain_state = State::AcolytePain, .missile_state = State::AcolyteAttack1,
    .death_state = State::AcolyteDie1, .gib_state = State::AcolyteGib1, .see_sound = Sound::Agrsee,
    .attack_sound = Sound::Rifle, .pain_sound = Sound::Agrdpn, .death_sound = Sound::Agrdth,
    .active_sound = Sound::Agrac2}},
  {Thing::GoldAcolyte, {
    .editor_number = 148, .health = 70, .pain_chance = 150, .speed = 7, .radius = 24_fx, .height = 64_fx, .mass = 400,
    .flags = {Solid, Shootable, CountsAsKill}, .game_flags = {Gold}, .spawn_state = State::Acolyte,
    .see_state = State::AcolyteRun1, .pain_state = State::AcolytePain, .missile_state = State::AcolyteAttack1,
    .death_state = State::AcolyteDie1, .gib_state = State::AcolyteGib1, .see_sound = Sound::Agrsee,
    .attack_sound = Sound::Rifle, .pain_sound = Sound::Agrdpn, .death_sound = Sound::Agrdth,
    .active_sound = Sound::Agrac3}},
  {Thing::LightGreenAcolyte, {
    .editor_number = 232, .health = 60, .pain_chance = 150, .speed = 7, .radius = 24_fx, .height = 64_fx, .mass = 400,
    .flags = {Solid, Shootable, CountsAsKill}, .game_flags = {LightGreen}, .spawn_state = State::Acolyte,
    .see_state = State::AcolyteRun1, .pain_state = State::AcolytePain, .missile_state = State::AcolyteAttack1,
    .death_state = State::AcolyteDie1, .gib_state = State::AcolyteGib1, .see_sound = Sound::Agrsee,
    .attack_sound = Sound::Rifle, .pain_sound = Sound::Agrdpn, .death_sound = Sound::Agrdth,
    .active_sound = Sound::Agrac3}},
  {Thing::BlueAcolyte, {
    .editor_number = 231, .health = 60, .pain_chance = 150, .speed = 7, .radius = 24_fx, .height = 64_fx, .mass = 400,
    .flags = {Solid, Shootable, CountsAsKill}, .game_flags = {Blue}, .spawn_state = State::Acolyte,
    .see_state = State::AcolyteRun1, .pain_state = State::AcolytePain, .missile_state = State::AcolyteAttack1,
    .death_state = State::AcolyteDie1, .gib_state = State::AcolyteGib1, .see_sound = Sound::Agrsee,
    .attack_sound = Sound::Rifle, .pain_sound = Sound::Agrdpn, .death_sound = Sound::Agrdth,
    .active_sound = Sound::Agrac3}},
  {Thing::ShadowAcolyte, {
    .editor_number = 58, .health = 70, .pain_chance = 150, .speed = 7, .radius = 24_fx, .height = 64_fx, .mass = 400,
    .flags = {Solid, Shootable, CountsAsKill}, .spawn_state = State::Acolyte, .see_state = State::ShadowAcolyteRun,
    .pain_state = State::ShadowAcolytePain1, .missile_state = State::AcolyteAttack1, .death_state = State::AcolyteDie1,
    .gib_state = State::AcolyteGib1, .see_sound = Sound::Agrsee, .attack_sound = Sound::Rifle,
    .pain_sound = Sound::Agrdpn, .death_sound = Sound::Agrdth, .active_sound = Sound::Agrac2, .drops = Thing::Clip}},
  {Thing::Templar, {
    .editor_number = 3003, .health = 300, .pain_chance = 100, .speed = 8, .height = 60_fx, .mass = 500,
    .flags = {Solid, Shootable, NoBlood, CountsAsKill}, .spawn_state = State::Templar, .see_state = State::TemplarRun1,
    .pain_state = State::TemplarPain1, .melee_state = State::TemplarMelee1, .missile_state = State::TemplarAttack1,
    .death_state = State::TemplarDie1, .see_sound = Sound::Pgrsee, .pain_sound = Sound::Pgrdpn,
    .death_sound = Sound::Pgrdth, .active_sound = Sound::Pgract, .drops = Thing::EnergyPod}},
  {Thing::Crusader, {
    .editor_number = 3005, .health = 400, .pain_chance = 128, .speed = 8, .radius = 40_fx, .height = 56_fx, .mass = 400,
    .flags = {Solid, Shootable, NoBlood, CountsAsKill}, .game_flags = {WontTalk}, .spawn_state = State::Crusader,
    .see_state = State::CrusaderRun1, .pain_state = State::CrusaderPain, .missile_state = State::CrusaderAttack1,
    .death_state = State::CrusaderDie1, .see_sound = Sound::Rb2see, .pain_sound = Sound::Rb2pn,
    .death_sound = Sound::Rb2dth, .active_sound = Sound::Rb2act, .drops = Thing::EnergyPod}},
  {Thing::Bishop, {
    .editor_number = 187, .health = 500, .pain_chance = 128, .speed = 8, .radius = 40_fx, .height = 56_fx, .mass = 500,
    .flags = {Solid, Shootable, NoBlood, CountsAsKill, NotInDeathmatch}, .game_flags = {WontTalk},
    .spawn_state = State::Bishop, .see_state = State::BishopRun1, .pain_state = State::BishopPain,
    .missile_state = State::BishopAttack1, .death_state = State::BishopDie1, .see_sound = Sound::Rb2see,
    .pain_sound = Sound::Rb2pn, .death_sound = Sound::Pgrdth, .active_sound = Sound::Rb2act,
    .drops = Thing::MissileCrate}},
  {Thing::Oracle, {
    .editor_number = 199, .health = 1, .radius = 15_fx, .height = 56_fx,
    .flags = {Solid, Shootable, NoBlood, CountsAsKill, NotInDeathmatch}, .spawn_state = State::Oracle,
    .death_state = State::OracleDie1, .drops = Thing::Meat}},
  {Thing::Loremaster, {
    .editor_number = 12, .health = 800, .speed = 10, .radius = 15_fx, .height = 56_fx,
    .flags = {Solid, Shootable, NoGravity, Floats, NoBlood, CountsAsKill, NotInDeathmatch},
    .game_flags = {Vigilant, WontTalk}, .spawn_state = State::Loremaster1, .see_state = State::LoremasterRun1,
    .melee_state = State::LoremasterMelee1, .missile_state = State::LoremasterAttack1,
    .death_state = State::LoremasterDie1, .see_sound = Sound::Lorsee, .attack_sound = Sound::Revbld,
    .pain_sound = Sound::Lorpn, .death_sound = Sound::Slop, .active_sound = Sound::Tend, .drops = Thing::Junk}},
  {Thing::ProgrammerSpectre, {
    .editor_number = 129, .pain_chance = 250, .speed = 12, .radius = 64_fx, .height = 64_fx, .mass = 1000,
    .flags = {Pickup, Solid, Shootable, NoGravity, Floats, Fuzzy, CountsAsKill, NotInDeathmatch},
    .game_flags = {Vigilant, WontTalk, Faint, Spectral}, .spawn_state = State::Spectre1,
    .see_state = State::SpectreRun1, .pain_state = State::SpectrePain, .melee_state = State::SpectreMelee1,
    .missile_state = State::SpectreAttack1, .death_state = State::SpectreDie1, .see_sound = Sound::Alnsee,
    .attack_sound = Sound::Revbld, .pain_sound = Sound::Alnpn, .death_sound = Sound::Alndth,
    .active_sound = Sound::Alnact}},
  {Thing::SpectreChunk, {.flags = {Intangible, NoClip, NotInDeathmatch}, .spawn_state = State::SpectreChunk1}},
  {Thing::SpectreHead, {.flags = {Intangible, NoClip, NotInDeathmatch}, .spawn_state = State::SpectreHead1}},
  {Thing::BishopSpectre, {
    .editor_number = 75, .health = 1200, .pain_chance = 50, .speed = 12, .radius = 24_fx, .height = 64_fx, .mass = 1000,
    .flags = {Pickup, Solid, Shootable, NoGravity, Floats, Fuzzy, CountsAsKill, NotInDeathmatch},
    .game_flags = {Vigilant, WontTalk, Faint, Spectral}, .spawn_state = State::Spectre1,
    .see_state = State::SpectreRun1, .pain_state = State::SpectrePain, .melee_state = State::SpectreMelee1,
    .missile_state = State::BishopSpectreAttack1, .death_state = State::SpectreDie1, .see_sound = Sound::Alnsee,
    .attack_sound = Sound::Revbld, .pain_sound = Sound::Alnpn, .death_sound = Sound::Alndth,
    .active_sound = Sound::Alnact, .drops = Thing::Sigil2}},
  {Thing::OracleSpectre, {
    .editor_number = 76, .health = 1500, .pain_chance = 50, .speed = 12, .radius = 24_fx, .height = 64_fx, .mass = 1000,
    .flags = {Pickup, Solid, Shootable, NoGravity, Floats, Fuzzy, CountsAsKill, NotInDeathmatch},
    .game_flags = {Vigilant, WontTalk, Faint, Spectral}, .spawn_state = State::OracleSpectre1,
    .see_state = State::OracleSpectreRun1, .pain_state = State::OracleSpectrePain,
    .melee_state = State::OracleSpectreMelee1, .missile_state = State::OracleSpectreAttack1,
    .death_state = State::SpectreDie1, .see_sound = Sound::Alnsee, .attack_sound = Sound::Revbld,
    .pain_sound = Sound::Alnpn, .death_sound = Sound::Alndth, .active_sound = Sound::Alnact, .drops = Thing::Sigil3}},
  {Thing::MacilSpectre, {
    .editor_number = 167, .health = 1700, .pain_chance = 50, .speed = 12, .radius = 24_fx, .height = 64_fx,
    .mass = 1000, .flags = {Pickup, Solid, Shootable, NoGravity, Floats, Fuzzy, CountsAsKill, NotInDeathmatch},
    .game_flags = {Vigilant, WontTalk, Faint, Spectral}, .spawn_state = State::Spectre1,
    .see_state = State::SpectreRun1, .pain_state = State::SpectrePain, .melee_state = State::SpectreMelee1,
    .missile_state = State::MacilSpectreAttack1, .death_state = State::SpectreDie1, .see_sound = Sound::Alnsee,
    .attack_sound = Sound::Revbld, .pain_sound = Sound::Alnpn, .death_sound = Sound::Alndth,
    .active_sound = Sound::Alnact, .drops = Thing::Sigil4}},
  {Thing::LoremasterSpectre, {
    .editor_number = 168, .health = 2000, .pain_chance = 50, .speed = 12, .radius = 24_fx, .height = 64_fx,
    .mass = 1000, .flags = {Pickup, Solid, Shootable, NoGravity, Floats, Fuzzy, CountsAsKill, NotInDeathmatch},
    .game_flags = {Vigilant, WontTalk, Faint, Spectral}, .spawn_state = State::Spectre1,
    .see_state = State::SpectreRun1, .pain_state = State::SpectrePain, .melee_state = State::SpectreMelee1,
    .missile_state = State::LoremasterSpectreAttack1, .death_state = State::SpectreDie1, .see_sound = Sound::Alnsee,
    .attack_sound = Sound::Revbld, .pain_sound = Sound::Alnpn, .death_sound = Sound::Alndth,
    .active_sound = Sound::Alnact, .drops = Thing::Sigil5}},
  {Thing::Entity, {
    .editor_number = 128, .health = 2500, .pain_chance = 255, .speed = 13, .radius = 130_fx, .height = 200_fx,
    .mass = 1000, .flags = {Pickup, Solid, Shootable, NoGravity, Floats, Fuzzy, CountsAsKill, NotInDeathmatch},
    .game_flags = {Vigilant, WontTalk, Faint, Spectral}, .spawn_state = State::Entity1, .see_state = State::EntityRun1,
    .pain_state = State::EntityPain, .melee_state = State::EntityMelee1, .missile_state = State::EntityAttack1,
    .death_state = State::EntityDie1, .see_sound = Sound::Mnalse, .attack_sound = Sound::Revbld,
    .pain_sound = Sound::Alnpn, .death_sound = Sound::Mnaldt, .active_sound = Sound::Alnact}},
  {Thing::Subentity, {
    .health = 990, .pain_chance = 255, .speed = 14, .radius = 130_fx, .height = 200_fx, .mass = 1000,
    .flags = {Pickup, Solid, Shootable, NoGravity, Floats, Fuzzy, CountsAsKill, NotInDeathmatch},
    .game_flags = {Vigilant, WontTalk, Faint, Spectral}, .spawn_state = State::Subentity,
    .see_state = State::SubentityRun1, .pain_state = State::SubentityPain, .melee_state = State::SubentityMelee1,
    .missile_state = State::SubentityAttack1, .death_state = State::SubentityDie1, .see_sound = Sound::Alnsee,
    .attack_sound = Sound::Revbld, .pain_sound = Sound::Alnpn, .death_sound = Sound::Alndth,
    .active_sound = Sound::Alnact}},
  {Thing::EntityNest, {
    .editor_number = 26, .radius = 84_fx, .height = 47_fx, .flags = {Solid, NotInDeathmatch},
    .spawn_state = State::EntityNest}},
  {Thing::EntityPod, {
    .editor_number = 198, .radius = 25_fx, .height = 91_fx, .flags = {Solid, NotInDeathmatch},
    .spawn_state = State::EntityPod, .see_state = State::EntityPodRun1, .see_sound = Sound::Slop}},
  {Thing::SigilBolt, {
    .speed = per_tic(30), .radius = 8_fx, .damage = 70, .flags = {Intangible, NoGravity, DropsOffLedges, Missile},
    .game_flags = {Spectral}, .spawn_state = State::SigilBolt1, .death_state = State::SigilBoltDie,
    .see_sound = Sound::Sigil, .death_sound = Sound::Sglhit}},
  {Thing::SpectreBolt, {
    .speed = per_tic(30), .radius = 8_fx, .damage = 20, .flags = {Intangible, NoGravity, DropsOffLedges, Missile},
    .game_flags = {Spectral}, .spawn_state = State::SigilBolt1, .death_state = State::SigilBoltDie,
    .see_sound = Sound::Sigil, .death_sound = Sound::Sglhit}},
  {Thing::SigilBall, {
    .speed = per_tic(30), .radius = 8_fx, .damage = 70, .flags = {Intangible, NoGravity, DropsOffLedges, Missile},
    .game_flags = {Spectral}, .spawn_state = State::SigilBall1, .death_state = State::SigilBoltDie,
    .see_sound = Sound::Sigil, .death_sound = Sound::Sglhit}},
  {Thing::SpectreBall, {
    .speed = per_tic(30), .radius = 8_fx, .damage = 20, .flags = {Intangible, NoGravity, DropsOffLedges, Missile},
    .game_flags = {Spectral}, .spawn_state = State::SigilBall1, .death_state = State::SigilBoltDie,
    .see_sound = Sound::Sigil, .death_sound = Sound::Sglhit}},
  {Thing::SigilOffshoot, {
    .speed = per_tic(30), .radius = 8_fx, .damage = 10, .flags = {Intangible, NoGravity, DropsOffLedges, Missile},
    .game_flags = {Spectral}, .spawn_state = State::SigilBolt1, .death_state = State::SigilBoltDie,
    .see_sound = Sound::Sigil, .death_sound = Sound::Sglhit}},
  {Thing::SigilTrail, {.flags = {Intangible, NoGravity, DropsOffLedges}, .spawn_state = State::SigilTrail1}},
  {Thing::SigilBlast, {
    .speed = per_tic(18), .height = 40_fx, .damage = 130, .flags = {Intangible, NoGravity, DropsOffLedges, Missile},
    .game_flags = {Spectral}, .spawn_state = State::SigilBlast1, .death_state = State::SigilBlastDie1,
    .see_sound = Sound::Sigil, .death_sound = Sound::Sglhit}},
  {Thing::SpectreBlast, {
    .speed = per_tic(18), .height = 40_fx, .damage = 30, .flags = {Intangible, NoGravity, DropsOffLedges, Missile},
    .game_flags = {Spectral}, .spawn_state = State::SigilBlast1, .death_state = State::SigilBlastDie1,
    .see_sound = Sound::Sigil, .death_sound = Sound::Sglhit}},
  {Thing::LeftLightning, {
    .speed = per_tic(22), .radius = 8_fx, .height = 24_fx, .damage = 100,
    .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {Spectral},
    .spawn_state = State::LeftLightning1, .death_state = State::LeftLightningDie1, .see_sound = Sound::Sigil,
    .death_sound = Sound::Sglhit}},
  {Thing::RightLightning, {
    .speed = per_tic(22), .radius = 8_fx, .height = 24_fx, .damage = 50,
    .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .game_flags = {Spectral},
    .spawn_state = State::LeftLightning1, .death_state = State::LeftLightningDie1, .see_sound = Sound::Sigil,
    .death_sound = Sound::Sglhit}},
  {Thing::Storm, {
    .reaction_time = 70, .speed = per_tic(18), .flags = {Intangible, Fuzzy}, .spawn_state = State::Storm1,
    .death_state = State::StormDie}},
  {Thing::SigilSeeker, {
    .speed = per_tic(28), .radius = 8_fx, .damage = 120, .flags = {Intangible, NoGravity, DropsOffLedges, Missile},
    .game_flags = {Spectral}, .spawn_state = State::SigilSeeker1, .death_state = State::StormDie,
    .see_sound = Sound::Sigil, .death_sound = Sound::Sglhit}},
  {Thing::SpectreSeeker, {
    .speed = per_tic(28), .radius = 8_fx, .damage = 60, .flags = {Intangible, NoGravity, DropsOffLedges, Missile},
    .game_flags = {Spectral}, .spawn_state = State::SigilSeeker1, .death_state = State::StormDie,
    .see_sound = Sound::Sigil, .death_sound = Sound::Sglhit}},
  {Thing::Sentinel, {
    .editor_number = 3006, .health = 100, .pain_chance = 255, .speed = 7, .radius = 23_fx, .height = 53_fx, .mass = 300,
    .flags = {Solid, Shootable, HangsFromCeiling, NoGravity, Floats, NoBlood, CountsAsKill},
    .game_flags = {Vigilant, WontTalk}, .spawn_state = State::Sentinel, .see_state = State::SentinelRun1,
    .pain_state = State::SentinelPain, .missile_state = State::SentinelAttack1, .death_state = State::SentinelDie1,
    .see_sound = Sound::Sntsee, .death_sound = Sound::Sntdth, .active_sound = Sound::Sntact}},
  {Thing::Stalker, {
    .editor_number = 186, .health = 80, .pain_chance = 40, .speed = 16, .radius = 31_fx, .height = 25_fx,
    .flags = {Solid, Shootable, HangsFromCeiling, NoGravity, DropsOffLedges, NoBlood, CountsAsKill},
    .game_flags = {WontTalk}, .spawn_state = State::Stalker, .see_state = State::StalkerRun1,
    .pain_state = State::StalkerPain, .melee_state = State::StalkerMelee1, .death_state = State::StalkerDie1,
    .see_sound = Sound::Spisit, .attack_sound = Sound::Spdatk, .pain_sound = Sound::Spdatk,
    .death_sound = Sound::Spidth, .active_sound = Sound::Spisit}},
  {Thing::Inquisitor, {
    .editor_number = 16, .speed = 12, .radius = 40_fx, .height = 110_fx, .mass = 1000,
    .flags = {Solid, Shootable, DropsOffLedges, NoBlood, CountsAsKill}, .spawn_state = State::Inquisitor1,
    .see_state = State::InquisitorRun1, .missile_state = State::InquisitorAttack1, .death_state = State::InquisitorDie1,
    .see_sound = Sound::Inqsee, .death_sound = Sound::Inqdth, .active_sound = Sound::Inqact}},
  {Thing::InquisitorArm, {.speed = 25, .flags = {Intangible, NoClip, NoBlood}, .spawn_state = State::InquisitorArm1}},
  {Thing::Programmer, {
    .editor_number = 71, .health = 1100, .pain_chance = 50, .speed = 26, .radius = 45_fx, .height = 60_fx, .mass = 800,
    .damage = 4, .flags = {Solid, Shootable, NoGravity, Floats, NoBlood, CountsAsKill, NotInDeathmatch},
    .game_flags = {Vigilant}, .spawn_state = State::Programmer1, .see_state = State::ProgrammerRun1,
    .pain_state = State::ProgrammerPain1, .melee_state = State::ProgrammerMelee1,
    .missile_state = State::ProgrammerAttack1, .death_state = State::ProgrammerDie1, .attack_sound = Sound::Revbld,
    .pain_sound = Sound::Prgpn, .death_sound = Sound::Rb2dth, .active_sound = Sound::Progac, .drops = Thing::Sigil1}},
  {Thing::ProgrammerBase, {.flags = {Intangible, NoClip, NoBlood}, .spawn_state = State::ProgrammerBase1}},
  {Thing::Hook, {
    .speed = per_tic(20), .radius = 10_fx, .height = 14_fx, .damage = 2,
    .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .spawn_state = State::Hook,
    .death_state = State::HookDie, .see_sound = Sound::Chain, .active_sound = Sound::Swish}},
  {Thing::Chain, {.flags = {Intangible, NoGravity}, .spawn_state = State::Chain, .see_sound = Sound::Tend}},
  {Thing::MiniMissile, {
    .speed = per_tic(20), .radius = 10_fx, .height = 14_fx, .damage = 10,
    .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .spawn_state = State::MiniMissile,
    .death_state = State::MiniMissileDie1, .see_sound = Sound::Rlaunc, .death_sound = Sound::Mislht}},
  {Thing::CrusaderMissile, {
    .speed = per_tic(20), .radius = 10_fx, .height = 14_fx, .damage = 7,
    .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .spawn_state = State::MiniMissile,
    .death_state = State::CrusaderMissileDie, .see_sound = Sound::Rlaunc, .death_sound = Sound::Mislht}},
  {Thing::BishopMissile, {
    .speed = per_tic(20), .radius = 10_fx, .height = 14_fx, .damage = 10,
    .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .spawn_state = State::BishopMissile1,
    .death_state = State::MiniMissileDie1, .see_sound = Sound::Rlaunc, .death_sound = Sound::Mislht}},
  {Thing::ElectricBolt, {
    .speed = per_tic(30), .radius = 10_fx, .height = 10_fx, .damage = 10,
    .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .spawn_state = State::ElectricBolt,
    .death_state = State::StormDie, .see_sound = Sound::Swish, .death_sound = Sound::Firxpl,
    .active_sound = Sound::Swish}},
  {Thing::PoisonBolt, {
    .speed = per_tic(30), .radius = 10_fx, .height = 10_fx, .damage = 500,
    .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .spawn_state = State::PoisonBolt,
    .death_state = State::PoisonBoltDie, .see_sound = Sound::Swish, .active_sound = Sound::Swish}},
  {Thing::LaserTrail, {
    .speed = per_tic(40), .radius = 10_fx, .height = 8_fx, .flags = {Intangible, NoGravity, DropsOffLedges, Missile},
    .spawn_state = State::LaserTrail1, .death_state = State::LaserTrailDie}},
  {Thing::Laser, {
    .speed = per_tic(40), .radius = 10_fx, .height = 8_fx, .damage = 1,
    .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .spawn_state = State::LaserTrail1,
    .death_state = State::LaserDie1, .see_sound = Sound::Plasma}},
  {Thing::Grenade, {
    .reaction_time = 30, .speed = per_tic(15), .radius = 13_fx, .height = 13_fx, .mass = 20, .damage = 1,
    .flags = {Intangible, DropsOffLedges, Missile}, .spawn_state = State::Grenade1, .death_state = State::GrenadeDie1,
    .see_sound = Sound::Phoot, .death_sound = Sound::Explod}},
  {Thing::PhosphorusGrenade, {
    .reaction_time = 40, .speed = per_tic(15), .radius = 13_fx, .height = 13_fx, .mass = 20, .damage = 1,
    .flags = {Intangible, DropsOffLedges, Missile}, .spawn_state = State::PhosphorusGrenade1,
    .death_state = State::PhosphorusGrenadeDie, .see_sound = Sound::Phoot, .death_sound = Sound::Explod}},
  {Thing::InquisitorGrenade, {
    .reaction_time = 15, .speed = per_tic(25), .radius = 13_fx, .height = 13_fx, .mass = 15,
    .flags = {Intangible, DropsOffLedges, Missile}, .spawn_state = State::InquisitorGrenade1,
    .death_state = State::InquisitorGrenadeDie1, .see_sound = Sound::Phoot, .death_sound = Sound::Explod}},
  {Thing::PhosphorusFire, {
    .reaction_time = 120, .flags = {Intangible}, .spawn_state = State::PhosphorusFire1,
    .death_state = State::PhosphorusFireDie1}},
  {Thing::Torpedo, {
    .speed = per_tic(20), .radius = 13_fx, .height = 8_fx, .damage = 1,
    .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .spawn_state = State::Torpedo1,
    .death_state = State::TorpedoDie1, .see_sound = Sound::Protfl, .death_sound = Sound::Explod}},
  {Thing::TorpedoWave, {
    .speed = per_tic(35), .radius = 13_fx, .height = 13_fx, .damage = 10,
    .flags = {Intangible, NoGravity, DropsOffLedges, Missile}, .spawn_state = State::TorpedoWave1,
    .death_state = State::TorpedoWaveDie}},
  {Thing::Flame, {
    .speed = per_tic(15), .radius = 8_fx, .height = 11_fx, .mass = 10, .damage = 4,
    .flags = {Intangible, DropsOffLedges, Missile}, .spawn_state = State::Flame1, .death_state = State::FlameDie1,
    .see_sound = Sound::Flburn}},
  {Thing::CrusaderFlame, {
    .speed = per_tic(35), .radius = 8_fx, .height = 11_fx, .mass = 50, .damage = 1,
    .flags = {Intangible, DropsOffLedges, Missile}, .spawn_state = State::Flame1, .death_state = State::FlameDie1,
    .see_sound = Sound::Flburn}},
  {Thing::MaulerPuff, {.flags = {Intangible, NoGravity}, .spawn_state = State::MaulerPuff1}},
  {Thing::Puff, {.flags = {Intangible, NoGravity, Fuzzy}, .spawn_state = State::Puff1}},
  {Thing::Sparks, {.flags = {Intangible, NoGravity}, .spawn_state = State::Sparks1}},
  {Thing::Blood, {.flags = {Intangible}, .spawn_state = State::Blood1}},
  {Thing::TeleportFog, {.flags = {Intangible, NoGravity, Fuzzy}, .spawn_state = State::TeleportFog1}},
  {Thing::ItemFog, {.flags = {Intangible, NoGravity, Fuzzy}, .spawn_state = State::ItemFog1}},
  {Thing::TeleportDestination, {.editor_number = 14, .flags = {Invisible, Intangible}}},
  {Thing::Klaxon, {
    .editor_number = 24, .reaction_time = 60, .flags = {Intangible, HangsFromCeiling, NoGravity},
    .game_flags = {StandsStill}, .spawn_state = State::Klaxon, .see_state = State::KlaxonRun1}},
  {Thing::Turret, {
    .editor_number = 27, .health = 125, .mass = 10000000,
    .flags = {Shootable, HangsFromCeiling, NoGravity, NoBlood, CountsAsKill}, .game_flags = {StandsStill},
    .spawn_state = State::Turret, .see_state = State::TurretRun, .pain_state = State::TurretAttack1,
    .missile_state = State::TurretAttack1, .death_state = State::TurretDie1, .death_sound = Sound::Mislht}},
  {Thing::Piston, {
    .editor_number = 45, .health = 100, .speed = 16, .height = 76_fx, .mass = 10000000,
    .flags = {Solid, Shootable, NoBlood}, .game_flags = {GivesQuest, WontTalk}, .spawn_state = State::Piston1,
    .death_state = State::PistonDie1, .death_sound = Sound::Explod}},
  {Thing::Computer, {
    .editor_number = 182, .health = 80, .speed = 27, .radius = 26_fx, .height = 128_fx, .mass = 100000,
    .flags = {Solid, Shootable, NoBlood}, .game_flags = {GivesQuest, WontTalk}, .spawn_state = State::Computer1,
    .death_state = State::ComputerDie1, .death_sound = Sound::Explod}},
  {Thing::MedPatch, {.editor_number = 2011, .mass = 20, .flags = {Pickup}, .spawn_state = State::MedPatch}},
  {Thing::MedicalKit, {.editor_number = 2012, .mass = 15, .flags = {Pickup}, .spawn_state = State::MedicalKit}},
  {Thing::SurgeryKit, {.editor_number = 83, .mass = 5, .flags = {Pickup}, .spawn_state = State::SurgeryKit1}},
  {Thing::DegninOre, {
    .editor_number = 59, .health = 10, .radius = 16_fx, .mass = 10, .flags = {Pickup, Solid, Shootable, NoBlood},
    .game_flags = {WontTalk}, .spawn_state = State::DegninOre, .death_state = State::DegninOreDie1,
    .death_sound = Sound::Explod}},
  {Thing::MetalArmour, {.editor_number = 2019, .mass = 3, .flags = {Pickup}, .spawn_state = State::MetalArmour}},
  {Thing::LeatherArmour, {.editor_number = 2018, .mass = 5, .flags = {Pickup}, .spawn_state = State::LeatherArmour}},
  {Thing::WaterBottle, {.editor_number = 2014, .spawn_state = State::WaterBottle}},
  {Thing::Mug, {.editor_number = 164, .spawn_state = State::Mug}},
  {Thing::BaseKey, {.editor_number = 230, .flags = {Pickup, NotInDeathmatch}, .spawn_state = State::BaseKey}},
  {Thing::GovernorsKey, {.flags = {Pickup, NotInDeathmatch}, .spawn_state = State::GovernorsKey}},
  {Thing::Passcard, {.editor_number = 185, .flags = {Pickup, NotInDeathmatch}, .spawn_state = State::Passcard}},
  {Thing::IdBadge, {.editor_number = 184, .flags = {Pickup, NotInDeathmatch}, .spawn_state = State::IdBadge}},
  {Thing::PrisonKey, {
    .speed = 11, .flags = {Pickup, NotInDeathmatch}, .game_flags = {GivesQuest}, .spawn_state = State::PrisonKey}},
  {Thing::SeveredHand, {
    .editor_number = 91, .speed = 12, .flags = {Pickup, NotInDeathmatch}, .game_flags = {GivesQuest},
    .spawn_state = State::SeveredHand}},
  {Thing::Power1Key, {.flags = {Pickup, NotInDeathmatch}, .spawn_state = State::Power1Key}},
  {Thing::Power2Key, {.flags = {Pickup, NotInDeathmatch}, .spawn_state = State::Power2Key}},
  {Thing::Power3Key, {.flags = {Pickup, NotInDeathmatch}, .spawn_state = State::Power3Key}},
  {Thing::GoldKey, {.editor_number = 40, .flags = {Pickup, NotInDeathmatch}, .spawn_state = State::GoldKey}},
  {Thing::IdCard, {.editor_number = 13, .flags = {Pickup, NotInDeathmatch}, .spawn_state = State::IdCard}},
  {Thing::SilverKey, {.editor_number = 38, .flags = {Pickup, NotInDeathmatch}, .spawn_state = State::SilverKey}},
  {Thing::OracleKey, {.editor_number = 61, .flags = {Pickup, NotInDeathmatch}, .spawn_state = State::OracleKey}},
  {Thing::MilitaryId, {.flags = {Pickup, NotInDeathmatch}, .spawn_state = State::MilitaryId}},
  {Thing::OrderKey, {.editor_number = 86, .flags = {Pickup, NotInDeathmatch}, .spawn_state = State::OrderKey}},
  {Thing::WarehouseKey, {.editor_number = 166, .flags = {Pickup, NotInDeathmatch}, .spawn_state = State::WarehouseKey}},
  {Thing::BrassKey, {.editor_number = 39, .flags = {Pickup, NotInDeathmatch}, .spawn_state = State::BrassKey}},
  {Thing::RedCrystalKey, {
    .editor_number = 192, .flags = {Pickup, NotInDeathmatch}, .spawn_state = State::RedCrystalKey}},
  {Thing::BlueCrystalKey, {
    .editor_number = 193, .flags = {Pickup, NotInDeathmatch}, .spawn_state = State::BlueCrystalKey}},
  {Thing::ChapelKey, {.editor_number = 195, .flags = {Pickup, NotInDeathmatch}, .spawn_state = State::ChapelKey}},
  {Thing::CatacombKey, {
    .speed = 28, .flags = {Pickup, NotInDeathmatch}, .game_flags = {GivesQuest}, .spawn_state = State::CatacombKey}},
  {Thing::SecurityKey, {.flags = {Pickup, NotInDeathmatch}, .spawn_state = State::SecurityKey}},
  {Thing::CoreKey, {.editor_number = 236, .flags = {Pickup, NotInDeathmatch}, .spawn_state = State::CoreKey}},
  {Thing::MaulerKey, {.editor_number = 233, .flags = {Pickup, NotInDeathmatch}, .spawn_state = State::MaulerKey}},
  {Thing::FactoryKey, {.editor_number = 234, .flags = {Pickup, NotInDeathmatch}, .spawn_state = State::FactoryKey}},
  {Thing::MineKey, {.editor_number = 235, .flags = {Pickup, NotInDeathmatch}, .spawn_state = State::MineKey}},
  {Thing::SpareKey, {.flags = {Pickup, NotInDeathmatch}, .spawn_state = State::MaulerKey}},
  {Thing::ShadowArmour, {.editor_number = 2024, .mass = 2, .flags = {Pickup}, .spawn_state = State::ShadowArmour1}},
  {Thing::EnvironmentalSuit, {
    .editor_number = 2025, .mass = 5, .flags = {Pickup}, .spawn_state = State::EnvironmentalSuit}},
  {Thing::GuardUniform, {
    .editor_number = 90, .speed = 15, .flags = {Pickup}, .game_flags = {GivesQuest},
    .spawn_state = State::GuardUniform}},
  {Thing::OfficersUniform, {
    .editor_number = 52, .flags = {Pickup, NotInDeathmatch}, .spawn_state = State::OfficersUniform}},
  {Thing::Map, {.editor_number = 2026, .flags = {Pickup}, .spawn_state = State::Map1}},
  {Thing::Scanner, {.editor_number = 2027, .mass = 1, .flags = {Pickup}, .spawn_state = State::Scanner1}},
  {Thing::Beacon, {
    .editor_number = 10, .health = 5, .radius = 16_fx, .mass = 3, .flags = {Pickup, Dropped},
    .spawn_state = State::Beacon, .see_state = State::BeaconRun1}},
  {Thing::Targeter, {.editor_number = 207, .mass = 5, .flags = {Pickup}, .spawn_state = State::Targeter}},
  {Thing::Coin, {
    .editor_number = 93, .mass = 2147483647, .flags = {Pickup, Dropped, NotInDeathmatch}, .spawn_state = State::Coin}},
  {Thing::Gold10, {.editor_number = 138, .flags = {Pickup, Dropped, NotInDeathmatch}, .spawn_state = State::Gold10}},
  {Thing::Gold25, {.editor_number = 139, .flags = {Pickup, Dropped, NotInDeathmatch}, .spawn_state = State::Gold25}},
  {Thing::Gold50, {.editor_number = 140, .flags = {Pickup, Dropped, NotInDeathmatch}, .spawn_state = State::Gold50}},
  {Thing::Gold300, {.speed = 3, .flags = {Pickup, Dropped}, .game_flags = {GivesQuest}, .spawn_state = State::Gold300}},
  {Thing::Ring, {
    .speed = 1, .flags = {Pickup, NotInDeathmatch}, .game_flags = {GivesQuest}, .spawn_state = State::Ring}},
  {Thing::Chalice, {
    .editor_number = 205, .speed = 2, .radius = 10_fx, .flags = {Pickup, Dropped}, .game_flags = {GivesQuest},
    .spawn_state = State::Chalice}},
  {Thing::Ear, {.speed = 9, .flags = {Pickup}, .game_flags = {GivesQuest}, .spawn_state = State::Ear}},
  {Thing::Communicator, {.editor_number = 206, .flags = {Pickup, NotInDeathmatch}, .spawn_state = State::Communicator}},
  {Thing::GrenadeRounds, {.editor_number = 152, .flags = {Pickup}, .spawn_state = State::GrenadeRounds}},
  {Thing::PhosphorusRounds, {.editor_number = 153, .flags = {Pickup}, .spawn_state = State::PhosphorusRounds}},
  {Thing::Clip, {.editor_number = 2007, .flags = {Pickup}, .spawn_state = State::Clip}},
  {Thing::BulletBox, {.editor_number = 2048, .flags = {Pickup}, .spawn_state = State::BulletBox}},
  {Thing::MiniMissiles, {.editor_number = 2010, .flags = {Pickup}, .spawn_state = State::MiniMissiles}},
  {Thing::MissileCrate, {.editor_number = 2046, .flags = {Pickup}, .spawn_state = State::MissileCrate}},
  {Thing::EnergyPod, {.editor_number = 2047, .flags = {Pickup}, .spawn_state = State::EnergyPod1}},
  {Thing::EnergyPack, {.editor_number = 17, .flags = {Pickup}, .spawn_state = State::EnergyPack1}},
  {Thing::PoisonBolts, {.editor_number = 115, .flags = {Pickup}, .spawn_state = State::PoisonBolts}},
  {Thing::ElectricBolts, {.editor_number = 114, .flags = {Pickup}, .spawn_state = State::ElectricBolts}},
  {Thing::Satchel, {.editor_number = 183, .flags = {Pickup}, .spawn_state = State::Satchel}},
  {Thing::AssaultGun, {.editor_number = 2002, .flags = {Pickup}, .spawn_state = State::AssaultGun}},
  {Thing::StandingAssaultGun, {.editor_number = 2006, .flags = {Pickup}, .spawn_state = State::StandingAssaultGun}},
  {Thing::Flamethrower, {.editor_number = 2005, .flags = {Pickup}, .spawn_state = State::Flamethrower}},
  {Thing::FlamethrowerParts, {.flags = {Pickup}, .spawn_state = State::FlamethrowerParts}},
  {Thing::MissileLauncher, {.editor_number = 2003, .flags = {Pickup}, .spawn_state = State::MissileLauncher}},
  {Thing::Mauler, {.editor_number = 2004, .flags = {Pickup}, .spawn_state = State::Mauler}},
  {Thing::Crossbow, {.editor_number = 2001, .flags = {Pickup}, .spawn_state = State::Crossbow}},
  {Thing::GrenadeLauncher, {.editor_number = 154, .flags = {Pickup}, .spawn_state = State::GrenadeLauncher}},
  {Thing::Sigil1, {.editor_number = 77, .flags = {Pickup}, .spawn_state = State::SigilItem1}},
  {Thing::Sigil2, {.editor_number = 78, .flags = {Pickup}, .spawn_state = State::Sigil2}},
  {Thing::Sigil3, {.editor_number = 79, .flags = {Pickup}, .spawn_state = State::Sigil3}},
  {Thing::Sigil4, {.editor_number = 80, .flags = {Pickup}, .spawn_state = State::Sigil4}},
  {Thing::Sigil5, {.editor_number = 81, .flags = {Pickup}, .spawn_state = State::Sigil5}},
  {Thing::PowerCrystal, {
    .editor_number = 92, .health = 50, .speed = 14, .mass = 99999999, .flags = {Solid, Shootable, NoGravity, NoBlood},
    .game_flags = {GivesQuest}, .spawn_state = State::PowerCrystal1, .death_state = State::PowerCrystalDie1,
    .death_sound = Sound::Explod, .active_sound = Sound::Reactr}},
  {Thing::Rat, {
    .editor_number = 85, .health = 5, .speed = 13, .radius = 10_fx, .flags = {NoBlood, CountsAsKill},
    .game_flags = {WontTalk}, .spawn_state = State::Rat, .see_state = State::RatRun1, .melee_state = State::RatMelee1,
    .death_state = State::RatDie, .see_sound = Sound::Ratact, .death_sound = Sound::Ratact,
    .active_sound = Sound::Ratact}},
  {Thing::WoodenBarrel, {
    .editor_number = 82, .health = 10, .radius = 10_fx, .height = 32_fx, .flags = {Solid, Shootable, NoBlood},
    .game_flags = {WontTalk}, .spawn_state = State::WoodenBarrel, .death_state = State::WoodenBarrelDie1,
    .death_sound = Sound::Wbrldt}},
  {Thing::ExplosiveBarrel, {
    .editor_number = 94, .health = 30, .radius = 10_fx, .height = 32_fx, .flags = {Solid, Shootable, NoBlood},
    .game_flags = {WontTalk}, .spawn_state = State::ExplosiveBarrel, .death_state = State::ExplosiveBarrelDie1,
    .death_sound = Sound::Barexp}},
  {Thing::PracticeTarget, {
    .editor_number = 208, .health = 99999999, .pain_chance = 255, .radius = 10_fx, .height = 72_fx, .mass = 9999999,
    .flags = {Solid, Shootable, NoBlood}, .game_flags = {WontTalk}, .spawn_state = State::PracticeTarget,
    .pain_state = State::PracticeTargetPain1, .pain_sound = Sound::Mtalht}},
  {Thing::SilverLight, {.editor_number = 95, .radius = 4_fx, .flags = {Intangible}, .spawn_state = State::SilverLight}},
  {Thing::BrownLight, {.editor_number = 96, .radius = 4_fx, .flags = {Intangible}, .spawn_state = State::BrownLight}},
  {Thing::GoldLight, {.editor_number = 97, .radius = 4_fx, .flags = {Intangible}, .spawn_state = State::GoldLight}},
  {Thing::GlobeLight, {.editor_number = 2028, .radius = 16_fx, .flags = {Solid}, .spawn_state = State::GlobeLight}},
  {Thing::TechPillar, {.editor_number = 48, .height = 128_fx, .flags = {Solid}, .spawn_state = State::TechPillar}},
  {Thing::AztecPillar, {
    .editor_number = 54, .radius = 16_fx, .height = 128_fx, .flags = {Solid}, .spawn_state = State::AztecPillar}},
  {Thing::DamagedPillar, {
    .editor_number = 55, .radius = 16_fx, .height = 80_fx, .flags = {Solid}, .spawn_state = State::DamagedPillar}},
  {Thing::RuinedPillar, {
    .editor_number = 56, .radius = 16_fx, .height = 40_fx, .flags = {Solid}, .spawn_state = State::RuinedPillar}},
  {Thing::HugePillar, {
    .editor_number = 57, .radius = 24_fx, .height = 192_fx, .flags = {Solid}, .spawn_state = State::HugePillar1}},
  {Thing::AlienPillar, {
    .editor_number = 227, .radius = 24_fx, .height = 192_fx, .flags = {Solid}, .spawn_state = State::AlienPillar,
    .active_sound = Sound::Amaln2}},
  {Thing::LargeStalactite, {
    .editor_number = 98, .radius = 16_fx, .height = 54_fx, .flags = {Solid, HangsFromCeiling, NoGravity},
    .spawn_state = State::LargeStalactite}},
  {Thing::SmallStalactite, {
    .editor_number = 161, .radius = 16_fx, .height = 40_fx, .flags = {Solid, HangsFromCeiling, NoGravity},
    .spawn_state = State::SmallStalactite}},
  {Thing::CavePillarBottom, {
    .editor_number = 160, .radius = 16_fx, .height = 40_fx, .flags = {Solid}, .spawn_state = State::CavePillarBottom}},
  {Thing::CavePillarTop, {
    .editor_number = 159, .radius = 16_fx, .height = 128_fx, .flags = {Solid, HangsFromCeiling, NoGravity},
    .spawn_state = State::CavePillarTop}},
  {Thing::LargeStalagmite, {
    .editor_number = 162, .radius = 16_fx, .height = 128_fx, .flags = {Solid}, .spawn_state = State::LargeStalagmite}},
  {Thing::SmallStalagmite, {
    .editor_number = 163, .radius = 16_fx, .height = 25_fx, .flags = {Solid}, .spawn_state = State::SmallStalagmite}},
  {Thing::Candle, {.editor_number = 34, .spawn_state = State::Candle}},
  {Thing::Candelabra, {
    .editor_number = 35, .radius = 16_fx, .height = 40_fx, .flags = {Solid}, .spawn_state = State::Candelabra}},
  {Thing::FloorDrip, {
    .editor_number = 103, .flags = {Intangible}, .spawn_state = State::FloorDrip1, .active_sound = Sound::Wdrip}},
  {Thing::WaterfallSplash, {
    .editor_number = 104, .flags = {Intangible}, .spawn_state = State::WaterfallSplash1, .active_sound = Sound::Wfall}},
  {Thing::CeilingDrip, {
    .editor_number = 53, .height = 1_fx, .flags = {Intangible, HangsFromCeiling, NoGravity},
    .spawn_state = State::CeilingDrip1}},
  {Thing::Fountain, {
    .editor_number = 112, .flags = {Intangible}, .spawn_state = State::Fountain1, .active_sound = Sound::Wsplsh}},
  {Thing::HeartsInTank, {
    .editor_number = 113, .radius = 16_fx, .height = 56_fx, .flags = {Solid}, .spawn_state = State::HeartsInTank1}},
  {Thing::TeleportSwirl, {.editor_number = 23, .flags = {Intangible, Fuzzy}, .spawn_state = State::TeleportSwirl1}},
  {Thing::DeadCrusader, {.editor_number = 22, .spawn_state = State::DeadCrusader1}},
  {Thing::DeadPlayer, {.editor_number = 15, .spawn_state = State::DeadPlayer}},
  {Thing::DeadPeasant, {.editor_number = 18, .spawn_state = State::DeadPeasant}},
  {Thing::DeadAcolyte, {.editor_number = 21, .spawn_state = State::DeadAcolyte}},
  {Thing::DeadReaver, {.editor_number = 20, .spawn_state = State::DeadReaver}},
  {Thing::DeadRebel, {.editor_number = 19, .spawn_state = State::DeadRebel}},
  {Thing::Sacrifice, {.editor_number = 212, .spawn_state = State::Sacrifice}},
  {Thing::Remains, {.editor_number = 54, .spawn_state = State::Remains}},
  {Thing::BurningBarrel, {
    .editor_number = 70, .radius = 16_fx, .height = 48_fx, .flags = {Solid}, .spawn_state = State::BurningBarrel1}},
  {Thing::BurningBowl, {
    .editor_number = 105, .radius = 16_fx, .flags = {Solid}, .spawn_state = State::BurningBowl1,
    .active_sound = Sound::Smfire}},
  {Thing::Brazier, {
    .editor_number = 106, .radius = 10_fx, .height = 32_fx, .flags = {Solid}, .spawn_state = State::Brazier1,
    .active_sound = Sound::Smfire}},
  {Thing::SmallTorch, {
    .editor_number = 107, .radius = 0_fx, .flags = {Intangible}, .spawn_state = State::SmallTorch1,
    .active_sound = Sound::Smfire}},
  {Thing::UnlitTorch, {.editor_number = 108, .radius = 0_fx, .flags = {Intangible}, .spawn_state = State::UnlitTorch}},
  {Thing::CeilingChain, {
    .editor_number = 109, .height = 93_fx, .flags = {Intangible, HangsFromCeiling, NoGravity},
    .spawn_state = State::CeilingChain}},
  {Thing::CageLight, {
    .editor_number = 28, .height = 3_fx, .flags = {Intangible, HangsFromCeiling, NoGravity},
    .spawn_state = State::CageLight}},
  {Thing::Statue, {.editor_number = 110, .height = 64_fx, .flags = {Solid}, .spawn_state = State::Statue}},
  {Thing::RuinedStatue, {.editor_number = 44, .height = 56_fx, .flags = {Solid}, .spawn_state = State::RuinedStatue}},
  {Thing::MediumTorch, {
    .editor_number = 111, .radius = 4_fx, .height = 72_fx, .flags = {Solid}, .spawn_state = State::MediumTorch1}},
  {Thing::OutsideLamp, {
    .editor_number = 43, .radius = 3_fx, .height = 80_fx, .flags = {Solid}, .spawn_state = State::OutsideLamp}},
  {Thing::Lantern, {
    .editor_number = 46, .radius = 3_fx, .height = 80_fx, .flags = {Solid}, .spawn_state = State::Lantern}},
  {Thing::Rock1, {.editor_number = 99, .flags = {Intangible}, .spawn_state = State::Rock1}},
  {Thing::Rock2, {.editor_number = 100, .flags = {Intangible}, .spawn_state = State::Rock2}},
  {Thing::Rock3, {.editor_number = 101, .flags = {Intangible}, .spawn_state = State::Rock3}},
  {Thing::Rock4, {.editor_number = 102, .flags = {Intangible}, .spawn_state = State::Rock4}},
  {Thing::StickInWater, {
    .editor_number = 215, .flags = {Intangible}, .spawn_state = State::StickInWater1, .active_sound = Sound::Wriver}},
  {Thing::Rubble1, {.editor_number = 29, .flags = {Intangible, NoClip}, .spawn_state = State::Rubble1}},
  {Thing::Rubble2, {.editor_number = 30, .flags = {Intangible, NoClip}, .spawn_state = State::Rubble2}},
  {Thing::Rubble3, {.editor_number = 31, .flags = {Intangible, NoClip}, .spawn_state = State::Rubble3}},
  {Thing::Rubble4, {.editor_number = 32, .flags = {Intangible, NoClip}, .spawn_state = State::Rubble4}},
  {Thing::Rubble5, {.editor_number = 36, .flags = {Intangible, NoClip}, .spawn_state = State::Rubble5}},
  {Thing::Rubble6, {.editor_number = 37, .flags = {Intangible, NoClip}, .spawn_state = State::Rubble6}},
  {Thing::Rubble7, {.editor_number = 41, .flags = {Intangible, NoClip}, .spawn_state = State::Rubble7}},
  {Thing::Rubble8, {.editor_number = 42, .flags = {Intangible, NoClip}, .spawn_state = State::Rubble8}},
  {Thing::SurgeryCrab, {
    .editor_number = 117, .flags = {Solid, HangsFromCeiling, NoGravity}, .spawn_state = State::SurgeryCrab}},
  {Thing::LargeTorch, {
    .editor_number = 47, .radius = 10_fx, .height = 72_fx, .flags = {Solid}, .spawn_state = State::LargeTorch1,
    .active_sound = Sound::Smfire}},
  {Thing::HugeTorch, {
    .editor_number = 50, .radius = 10_fx, .height = 80_fx, .flags = {Solid}, .spawn_state = State::HugeTorch1,
    .active_sound = Sound::Smfire}},
  {Thing::PalmTree, {
    .editor_number = 51, .radius = 15_fx, .height = 109_fx, .flags = {Solid}, .spawn_state = State::PalmTree}},
  {Thing::BigTree, {
    .editor_number = 202, .radius = 15_fx, .height = 109_fx, .flags = {Solid}, .spawn_state = State::BigTree}},
  {Thing::PottedTree, {
    .editor_number = 203, .radius = 15_fx, .height = 64_fx, .flags = {Solid}, .spawn_state = State::PottedTree}},
  {Thing::TreeStub, {
    .editor_number = 33, .radius = 15_fx, .height = 80_fx, .flags = {Solid}, .spawn_state = State::TreeStub}},
  {Thing::ShortBush, {
    .editor_number = 60, .radius = 15_fx, .height = 40_fx, .flags = {Solid}, .spawn_state = State::ShortBush}},
  {Thing::TallBush, {.editor_number = 62, .height = 64_fx, .flags = {Solid}, .spawn_state = State::TallBush}},
  {Thing::ChimneyStack, {.editor_number = 63, .height = 64_fx, .flags = {Solid}, .spawn_state = State::ChimneyStack}},
  {Thing::Barricade, {
    .editor_number = 69, .radius = 16_fx, .height = 128_fx, .flags = {Solid}, .spawn_state = State::Barricade}},
  {Thing::Pot, {.editor_number = 165, .radius = 12_fx, .height = 24_fx, .flags = {Solid}, .spawn_state = State::Pot}},
  {Thing::Pitcher, {
    .editor_number = 188, .radius = 12_fx, .height = 32_fx, .flags = {Solid}, .spawn_state = State::Pitcher}},
  {Thing::Stool, {
    .editor_number = 189, .radius = 6_fx, .height = 24_fx, .flags = {Solid}, .spawn_state = State::Stool}},
  {Thing::MetalPot, {.editor_number = 190, .flags = {Intangible}, .spawn_state = State::MetalPot}},
  {Thing::Tub, {.editor_number = 191, .flags = {Intangible}, .spawn_state = State::Tub}},
  {Thing::Anvil, {
    .editor_number = 194, .radius = 16_fx, .height = 32_fx, .flags = {Solid}, .spawn_state = State::Anvil}},
  {Thing::SilverLamp, {
    .editor_number = 196, .radius = 11_fx, .height = 64_fx, .flags = {Solid}, .spawn_state = State::SilverLamp}},
  {Thing::BrassLamp, {
    .editor_number = 197, .radius = 8_fx, .height = 64_fx, .flags = {Solid}, .spawn_state = State::BrassLamp}},
  {Thing::Tray, {.editor_number = 68, .radius = 24_fx, .height = 40_fx, .flags = {Solid}, .spawn_state = State::Tray}},
  {Thing::AmmoFiller, {
    .editor_number = 228, .radius = 12_fx, .height = 24_fx, .flags = {Solid}, .spawn_state = State::AmmoFiller}},
  {Thing::SigilBanner, {
    .editor_number = 216, .radius = 24_fx, .height = 96_fx, .flags = {Intangible}, .spawn_state = State::SigilBanner}},
  {Thing::RebelBoots, {.editor_number = 217, .flags = {Intangible}, .spawn_state = State::RebelBoots}},
  {Thing::RebelHelmet, {.editor_number = 218, .flags = {Intangible}, .spawn_state = State::RebelHelmet}},
  {Thing::RebelShirt, {.editor_number = 219, .flags = {Intangible}, .spawn_state = State::RebelShirt}},
  {Thing::PowerCoupling, {
    .editor_number = 220, .health = 40, .speed = 6, .radius = 17_fx, .height = 64_fx, .mass = 999999,
    .flags = {Solid, Shootable, Dropped, NoBlood, NotInDeathmatch}, .game_flags = {GivesQuest, WontTalk},
    .spawn_state = State::PowerCoupling1, .drops = Thing::BrokenCoupling}},
  {Thing::BrokenCoupling, {
    .editor_number = 226, .health = 40, .speed = per_tic(512), .radius = 16_fx, .mass = 1, .flags = {Pickup, Dropped},
    .game_flags = {GivesQuest}, .spawn_state = State::BrokenCoupling}},
  {Thing::BubbleColumn, {
    .editor_number = 221, .radius = 16_fx, .height = 128_fx, .flags = {Solid}, .spawn_state = State::BubbleColumn,
    .active_sound = Sound::Amaln5}},
  {Thing::FloorBubble, {
    .editor_number = 222, .radius = 16_fx, .height = 72_fx, .flags = {Solid}, .spawn_state = State::FloorBubble,
    .active_sound = Sound::Amaln6}},
  {Thing::CeilingBubble, {
    .editor_number = 223, .radius = 16_fx, .height = 72_fx, .flags = {Solid, HangsFromCeiling, NoGravity},
    .spawn_state = State::FloorBubble, .active_sound = Sound::Amaln4}},
  {Thing::AlienClimber, {
    .editor_number = 224, .radius = 16_fx, .height = 128_fx, .flags = {Solid}, .spawn_state = State::AlienClimber,
    .active_sound = Sound::Amaln3}},
  {Thing::SpiderLight, {
    .editor_number = 225, .radius = 32_fx, .height = 56_fx, .flags = {Solid}, .spawn_state = State::SpiderLight1,
    .active_sound = Sound::Amaln1}},
  {Thing::Meat, {.flags = {Intangible, NoClip}, .spawn_state = State::Meat}},
  {Thing::Junk, {.flags = {Intangible, NoClip}, .spawn_state = State::Junk}},
  {Thing::BurningDrop, {.flags = {Intangible, NoClip}, .spawn_state = State::BurningDrop1}},
  {Thing::AmmoToken, {.flags = {Pickup}, .spawn_state = State::Gold300}},
  {Thing::HealthToken, {.flags = {Pickup}, .spawn_state = State::Gold300}},
  {Thing::InfoToken, {.flags = {Pickup}, .spawn_state = State::Gold300}},
  {Thing::AlarmToken, {.flags = {Pickup}, .spawn_state = State::Gold300}},
  {Thing::OpenDoorToken, {.flags = {Pickup}, .spawn_state = State::Gold300}},
  {Thing::CloseDoorToken, {.flags = {Pickup}, .spawn_state = State::Gold300}},
  {Thing::PrisonPass, {.speed = 10, .flags = {Pickup}, .game_flags = {GivesQuest}, .spawn_state = State::Gold300}},
  {Thing::ThirdDoorToken, {.flags = {Pickup}, .spawn_state = State::Gold300}},
  {Thing::StaminaToken, {.flags = {Pickup}, .spawn_state = State::Gold300}},
  {Thing::AccuracyToken, {.flags = {Pickup}, .spawn_state = State::Gold300}},
  {Thing::Report, {.flags = {Pickup}, .spawn_state = State::Gold300}},
  {Thing::Toughness, {.flags = {Pickup}, .spawn_state = State::Toughness}},
  {Thing::Accuracy, {.flags = {Pickup}, .spawn_state = State::Accuracy}},
  {Thing::OraclePass, {.speed = 18, .flags = {Pickup}, .game_flags = {GivesQuest}, .spawn_state = State::OraclePass}},
  {Thing::Quest1, {.spawn_state = State::Gold300}},
  {Thing::Quest2, {.spawn_state = State::Gold300}},
  {Thing::Quest3, {.spawn_state = State::Gold300}},
  {Thing::Quest4, {.spawn_state = State::Gold300}},
  {Thing::Quest5, {.spawn_state = State::Gold300}},
  {Thing::Quest6, {.spawn_state = State::Gold300}},
  {Thing::Quest7, {.spawn_state = State::Gold300}},
  {Thing::Quest8, {.spawn_state = State::Gold300}},
  {Thing::Quest9, {.spawn_state = State::Gold300}},
  {Thing::Quest10, {.spawn_state = State::Gold300}},
  {Thing::Quest11, {.spawn_state = State::Gold300}},
  {Thing::Quest12, {.spawn_state = State::Gold300}},
  {Thing::Quest13, {.spawn_state = State::Gold300}},
  {Thing::Quest14, {.spawn_state = State::Gold300}},
  {Thing::Quest15, {.spawn_state = State::Gold300}},
  {Thing::Quest16, {.spawn_state = State::Gold300}},
  {Thing::Quest17, {.spawn_state = State::Gold300}},
  {Thing::Quest18, {.spawn_state = State::Gold300}},
  {Thing::Quest19, {.spawn_state = State::Gold300}},
  {Thing::Quest20, {.spawn_state = State::Gold300}},
  {Thing::Quest21, {.spawn_state = State::Gold300}},
  {Thing::Quest22, {.spawn_state = State::Gold300}},
  {Thing::Quest23, {.spawn_state = State::Gold300}},
  {Thing::Quest24, {.spawn_state = State::Gold300}},
  {Thing::Quest25, {.spawn_state = State::Gold300}},
  {Thing::Quest26, {.spawn_state = State::Gold300}},
  {Thing::Quest27, {.spawn_state = State::Gold300}},
  {Thing::Quest28, {.spawn_state = State::Gold300}},
  {Thing::Quest29, {.spawn_state = State::Gold300}},
  {Thing::Quest30, {.spawn_state = State::Gold300}},
  {Thing::Quest31, {.spawn_state = State::Gold300}},
  {Thing::SlideShow, {.flags = {Pickup}, .spawn_state = State::Gold300}},
};
// clang-format on
static_assert(is_in_order(rows));

}  // namespace

IdVector<ThingTypeId, ThingInfo> original_things() { return things_from(rows); }

}  // namespace mesquite::games::sector::strife
