// What reaches a Quake III server: paks, scripts, and datagrams from strangers and from clients.
#include <fmt/core.h>

#include "fuzz/target.hpp"
#include "games/quake3/headless_server.hpp"
#include "games/quake3/protocol/channel.hpp"
#include "games/quake3/protocol/client_message.hpp"
#include "games/quake3/protocol/out_of_band.hpp"
#include "support/quake3_game.hpp"

namespace mesquite::fuzz {
namespace {

using namespace games::quake3;

const std::shared_ptr<const Assets>& made_up_game() {
  static const auto assets = [] {
    const auto pak =
        std::make_shared<const Pak>(File::holding("pak0.pk3", test::make_zip(test::quake3_game())), "pak0");
    const auto folder = std::make_shared<const GameFolder>(GameFolder{.name = "baseq3", .paks = {pak}});
    return std::make_shared<const Assets>(SearchPath({folder}), ignore_warning);
  }();
  return assets;
}

// On a server that has no socket. The game's own failure is no finding.
void play(const auto& act) {
  HeadlessServer host(made_up_game(), {.options = {{"vm", "interpret"}}});
  host.start({.map = "room"});
  try {
    act(host);
    host.advance(100);
  } catch (const GameFault&) {
    host.server.stop("The game has failed");
  }
}

void read_pak(ByteSpan input) {
  const Pak pak(File::holding("x.pk3", copy_of(input)), "x");
  pak.checksum();
  const std::vector<std::string> paths = pak.files().paths("");
  if (!paths.empty()) pak.files().find(paths.front());
}

void run_script(ByteSpan input) {
  play([&](HeadlessServer& host) { host.environment.commands.append(as_text(input), Author::Mod); });
}

void receive_datagram(ByteSpan input) {
  play([&](HeadlessServer& host) { host.server.loopback().to_server.push_back(copy_of(input)); });
}

Bytes message_of(const ClientMessage& message) {
  BitWriter out;
  write_client_message(out, message, 0, {});
  return copy_of(out.bytes());
}

// From a client that has been let in, and sent the game's state.
void receive_message(ByteSpan input) {
  play([&](HeadlessServer& host) {
    std::deque<Bytes>& queue = host.server.loopback().to_server;
    queue.push_back(connect_packet(fmt::format(R"(\protocol\{}\challenge\0\qport\1)", checked_protocol)));
    Channel channel(Channel::End::Client, Dialect::Checked, 0, 1);
    for (const Bytes& message : {message_of({}), copy_of(input.first(std::min(input.size(), max_message_size)))})
      std::ranges::move(channel.send(message, {}), std::back_inserter(queue));
  });
}

}  // namespace

std::vector<Target> quake3_server_targets() {
  return {
      {"quake3-pak", read_pak, [] { return Seeds{test::make_zip({{"a.cfg", copy_of("echo a")}, {"vm/b.qvm", {}}})}; }},
      {"quake3-console", run_script,
       [] {
         return Seeds{
             copy_of("set a \"echo b;wait\"; vstr a /* c */\ntoggle a 1 2; exec default; map_restart 0; status")};
       }},
      {"quake3-stranger", receive_datagram,
       [] {
         return Seeds{out_of_band_packet("getstatus x"), out_of_band_packet("getchallenge 1 Quake3Arena"),
                      out_of_band_packet("rcon a status"), connect_packet(R"(\protocol\68\qport\1\name\a\rate\1)")};
       }},
      {"quake3-client-message", receive_message,
       [] {
         return Seeds{
             message_of({.server_id = 1,
                         .last_message = 1,
                         .commands = {{1, R"(userinfo "\name\b\snaps\0")"}, {2, "cp 1 2 3 @ 4"}, {3, "say hello"}},
                         .moves = {{.server_time = 500, .forward = 1}}})};
       }},
  };
}

}  // namespace mesquite::fuzz
