// The sound effects of both games, and where each keeps them.
#pragma once

#include <array>
#include <cstdint>

namespace mesquite::games::wolf {

// clang-format off
enum class Sound : std::uint8_t {
  None, Bump, MenuSettle, MenuMove, NoWay, NeedleThrow, PlayerDeath, DogDeath, Chaingun, GetKey, DoorOpen, DoorClose,
  NothingThere, GuardSight, Scream2, Knife, Pistol, Scream3, MachineGun, MenuRefuse, Scream1, GetMachineGun, GetAmmo,
  MenuChoose, GetFood, GetFirstAid, GetCross, GetChalice, GetChest, GetChaingun, MenuBack, Lift, DogSight, TallyCount,
  TallyDone, ExtraLife, GetCrown, Pushwall, TallyNone, TallyFull, HansDeath, SsSight, MutantDeath, HitlerSight,
  HitlerDeath, HansSight, SsDeath, MechaDeath, GuardFire, BossFire, SsFire, Slurp, FakeHitlerSight, SchabbsDeath,
  SchabbsSight, FakeHitlerDeath, OfficerSight, OfficerDeath, DogBite, Flame, MechaStep, Cheer, Scream4, Scream5,
  Scream6, Scream7, Scream8, Scream9, OttoDeath, OttoSight, FettgesichtSight, GretelSight, GretelDeath,
  FettgesichtDeath, RocketFire, RocketHit, SpectreSight, SpectreFade, GetAmmoBox, AngelSight, AngelFire, TransSight,
  TransDeath, WilhelmSight, WilhelmDeath, UbermutantDeath, KnightSight, KnightDeath, AngelDeath, KnightFire, GetSpear,
  AngelPant, Count,
};
// clang-format on

// Each is by Title, and negative where that game has none.
struct SoundInfo {
  Sound sound = Sound::None;
  std::array<std::int16_t, 2> chunks{};      // Of AUDIOT, for the PC speaker.
  std::array<std::int16_t, 2> recordings{};  // In VSWAP.
};

const SoundInfo& info(Sound sound);

}  // namespace mesquite::games::wolf
