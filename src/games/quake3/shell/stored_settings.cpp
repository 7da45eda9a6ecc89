#include "games/quake3/shell/stored_settings.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "base/decode_text.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace mesquite::games::quake3 {
namespace {

constexpr std::string_view settings_file = "q3config.cfg";
constexpr std::string_view users_own_file = "autoexec.cfg";
constexpr std::string_view heading =
    "// Mesquite's Quake III settings, version 1. This file is rewritten, so keep your own in autoexec.cfg.\n";
// What follows it is obeyed without the user's authority, as it was when it was made.
constexpr std::string_view games_part = "// Bound by the game or its menus:\n";

// The shared settings give the other buttons their uses.
constexpr std::string_view controller_bindings =
    "bind JOY2 +movedown; bind JOY9 +button3; bind JOY10 +zoom; bind JOY11 centerview\n";

// Dragging a slider writes the file once in a while.
constexpr int least_interval = 2000;

// Nothing could quote these, and what came after them would be read as a command.
bool can_be_quoted(std::string_view text) { return text.find_first_of("\"\r\n") == std::string_view::npos; }

}  // namespace

StoredSettings::StoredSettings(Environment& environment, Bindings& bindings, UserFiles base_game_files)
    : environment_(environment),
      bindings_(bindings),
      shared_(environment, bindings),
      base_game_files_(std::move(base_game_files)) {
  environment.commands.define("writeconfig",
                              [this](const Words& words, Author author) { write_as_typed(words, author); });
  environment.commands.define("cvar_restart", [this](const Words&, Author) { reset_variables(); });
}

void StoredSettings::load(const game::Preferences* shared) {
  is_loaded_ = true;
  Commands& commands = environment_.commands;
  queue_games_script("default.cfg");
  const std::optional<std::string> stored = users_script(settings_file);
  if (!stored) queue_games_script(settings_file);
  commands.append(controller_bindings, Author::Mod);
  run_scripts();
  shared_.note_defaults();
  if (stored) {
    const std::size_t split = std::min(stored->find(fmt::format("\n{}", trim(games_part))), stored->size());
    commands.append(stored->substr(0, split) + '\n', Author::User);
    commands.append(stored->substr(split) + '\n', Author::Mod);
    run_scripts();
  }
  if (shared != nullptr) stored ? shared_.take_changes(*shared) : shared_.take_all(*shared);
  const std::optional<std::string> own = users_script(users_own_file);
  own ? commands.append(*own + '\n', Author::User) : queue_games_script(users_own_file);
}

// A line that fails must not keep the stored settings after it from being loaded, or they would be written over.
void StoredSettings::run_scripts() {
  constexpr int most_failures = 100;
  for (int failures = 0; failures < most_failures; ++failures) {
    try {
      return environment_.commands.run_queued();
    } catch (const GameFault& fault) {
      environment_.print(fmt::format("^3{}\n", fault.what()));
    } catch (const DataError& error) {
      environment_.print(fmt::format("^3{}\n", error.what()));
    }
  }
}

std::optional<std::string> StoredSettings::users_script(std::string_view name) {
  try {
    std::optional<File> file = environment_.user_files.find(name);
    if (!file) file = base_game_files_.find(name);
    if (file) return decode_text(file->bytes, file->name);
  } catch (const DataError& error) {
    environment_.assets->warn()(error.what());
    // What could not be read must not be written over.
    if (name == settings_file) is_loaded_ = false;
  }
  return std::nullopt;
}

void StoredSettings::queue_games_script(std::string_view name) {
  try {
    if (const std::optional<File> file = environment_.assets->files().find(name))
      environment_.commands.append(decode_text(file->bytes, file->name) + '\n', Author::Mod);
  } catch (const DataError& error) {
    environment_.assets->warn()(error.what());
  }
}

std::string StoredSettings::text(bool with_secrets) const {
  std::vector<std::string> variables;
  for (const Cvar& cvar : environment_.cvars.all()) {
    const std::string& value = cvar.waiting_text ? *cvar.waiting_text : cvar.text;
    const bool is_kept = (cvar.flags & Cvar::Archived) != 0 && (with_secrets || (cvar.flags & Cvar::Secret) == 0);
    // A slash could begin a comment, within which the name would end and another would be set.
    if (is_kept && can_be_quoted(value) && cvar.name.find('/') == std::string::npos &&
        cvar.name == printable(cvar.name))
      variables.push_back(fmt::format("seta {} \"{}\"\n", cvar.name, value));
  }
  std::ranges::sort(variables);

  std::string users;
  std::string games;
  for (Key key = 0; key < key_count; ++key) {
    const auto& [command, author] = bindings_.of(key);
    if (!command.empty() && can_be_quoted(command))
      (author == Author::User ? users : games) += fmt::format("bind {} \"{}\"\n", name_of_key(key), command);
  }
  return fmt::format("{}{}unbindall\n{}{}{}", heading, fmt::join(variables, ""), users, games_part, games);
}

void StoredSettings::store() {
  const std::string now = text(true);
  if (!is_loaded_ || now == stored_) return;
  environment_.user_files.write(settings_file, bytes_of(now));
  stored_ = now;
}

void StoredSettings::store_now_and_then() {
  if (environment_.milliseconds - stored_at_ < least_interval) return;
  stored_at_ = environment_.milliseconds;
  const bool has_new_variables = environment_.cvars.take_change(Cvar::Archived);
  try {
    if (bindings_.take_change() || has_new_variables) store();
  } catch (const DataError& error) {
    environment_.print(fmt::format("^3{}\n", error.what()));
  }
}

void StoredSettings::write_as_typed(const Words& words, Author author) {
  if (words.size() != 2) return environment_.print("Usage: writeconfig NAME\n");
  const std::string name = to_lower(words[1]).ends_with(".cfg") ? words[1] : words[1] + ".cfg";
  if (author != Author::User && equal_ignoring_case(name, users_own_file))
    return environment_.print("A game may not write autoexec.cfg.\n");
  try {
    environment_.user_files.write(name, bytes_of(text(equal_ignoring_case(name, settings_file))));
    environment_.print(fmt::format("Wrote {}.\n", name));
  } catch (const DataError& error) {
    environment_.print(fmt::format("^3{}\n", error.what()));
  }
}

void StoredSettings::reset_variables() {
  constexpr std::uint32_t kept = Cvar::ReadOnly | Cvar::SetAtStart | Cvar::Protected | Cvar::Secret | Cvar::Undeclared;
  for (const Cvar& cvar : environment_.cvars.all()) {
    if ((cvar.flags & kept) == 0) environment_.cvars.set(cvar.name, cvar.default_text);
  }
}

}  // namespace mesquite::games::quake3
