#include "apps/cli/loading.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "apps/cli/syntax/classic_flags.hpp"
#include "apps/player/player.hpp"
#include "base/text.hpp"
#include "catalog/search.hpp"
#include "host/verdict.hpp"

namespace mesquite::cli {
namespace {

// Most demos hold these. A demo's setup lists those that its format does not.
constexpr std::array<std::string_view, 3> sometimes_open{"deathmatch", "respawn", "nomonsters"};

bool may_be_open(std::string_view option) { return std::ranges::count(sometimes_open, option) != 0; }

bool is_open(const game::Demo& demo, const std::string& option) {
  const auto open = demo.setup.options.find("open-switches");
  return may_be_open(option) && open != demo.setup.options.end() && open->second.find(option) != std::string::npos;
}

bool alters_replays(std::string_view option) {
  return std::ranges::any_of(rule_switches,
                             [&](const RuleSwitch& rule) { return rule.name == option && rule.alters_replays; });
}

[[noreturn]] void refuse_several(const std::string& first, std::size_t count) {
  throw DataError(first, fmt::format("it is one of {} demos, and this command takes one", count),
                  "Name one, or use `mesquite demo verify` for many.");
}

}  // namespace

std::optional<std::string> builtin_demo_name(const std::string& word) {
  constexpr std::string_view prefix = "builtin:";
  return to_lower(word).starts_with(prefix) ? std::optional(word.substr(prefix.size())) : std::nullopt;
}

std::optional<std::string> resolve_builtin_demo(const std::string& word) {
  const std::string name = to_lower(word);
  if (name.size() != 5 || !name.starts_with("demo") || name[4] < '0' || name[4] > '9') return builtin_demo_name(word);
  return catalog::find_path(word, catalog::from_all_engines(&catalog::Customs::demo_extensions)) ? std::nullopt
                                                                                                 : std::optional(word);
}

catalog::Request make_request(const Arguments& arguments, Console& console) {
  return {.game = arguments.game,
          .files = {arguments.files.begin(), arguments.files.end()},
          .folders = player::game_folders(console.warnings()),
          .needs_server = !arguments.setup.orders.empty()};
}

void mention_unused_options(const Arguments& arguments, Console& console) {
  std::vector<std::string> names;
  if (!arguments.setup.map.empty()) names.emplace_back("--map");
  if (arguments.setup.skill) names.emplace_back("--skill");
  if (!arguments.setup.orders.empty()) names.emplace_back("+COMMAND");
  if (!arguments.play.record.empty()) names.emplace_back("--record");
  for (const auto& [name, value] : arguments.setup.options) {
    if (!alters_replays(name) && !may_be_open(name)) names.push_back("--" + name);
  }
  if (!names.empty())
    console.warnings()(fmt::format("{}: not used, since a demo plays as it was recorded", fmt::join(names, ", ")));
}

game::Demo read_demo(const game::Content& content, const File& file, const Arguments& arguments) {
  game::Demo demo = content.read_demo(file);
  for (const auto& [name, value] : arguments.setup.options) {
    if (alters_replays(name) || is_open(demo, name)) demo.setup.options[name] = value;
  }
  return demo;
}

std::vector<std::string> notes_on(const game::Content& content, const game::Demo& demo, const Arguments& arguments) {
  std::vector<std::string> notes = host::compare_with_recording(content.identity(), demo);
  for (const auto& [name, value] : arguments.setup.options) {
    if (may_be_open(name) && !is_open(demo, name))
      notes.push_back(fmt::format("--{}: not used, since a demo plays as it was recorded", name));
  }
  return notes;
}

LoadedDemo load_demo(const Arguments& arguments, Console& console) {
  if (arguments.demos.size() > 1) refuse_several(arguments.demos.front(), arguments.demos.size());
  if (arguments.demos.empty() && arguments.files.empty()) refuse_no_demo();
  mention_unused_options(arguments, console);

  catalog::Request request = make_request(arguments, console);
  std::optional<std::string> builtin;
  if (!arguments.demos.empty()) {
    builtin = resolve_builtin_demo(arguments.demos.front());
    if (!builtin) request.demos = catalog::gather_demos(arguments.demos.front(), console.warnings());
  }
  const catalog::Opened opened = catalog::open(request, console.warnings());

  // In "-file castle.wad run.lmp", the demo arrives among the mods.
  std::vector<File> files = arguments.demos.empty() ? opened.demos : request.demos;
  if (builtin) files = {opened.content->builtin_demo(*builtin)};
  if (files.empty()) refuse_no_demo();
  if (files.size() > 1) refuse_several(files.front().name, files.size());

  LoadedDemo loaded{opened.content, files.front(), read_demo(*opened.content, files.front(), arguments)};
  for (const std::string& note : notes_on(*loaded.content, loaded.demo, arguments))
    console.warnings()(loaded.file.name + ": " + note);
  return loaded;
}

std::shared_ptr<const game::Content> load_game_with_servers(const Arguments& arguments, Console& console) {
  catalog::Request request = make_request(arguments, console);
  request.needs_server = true;
  return catalog::open(request, console.warnings()).content;
}

void refuse_to_replace(const std::filesystem::path& output, std::span<const File> inputs) {
  namespace fs = std::filesystem;
  for (const File& input : inputs) {
    // A file in a zip is named by a path through the zip.
    for (fs::path path = input.name; path.has_relative_path(); path = path.parent_path()) {
      if (std::error_code error; fs::is_regular_file(path, error) && fs::equivalent(path, output, error))
        throw DataError(output.string(), "it is one of the files being played", "Give the output another name.");
    }
  }
}

void refuse_no_demo() { throw DataError("DEMO", "none is named", "Name a file, or one such as builtin:DEMO1."); }

}  // namespace mesquite::cli
