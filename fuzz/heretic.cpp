// Heretic's demos, saves and words. What is accepted is then played, among one of everything.
#include <algorithm>
#include <vector>

#include "formats/doom/demo_raven.hpp"
#include "fuzz/target.hpp"
#include "game/game.hpp"
#include "games/sector/heretic/edition.hpp"
#include "games/sector/heretic/tables/tables.hpp"
#include "games/sector/heretic/tables/texts.hpp"
#include "support/heretic_files.hpp"
#include "support/map_builder.hpp"

namespace mesquite::fuzz {
namespace {

namespace heretic = games::sector::heretic;
using formats::doom::RavenFormat;

vfs::Wad crowded_map() {
  test::MapBuilder map("E1M1");
  const auto hall = map.add({.width = 1600, .depth = 1600, .ceiling = 256});
  std::vector<int> numbers{1, 2, 11, 56, 1202};
  for (const auto& info : heretic::original_things()) {
    if (info.editor_number > 0) numbers.push_back(info.editor_number);
  }
  for (int place = 0; place < std::ssize(numbers); ++place)
    map.put(hall, numbers[place], {.x = place % 10 * 150 - 680, .y = place / 10 * 150 - 680});
  return map.wad();
}

const game::Content& content() {
  static const auto loaded = heretic::load({test::heretic_stand_in(), {crowded_map()}}, ignore_warning);
  return *loaded;
}

Bytes tour(RavenFormat format) {
  formats::doom::RavenDemo demo{.skill = 3, .present = {true}};
  for (std::uint8_t tic = 0; tic < 100; ++tic)
    demo.commands.push_back(
        {.forward = 40, .turn = 256, .buttons = 1, .gestures = tic, .item = static_cast<std::uint16_t>(tic % 11)});
  return write_raven_demo(demo, format);
}

void play(game::Game& game, const game::Demo& demo) {
  constexpr std::size_t most_steps = 500;
  for (std::size_t step = 0; step < std::min(demo.steps(), most_steps); ++step) game.step(demo.commands_at(step));
}

game::Demo heretic_tour() { return content().read_demo(File::holding("tour.lmp", tour(RavenFormat::Heretic))); }

void run_demo(ByteSpan input) {
  for (const RavenFormat format : formats::doom::raven_formats_of(input)) {
    const formats::doom::RavenDemo demo = read_raven_demo({"fuzz.lmp", input}, format, ignore_warning);
    const Bytes written = write_raven_demo(demo, format);
    require(read_raven_demo({"again.lmp", written}, format, ignore_warning).commands == demo.commands,
            "a demo is written as it was read");
    if (format != RavenFormat::Heretic) return;
  }
  const game::Demo demo = content().read_demo({"fuzz.lmp", input});
  play(*content().start(demo.setup), demo);
}

Seeds demo_seeds() {
  return {tour(RavenFormat::Heretic), tour(RavenFormat::HexenForFour), tour(RavenFormat::HexenForEight)};
}

void run_state(ByteSpan input) {
  const std::unique_ptr<game::Game> game = content().start({});
  ArchiveReader archive(input, "fuzz.save");
  game->restore(archive);
  play(*game, heretic_tour());
}

Seeds state_seeds() {
  const std::unique_ptr<game::Game> game = content().start({});
  play(*game, heretic_tour());
  ArchiveWriter archive;
  game->save(archive);
  return {archive.release()};
}

void run_language(ByteSpan input) {
  for (const auto& [key, phrase] : heretic::read_language(as_text(input)))
    require(key.size() + phrase.size() <= input.size(), "a phrase is no longer than its lump");
}

Seeds language_seeds() {
  return {
      copy_of("[enu default]\n// Ours.\nTXT_ARTIEGG = \"An \\\"egg\\\"\\n\" /* and */ \"more\";\n[fr]\nA = \"b\";")};
}

}  // namespace

std::vector<Target> heretic_targets() {
  return {{"raven-demo", run_demo, demo_seeds},
          {"heretic-state", run_state, state_seeds},
          {"language", run_language, language_seeds}};
}

}  // namespace mesquite::fuzz
