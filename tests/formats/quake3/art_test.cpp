// Pictures, models, skins and fonts.
#include <algorithm>
#include <cstdint>
#include <random>
#include <vector>

#include <gtest/gtest.h>

#include "formats/jpeg.hpp"
#include "formats/png.hpp"
#include "formats/quake3/font.hpp"
#include "formats/quake3/image.hpp"
#include "formats/quake3/md3.hpp"
#include "formats/quake3/skin.hpp"
#include "support/quake3_art.hpp"
#include "support/test_files.hpp"

namespace mesquite::formats::quake3 {
namespace {

Bytes two_rows() {
  return test::tga_file(1, 2,
                        [](int /*x*/, int y) { return y == 0 ? test::Texel{1, 2, 3, 4} : test::Texel{5, 6, 7, 8}; });
}

Bytes grey_jpeg() { return encode_jpeg(std::vector<std::uint32_t>(64, 0xFF808080), 8, 100); }

Bytes orange_png() {
  const std::uint32_t pixel = 0xFF8000;
  return encode_rgb_png({reinterpret_cast<const std::uint8_t*>(&pixel), 1, 1, 4});
}

TEST(Quake3Image, ATgaStartsAtTheBottomWhateverItSays) {
  Bytes bytes = two_rows();
  EXPECT_EQ(read_tga({"a.tga", bytes}).pixels, (Bytes{1, 2, 3, 4, 5, 6, 7, 8}));
  bytes[17] |= 0x20;
  EXPECT_EQ(read_tga({"a.tga", bytes}).pixels, (Bytes{1, 2, 3, 4, 5, 6, 7, 8}));
}

TEST(Quake3Image, ReadsAPackedTga) {
  const Bytes bytes{0, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 1, 0, 24, 0, 0x81, 3, 2, 1, 0, 6, 5, 4};
  EXPECT_EQ(read_tga({"a.tga", bytes}).pixels, (Bytes{1, 2, 3, 255, 1, 2, 3, 255, 4, 5, 6, 255}));
  EXPECT_NE(test::data_error_from([&] { read_tga({"a.tga", ByteSpan(bytes).first(24)}); }), "");
}

TEST(Quake3Image, RefusesOneThatIsTooLarge) {
  Bytes bytes = two_rows();
  bytes[13] = 0x40;
  EXPECT_EQ(test::data_error_from([&] { read_tga({"a.tga", bytes}); }),
            "a.tga: it is 16385x2, but a side is from 1 to 8192. Resize it.");
}

TEST(Quake3Image, TriesTheNamedKindAndThenTheOthers) {
  vfs::FileTree files;
  test::add_file(files, "both.tga", two_rows());
  test::add_file(files, "both.jpg", grey_jpeg());
  test::add_file(files, "v1.0/photo.jpg", grey_jpeg());
  test::add_file(files, "new.png", orange_png());
  const auto found = [&](std::string_view name) { return find_image(files, name).value_or(Image{}); };
  EXPECT_EQ(found("both").width, 1);
  EXPECT_EQ(found("BOTH.JPG").width, 8);
  EXPECT_EQ(found("v1.0/photo.tga").pixels.at(0), 128);
  EXPECT_EQ(found("v1.0/photo").width, 8);
  EXPECT_EQ(found("new.tga").pixels, (Bytes{255, 128, 0, 255}));
  EXPECT_EQ(found("none").width, 0);
}

TEST(Quake3Image, IsWholeOrRefusedWhenDamaged) {
  std::mt19937 random(2);
  for (const auto& kind : {std::pair(two_rows(), &read_tga), {grey_jpeg(), &read_jpeg}, {orange_png(), &read_png}}) {
    for (int round = 0; round < 100; ++round) {
      test::data_error_from([&] {
        const Image image = kind.second({"a", test::damaged(kind.first, random)});
        EXPECT_EQ(std::ssize(image.pixels), 4 * image.width * image.height);
      });
    }
  }
}

TEST(Md3, HasFramesTagsAndSurfaces) {
  const Md3 model = read_md3({"a.md3", test::square_md3("skin")});
  ASSERT_EQ(model.frames.size(), 2);
  EXPECT_EQ(model.frames[1].bounds, (Box{{0, 16, -16}, {0, 48, 16}}));
  EXPECT_EQ(model.tag_names, std::vector<std::string>{"tag_hand"});
  EXPECT_EQ(model.tags.at(1).origin, (Vec3{0, 32, 0}));
  ASSERT_EQ(model.surfaces.size(), 1);
  EXPECT_EQ(model.surfaces[0].name, "body");
  EXPECT_EQ(model.surfaces[0].shaders, std::vector<std::string>{"skin"});
  EXPECT_EQ(model.surfaces[0].pose(1)[0].steps[1], 48 * 64);
}

TEST(Md3, NamesABadIndex) {
  Bytes bytes = test::square_md3("skin");
  bytes[444 + 108] = 9;
  EXPECT_EQ(test::data_error_from([&] { read_md3({"a.md3", bytes}); }),
            "a.md3: surface 0: a triangle has vertex 9, of 4. Export the model again.");
}

TEST(Md3, IsSoundOrRefusedWhenDamaged) {
  std::mt19937 random(3);
  const Bytes bytes = test::square_md3("skin");
  for (int round = 0; round < 2000; ++round) {
    test::data_error_from([&] {
      const Md3 model = read_md3({"a.md3", test::damaged(bytes, random)});
      EXPECT_EQ(model.tags.size(), model.frames.size() * model.tag_names.size());
      for (const Md3::Surface& surface : model.surfaces) {
        EXPECT_EQ(surface.points.size(), model.frames.size() * surface.texture.size());
        EXPECT_TRUE(std::ranges::all_of(surface.indices, [&](std::size_t i) { return i < surface.texture.size(); }));
      }
    });
  }
}

TEST(Quake3Skin, ListsSurfacesAndNotTags) {
  const auto entries = read_skin({"a.skin", bytes_of("tag_head,\r\nU_Torso,a/b.tga // c\r\nbare,\n\"l legs\", d")});
  ASSERT_EQ(entries.size(), 2);
  EXPECT_EQ(entries[0].surface, "u_torso");
  EXPECT_EQ(entries[0].shader, "a/b.tga");
  EXPECT_EQ(entries[1].surface, "l legs");
  EXPECT_EQ(entries[1].shader, "d");
}

TEST(Quake3Font, EndsEveryNameAndHasOneSize) {
  Bytes bytes(sizeof(Font), 'x');
  const Font font = read_font({"a.dat", bytes});
  EXPECT_EQ(font.glyphs[255].shader_name.back(), 0);
  EXPECT_EQ(font.glyphs[255].advance, 0x78787878);
  bytes.pop_back();
  EXPECT_NE(test::data_error_from([&] { read_font({"a.dat", bytes}); }).find("20547 bytes"), std::string::npos);
}

}  // namespace
}  // namespace mesquite::formats::quake3
