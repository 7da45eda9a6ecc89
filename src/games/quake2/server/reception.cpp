#include "games/quake2/server/reception.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/brush/info_string.hpp"
#include "games/brush/script.hpp"
#include "games/quake2/server/clients.hpp"
#include "games/quake2/server/operator_commands.hpp"

namespace mesquite::games::quake2 {
namespace {

using Phase = Client::Phase;
using Request = brush::Doorkeeper::Request;
using brush::CommandLine;
using brush::leading_integer;

constexpr std::size_t max_server_info_size = 511;
constexpr std::size_t reply_piece_size = max_packet_size - 16;
constexpr std::size_t max_reply_size = 16 * reply_piece_size;

int player_count(const Match& match) {
  return match.slots() - static_cast<int>(std::ranges::count(match.clients, Phase::Free, &Client::phase));
}

std::string status_of(const Match& match) {
  std::string status = fmt::format("print\n{}\n", server_info(match));
  for (const Client& client : match.clients) {
    if (client.phase == Phase::Free) continue;
    const std::string row = fmt::format("{} {} \"{}\"\n", frags_of(match, client), rounded(client.ping), client.name);
    if (status.size() + row.size() <= reply_piece_size) status += row;
  }
  return status;
}

std::string summary_of(const Match& match, int version) {
  const std::string_view host = match.cvars.text("hostname").substr(0, 32);
  if (version != protocol_version) return fmt::format("info\n{}: wrong version\n", host);
  return fmt::format("info\n{:>16} {:>8} {:2}/{:2}\n", host, match.level->destination.name, player_count(match),
                     match.slots());
}

// connect VERSION TAG CHALLENGE USER_INFO
std::string answer_connect(Match& match, const Peer& sender, const CommandLine& line) {
  Site& site = match.site;
  if (leading_integer(line[1]) != protocol_version)
    return fmt::format("print\nThe server has protocol version {}.\n", protocol_version);
  if (!site.doorkeeper.accepts_challenge(sender, leading_integer(line[3]), site.seconds()))
    return "print\nBad challenge.\n";

  const auto tag = static_cast<std::uint16_t>(leading_integer(line[2]));
  auto place = std::ranges::find_if(match.clients, [&](const Client& client) {
    return client.phase != Phase::Free &&
           (client.peer == sender || (client.tag == tag && brush::is_same_host(client.peer, sender)));
  });
  if (place != match.clients.end()) {
    // What was meant for its last connection would only confuse it.
    place->channel.reset();
    drop(match, *place);
    std::erase_if(site.outbox, [&](const Packet& packet) { return packet.peer == sender; });
  } else {
    place = std::ranges::find(match.clients, Phase::Free, &Client::phase);
  }
  if (place == match.clients.end()) return "print\nServer is full.\n";

  *place = {
      .peer = sender, .tag = tag, .channel = Channel::to_client(sender ? max_packet_size : max_local_packet_size)};
  const std::optional<std::string> refusal = admit(match, *place, line[4]);
  if (refusal) *place = {};
  return refusal ? "print\n" + *refusal : "client_connect";
}

// rcon PASSWORD COMMAND...
void obey_remote_command(ServerState& server, const Peer& sender, std::string_view text) {
  Site& site = server.site;
  const CommandLine line(text);
  if (!brush::is_password(line[1], server.match->cvars.text("rcon_password"))) {
    if (!site.doorkeeper.allows(Request::WrongPassword, sender, site.seconds())) return;
    site.print(fmt::format("Bad rcon from {}\n", text_of(sender)));
    return site.tell(sender, "print\nBad rcon_password.\n");
  }
  site.print(fmt::format("Rcon from {}: {}\n", text_of(sender), printable(line[2])));
  std::string command;
  for (std::size_t word = 2; word < line.size(); ++word) command += brush::in_quotes(line[word]) + ' ';
  const std::size_t before = site.printed.size();
  try {
    obey(server, CommandLine(command).spelled(), Author::Operator);
  } catch (const DataError& error) {
    site.print(std::string(error.what()) + '\n');
  }
  const std::string reply = site.printed.substr(before, max_reply_size);
  for (std::size_t at = 0; at == 0 || at < reply.size(); at += reply_piece_size)
    site.tell(sender, "print\n" + reply.substr(at, reply_piece_size));
}

}  // namespace

std::string server_info(const Match& match) {
  std::string info;
  for (const auto& [name, value] : match.cvars.with(Cvars::Flag::ServerInfo))
    brush::set_info_value(info, name, value, max_server_info_size);
  return info;
}

std::string table_of(std::string_view info) {
  std::string table;
  for (const auto& [key, value] : brush::info_pairs(info)) table += fmt::format("{:<20}{}\n", key, value);
  return table;
}

void receive_from_stranger(ServerState& server, const Peer& sender, std::string_view text) {
  Site& site = server.site;
  const auto allows = [&](Request request) { return site.doorkeeper.allows(request, sender, site.seconds()); };
  text = text.substr(0, std::min(text.find('\n'), max_packet_size));
  const CommandLine line(text);
  if (line.name() == "rcon" && allows(Request::RemoteCommand)) return obey_remote_command(server, sender, text);

  Match& match = *server.match;
  if (!match.level || (sender && match.slots() == 1)) return;
  if (line.name() == "ping" && allows(Request::Query)) {
    site.tell(sender, "ack");
  } else if (line.name() == "status" && allows(Request::Query)) {
    site.tell(sender, status_of(match));
  } else if (line.name() == "info" && line.size() == 2 && allows(Request::Query)) {
    // Without the version it is another server's answer, and to answer that would never end.
    site.tell(sender, summary_of(match, leading_integer(line[1])));
  } else if (line.name() == "getchallenge" && allows(Request::Challenge)) {
    site.tell(sender, fmt::format("challenge {} p={}", site.doorkeeper.challenge_for(sender, site.seconds()),
                                  protocol_version));
  } else if (line.name() == "connect" && allows(Request::Connect)) {
    site.tell(sender, answer_connect(match, sender, line));
  }
}

}  // namespace mesquite::games::quake2
