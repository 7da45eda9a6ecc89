#include "games/quake3/client/server_variables.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "games/quake3/common/info_string.hpp"

namespace mesquite::games::quake3 {
namespace {

// Quake III's own cgame does not declare them as the server's.
constexpr auto movement_variables =
    std::to_array<std::string_view>({"g_synchronousclients", "pmove_fixed", "pmove_msec"});

// Such a variable may be declared later, and would then be saved among the player's settings, or run as a command.
constexpr auto reserved_prefixes =
    std::to_array<std::string_view>({"activeaction", "cl_", "com_", "con_", "fs_", "in_", "m_", "net_", "next", "r_",
                                     "rcon", "s_", "sv_master", "ui_", "vm_"});

}  // namespace

ServerVariables::~ServerVariables() {
  for (const auto& [name, earlier] : earlier_texts_) {
    const Cvar* const cvar = cvars_.find(name);
    if (cvar == nullptr) continue;
    cvars_.set(name, earlier.value_or((cvar->flags & Cvar::Undeclared) != 0 ? "" : cvar->default_text));
  }
}

void ServerVariables::adopt(std::string_view system_info) {
  const bool allows_cheats = leading_integer(info_value(system_info, "sv_cheats")) != 0;
  set("sv_cheats", allows_cheats ? "1" : "0");
  if (!allows_cheats) cvars_.end_cheats();
  for (const auto& [key, value] : info_pairs(system_info)) {
    if (const std::string name = to_lower(key); may_set(name)) set(name, value);
  }
}

bool ServerVariables::may_set(const std::string& name) const {
  if (std::ranges::any_of(reserved_prefixes, [&](std::string_view prefix) { return name.starts_with(prefix); }))
    return false;
  const Cvar* const cvar = cvars_.find(name);
  if (cvar != nullptr && (cvar->flags & (Cvar::Protected | Cvar::Secret | Cvar::UserInfo)) != 0) return false;
  if (earlier_texts_.contains(name)) return true;
  if (earlier_texts_.size() >= max_server_variables) return false;
  // What an earlier server made up is left empty.
  const bool is_unused = cvar == nullptr || ((cvar->flags & Cvar::Undeclared) != 0 && cvar->text.empty());
  return is_unused || (cvar->flags & Cvar::SystemInfo) != 0 || std::ranges::count(movement_variables, name) > 0;
}

void ServerVariables::set(const std::string& name, std::string_view text) {
  const Cvar* const cvar = cvars_.find(name);
  const bool has_own_value = cvar != nullptr && ((cvar->flags & Cvar::Undeclared) == 0 || !cvar->text.empty());
  earlier_texts_.try_emplace(name, has_own_value ? std::optional(cvar->text) : std::nullopt);
  if (cvar == nullptr) {
    cvars_.set_as_typed(name, text);  // It is left for the mod to declare.
  } else {
    cvars_.set(name, text);
  }
}

}  // namespace mesquite::games::quake3
