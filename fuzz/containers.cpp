// WADs, zips and demos: the files that users are handed.

#include "formats/doom/demo.hpp"
#include "formats/doom/map.hpp"
#include "fuzz/target.hpp"
#include "support/map_builder.hpp"
#include "support/test_zips.hpp"
#include "vfs/wad_stack.hpp"
#include "vfs/zip.hpp"

namespace mesquite::fuzz {
namespace {

namespace doom = formats::doom;

bool lies_within(ByteSpan part, ByteSpan whole) {
  return part.empty() || (part.data() >= whole.data() && part.data() + part.size() <= whole.data() + whole.size());
}

void run_wad(ByteSpan input) {
  const vfs::Wad wad(File{"fuzz.wad", input});
  const vfs::WadStack stack({wad, wad});
  for (const vfs::Lump& lump : stack.lumps()) {
    require(lies_within(lump.bytes, input), "a lump lies within its file");
    require(stack.from(lump).size() <= wad.lumps().size(), "what follows a lump is in its own file");
    require(stack.find(lump.name) >= &lump, "the last lump of a name is found");
  }
  for (const char letter : {'F', 'S'}) stack.section(letter);
  doom::map_names(wad);
}

Seeds wad_seeds() {
  const Bytes content(4, 1);
  const std::vector<vfs::Lump> sections{{"F_START"},  {"FLAT", content},   {"FF_END"},
                                        {"SS_START"}, {"TROOA1", content}, {"S_END"}};
  test::MapBuilder map;
  map.add({});
  return {vfs::write_wad(sections, true), copy_of(map.wad().file().bytes)};
}

void run_zip(ByteSpan input) {
  constexpr std::size_t largest_read = 1 << 20;
  const vfs::Zip zip(File{"fuzz.zip", input});
  for (const vfs::Zip::Entry& entry : zip.entries()) {
    require(zip.read_head(entry, 16).size() <= 16, "a head is no longer than was asked");
    if (entry.size <= largest_read) require(zip.read(entry).bytes.size() <= entry.size, "an entry keeps to its size");
  }
}

Seeds zip_seeds() {
  return {test::make_zip({{"maps/"}, {"maps\\castle.wad", wad_seeds()[0]}}),
          test::make_zip({{.path = "r\xe9sum\xe9.txt", .bytes = copy_of("stored"), .method = 0}, {"empty"}})};
}

void run_demo(ByteSpan input) {
  doom::looks_like_demo(input);
  const doom::Demo demo = doom::read_demo({"fuzz.lmp", input}, ignore_warning);
  require(demo.present.at(demo.console_player), "the demo's own player is present");
  const Bytes written = doom::write_demo(demo);
  require(doom::read_demo({"again.lmp", written}, ignore_warning).commands == demo.commands, "commands are kept");
}

Seeds demo_seeds() {
  doom::Demo demo = doom::read_demo(File::holding("DEMO1", freedoom_lump("DEMO1")), ignore_warning);
  demo.commands.resize(20);
  const Bytes plain = doom::write_demo(demo);
  demo.long_tics = true;
  demo.present[2] = true;
  demo.game = "freedoom2.wad";
  demo.mods = {"my castle.wad", "castle.deh"};
  demo.flags = {"-solo-net", "-complevel 2"};
  return {plain, doom::write_demo(demo)};
}

}  // namespace

std::vector<Target> container_targets() {
  return {{"wad", run_wad, wad_seeds}, {"zip", run_zip, zip_seeds}, {"demo", run_demo, demo_seeds}};
}

}  // namespace mesquite::fuzz
