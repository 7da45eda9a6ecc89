#include "games/quake1/server/commands.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/quake1/server/clients.hpp"
#include "games/quake1/server/entities.hpp"
#include "games/quake1/server/levels.hpp"
#include "games/quake1/server/properties.hpp"

namespace mesquite::games::quake1 {
namespace {

using brush::CommandLine;

// A line that starts with this is shown in the other colour, with a sound.
constexpr char chat_mark = '\1';

std::string list_players(const Server& server, bool with_addresses) {
  std::string text = fmt::format("{}: {}, protocol {}\n", server.variables.text("hostname"), server.level.name,
                                 server.level.protocol.version);
  for (const Client& client : server.clients) {
    if (!client.is_present()) continue;
    text += fmt::format("#{:<2} {:<15} {:3} frags {:4} ms {}\n", number_of(server.entity_of(client)), client.name,
                        client.frags, std::clamp(rounded(client.delay * 1000), 0, 9999),
                        with_addresses ? client.address : "");
  }
  return text;
}

// One command from a player.
struct Plea {
  Server& server;
  Client& client;
  const CommandLine& line;

  Entity entity() const { return server.entity_of(client); }
  Body& body() const { return server[entity()]; }
  std::uint8_t player() const { return number_of(entity()) - 1; }
  void reply(std::string text) const { server.write(client.unsealed, message::Print{std::move(text)}); }
  void reply_with(bool is_on) const { reply(fmt::format("{} {}\n", line.name(), is_on ? "ON" : "OFF")); }
};

void say_to(const Plea& plea, std::size_t first_word, const auto& hears) {
  constexpr std::size_t longest_remark = 120;
  const std::string text = fmt::format("{}{}: {}\n", chat_mark, plea.client.name,
                                       printable(plea.line.from(first_word).substr(0, longest_remark)));
  if (!plea.server.clients.front().is_local) plea.server.report(text);
  for (Client& other : plea.server.clients) {
    if (other.stage == Client::Stage::Playing && hears(other)) plea.server.write(other.unsealed, message::Print{text});
  }
}

void say(const Plea& plea) {
  const bool is_private = plea.line.name() == "say_team" && plea.server.variables.number("teamplay") != 0;
  say_to(plea, 1, [&](const Client& other) {
    return !is_private || plea.server[plea.server.entity_of(other)].team == plea.body().team;
  });
}

void tell(const Plea& plea) {
  say_to(plea, 2, [&](const Client& other) { return equal_ignoring_case(other.name, plea.line[1]); });
}

void rename(const Plea& plea) {
  constexpr std::size_t longest_name = 15;
  std::string name = plea.line.from(1).substr(0, longest_name);
  std::erase_if(name, [](char c) { return c == '\n' || c == '\r' || c == '"' || c == ';'; });
  plea.client.name = name.empty() ? "player" : name;
  plea.server.level.machine.replace_text(plea.client.name_text, plea.client.name);
  plea.server.write(plea.server.level.news, message::SetName{plea.player(), plea.client.name});
}

void recolour(const Plea& plea) {
  // The last two rows of the palette glow in the dark.
  const auto row = [&](std::size_t word) { return std::min(truncated(plea.line.number(word)) & 15, 13); };
  const int trousers = row(plea.line.size() > 2 ? 2 : 1);
  plea.client.colours = row(1) * 16 + trousers;
  plea.body().team = static_cast<float>(trousers + 1);
  plea.server.write(plea.server.level.news, message::SetColours{plea.player(), plea.client.colours});
}

void kill(const Plea& plea) {
  if (plea.body().health > 0) plea.server.run(plea.server.globals().client_kill, plea.entity());
}

void pause(const Plea& plea) {
  if (plea.server.variables.number("pausable") == 0) return plea.reply("This server cannot be paused\n");
  Level& level = plea.server.level;
  level.is_paused = !level.is_paused;
  plea.server.announce(fmt::format("{} {} the game\n", plea.client.name, level.is_paused ? "paused" : "unpaused"));
  plea.server.write(level.news, message::Pause{level.is_paused});
}

void status(const Plea& plea) { plea.reply(list_players(plea.server, false)); }

template <Flag flag>
void toggle_flag(const Plea& plea) {
  plea.body().set(flag, !plea.body().has(flag));
  plea.reply_with(plea.body().has(flag));
}

template <Motion motion>
void toggle_motion(const Plea& plea) {
  plea.body().set(plea.body().motion() == motion ? Motion::Walk : motion);
  plea.reply_with(plea.body().motion() == motion);
}

void give(const Plea& plea) {
  Body& body = plea.body();
  const char what = to_lower(plea.line[1].c_str()[0]);
  if (const std::size_t ammo = std::string_view("snrc").find(what); ammo != std::string_view::npos) {
    body.ammo[ammo] = plea.line.number(2);
  } else if (what == 'h') {
    body.health = plea.line.number(2);
  } else if (what >= '2' && what <= '8') {
    body.items = static_cast<float>(truncated(body.items) | 1 << (what - '2'));
  } else {
    plea.reply("give 2 to 8 for a weapon, or h, s, n, r or c and an amount\n");
  }
}

void set_position(const Plea& plea) {
  Body& body = plea.body();
  if (plea.line.size() < 4)
    return plea.reply(fmt::format("setpos {:g} {:g} {:g}\n", body.origin.x, body.origin.y, body.origin.z));
  body.origin = body.oldorigin = {plea.line.number(1), plea.line.number(2), plea.line.number(3)};
  body.velocity = {};
  if (plea.line.size() > 5) {
    body.angles = {plea.line.number(4), plea.line.number(5), 0};
    body.fixangle = 1;
  }
  place(plea.server, plea.entity());
}

enum class Needs : std::uint8_t { Nothing, Playing, Cheats };

struct PlayerCommand {
  std::string_view name;
  void (*obey)(const Plea& plea);
  Needs needs = Needs::Playing;
};

constexpr auto player_commands = std::to_array<PlayerCommand>({
    {"name", rename, Needs::Nothing},
    {"color", recolour, Needs::Nothing},
    {"say", say},
    {"say_team", say},
    {"tell", tell},
    {"kill", kill},
    {"pause", pause},
    {"status", status},
    {"ping", status},
    {"god", toggle_flag<Flag::God>, Needs::Cheats},
    {"notarget", toggle_flag<Flag::Unnoticed>, Needs::Cheats},
    {"noclip", toggle_motion<Motion::NoClip>, Needs::Cheats},
    {"fly", toggle_motion<Motion::Fly>, Needs::Cheats},
    {"give", give, Needs::Cheats},
    {"setpos", set_position, Needs::Cheats},
});

template <Carry carry>
void go_to_map(Server& server, const CommandLine& line) {
  if (!server.assets->files().contains(map_path(map_name(line[1]))))
    return server.report(fmt::format("There is no map {}\n", brush::in_quotes(line[1])));
  change_level(server, line[1], carry);
}

void restart(Server& server, const CommandLine& /*line*/) {
  change_level(server, std::string(server.level.name), Carry::Start);
}
void set(Server& server, const CommandLine& line) { server.set_variable(line[1], line[2]); }

void kick(Server& server, const CommandLine& line) {
  for (Client& client : server.clients) {
    const bool is_meant = equal_ignoring_case(client.name, line.from(1)) ||
                          line.from(1) == fmt::format("#{}", number_of(server.entity_of(client)));
    if (is_meant && !client.is_local) drop(server, client, "was kicked");
  }
}

void show_entity(Server& server, const CommandLine& line) {
  const auto number = static_cast<std::uint32_t>(truncated(line.number(1)));
  server.report(number < server.entity_count() ? describe_entity(server, Entity{number})
                                               : fmt::format("There are {} entities\n", server.entity_count()));
}

struct OperatorCommand {
  std::string_view name;
  void (*obey)(Server& server, const CommandLine& line);
};

constexpr auto operator_commands = std::to_array<OperatorCommand>({
    {"map", go_to_map<Carry::Nothing>},
    {"changelevel", go_to_map<Carry::Progress>},
    {"restart", restart},
    {"set", set},
    {"kick", kick},
    {"edict", show_entity},
    {"status", [](Server& server, const CommandLine&) { server.report(list_players(server, true)); }},
});

}  // namespace

void obey_player(Server& server, Client& client, const CommandLine& line) {
  const auto* const command = std::ranges::find(player_commands, line.name(), &PlayerCommand::name);
  if (command == player_commands.end() || (command->needs != Needs::Nothing && client.stage != Client::Stage::Playing))
    return;
  const Plea plea{server, client, line};
  if (command->needs == Needs::Cheats && !client.is_local && server.variables.number("sv_cheats") == 0)
    return plea.reply("This server does not allow cheats\n");
  command->obey(plea);
}

bool obey_operator(Server& server, const CommandLine& line) {
  if (const auto* const command = std::ranges::find(operator_commands, line.name(), &OperatorCommand::name);
      command != operator_commands.end()) {
    command->obey(server, line);
  } else if (line.name() == "say" && !server.clients.front().is_local) {
    server.announce(fmt::format("{}<{}> {}\n", chat_mark, server.variables.text("hostname"), line.from(1)));
  } else if (!server.variables.contains(line.name())) {
    return false;
  } else if (line.size() > 1) {
    server.set_variable(line.name(), line[1]);
  } else {
    server.report(fmt::format("\"{}\" is \"{}\"\n", line.name(), server.variables.text(line.name())));
  }
  return true;
}

// A program may write a command in several pieces, and what follows a change of level waits for the next frame.
void obey_program(Server& server) {
  const std::size_t whole = server.orders.rfind('\n') + 1;
  const std::string orders = server.orders.substr(0, whole);
  server.orders.erase(0, whole);
  for (std::string_view rest = orders; !rest.empty();) {
    const CommandLine line(brush::take_command(rest));
    if (line.name() == "changelevel" || line.name() == "map" || line.name() == "restart") {
      // The program has staked its level on the change, so there is no going on without it.
      const Carry carry = line.name() == "map"       ? Carry::Nothing
                          : line.name() == "restart" ? Carry::Start
                                                     : Carry::Progress;
      server.orders.insert(0, rest);
      return change_level(server, carry == Carry::Start ? std::string(server.level.name) : line[1], carry);
    }
    const bool is_variable = server.variables.contains(line.name()) && line.size() > 1;
    if (line.size() > 0 && (!obey_operator(server, line) || is_variable) && server.for_console.size() < max_backlog)
      server.for_console += (is_variable ? "adopt " : "") + line.spelled() + '\n';
  }
}

std::vector<std::string_view> server_command_names() {
  std::vector<std::string_view> names;
  names.reserve(player_commands.size() + operator_commands.size());
  for (const PlayerCommand& command : player_commands) names.push_back(command.name);
  for (const OperatorCommand& command : operator_commands) names.push_back(command.name);
  return names;
}

}  // namespace mesquite::games::quake1
