#include "games/quake3/common/basic_commands.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/decode_text.hpp"
#include "base/text.hpp"

namespace mesquite::games::quake3 {
namespace {

bool has_flag(const Environment& environment, std::string_view name, std::uint32_t flags) {
  const Cvar* const cvar = environment.cvars.find(name);
  return cvar != nullptr && (cvar->flags & flags) != 0;
}

void change(Environment& environment, std::string_view name, std::string_view text, Author author) {
  const bool is_refused = author != Author::User && has_flag(environment, name, Cvar::Protected | Cvar::Secret);
  environment.print(is_refused ? fmt::format("{} changes only if you set it yourself.\n", name)
                               : environment.cvars.set_as_typed(name, text));
}

void show(const Environment& environment, const Cvar& cvar) {
  if ((cvar.flags & Cvar::Secret) != 0) return environment.print(cvar.name + " is secret.\n");
  environment.print(fmt::format("\"{}\" is:\"{}^7\" default:\"{}^7\"\n", cvar.name, cvar.text, cvar.default_text));
  if (cvar.waiting_text) environment.print(fmt::format("latched: \"{}\"\n", *cvar.waiting_text));
}

void set(Environment& environment, const Words& words, Author author, std::uint32_t flags) {
  const Cvar* const cvar = environment.cvars.find(words[1]);
  if (words.size() == 2 && cvar != nullptr) return show(environment, *cvar);
  if (words.size() < 3) return environment.print(fmt::format("Usage: {} VARIABLE VALUE\n", words.name()));
  change(environment, words[1], words.from(2), author);
  environment.cvars.add_flags(words[1], flags);
}

// Between 0 and 1, or through the values given.
void toggle(Environment& environment, const Words& words, Author author) {
  if (words.size() < 2) return environment.print("Usage: toggle VARIABLE [VALUE]...\n");
  if (words.size() == 2)
    return change(environment, words[1], environment.cvars.number(words[1]) == 0 ? "1" : "0", author);
  std::size_t current = 2;
  while (current < words.size() && words[current] != environment.cvars.text(words[1])) ++current;
  change(environment, words[1], words[current + 1 < words.size() ? current + 1 : 2], author);
}

void run_script(Environment& environment, const Words& words, Author author) {
  if (words.size() != 2) return environment.print("Usage: exec FILE\n");
  const bool has_ending = words[1].find('.', words[1].rfind('/') + 1) != std::string::npos;
  const std::string path = has_ending ? words[1] : words[1] + ".cfg";
  try {
    const std::optional<File> file = environment.find_file(path);
    if (!file) return environment.print(fmt::format("There is no script {}.\n", printable(path)));
    // What came in a pak was not written by the user, whoever runs it.
    const bool is_packed = !environment.user_files.find(path) && environment.assets->path().pak_with(path) != nullptr;
    environment.commands.insert(decode_text(file->bytes, file->name),
                                is_packed ? std::max(author, Author::Mod) : author);
  } catch (const DataError& error) {
    environment.print(std::string(error.what()) + '\n');
  }
}

void list_variables(const Environment& environment, std::string_view start) {
  std::vector<std::string> lines;
  for (const Cvar& cvar : environment.cvars.all()) {
    if (to_lower(cvar.name).starts_with(to_lower(start)) && (cvar.flags & Cvar::Secret) == 0)
      lines.push_back(fmt::format("{} \"{}^7\"\n", cvar.name, cvar.text));
  }
  std::ranges::sort(lines);
  std::ranges::for_each(lines, environment.print);
}

void define_variable_commands(Environment& environment) {
  Commands& commands = environment.commands;
  for (const auto& [name, flags] : {std::pair<const char*, std::uint32_t>{"set", 0},
                                    {"seta", Cvar::Archived},
                                    {"setu", Cvar::UserInfo},
                                    {"sets", Cvar::ServerInfo}}) {
    commands.define(name, [&environment, kept = flags](const Words& words, Author author) {
      set(environment, words, author, kept);
    });
  }
  commands.define("toggle", [&](const Words& words, Author author) { toggle(environment, words, author); });
  commands.define("reset", [&](const Words& words, Author author) {
    if (const Cvar* const cvar = environment.cvars.find(words[1]))
      change(environment, words[1], cvar->default_text, author);
  });
  commands.define("cvarlist", [&](const Words& words, Author) { list_variables(environment, words[1]); });
  commands.add_fallback([&](const Words& words, Author author) {
    const Cvar* const cvar = environment.cvars.find(words[0]);
    if (cvar == nullptr || author == Author::Stranger) return false;
    words.size() == 1 ? show(environment, *cvar) : change(environment, words[0], words.from(1), author);
    return true;
  });
}

}  // namespace

void define_basic_commands(Environment& environment) {
  define_variable_commands(environment);
  Commands& commands = environment.commands;
  commands.define("exec", [&](const Words& words, Author author) { run_script(environment, words, author); });
  // Any module can write a variable, so what one holds never has the user's authority.
  commands.define("vstr", [&](const Words& words, Author) {
    if (!has_flag(environment, words[1], Cvar::Secret))
      environment.commands.insert(environment.cvars.text(words[1]), Author::Mod);
  });
  commands.define("echo", [&](const Words& words, Author) { environment.print(words.from(1) + '\n'); });
  commands.define("wait", [&](const Words& words, Author) {
    constexpr int longest = 100'000;
    environment.commands.wait(words.size() > 1 ? std::clamp(words.integer(1), 0, longest) : 1);
  });
  commands.define("cmdlist", [&](const Words&, Author) {
    for (const std::string& name : environment.commands.names()) environment.print(name + '\n');
  });
  commands.define("path", [&](const Words&, Author) {
    for (const SearchPath::Member& member : environment.assets->path().paks())
      environment.print(fmt::format("{} {}\n", member.pak->file().name, member.pak->checksum()));
  });
}

}  // namespace mesquite::games::quake3
