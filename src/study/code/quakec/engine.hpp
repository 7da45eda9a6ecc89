// What Quake declares for its programs: the builtins, and the globals and fields that it shares with them.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "study/code/quakec/opcodes.hpp"
#include "study/code/quakec/types.hpp"

namespace mesquite::study::quakec {

struct Builtin {
  enum class Reach : std::uint8_t {
    Nothing,  // That a program can see.
    Engine,   // It changes fields, or the globals for directions, traces and players' parameters.
    Program,  // It may call functions of the program.
  };

  int number = 0;
  std::string_view name;
  // A letter for the result, then one for each parameter: float, vector, string, entity, `.` for a field, `-` for none.
  std::string_view letters;
  Reach reach = Reach::Nothing;

  Signature signature() const;
};

// Null if it is some other engine's extension.
const Builtin* find_builtin(std::int64_t number);

struct EngineConstant {
  std::string_view name;
  float value = 0;
};

// Those that mean something to the engine, by id's names.
std::span<const EngineConstant> engine_constants();

std::vector<Progs::Definition> system_globals();
std::vector<Progs::Definition> system_fields();

}  // namespace mesquite::study::quakec
