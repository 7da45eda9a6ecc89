// The system calls of each kind of module: their names and arguments, and which of them the kinds have in common.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "vm/qvm/module.hpp"

namespace mesquite::games::quake3 {

enum class ModuleKind : std::uint8_t { Game, ClientGame, Menus };

// "qagame", "cgame" or "ui".
std::string_view name_of(ModuleKind kind);

// clang-format off
enum class CommonCall : std::uint8_t {
  None,
  Print, Error, Milliseconds, RealTime, MemoryRemaining,
  DeclareCvar, UpdateCvar, CreateCvar, SetCvar, SetCvarNumber, ResetCvar, CvarInteger, CvarNumber, CvarText, CvarInfo,
  WordCount, OneWord, AllArguments, Execute, AppendCommand,
  OpenFile, ReadFile, WriteFile, SeekFile, CloseFile, ListFiles,
  Floor, Ceiling, Arccosine, SnapVector, MultiplyMatrices, AngleVectors, Perpendicular, TestPrint,
};
// clang-format on

// By number.
using CommonCalls = std::array<CommonCall, 128>;
const CommonCalls& common_calls_of(ModuleKind kind);

// Such as `G_CVAR_SET("g_gametype", "4")`.
std::string describe_call(ModuleKind kind, const vm::qvm::Call& call);

}  // namespace mesquite::games::quake3
