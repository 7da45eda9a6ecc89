// What reaches a Quake II server: maps, saves, scripts, and packets from strangers and from clients.
#include <vector>

#include "fuzz/target.hpp"
#include "games/quake2/assets.hpp"
#include "games/quake2/collision/collision_map.hpp"
#include "games/quake2/protocol/channel.hpp"
#include "games/quake2/protocol/codec.hpp"
#include "games/quake2/server/headless.hpp"
#include "games/quake2/server/saves.hpp"
#include "support/quake2_game.hpp"

namespace mesquite::fuzz {
namespace {

using namespace games::quake2;

const test::NamedFiles& example_files() {
  static const test::NamedFiles files = test::example_game();
  return files;
}

// On a server that has no socket. The game's own failure is no finding.
void play(const auto& act, const test::NamedFiles& files = example_files()) {
  static const File library = test::example_library();
  Server server(std::make_shared<const Assets>(test::tree_of(files), "gallery", ignore_warning), {.library = library});
  try {
    server.execute("set coop 1; set rcon_password a; map base1");
    act(server);
    server.advance(200);
  } catch (const GameFault&) {
    server.stop("The game has failed.");
  }
}

void walk_map(ByteSpan input) {
  play(
      [](Server& server) {
        Puppet player(server);
        for (int step = 0; step < 8; ++step)
          player.move({.milliseconds = 250, .buttons = CommandButton::Attack, .forward = 400});
      },
      {{"maps/base1.bsp", copy_of(input)}});
}

void run_script(ByteSpan input) {
  play([&](Server& server) { server.execute(as_text(input)); });
}

void receive_packet(ByteSpan input) {
  play([&](Server& server) { server.receive(std::nullopt, input); });
}

// From a client that has been let in.
void receive_messages(ByteSpan input) {
  play([&](Server& server) {
    server.receive(std::nullopt, out_of_band(R"(connect 34 1 0 "\name\a")"));
    server.receive(std::nullopt, ByteWriter().append(Channel::to_server(1).pack({})).append(input).bytes());
  });
}

Bytes packet_of(const std::vector<ClientMessage>& messages) {
  ByteWriter out;
  for (const ClientMessage& message : messages) write_request(out, message, 1);
  return out.release();
}

// The checksum is added here, since it would stop every changed input.
void read_save(ByteSpan input) {
  const SavedGame game = decode_save(ByteWriter().append(input).u32(checksum(input)).bytes(), "x.sav");
  require(encode(decode_save(encode(game), "x.sav")) == encode(game), "a save reads as it was written");
}

Bytes small_save() {
  Bytes bytes = encode({.command = "base1",
                        .rules = {{"skill", "1"}},
                        .library_file = {1, 2},
                        .unit = {{.name = "base2", .config_strings = std::vector<std::string>(config::count)}}});
  bytes.erase(bytes.end() - sizeof(std::uint32_t), bytes.end());
  return bytes;
}

}  // namespace

std::vector<Target> quake2_server_targets() {
  return {
      {"quake2-served-map", walk_map, [] { return Seeds{test::quake2_map(test::gallery_plan("base1"))}; }},
      {"quake2-save", read_save, [] { return Seeds{small_save()}; }},
      {"quake2-server-console", run_script,
       [] {
         return Seeds{copy_of("set a \"b;c\" s; a // d\ngamemap *end.cin+base2$back; status; sv barrels; exec x")};
       }},
      {"quake2-stranger", receive_packet,
       [] {
         return Seeds{out_of_band("status"), out_of_band("info 34"), out_of_band("getchallenge"),
                      out_of_band("rcon a status"), out_of_band(R"(connect 34 1 0 "\name\a\rate\1")")};
       }},
      {"quake2-client-message", receive_messages,
       [] {
         using request::Order;
         return Seeds{packet_of({Order{"new"}, Order{"configstrings 1 0"}, Order{"baselines 1 0"}, Order{"begin 1"},
                                 request::UserInfo{R"(\name\b)"}, Order{"say hello"},
                                 request::Move{.commands = {{{}, {}, {.milliseconds = 50, .forward = 200}}}}})};
       }},
  };
}

}  // namespace mesquite::fuzz
