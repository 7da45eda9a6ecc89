// The console's commands, and who may give each.
#include <algorithm>

#include <fmt/format.h>

#include "base/decode_text.hpp"
#include "base/text.hpp"
#include "games/quake1/console/key_names.hpp"
#include "games/quake1/console/quake_console.hpp"
#include "games/quake1/server/commands.hpp"
#include "games/quake1/view/preferences.hpp"
#include "vfs/folder.hpp"

namespace mesquite::games::quake1 {
namespace {

using game::Author;
using Kind = game::Wish::Kind;

// It can name nothing outside the folder that it is looked for in.
bool is_plain_name(std::string_view name) {
  constexpr std::size_t longest = 64;
  return !name.empty() && name.size() <= longest && !name.starts_with('.') &&
         to_lower(name).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-+. ") == std::string::npos;
}

bool is_among(std::span<const brush::DefaultValue> variables, std::string_view name) {
  return std::ranges::count(variables, name, &brush::DefaultValue::name) != 0;
}

}  // namespace

// One command being obeyed.
class ConsoleCommand {
 public:
  struct Entry {
    std::string_view name;
    void (*obey)(const ConsoleCommand& command);
    Author least_trusted = Author::Mod;
  };

  static std::span<const Entry> table();

  void obey() const {
    if (const auto entry = std::ranges::find(table(), name(), &Entry::name); entry != table().end()) {
      if (origin.author <= entry->least_trusted) return entry->obey(*this);
      return say(fmt::format("{} is only for you to type", name()), origin.author != Author::Stranger);
    }
    if (console.buttons_.obey(line)) return;
    if (const auto alias = console.aliases_.find(name()); alias != console.aliases_.end())
      return console.queue({alias->second.text, {std::max(origin.author, alias->second.origin.author)}}, true);
    if (console.variables_.contains(name())) return line.size() > 1 ? assign(name(), line[1]) : show(name());
    if (std::ranges::count(server_command_names(), name()) != 0) return forward();
    say(fmt::format("Unknown command \"{}\"", name()), origin.author == Author::User);
  }

  QuakeConsole& console;
  const brush::CommandLine& line;
  const QuakeConsole::Origin& origin;

 private:
  using Script = QuakeConsole::Script;

  const std::string& name() const { return line.name(); }
  bool has_own_server() const { return console.playing_ == game::Source::Itself; }

  // What is not worth a notice over the game still goes among the console's lines.
  void say(const std::string& text, bool is_notice = true) const {
    is_notice ? console.print(text + '\n') : console.terminal_.print(text + '\n');
  }

  void keep(const brush::CommandLine& command) const {
    if (origin.is_typed) console.kept_.keep(command);
  }

  void order(const std::string& text) const {
    if (console.orders_.size() < max_script_size) console.orders_ += text + '\n';
  }

  // A stranger's words never reach a server of the user's own.
  void forward() const {
    if (!console.playing_ || console.playing_ == game::Source::Recording)
      return say(name() + " needs a game", origin.author != Author::Stranger);
    if (origin.author != Author::Stranger || !has_own_server())
      order(name() == "cmd" ? brush::CommandLine(line.spelled().substr(3)).spelled() : line.spelled());
  }

  void show(const std::string& variable) const {
    say(fmt::format("\"{}\" is \"{}\"", variable, console.variables_.text(variable)));
  }

  void assign(const std::string& variable, const std::string& value) const {
    const bool is_for_view = is_among(view_variables(), to_lower(variable));
    if (origin.author == Author::Stranger && !is_for_view) return;
    console.variables_.set(variable, value);
    const std::string assignment = fmt::format("{} {}", brush::in_quotes(variable), brush::in_quotes(value));
    if (is_for_view || variable.starts_with("_cl_") || name() == "seta")
      keep(brush::CommandLine((name() == "seta" ? "seta " : "") + assignment));
    if (has_own_server()) order("set " + assignment);
  }

  void toggle() const { assign(line[1], console.variables_.number(line[1]) == 0 ? "1" : "0"); }
  void add_to(const std::string& variable, float amount, float least, float most) const {
    assign(variable, brush::spell_number(std::clamp(console.variables_.number(variable) + amount, least, most)));
  }

  void identify() const {
    const bool is_name = name() == "name";
    if (line.size() == 1) return show(is_name ? "_cl_name" : "_cl_color");
    const int colours = (truncated(line.number(1)) & 15) * 16 + (truncated(line.number(line.size() > 2 ? 2 : 1)) & 15);
    assign(is_name ? "_cl_name" : "_cl_color", is_name ? line.from(1) : std::to_string(colours));
    if (console.playing_ && console.playing_ != game::Source::Recording) forward();
  }

  void define(std::map<std::string, Script>& scripts, const std::string& subject) const {
    const auto known = scripts.find(subject);
    if (line.size() == 1) {
      for (const auto& [each, script] : scripts) say(fmt::format("{} \"{}\"", each, script.text));
    } else if (line.size() == 2) {
      say(known != scripts.end() ? fmt::format("{} \"{}\"", subject, known->second.text) : subject + " is not set");
    } else if (known != scripts.end() || scripts.size() < max_aliases) {
      scripts[subject] = {line.from(2).substr(0, brush::max_variable_size), origin};
      keep(line);
    }
  }

  void undefine(std::map<std::string, Script>& scripts, const std::string& subject) const {
    scripts.erase(subject);
    keep(line);
  }

  // The game's file of that name runs, and then the user's.
  void run_script() const {
    const std::string file = line[1].find('.') == std::string::npos ? line[1] + ".cfg" : line[1];
    const auto text_of = [](const File& found) {
      return decode_text(found.bytes.first(std::min(found.bytes.size(), max_script_size)), found.name);
    };
    const bool is_default = equal_ignoring_case(file, "default.cfg");
    try {
      const auto own = is_plain_name(file) ? vfs::find_ignoring_case(console.user_folder_ / file) : std::nullopt;
      if (own) console.queue({text_of(read_file(*own, max_script_size)), {Author::User}}, true);
      const std::optional<File> games = console.assets_->files().find(file);
      if (games) console.queue({text_of(*games), {.author = Author::Mod, .is_default = is_default}}, true);
      if (!own && !games && origin.author == Author::User) say("There is no script " + file);
    } catch (const DataError& error) {
      say(error.what());
    }
  }

  // What follows waits for it to happen.
  void wish(Kind kind, const std::string& subject = {}, const std::string& map = {}) const {
    console.wishes_.push_back({kind, subject, map});
    console.waited_.emplace();
    const bool leaves_console_open =
        kind == Kind::Save || kind == Kind::Screenshot || kind == Kind::StopRecording || kind == Kind::Disconnect;
    if (!leaves_console_open) console.set_mode(QuakeConsole::Mode::Closed);
  }

  void wish_for_file(Kind kind, std::string_view extension) const {
    std::string file = line[1];
    if (to_lower(file).ends_with(extension)) file.resize(file.size() - extension.size());
    const bool is_in_game =
        (kind == Kind::Watch || kind == Kind::TimeDemo) && console.assets_->files().contains(file + ".dem");
    if (!is_plain_name(file) && !is_in_game)
      return say(fmt::format("{} needs a name of letters and figures, with no folder", name()));
    if (kind == Kind::Record && line.size() < 3)
      return say("record needs a name and a map, since a demo starts with its level");
    wish(kind, file, line[2]);
  }

  void go_to_map() const {
    if (!console.assets_->files().contains(map_path(map_name(line[1]))))
      return say(fmt::format("There is no map \"{}\". Type maps for a list.", line[1]));
    if (!has_own_server()) return wish(Kind::Play, {}, line[1]);
    order(line.spelled());
    console.set_mode(QuakeConsole::Mode::Closed);
  }

  void list_variables() const {
    for (const auto& [variable, value] : console.variables_.all()) {
      if (variable.starts_with(to_lower(line[1]))) show(variable);
    }
  }

  void list(const std::vector<std::string>& words) const { say(fmt::format("{}", fmt::join(words, "  "))); }

  void queue_impulse() const {
    constexpr std::size_t most_waiting = 16;
    if (console.impulses_.size() < most_waiting)
      console.impulses_.push_back(static_cast<std::uint8_t>(truncated(line.number(1))));
  }

  void wait() const { console.waited_.emplace(); }

 public:
  static std::vector<std::string> names() {
    std::vector<std::string> all = HeldButtons::command_names();
    for (const Entry& entry : table()) all.emplace_back(entry.name);
    for (const std::string_view name : server_command_names()) all.emplace_back(name);
    std::ranges::sort(all);
    return all;
  }
};

std::span<const ConsoleCommand::Entry> ConsoleCommand::table() {
  using C = const ConsoleCommand&;
  using enum QuakeConsole::Mode;
  constexpr Author anyone = Author::Stranger;
  static constexpr auto entries = std::to_array<Entry>({
      {"echo", [](C c) { c.say(c.line.from(1)); }, anyone},
      {"wait", [](C c) { c.wait(); }, anyone},
      {"exec", [](C c) { c.run_script(); }},
      {"alias", [](C c) { c.define(c.console.aliases_, to_lower(c.line[1])); }, anyone},
      {"unalias", [](C c) { c.undefine(c.console.aliases_, to_lower(c.line[1])); }},
      {"bind", [](C c) { c.define(c.console.bindings_, key_name(c.line[1])); }},
      {"unbind", [](C c) { c.undefine(c.console.bindings_, key_name(c.line[1])); }},
      {"unbindall", [](C c) { c.console.bindings_.clear(); }},
      {"set", [](C c) { c.assign(c.line[1], c.line[2]); }},
      {"seta", [](C c) { c.assign(c.line[1], c.line[2]); }},
      // The game's own server has set it already.
      {"adopt", [](C c) { c.console.variables_.set(c.line[1], c.line[2]); }},
      {"toggle", [](C c) { c.toggle(); }},
      {"inc", [](C c) { c.add_to(c.line[1], c.line.size() > 2 ? c.line.number(2) : 1, -1e9F, 1e9F); }},
      {"sizeup", [](C c) { c.add_to("viewsize", 10, 100, 120); }},
      {"sizedown", [](C c) { c.add_to("viewsize", -10, 100, 120); }},
      {"name", [](C c) { c.identify(); }, anyone},
      {"color", [](C c) { c.identify(); }, anyone},
      {"impulse", [](C c) { c.queue_impulse(); }, anyone},
      {"centerview", [](C c) { c.console.levels_view_ = true; }, anyone},
      {"cmd", [](C c) { c.forward(); }, anyone},
      {"bf", [](C c) { c.forward(); }},
      {"v_cshift", [](C c) { c.forward(); }},
      {"play", [](C c) { c.forward(); }},

      {"map", [](C c) { c.go_to_map(); }},
      {"changelevel", [](C c) { c.go_to_map(); }},
      {"connect", [](C c) { c.wish(Kind::Connect, c.line[1]); }, Author::User},
      {"disconnect", [](C c) { c.wish(Kind::Disconnect); }},
      {"save", [](C c) { c.wish_for_file(Kind::Save, ".sav"); }},
      {"load", [](C c) { c.wish_for_file(Kind::Load, ".sav"); }},
      {"record", [](C c) { c.wish_for_file(Kind::Record, ".dem"); }},
      {"stop", [](C c) { c.wish(Kind::StopRecording); }},
      {"playdemo", [](C c) { c.wish_for_file(Kind::Watch, ".dem"); }},
      {"timedemo", [](C c) { c.wish_for_file(Kind::TimeDemo, ".dem"); }},
      {"screenshot", [](C c) { c.wish(Kind::Screenshot); }},
      {"pause", [](C c) { c.console.playing_ == game::Source::Server ? c.forward() : c.wish(Kind::Pause); }},
      {"quit", [](C c) { c.wish(Kind::Quit); }},

      {"togglemenu", [](C c) { c.wish(Kind::MainMenu); }},
      {"menu_main", [](C c) { c.wish(Kind::MainMenu); }},
      {"menu_save", [](C c) { c.wish(Kind::SaveMenu); }},
      {"menu_load", [](C c) { c.wish(Kind::LoadMenu); }},
      {"menu_options", [](C c) { c.wish(Kind::OptionsMenu); }},
      {"help", [](C c) { c.wish(Kind::Help); }},
      {"toggleconsole", [](C c) { c.console.set_mode(c.console.is_open() ? Closed : Open); }},
      {"messagemode", [](C c) { c.console.set_mode(c.console.playing_ ? Chat : Closed); }},
      {"messagemode2", [](C c) { c.console.set_mode(c.console.playing_ ? TeamChat : Closed); }},
      {"clear", [](C c) { c.console.terminal_.clear(); }},
      {"maps", [](C c) { c.list(playable_maps(c.console.assets_->files())); }},
      {"cmdlist", [](C c) { c.list(names()); }},
      {"cvarlist", [](C c) { c.list_variables(); }},
      // Every quake.rc has these two. The command line and the title's demos are seen to elsewhere.
      {"stuffcmds", [](C /*c*/) {}},
      {"startdemos", [](C /*c*/) {}},
  });
  return entries;
}

void QuakeConsole::obey(const brush::CommandLine& line, const Origin& origin) {
  ConsoleCommand{*this, line, origin}.obey();
}

std::vector<std::string> QuakeConsole::completions() const {
  const std::string_view typed = terminal_.unfinished_command();
  const std::string command = typed.find(' ') == std::string_view::npos ? "" : brush::CommandLine(typed).name();
  if (command == "map" || command == "changelevel" || command == "record") return playable_maps(assets_->files());

  const std::string_view extension = command == "exec"           ? ".cfg"
                                     : command == "load"         ? ".sav"
                                     : command.ends_with("demo") ? ".dem"
                                                                 : "";
  std::vector<std::string> choices =
      extension.empty() ? ConsoleCommand::names() : assets_->files().paths("", extension);
  if (extension.empty()) {
    for (const auto& [name, script] : aliases_) choices.push_back(name);
    for (const auto& [name, value] : variables_.all()) choices.push_back(name);
    return choices;
  }
  for (const std::filesystem::path& file : vfs::walk_folder(user_folder_, {.depth = 0}).files) {
    if (file.extension().native().starts_with(extension)) choices.push_back(file.stem());
  }
  return choices;
}

}  // namespace mesquite::games::quake1
