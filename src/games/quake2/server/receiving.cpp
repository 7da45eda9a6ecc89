#include "games/quake2/server/receiving.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/brush/info_string.hpp"
#include "games/brush/script.hpp"
#include "games/quake2/protocol/codec.hpp"
#include "games/quake2/server/clients.hpp"
#include "games/quake2/server/imports.hpp"
#include "games/quake2/server/messaging.hpp"
#include "games/quake2/server/reception.hpp"

namespace mesquite::games::quake2 {
namespace {

using Phase = Client::Phase;

// Libraries copy commands into fixed buffers.
constexpr std::size_t max_order_size = 512;
constexpr std::uint32_t max_moves_made_up = 20;
// A little faster than time passes, with room for what a stall has held up.
constexpr net::Rate moving_milliseconds{1125, 4000};
constexpr net::Rate game_orders{20, 60};
constexpr net::Rate info_changes{2, 20};
// Leaves room in the packet for the request for more.
constexpr std::size_t prompt_size = 64;

class Listener {
 public:
  Listener(Match& match, Client& client) : match_(match), client_(client), level_(*match.level) {}

  void operator()(const request::Nothing& /*nothing*/) const {}

  void operator()(const request::UserInfo& info) const {
    if (allows(client_.changes, info_changes)) change_user_info(match_, client_, info.text);
  }

  void operator()(const request::Move& move) {
    if (std::exchange(has_moved_, true) || client_.phase != Phase::Playing || !move.has_right_checksum) return;
    note_acknowledged(move.last_frame);
    // Each packet repeats the two commands before its own. For any lost before those, the last one stands in.
    const std::uint32_t lost = client_.channel->lost() < max_moves_made_up ? client_.channel->lost() : 0;
    for (std::size_t back = lost + 1; back-- > 0;)
      run(back < move.commands.size() ? move.commands[move.commands.size() - 1 - back] : client_.last_command);
    client_.last_command = move.commands.back();
  }

  void operator()(const request::Order& order) const {
    const std::string_view text =
        std::string_view(order.text).substr(0, std::min(order.text.find_first_of("\n\xFF"), max_order_size));
    const brush::CommandLine line(text);
    const std::string& name = line.name();
    if (name == "new" || name == "configstrings" || name == "baselines" || name == "begin") {
      if (client_.phase == Phase::Joining) help_join(line);
    } else if (name == "nextserver") {
      if (brush::leading_integer(line[1]) == level_.serial) end_show();
    } else if (name == "disconnect") {
      drop(match_, client_);
    } else if (name == "download" || name == "nextdl") {
      send_to(client_, message::Download{});
    } else if (!allows(client_.orders, game_orders)) {
      return;
    } else if (name == "info") {
      print_to(client_, PrintLevel::High, table_of(server_info(match_)));
    } else if (client_.phase == Phase::Playing && line.size() > 0) {
      set_command(match_, text);
      call_game(match_, &abi::Exports::obey_player, &match_.entity_of(client_));
    }
  }

 private:
  bool allows(net::RateLimit& limit, const net::Rate& rate, double amount = 1) const {
    return !client_.peer || limit.allows(rate, match_.site.seconds(), amount);
  }

  void note_acknowledged(std::int32_t frame) const {
    if (std::exchange(client_.acknowledged_frame, frame) == frame || frame <= 0) return;
    const Client::SentFrame& sent = client_.frames[frame % frame_history];
    if (sent.frame.number != frame || !client_.peer) return;
    client_.ping += (static_cast<float>(match_.site.milliseconds - sent.sent_at) - client_.ping) / 8;
  }

  void run(UserCommand command) const {
    if (match_.is_paused()) return;
    if (!allows(client_.moving_time, moving_milliseconds, command.milliseconds) && match_.cvars.is_on("sv_enforcetime"))
      return;
    call_game(match_, &abi::Exports::move, &match_.entity_of(client_), &command);
  }

  // A client is told of a level a packet at a time, and each packet ends with what it is to ask for next.
  void help_join(const brush::CommandLine& line) const {
    const auto first = static_cast<std::size_t>(std::max(brush::leading_integer(line[2]), 0));
    if (line.name() == "new" || brush::leading_integer(line[1]) != level_.serial || !level_.is_map()) {
      introduce_level();
    } else if (line.name() == "configstrings") {
      send_list("configstrings", first, config::count, fmt::format("cmd baselines {} 0\n", level_.serial),
                [&](std::size_t number) {
                  const std::string& text = level_.config_strings[number];
                  return text.empty() ? Bytes()
                                      : bytes_for(message::ConfigString{static_cast<std::uint16_t>(number), text});
                });
    } else if (line.name() == "baselines") {
      send_list("baselines", first, level_.baselines.size(), fmt::format("precache {}\n", level_.serial),
                [&](std::size_t number) {
                  const EntityState& state = level_.baselines[number];
                  return state.number == 0 ? Bytes() : bytes_for(message::Baseline{state});
                });
    } else {
      enter_level(match_, client_);
    }
  }

  void introduce_level() const {
    const int player = level_.is_map() ? match_.slot_of(client_) : message::NewLevel::no_player;
    send_to(client_, message::NewLevel{
                         .serial = level_.serial,
                         .folder = std::string(match_.cvars.text("gamedir")),
                         .player = static_cast<std::int16_t>(player),
                         .title = level_.is_map() ? level_.config_strings[config::title] : level_.destination.name});
    if (level_.is_map()) send_to(client_, message::ConsoleText{fmt::format("cmd configstrings {} 0\n", level_.serial)});
  }

  void send_list(std::string_view list, std::size_t next, std::size_t count, const std::string& afterwards,
                 const auto& entry) const {
    ByteWriter out;
    for (; next < count; ++next) {
      const Bytes bytes = entry(next);
      if (out.size() > 0 && out.size() + bytes.size() + prompt_size > client_.room()) break;
      out.append(bytes);
    }
    out.append(bytes_for(
        message::ConsoleText{next < count ? fmt::format("cmd {} {} {}\n", list, level_.serial, next) : afterwards}));
    send_to(client_, out.bytes(), true);
  }

  // A lone player stays at the last picture. Those who play together start again.
  void end_show() const {
    const Destination& shown = level_.destination;
    const bool is_picture = shown.kind == Destination::Kind::Picture;
    if (level_.is_map() || (is_picture && match_.slots() == 1) || std::exchange(level_.is_over, true)) return;
    const std::string next =
        is_picture && shown.next.empty() ? '*' + first_map_for(*match_.site.assets, {}) : shown.next;
    match_.orders += next.empty() ? "killserver\n" : fmt::format("gamemap {}\n", brush::in_quotes(next));
  }

  Match& match_;
  Client& client_;
  Level& level_;
  bool has_moved_ = false;
};

}  // namespace

void receive_from_client(Match& match, const Peer& sender, ByteSpan packet) {
  const std::optional<std::uint16_t> tag = client_tag(packet);
  const auto found = std::ranges::find_if(match.clients, [&](const Client& each) {
    return each.channel && each.tag == tag && brush::is_same_host(each.peer, sender);
  });
  if (found == match.clients.end()) return;
  Client& client = *found;
  const std::optional<ByteSpan> messages = client.channel->unpack(packet);
  if (!messages) return;
  client.peer = sender;  // A router may have changed its port.
  client.heard_at = match.site.milliseconds;

  Listener listener(match, client);
  for (ByteReader in(*messages, text_of(sender)); !in.at_end() && client.phase != Phase::Free;) {
    ClientMessage message;
    try {
      message = read_request(in, client.channel->received_sequence());
    } catch (const DataError&) {
      match.site.print(fmt::format("{} sent a malformed packet, and is dropped.\n", printable(client.name)));
      return drop(match, client);
    }
    std::visit(listener, message);
  }
  if (client.phase == Phase::Joining && client.channel->has_reliable_to_send()) transmit(match.site, client);
}

}  // namespace mesquite::games::quake2
