#include "games/quake3/server/reception.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/quake3/common/info_string.hpp"
#include "games/quake3/protocol/out_of_band.hpp"
#include "games/quake3/server/clients.hpp"

namespace mesquite::games::quake3 {
namespace {

using Phase = Client::Phase;
using Request = Gate::Request;

constexpr std::size_t max_echoed_size = 128;
constexpr std::size_t reply_piece_size = 1000;
constexpr std::size_t max_reply_size = 64 * reply_piece_size;
constexpr int reconnect_milliseconds = 3000;
constexpr int heartbeat_milliseconds = 300'000;
constexpr std::uint16_t master_port = 27950;
constexpr int single_player_game = 2;

bool is_private_game(const ServerState& server) {
  return server.level->game_type == single_player_game || server.cvars.integer("ui_singlePlayerActive") != 0;
}

int reserved_places(const ServerState& server) {
  return std::clamp<int>(server.cvars.integer("sv_privateClients"), 0, std::ssize(server.clients));
}

std::string status_of(const ServerState& server, std::string_view challenge) {
  std::string info = server.cvars.info_string(Cvar::ServerInfo);
  set_info_value(info, "challenge", challenge);
  std::string text = "statusResponse\n" + info + '\n';
  for (const Client& client : server.clients) {
    if (client.is_present())
      text += fmt::format("{} {} \"{}\"\n", server.world().entities().player(client.number).score(), client.ping,
                          client.name);
  }
  return text;
}

std::string summary_of(const ServerState& server, std::string_view challenge) {
  const auto places = std::span(server.clients).subspan(reserved_places(server));
  const auto players = std::ranges::count_if(places, &Client::is_present);
  const Assets& assets = *server.environment.assets;
  std::string info;
  const auto add = [&](std::string_view key, const auto& value) {
    set_info_value(info, key, fmt::format("{}", value));
  };
  add("challenge", challenge);
  add("gamename", assets.edition().name);
  add("protocol", assets.edition().protocol);
  add("hostname", server.cvars.text("sv_hostname"));
  add("mapname", server.level->name);
  add("clients", players);
  add("g_humanplayers", players - std::ranges::count_if(places, &Client::is_bot));
  add("sv_maxclients", places.size());
  add("gametype", server.level->game_type);
  add("pure", int{server.level->is_pure});
  add("g_needpass", server.cvars.integer("g_needpass"));
  add("game", assets.mod_name());
  return "infoResponse\n" + info;
}

std::string challenge_response(const ServerState& server, const Peer& sender, const Words& words) {
  const std::string& game = server.environment.assets->edition().name;
  if (!words[2].empty() && words[2] != game) return fmt::format("print\nThis is a server for {}.\n", game);
  return fmt::format("challengeResponse {} {} {}", server.gate.challenge_for(sender, server.seconds()),
                     words.integer(1), checked_protocol);
}

Client* free_place(ServerState& server, const Peer& sender, std::string_view info) {
  const bool may_take_any =
      !sender || brush::is_password(info_value(info, "password"), server.cvars.text("sv_privatePassword"));
  for (Client& client : std::span(server.clients).subspan(may_take_any ? 0 : reserved_places(server))) {
    if (client.phase == Phase::Free) return &client;
  }
  // Whoever runs the server gets in, even if bots have filled it.
  const auto bot = std::ranges::find_if(server.clients, &Client::is_bot);
  if (sender || bot == server.clients.end()) return nullptr;
  drop(server, *bot, "made room");
  return &*bot;
}

// Returns the answer.
std::string admit(ServerState& server, const Peer& sender, std::string_view info) {
  const int own_protocol = server.environment.assets->edition().protocol;
  const int protocol = leading_integer(info_value(info, "protocol"));
  const std::optional<Dialect> dialect = dialect_of(protocol, own_protocol);
  if (!dialect) return fmt::format("print\nThe server speaks protocol {}, and you speak {}.\n", own_protocol, protocol);
  const std::int32_t challenge = leading_integer(info_value(info, "challenge"));
  if (!server.gate.accepts_challenge(sender, challenge, server.seconds())) return "print\nThe challenge is wrong.\n";
  const auto qport = static_cast<std::uint16_t>(leading_integer(info_value(info, "qport")));
  std::string welcome = fmt::format("connectResponse {}", challenge);

  const auto earlier = std::ranges::find_if(server.clients, [&](const Client& client) {
    return client.line && is_same_host(client.line->peer, sender) &&
           (client.line->channel.qport() == qport || client.line->peer == sender);
  });
  if (earlier != server.clients.end()) {
    const Line& line = *earlier->line;
    // The first answer was lost.
    if (earlier->is_present() && line.peer == sender && line.challenge == challenge &&
        line.channel.last_incoming() == 0)
      return welcome;
    if (sender && server.clock - line.joined_at < reconnect_milliseconds) return "print\nWait a moment.\n";
    drop(server, *earlier, "is connecting again");
    reset(*earlier, Phase::Free);
  }

  Client* const client = free_place(server, sender, info);
  if (client == nullptr) return "print\nThe server is full.\n";
  reset(*client, Phase::Connected);
  client->line = std::make_unique<Line>(Line{.peer = sender,
                                             .challenge = challenge,
                                             .channel = {Channel::End::Server, *dialect, challenge, qport},
                                             .joined_at = server.clock,
                                             .heard_at = server.clock});
  const std::optional<std::string> refusal =
      take_user_info(server, *client, info) ? server.game().admit(*client, true) : "You have too many settings.";
  if (refusal) reset(*client, Phase::Free);
  return refusal ? fmt::format("print\n{}\n", *refusal) : welcome;
}

// While it lives, what is printed is also kept.
class Eavesdropper {
 public:
  explicit Eavesdropper(Environment& environment) : environment_(environment), print_(environment.print) {
    environment.print = [this](std::string_view text) {
      print_(text);
      heard_ += text.substr(0, max_reply_size - heard_.size());
    };
  }
  Eavesdropper(const Eavesdropper&) = delete;
  Eavesdropper& operator=(const Eavesdropper&) = delete;
  ~Eavesdropper() { environment_.print = std::move(print_); }

  const std::string& heard() const { return heard_; }

 private:
  Environment& environment_;
  std::function<void(std::string_view)> print_;
  std::string heard_;
};

void obey_remote_command(ServerState& server, const Peer& sender, const Words& words) {
  Environment& environment = server.environment;
  const std::string_view password = server.cvars.text("rconPassword");
  if (!brush::is_password(words[1], password)) {
    if (!server.gate.allows(Request::WrongPassword, sender, server.seconds())) return;
    environment.print(fmt::format("Bad rcon from {}\n", text_of(sender)));
    return server.gate.tell(
        sender, password.empty() ? "print\nNo rconpassword set on the server.\n" : "print\nBad rconpassword.\n");
  }
  std::string_view command = words.text();
  take_word(command);
  take_word(command);
  environment.print(fmt::format("Rcon from {}: {}\n", text_of(sender), printable(Words(command)[0])));
  const Eavesdropper listener(environment);
  try {
    environment.commands.run(command, Author::User);
  } catch (const DataError& error) {
    environment.print(std::string(error.what()) + '\n');
  }
  for (std::size_t at = 0; at == 0 || at < listener.heard().size(); at += reply_piece_size)
    server.gate.tell(sender, "print\n" + listener.heard().substr(at, reply_piece_size));
}

}  // namespace

void receive_from_stranger(ServerState& server, const Gate::Arrival& arrival) {
  const Peer sender = arrival.sender;
  const auto allows = [&](Request request) { return server.gate.allows(request, sender, server.seconds()); };
  // Before it is expanded, which is the costly part.
  const bool is_connect = as_text(arrival.bytes).substr(4).starts_with("connect");
  if ((is_connect && !allows(Request::Connect)) || (sender && is_private_game(server))) return;
  const std::optional<OutOfBand> packet = read_out_of_band(arrival.bytes);
  if (!packet) return;

  const Words words(packet->line);
  const std::string_view echo = std::string_view(words[1]).substr(0, max_echoed_size);
  if (is_connect && words.name() == "connect") {
    server.gate.tell(sender, admit(server, sender, std::string_view(words[1]).substr(0, max_info_size)));
  } else if (words.name() == "getchallenge" && allows(Request::Challenge)) {
    server.gate.tell(sender, challenge_response(server, sender, words));
  } else if (words.name() == "getstatus" && allows(Request::Query)) {
    server.gate.tell(sender, status_of(server, echo));
  } else if (words.name() == "getinfo" && allows(Request::Query)) {
    server.gate.tell(sender, summary_of(server, echo));
  } else if (words.name() == "rcon" && allows(Request::RemoteCommand)) {
    obey_remote_command(server, sender, words);
  }
}

void send_heartbeats(ServerState& server) {
  if (server.clock < server.next_heartbeat_at || !server.gate.socket() || is_private_game(server)) return;
  server.next_heartbeat_at = server.clock + heartbeat_milliseconds;
  for (int number = 1; number <= 5; ++number) {
    const std::string_view master = server.cvars.text(fmt::format("sv_master{}", number));
    try {
      if (!master.empty()) server.gate.tell(net::Address::resolve(master, master_port), "heartbeat DarkPlaces\n");
    } catch (const DataError& error) {
      server.environment.print(std::string(error.what()) + '\n');
    }
  }
}

}  // namespace mesquite::games::quake3
