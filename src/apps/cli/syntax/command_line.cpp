#include "apps/cli/syntax/command_line.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "apps/cli/syntax/classic_flags.hpp"
#include "apps/cli/syntax/completion.hpp"
#include "apps/cli/syntax/grammar.hpp"
#include "apps/cli/syntax/manual.hpp"
#include "apps/cli/syntax/options.hpp"
#include "base/text.hpp"

namespace mesquite::cli {
namespace {

class Reader {
 public:
  Reader(CLI::App& grammar, const Invocation& invocation) : app_(grammar), invocation_(invocation) {}

  std::optional<Invocation> read(Words words, Console& console) {
    words = with_command_first(std::move(words));
    for (std::string& word : words) {
      // CLI11 would take a folder called "[mods]" for a list.
      if (word.starts_with('[') && word.ends_with(']')) word.insert(0, "./");
    }
    std::ranges::reverse(words);
    try {
      app_.parse(words);
    } catch (const CLI::CallForHelp&) {
      console.print(trim(app_.help()));
      return std::nullopt;
    } catch (const CLI::CallForVersion& version) {
      console.print(version.what());
      return std::nullopt;
    } catch (const CLI::ParseError& error) {
      refuse(error.what());
    }
    if (invocation_.command == nullptr) refuse("it needs one of its commands: " + commands_of(chosen()));
    return invocation_;
  }

 private:
  static bool has_command(const CLI::App& app, const std::string& word) {
    return std::ranges::count(children(app), word, &CLI::App::get_name) != 0;
  }

  static std::string commands_of(const CLI::App& app) {
    Words names;
    for (const CLI::App* child : children(app)) names.push_back(child->get_name());
    return fmt::format("{}", fmt::join(names, ", "));
  }

  // `play` may be left out, and options may come before a command.
  Words with_command_first(Words words) const {
    const auto has = [&](std::string_view word) { return std::ranges::count(words, word) != 0; };
    if (has("--version")) return {"--version"};
    if (words == Words{"-h"} || words == Words{"--help"}) return words;
    if (!words.empty() && words.front() == "help") {
      words.erase(words.begin());
      words.emplace_back("--help");
      return with_command_first(words);
    }

    const auto first = std::ranges::find_if(words, [](const std::string& word) { return word != "--json"; });
    if (first != words.end() && has_command(app_, *first) && (first == words.begin() || !is_group(*first))) {
      std::rotate(words.begin(), first, first + 1);
      return words;
    }
    const auto pair = std::ranges::adjacent_find(words, [&](const std::string& group, const std::string& command) {
      return is_group(group) && has_command(*app_.get_subcommand(group), command);
    });
    if (pair != words.end()) {
      std::rotate(words.begin(), pair, pair + 2);
    } else if (has("--timedemo") && has("--no-draw")) {
      words.insert(words.begin(), {"demo", "bench"});
    } else {
      if (!words.empty()) refuse_half_a_command(words.front());
      words.insert(words.begin(), "play");
    }
    return words;
  }

  bool is_group(const std::string& word) const {
    return has_command(app_, word) && !children(*app_.get_subcommand(word)).empty();
  }

  void refuse_half_a_command(const std::string& word) const {
    for (const CLI::App* group : children(app_)) {
      if (std::error_code error; has_command(*group, word) && !std::filesystem::exists(word, error))
        throw DataError(word, "there is no such command",
                        fmt::format("Try `mesquite {} {}`.", group->get_name(), word));
    }
  }

  const CLI::App& chosen() const {
    const CLI::App* app = &app_;
    while (!app->get_subcommands().empty()) app = app->get_subcommands().front();
    return *app;
  }

  [[noreturn]] void refuse(const std::string& cause) const {
    std::string name = chosen().get_name();
    if (const CLI::App* group = chosen().get_parent(); group != nullptr && group != &app_)
      name = group->get_name() + " " + name;
    throw DataError(name, cause, fmt::format("See `mesquite {} --help`.", name));
  }

  CLI::App& app_;
  const Invocation& invocation_;
};

}  // namespace

std::optional<Invocation> read_command_line(const Words& words, Console& console) {
  Invocation invocation;
  const std::unique_ptr<CLI::App> grammar = make_grammar(invocation);
  if (words == Words{"--manual"}) {
    console.print(manual_of(*grammar));
  } else if (!words.empty() && words.front() == "--complete") {
    for (const std::string& word : completions(*grammar, std::span(words).subspan(1))) console.print(word);
  } else {
    return Reader(*grammar, invocation).read(translate_classic_flags(words), console);
  }
  return std::nullopt;
}

}  // namespace mesquite::cli
