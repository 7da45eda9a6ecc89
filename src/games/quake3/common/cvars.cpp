#include "games/quake3/common/cvars.hpp"

#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "games/quake3/common/info_string.hpp"

namespace mesquite::games::quake3 {
namespace {

bool is_usable_name(std::string_view name) {
  return !name.empty() && name.size() <= max_cvar_name_size &&
         name.find_first_of("\\\"; \t\r\n") == std::string_view::npos;
}

}  // namespace

const Cvar& Cvars::declare(std::string_view name, std::string_view default_text, std::uint32_t flags) {
  Cvar* const cvar = find_or_make(is_usable_name(name) ? name : "badname", default_text);
  if (cvar == nullptr) throw GameFault(fmt::format("there are more console variables than the limit of {}", max_cvars));
  const bool was_undeclared = (cvar->flags & Cvar::Undeclared) != 0;
  if (was_undeclared || cvar->default_text.empty()) cvar->default_text = default_text.substr(0, max_cvar_value_size);
  if (was_undeclared && (flags & Cvar::ReadOnly) != 0 && (cvar->flags & Cvar::SetAtStart) == 0)
    cvar->waiting_text = default_text;
  cvar->flags = (cvar->flags | flags) & ~Cvar::Undeclared;
  changed_flags_ |= flags;
  if (const auto waiting = std::exchange(cvar->waiting_text, std::nullopt)) assign(*cvar, *waiting);
  return *cvar;
}

const Cvar* Cvars::find(std::string_view name) const {
  const auto found = handles_.find(to_lower(name));
  return found != handles_.end() ? &cvars_[found->second] : nullptr;
}

std::string_view Cvars::text(std::string_view name) const {
  const Cvar* const cvar = find(name);
  return cvar != nullptr ? cvar->text : std::string_view();
}

float Cvars::number(std::string_view name) const {
  const Cvar* const cvar = find(name);
  return cvar != nullptr ? cvar->number : 0;
}

int Cvars::integer(std::string_view name) const {
  const Cvar* const cvar = find(name);
  return cvar != nullptr ? cvar->integer : 0;
}

void Cvars::set(std::string_view name, std::string_view text) {
  const bool is_new = find(name) == nullptr;
  Cvar* const cvar = find_or_make(name, text);
  if (cvar == nullptr) return;
  // What code has set counts as declared, so that a module can hand a read-only value to another.
  if (is_new) cvar->flags &= ~Cvar::Undeclared;
  assign(*cvar, text);
  cvar->waiting_text.reset();
}

std::string Cvars::set_as_typed(std::string_view name, std::string_view text) {
  Cvar* const cvar = find_or_make(name, text);
  if (cvar == nullptr) return fmt::format("There cannot be a variable called \"{}\".\n", printable(name));
  if (text == cvar->text) {
    cvar->waiting_text.reset();
    return {};
  }
  if ((cvar->flags & Cvar::ReadOnly) != 0) return cvar->name + " is read only.\n";
  if ((cvar->flags & Cvar::SetAtStart) != 0) return cvar->name + " can be set only at the start.\n";
  if ((cvar->flags & Cvar::Cheat) != 0 && integer("sv_cheats") == 0) return cvar->name + " is cheat protected.\n";
  if ((cvar->flags & Cvar::Latched) == 0) {
    assign(*cvar, text);
    return {};
  }
  if (cvar->waiting_text == text) return {};
  cvar->waiting_text = text.substr(0, max_cvar_value_size);
  ++cvar->changes;
  changed_flags_ |= cvar->flags;
  return cvar->name + " will be changed upon restarting.\n";
}

void Cvars::add_flags(std::string_view name, std::uint32_t flags) {
  if (const Cvar* const cvar = find(name)) {
    cvars_[cvar->handle].flags |= flags;
    changed_flags_ |= flags;
  }
}

void Cvars::end_cheats() {
  for (Cvar& cvar : cvars_) {
    if ((cvar.flags & Cvar::Cheat) == 0) continue;
    cvar.waiting_text.reset();
    assign(cvar, cvar.default_text);
  }
}

std::string Cvars::info_string(Cvar::Flag flag) const {
  const std::size_t limit = flag == Cvar::SystemInfo ? max_big_info_size : max_info_size;
  std::string info;
  for (const Cvar& cvar : cvars_) {
    if ((cvar.flags & flag) == 0 || (cvar.flags & Cvar::Secret) != 0) continue;
    // No name comes twice, so each pair is only added. Bots ask for this several times a frame.
    std::string pair;
    if (set_info_value(pair, cvar.name, cvar.text, limit - info.size())) info += pair;
  }
  return info;
}

bool Cvars::take_change(Cvar::Flag flag) { return (std::exchange(changed_flags_, changed_flags_ & ~flag) & flag) != 0; }

Cvar* Cvars::find_or_make(std::string_view name, std::string_view text) {
  if (const Cvar* const found = find(name)) return &cvars_[found->handle];
  if (!is_usable_name(name) || cvars_.size() >= max_cvars) return nullptr;
  const int handle = static_cast<int>(cvars_.size());
  handles_[to_lower(name)] = handle;
  Cvar& cvar = cvars_.emplace_back(Cvar{.name = std::string(name), .flags = Cvar::Undeclared, .handle = handle});
  assign(cvar, text);
  cvar.default_text = cvar.text;
  return &cvar;
}

void Cvars::assign(Cvar& cvar, std::string_view text) {
  text = text.substr(0, max_cvar_value_size);
  if (cvar.text == text) return;
  cvar.text = std::string(text);
  cvar.number = static_cast<float>(leading_number(cvar.text));
  cvar.integer = leading_integer(cvar.text);
  ++cvar.changes;
  changed_flags_ |= cvar.flags;
}

}  // namespace mesquite::games::quake3
