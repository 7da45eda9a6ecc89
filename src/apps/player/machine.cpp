#include "apps/player/machine.hpp"

#include <algorithm>
#include <thread>

#include <fmt/format.h>

#include "apps/player/settings/settings_file.hpp"
#include "apps/player/sitting/save_slots.hpp"
#include "base/text.hpp"
#include "catalog/engine.hpp"
#include "platform/processor.hpp"
#include "platform/sound_device.hpp"
#include "platform/window.hpp"

namespace mesquite::player {
namespace {

std::string shown(const std::filesystem::path& path) { return printable(abbreviate_home(path)); }

void add_rows(std::vector<MachineRow>& rows, std::string heading, const std::vector<std::string>& lines) {
  if (lines.empty()) rows.push_back({heading, "none"});
  for (const std::string& line : lines) rows.push_back({std::exchange(heading, ""), line});
}

}  // namespace

std::vector<std::filesystem::path> game_folders(const Diagnostics& warn) {
  return load_settings(UserFolders::from_environment().settings_file, warn).folders;
}

std::filesystem::path user_folder_of(const game::Identity& identity) {
  return SaveSlots(UserFolders::from_environment().data, identity).folder();
}

Machine survey_machine(const UserFolders& user, const std::vector<std::filesystem::path>& added_folders) {
  Machine machine{.processor_features = platform::processor_features(),
                  .processors = std::thread::hardware_concurrency(),
                  .display = platform::describe_display(),
                  .settings_file = user.settings_file,
                  .data_folder = user.data,
                  .folders = catalog::search_folders(added_folders)};
  machine.games = catalog::find_games(machine.folders);
  return machine;
}

Machine describe_machine(const Diagnostics& warn) {
  const UserFolders user = UserFolders::from_environment();
  Machine machine = survey_machine(user, load_settings(user.settings_file, warn).folders);
  const platform::SoundDevice silent([](std::span<float> samples) { std::ranges::fill(samples, 0.0F); });
  machine.sound = silent.status().description;
  machine.controllers = platform::controller_names();
  return machine;
}

std::vector<MachineRow> machine_rows(const Machine& machine) {
  std::vector<std::string> folders(machine.folders.size());
  std::ranges::transform(machine.folders, folders.begin(), shown);
  folders.emplace_back("and installs by Steam, GOG and Heroic");
  std::vector<std::string> games(machine.games.size());
  std::ranges::transform(machine.games, games.begin(), [](const catalog::FoundGame& game) {
    return fmt::format("{}: {}", game.name, shown(game.path));
  });
  std::vector<std::string> controllers(machine.controllers.size());
  std::ranges::transform(machine.controllers, controllers.begin(), printable);

  std::vector<MachineRow> rows;
  add_rows(rows, "Processor",
           {fmt::format("{} {}; {}", machine.processors, machine.processors == 1 ? "thread" : "threads",
                        fmt::join(machine.processor_features, " "))});
  add_rows(rows, "Display", {machine.display});
  add_rows(rows, "Sound", {machine.sound});
  add_rows(rows, "Controllers", controllers);
  add_rows(rows, "Settings", {shown(machine.settings_file)});
  add_rows(rows, "Saves", {shown(machine.data_folder)});
  add_rows(rows, "Looked in", folders);
  add_rows(rows, "Games", games);
  return rows;
}

std::string how_to_get_a_game() {
  std::string text =
      "No game was found. Put a game's file in a folder where Mesquite looks, or drop it on the window.\n";
  for (const catalog::Engine* engine : catalog::engines()) text += fmt::format("{}\n", engine->customs().free_game);
  return text;
}

std::string to_text(const Machine& machine) {
  std::string text;
  for (const MachineRow& row : machine_rows(machine)) {
    text += fmt::format("{:<{}}{}\n", row.heading, machine_heading_width, row.text);
  }
  return machine.games.empty() ? text + '\n' + how_to_get_a_game() : text;
}

}  // namespace mesquite::player
