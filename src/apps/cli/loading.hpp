// From the names that the user typed to content and demos. Everything here throws DataError.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "apps/cli/arguments.hpp"
#include "apps/cli/output/console.hpp"
#include "catalog/catalog.hpp"
#include "host/replay.hpp"

namespace mesquite::cli {

// "DEMO1" of "builtin:DEMO1".
std::optional<std::string> builtin_demo_name(const std::string& word);

// The same, but as the original does, it also takes a bare "demo1" if no file has that name.
std::optional<std::string> resolve_builtin_demo(const std::string& word);

// The game and the mods, with the folders from the settings.
catalog::Request make_request(const Arguments& arguments, Console& console);

// Warns of options that a demo overrules.
void mention_unused_options(const Arguments& arguments, Console& console);

// With the rule switches that a demo does not hold itself.
game::Demo read_demo(const game::Content& content, const File& file, const Arguments& arguments);
// How the files and switches differ from what it was recorded with.
std::vector<std::string> notes_on(const game::Content& content, const game::Demo& demo, const Arguments& arguments);

struct LoadedDemo {
  std::shared_ptr<const game::Content> content;
  File file;
  game::Demo demo;

  host::Replay replay() const { return {*content, demo, file.name}; }
};

// For the commands that take exactly one. It warns if the files differ from the recording's.
LoadedDemo load_demo(const Arguments& arguments, Console& console);

// If none is named, it is the best of that kind.
std::shared_ptr<const game::Content> load_game_with_servers(const Arguments& arguments, Console& console);

// Throws if the output is one of the inputs.
void refuse_to_replace(const std::filesystem::path& output, std::span<const File> inputs);

[[noreturn]] void refuse_no_demo();

}  // namespace mesquite::cli
