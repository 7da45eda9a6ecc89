// What Quake III's client and server are sent, and demos.
#include <cstddef>
#include <optional>

#include "base/error.hpp"
#include "fuzz/bundle.hpp"
#include "fuzz/target.hpp"
#include "games/quake3/client/demo_file.hpp"
#include "games/quake3/protocol/channel.hpp"
#include "games/quake3/protocol/client_message.hpp"
#include "games/quake3/protocol/out_of_band.hpp"
#include "support/quake3_messages.hpp"

namespace mesquite::fuzz {
namespace {

using namespace games::quake3;

void check(const ClientState& state) {
  std::size_t size = 1;
  for (const std::string& text : state.config_strings().all()) size += text.empty() ? 0 : text.size() + 1;
  require(size <= max_config_text_size, "the config strings fit a module's buffer");
  if (state.latest_snapshot() == nullptr) return;
  int previous = -1;
  for (const EntityState& entity : state.latest_snapshot()->entities) {
    require(entity.number > previous && entity.number < no_entity, "entities are in order");
    previous = entity.number;
  }
}

// It comes in the middle of a match.
void run_server_message(ByteSpan input) {
  ClientState state;
  for (const Bytes& message : test::made_up_match(2)) state.receive(state.last_message() + 1, message);
  try {
    state.receive(state.last_message() + 1, input);
  } catch (const GameFault& fault) {
    throw DataError("the server", fault.what(), "");
  }
  check(state);
}

Seeds server_message_seeds() {
  test::MadeUpServer server;
  server.commands.skip_to(2);
  return {server.game_state(), server.next_snapshot(1),
          server.next_snapshot(0, config_string_commands(7, std::string(1100, 'e')))};
}

void run_demo(ByteSpan input) {
  begins_like_demo(input);
  DemoReader reader(File::holding("fuzz.dm_68", copy_of(input)));
  try {
    while (reader.read_message()) check(reader.state());
  } catch (const GameFault& fault) {
    throw DataError("fuzz.dm_68", fault.what(), "");
  }
}

Seeds demo_seeds() { return {test::quake3_demo_of(test::made_up_match(5))}; }

// Each part is a datagram from a client.
void run_channel(ByteSpan input) {
  const CommandLog commands;
  for (const Dialect dialect : {Dialect::Legacy, Dialect::Checked}) {
    Channel channel(Channel::End::Server, dialect, 42, 7);
    for (const vfs::Lump& part : read_bundle(input)) {
      const ByteSpan datagram = part.bytes;
      read_out_of_band(datagram);
      const std::optional<Bytes> message = channel.receive(datagram, commands);
      if (!message) continue;
      require(message->size() <= max_message_size, "a message keeps to the limit");
      require(read_client_message(*message, 0, commands).moves.size() <= max_moves_in_message, "so do its moves");
    }
  }
}

Bytes bundle(const std::vector<Bytes>& datagrams) {
  std::vector<vfs::Lump> parts;
  parts.reserve(datagrams.size());
  for (const Bytes& datagram : datagrams) parts.push_back({"PACKET", datagram});
  return write_bundle(parts);
}

Seeds channel_seeds() {
  Seeds seeds = {bundle({connect_packet(R"(\name\Sarge\protocol\68)"), out_of_band_packet("getinfo x")})};
  const CommandLog commands;
  const std::string speech(700, 'W');
  BitWriter out;
  write_client_message(out, {.commands = {{1, speech}, {2, speech}}, .moves = {{.server_time = 50, .forward = 9}}}, 0,
                       commands);
  for (const Dialect dialect : {Dialect::Legacy, Dialect::Checked}) {
    seeds.push_back(bundle(Channel(Channel::End::Client, dialect, 42, 7).send(out.bytes(), commands)));
  }
  return seeds;
}

}  // namespace

std::vector<Target> quake3_network_targets() {
  return {{"quake3-server-message", run_server_message, server_message_seeds},
          {"quake3-demo", run_demo, demo_seeds},
          {"quake3-channel", run_channel, channel_seeds}};
}

}  // namespace mesquite::fuzz
