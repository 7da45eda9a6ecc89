#include "games/wolf/enemies/kinds.hpp"

#include "base/enum_table.hpp"

namespace mesquite::games::wolf {
namespace {

using enum State;

// clang-format off
constexpr std::array<KindInfo, static_cast<std::size_t>(Kind::Count)> table{{
    {.kind = Kind::Nothing},
    {.kind = Kind::Player},
    {.kind = Kind::Inert},
    {.kind = Kind::Guard, .hit_points = {25, 25, 25, 25}, .points = 100, .drop = ItemKind::UsedClip, .speed = 512,
     .chase_speed = 1536, .reaction_divisor = 4, .is_boss = false, .stand = GuardStand, .patrol = GuardPatrol1,
     .chase = GuardChase1, .attack = GuardShoot1, .pain = {GuardPain1, GuardPain2}, .death = GuardDie1,
     .sight_sound = Sound::GuardSight},
    {.kind = Kind::Officer, .hit_points = {50, 50, 50, 50}, .points = 400, .drop = ItemKind::UsedClip, .speed = 512,
     .chase_speed = 2560, .reaction = 2, .is_boss = false, .stand = OfficerStand, .patrol = OfficerPatrol1,
     .chase = OfficerChase1, .attack = OfficerShoot1, .pain = {OfficerPain1, OfficerPain2}, .death = OfficerDie1,
     .sight_sound = Sound::OfficerSight, .death_sound = Sound::OfficerDeath},
    {.kind = Kind::Ss, .hit_points = {100, 100, 100, 100}, .points = 500, .drop = ItemKind::MachineGun, .speed = 512,
     .chase_speed = 2048, .reaction_divisor = 6, .is_boss = false, .is_sharpshooter = true, .stand = SsStand,
     .patrol = SsPatrol1, .chase = SsChase1, .attack = SsShoot1, .pain = {SsPain1, SsPain2}, .death = SsDie1,
     .sight_sound = Sound::SsSight, .fire_sound = Sound::SsFire, .death_sound = Sound::SsDeath},
    {.kind = Kind::Dog, .hit_points = {1, 1, 1, 1}, .points = 200, .speed = 1500, .chase_speed = 3000,
     .reaction_divisor = 8, .is_boss = false, .opens_doors = false, .patrol = DogPatrol1, .chase = DogChase1,
     .attack = DogJump1, .death = DogDie1, .sight_sound = Sound::DogSight, .death_sound = Sound::DogDeath},
    {.kind = Kind::Hans, .hit_points = {850, 950, 1050, 1200}, .points = 5000, .drop = ItemKind::GoldKey,
     .chase_speed = 1536, .is_sharpshooter = true, .stand = HansStand, .chase = HansChase1, .attack = HansShoot1,
     .death = HansDie1, .sight_sound = Sound::HansSight, .fire_sound = Sound::BossFire,
     .death_sound = Sound::HansDeath},
    {.kind = Kind::Schabbs, .hit_points = {850, 950, 1550, 2400}, .points = 5000, .chase_speed = 1536,
     .missile = Kind::Needle, .stand = SchabbsStand, .chase = SchabbsChase1, .attack = SchabbsShoot1,
     .death = SchabbsDie1, .replay = SchabbsReplay, .sight_sound = Sound::SchabbsSight,
     .death_sound = Sound::SchabbsDeath},
    {.kind = Kind::FakeHitler, .hit_points = {200, 300, 400, 500}, .points = 2000, .chase_speed = 1536,
     .opens_doors = false, .missile = Kind::Flame, .stand = FakeHitlerStand, .chase = FakeHitlerChase1,
     .attack = FakeHitlerShoot1, .death = FakeHitlerDie1, .sight_sound = Sound::FakeHitlerSight,
     .death_sound = Sound::FakeHitlerDeath},
    {.kind = Kind::MechaHitler, .hit_points = {800, 950, 1050, 1200}, .points = 5000, .chase_speed = 1536,
     .stand = MechaHitlerStand, .chase = MechaHitlerChase1, .attack = MechaHitlerShoot1, .death = MechaHitlerDie1,
     .sight_sound = Sound::HitlerSight, .fire_sound = Sound::BossFire, .death_sound = Sound::MechaDeath},
    {.kind = Kind::Mutant, .hit_points = {45, 55, 55, 65}, .points = 700, .drop = ItemKind::UsedClip, .speed = 512,
     .chase_speed = 1536, .reaction_divisor = 6, .is_boss = false, .stand = MutantStand, .patrol = MutantPatrol1,
     .chase = MutantChase1, .attack = MutantShoot1, .pain = {MutantPain1, MutantPain2}, .death = MutantDie1,
     .death_sound = Sound::MutantDeath},
    {.kind = Kind::Needle, .speed = 0x2000, .stand = Needle1, .fire_sound = Sound::NeedleThrow, .least_damage = 20},
    {.kind = Kind::Flame, .speed = 0x1200, .stand = Flame1, .fire_sound = Sound::Flame},
    {.kind = Kind::Bj, .speed = 2048},
    {.kind = Kind::Ghost, .speed = 1500},
    {.kind = Kind::Hitler, .hit_points = {500, 700, 800, 900}, .points = 5000, .speed = 2560, .chase_speed = 2560,
     .chase = HitlerChase1, .attack = HitlerShoot1, .death = HitlerDie1, .replay = HitlerReplay,
     .sight_sound = Sound::HitlerSight, .fire_sound = Sound::BossFire, .death_sound = Sound::HitlerDeath},
    {.kind = Kind::Gretel, .hit_points = {850, 950, 1050, 1200}, .points = 5000, .drop = ItemKind::GoldKey,
     .chase_speed = 1536, .stand = GretelStand, .chase = GretelChase1, .attack = GretelShoot1, .death = GretelDie1,
     .sight_sound = Sound::GretelSight, .death_sound = Sound::GretelDeath},
    {.kind = Kind::Otto, .hit_points = {850, 950, 1050, 1200}, .points = 5000, .chase_speed = 1536,
     .missile = Kind::Rocket, .stand = OttoStand, .chase = OttoChase1, .attack = OttoShoot1, .death = OttoDie1,
     .replay = OttoReplay, .sight_sound = Sound::OttoSight, .death_sound = Sound::OttoDeath},
    {.kind = Kind::Fettgesicht, .hit_points = {850, 950, 1050, 1200}, .points = 5000, .chase_speed = 1536,
     .missile = Kind::Rocket, .stand = FettgesichtStand, .chase = FettgesichtChase1, .attack = FettgesichtShoot1,
     .death = FettgesichtDie1, .replay = FettgesichtReplay, .sight_sound = Sound::FettgesichtSight,
     .fire_sound = Sound::RocketFire, .death_sound = Sound::FettgesichtDeath},
    {.kind = Kind::Rocket, .speed = 0x2000, .stand = Rocket, .death = Boom1, .fire_sound = Sound::RocketFire,
     .least_damage = 30},
    {.kind = Kind::Spectre, .hit_points = {5, 10, 15, 25}, .points = 200, .chase_speed = 800, .stand = SpectreWait1,
     .chase = SpectreChase1, .death = SpectreDie1, .sight_sound = Sound::SpectreSight,
     .death_sound = Sound::SpectreFade},
    {.kind = Kind::Angel, .hit_points = {1450, 1550, 1650, 2000}, .points = 5000, .chase_speed = 1536,
     .missile = Kind::Spark, .stand = AngelStand, .chase = AngelChase1, .attack = AngelShoot1, .death = AngelDie1,
     .sight_sound = Sound::AngelSight, .death_sound = Sound::AngelDeath},
    {.kind = Kind::Trans, .hit_points = {850, 950, 1050, 1200}, .points = 5000, .drop = ItemKind::GoldKey,
     .chase_speed = 1536, .stand = TransStand, .chase = TransChase1, .attack = TransShoot1, .death = TransDie0,
     .sight_sound = Sound::TransSight, .death_sound = Sound::TransDeath},
    {.kind = Kind::Ubermutant, .hit_points = {1050, 1150, 1250, 1400}, .points = 5000, .drop = ItemKind::GoldKey,
     .chase_speed = 3000, .stand = UbermutantStand, .chase = UbermutantChase1, .attack = UbermutantShoot1,
     .death = UbermutantDie0, .death_sound = Sound::UbermutantDeath},
    {.kind = Kind::Wilhelm, .hit_points = {950, 1050, 1150, 1300}, .points = 5000, .drop = ItemKind::GoldKey,
     .chase_speed = 2048, .missile = Kind::Rocket, .stand = WilhelmStand, .chase = WilhelmChase1,
     .attack = WilhelmShoot1, .death = WilhelmDie1, .sight_sound = Sound::WilhelmSight,
     .death_sound = Sound::WilhelmDeath},
    {.kind = Kind::Knight, .hit_points = {1250, 1350, 1450, 1600}, .points = 5000, .drop = ItemKind::GoldKey,
     .chase_speed = 2048, .missile = Kind::KnightRocket, .stand = KnightStand, .chase = KnightChase1,
     .attack = KnightShoot1, .death = KnightDie1, .sight_sound = Sound::KnightSight, .death_sound = Sound::KnightDeath},
    {.kind = Kind::KnightRocket, .speed = 0x2000, .stand = KnightRocket, .death = KnightBoom1,
     .fire_sound = Sound::KnightFire, .least_damage = 30},
    {.kind = Kind::Spark, .speed = 0x2000, .stand = Spark1, .fire_sound = Sound::AngelFire, .least_damage = 30},
}};
// clang-format on

static_assert(is_in_order(table, &KindInfo::kind));

}  // namespace

const KindInfo& info(Kind kind) { return table[static_cast<std::size_t>(kind)]; }

}  // namespace mesquite::games::wolf
