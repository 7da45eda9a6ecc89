// Strife's dialogue, demos, textures and saves. What is accepted is also played and drawn.
#include <algorithm>
#include <vector>

#include "formats/doom/textures.hpp"
#include "formats/strife/demo.hpp"
#include "fuzz/target.hpp"
#include "game/game.hpp"
#include "game/view.hpp"
#include "games/sector/strife/edition.hpp"
#include "scene/frame.hpp"
#include "support/strife_files.hpp"

namespace mesquite::fuzz {
namespace {

using formats::strife::Dialect;
using formats::strife::Extra;
using ContentPointer = std::shared_ptr<const game::Content>;

// A merchant just ahead, an acolyte to one side, and beyond them the way to the other map.
vfs::Wad street(Name8 name, std::int16_t exit_tag) {
  test::MapBuilder map(name);
  const auto shop = map.add({.width = 384});
  map.between(shop, map.add_east({}), {.special = 145, .tag = exit_tag});
  map.put(shop, test::MapBuilder::player_start);
  map.put(shop, 116, {.x = 70, .y = 40});
  map.put(shop, 3002, {.x = -100});
  map.put(shop, 118);
  return test::with_nodes(map.wad());
}

Bytes shop_talk(Dialect dialect) {
  const formats::strife::Speech offer{.speaker = 2, .text = "RANDOM_REBEL", .replies = {{.gives = 309, .next = -2}}};
  const formats::strife::Speech sale{.speaker = 2, .drops = 301, .replies = {{125, {{{168, 10}}}, "Patch", "Here", 1}}};
  return formats::strife::write_dialogue({{offer, sale}}, dialect);
}

ContentPointer load(ByteSpan script) {
  static const games::sector::Sources base{test::strife_stand_in(), {street("MAP01", 201), street("MAP02", 101)}};
  games::sector::Sources sources = base;
  sources.mods.back() = test::with_lump(sources.mods.back(), "SCRIPT01", script);
  return games::sector::strife::load(std::move(sources), ignore_warning);
}

const game::Content& shop() {
  static const ContentPointer content = load(shop_talk(Dialect::Full));
  return *content;
}

// It turns to the merchant, takes the first reply twice, turns back, and leaves with its fist flying.
Bytes visit() {
  formats::strife::Demo demo{.skill = 2, .commands = {{{.turn = 0x1500}}, {{.buttons = 2}}}};
  demo.commands.insert(demo.commands.end(), 2, {.extras = Extra::Reply});
  demo.commands.push_back({{.turn = -0x1500}});
  demo.commands.insert(demo.commands.end(), 60, {{.forward = 50, .right = 10, .buttons = 1}, Extra::DropItem});
  return formats::strife::write_demo(demo);
}

game::Demo demo_of(ByteSpan bytes) { return shop().read_demo({"fuzz.lmp", bytes}); }

void play(game::Game& game, game::View& view, const game::Demo& demo) {
  scene::Frame frame;
  for (std::size_t step = 0; step < std::min<std::size_t>(demo.steps(), 1000); ++step) {
    if (game.step(demo.commands_at(step)).faulted()) return;
    view.observe();
    frame.clear();
    view.describe({}, scene::classic_viewport, {}, frame);
  }
}

std::unique_ptr<game::Game> play(const game::Content& content, const game::Demo& demo) {
  std::unique_ptr<game::Game> game = content.start(demo.setup);
  play(*game, *game->open_view(0), demo);
  return game;
}

void run_dialogue(ByteSpan input) { play(*load(input), demo_of(visit())); }
Seeds dialogue_seeds() { return {shop_talk(Dialect::Full)}; }

void run_teaser_dialogue(ByteSpan input) {
  const auto speeches = formats::strife::read_dialogue({"SCRIPT33", input}, Dialect::Teaser, ignore_warning);
  require(formats::strife::write_dialogue(speeches, Dialect::Teaser).size() <= input.size(), "no speech is made up");
}
Seeds teaser_dialogue_seeds() { return {shop_talk(Dialect::Teaser)}; }

void run_demo(ByteSpan input) { play(shop(), demo_of(input)); }
Seeds demo_seeds() { return {visit()}; }

void run_textures(ByteSpan input) { formats::doom::read_short_texture_recipes({"TEXTURE1", input}); }
Seeds texture_seeds() { return {test::strife_textures({{"WALL", "DOOR"}})}; }

void run_state(ByteSpan input) {
  const std::unique_ptr<game::Game> game = shop().start({});
  ArchiveReader archive(input, "fuzz.save");
  game->restore(archive);
  const std::unique_ptr<game::View> view = game->open_view(0);
  view->restore(archive);
  play(*game, *view, demo_of(visit()));
}

Seeds state_seeds() {
  const std::unique_ptr<game::Game> game = play(shop(), demo_of(visit()));
  ArchiveWriter archive;
  game->save(archive);
  game->open_view(0)->save(archive);
  return {archive.release()};
}

}  // namespace

std::vector<Target> strife_targets() {
  return {{"strife-dialogue", run_dialogue, dialogue_seeds},
          {"strife-teaser-dialogue", run_teaser_dialogue, teaser_dialogue_seeds},
          {"strife-demo", run_demo, demo_seeds},
          {"strife-textures", run_textures, texture_seeds},
          {"strife-state", run_state, state_seeds}};
}

}  // namespace mesquite::fuzz
