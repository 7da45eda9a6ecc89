// The variables that a far server sets in its clients, so that they predict as it simulates.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "games/quake3/common/cvars.hpp"

namespace mesquite::games::quake3 {

inline constexpr std::size_t max_server_variables = 128;

// A server may set those that are declared as its own, and make up new ones for its mod. All are put back at the end.
class ServerVariables {
 public:
  // They must outlive this.
  explicit ServerVariables(Cvars& cvars) : cvars_(cvars) {}
  ServerVariables(const ServerVariables&) = delete;
  ServerVariables& operator=(const ServerVariables&) = delete;
  ~ServerVariables();

  // Unless the server allows cheats, this ends them.
  void adopt(std::string_view system_info);

 private:
  bool may_set(const std::string& name) const;
  void set(const std::string& name, std::string_view text);

  Cvars& cvars_;
  std::map<std::string, std::optional<std::string>> earlier_texts_;  // By name in lower case.
};

}  // namespace mesquite::games::quake3
