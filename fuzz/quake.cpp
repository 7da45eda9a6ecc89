// Quake's files, packets and scripts. What is accepted is then played in the test hall, and drawn.
#include "fuzz/bundle.hpp"
#include "fuzz/target.hpp"
#include "game/console.hpp"
#include "game/view.hpp"
#include "games/quake1/client/local_game.hpp"
#include "games/quake1/content.hpp"
#include "games/quake1/server/reception.hpp"
#include "games/quake1/server/snapshots.hpp"
#include "host/input_table.hpp"
#include "render/software/renderer.hpp"
#include "support/quake_files.hpp"

namespace mesquite::fuzz {
namespace {

namespace quake = games::quake1;

constexpr std::string_view company =
    R"({ "classname" "monster_chaser" "origin" "100 60 25" } { "classname" "light_torch" "origin" "90 0 40" })";

const test::NamedFiles& hall() {
  static const test::NamedFiles files =
      test::quake_game(test::has_quakec_compiler() ? test::compile_quakec() : test::idle_progs(), company);
  return files;
}

vfs::FileTree hall_with(const char* path, ByteSpan input) {
  static const vfs::FileTree usual = test::tree_of(hall());
  vfs::FileTree tree = usual;
  tree.add(path, [file = File::holding(path, copy_of(input))] { return file; });
  return tree;
}

std::shared_ptr<const game::Content> content_with(const char* path, ByteSpan input) {
  return quake::load({.identity = {"quake", "Quake", {File{}}}, .files = hall_with(path, input)}, ignore_warning);
}

const game::Content& usual_content() {
  static const std::shared_ptr<const game::Content> content = content_with("nothing", {});
  return *content;
}

void play(game::Game& game, std::size_t steps = 12) {
  constexpr scene::Viewport viewport{64, 48};
  const std::unique_ptr<game::View> view = game.open_view(0);
  render::software::Renderer renderer(1);
  Bytes pixels(viewport.width * viewport.height);
  for (std::size_t step = 0; step < steps; ++step) {
    const game::Command command = game.encode(0, {.forward = 1, .yaw_degrees = 5, .held = game::Button::Fire});
    const bool has_faulted = game.step({&command, 1}).faulted();
    view->observe();
    game.progress(0);
    if (step % 4 == 1 || has_faulted) {
      scene::Frame frame;
      view->describe({.fraction = 0.5F}, viewport, {}, frame);
      renderer.draw(frame, {viewport, render::PixelFormat::Indexed8, pixels.data(), viewport.width});
    }
    if (has_faulted) return;
  }
}

// The target for one of the hall's files.
template <const char* const& path>
Target file_target(std::string_view name) {
  return {name, [](ByteSpan input) { play(*content_with(path, input)->start({})); },
          [] { return Seeds{hall().at(path)}; }};
}

constexpr const char* map_path = "maps/start.bsp";
constexpr const char* mesh_path = "progs/player.mdl";
constexpr const char* sprite_path = "progs/spark.spr";
constexpr const char* progs_path = "progs.dat";
constexpr const char* wad_path = "gfx.wad";
constexpr const char* sound_path = "sound/hum.wav";

void run_pak(ByteSpan input) {
  vfs::FileTree tree;
  tree.add_pak(File::holding("fuzz.pak", copy_of(input)));
  for (const std::string& path : tree.paths("")) checksum(tree.find(path)->bytes);
}

void run_lit(ByteSpan input) { play(*content_with("maps/start.lit", input)->start({}), 2); }
Seeds lit_seeds() { return {ByteWriter().append(bytes_of("QLIT")).u32(1).append(Bytes(3 * 65 * 65, 9)).release()}; }

void run_entities(ByteSpan input) { play(*content_with(map_path, test::quake_map(as_text(input)))->start({})); }

void run_demo(ByteSpan input) {
  const game::Demo demo = usual_content().read_demo(File::holding("fuzz.dem", copy_of(input)));
  play(*usual_content().start(demo.setup), std::min<std::size_t>(demo.steps(), 40));
}

Seeds demo_seeds() {
  Seeds seeds;
  for (const char* protocol : {"15", "666", "999"}) {
    const auto game = usual_content().start({.purpose = game::Purpose::Record, .options = {{"protocol", protocol}}});
    play(*game, 6);
    seeds.push_back(*game->recording());
  }
  return seeds;
}

void run_text_save(ByteSpan input) {
  play(*usual_content().load_original_save(File::holding("fuzz.sav", copy_of(input))));
}

Seeds text_save_seeds() {
  std::string text = "5\nHall\n";
  for (int line = 0; line < 16 + 3 + 64; ++line) text += line == 17 ? "start\n" : "1\n";
  return {copy_of(text + R"({ "self" "1" } { "model" "maps/start.bsp" "modelindex" "1" "solid" "4" "movetype" "7" }
      { "health" "9" "origin" "0 0 30" "movetype" "3" "enemy" "2" } { "think" "chase" "nextthink" "1" "flags" "512" } {})")};
}

void run_state(ByteSpan input) {
  const std::unique_ptr<game::Game> game = usual_content().start({});
  ArchiveReader archive(input, "fuzz.save");
  game->restore(archive);
  play(*game);
}

Seeds state_seeds() {
  const std::unique_ptr<game::Game> game = usual_content().start({});
  play(*game);
  ArchiveWriter archive;
  game->save(archive);
  return {archive.release()};
}

// Each part is a packet, or with a name that starts with M, a message in a sound one.
void run_packets(ByteSpan input) {
  static const quake::Server fresh = quake::start_server(
      std::make_shared<quake::Assets>(hall_with("nothing", {}), "Quake", ignore_warning), {.map = "start"}, 2);
  quake::Server server = fresh;
  quake::Reception reception({});
  quake::Channel channel;
  for (const vfs::Lump& part : read_bundle(input)) {
    const bool is_message = part.name.text().starts_with('M');
    if (is_message) channel.send_unreliable(part.bytes.first(std::min<std::size_t>(part.bytes.size(), 60'000)));
    reception.receive(server, {{}, is_message ? channel.take_packets(0).front() : copy_of(part.bytes)});
    quake::run_frame(server);
    reception.take_parcels(server);
  }
}

Seeds packet_seeds() {
  using namespace std::string_view_literals;
  const Bytes hello = quake::control::pack(quake::control::Code::Connect, bytes_of("QUAKE\0\3"sv));
  const std::vector<vfs::Lump> parts{{"P", hello},
                                     {"M", bytes_of("\4prespawn\0\4name a\0\4color 1 2\0\4spawn\0\4begin\0"sv)},
                                     {"M", bytes_of("\3\0\0\0\0\1\2\3\x90\1\0\0\0\0\3\0\4say hi\0\4kill\0\4pause\0"sv)},
                                     {"P", bytes_of("\0\x09\0\x09\0\0\0\0\2"sv)}};
  return {write_bundle(parts)};
}

void run_script(ByteSpan input) {
  const std::unique_ptr<game::Console> console = content_with("autoexec.cfg", input)->open_console("/nonexistent");
  console->press({"X"});
  console->advance(game::Seconds(1), game::Source::Itself);
  game::Controls controls;
  console->steer(controls);
  game::Setup setup;
  console->prepare(setup);
  for (const game::Wish& wish : console->take_wishes()) {
    const bool writes = wish.kind == game::Wish::Kind::Save || wish.kind == game::Wish::Kind::Record;
    require(!writes || wish.name.find('/') == std::string::npos, "a file to be written has a plain name");
    require(wish.kind != game::Wish::Kind::Connect, "a mod names no server");
  }
  const std::unique_ptr<game::Game> game = usual_content().start(setup);
  const game::Command command = game->encode(0, controls);
  game->step({&command, 1});
}

Seeds script_seeds() {
  return {
      copy_of("alias a \"fov 50; give h 5; setpos 1 2 30; edict 1; +forward; save x\"\nbind x a // c\nsv_gravity 9; "
              "name b; exec default")};
}

void run_input_table(ByteSpan input) {
  const std::vector<std::string> columns{"forward", "yaw"};
  for (const std::vector<double>& row : host::read_input_table(File::holding("fuzz.tsv", copy_of(input)), columns))
    require(row.size() == columns.size(), "a row has every column");
}

}  // namespace

std::vector<Target> quake_targets() {
  return {{"pak", run_pak, [] { return Seeds{test::make_pak({{"a/b", {1, 2}}, {"c", {}}})}; }},
          {"quake-map", file_target<map_path>({}).run,
           [] { return Seeds{hall().at(map_path), hall().at("maps/second.bsp")}; }},
          {"quake-lit", run_lit, lit_seeds},
          {"quake-entities", run_entities, [] { return Seeds{copy_of(test::quake_entities("second", company))}; }},
          file_target<mesh_path>("quake-mesh"),
          file_target<sprite_path>("quake-sprite"),
          file_target<progs_path>("quake-progs"),
          file_target<wad_path>("quake-wad"),
          file_target<sound_path>("quake-sound"),
          {"quake-demo", run_demo, demo_seeds},
          {"quake-text-save", run_text_save, text_save_seeds},
          {"quake-state", run_state, state_seeds},
          {"quake-packets", run_packets, packet_seeds},
          {"quake-script", run_script, script_seeds},
          {"input-table", run_input_table, [] { return Seeds{copy_of("forward\tyaw\n1\t2.5\n")}; }}};
}

}  // namespace mesquite::fuzz
