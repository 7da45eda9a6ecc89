// `games` and `doctor`: what this machine has.
#include "apps/cli/commands/commands.hpp"
#include "apps/cli/output/json_line.hpp"
#include "apps/cli/output/table.hpp"
#include "apps/player/player.hpp"
#include "base/text.hpp"

namespace mesquite::cli {
namespace {

JsonLine to_json(const catalog::FoundGame& game) {
  return JsonLine()
      .add("id", game.id)
      .add("name", game.name)
      .add("engine", game.engine)
      .add("path", game.path.native());
}

JsonLine to_json(const player::Machine& machine) {
  std::vector<JsonLine> games;
  games.reserve(machine.games.size());
  for (const catalog::FoundGame& game : machine.games) games.push_back(to_json(game));
  JsonLine json;
  json.add("processors", machine.processors).add("processor_features", machine.processor_features);
  json.add("display", machine.display).add("sound", machine.sound).add("controllers", machine.controllers);
  json.add("settings_file", machine.settings_file.native()).add("data_folder", machine.data_folder.native());
  json.add("folders", std::vector<std::string>(machine.folders.begin(), machine.folders.end()));
  return json.add("games", games);
}

}  // namespace

Status list_games(const Arguments& arguments, Console& console) {
  const std::vector<catalog::FoundGame> games =
      catalog::find_games(catalog::search_folders(player::game_folders(console.warnings())));
  if (games.empty()) {
    console.note("No game was found. `mesquite doctor` says where it looked, and how to get a free one.");
  } else if (arguments.json) {
    for (const catalog::FoundGame& game : games) console.print(to_json(game).text());
  } else {
    std::vector<Row> rows;
    rows.reserve(games.size());
    for (const catalog::FoundGame& game : games) rows.push_back({game.id, game.name, game.engine, game.path});
    Table({{"id"}, {"name"}, {"engine"}, {"path"}}).print(rows, console);
  }
  return Status::Done;
}

Status doctor(const Arguments& arguments, Console& console) {
  const player::Machine machine = player::describe_machine(console.warnings());
  console.print(arguments.json ? to_json(machine).text() : std::string(trim(player::to_text(machine))));
  return Status::Done;
}

}  // namespace mesquite::cli
