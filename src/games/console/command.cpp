// The commands that every game's console has, and who may give each.
#include "games/console/command.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/decode_text.hpp"
#include "base/text.hpp"
#include "games/console/key_names.hpp"
#include "vfs/folder.hpp"

namespace mesquite::games::console {
namespace {

using namespace std::string_view_literals;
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

void Command::obey() const {
  for (const std::span<const CommandEntry> table : {customs().commands, common()}) {
    const auto entry = std::ranges::find(table, name(), &CommandEntry::name);
    if (entry == table.end()) continue;
    if (origin_.author <= entry->least_trusted) return entry->obey(*this);
    return say(fmt::format("{} is only for you to type", name()), origin_.author != Author::Stranger);
  }
  if (console_.buttons_.obey(line)) return;
  if (const auto alias = console_.aliases_.find(name()); alias != console_.aliases_.end())
    return console_.queue({alias->second.text, {std::max(origin_.author, alias->second.origin.author)}}, true);
  if (console_.variables_.contains(name())) return line.size() > 1 ? assign(name(), line[1]) : show(name());
  if (std::ranges::count(customs().server_commands, name()) != 0 || (customs().forwards_any_command && has_server()))
    return forward();
  say(fmt::format("Unknown command \"{}\"", name()), origin_.author == Author::User);
}

void Command::say(const std::string& text, bool is_notice) const {
  is_notice ? console_.print(text + '\n') : console_.terminal_.print(text + '\n');
}

void Command::keep(const brush::CommandLine& command) const {
  if (origin_.is_typed) console_.kept_.keep(command);
}

void Command::order(const std::string& text) const {
  if (console_.orders_.size() < max_script_size) console_.orders_ += text + '\n';
}

void Command::forward() const {
  if (!has_server()) return say(name() + " needs a game", origin_.author != Author::Stranger);
  if (origin_.author != Author::Stranger || !has_own_server())
    order(name() == "cmd" ? brush::CommandLine(line.spelled().substr(3)).spelled() : line.spelled());
}

void Command::show(const std::string& variable) const {
  say(fmt::format("\"{}\" is \"{}\"", variable, console_.variables_.text(variable)));
}

void Command::assign(const std::string& variable, const std::string& value) const {
  const std::string key = to_lower(variable);
  const bool is_for_view = is_among(customs().view_variables, key);
  if (origin_.author == Author::Stranger && !is_for_view) return;
  console_.variables_.set(key, value);
  const std::string words = fmt::format("{} {}", brush::in_quotes(variable), brush::in_quotes(value));
  if (is_for_view || is_among(customs().player_variables, key) || name() == "seta")
    keep(brush::CommandLine((name() == "seta" ? "seta " : "") + words));
  if (has_own_server() || (has_server() && console_.player_variables_.contains(key))) order(console_.assignment(key));
}

void Command::set() const {
  if (line[3] == "u" && console_.player_variables_.size() < brush::max_variables)
    console_.player_variables_.insert(to_lower(line[1]));
  assign(line[1], line[2]);
}

void Command::add_to(const std::string& variable, float amount, float least, float most) const {
  assign(variable, brush::spell_number(std::clamp(console_.variables_.number(variable) + amount, least, most)));
}

void Command::define(Scripts& scripts, const std::string& subject) const {
  const auto known = scripts.find(subject);
  if (line.size() == 1) {
    for (const auto& [each, script] : scripts) say(fmt::format("{} \"{}\"", each, script.text));
  } else if (line.size() == 2) {
    say(known != scripts.end() ? fmt::format("{} \"{}\"", subject, known->second.text) : subject + " is not set");
  } else if (known != scripts.end() || scripts.size() < max_aliases) {
    scripts[subject] = {line.from(2).substr(0, brush::max_variable_size), origin_};
    keep(line);
  }
}

void Command::undefine(Scripts& scripts, const std::string& subject) const {
  scripts.erase(subject);
  keep(line);
}

// The game's file of that name runs, and then the user's.
void Command::run_script() const {
  const std::string file = line[1].find('.') == std::string::npos ? line[1] + ".cfg" : line[1];
  const auto text_of = [](const File& found) {
    return decode_text(found.bytes.first(std::min(found.bytes.size(), max_script_size)), found.name);
  };
  const bool is_default = equal_ignoring_case(file, "default.cfg");
  try {
    const auto own = is_plain_name(file) ? vfs::find_ignoring_case(console_.user_folder_ / file) : std::nullopt;
    if (own) console_.queue({text_of(read_file(*own, max_script_size)), {Author::User}}, true);
    const std::optional<File> games = customs().files->find(file);
    if (games) console_.queue({text_of(*games), {.author = Author::Mod, .is_default = is_default}}, true);
    if (!own && !games && origin_.author == Author::User) say("There is no script " + file);
  } catch (const DataError& error) {
    say(error.what());
  }
}

void Command::wish(Kind kind, const std::string& subject, const std::string& map) const {
  console_.wishes_.push_back({kind, subject, map, std::string(customs().demo_extension)});
  console_.waited_.emplace();
  const bool leaves_console_open =
      kind == Kind::Save || kind == Kind::Screenshot || kind == Kind::StopRecording || kind == Kind::Disconnect;
  if (!leaves_console_open) close_console();
}

void Command::wish_for_file(Kind kind) const {
  const std::string extension(kind == Kind::Save || kind == Kind::Load ? ".sav" : customs().demo_extension);
  std::string file = line[1];
  if (to_lower(file).ends_with(extension)) file.resize(file.size() - extension.size());
  const bool is_in_game =
      (kind == Kind::Watch || kind == Kind::TimeDemo) && customs().files->contains(file + extension);
  if (!is_plain_name(file) && !is_in_game)
    return say(fmt::format("{} needs a name of letters and figures, with no folder", name()));
  wish(kind, file, line[2]);
}

void Command::list_variables() const {
  for (const auto& [variable, value] : console_.variables_.all()) {
    if (variable.starts_with(to_lower(line[1]))) show(variable);
  }
}

void Command::list(const std::vector<std::string>& words) const { say(fmt::format("{}", fmt::join(words, "  "))); }

void Command::queue_impulse() const {
  constexpr std::size_t most_waiting = 16;
  if (console_.impulses_.size() < most_waiting)
    console_.impulses_.push_back(static_cast<std::uint8_t>(truncated(line.number(1))));
}

std::vector<std::string> Command::names(const Customs& customs) {
  std::vector<std::string> all = HeldButtons::command_names();
  for (const std::span<const CommandEntry> table : {customs.commands, common()}) {
    for (const CommandEntry& entry : table) all.emplace_back(entry.name);
  }
  all.insert(all.end(), customs.server_commands.begin(), customs.server_commands.end());
  std::ranges::sort(all);
  all.erase(std::ranges::unique(all).begin(), all.end());
  return all;
}

std::span<const CommandEntry> Command::common() {
  using C = const Command&;
  using enum Console::Mode;
  constexpr Author anyone = Author::Stranger;
  static constexpr auto entries = std::to_array<CommandEntry>({
      {"echo", [](C c) { c.say(c.line.from(1)); }, anyone},
      {"wait", [](C c) { c.console_.waited_.emplace(); }, anyone},
      {"exec", [](C c) { c.run_script(); }},
      {"alias", [](C c) { c.define(c.console_.aliases_, to_lower(c.line[1])); }, anyone},
      {"unalias", [](C c) { c.undefine(c.console_.aliases_, to_lower(c.line[1])); }},
      {"bind", [](C c) { c.define(c.console_.bindings_, key_name(c.line[1])); }},
      {"unbind", [](C c) { c.undefine(c.console_.bindings_, key_name(c.line[1])); }},
      {"unbindall", [](C c) { c.console_.bindings_.clear(); }},
      {"set", [](C c) { c.set(); }},
      {"seta", [](C c) { c.set(); }},
      {"toggle", [](C c) { c.assign(c.line[1], c.variables().number(c.line[1]) == 0 ? "1" : "0"); }},
      {"inc", [](C c) { c.add_to(c.line[1], c.line.size() > 2 ? c.line.number(2) : 1, -1e9F, 1e9F); }},
      {"sizeup", [](C c) { c.add_to("viewsize", 10, 100, 120); }},
      {"sizedown", [](C c) { c.add_to("viewsize", -10, 100, 120); }},
      {"impulse", [](C c) { c.queue_impulse(); }, anyone},
      {"centerview", [](C c) { c.console_.levels_view_ = true; }, anyone},
      {"cmd", [](C c) { c.forward(); }, anyone},

      {"connect", [](C c) { c.wish(Kind::Connect, c.line[1]); }, Author::User},
      {"disconnect", [](C c) { c.wish(Kind::Disconnect); }},
      {"save", [](C c) { c.wish_for_file(Kind::Save); }},
      {"load", [](C c) { c.wish_for_file(Kind::Load); }},
      {"stop", [](C c) { c.wish(Kind::StopRecording); }},
      {"playdemo", [](C c) { c.wish_for_file(Kind::Watch); }},
      {"screenshot", [](C c) { c.wish(Kind::Screenshot); }},
      {"pause", [](C c) { c.console_.playing_ == game::Source::Server ? c.forward() : c.wish(Kind::Pause); }},
      {"quit", [](C c) { c.wish(Kind::Quit); }},

      {"togglemenu", [](C c) { c.wish(Kind::MainMenu); }},
      {"menu_main", [](C c) { c.wish(Kind::MainMenu); }},
      {"menu_save", [](C c) { c.wish(Kind::SaveMenu); }},
      {"menu_load", [](C c) { c.wish(Kind::LoadMenu); }},
      {"menu_options", [](C c) { c.wish(Kind::OptionsMenu); }},
      {"toggleconsole", [](C c) { c.console_.set_mode(c.console_.is_open() ? Closed : Open); }},
      {"messagemode", [](C c) { c.console_.set_mode(c.console_.playing_ ? Chat : Closed); }},
      {"messagemode2", [](C c) { c.console_.set_mode(c.console_.playing_ ? TeamChat : Closed); }},
      {"clear", [](C c) { c.console_.terminal_.clear(); }},
      {"maps", [](C c) { c.list(c.customs().maps); }},
      {"cmdlist", [](C c) { c.list(names(c.customs())); }},
      {"cvarlist", [](C c) { c.list_variables(); }},
  });
  return entries;
}

void Console::obey(const brush::CommandLine& line, const Origin& origin) { Command(*this, line, origin).obey(); }

std::vector<std::string> Console::completions() const {
  const std::string_view typed = terminal_.unfinished_command();
  const std::string command = typed.find(' ') == std::string_view::npos ? "" : brush::CommandLine(typed).name();
  if (command == "map" || command == "gamemap" || command == "changelevel" || command == "record") return customs_.maps;

  const std::string_view extension = command == "exec"                           ? ".cfg"sv
                                     : command == "load"                         ? ".sav"
                                     : command.find("demo") != std::string::npos ? customs_.demo_extension
                                                                                 : "";
  std::vector<std::string> choices =
      extension.empty() ? Command::names(customs_) : customs_.files->paths("", extension);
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

}  // namespace mesquite::games::console
