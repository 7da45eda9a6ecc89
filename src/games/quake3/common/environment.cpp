#include "games/quake3/common/environment.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "games/quake3/common/basic_commands.hpp"

namespace mesquite::games::quake3 {

MachineChoice MachineChoice::of(const game::Setup& setup) {
  MachineChoice choice{.traces_calls = setup.has("trace-syscalls")};
  if (const auto option = setup.options.find("vm"); option != setup.options.end()) {
    const std::string way = to_lower(option->second);
    if (way != "interpret" && way != "jit" && way != "native")
      throw DataError("--vm " + printable(way), "there is no such way to run a module",
                      "Choose interpret, jit or native.");
    choice.kind = way == "interpret" ? Kind::Interpret : way == "jit" ? Kind::Jit : Kind::Native;
  }
  return choice;
}

Environment::Environment(std::shared_ptr<const Assets> game_assets, MachineChoice machine_choice, UserFiles files)
    : assets(std::move(game_assets)),
      machine(machine_choice),
      user_files(std::move(files)),
      commands([this](std::string_view text) { print(text); }) {
  constexpr std::uint32_t fixed = Cvar::ReadOnly | Cvar::Protected;
  const std::string protocol = std::to_string(assets->edition().protocol);
  cvars.declare("version", "Mesquite", fixed | Cvar::ServerInfo);
  cvars.declare("com_gamename", assets->edition().name, fixed | Cvar::ServerInfo);
  cvars.declare("com_basegame", assets->path().folders().front()->name, fixed);
  cvars.declare("com_protocol", protocol, fixed | Cvar::ServerInfo);
  cvars.declare("protocol", protocol, fixed | Cvar::ServerInfo);
  cvars.declare("fs_game", assets->mod_name(), Cvar::SystemInfo);
  cvars.declare("sv_cheats", "1", Cvar::ReadOnly | Cvar::SystemInfo);
  cvars.declare("sv_running", "0", Cvar::ReadOnly);
  cvars.declare("sv_paused", "0", Cvar::ReadOnly);
  cvars.declare("cl_paused", "0", Cvar::ReadOnly);
  cvars.declare("dedicated", "0", Cvar::Latched);
  cvars.declare("developer", "0");
  cvars.declare("timescale", "1", Cvar::Cheat | Cvar::SystemInfo);
  cvars.declare("com_blood", "1", Cvar::Archived);
  cvars.declare("rconPassword", "", Cvar::Secret);
  for (const char* const name : {"sv_master1", "sv_master2", "sv_master3", "sv_master4", "sv_master5"})
    cvars.declare(name, "", Cvar::Protected);
  define_basic_commands(*this);
}

std::optional<File> Environment::find_file(std::string_view path) const {
  while (path.starts_with('/') || path.starts_with('\\')) path.remove_prefix(1);
  std::optional<File> file = user_files.find(path);
  return file ? file : assets->files().find(path);
}

std::vector<std::string> Environment::list_files(std::string_view folder, std::string_view ending) const {
  std::string prefix = to_lower(folder);
  std::ranges::replace(prefix, '\\', '/');
  if (!prefix.empty() && !prefix.ends_with('/')) prefix += '/';
  const std::string wanted_ending = to_lower(ending);

  std::vector<std::string> paths = assets->files().paths(prefix);
  std::ranges::move(user_files.paths(prefix), std::back_inserter(paths));
  std::vector<std::string> names;
  std::set<std::string> seen;
  for (const std::string& path : paths) {
    std::string name = path.substr(prefix.size());
    if (ending == "/") name.resize(name.find('/') + 1);
    if (std::ranges::count(name, '/') <= 2 && !name.empty() && to_lower(name).ends_with(wanted_ending) &&
        seen.insert(to_lower(name)).second) {
      names.push_back(std::move(name));
    }
  }
  return names;
}

}  // namespace mesquite::games::quake3
