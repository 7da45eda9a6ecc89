// Console variables, which the engine, the modules and the user share by name.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace mesquite::games::quake3 {

inline constexpr std::size_t max_cvars = 4096;
inline constexpr std::size_t max_cvar_name_size = 255;
inline constexpr std::size_t max_cvar_value_size = 8191;

struct Cvar {
  // The modules fix these numbers.
  enum Flag : std::uint32_t {
    Archived = 0x1,
    UserInfo = 0x2,
    ServerInfo = 0x4,
    SystemInfo = 0x8,
    SetAtStart = 0x10,
    Latched = 0x20,  // A typed change waits until it is next declared.
    ReadOnly = 0x40,
    Undeclared = 0x80,  // It has been set, but no code has asked for it.
    Cheat = 0x200,
    Protected = 0x2000,  // Neither a module nor a server can change it.
    Secret = 0x4000,     // Nor can they read it, or have it shown.
  };

  std::string name;
  std::string text;
  float number = 0;
  int integer = 0;
  std::string default_text;
  std::optional<std::string> waiting_text;
  std::uint32_t flags = 0;
  int changes = 1;
  int handle = 0;
};

// Names match in any letter case. A Cvar stays where it is, so code may keep a reference to one.
class Cvars {
 public:
  // A value that it has already stands, and a waiting one takes effect. Throws GameFault past the limit.
  const Cvar& declare(std::string_view name, std::string_view default_text, std::uint32_t flags = 0);

  const Cvar* find(std::string_view name) const;
  // Empty, and zero, for one that does not exist.
  std::string_view text(std::string_view name) const;
  float number(std::string_view name) const;
  int integer(std::string_view name) const;
  // In the order of their handles.
  const std::deque<Cvar>& all() const { return cvars_; }

  // Both make it if need be, unless its name is unusable or it is past the limits. This one heeds no flags.
  void set(std::string_view name, std::string_view text);
  // Returns what to tell the user if it has not simply been changed.
  std::string set_as_typed(std::string_view name, std::string_view text);
  void add_flags(std::string_view name, std::uint32_t flags);
  // Gives every cheat its default.
  void end_cheats();

  // Of those with that flag.
  std::string info_string(Cvar::Flag flag) const;
  // Whether one with that flag has changed since this was last asked.
  bool take_change(Cvar::Flag flag);

 private:
  Cvar* find_or_make(std::string_view name, std::string_view text);
  void assign(Cvar& cvar, std::string_view text);

  std::deque<Cvar> cvars_;
  std::map<std::string, int, std::less<>> handles_;  // By name in lower case.
  std::uint32_t changed_flags_ = 0;
};

}  // namespace mesquite::games::quake3
