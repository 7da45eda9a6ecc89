#include <numeric>
#include <random>

#include <gtest/gtest.h>

#include "base/byte_reader.hpp"
#include "formats/quake2/bsp.hpp"
#include "formats/quake2/cinematic.hpp"
#include "formats/quake2/models.hpp"
#include "formats/quake2/pictures.hpp"
#include "support/quake2_files.hpp"
#include "support/test_files.hpp"

namespace mesquite::formats::quake2 {
namespace {

File file_of(Bytes bytes) { return File::holding("thing", std::move(bytes)); }

test::Quake2Plan three_rooms() {
  return {.rooms = {{.box = {{0, 0, 0}, {64, 64, 64}}, .unseen = {2}},
                    {.box = {{64, 0, 0}, {128, 64, 64}}, .unseen = {0, 1, 2, 3, 4, 5, 6, 7}, .unheard = {0}},
                    {.box = {{128, 0, 0}, {192, 64, 64}}, .area = 2}},
          .brushes = {{{{0, 0, 0}, {64, 64, 16}}, 32, "Red", 8 | 16, "green"}},
          .models = {{{{120, 0, 0}, {136, 64, 64}}}},
          .portals = {{5, 1, 2}}};
}

// The bytes of a lump's entry.
std::span<std::uint8_t> within(Bytes& map, int lump, std::size_t offset) {
  return std::span(map).subspan(ByteReader(ByteSpan(map).subspan(8 + 8 * lump), {}).u32() + offset);
}

TEST(Quake2Map, HasItsLeavesBrushesAreasAndModels) {
  const Bsp bsp = read_bsp(file_of(test::quake2_map(three_rooms())));
  const std::size_t pool = bsp.map.leaf_at({8, 8, 8});
  EXPECT_EQ(bsp.map.leaves[pool].contents, 32);
  ASSERT_EQ(bsp.brushes_in(pool).size(), 1);
  const Bsp::Side& top = bsp.sides_of(bsp.brushes[bsp.brushes_in(pool)[0]]).back();
  EXPECT_EQ(top.plane.distance, 16);
  EXPECT_EQ(top.plane_type, 2);
  EXPECT_EQ(bsp.surfaces[top.surface].texture, "Red");
  EXPECT_EQ(bsp.map.leaves[bsp.map.leaf_at({-8, 8, 8})].contents, 1);
  EXPECT_EQ(bsp.map.leaves[bsp.map.leaf_at({150, 8, 8})].area, 2);
  ASSERT_EQ(bsp.portals_of(2).size(), 1);
  EXPECT_EQ(bsp.portals_of(2)[0].number, 5);
  EXPECT_EQ(bsp.portals_of(2)[0].other_area, 1);
  ASSERT_EQ(bsp.map.parts.size(), 2);
  EXPECT_EQ(bsp.map.parts[1].faces.count, 6);
  EXPECT_TRUE(bsp.entities.ends_with("}"));

  const LitMap::Texture& water = bsp.map.textures[0];
  EXPECT_EQ(water.name, "red");
  EXPECT_EQ(water.finish, LitMap::Finish::Liquid);
  EXPECT_EQ(water.opacity, 0.33F);
  EXPECT_EQ(water.cycle, (std::vector<std::uint32_t>{0, 1}));
}

TEST(Quake2Map, KnowsWhatEachClusterSeesAndHears) {
  const Bsp bsp = read_bsp(file_of(test::quake2_map(three_rooms())));
  const auto from = [&](int cluster, auto add) {
    ClusterSet set;
    (bsp.*add)(cluster, set);
    return std::array{set.contains(0), set.contains(1), set.contains(2), set.contains(-1)};
  };
  EXPECT_EQ(from(0, &Bsp::add_visible_from), (std::array{true, true, false, false}));
  EXPECT_EQ(from(1, &Bsp::add_visible_from), (std::array<bool, 4>{}));
  EXPECT_EQ(from(1, &Bsp::add_audible_from), (std::array{false, true, true, false}));
  EXPECT_EQ(from(-1, &Bsp::add_audible_from), (std::array<bool, 4>{}));
  LeafSet leaves;
  bsp.map.add_visible_from(bsp.map.leaf_at({8, 8, 32}), leaves);
  EXPECT_TRUE(leaves.contains(bsp.map.leaf_at({100, 8, 8})));
  EXPECT_FALSE(leaves.contains(bsp.map.leaf_at({150, 8, 8})));
}

TEST(Quake2Map, SaysWhatIsWrongWithIt) {
  const auto error_with = [](int lump, std::size_t offset, const Bytes& written) {
    Bytes map = test::quake2_map(three_rooms());
    std::ranges::copy(written, within(map, lump, offset).begin());
    return test::data_error_from([&] { read_bsp(file_of(map)); });
  };
  EXPECT_NE(error_with(4, 4, {0, 0, 0, 0}).find("loop"), std::string::npos);
  EXPECT_NE(error_with(8, 28 + 6, {9, 0}).find("thing: leaves entry 1: it names area 9, but there are 3"),
            std::string::npos);
  EXPECT_NE(error_with(8, 28 + 4, {3, 0}).find("cluster 3"), std::string::npos);
  EXPECT_NE(error_with(18, 0, {0, 4}).find("portal 1024"), std::string::npos);
  EXPECT_NE(test::data_error_from([] { read_bsp(file_of(test::quake_map(""))); }).find("not a Quake II map"),
            std::string::npos);
}

TEST(Quake2Map, HasAChequerForATextureThatIsMissing) {
  const LitMap map = with_pictures(read_bsp(file_of(test::quake2_map(three_rooms()))).map, [](const std::string& name) {
    return name == "red" ? std::optional(read_wal(file_of(test::quake2_wal(7, 9)))) : std::nullopt;
  });
  EXPECT_EQ(map.textures[0].width, 32);
  EXPECT_EQ(map.textures[0].mips[3].back(), 9);
  EXPECT_EQ(map.textures[1].mips[3].size(), 4);
}

TEST(Pcx, GivesBackAnyPictureWithOrWithoutPaddedRows) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 50; ++trial) {
    const int width = 2 + trial * 3;
    Bytes texels(width * 3);
    for (std::uint8_t& texel : texels) texel = random() % 3 == 0 ? random() : 200;
    Bytes bytes = test::quake2_pcx(width, 3, texels);
    EXPECT_EQ(read_pcx(file_of(bytes)).texels, texels);
    EXPECT_EQ(read_pcx(file_of(bytes)).palette, test::quake2_palette());
    --bytes[8];
    for (int row = 3; row > 0; --row) texels.erase(texels.begin() + row * width - 1);
    EXPECT_EQ(read_pcx(file_of(bytes)).texels, texels);
  }
}

TEST(Pcx, RefusesTrueColour) {
  Bytes bytes = test::quake2_pcx(4, 4, 1);
  bytes[65] = 3;
  EXPECT_NE(test::data_error_from([&] { read_pcx(file_of(bytes)); }).find("256 colours"), std::string::npos);
}

TEST(Quake2Models, HaveASizeForEachPoseAndNameTheirPictures) {
  const Md2 model = read_md2(file_of(test::quake2_mesh({"a.pcx", "b.pcx"})));
  EXPECT_EQ(model.skins, (std::vector<std::string_view>{"a.pcx", "b.pcx"}));
  EXPECT_EQ(model.mesh.corners.size(), 4);
  EXPECT_EQ(model.mesh.position(0, 0), (Vec3{0, 32, 16}));
  EXPECT_EQ(model.mesh.position(1, 2), (Vec3{0, 0, -8}));
  EXPECT_NEAR(model.mesh.normal(0, 0).x, -1, 0.001);
  const File sprite = file_of(test::quake2_sprite({"a.pcx", "b.pcx"}));
  EXPECT_EQ(read_sp2(sprite).at(1).picture, "b.pcx");
  EXPECT_EQ(read_sp2(sprite).at(1).origin_y, 8);
}

TEST(Cinematic, HasPicturesPalettesAndSoundAndPlaysAsFarAsItGoes) {
  Bytes bytes = test::quake2_cinematic(3);
  const Cinematic video(file_of(bytes));
  ASSERT_EQ(video.frame_count(), 3);
  Bytes picture(video.width() * video.height());
  std::iota(picture.begin(), picture.end(), 2);
  EXPECT_EQ(video.picture(2), picture);
  EXPECT_EQ(video.palette(2), test::quake2_palette());
  std::vector<std::int16_t> sound(300);
  std::iota(sound.begin(), sound.end(), 0);
  EXPECT_EQ(video.sound(), sound);
  bytes.resize(bytes.size() - 10);
  EXPECT_EQ(Cinematic(file_of(bytes)).frame_count(), 2);
}

TEST(Quake2Files, AreReadOrRefusedWhenDamaged) {
  std::mt19937 random(2);
  const auto refusals = [&](const Bytes& whole, int trials, auto read) {
    int refused = 0;
    while (trials-- > 0)
      refused += test::data_error_from([&] { read(file_of(test::damaged(whole, random))); }).empty() ? 0 : 1;
    return refused;
  };
  EXPECT_GT(refusals(test::quake2_map(three_rooms()), 300, read_bsp), 0);
  EXPECT_GT(refusals(test::quake2_pcx(40, 40, 3), 300, read_pcx), 0);
  EXPECT_GT(refusals(test::quake2_wal(1, 2), 300, read_wal), 0);
  EXPECT_GT(refusals(test::quake2_mesh(), 300, read_md2), 0);
  EXPECT_GT(refusals(test::quake2_sprite(), 300, read_sp2), 0);
  EXPECT_GT(refusals(test::quake2_cinematic(), 16, [](const File& file) { Cinematic(file).picture(0); }), 0);
}

}  // namespace
}  // namespace mesquite::formats::quake2
