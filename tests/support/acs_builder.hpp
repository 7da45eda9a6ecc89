// BEHAVIOR lumps for tests, from lists of words.
//
//   behavior({{.number = 1, .code = {DelayDirect, 35, IncMapVar, 0, Goto, word(0)}}});
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/bytes.hpp"

namespace mesquite::test::acs {

// As Raven's compiler names and numbers them.
// clang-format off
enum Op : std::int32_t {
  Nop, Terminate, Suspend, PushNumber, LSpec1, LSpec2, LSpec3, LSpec4, LSpec5,
  LSpec1Direct, LSpec2Direct, LSpec3Direct, LSpec4Direct, LSpec5Direct,
  Add, Subtract, Multiply, Divide, Modulus, EQ, NE, LT, GT, LE, GE,
  AssignScriptVar, AssignMapVar, AssignWorldVar, PushScriptVar, PushMapVar, PushWorldVar,
  AddScriptVar, AddMapVar, AddWorldVar, SubScriptVar, SubMapVar, SubWorldVar, MulScriptVar, MulMapVar, MulWorldVar,
  DivScriptVar, DivMapVar, DivWorldVar, ModScriptVar, ModMapVar, ModWorldVar,
  IncScriptVar, IncMapVar, IncWorldVar, DecScriptVar, DecMapVar, DecWorldVar,
  Goto, IfGoto, Drop, Delay, DelayDirect, Random, RandomDirect, ThingCount, ThingCountDirect,
  TagWait, TagWaitDirect, PolyWait, PolyWaitDirect, ChangeFloor, ChangeFloorDirect, ChangeCeiling, ChangeCeilingDirect,
  Restart, AndLogical, OrLogical, AndBitwise, OrBitwise, EorBitwise, NegateLogical, LShift, RShift, UnaryMinus,
  IfNotGoto, LineSide, ScriptWait, ScriptWaitDirect, ClearLineSpecial, CaseGoto,
  BeginPrint, EndPrint, PrintString, PrintNumber, PrintCharacter, PlayerCount, GameType, GameSkill, Timer,
  SectorSound, AmbientSound, SoundSequence, SetLineTexture, SetLineBlocking, SetLineSpecial, ThingSound, EndPrintBold,
};
// clang-format on

using Code = std::vector<std::int32_t>;

// Added to a script's number, it starts with its map.
inline constexpr int open = 1000;

struct Script {
  int number = 1;
  Code code;  // Terminate is added.
  int parameters = 0;
};

// A jump's target: that word of the same script.
constexpr std::int32_t word(int index) { return 0x4a4a0000 + index; }

// Pushes the values, and goes on with the rest.
Code with(const Code& values, const Code& rest);
Code operator+(Code first, const Code& second);

Bytes behavior(const std::vector<Script>& scripts, const std::vector<std::string>& strings = {});

}  // namespace mesquite::test::acs
