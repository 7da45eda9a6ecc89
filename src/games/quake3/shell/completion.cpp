#include "games/quake3/shell/completion.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/quake3/shell/keys.hpp"

namespace mesquite::games::quake3 {
namespace {

using Names = std::vector<std::string>;

bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, name) != 0;
}

Names variables(const Environment& environment) {
  Names names;
  for (const Cvar& cvar : environment.cvars.all()) names.push_back(cvar.name);
  return names;
}

Names files(const Environment& environment, std::string_view folder, std::string_view ending) {
  Names names = environment.list_files(folder, ending);
  for (std::string& name : names) name.resize(name.size() - std::min(ending.size(), name.size()));
  return names;
}

// For the word that follows these.
Names candidates(const Words& before, const Environment& environment, const Names& module_commands) {
  const std::string& command = before.name();
  if (before.size() == 0 || (command == "bind" && before.size() == 2) || (command == "rcon" && before.size() == 1)) {
    Names names = variables(environment);
    for (const Names& more : {environment.commands.names(), module_commands})
      names.insert(names.end(), more.begin(), more.end());
    return names;
  }
  if (before.size() > 1) return {};
  if (is_among(command, {"map", "devmap", "spmap", "spdevmap"})) return files(environment, "maps", ".bsp");
  if (is_among(command, {"exec", "writeconfig"})) return files(environment, "", ".cfg");
  if (is_among(command, {"bind", "unbind"})) return key_names();
  if (is_among(command, {"set", "seta", "sets", "setu", "reset", "toggle", "vstr"})) return variables(environment);
  if (command == "cinematic") return files(environment, "video", ".roq");
  if (command == "demo")
    return files(environment, "demos", fmt::format(".dm_{}", environment.assets->edition().protocol));
  return {};
}

}  // namespace

Completion complete(std::string_view line, const Environment& environment, const Names& module_commands) {
  const bool has_slash = line.starts_with('/') || line.starts_with('\\');
  const std::string_view bare = line.substr(has_slash ? 1 : 0);
  const std::size_t command_start = bare.rfind(';') + 1;
  const std::size_t word_start = bare.find_last_of("; ") + 1;
  const std::string begun = to_lower(bare.substr(word_start));

  Names choices =
      candidates(Words(bare.substr(command_start, word_start - command_start)), environment, module_commands);
  std::erase_if(choices, [&](const std::string& name) { return !to_lower(name).starts_with(begun); });
  if (bare.empty() || choices.empty()) return {.line = std::string(line)};
  std::ranges::sort(choices, {}, [](const std::string& name) { return to_lower(name); });
  choices.erase(std::ranges::unique(choices, equal_ignoring_case).begin(), choices.end());

  const std::string& first = choices.front();
  const auto differs =
      std::ranges::mismatch(first, choices.back(), [](char a, char b) { return to_lower(a) == to_lower(b); });
  // The slash keeps it from being said aloud.
  const std::string done = fmt::format("/{}{}", bare.substr(0, word_start), std::string(first.begin(), differs.in1));
  return choices.size() == 1 ? Completion{.line = done + ' '} : Completion{done, choices};
}

}  // namespace mesquite::games::quake3
