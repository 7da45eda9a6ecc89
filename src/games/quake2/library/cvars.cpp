#include "games/quake2/library/cvars.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"

namespace mesquite::games::quake2 {

void Cvars::Cvar::assign(std::string_view value) {
  // A library may hold on to the text for as long as it does not change.
  if (value != text) {
    text = value.substr(0, brush::max_variable_size);
    shown.has_changed = 1;
  }
  latched_text.reset();
  shown.latched_text = nullptr;
  shown.text = text.c_str();
  shown.number = static_cast<float>(std::clamp(leading_number(text), -1e30, 1e30));
}

Cvars::Cvar& Cvars::find_or_make(std::string_view name, std::string_view default_text) {
  const std::string key = to_lower(name);
  if (const auto found = cvars_.find(key); found != cvars_.end()) return found->second;
  if (is_full() || name.size() > brush::max_variable_size)
    throw GameFault("it has too many variables, or too long a one");
  Cvar& cvar = cvars_[key];
  cvar.name = name;
  cvar.assign(default_text);
  cvar.default_text = cvar.text;
  cvar.shown.name = cvar.name.c_str();
  cvar.shown.default_text = cvar.default_text.c_str();
  return cvar;
}

Cvars Cvars::renewed() const {
  Cvars copy;
  for (const auto& [key, cvar] : cvars_) {
    copy.declare(cvar.name, cvar.default_text, cvar.shown.flags);
    copy.force(cvar.name, cvar.latched_text.value_or(cvar.text));
  }
  return copy;
}

abi::Variable& Cvars::declare(std::string_view name, std::string_view default_text, Flags<Flag> flags) {
  abi::Variable& shown = find_or_make(name, default_text).shown;
  shown.flags.set(flags);
  return shown;
}

abi::Variable& Cvars::force(std::string_view name, std::string_view text) {
  Cvar& cvar = find_or_make(name, text);
  cvar.assign(text);
  return cvar.shown;
}

abi::Variable& Cvars::set(std::string_view name, std::string_view text, bool latches) {
  Cvar& cvar = find_or_make(name, text);
  if (cvar.shown.flags.has(Flag::ReadOnly)) return cvar.shown;
  if (latches && cvar.shown.flags.has(Flag::Latched) && text != cvar.text) {
    cvar.shown.latched_text = cvar.latched_text.emplace(std::string(text.substr(0, brush::max_variable_size))).c_str();
  } else {
    cvar.assign(text);
  }
  return cvar.shown;
}

const abi::Variable* Cvars::find(std::string_view name) const {
  const auto found = cvars_.find(to_lower(name));
  return found != cvars_.end() ? &found->second.shown : nullptr;
}

std::string_view Cvars::text(std::string_view name) const {
  const abi::Variable* const variable = find(name);
  return variable != nullptr ? variable->text : "";
}

float Cvars::number(std::string_view name) const {
  const abi::Variable* const variable = find(name);
  return variable != nullptr ? variable->number : 0;
}

std::vector<brush::Variable> Cvars::with(Flag flag) const {
  std::vector<brush::Variable> found;
  for (const auto& [key, cvar] : cvars_) {
    if (cvar.shown.flags.has(flag)) found.push_back({key, cvar.text});
  }
  return found;
}

}  // namespace mesquite::games::quake2
