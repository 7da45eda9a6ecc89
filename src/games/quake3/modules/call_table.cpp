#include "games/quake3/modules/call_table.hpp"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "games/quake3/modules/call_names.hpp"

namespace mesquite::games::quake3 {
namespace {

using enum CommonCall;

constexpr CommonCalls numbered(std::initializer_list<std::pair<int, CommonCall>> calls) {
  CommonCalls table{};
  for (const auto& [number, call] : calls) table[number] = call;
  return table;
}

// clang-format off
constexpr CommonCalls game_calls = numbered({
    {0, Print}, {1, Error}, {2, Milliseconds}, {3, DeclareCvar}, {4, UpdateCvar}, {5, SetCvar}, {6, CvarInteger},
    {7, CvarText}, {8, WordCount}, {9, OneWord}, {10, OpenFile}, {11, ReadFile}, {12, WriteFile}, {13, CloseFile},
    {14, Execute}, {38, ListFiles}, {41, RealTime}, {42, SnapVector}, {45, SeekFile}, {107, MultiplyMatrices},
    {108, AngleVectors}, {109, Perpendicular}, {110, Floor}, {111, Ceiling}, {112, TestPrint}, {113, TestPrint}});

constexpr CommonCalls client_game_calls = numbered({
    {0, Print}, {1, Error}, {2, Milliseconds}, {3, DeclareCvar}, {4, UpdateCvar}, {5, SetCvar}, {6, CvarText},
    {7, WordCount}, {8, OneWord}, {9, AllArguments}, {10, OpenFile}, {11, ReadFile}, {12, WriteFile}, {13, CloseFile},
    {14, AppendCommand}, {58, MemoryRemaining}, {70, RealTime}, {71, SnapVector}, {89, SeekFile}, {107, Floor},
    {108, Ceiling}, {109, TestPrint}, {110, TestPrint}, {111, Arccosine}});

constexpr CommonCalls menu_calls = numbered({
    {0, Error}, {1, Print}, {2, Milliseconds}, {3, SetCvar}, {4, CvarNumber}, {5, CvarText}, {6, SetCvarNumber},
    {7, ResetCvar}, {8, CreateCvar}, {9, CvarInfo}, {10, WordCount}, {11, OneWord}, {12, Execute}, {13, OpenFile},
    {14, ReadFile}, {15, WriteFile}, {16, CloseFile}, {17, ListFiles}, {50, DeclareCvar}, {51, UpdateCvar},
    {52, MemoryRemaining}, {64, RealTime}, {86, SeekFile}, {107, Floor}, {108, Ceiling}});
// clang-format on

std::string describe_argument(char type, const vm::qvm::Call& call, int argument) {
  constexpr std::size_t longest_text = 200;
  if (type == 'i') return std::to_string(call.integer(argument));
  if (type == 'f') return fmt::format("{}", call.real(argument));
  if (call.is_null(argument)) return "null";
  try {
    if (type == 's') return fmt::format("{:?}", call.text(argument).substr(0, longest_text));
    if (type == 'v') {
      const Vec3 vector = call.vector(argument);
      return fmt::format("({} {} {})", vector.x, vector.y, vector.z);
    }
  } catch (const GameFault&) {
    return "out of bounds";
  }
  return fmt::format("{:#x}", call.words[argument]);
}

}  // namespace

std::string_view name_of(ModuleKind kind) {
  return kind == ModuleKind::Game ? "qagame" : kind == ModuleKind::ClientGame ? "cgame" : "ui";
}

const CommonCalls& common_calls_of(ModuleKind kind) {
  return kind == ModuleKind::Game ? game_calls : kind == ModuleKind::ClientGame ? client_game_calls : menu_calls;
}

std::string describe_call(ModuleKind kind, const vm::qvm::Call& call) {
  const std::span<const CallName> names = call_names_of(kind);
  const auto found = std::ranges::find(names, call.number, &CallName::number);
  if (found == names.end()) return fmt::format("{} call {}", name_of(kind), call.number);
  std::string arguments;
  for (int i = 0; i < std::ssize(found->arguments); ++i)
    arguments += (i > 0 ? ", " : "") + describe_argument(found->arguments[i], call, i);
  return fmt::format("{}({})", found->name, arguments);
}

}  // namespace mesquite::games::quake3
