// The kinds of option that commands take, and the options that several share.
#pragma once

#include <algorithm>
#include <charconv>
#include <limits>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>

#include "apps/cli/arguments.hpp"
#include "apps/cli/syntax/classic_flags.hpp"
#include "base/text.hpp"
#include "game/rule_switches.hpp"

namespace mesquite::cli {

inline constexpr int max_threads = 256;
inline constexpr int no_limit = std::numeric_limits<int>::max();
inline constexpr const char* hidden = "";

// In decimal alone: CLI11 would read 010 as eight.
inline std::optional<int> number_between(std::string_view text, int least, int most) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool is_good = error == std::errc() && end == text.data() + text.size() && number >= least && number <= most;
  return is_good ? std::optional(number) : std::nullopt;
}

inline scene::Viewport read_size(const std::string& text) {
  const std::size_t cross = text.find_first_of("xX");
  const auto width = number_between(text.substr(0, cross), 1, scene::max_viewport_side);
  const auto height = number_between(text.substr(cross + 1), 1, scene::max_viewport_side);
  if (cross == std::string::npos || !width || !height) {
    throw DataError("--size " + text,
                    fmt::format("it is not a width and height from 1 to {}", scene::max_viewport_side),
                    "Write it as 1920x1080.");
  }
  return {*width, *height};
}

template <std::size_t count>
std::array<double, count> read_numbers(const std::string& option, const std::string& text, std::string_view example,
                                       double least = -1e6, double most = 1e6) {
  std::array<double, count> numbers{};
  std::string_view rest = text;
  for (double& number : numbers) {
    const std::size_t comma = &number == &numbers.back() ? rest.size() : rest.find(',');
    const std::string_view word = trim(rest.substr(0, comma));
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (comma == std::string_view::npos || error != std::errc() || end != word.data() + word.size() ||
        !(number >= least && number <= most)) {
      throw DataError(fmt::format("{} {}", option, text),
                      fmt::format("it is not {} from {} to {}",
                                  count == 1 ? "a number" : fmt::format("{} numbers", count), least, most),
                      fmt::format("Write it as {}.", example));
    }
    rest.remove_prefix(std::min(comma + 1, rest.size()));
  }
  return numbers;
}

// What a command does with a game.
enum class Use : std::uint8_t { Play, Replay, Run, Draw };

// The options of one command.
class Options {
 public:
  Options(CLI::App& app, Arguments& arguments) : app_(app), arguments_(arguments) {}

  CLI::Option* flag(const std::string& name, bool& value, const std::string& help) {
    return app_.add_flag_callback(name, [&value] { value = true; }, help);
  }

  // `receive` is called for each use, in order.
  CLI::Option* each(const std::string& name, const std::string& kind, const std::string& help,
                    const std::function<void(const std::string&)>& receive) {
    const auto receive_all = [receive](const Words& values) {
      std::ranges::for_each(values, receive);
      return true;
    };
    return app_.add_option(name, receive_all, help)->type_name(kind)->take_all();
  }

  CLI::Option* text(const std::string& name, const std::string& kind, std::string& value, const std::string& help) {
    return each(name, kind, help, [name, &value](const std::string& word) {
      if (word.empty()) throw DataError(name, "what follows it is empty", "Give it a name.");
      value = word;
    });
  }

  CLI::Option* list(const std::string& name, const std::string& kind, Words& values, const std::string& help) {
    return each(name, kind, help, [&values](const std::string& word) { values.push_back(word); });
  }

  // The words that belong to no option.
  void rest(const std::string& name, Words& values, const std::string& help) {
    list(name, "", values, help)->expected(0, CLI::detail::expected_max_vector_size)->allow_extra_args();
  }

  CLI::Option* number(const std::string& name, auto& value, int least, int most, const std::string& help) {
    return each(name, "N", help, [name, least, most, &value](const std::string& word) {
      const std::optional<int> number = number_between(word, least, most);
      if (!number) {
        throw DataError(name + " " + word,
                        most == no_limit ? fmt::format("it is not a whole number from {} up", least)
                                         : fmt::format("it is not a whole number from {} to {}", least, most),
                        "Give one that is.");
      }
      const int checked = *number;
      value = checked;
    });
  }

  void json() { flag("--json", arguments_.json, "One JSON object per line"); }
  void threads() { number("--threads", arguments_.threads, 0, max_threads, "How many to use; 0 chooses"); }
  CLI::Option* output(const std::string& help) {
    return text("-o,--output", "FILE", arguments_.output, help)->required();
  }

  CLI::Option* size(const std::string& help) {
    return each("--size", "WxH", help, [&to = arguments_.size](const std::string& word) { to = read_size(word); });
  }

  void steps() {
    number("--steps", arguments_.render.steps_percent, 0, 100, "Show the frame being made, this many percent through");
  }

  void drawing(const std::string& size_help) {
    CLI::Option* const sized = size(size_help);
    if (app_.get_parent()->get_name() != "terrain") {
      CLI::Option* const classic = flag("--classic", arguments_.classic, "The original 320x200 screen");
      if (app_.get_name() != "play") classic->excludes(sized);
    }
    threads();
    each("--renderer", "NAME", "What draws Quake and terrain: software or gl",
         [&to = arguments_.renderer](const std::string& name) {
           if (name != "software" && name != "gl")
             throw DataError("--renderer " + name, "there is no such renderer", "Use software or gl.");
           to = name == "gl" ? render::Backend::OpenGl : render::Backend::Software;
         });
  }

  // Launchers pass the same flags whatever the job, so those that only play can use are taken everywhere, unlisted.
  void game(Use use) {
    const bool is_live = use == Use::Play;
    const std::string live_group = is_live ? "Options" : hidden;
    const std::string map_group = use != Use::Replay ? "Options" : hidden;
    text("--game", "DATA", arguments_.game, "A file, folder, zip, or id from `mesquite games`; else worked out");
    if (is_live) {
      // As one option, so that they load in the order typed.
      rest("FILE,--mod", arguments_.files, "A game, mods, patches or a demo: files, folders or zips");
    } else {
      list("--mod", "FILE", arguments_.files,
           "A WAD, pak, pk3, patch, zip or folder to load on top; repeat it for more");
    }
    text("--map", "MAP", arguments_.setup.map, "Start there: E1M7, MAP07, 7 or start")->group(map_group);
    number("--skill", arguments_.setup.skill, 0, no_limit,
           "As the game numbers it: 1 to 5 in Doom, 0 to 3 in Quake and Quake II")
        ->group(map_group);
    each("--command", "TEXT", "For the game's console, as +COMMAND is",
         [&to = arguments_.setup.orders](const std::string& line) { to += line + '\n'; })
        ->group(map_group);
    text("--record", "FILE", arguments_.play.record, "Record a demo")->group(live_group);
    if (use == Use::Draw) {
      list("--demo", "DEMO", arguments_.demos, "Lay its route over the map; repeat it for more");
    } else {
      list("--demo", "DEMO", arguments_.demos, "Watch a demo: a file, or builtin:DEMO1")->group(live_group);
    }
    each("--timedemo", "DEMO", "Show a demo flat out, and print the frame rate", [&to = arguments_](const auto& word) {
      to.demos.push_back(word);
      to.play.time_demo = true;
    })->group(live_group);
    flag("--no-sound", arguments_.play.no_sound, "Silence")->group(live_group);
    flag("--no-music", arguments_.play.no_music, "Sound effects alone")->group(live_group);
    std::optional<bool>& fullscreen = arguments_.play.fullscreen;
    app_.add_flag_callback("--fullscreen", [&fullscreen] { fullscreen = true; }, "Fill the screen")->group(live_group);
    app_.add_flag_callback("--window", [&fullscreen] { fullscreen = false; }, "Use a window")->group(live_group);
    for (const game::RuleSwitch& rule : game::rule_switches)
      add_rule(rule)->group(use != Use::Replay || rule.alters_replays ? "Rules" : hidden);
  }

 private:
  CLI::Option* add_rule(const game::RuleSwitch& rule) {
    const std::string name(rule.name);
    const auto set = [name, &options = arguments_.setup.options](const std::string& value) {
      options[name] = to_lower(value);
    };
    return rule.value.empty() ? app_.add_flag_callback(
                                    "--" + name, [set] { set(""); }, std::string(rule.help))
                              : each("--" + name, std::string(rule.value), std::string(rule.help), set);
  }

  CLI::App& app_;
  Arguments& arguments_;
};

}  // namespace mesquite::cli
