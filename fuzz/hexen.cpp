// Hexen's text lumps and scripts, alone and in a running game. Freedoom stands in for its art.
#include "fuzz/bundle.hpp"
#include "fuzz/target.hpp"
#include "game/game.hpp"
#include "games/sector/hexen/content.hpp"
#include "support/acs_witness.hpp"
#include "support/hexen_maps.hpp"

namespace mesquite::fuzz {
namespace {

namespace hexen = games::sector::hexen;
namespace acs = test::acs;

using ContentPointer = std::shared_ptr<const game::Content>;

// Its script starts most kinds of mover, and then leaves for this same map, which is thus stored and restored.
test::HexenMap busy_map() {
  using namespace acs;
  test::HexenMap map;
  const auto hall = map.add({.special = 198});
  map.between(hall, map.add_east({.tag = 1}), map.trigger(80, {2}, test::HexenMap::By::Crossing, true));
  map.add_east({.special = 26, .tag = 2});
  map.add_polyobject(1, 384, 40, 2);
  map.add_polyobject(2, 384, 220, 0, true);
  map.put(hall, test::MapBuilder::player_start);
  map.place({.x = 600, .y = 128, .type = 10030, .tid = 1});
  map.strings = {"nukage1", "Chat", "Platform"};
  map.scripts = {{acs::open + 1,
                  Code{LSpec3Direct, 62, 1, 16, 5, LSpec4Direct, 7, 1, 16, 64, 5, LSpec5Direct, 138, 2, 8, 8, 0, 0} +
                      Code{LSpec4Direct, 114, 1, 200, 90, 5, LSpec1Direct, 109, 0, ChangeFloorDirect, 1, 0} +
                      with({2, 1, 1, 90}, {ThingSound, SoundSequence, DelayDirect, 20, LSpec2Direct, 74, 1, 0})},
                 {2,
                  {IncMapVar, 0, PushMapVar, 0, CaseGoto, 3, word(11), Drop, DelayDirect, 1, Restart, BeginPrint,
                   PushNumber, 0, PrintString, EndPrint}}};
  return map;
}

const vfs::Wad& busy_wad() {
  static const vfs::Wad wad = busy_map().hexen_wad();
  return wad;
}

ContentPointer load(const vfs::Wad& mod) {
  return std::make_shared<const hexen::Content>(hexen::full_game, games::sector::Sources{freedoom(), {mod}},
                                                ignore_warning);
}

const game::Content& busy_content() {
  static const ContentPointer content = load(busy_wad());
  return *content;
}

void play(game::Game& game, int tics) {
  for (int tic = 0; tic < tics; ++tic) {
    if (game.step({{game.encode(0, {.forward = 1})}}).faulted()) return;
  }
}

void play_with(const vfs::Wad& mod) {
  const ContentPointer content = load(mod);
  const std::unique_ptr<game::Game> game = content->start({});
  play(*game, 100);
}

constexpr std::array<std::pair<std::string_view, std::string_view>, 4> texts{{
    {"MAPINFO",
     "map 1 \"One\" cluster 1 warptrans 1 next 2 sky1 SKY1 90 sky2 SKY2 0 doublesky lightning fadetable COLORMAP"},
    {"SNDINFO", "$ARCHIVEPATH a\n$MAP 1 d_runnin ; Song\nChat dsradio\nStoneMove ?\n$REGISTERED"},
    {"SNDSEQ",
     ":Platform playuntildone Chat volume 50 delayrand 1 4 playtime Chat 2 playrepeat Chat stopsound Chat end"},
    {"ANIMDEFS", "flat nukage1 pic 1 tics 2 pic 2 rand 1 4 /* */ texture startan3 pic 2 tics 1 pic 1 tics 1"},
}};

template <std::size_t index>
Target text_target(std::string_view name) {
  return {name, [](ByteSpan input) { play_with(test::with_lump(busy_wad(), texts[index].first, input)); },
          [] { return Seeds{copy_of(texts[index].second)}; }};
}

void run_machine(ByteSpan input) {
  test::AcsBench bench(input);
  try {
    for (const vm::acs::Script& script : bench.program.scripts) bench.start(script.number);
    bench.run(4);
    require(is_sound(bench.machine, bench.program, bench.running), "a machine can be saved and loaded");
  } catch (const GameFault& fault) {
    require(std::string_view(fault.what()).starts_with("script "), "a fault names its script");
  }
}

void run_scripts(ByteSpan input) { play_with(test::with_lump(busy_wad(), "BEHAVIOR", input)); }

Seeds script_seeds() { return {copy_of(busy_wad().find("BEHAVIOR")->bytes)}; }

void run_map(ByteSpan input) { play_with(wad_from_bundle(input)); }

Seeds map_seeds() { return {write_bundle(busy_wad().lumps())}; }

void run_state(ByteSpan input) {
  const std::unique_ptr<game::Game> game = busy_content().start({});
  ArchiveReader archive(input, "fuzz.save");
  game->restore(archive);
  play(*game, 60);
}

Seeds state_seeds() {
  const std::unique_ptr<game::Game> game = busy_content().start({});
  Seeds seeds;
  for (int part = 0; part < 2; ++part) {
    play(*game, 45);
    ArchiveWriter archive;
    game->save(archive);
    seeds.push_back(archive.release());
  }
  return seeds;
}

}  // namespace

std::vector<Target> hexen_targets() {
  return {text_target<0>("mapinfo"),          text_target<1>("sndinfo"),
          text_target<2>("sndseq"),           text_target<3>("animdefs"),
          {"acs", run_machine, script_seeds}, {"hexen-scripts", run_scripts, script_seeds},
          {"hexen-map", run_map, map_seeds},  {"hexen-state", run_state, state_seeds}};
}

}  // namespace mesquite::fuzz
