#include "games/quake3/client/connection.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "games/quake3/client/identity.hpp"
#include "games/quake3/common/info_string.hpp"
#include "games/quake3/protocol/client_message.hpp"
#include "games/quake3/protocol/out_of_band.hpp"

namespace mesquite::games::quake3 {
namespace {

// A flood then cannot hold up a frame.
constexpr int max_datagrams_at_once = 1024;
constexpr std::int32_t unknown_ping = 999;

struct Variable {
  std::string_view name;
  std::string_view text;
  std::uint32_t flags = Cvar::UserInfo | Cvar::Archived;
};

constexpr auto variables = std::to_array<Variable>({
    {"name", "UnnamedPlayer"},
    {"rate", "25000"},
    {"snaps", "20"},
    {"model", "sarge"},
    {"headmodel", "sarge"},
    {"team_model", "james"},
    {"team_headmodel", "*james"},
    {"color1", "4"},
    {"color2", "5"},
    {"handicap", "100"},
    {"sex", "male"},
    {"cl_anonymous", "0"},
    {"cg_predictItems", "1"},
    {"teamtask", "0", Cvar::UserInfo},
    {"password", "", Cvar::UserInfo},
    {"cl_guid", "", Cvar::UserInfo | Cvar::ReadOnly},
    {"cl_maxpackets", "125", Cvar::Archived},
    {"cl_packetdup", "1", Cvar::Archived},
    {"cl_timeout", "200", 0},
    {"cl_timeNudge", "0", 0},
    {"cl_nodelta", "0", 0},
    {"cl_freezeDemo", "0", 0},
});

}  // namespace

void declare_client_variables(Cvars& cvars) {
  for (const Variable& variable : variables) cvars.declare(variable.name, variable.text, variable.flags);
}

Connection::Connection(Environment& environment, Link link)
    : environment_(environment), link_(std::move(link)), handshake_(environment.assets->edition(), link_.is_local()) {
  declare_client_variables(environment.cvars);
  environment.cvars.set("cl_guid", is_local() ? "" : identity_for(link_.server().text(), environment.user_files));
}

Connection::~Connection() {
  if (!is_joined()) return;
  commands_.add("disconnect");
  // Nothing will be left to repeat it.
  for (int copy = 0; copy < (is_local() ? 1 : 3); ++copy) transmit(0, nullptr);
}

void Connection::receive(std::int64_t now, const Listener& listener) {
  for (int count = 0; count < max_datagrams_at_once; ++count) {
    const std::optional<Bytes> datagram = link_.receive();
    if (!datagram) break;
    if (is_out_of_band(*datagram)) {
      hear_out_of_band(*datagram, now);
    } else if (is_joined()) {
      if (const std::optional<Bytes> message = channel_.receive(*datagram, commands_))
        hear_message(*message, now, listener);
    }
  }
  check_silence(now);
}

void Connection::hear_out_of_band(ByteSpan datagram, std::int64_t now) {
  constexpr int convincing_silence = 3000;
  const std::optional<OutOfBand> packet = read_out_of_band(datagram);
  if (!packet) return;
  const Words words(packet->line);
  if (std::optional<Channel> channel = handshake_.hear(words)) {
    channel_ = std::move(*channel);
    last_heard_ = now;
  } else if (words.name() == "print") {
    server_remark_ = packet->rest.substr(0, std::min(packet->rest.find('\0'), max_text_size));
    environment_.print(server_remark_);
  } else if (words.name() == "disconnect" && is_joined() && now - last_heard_.value_or(now) > convincing_silence) {
    // Anyone could have sent it, so it counts only when the server has stopped talking.
    throw GameFault("The server no longer knows this client.");
  }
}

void Connection::hear_message(ByteSpan message, std::int64_t now, const Listener& listener) {
  last_heard_ = now;
  const News news =
      state_.receive(channel_.last_incoming(), message, [&](std::int32_t time) { return ping_of(time, now); });
  acknowledged_command_ = std::clamp(news.acknowledged_command, acknowledged_command_, commands_.latest());
  if (news.changes_system_info) server_id_ = leading_integer(state_.system_info("sv_serverid"));
  listener(message, news);
  if (news.farewell) throw GameFault("Server disconnected" + (news.farewell->empty() ? "" : " - " + *news.farewell));
}

void Connection::check_silence(std::int64_t now) {
  if (!last_heard_) last_heard_ = now;
  const int seconds = std::max(environment_.cvars.integer("cl_timeout"), 1);
  if (is_local() || now - *last_heard_ <= std::int64_t{seconds} * 1000) return;
  if (is_joined()) throw GameFault(fmt::format("The server has been silent for {} seconds.", seconds));
  if (!server_remark_.empty()) throw GameFault(fmt::format("The server refuses: {}", trim(server_remark_)));
  throw GameFault(fmt::format("No server has answered in {} seconds. Check its address and port.", seconds));
}

// Since the last message whose moves the server has all run.
std::int32_t Connection::ping_of(std::int32_t command_time, std::int64_t now) const {
  for (int age = 1; age <= snapshots_kept; ++age) {
    const SentMessage& sent = sent_before(age);
    if (sent.move_time <= command_time)
      return static_cast<std::int32_t>(std::min<std::int64_t>(now - sent.time, unknown_ping));
  }
  return unknown_ping;
}

void Connection::add_command(std::string_view text) {
  // One place is kept for the farewell.
  if (commands_.latest() - acknowledged_command_ >= max_reliable_commands - 2)
    throw GameFault("Too many commands are waiting to reach the server.");
  commands_.add(text);
}

void Connection::send(std::int64_t now, const MoveLog* moves) {
  if (!is_joined()) {
    const std::string user_info = environment_.cvars.info_string(Cvar::UserInfo);
    if (std::optional<Bytes> request = handshake_.request(now, user_info)) {
      link_.send(std::move(*request));
      sent_user_info_ = user_info;
    }
    return;
  }
  if (environment_.cvars.take_change(Cvar::UserInfo) || channel_.next_outgoing() == 1) {
    const std::string user_info = environment_.cvars.info_string(Cvar::UserInfo);
    if (std::exchange(sent_user_info_, user_info) != user_info) add_command(fmt::format("userinfo \"{}\"", user_info));
  }
  if (now - sent_before(1).time >= pause_between_messages(moves != nullptr)) transmit(now, moves);
}

int Connection::pause_between_messages(bool has_moves) const {
  if (is_local()) return 0;
  return 1000 / (has_moves ? std::clamp(environment_.cvars.integer("cl_maxpackets"), 15, 125) : 1);
}

const Connection::SentMessage& Connection::sent_before(int messages) const {
  return sent_[static_cast<std::uint32_t>(channel_.next_outgoing() - messages) % sent_.size()];
}

void Connection::transmit(std::int64_t now, const MoveLog* moves) {
  const ReceivedSnapshot* const snapshot = state_.latest_snapshot();
  ClientMessage message{.server_id = server_id_,
                        .last_message = state_.last_message(),
                        .last_command = state_.commands().latest(),
                        .allows_delta = snapshot != nullptr && snapshot->message == state_.last_message() &&
                                        !refuses_deltas_ && environment_.cvars.integer("cl_nodelta") == 0};
  // Those that do not fit go once the first have been acknowledged. The code can lengthen text by three eighths.
  std::size_t size = 0;
  for (std::int32_t number = acknowledged_command_ + 1; number <= commands_.latest() && size < max_message_size / 2;
       ++number) {
    message.commands.push_back({number, commands_[number]});
    size += commands_[number].size();
  }

  SentMessage sent{.time = now, .last_move = sent_before(1).last_move};
  if (moves != nullptr) {
    // Each move is repeated in the next few messages, in case one is lost.
    const int repeats = std::clamp(environment_.cvars.integer("cl_packetdup"), 0, 5);
    const std::int32_t count =
        std::min<std::int32_t>(moves->latest() - sent_before(repeats + 1).last_move, max_moves_in_message);
    for (int age = count - 1; age >= 0; --age) message.moves.push_back((*moves)[moves->latest() - age]);
    sent = {now, moves->latest(), (*moves)[moves->latest()].server_time};
  }
  sent_[channel_.next_outgoing() % sent_.size()] = sent;

  BitWriter out;
  write_client_message(out, message, state_.checksum_feed(), state_.commands());
  for (Bytes& datagram : channel_.send(out.bytes(), state_.commands())) link_.send(std::move(datagram));
}

}  // namespace mesquite::games::quake3
