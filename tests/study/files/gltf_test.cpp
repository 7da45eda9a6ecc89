#include "study/files/export/gltf.hpp"

#include <cstring>

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "base/byte_reader.hpp"
#include "sample_files.hpp"
#include "support/quake2_files.hpp"
#include "support/quake3_art.hpp"
#include "support/quake3_maps.hpp"
#include "support/quake_files.hpp"
#include "support/test_zips.hpp"

namespace mesquite::study {
namespace {

struct Glb {
  explicit Glb(const Bytes& file) {
    ByteReader in(file, "glb");
    EXPECT_EQ(as_text(in.take(4)), "glTF");
    EXPECT_EQ(in.u32(), 2);
    EXPECT_EQ(in.u32(), file.size());
    const std::size_t text_size = in.u32();
    in.skip(4);
    json = nlohmann::json::parse(as_text(in.take(text_size)));
    in.skip(8);
    const ByteSpan rest = in.take(in.remaining());
    buffer.assign(rest.begin(), rest.end());
  }

  template <class Item>
  std::vector<Item> read(std::size_t accessor) const {
    const nlohmann::json& view = json["bufferViews"][json["accessors"][accessor]["bufferView"].get<std::size_t>()];
    std::vector<Item> items(view["byteLength"].get<std::size_t>() / sizeof(Item));
    std::memcpy(static_cast<void*>(items.data()), &buffer.at(view["byteOffset"]), items.size() * sizeof(Item));
    return items;
  }

  // Each goes anticlockwise about its normal. Returns how many there are.
  std::size_t check_triangles() const {
    std::size_t count = 0;
    for (const nlohmann::json& mesh : json["meshes"]) {
      for (const nlohmann::json& primitive : mesh["primitives"]) {
        const auto points = read<Vec3>(primitive["attributes"]["POSITION"]);
        const auto normals = read<Vec3>(primitive["attributes"]["NORMAL"]);
        const auto triangles = read<std::array<std::uint32_t, 3>>(primitive["indices"]);
        for (const auto [a, b, c] : triangles)
          EXPECT_GE(dot(cross(points.at(b) - points.at(a), points.at(c) - points.at(a)), normals.at(a)), 0);
        count += triangles.size();
      }
    }
    return count;
  }

  nlohmann::json json;
  Bytes buffer;
};

Glb exported(test::NamedFiles files, const std::string& name, const Bytes& bytes) {
  files["a." + name] = bytes;
  return Glb(extracted(in_memory("a.pak", test::make_pak(files))).files.at("a.glb"));
}

TEST(Gltf, AQuakeModelHasItsSkinsAndPoses) {
  const Glb glb = exported({{"gfx/palette.lmp", ramp_palette()}}, "mdl", test::quake_mesh());
  EXPECT_EQ(glb.json["images"].size(), 2);
  EXPECT_EQ(glb.json["extensions"]["KHR_materials_variants"]["variants"].size(), 2);
  const nlohmann::json& primitive = glb.json["meshes"][0]["primitives"][0];
  // The fourth vertex is up in Quake, and lower in each pose.
  EXPECT_EQ(glb.read<Vec3>(primitive["attributes"]["POSITION"])[3], (Vec3{-16, 15.875F, -16}));
  EXPECT_EQ(glb.read<Vec3>(primitive["targets"][2]["POSITION"])[3], (Vec3{0, (64 - 255) / 8.0F, 0}));
  EXPECT_EQ(glb.read<float>(glb.json["animations"][0]["samplers"][0]["output"]),
            (std::vector<float>{1, 0, 0, 0, 1, 0, 0, 0, 1}));
}

TEST(Gltf, AQuake2ModelFindsItsSkin) {
  const Glb glb = exported({{"models/skin.pcx", test::quake2_pcx(8, 8, 7)}}, "md2", test::quake2_mesh());
  EXPECT_EQ(glb.json["images"][0]["mimeType"], "image/png");
  EXPECT_EQ(glb.check_triangles(), 2);
}

TEST(Gltf, AQuake2PlayerWearsThePicturesBesideIt) {
  const Bytes skin = test::quake2_pcx(8, 8, 7);
  const Glb glb = exported({{"grunt.pcx", skin}, {"grunt_i.pcx", skin}, {"weapon.pcx", skin}, {"pics/b.pcx", skin}},
                           "md2", test::quake2_mesh({}));
  ASSERT_EQ(glb.json["materials"].size(), 1);
  EXPECT_EQ(glb.json["materials"][0]["name"], "grunt");
}

TEST(Gltf, AQuake3ModelIsDressedThroughItsSkinAndShader) {
  const Glb glb = exported({{"a_default.skin", test::text_bytes("body,grate\n")},
                            {"scripts/x.shader", test::text_bytes("grate { cull none\n { map b\n alphaFunc GT0 } }")},
                            {"b.tga", test::plain_tga({1, 2, 3, 4})}},
                           "md3", test::square_md3("other"));
  const nlohmann::json& material = glb.json["materials"][0];
  EXPECT_EQ(material["name"], "grate");
  EXPECT_EQ(material["alphaMode"], "MASK");
  EXPECT_EQ(material["doubleSided"], true);
  EXPECT_EQ(glb.json["images"].size(), 1);
  EXPECT_EQ(glb.json["nodes"][1]["name"], "tag_hand");
  const auto places = glb.read<Vec3>(glb.json["animations"][0]["samplers"][1]["output"]);
  EXPECT_EQ(places[1] - places[0], (Vec3{32, 0, 0}));
}

TEST(Gltf, MapsFaceInwardsAndKeepTheirDoorsApart) {
  const Glb first = exported({{"gfx/palette.lmp", ramp_palette()}}, "bsp", test::quake_map(test::quake_entities("a")));
  const Glb second = exported(test::quake2_art(), "bsp", test::quake2_map({.models = {{{{0, 0, 0}, {8, 8, 8}}}}}));
  const Glb third = exported({}, "bsp", test::quake3_room().bytes());
  for (const Glb* glb : {&first, &second, &third}) {
    EXPECT_GE(glb->check_triangles(), 12);
    EXPECT_EQ(glb->json["nodes"][0]["name"], "world");
    EXPECT_EQ(glb->json["nodes"][1]["name"], "*1");
  }
  EXPECT_EQ(second.json["images"].size(), 1);
}

TEST(Gltf, ATagTurnsAsItsAxesDo) {
  const auto rotation = [](Vec3 forwards, Vec3 left) {
    const Model model{.tags = {{"bad\xff", {{{}, {forwards, left, {0, 0, 1}}}, {}}}},
                      .pose_names = {"a", "b"},
                      .clips = {{"c", 0, 1}}};
    return Glb(encode_gltf(model)).json["nodes"][0]["rotation"].get<std::array<float, 4>>();
  };
  EXPECT_EQ(rotation({1, 0, 0}, {0, 1, 0}), (std::array<float, 4>{0, 0, 0, 1}));
  EXPECT_EQ(rotation({-1, 0, 0}, {0, -1, 0}), (std::array<float, 4>{0, 1, 0, 0}));
  const std::array<float, 4> to_the_left = rotation({0, 1, 0}, {-1, 0, 0});
  EXPECT_NEAR(to_the_left[1], std::sqrt(0.5), 1e-6);
  EXPECT_NEAR(to_the_left[3], std::sqrt(0.5), 1e-6);
}

TEST(Gltf, PosesAreGroupedByTheirNames) {
  std::string clips;
  for (const auto& [name, first, count] : clips_of({"run9", "run10", "pain101", "pain102", "pain201", "7"}))
    clips += fmt::format("{} {} {}, ", name, first, count);
  EXPECT_EQ(clips, "run 0 2, pain1 2 2, pain2 4 1, frames 5 1, ");
}

}  // namespace
}  // namespace mesquite::study
