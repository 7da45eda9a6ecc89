#include "vfs/wad.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "base/byte_writer.hpp"
#include "support/test_files.hpp"
#include "vfs/wad_stack.hpp"

namespace mesquite::vfs {
namespace {

using testing::IsSubstring;

Lump lump(Name8 name, std::string_view text = {}) { return {.name = name, .bytes = bytes_of(text)}; }

Wad wad_of(const std::vector<Lump>& lumps, const std::string& name = "a.wad") {
  return Wad(File::holding(name, write_wad(lumps)));
}

std::string error_from(const Bytes& bytes) {
  return test::data_error_from([&] { Wad(File::holding("a.wad", bytes)); });
}

Bytes header(std::uint32_t count, std::uint32_t directory) {
  return ByteWriter().append(bytes_of("PWAD")).u32(count).u32(directory).release();
}

Bytes with_one_entry(std::uint32_t offset, std::uint32_t size, std::string_view name) {
  return ByteWriter().append(header(1, 12)).u32(offset).u32(size).append(bytes_of(name)).release();
}

std::vector<Lump> random_lumps(std::mt19937& random) {
  constexpr std::string_view text = "the quick brown fox";
  std::vector<Lump> lumps(random() % 20);
  for (Lump& made : lumps) {
    const auto letter = static_cast<char>('A' + random() % 4);
    const std::string name(1 + random() % 8, letter);
    made = lump(name, text.substr(random() % (text.size() + 1)));
  }
  return lumps;
}

TEST(Wad, ReadsBackWhatWasWritten) {
  std::mt19937 random(1);
  for (int round = 0; round < 200; ++round) {
    const std::vector<Lump> lumps = random_lumps(random);
    const Wad wad(File::holding("a.wad", write_wad(lumps, round % 2 == 0)));
    EXPECT_EQ(wad.is_main(), round % 2 == 0);
    EXPECT_TRUE(std::ranges::equal(wad.lumps(), lumps, [](const Lump& a, const Lump& b) {
      return a.name == b.name && as_text(a.bytes) == as_text(b.bytes);
    }));
  }
}

TEST(Wad, NamesIgnoreLetterCaseAndJunkAfterTheirEnd) {
  const Wad wad(File::holding("a.wad", with_one_entry(0, 4, {"map01\0xy", 8})));
  ASSERT_NE(wad.find("MAP01"), nullptr);
  EXPECT_EQ(wad.find("MAP01")->where(), "a.wad: MAP01");
}

TEST(Wad, AnEmptyMarkerMayHaveAnyOffset) { EXPECT_EQ(error_from(with_one_entry(0xffff'ffff, 0, "S_START ")), ""); }

TEST(Wad, DamageIsNamed) {
  EXPECT_PRED_FORMAT2(IsSubstring, "it is empty", error_from({}));
  EXPECT_PRED_FORMAT2(IsSubstring, "not a WAD", error_from(Bytes(12, 'x')));
  EXPECT_PRED_FORMAT2(IsSubstring, "truncated", error_from(header(1, 0xffff'fff8)));
  EXPECT_PRED_FORMAT2(IsSubstring, "limit", error_from(header(2'000'000'000, 12)));
  EXPECT_PRED_FORMAT2(IsSubstring, "lump SIDEDEFS", error_from(with_one_entry(0xffff'ffff, 2, "SIDEDEFS")));
}

TEST(Wad, ADamagedFileIsRefusedOrHasEveryLumpInsideIt) {
  std::mt19937 random(2);
  for (int round = 0; round < 2000; ++round) {
    const File file = File::holding("a.wad", test::damaged(write_wad(random_lumps(random)), random));
    const std::string error = test::data_error_from([&] {
      const Wad wad(file);
      for (const Lump& found : wad.lumps()) {
        if (found.bytes.empty()) continue;
        EXPECT_TRUE(&found.bytes.front() >= &file.bytes.front() && &found.bytes.back() <= &file.bytes.back());
      }
    });
    EXPECT_TRUE(error.empty() || error.starts_with("a.wad")) << error;
  }
}

TEST(WadStack, FindsWhatASearchBackwardsThroughTheFilesFinds) {
  std::mt19937 random(3);
  for (int round = 0; round < 200; ++round) {
    const std::vector<Wad> wads{wad_of(random_lumps(random), "a.wad"), wad_of(random_lumps(random), "b.wad")};
    const WadStack stack(wads);
    for (const Lump& sought : random_lumps(random)) {
      const Lump* const later = wads[1].find(sought.name);
      const Lump* const expected = later != nullptr ? later : wads[0].find(sought.name);
      const Lump* const found = stack.find(sought.name);
      ASSERT_EQ(found != nullptr, expected != nullptr);
      if (found == nullptr) continue;
      EXPECT_EQ(found->bytes.data(), expected->bytes.data());
      EXPECT_EQ(found->file_name, expected->file_name);
    }
  }
}

TEST(WadStack, AMissingLumpIsBlamedOnTheGame) {
  const WadStack stack({wad_of({}, "game.wad"), wad_of({}, "mod.wad")});
  EXPECT_PRED_FORMAT2(IsSubstring, "game.wad: it has no lump PLAYPAL",
                      test::data_error_from([&] { stack.require("PLAYPAL"); }));
}

TEST(WadStack, AMapEndsWithItsFile) {
  const WadStack stack({wad_of({lump("X"), lump("MAP01"), lump("THINGS")}), wad_of({}), wad_of({lump("LINEDEFS")})});
  EXPECT_EQ(stack.from(stack.require("MAP01")).size(), 2U);
  EXPECT_EQ(stack.from(stack.require("LINEDEFS")).size(), 1U);
}

TEST(WadStack, SectionsJoinAcrossFilesWhateverTheirMarkers) {
  const WadStack stack({
      wad_of({lump("S_START"), lump("A", "1"), lump("S1_START"), lump("S_END"), lump("OUTSIDE", "x")}),
      wad_of({lump("SS_START"), lump("B", "2"), lump("S_END")}),
      wad_of({lump("SS_START"), lump("UNENDED", "3")}),
      wad_of({lump("NEXTFILE", "x"), lump("F_START"), lump("FLAT", "x"), lump("F_END")}),
  });
  std::string contents;
  for (const Lump* member : stack.section('S')) contents += as_text(member->bytes);
  EXPECT_EQ(contents, "123");
}

TEST(WadStack, FlatsAndSpritesMergeWithoutTheirMarkers) {
  const std::string flat(4096, 'f');
  const WadStack stack({
      wad_of({lump("F_START"), lump("OLD", flat), lump("F_END"), lump("S_START"), lump("TROOA1", "x"), lump("S_END")}),
      wad_of({lump("OLD", flat), lump("TROOA1", "x"), lump("UNKNOWN", flat), lump("TROOZ1", "x")}, "b"),
      wad_of({lump("OLD", "a patch"), lump("PP_START"), lump("OLD", flat), lump("TROOA1", "x"), lump("PP_END")}, "c"),
      wad_of({lump("WALL01_1", "x"), lump("NEW", flat), lump("F_END"), lump("TROOB2B8", "x"), lump("S_END")}, "d"),
  });
  const auto members_of = [&](char letter) {
    std::string members;
    for (const Lump* member : stack.section(letter)) members += member->where() + ' ';
    return members;
  };
  EXPECT_EQ(members_of('F'), "a.wad: OLD b: OLD d: NEW ");
  EXPECT_EQ(members_of('S'), "a.wad: TROOA1 b: TROOA1 d: TROOB2B8 ");
}

}  // namespace
}  // namespace mesquite::vfs
