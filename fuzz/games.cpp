// What reaches a running game. Each input is loaded, played for a few seconds and drawn, since what a parser accepts
// must not crash the simulation or the renderer either.
#include <algorithm>

#include "catalog/plan.hpp"
#include "formats/doom/demo.hpp"
#include "fuzz/bundle.hpp"
#include "fuzz/map_seeds.hpp"
#include "fuzz/target.hpp"
#include "games/sector/doom/edition.hpp"
#include "host/save_file.hpp"
#include "host/trace.hpp"
#include "render/software/renderer.hpp"
#include "support/test_files.hpp"
#include "support/test_zips.hpp"

namespace mesquite::fuzz {
namespace {

using ContentPointer = std::shared_ptr<const game::Content>;

ContentPointer load(ByteSpan map_bundle, std::vector<File> patches = {}) {
  return games::sector::doom::load({freedoom(), {wad_from_bundle(map_bundle)}, std::move(patches)}, ignore_warning);
}

const Bytes& small_map() {
  static const Bytes bundle = map_seeds().back();
  return bundle;
}

const game::Content& small_content() {
  static const ContentPointer content = load(small_map());
  return *content;
}

// Through the door, shooting, and over the lift.
Bytes tour_demo(int players = 1) {
  formats::doom::Demo demo{.skill = 3};
  std::fill_n(demo.present.begin(), players, true);
  for (int tic = 0; tic < 100; ++tic) {
    const auto buttons = static_cast<std::uint8_t>(tic == 20 ? formats::doom::TicCommand::use_bit : tic > 20);
    demo.commands.insert(demo.commands.end(), players, {.forward = 25, .buttons = buttons});
  }
  return formats::doom::write_demo(demo);
}

const game::Demo& tour() {
  static const game::Demo demo = small_content().read_demo(File::holding("tour.lmp", tour_demo()));
  return demo;
}

void draw(game::View& view) {
  constexpr scene::Viewport viewport{96, 54};
  scene::Frame frame;
  view.describe({.fraction = 0.5F}, viewport, {}, frame);
  Bytes pixels(std::size_t{viewport.width} * viewport.height);
  render::software::Renderer(1).draw(frame, {viewport, render::PixelFormat::Indexed8, pixels.data(), viewport.width});
}

void play(game::Game& game, game::View& view, const game::Demo& demo) {
  constexpr std::size_t most_steps = 1000;
  constexpr std::size_t steps_per_frame = 40;
  for (std::size_t step = 0; step < std::min(demo.steps(), most_steps); ++step) {
    if (step % steps_per_frame == 0) draw(view);
    // A restored game may have more seats than the demo.
    std::vector<game::Command> commands(demo.commands_at(step).begin(), demo.commands_at(step).end());
    commands.resize(game.seats());
    if (game.step(commands).faulted()) return;
    view.observe();
  }
  host::trace_row(game);
}

std::unique_ptr<game::Game> play(const game::Content& content, const game::Demo& demo) {
  std::unique_ptr<game::Game> game = content.start(demo.setup);
  play(*game, *game->open_view(demo.watched), demo);
  return game;
}

void run_map(ByteSpan input) { play(*load(input), tour()); }

void run_patch(ByteSpan input) { play(*load(small_map(), {{"fuzz.deh", input}}), tour()); }

// For the states and things that the tour meets.
Seeds patch_seeds() {
  return {copy_of(
      "Thing 1\nMass = 100\nWidth = 1048576\n\nThing 12\nHit points = 9\nSpeed = 8\nMass = 100\nHeight = 3670016\n"
      "Bits = 4194310\nDeath frame = 457\n\nThing 32\nSpeed = 655360\nMissile damage = 3\n\n"
      "Frame 13\nDuration = 1\nNext frame = 14\nUnknown 1 = 1\n\nFrame 442\nDuration = 1\nNext frame = 443\n\n"
      "Weapon 1\nAmmo type = 0\nFiring frame = 17\n\nMisc 0\nInitial Health = 100\nInitial Bullets = 50\n\n"
      "Ammo 0\nMax ammo = 200\nPer ammo = 10\n\n[CODEPTR]\nFRAME 14 = FireMissile\nFRAME 443 = PainAttack\n")};
}

void run_demo(ByteSpan input) { play(small_content(), small_content().read_demo({"fuzz.lmp", input})); }

Seeds demo_seeds() { return {tour_demo(), tour_demo(2)}; }

// What a save holds once unpacked. Checksums would keep the fuzzer from it.
void run_state(ByteSpan input) {
  const std::unique_ptr<game::Game> game = small_content().start({});
  ArchiveReader archive(input, "fuzz.save");
  game->restore(archive);
  const std::unique_ptr<game::View> view = game->open_view(0);
  view->restore(archive);
  play(*game, *view, tour());
}

Seeds state_seeds() {
  const std::unique_ptr<game::Game> game = play(small_content(), tour());
  ArchiveWriter archive;
  game->save(archive);
  game->open_view(0)->save(archive);
  return {archive.release()};
}

const test::ScratchFolder& scratch() {
  static const test::ScratchFolder folder;
  return folder;
}

void run_save(ByteSpan input) { host::load_save(scratch().write("fuzz.save", input), small_content()); }

Seeds save_seeds() {
  const std::unique_ptr<game::Game> game = small_content().start({});
  const std::filesystem::path path = scratch().path() / "seed.save";
  host::write_save(path, small_content(), *game, game->open_view(0).get(), "A seed");
  return {copy_of(read_file(path).bytes)};
}

const game::Game& unplayed_game() {
  static const std::unique_ptr<game::Game> game = small_content().start({});
  return *game;
}

void run_trace(ByteSpan input) {
  const host::ReferenceTrace trace({"fuzz.tsv", input});
  host::ReferenceTrace::Comparison comparison(trace, unplayed_game());
  if (!comparison.compare_row(unplayed_game())) comparison.compare_end();
}

Seeds trace_seeds() {
  const std::string row = host::trace_row(unplayed_game());
  return {copy_of(host::trace_header(unplayed_game()) + "\r\n" + row + "\n" + row)};
}

// The parts are the files in a zip, which is classified, sorted into load order and matched to a game.
void run_download(ByteSpan input) {
  std::vector<test::ZipEntry> entries;
  for (const vfs::Lump& part : read_bundle(input))
    entries.push_back({std::string(part.name.text()), copy_of(part.bytes)});
  const std::filesystem::path zip = scratch().write("fuzz.zip", test::make_zip(entries));
  catalog::make_plan({.game = freedoom().file().name, .files = {zip}}, ignore_warning);
}

Seeds download_seeds() {
  const vfs::Wad map = wad_from_bundle(small_map());
  const Bytes patch = patch_seeds().front();
  const Bytes demo = tour_demo();
  const Bytes inner = test::make_zip({{"inner.deh", patch}});
  const std::vector<vfs::Lump> files{{"a.wad", map.file().bytes},
                                     {"a.deh", patch},
                                     {"a.txt", bytes_of("Game : Doom 2\nAdvanced engine needed : none\n")},
                                     {"d/a.lmp", demo},
                                     {"b.zip", inner}};
  return {write_bundle(files)};
}

}  // namespace

std::vector<Target> game_targets() {
  return {{"play-map", run_map, map_seeds},          {"play-dehacked", run_patch, patch_seeds},
          {"play-demo", run_demo, demo_seeds},       {"saved-state", run_state, state_seeds},
          {"save-file", run_save, save_seeds},       {"trace", run_trace, trace_seeds},
          {"download", run_download, download_seeds}};
}

}  // namespace mesquite::fuzz
