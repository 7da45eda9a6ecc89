// What a Quake II client is told: demos, a server's packets and scripts.
#include <algorithm>
#include <vector>

#include "fuzz/bundle.hpp"
#include "fuzz/target.hpp"
#include "game/front_end.hpp"
#include "game/view.hpp"
#include "games/quake2/client/connection.hpp"
#include "games/quake2/client/prediction.hpp"
#include "render/software/renderer.hpp"
#include "support/quake2_messages.hpp"

namespace mesquite::fuzz {
namespace {

using namespace games::quake2;
using namespace games::quake2::message;

const test::NamedFiles& hall() {
  static const test::NamedFiles files = test::quake2_hall({.models = {{{{64, -64, 0}, {96, 64, 128}}}}});
  return files;
}

// A few of every kind of message.
std::vector<test::Quake2Messages> example_blocks() {
  Frame busy = test::quake2_frame(2);
  busy.player.stats[stat::layouts] = 3;
  busy.entities[0].effects = {Effect::Rocket, Effect::Quad};
  busy.entities.push_back({.number = 6, .models = {3}, .solid = EntityState::solid_as_its_model});
  busy.entities.push_back({.number = 300, .models = {1}, .frame = 4, .looks = Look::Beam, .event = EntityEvent::Fall});
  return {
      test::quake2_opening(),
      {ConfigString{config::models + 3, "*1"}, ConfigString{config::players, "A\\male/grunt"}, test::quake2_frame(1)},
      {Layout{"xv 8 yv 8 string hi client 0 0 0 1 2 3"}, Inventory{{0, 2}}, busy, PlayerFlash{5}, MonsterFlash{5, 39},
       TempEntity{TempKind::RailTrail, {}, {90, 0, 9}}, TempEntity{TempKind::Steam}, Sound{.sound = 1, .entity = 5}},
      {Print{.text = "hi\n"}, CentrePrint{"there"}, ConsoleText{"cmd x; echo y\n"}, test::quake2_frame(3)}};
}

void run_demo(ByteSpan input) {
  constexpr scene::Viewport viewport{64, 48};
  static const std::shared_ptr<const game::Content> content = test::quake2_content(hall());
  const game::Demo demo = content->read_demo(File::holding("fuzz.dm2", copy_of(input)));
  const std::unique_ptr<game::Game> game = content->start(demo.setup);
  const std::unique_ptr<game::View> view = game->open_view(0);
  render::software::Renderer renderer(1);
  Bytes pixels(viewport.width * viewport.height);
  for (std::size_t step = 0; step < std::min<std::size_t>(demo.steps(), 8); ++step) {
    game->step(demo.commands_at(step));
    view->observe();
    game->progress(0);
    scene::Frame frame;
    view->describe({.fraction = 0.5F}, viewport, {}, frame);
    renderer.draw(frame, {viewport, render::PixelFormat::Indexed8, pixels.data(), viewport.width});
  }
}

// Each part is a packet, or with a name that starts with M, the messages in a sound one.
void run_packets(ByteSpan input) {
  static const auto assets = std::make_shared<const Assets>(test::tree_of(hall()), "Quake II", ignore_warning);
  Listener listener(assets, "fuzz");
  listener.tape.emplace();
  Connection connection(1);
  Channel server = Channel::to_client(max_local_packet_size);
  for (const vfs::Lump& part : read_bundle(input)) {
    connection.receive(part.name.text().starts_with('M') ? server.pack(part.bytes) : copy_of(part.bytes), listener);
    if (connection.stage() == Connection::Stage::Playing) {
      const UserCommand command{.milliseconds = 100, .forward = 400, .up = 200};
      Prediction prediction;
      prediction.correct(listener.state.level, 0);
      prediction.add(listener.state.level, 1, command);
      require(is_finite(prediction.smoothed_origin()), "the player is somewhere");
      connection.send_move(command, listener.decoder());
    }
    connection.send_owed(false);
    for (const Bytes& packet : connection.take_packets())
      require(packet.size() <= max_packet_size, "a packet is no larger than the protocol allows");
  }
  listener.tape->to_demo();
}

Seeds packet_seeds() {
  std::vector<Bytes> bodies{out_of_band("challenge 5"), out_of_band("client_connect")};
  for (const test::Quake2Messages& block : example_blocks()) bodies.push_back(test::quake2_bytes(block));
  std::vector<vfs::Lump> parts;
  parts.reserve(bodies.size());
  for (const Bytes& body : bodies) parts.push_back({out_of_band_text(body) ? "P" : "M", body});
  return {write_bundle(parts)};
}

void run_script(ByteSpan input) {
  test::NamedFiles files = test::quake2_art();
  files["default.cfg"] = copy_of(input);
  const std::shared_ptr<const game::Content> content = test::quake2_content(files);
  content->open_front_end();
  const std::unique_ptr<game::Console> console = content->open_console("/nonexistent");
  console->press({"X"});
  console->advance(game::Seconds(1), game::Source::Server);
  game::Controls controls{.weapon_slot = 1};
  console->steer(controls);
  for (const game::Wish& wish : console->take_wishes()) {
    const bool writes = wish.kind == game::Wish::Kind::Save || wish.kind == game::Wish::Kind::Record;
    require(!writes || wish.name.find('/') == std::string::npos, "a file to be written has a plain name");
    require(wish.kind != game::Wish::Kind::Connect, "a mod names no server");
  }
}

Seeds script_seeds() {
  return {copy_of(
      "set a b u\nalias newgame \"map *x.cin+y\"\nbind x \"record $a; hook\"; bind 1 use $name; demomap d.dm2")};
}

}  // namespace

std::vector<Target> quake2_network_targets() {
  return {{"quake2-demo", run_demo, [] { return Seeds{test::quake2_demo(example_blocks())}; }},
          {"quake2-client-packets", run_packets, packet_seeds},
          {"quake2-script", run_script, script_seeds}};
}

}  // namespace mesquite::fuzz
