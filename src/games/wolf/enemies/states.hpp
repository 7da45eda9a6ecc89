// The steps of every actor's behaviour, in both games.
#pragma once

#include <array>
#include <cstdint>

namespace mesquite::games::wolf {

struct Actor;
struct Level;

// Saves hold these numbers, so new ones go at the end.
// clang-format off
enum class State : std::uint16_t {
  None, Rocket, Smoke1, Smoke2, Smoke3, Smoke4, Boom1, Boom2, Boom3, GuardStand, GuardPatrol1, GuardPatrol1Rest,
  GuardPatrol2, GuardPatrol3, GuardPatrol3Rest, GuardPatrol4, GuardPain1, GuardPain2, GuardShoot1, GuardShoot2,
  GuardShoot3, GuardChase1, GuardChase1Rest, GuardChase2, GuardChase3, GuardChase3Rest, GuardChase4, GuardDie1,
  GuardDie2, GuardDie3, GuardDie4, BlinkyChase1, BlinkyChase2, InkyChase1, InkyChase2, PinkyChase1, PinkyChase2,
  ClydeChase1, ClydeChase2, DogPatrol1, DogPatrol1Rest, DogPatrol2, DogPatrol3, DogPatrol3Rest, DogPatrol4, DogJump1,
  DogJump2, DogJump3, DogJump4, DogJump5, DogChase1, DogChase1Rest, DogChase2, DogChase3, DogChase3Rest, DogChase4,
  DogDie1, DogDie2, DogDie3, DogDead, OfficerStand, OfficerPatrol1, OfficerPatrol1Rest, OfficerPatrol2, OfficerPatrol3,
  OfficerPatrol3Rest, OfficerPatrol4, OfficerPain1, OfficerPain2, OfficerShoot1, OfficerShoot2, OfficerShoot3,
  OfficerChase1, OfficerChase1Rest, OfficerChase2, OfficerChase3, OfficerChase3Rest, OfficerChase4, OfficerDie1,
  OfficerDie2, OfficerDie3, OfficerDie4, OfficerDie5, MutantStand, MutantPatrol1, MutantPatrol1Rest, MutantPatrol2,
  MutantPatrol3, MutantPatrol3Rest, MutantPatrol4, MutantPain1, MutantPain2, MutantShoot1, MutantShoot2, MutantShoot3,
  MutantShoot4, MutantChase1, MutantChase1Rest, MutantChase2, MutantChase3, MutantChase3Rest, MutantChase4, MutantDie1,
  MutantDie2, MutantDie3, MutantDie4, MutantDie5, SsStand, SsPatrol1, SsPatrol1Rest, SsPatrol2, SsPatrol3,
  SsPatrol3Rest, SsPatrol4, SsPain1, SsPain2, SsShoot1, SsShoot2, SsShoot3, SsShoot4, SsShoot5, SsShoot6, SsShoot7,
  SsShoot8, SsShoot9, SsChase1, SsChase1Rest, SsChase2, SsChase3, SsChase3Rest, SsChase4, SsDie1, SsDie2, SsDie3,
  SsDie4, HansStand, HansChase1, HansChase1Rest, HansChase2, HansChase3, HansChase3Rest, HansChase4, HansDie1, HansDie2,
  HansDie3, HansDie4, HansShoot1, HansShoot2, HansShoot3, HansShoot4, HansShoot5, HansShoot6, HansShoot7, HansShoot8,
  GretelStand, GretelChase1, GretelChase1Rest, GretelChase2, GretelChase3, GretelChase3Rest, GretelChase4, GretelDie1,
  GretelDie2, GretelDie3, GretelDie4, GretelShoot1, GretelShoot2, GretelShoot3, GretelShoot4, GretelShoot5,
  GretelShoot6, GretelShoot7, GretelShoot8, SchabbsStand, SchabbsChase1, SchabbsChase1Rest, SchabbsChase2,
  SchabbsChase3, SchabbsChase3Rest, SchabbsChase4, SchabbsReplay, SchabbsDie1, SchabbsDie2, SchabbsDie3, SchabbsDie4,
  SchabbsDie5, SchabbsDie6, SchabbsShoot1, SchabbsShoot2, Needle1, Needle2, Needle3, Needle4, OttoStand, OttoChase1,
  OttoChase1Rest, OttoChase2, OttoChase3, OttoChase3Rest, OttoChase4, OttoReplay, OttoDie1, OttoDie2, OttoDie3,
  OttoDie4, OttoDie5, OttoDie6, OttoShoot1, OttoShoot2, FettgesichtStand, FettgesichtChase1, FettgesichtChase1Rest,
  FettgesichtChase2, FettgesichtChase3, FettgesichtChase3Rest, FettgesichtChase4, FettgesichtReplay, FettgesichtDie1,
  FettgesichtDie2, FettgesichtDie3, FettgesichtDie4, FettgesichtDie5, FettgesichtDie6, FettgesichtShoot1,
  FettgesichtShoot2, FettgesichtShoot3, FettgesichtShoot4, FettgesichtShoot5, FettgesichtShoot6, FakeHitlerStand,
  FakeHitlerChase1, FakeHitlerChase1Rest, FakeHitlerChase2, FakeHitlerChase3, FakeHitlerChase3Rest, FakeHitlerChase4,
  FakeHitlerDie1, FakeHitlerDie2, FakeHitlerDie3, FakeHitlerDie4, FakeHitlerDie5, FakeHitlerDie6, FakeHitlerShoot1,
  FakeHitlerShoot2, FakeHitlerShoot3, FakeHitlerShoot4, FakeHitlerShoot5, FakeHitlerShoot6, FakeHitlerShoot7,
  FakeHitlerShoot8, FakeHitlerShoot9, Flame1, Flame2, MechaHitlerStand, MechaHitlerChase1, MechaHitlerChase1Rest,
  MechaHitlerChase2, MechaHitlerChase3, MechaHitlerChase3Rest, MechaHitlerChase4, MechaHitlerDie1, MechaHitlerDie2,
  MechaHitlerDie3, MechaHitlerDie4, MechaHitlerShoot1, MechaHitlerShoot2, MechaHitlerShoot3, MechaHitlerShoot4,
  MechaHitlerShoot5, MechaHitlerShoot6, HitlerChase1, HitlerChase1Rest, HitlerChase2, HitlerChase3, HitlerChase3Rest,
  HitlerChase4, HitlerReplay, HitlerDie1, HitlerDie2, HitlerDie3, HitlerDie4, HitlerDie5, HitlerDie6, HitlerDie7,
  HitlerDie8, HitlerDie9, HitlerDie10, HitlerShoot1, HitlerShoot2, HitlerShoot3, HitlerShoot4, HitlerShoot5,
  HitlerShoot6, BjRun1, BjRun1Rest, BjRun2, BjRun3, BjRun3Rest, BjRun4, BjJump1, BjJump2, BjJump3, BjJump4,
  KnightRocket, KnightSmoke1, KnightSmoke2, KnightSmoke3, KnightSmoke4, KnightBoom1, KnightBoom2, KnightBoom3,
  TransStand, TransChase1, TransChase1Rest, TransChase2, TransChase3, TransChase3Rest, TransChase4, TransDie0,
  TransDiePause, TransDie1, TransDie2, TransDie3, TransDie4, TransShoot1, TransShoot2, TransShoot3, TransShoot4,
  TransShoot5, TransShoot6, TransShoot7, TransShoot8, UbermutantStand, UbermutantChase1, UbermutantChase1Rest,
  UbermutantChase2, UbermutantChase3, UbermutantChase3Rest, UbermutantChase4, UbermutantDie0, UbermutantDiePause,
  UbermutantDie1, UbermutantDie2, UbermutantDie3, UbermutantDie4, UbermutantDie5, UbermutantShoot1, UbermutantShoot2,
  UbermutantShoot3, UbermutantShoot4, UbermutantShoot5, UbermutantShoot6, UbermutantShoot7, WilhelmStand, WilhelmChase1,
  WilhelmChase1Rest, WilhelmChase2, WilhelmChase3, WilhelmChase3Rest, WilhelmChase4, WilhelmDie1, WilhelmDie2,
  WilhelmDie3, WilhelmDie4, WilhelmDie5, WilhelmDie6, WilhelmShoot1, WilhelmShoot2, WilhelmShoot3, WilhelmShoot4,
  WilhelmShoot5, WilhelmShoot6, KnightStand, KnightChase1, KnightChase1Rest, KnightChase2, KnightChase3,
  KnightChase3Rest, KnightChase4, KnightDie1, KnightDie2, KnightDie3, KnightDie4, KnightDie5, KnightDie6, KnightDie7,
  KnightDie8, KnightDie9, KnightShoot1, KnightShoot2, KnightShoot3, KnightShoot4, KnightShoot5, AngelStand, AngelChase1,
  AngelChase1Rest, AngelChase2, AngelChase3, AngelChase3Rest, AngelChase4, AngelDie1, AngelDiePause, AngelDie2,
  AngelDie3, AngelDie4, AngelDie5, AngelDie6, AngelDie7, AngelDie8, AngelDie9, AngelShoot1, AngelShoot2, AngelShoot3,
  AngelTired1, AngelTired2, AngelTired3, AngelTired4, AngelTired5, AngelTired6, AngelTired7, Spark1, Spark2, Spark3,
  Spark4, SpectreWait1, SpectreWait2, SpectreWait3, SpectreWait4, SpectreChase1, SpectreChase2, SpectreChase3,
  SpectreChase4, SpectreDie1, SpectreDie2, SpectreDie3, SpectreDie4, SpectreWake, Count,
};
// clang-format on

using Behaviour = void (*)(Level& level, Actor& actor);

struct StateInfo {
  State state = State::None;
  std::array<std::uint16_t, 2> sprites{};  // By Title.
  std::uint8_t views = 1;                  // From all round: 1, 2 or 8.
  std::int16_t ticks = 0;                  // Zero lasts for ever.
  State next = State::None;
  Behaviour think = nullptr;   // In every frame.
  Behaviour action = nullptr;  // As the state ends.
  // If not zero, it lasts this long in play, where a boss has last words to say. Demos are played as with sound off.
  std::int16_t spoken_ticks = 0;
};

const StateInfo& info(State state);

}  // namespace mesquite::games::wolf
