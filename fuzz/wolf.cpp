// Wolfenstein 3D: its decompressors and files, and whole games on what they hold.
#include <algorithm>

#include "formats/wolf/demo.hpp"
#include "formats/wolf/graphics_file.hpp"
#include "fuzz/bundle.hpp"
#include "fuzz/target.hpp"
#include "game/view.hpp"
#include "games/wolf/floor/population.hpp"
#include "games/wolf/session.hpp"
#include "games/wolf/view/article_page.hpp"
#include "render/software/renderer.hpp"
#include "support/wolf_sources.hpp"

namespace mesquite::fuzz {
namespace {

namespace wolf = formats::wolf;
using games::wolf::Member;

wolf::Map small_map() {
  return test::wolf_map({"##########", "#P.a|,B,,L", "#.S.#,,C,#", "#.b.c.d..#"},
                        {{'a', 51}, {'B', 215}, {'C', 196}, {'b', 138}, {'c', 224}, {'d', 99}});
}

const games::wolf::Sources& small_sources() {
  static const auto sources = test::sources_of(test::wolf_files(test::wolf_registered, {small_map()}));
  return sources;
}

const game::Content& small_content() {
  static const auto content = games::wolf::load(small_sources(), ignore_warning);
  return *content;
}

Bytes own(Member member) { return copy_of(small_sources()[member].bytes); }

Bytes tour() {
  wolf::Demo demo;
  for (int frame = 0; frame < 100; ++frame)
    demo.frames.push_back({static_cast<std::uint8_t>(frame % 10), frame > 70 ? std::int8_t{30} : std::int8_t{}, -35});
  return wolf::write_demo(demo);
}

void draw(const scene::Frame& frame, const scene::Viewport& viewport) {
  Bytes pixels(static_cast<std::size_t>(viewport.width) * viewport.height);
  render::software::Renderer(1).draw(
      frame, {viewport, render::PixelFormat::Indexed8, pixels.data(), static_cast<std::size_t>(viewport.width)});
}

void play(game::Game& game, const game::Demo& demo) {
  const auto view = game.open_view(0);
  for (std::size_t step = 0; step < demo.steps(); ++step) {
    if (step % 45 == 0) {
      const scene::Viewport viewport = step % 2 == 0 ? scene::classic_viewport : scene::Viewport{96, 54};
      scene::Frame frame;
      view->describe({}, viewport, {}, frame);
      draw(frame, viewport);
    }
    game.step(demo.commands_at(step));
    view->observe();
  }
}

const game::Demo& tour_demo() {
  static const game::Demo demo = small_content().read_demo(File::holding("tour.dem", tour()));
  return demo;
}

void run_rlew(ByteSpan input) {
  ByteReader in(input, "fuzz");
  const std::size_t count = in.u16();
  require(wolf::expand_rlew(in, count, 0xabcd).size() == count, "it gives what was asked for");
}

Seeds rlew_seeds() { return {{5, 0, 1, 0, 0xcd, 0xab, 4, 0, 2, 0}}; }

void run_carmack(ByteSpan input) {
  ByteReader in(input, "fuzz");
  const std::size_t count = in.u16();
  require(wolf::expand_carmack(in, count).size() == 2 * count, "it gives what was asked for");
}

Seeds carmack_seeds() { return {{7, 0, 1, 2, 3, 4, 3, 0xa7, 2, 1, 0xa8, 1, 0, 0, 0xa7, 9}}; }

void run_huffman(ByteSpan input) {
  ByteReader in(input, "fuzz");
  const wolf::HuffmanTree tree = wolf::read_huffman_tree(in);
  const std::size_t size = in.u32();
  require(wolf::expand_huffman(in, size, tree).size() == size, "it gives what was asked for");
}

Seeds huffman_seeds() {
  return {ByteWriter()
              .append(ByteSpan(own(Member::Dictionary)).first(1020))
              .u32(4)
              .append(bytes_of("any bits will do"))
              .release()};
}

// Each part replaces the file whose number is its name. Everything is then decoded.
void run_files(ByteSpan input) {
  games::wolf::Sources sources = small_sources();
  for (const vfs::Lump& part : read_bundle(input)) {
    if (!part.name.text().empty())
      sources.files[static_cast<std::uint8_t>(part.name.text()[0]) % sources.files.size()] = {"fuzz.wl6", part.bytes};
  }
  const games::wolf::Assets assets(sources, ignore_warning);
  for (int number = 0; number < 450; ++number) {
    assets.art().wall(number);
    assets.art().sprite(number);
    assets.picture_in_chunk(number);
    if (assets.has_map(number)) assets.map(number);
    if (number < static_cast<int>(games::wolf::Sound::Count)) assets.effect(static_cast<games::wolf::Sound>(number));
  }
  assets.font(games::wolf::Graphic::SmallFont);
  assets.song(261);
}

Seeds files_seeds() {
  Seeds seeds;
  for (std::size_t member = 0; member < small_sources().files.size(); ++member) {
    const vfs::Lump part{std::string_view(std::to_string(member)), small_sources().files[member].bytes};
    seeds.push_back(write_bundle({&part, 1}));
  }
  return seeds;
}

// A byte for the wall and one for the object, for each tile of a corner 16 wide.
void run_map(ByteSpan input) {
  wolf::Map map = test::wolf_map({});
  for (std::size_t tile = 0; tile < std::min<std::size_t>(input.size() / 2, 256); ++tile) {
    map.walls[tile / 16 * 64 + tile % 16] = input[2 * tile];
    map.objects[tile / 16 * 64 + tile % 16] = input[2 * tile + 1];
  }
  const auto game = small_content().start({.purpose = game::Purpose::Replay});
  auto& level = const_cast<games::wolf::Level&>(dynamic_cast<games::wolf::Session&>(*game).level());
  level = {.edition = level.edition, .rules = level.rules};
  populate(level, map);
  play(*game, tour_demo());
  ArchiveWriter saved;
  game->save(saved);
  ArchiveReader reader(saved.bytes(), "fuzz");
  try {
    game->restore(reader);
  } catch (const DataError&) {
    require(false, "whatever is played can be saved and loaded");
  }
}

Seeds wolf_map_seeds() {
  ByteWriter out;
  const wolf::Map map = small_map();
  for (int tile = 0; tile < 80; ++tile)
    out.u8(map.walls[tile / 16 * 64 + tile % 16]).u8(map.objects[tile / 16 * 64 + tile % 16]);
  return {out.release()};
}

void run_demo(ByteSpan input) {
  const game::Demo demo = small_content().read_demo({"fuzz.dem", input});
  play(*small_content().start(demo.setup), demo);
}

Seeds demo_seeds() { return {tour()}; }

void run_state(ByteSpan input) {
  const auto game = small_content().start({});
  ArchiveReader archive(input, "fuzz.save");
  game->restore(archive);
  play(*game, tour_demo());
}

Seeds state_seeds() {
  const auto game = small_content().start(tour_demo().setup);
  for (std::size_t step = 0; step < 30; ++step) game->step(tour_demo().commands_at(step));
  ArchiveWriter archive;
  game->save(archive);
  return {archive.release()};
}

void run_article(ByteSpan input) {
  scene::Frame frame;
  games::wolf::view::Canvas canvas(dynamic_cast<const games::wolf::Content&>(small_content()).assets(),
                                   scene::classic_viewport, frame);
  draw_article_page(canvas, as_text(input), 0);
  draw(frame, scene::classic_viewport);
}

Seeds article_seeds() {
  return {copy_of("^P\n^G16,16,3\n^C4fSome words\t^>more\n^L40,50\n^B1,2,3,4\n^; note\n^T1,2,4,9\n^E")};
}

}  // namespace

std::vector<Target> wolf_targets() {
  return {{"rlew", run_rlew, rlew_seeds},          {"carmack", run_carmack, carmack_seeds},
          {"huffman", run_huffman, huffman_seeds}, {"wolf-files", run_files, files_seeds},
          {"wolf-map", run_map, wolf_map_seeds},   {"wolf-demo", run_demo, demo_seeds},
          {"wolf-state", run_state, state_seeds},  {"article", run_article, article_seeds}};
}

}  // namespace mesquite::fuzz
