// What the tools that check and compare files report. Names are the bytes that the file holds.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace mesquite::study {

struct Finding {
  enum class Severity : std::uint8_t {
    Warning,  // It plays, but something looks or sounds wrong, or only some programs take it.
    Error,    // The game that it was made for stops, or cannot be finished.
  };

  Severity severity = Severity::Error;
  std::string_view kind;  // A fixed word for scripts to match: "missing-texture".
  std::string file;
  std::string map;    // If it is about one.
  std::string entry;  // "SIDEDEFS entry 212", "function player_run"
  std::string message;
};

struct Difference {
  enum class Change : std::uint8_t { Added, Removed, Changed };

  Change change = Change::Changed;
  std::string_view kind;  // "entry", "function", "thing"
  std::string name;
  std::string detail;
};

std::string_view name_of(Finding::Severity severity);
std::string_view name_of(Difference::Change change);

}  // namespace mesquite::study
