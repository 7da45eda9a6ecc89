#include "apps/cli/syntax/completion.hpp"

#include <algorithm>
#include <set>

#include "apps/player/player.hpp"
#include "catalog/catalog.hpp"

namespace mesquite::cli {
namespace {

std::set<std::string> game_ids() {
  std::set<std::string> ids;
  for (const auto& found : catalog::find_games(catalog::search_folders(player::game_folders(ignore_warning))))
    ids.insert(found.id);
  return ids;
}

std::set<std::string> values_of(const std::string& option) {
  if (option == "--game" || option == "-iwad") return game_ids();
  if (option == "--renderer") return {"gl", "software"};
  if (option == "--vm") return {"interpret", "jit", "native"};
  if (option == "--class") return {"cleric", "fighter", "mage"};
  return {};
}

std::set<std::string> candidates(const CLI::App& grammar, std::span<const std::string> before, bool is_option) {
  const CLI::App* command = &grammar;
  for (; !before.empty(); before = before.subspan(1)) {
    const std::vector<const CLI::App*> below = children(*command);
    const auto named = std::ranges::find(below, before.front(), &CLI::App::get_name);
    if (named == below.end()) break;
    command = *named;
  }

  std::set<std::string> words;
  const CLI::App* const play = grammar.get_subcommand("play");
  if (is_option) {
    for (const CLI::App* owner : {command, command == &grammar ? play : command}) {
      for (const CLI::Option* option : listed_options(*owner)) {
        for (const std::string& name : option->get_lnames()) words.insert("--" + name);
      }
    }
  } else if (!before.empty()) {
    words = values_of(before.back());
  } else {
    if (command == &grammar || command == play) words = game_ids();
    for (const CLI::App* child : children(*command)) words.insert(child->get_name());
  }
  return words;
}

}  // namespace

std::vector<std::string> completions(const CLI::App& grammar, std::span<const std::string> words) {
  if (words.empty()) return {};
  const std::string& typed = words.back();
  std::vector<std::string> matches;
  for (const std::string& word : candidates(grammar, words.first(words.size() - 1), typed.starts_with('-'))) {
    if (word.starts_with(typed)) matches.push_back(word);
  }
  return matches;
}

}  // namespace mesquite::cli
