#include "games/quake2/server/operator_commands.hpp"

#include <algorithm>
#include <array>
#include <system_error>
#include <utility>

#include <fmt/core.h>

#include "base/decode_text.hpp"
#include "base/text.hpp"
#include "games/brush/script.hpp"
#include "games/quake2/assets.hpp"
#include "games/quake2/server/clients.hpp"
#include "games/quake2/server/imports.hpp"
#include "games/quake2/server/levels.hpp"
#include "games/quake2/server/messaging.hpp"
#include "games/quake2/server/reception.hpp"

namespace mesquite::games::quake2 {
namespace {

constexpr int max_scripts = 64;  // For one call, however they nest.
constexpr std::size_t max_script_size = std::size_t{1} << 20;
constexpr std::size_t max_requests = 64;
constexpr std::size_t max_said_size = 1024;

struct Order {
  ServerState& server;
  std::string_view text;
  brush::CommandLine line;
  Author author;
  int& scripts_run;

  Match& match() const { return *server.match; }
  void print(std::string_view said) const { server.site.print(said); }
};

void obey_all(ServerState& server, std::string_view text, Author author, int& scripts_run);

void set_variable(const Order& order, const std::string& name, const std::string& value) {
  Cvars& cvars = order.match().cvars;
  if (name.size() > brush::max_variable_size || (cvars.is_full() && cvars.find(name) == nullptr))
    throw DataError("set", "there are too many variables, or the name is too long", "Set fewer.");
  const abi::Variable& variable = cvars.set(name, value, order.match().level.has_value());
  if (variable.flags.has(Cvars::Flag::ReadOnly) && value != variable.text)
    order.print(fmt::format("{} cannot be changed.\n", name));
  if (variable.latched_text != nullptr) order.print(fmt::format("{} will change with the next new game.\n", name));
}

// By slot or by name. Null, with a message, if there is none.
Client* client_named(const Order& order) {
  for (Client& client : order.match().clients) {
    const bool is_meant = order.line[1] == std::to_string(order.match().slot_of(client)) ||
                          equal_ignoring_case(order.line[1], client.name);
    if (is_meant && client.phase != Client::Phase::Free) return &client;
  }
  order.print(fmt::format("{} is not on the server.\n", order.line[1]));
  return nullptr;
}

std::optional<File> find_script(const Site& site, const std::filesystem::path& name) {
  const bool stays_inside = name.is_relative() && std::ranges::count(name, "..") == 0;
  const std::filesystem::path path = site.options.user_folder / name;
  if (std::error_code ignored;
      stays_inside && !site.options.user_folder.empty() && std::filesystem::is_regular_file(path, ignored))
    return read_file(path, max_script_size);
  return site.assets->files().find(name.string());
}

void run_script(const Order& order) {
  const std::optional<File> file = find_script(order.server.site, order.line[1]);
  if (!file) return order.print(fmt::format("There is no script {}.\n", order.line[1]));
  if (++order.scripts_run > max_scripts || file->bytes.size() > max_script_size)
    throw DataError(file->name, "it is too long, or runs too many scripts", "Check that it does not run itself.");
  obey_all(order.server, decode_text(file->bytes, file->name), order.author, order.scripts_run);
}

void set(const Order& order) {
  set_variable(order, order.line[1], order.line[2]);
  if (order.line[3] == "s") order.match().cvars.declare(order.line[1], "", Cvars::Flag::ServerInfo);
}

void go_to(const Order& order) {
  order.match().level ? travel(order.match(), order.line[1]) : start_game(order.server, order.line[1]);
}

void list_clients(const Order& order) {
  const Match& match = order.match();
  order.print(fmt::format("map: {}\nnum score ping name            address\n", match.level->destination.name));
  for (const Client& client : match.clients) {
    if (client.phase == Client::Phase::Free) continue;
    const std::string ping = client.phase == Client::Phase::Playing ? std::to_string(rounded(client.ping)) : "CNCT";
    order.print(fmt::format("{:3} {:5} {:>4} {:<15} {}\n", match.slot_of(client), frags_of(match, client), ping,
                            client.name, text_of(client.peer)));
  }
}

void kick(const Order& order) {
  Client* const client = client_named(order);
  if (client == nullptr) return;
  announce(order.match(), PrintLevel::High, client->name + " was kicked\n");
  transmit(order.server.site, *client);
  drop(order.match(), *client);
}

void show_user(const Order& order) {
  if (const Client* const client = client_named(order)) order.print(table_of(client->user_info));
}

void say(const Order& order) {
  announce(order.match(), PrintLevel::Chat, fmt::format("console: {}\n", order.line.from(1).substr(0, max_said_size)));
}

void pass_to_game(const Order& order) {
  set_command(order.match(), order.text);
  call_game(order.match(), &abi::Exports::obey_operator);
}

void pass_to_owner(const Order& order) {
  std::vector<std::string>& requests = order.server.site.requests;
  if (requests.size() < max_requests) requests.push_back(order.line.spelled());
}

struct ServerCommand {
  std::string_view name;
  std::string_view operands;  // Those that it needs.
  void (*run)(const Order& order);
  bool needs_game = false;
};

constexpr auto commands = std::to_array<ServerCommand>({
    {"map", "MAP", [](const Order& order) { start_game(order.server, order.line[1]); }},
    {"gamemap", "MAP", go_to},
    {"killserver", "", [](const Order& order) { end_match(order.server, "The server has stopped."); }},
    {"quit", "", pass_to_owner},
    {"set", "NAME VALUE", set},
    {"seta", "NAME VALUE", set},
    {"exec", "SCRIPT", run_script},
    {"echo", "", [](const Order& order) { order.print(order.line.from(1) + '\n'); }},
    {"serverinfo", "", [](const Order& order) { order.print(table_of(server_info(order.match()))); }},
    {"setmaster", "", [](const Order& order) { order.print("This server tells no master server of itself.\n"); }},
    {"status", "", list_clients, true},
    {"kick", "PLAYER", kick, true},
    {"dumpuser", "PLAYER", show_user, true},
    {"say", "TEXT", say, true},
    {"sv", "COMMAND", pass_to_game, true},
});

void obey_one(const Order& order) {
  const std::string& name = order.line.name();
  const auto* const command = std::ranges::find(commands, name, &ServerCommand::name);
  if (command != commands.end()) {
    if (order.line.size() <= brush::CommandLine(command->operands).size())
      return order.print(fmt::format("Usage: {} {}\n", name, command->operands));
    if (command->needs_game && !order.match().level) return order.print("No game is running.\n");
    command->run(order);
  } else if (const abi::Variable* const variable = order.match().cvars.find(name)) {
    order.line.size() > 1 ? set_variable(order, name, order.line[1])
                          : order.print(fmt::format("\"{}\" is \"{}\"\n", name, variable->text));
  } else {
    order.author == Author::Game ? pass_to_owner(order) : order.print(fmt::format("Unknown command \"{}\"\n", name));
  }
}

void obey_all(ServerState& server, std::string_view text, Author author, int& scripts_run) {
  while (!text.empty()) {
    const std::string_view command = brush::take_command(text);
    const Order order{server, command, brush::CommandLine(command), author, scripts_run};
    if (order.line.size() > 0) obey_one(order);
  }
}

}  // namespace

bool is_server_command(std::string_view name) {
  return std::ranges::find(commands, to_lower(name), &ServerCommand::name) != commands.end();
}

void obey(ServerState& server, std::string_view text, Author author) {
  int scripts_run = 0;
  obey_all(server, text, author, scripts_run);
}

void end_match(ServerState& server, std::string_view reason) {
  for (Client& client : server.match->clients)
    dismiss(server.site, client, fmt::format("{}\n", reason.substr(0, max_said_size)));
  auto idle = std::make_unique<Match>(server.site, server.match->cvars.renewed());
  idle->checkpoint = std::move(server.match->checkpoint);
  server.match = std::move(idle);
}

}  // namespace mesquite::games::quake2
