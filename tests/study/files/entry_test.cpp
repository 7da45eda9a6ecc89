#include "study/files/entry.hpp"

#include <gtest/gtest.h>

#include "formats/doom/demo.hpp"
#include "formats/doom/demo_raven.hpp"
#include "formats/strife/demo.hpp"
#include "formats/wolf/demo.hpp"
#include "sample_files.hpp"
#include "study/files/reports/description.hpp"
#include "study/files/wolf_map.hpp"
#include "support/acs_builder.hpp"
#include "support/map_builder.hpp"
#include "support/quake2_files.hpp"
#include "support/quake3_areas.hpp"
#include "support/quake3_art.hpp"
#include "support/quake3_maps.hpp"
#include "support/quake3_videos.hpp"
#include "support/quake_files.hpp"
#include "support/test_sounds.hpp"
#include "support/test_zips.hpp"
#include "support/wolf_files.hpp"

namespace mesquite::study {
namespace {

using test::data_error_from;
using test::make_zip;
using test::text_bytes;
using Names = std::vector<std::string>;

Names names_within(const Entry& root, const Names& words = {}) {
  Names names;
  for (const Entry& entry : select_entries(root, words)) names.push_back(path_within(root, entry));
  return names;
}

Bytes one_room_wad() {
  test::MapBuilder map;
  map.put(map.add({}), test::MapBuilder::player_start);
  return bytes_in(test::with_nodes(map.wad()).file());
}

std::vector<std::pair<Format, Bytes>> nameless_samples() {
  return {{Format::Wad, one_room_wad()},
          {Format::Zip, make_zip({{"a", {1}}})},
          {Format::Pak, test::make_pak({{"a", {1}}})},
          {Format::Patch, small_patch()},
          {Format::Mus, test::mus_file({0x60})},
          {Format::Midi, test::midi_file({{0, 0xff, 0x2f, 0}}, 96)},
          {Format::Wav, test::quake_looping_sound()},
          {Format::Acs, test::acs::behavior({{}}, {"hello"})},
          {Format::Dehacked, text_bytes("Patch File for DeHackEd v3.0\r\n\r\nThing 1\r\nHit points = 5\r\n")},
          {Format::DoomDemo, formats::doom::write_demo({.present = {true}, .commands = {{}, {}}})},
          {Format::RavenDemo,
           write_raven_demo({.present = {true}, .commands = {{.forward = 9}}}, formats::doom::RavenFormat::Heretic)},
          {Format::StrifeDemo, formats::strife::write_demo({.commands = {{}}})},
          {Format::WolfDemo, formats::wolf::write_demo({.map = 9, .frames = {{}, {}}})},
          {Format::QuakeMap, test::quake_map(test::quake_entities("start"))},
          {Format::QuakeMap, test::quake_map(test::quake_entities("start"), true)},
          {Format::Mdl, test::quake_mesh()},
          {Format::Spr, test::quake_sprite()},
          {Format::Lmp, test::quake_picture(4, 3, 1)},
          {Format::Progs, test::idle_progs()},
          {Format::Quake2Map, test::quake2_map()},
          {Format::Md2, test::quake2_mesh()},
          {Format::Sp2, test::quake2_sprite()},
          {Format::Wal, test::quake2_wal(1, 2)},
          {Format::Pcx, test::quake2_pcx(4, 4, 1)},
          {Format::Cin, test::quake2_cinematic()},
          {Format::Quake3Map, test::quake3_room().bytes()},
          {Format::Md3, test::square_md3("a")},
          {Format::Tga, test::plain_tga({1, 2, 3, 4})},
          {Format::Aas, test::write_area_map(test::row_of_rooms())},
          {Format::Roq, test::RoqWriter(16, 16).grey_frame(9).bytes()},
          {Format::Text, text_bytes("PACKAGING NOTES\nNone.\n")},
          {Format::Data, Bytes(100, 0xfe)},
          {Format::Empty, {}}};
}

TEST(Entries, AreRecognisedAndDescribedWithoutTheirNames) {
  for (const auto& [format, bytes] : nameless_samples()) {
    const Entry entry = in_memory("download.txt", bytes);
    EXPECT_EQ(name_of(entry.format()), name_of(format));
    const Description report = describe(entry);
    EXPECT_TRUE(!report.facts.empty() || !report.tables.empty() || format == Format::Empty) << name_of(format);
  }
}

TEST(Entries, AWolfensteinDemoThatIsNamedSoMayHaveBytesToSpare) {
  Bytes demo = formats::wolf::write_demo({.map = 1, .frames = {{}, {}}});
  demo.resize(demo.size() + 5, 1);
  EXPECT_EQ(in_memory("run.dem", demo).format(), Format::WolfDemo);
}

// Any other exception fails the test.
TEST(Entries, DamagedOnesAreDescribedOrRefused) {
  std::mt19937 random(10);
  std::size_t refusals = 0;
  for (const auto& [format, bytes] : nameless_samples()) {
    for (int round = 0; round < 15; ++round) {
      const Entry entry = in_memory("damaged", test::damaged(bytes, random));
      const std::string error = data_error_from([&] { describe(entry); });
      EXPECT_TRUE(error.empty() || error.starts_with("damaged")) << error;
      refusals += error.empty() ? 0 : 1;
    }
  }
  EXPECT_GT(refusals, 20);
}

TEST(Entries, LumpsAreKnownByPlaceWhereContentCannotTell) {
  const Entry wad = in_memory("a.wad", wad_with({{"PLAYPAL", ramp_palette()},
                                                 {"TITLE", Bytes(64000, 'A')},
                                                 {"FF_START", {}},
                                                 {"WORDS", Bytes(8192, ' ')},
                                                 {"FF_END", {}},
                                                 {"DPSHOT", {0, 0, 2, 0, 30, 31}}}));
  std::vector<Format> formats;
  for (const Entry& lump : wad.entries()) formats.push_back(lump.format());
  using enum Format;
  EXPECT_EQ(formats, (std::vector{Palettes, Screen, Marker, Flat, Marker, SpeakerSound}));
}

TEST(Entries, AMapIsOneEntryThatReadsAsAWad) {
  const Entry map = require_entry(in_memory("a.wad", one_room_wad()), "map01");
  EXPECT_EQ(map.format(), Format::DoomMap);
  EXPECT_EQ(map.read().bytes.size(), map.size());
  EXPECT_EQ(formats::doom::read_map(vfs::Wad(map.read()).lumps(), ignore_warning).sectors.size(), 1);
  EXPECT_EQ(require_entry(map, "things").where(), "a.wad/MAP01/THINGS");
}

TEST(Entries, APathGoesOnThroughArchivesInAnyLetterCase) {
  const test::ScratchFolder folder;
  folder.write("Mods/Mod.zip", make_zip({{"mod/PAK0.PAK", test::make_pak({{"progs.dat", test::idle_progs()}})}}));
  const Entry progs = open_entry(folder.path() / "mods/MOD.ZIP/mod/pak0.pak/Progs.dat");
  EXPECT_EQ(progs.where(), folder.path() / "Mods/Mod.zip/mod/PAK0.PAK/progs.dat");
  EXPECT_EQ(bytes_in(progs.read()), test::idle_progs());
  EXPECT_EQ(gather_entries(open_entry(folder.path()), is_program).size(), 1);
  EXPECT_NE(data_error_from([&] { open_entry(folder.path() / "Mods/Mod.zip/nothing"); }).find("has no entry nothing"),
            std::string::npos);
}

TEST(Entries, TheExactNameIsPreferredAndThenTheLast) {
  const Entry zip = in_memory("a.zip", make_zip({{"Name", {1}}, {"name", {2}}, {"NAME", {3}}}));
  EXPECT_EQ(require_entry(zip, "name").read().bytes[0], 2);
  EXPECT_EQ(require_entry(zip, "nAmE").read().bytes[0], 3);
}

TEST(Entries, AreSelectedByNameFolderOrPattern) {
  const Entry zip = in_memory("a.zip", make_zip({{"*water", {1}},
                                                 {"saltwater", {1}},
                                                 {"sound/a.wav", {1}},
                                                 {"p.pak", test::make_pak({{"x.mdl", {1}}, {"y.spr", {1}}})}}));
  EXPECT_EQ(names_within(zip, {"*WATER"}), Names{"*water"});
  EXPECT_EQ(names_within(zip, {"*ater", "salt*"}), (Names{"*water", "saltwater"}));
  EXPECT_EQ(names_within(zip, {"Sound/"}), Names{"sound/a.wav"});
  EXPECT_EQ(names_within(zip, {"p.pak/*.mdl"}), Names{"p.pak/x.mdl"});
  EXPECT_NE(data_error_from([&] { names_within(zip, {"sound", "*.ogg"}); }).find("*.ogg"), std::string::npos);
}

TEST(Entries, WolfensteinsFilesFindTheirCompanionsInAZip) {
  std::vector<test::ZipEntry> files;
  const formats::wolf::Map floor = test::wolf_map({"###", "#P#", "###"});
  for (const auto& [name, bytes] : test::wolf_files(test::wolf_shareware, {floor}))
    files.push_back({"game/" + to_lower(name), bytes});
  const Entry zip = in_memory("wolf.zip", make_zip(files));
  EXPECT_EQ(read_wolf_map(require_entry(zip, "game/gamemaps.wl1/MAP01")).objects, floor.objects);
  EXPECT_EQ(require_entry(zip, "game/vswap.wl1/sprites/003").format(), Format::WolfSprite);

  std::erase_if(files, [](const test::ZipEntry& file) { return file.path == "game/maphead.wl1"; });
  EXPECT_EQ(data_error_from([&] { require_entry(in_memory("w.zip", make_zip(files)), "game/gamemaps.wl1").entries(); }),
            "w.zip/game/gamemaps.wl1: it is no use without MAPHEAD.WL1. Put that beside it.");
}

std::string error_of_gathering(const Bytes& archive) {
  return data_error_from([&] { gather_entries(in_memory("bomb", archive), is_map); });
}

TEST(EntryLimits, NestingEnds) {
  Bytes archive{1};
  for (int depth = 0; depth < max_nesting; ++depth) archive = make_zip({{"z", archive}});
  EXPECT_EQ(error_of_gathering(archive), "");
  EXPECT_NE(error_of_gathering(make_zip({{"z", archive}})).find("nested deeper"), std::string::npos);
}

TEST(EntryLimits, WhatIsClaimedAtEveryDepthCountsTogether) {
  const Bytes inner = make_zip({{.path = "zeros", .bytes = Bytes(5000), .claimed_size = 400 << 20}});
  const Entry two = in_memory("two", make_zip({{"a", inner}, {"b", inner}}));
  for (int again = 0; again < 3; ++again) EXPECT_EQ(gather_entries(two, is_map).size(), 0);
  EXPECT_NE(error_of_gathering(make_zip({{"a", inner}, {"b", inner}, {"c", inner}})).find("unpacks to more"),
            std::string::npos);
}

TEST(EntryLimits, LumpsThatShareTheirBytesCountEach) {
  constexpr std::size_t size = 1 << 20;
  constexpr std::size_t count = 2000;
  ByteWriter wad;
  wad.append(bytes_of("PWAD")).u32(count).u32(12 + size).append(Bytes(size));
  for (std::size_t lump = 0; lump < count; ++lump) wad.u32(12).u32(size).name8("SAME");
  EXPECT_NE(error_of_gathering(wad.bytes()).find("unpacks to more"), std::string::npos);
}

TEST(EntryLimits, AHugeEntryIsListedButNotRead) {
  const Entry zip = in_memory("a.zip", make_zip({{.path = "big", .bytes = Bytes(5000), .claimed_size = 600 << 20}}));
  EXPECT_NE(data_error_from([&] { zip.entries().front().read(); }).find("the limit is"), std::string::npos);
}

}  // namespace
}  // namespace mesquite::study
