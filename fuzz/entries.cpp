// What `inspect`, `extract` and `diff` do with a file of any kind. The input is its name, a line break, and its bytes.

#include "fuzz/target.hpp"
#include "study/files/comparison.hpp"
#include "study/files/export/conversion.hpp"
#include "study/files/export/file_names.hpp"
#include "study/files/reports/description.hpp"
#include "support/map_builder.hpp"
#include "support/quake2_files.hpp"
#include "support/quake3_art.hpp"
#include "support/quake3_maps.hpp"
#include "support/quake3_videos.hpp"
#include "support/quake_files.hpp"
#include "support/test_sounds.hpp"
#include "support/test_zips.hpp"

namespace mesquite::fuzz {
namespace {

// An input may rightly stand for a great deal, so only the start of it is made.
void take_apart(const study::Entry& entry, study::Materials& materials, int& steps_left) {
  const auto step = [&] {
    if (--steps_left < 0) throw DataError(entry.where(), "it holds too much to fuzz", "Try less.");
  };
  step();
  study::describe(entry);
  study::convert(entry, materials, [&](const std::string&, ByteSpan) { step(); });
  const std::string name = study::safe_file_name(entry.name());
  require(name.find('/') == std::string::npos && name != ".." && printable(name) == name, "a file's name is safe");
  for (const study::Entry& inner : entry.entries()) take_apart(inner, materials, steps_left);
}

void run_entries(ByteSpan input) {
  const std::string_view name = as_text(input).substr(0, as_text(input).find('\n'));
  const Bytes bytes = copy_of(input.subspan(std::min(name.size() + 1, input.size())));
  const std::string path = "z/" + std::string(name.substr(0, 40));
  const Bytes pak = test::make_pak(
      {{"gfx/palette.lmp", Bytes(768)}, {"pics/colormap.pcx", test::quake2_pcx(1, 1, 0)}, {path, bytes}});
  const study::Entry entry = study::Entry(File{"fuzz.pak", pak}).entries().back();
  study::Surroundings surroundings(freedoom().file().name);
  study::Materials materials(surroundings);
  int steps_left = 64;
  take_apart(entry, materials, steps_left);
  require(study::compare_entries(entry, entry).empty(), "nothing differs from itself");
}

Seeds entry_seeds() {
  test::MapBuilder map;
  map.add({});
  const Bytes patch = freedoom_lump("STCFN065");
  const Bytes names = ByteWriter().u32(1).name8("A").release();
  const Bytes recipes =
      ByteWriter().u32(1).u32(8).name8("WALL").u32(0).u16(16).u16(8).u32(0).u16(1).append(Bytes(10)).release();
  const Bytes beeps{0, 0, 2, 0, 30, 40};
  const Bytes song = test::mus_file({0x90, 0xbc, 100, 5, 0x60});
  const Bytes screen = freedoom_lump("ENDOOM");
  const std::vector<vfs::Lump> lumps{{"A", patch},   {"PNAMES", names}, {"TEXTURE1", recipes},
                                     {"DPA", beeps}, {"D_A", song},     {"ENDOOM", screen}};
  const test::NamedFiles files{{"art.wad", vfs::write_wad(lumps)},
                               {"map.wad", copy_of(map.wad().file().bytes)},
                               {"a.zip", test::make_zip({{"../a.txt", copy_of("text")}})},
                               {"1.bsp", test::quake_map(test::quake_entities("start"))},
                               {"2.bsp", test::quake2_map()},
                               {"3.bsp", test::quake3_room().bytes()},
                               {"a.mdl", test::quake_mesh()},
                               {"a.md2", test::quake2_mesh()},
                               {"a.md3", test::square_md3("a")},
                               {"a.spr", test::quake_sprite()},
                               {"a.wal", test::quake2_wal(1, 2)},
                               {"a.tga", test::plain_tga({1, 2, 3, 4})},
                               {"a.roq", test::RoqWriter(16, 16).grey_frame(9).bytes()},
                               {"a.shader", copy_of(test::sample_shaders)}};
  Seeds seeds;
  for (const auto& [name, bytes] : files)
    seeds.push_back(ByteWriter().append(bytes_of(name + '\n')).append(bytes).release());
  return seeds;
}

}  // namespace

std::vector<Target> entry_targets() { return {{"entries", run_entries, entry_seeds}}; }

}  // namespace mesquite::fuzz
