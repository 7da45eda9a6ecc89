#include "apps/cli/syntax/classic_flags.hpp"

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <iomanip>
#include <span>
#include <sstream>

#include <fmt/core.h>

#include "apps/cli/loading.hpp"
#include "base/decode_text.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

namespace mesquite::cli {
namespace {

constexpr std::size_t max_response_file_size = std::size_t{1} << 20;

enum class Takes : std::uint8_t { Nothing, OneWord, Files, Map, Episode, NewDemo, Level };

struct ClassicFlag {
  std::string_view name;
  std::string_view option;  // Empty if there is nothing to do.
  Takes takes = Takes::Nothing;
};

constexpr auto classic_flags = std::to_array<ClassicFlag>({
    {"-iwad", "--game", Takes::OneWord},
    {"-basedir", "--game", Takes::OneWord},
    {"-datadir", "--game", Takes::OneWord},
    {"-game", "--mod", Takes::OneWord},
    {"-file", "--mod", Takes::Files},
    {"-merge", "--mod", Takes::Files},
    {"-deh", "--mod", Takes::Files},
    {"-bex", "--mod", Takes::Files},
    {"-warp", "--map", Takes::Map},
    {"-episode", "--map", Takes::Episode},
    {"-skill", "--skill", Takes::OneWord},
    {"-record", "--record", Takes::NewDemo},
    {"-playdemo", "--demo", Takes::OneWord},
    {"-timedemo", "--timedemo", Takes::OneWord},
    {"-gameversion", "--gameversion", Takes::OneWord},
    {"-complevel", "--gameversion", Takes::Level},
    {"-geometry", "--size", Takes::OneWord},
    {"-nodraw", "--no-draw"},
    {"-nosound", "--no-sound"},
    {"-nomusic", "--no-music"},
    {"-fullscreen", "--fullscreen"},
    {"-window", "--window"},
    {"-help", "--help"},
    {"-version", "--version"},
    {"-port", "--port", Takes::OneWord},
    {"-ip", "--bind", Takes::OneWord},
    {"-dehlump", ""},  // A mod's own patch is always applied.
    {"-nogui", ""},
});

bool is_number(std::string_view word) {
  return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
}

// Later ports number the executables.
std::string version_at_level(const std::string& level) {
  if (level == "2") return "1.9";
  if (level == "3") return "ultimate";
  if (level == "4") return "final";
  throw DataError("-complevel " + level, "Mesquite plays by the rules of Doom 1.9, and not of Boom or later ports",
                  "Use 2, 3 or 4, or leave it out.");
}

// The values of one flag, from the words between it and the next. It leaves those that it does not use.
Words take_values(const ClassicFlag& flag, std::span<const std::string>& words) {
  const auto is_value = [](const std::string& word) { return !word.starts_with('-'); };
  const auto take = [&] { return std::exchange(words, words.subspan(1)).front(); };
  if (words.empty() || !is_value(words.front()))
    throw DataError(flag.name, "nothing follows it", "`mesquite --help` says what it takes.");

  Words values{take()};
  std::string& first = values.front();
  switch (flag.takes) {
    case Takes::Files:
      while (!words.empty() && is_value(words.front()) && !builtin_demo_name(words.front())) values.push_back(take());
      break;
    case Takes::Map:
      if (is_number(first) && !words.empty() && is_number(words.front())) first += " " + take();
      break;
    case Takes::Episode: first += " 1"; break;
    case Takes::NewDemo:
      if (const std::string name = to_lower(first);
          !name.ends_with(".lmp") && !name.ends_with(".dem") && !name.ends_with(".dm2"))
        first += ".lmp";
      break;
    case Takes::Level: first = version_at_level(first); break;
    case Takes::Nothing:
    case Takes::OneWord: break;
  }
  return values;
}

bool is_console_command(const std::string& word) {
  std::error_code error;
  return word.size() > 1 && word.starts_with('+') && !std::filesystem::exists(word, error);
}

// "+map e1m1" and the like. Its words run up to the next flag or command, and a negative number is neither.
void take_console_command(const std::string& word, std::span<const std::string>& rest, Words& result) {
  constexpr auto with_options = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"+map", "--map"}, {"+connect", "--connect"}, {"+maxplayers", "--players"}});
  const auto is_word = [](const std::string& next) {
    return !next.starts_with('+') && (!next.starts_with('-') || is_number(next.substr(1, 1)));
  };
  const auto* const option =
      std::ranges::find(with_options, to_lower(word), [](const auto& entry) { return entry.first; });
  if (option != with_options.end()) {
    // An empty command still says that the game is one with a console.
    result.insert(result.end(), {"--command", ";", std::string(option->second)});
    return;
  }
  // The later Quakes' launchers name the game and the mod as variables.
  constexpr auto variables = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"fs_game", "--mod"}, {"game", "--mod"}, {"fs_basepath", "--game"}, {"basedir", "--game"}});
  if (to_lower(word).starts_with("+set") && rest.size() >= 2 && is_word(rest[1]) && !rest[1].empty()) {
    const auto* const variable =
        std::ranges::find(variables, to_lower(rest[0]), [](const auto& entry) { return entry.first; });
    if (variable != variables.end()) {
      result.insert(result.end(), {"--command", ";"});
      if (variable->first != "game" || to_lower(rest[1]) != "baseq2")
        result.insert(result.end(), {std::string(variable->second), rest[1]});
      rest = rest.subspan(2);
      return;
    }
  }
  std::string command = word.substr(1);
  for (; !rest.empty() && is_word(rest.front()); rest = rest.subspan(1))
    command += fmt::format(" \"{}\"", rest.front());
  result.insert(result.end(), {"--command", command});
}

Words expand_response_files(const Words& words) {
  Words expanded;
  for (const std::string& word : words) {
    // A mod's name may start with the sign too.
    if (std::error_code error; !word.starts_with('@') || std::filesystem::exists(word, error)) {
      expanded.push_back(word);
      continue;
    }
    const File file = read_file(word.substr(1), max_response_file_size);
    std::istringstream text(decode_text(file.bytes, file.name));
    constexpr char no_escape = '\0';
    for (std::string each; text >> std::quoted(each, '"', no_escape);) expanded.push_back(each);
  }
  return expanded;
}

}  // namespace

Words translate_classic_flags(const Words& words) {
  const Words expanded = expand_response_files(words);
  Words result;
  std::span<const std::string> rest = expanded;
  while (!rest.empty() && rest.front() != "--") {
    const std::string& word = std::exchange(rest, rest.subspan(1)).front();
    const std::string name = to_lower(word);
    const auto* const flag = std::ranges::find(classic_flags, name, &ClassicFlag::name);
    if (is_console_command(word) && (result.empty() || result.back() != "--command")) {
      take_console_command(word, rest, result);
    } else if (name == "-hipnotic" || name == "-rogue") {
      result.insert(result.end(), {"--mod", name.substr(1)});
    } else if (flag == classic_flags.end()) {
      const bool is_rule =
          name.starts_with('-') && std::ranges::count(rule_switches, name.substr(1), &RuleSwitch::name) != 0;
      result.push_back(is_rule ? "-" + name : word);
    } else if (flag->takes != Takes::Nothing) {
      for (const std::string& value : take_values(*flag, rest))
        result.insert(result.end(), {std::string(flag->option), value});
    } else if (!flag->option.empty()) {
      result.emplace_back(flag->option);
    }
  }
  // After "--" come only files.
  for (const std::string& file : rest.subspan(rest.empty() ? 0 : 1))
    result.push_back(file.starts_with('-') ? "./" + file : file);
  return result;
}

}  // namespace mesquite::cli
