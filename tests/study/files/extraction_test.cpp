#include <gtest/gtest.h>

#include "sample_files.hpp"
#include "study/files/export/file_names.hpp"
#include "support/quake_files.hpp"
#include "support/test_zips.hpp"

namespace mesquite::study {
namespace {

namespace fs = std::filesystem;
using FileList = std::vector<std::string>;

// Unlike a zip's, its names may be any bytes, and repeat. Entry N holds the one byte N.
Entry pak_of_names(const FileList& names) {
  ByteWriter out;
  out.append(bytes_of("PACK")).u32(12 + names.size()).u32(64 * names.size());
  for (std::size_t number = 0; number < names.size(); ++number) out.u8(number);
  for (std::size_t number = 0; std::string name : names) {
    name.resize(56);
    out.append(bytes_of(name)).u32(12 + number++).u32(1);
  }
  return in_memory("a.pak", out.release());
}

TEST(Extraction, NoNameLeadsOutOfTheFolder) {
  const test::ScratchFolder scratch;
  const Extracted result =
      extract_into(scratch.path() / "out",
                   pak_of_names({"../up", "/root", "a/../../b", "..\\back", "C:\\d", "..", "", "./e//f", "g/"}));
  EXPECT_EQ(result.names(), (FileList{"%2E%2E/back", "%2E%2E/up", "%2E%2E~2", "C%3A/d", "_", "a/%2E%2E/%2E%2E/b", "e/f",
                                      "g/_", "root"}));
  EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path()), {}), 1);
}

TEST(Extraction, NamesThatCollideLoseNothingAndTheLastKeepsIt) {
  const Extracted result = extracted(pak_of_names({"x.cfg", "X.CFG", "x.cfg", "x~2.cfg", "d", "d/a", "D/b"}));
  const std::map<std::string, Bytes> expected{{"x~4.cfg", {0}}, {"X~3.CFG", {1}}, {"x.cfg", {2}}, {"x~2.cfg", {3}},
                                              {"d~2", {4}},     {"d/a", {5}},     {"d/b", {6}}};
  EXPECT_EQ(result.files, expected);
}

TEST(Extraction, AnyNamesGiveOneFileEach) {
  constexpr std::string_view letters = "aA./\\~2*%\n\x9b\xc3\xa9";
  std::mt19937 random(4);
  for (int round = 0; round < 10; ++round) {
    FileList names(100);
    for (std::string& name : names) {
      for (std::size_t length = random() % 7; length > 0; --length) name += letters[random() % letters.size()];
    }
    std::set<std::string> folded;
    std::set<Bytes> contents;
    for (const auto& [name, bytes] : extracted(pak_of_names(names), round % 2 == 0).files) {
      EXPECT_EQ(printable(name), name);
      folded.insert(to_lower(name));
      contents.insert(bytes);
    }
    EXPECT_EQ(folded.size(), names.size());
    EXPECT_EQ(contents.size(), names.size());
  }
}

TEST(Extraction, LongAndDeepNamesAreShortened) {
  std::string deep;
  for (int depth = 0; depth < 3000; ++depth) deep += "d/";
  const Extracted result =
      extracted(in_memory("a.zip", test::make_zip({{std::string(5000, 'n') + ".txt", {1}}, {deep + "x", {2}}})));
  EXPECT_EQ(result.names(), (FileList{deep.substr(0, 32) + "x", std::string(200, 'n') + ".txt"}));
  EXPECT_EQ(safe_file_name("VILE\\1*é\x01"), "VILE^1#é%01");
}

TEST(Extraction, LinksInTheFolderAreNotFollowed) {
  const test::ScratchFolder scratch;
  const fs::path out = scratch.path() / "out";
  const fs::path precious = scratch.write("elsewhere/precious", Bytes{99});
  fs::create_directory(out);
  fs::create_symlink(precious, out / "soft");
  fs::create_hard_link(precious, out / "hard");
  fs::create_directory_symlink(precious.parent_path(), out / "folder");

  EXPECT_EQ(extract_into(out, pak_of_names({"soft", "hard"})).files,
            (std::map<std::string, Bytes>{{"soft", {0}}, {"hard", {1}}}));
  EXPECT_NE(test::data_error_from([&] { extract_into(out, pak_of_names({"folder/precious"})); }).find("a link"),
            std::string::npos);
  EXPECT_EQ(bytes_in(read_file(precious)), Bytes{99});
}

TEST(Extraction, TheInputIsNotReplaced) {
  const test::ScratchFolder scratch;
  const Bytes zip = test::make_zip({{"a.zip", {1}}});
  const fs::path path = scratch.write("a.zip", zip);
  EXPECT_NE(test::data_error_from([&] { extract_into(scratch.path(), open_entry(path)); }), "");
  EXPECT_EQ(bytes_in(read_file(path)), zip);
}

TEST(Extraction, ArchivesWithinAreOpenedUnlessRaw) {
  const Bytes wad = wad_with({{"NOTES", test::text_bytes("Hello\n")}, {"S_END", {}}});
  const Entry zip = in_memory("a.zip", test::make_zip({{"mods/b.wad", wad}}));
  EXPECT_EQ(extracted(zip).names(), FileList{"mods/b/NOTES.txt"});
  EXPECT_EQ(extracted(zip, true).files.at("mods/b.wad"), wad);
  EXPECT_EQ(extracted(zip.entries().front(), true).names(), (FileList{"NOTES.lmp", "S_END.lmp"}));
}

TEST(Extraction, AnArchiveKeepsItsExtensionBesideAFolderOfItsName) {
  const Entry pak = in_memory("a.pak", test::make_pak({{"gfx/a", {1}}, {"gfx.wad", wad_with({{"B", {1}}})}}));
  EXPECT_EQ(extracted(pak).names(), (FileList{"gfx.wad/B.lmp", "gfx/a"}));
}

TEST(Extraction, ItStopsAtTheLimitOfOutput) {
  Bytes tone = ByteWriter().u16(0).u16(1400).release();
  tone.resize(tone.size() + 1400, 25);
  const Entry wad = in_memory("a.wad", wad_with({{"DPA", tone}}));
  const test::ScratchFolder folder;
  Surroundings surroundings;
  const std::string error = test::data_error_from(
      [&] { extract(wad, wad.entries(), {.folder = folder.path(), .output_limit = 500'000}, surroundings); });
  EXPECT_NE(error.find("more than the limit of 500000 bytes"), std::string::npos);
  EXPECT_TRUE(fs::is_empty(folder.path()));
}

TEST(Extraction, ADamagedEntryIsReportedAndKeptAsItIs) {
  Bytes model = test::quake_mesh();
  model.resize(100);
  const Extracted result = extracted(in_memory("a.pak", test::make_pak({{"bad.mdl", model}, {"good.cfg", {'a'}}})));
  ASSERT_EQ(result.failures.size(), 1);
  EXPECT_TRUE(result.failures[0].starts_with("a.pak/bad.mdl"));
  EXPECT_EQ(result.files, (std::map<std::string, Bytes>{{"bad.mdl", model}, {"good.cfg", {'a'}}}));
}

}  // namespace
}  // namespace mesquite::study
