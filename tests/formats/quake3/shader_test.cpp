#include "formats/quake3/shader.hpp"

#include <algorithm>
#include <random>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "support/quake3_art.hpp"
#include "support/test_files.hpp"

namespace mesquite::formats::quake3 {
namespace {

class ShaderScript : public testing::Test {
 protected:
  Shader read(std::string_view body) { return read_shader(body, warn); }
  std::vector<ShaderText> split(std::string_view text) {
    return split_shader_script({"a.shader", bytes_of(text)}, warn);
  }

  std::vector<std::string> warnings;
  Diagnostics warn = [this](const std::string& warning) { warnings.push_back(warning); };
};

TEST_F(ShaderScript, KnowsEveryKeyword) {
  const std::vector<ShaderText> shaders = split(test::sample_shaders);
  ASSERT_EQ(shaders.size(), 11);
  for (const ShaderText& shader : shaders) read(shader.body);
  EXPECT_EQ(warnings, std::vector<std::string>{});

  const Shader wall = read(shaders[2].body);
  ASSERT_EQ(wall.stages.size(), 4);
  EXPECT_EQ(wall.stages[0].coordinates, Stage::Coordinates::Lightmap);
  EXPECT_EQ(wall.stages[1].blend, blends::filter);
  EXPECT_EQ(wall.stages[1].changes[0].matrix, (std::array<float, 4>{2, 0, 0, 3}));
  EXPECT_EQ(wall.stages[2].files, (std::vector<std::string>{"a", "b"}));
  EXPECT_FALSE(wall.stages[3].repeats);
  EXPECT_EQ(wall.stages[3].alpha_wave.shape, Wave::Shape::Triangle);
}

TEST_F(ShaderScript, ReadsTheSameFromAnyEditor) {
  for (const std::string_view text : {"a { cull none\n{ map b\nrgbGen const ( 1 0.5 0 ) } }",
                                      "\xEF\xBB\xBF"
                                      "a\r\n{\r\nCULL None\r\n{\r\nMap b\r\nrgbgen CONST (1 0.5 0)\r\n}\r\n}",
                                      "/* { */ \"a\" {\rcull none// }\r{ map \"b\"\rrgbGen const ( 1 .5 0) } }"}) {
    const std::vector<ShaderText> shaders = split(text);
    ASSERT_EQ(shaders.size(), 1);
    EXPECT_EQ(shaders[0].name, "a");
    const Shader shader = read(shaders[0].body);
    EXPECT_EQ(shader.sides, Shader::Sides::Both);
    ASSERT_EQ(shader.stages.size(), 1);
    EXPECT_EQ(shader.stages[0].files[0], "b");
    EXPECT_EQ(shader.stages[0].constant, (std::array<float, 4>{1, 0.5F, 0, 0}));
  }
  EXPECT_EQ(warnings, std::vector<std::string>{});
}

TEST_F(ShaderScript, ChoosesALayerUnlessItIsGiven) {
  EXPECT_EQ(read("{ map a } { map b blendfunc add }").layer, layers::opaque);
  EXPECT_EQ(read("{ map a blendfunc gl_one gl_zero }").layer, layers::opaque);
  EXPECT_EQ(read("{ map a blendfunc blend }").layer, layers::blended);
  EXPECT_EQ(read("{ map a depthwrite blendfunc blend }").layer, layers::see_through);
  EXPECT_EQ(read("polygonoffset { map a blendfunc blend }").layer, layers::decal);
  EXPECT_EQ(read("sort 12 { map a }").layer, 12);
  EXPECT_EQ(read("sort nearest skyparms - - -").layer, layers::sky);
  EXPECT_EQ(read("surfaceparm fog").layer, layers::fog);
}

TEST_F(ShaderScript, OnlyPlainVertexColourBringsItsAlpha) {
  EXPECT_EQ(read("{ map a rgbgen vertex }").stages[0].alpha, Stage::Tint::Vertex);
  EXPECT_EQ(read("{ map a rgbgen exactvertex }").stages[0].alpha, Stage::Tint::Full);
}

TEST_F(ShaderScript, PassesOverWhatItDoesNotKnow) {
  EXPECT_EQ(read("{ map a\nglow 1 2 } { map b }").stages.size(), 2);
  EXPECT_EQ(warnings, std::vector<std::string>{"\"glow\" is no keyword here, and its line is ignored"});
}

TEST_F(ShaderScript, NamesTheLineOfAMissingBrace) {
  EXPECT_EQ(split("a { }\n\nb { {\n}\nc { }").size(), 1);
  ASSERT_EQ(warnings.size(), 1);
  EXPECT_TRUE(warnings[0].starts_with("a.shader: line 3: ")) << warnings[0];
}

TEST_F(ShaderScript, KeepsItsLimitsWhenDamaged) {
  std::string many;
  for (int i = 0; i < 20; ++i) many += "deformvertexes autosprite\n{ animmap 1 a a a a a a a a a a }\n";
  const Shader crowded = read(many);
  EXPECT_EQ(crowded.stages.size(), max_stages);
  EXPECT_EQ(crowded.stages[0].files.size(), max_stage_frames);
  EXPECT_EQ(crowded.deforms.size(), max_deforms);

  std::mt19937 random(1);
  for (int round = 0; round < 300; ++round) {
    const Bytes bytes = test::damaged(bytes_of(test::sample_shaders), random);
    for (const ShaderText& text : split(as_text(bytes))) {
      EXPECT_TRUE(std::ranges::none_of(read(text.body).stages, [](const Stage& stage) {
        return stage.source == Stage::Source::Pictures && stage.files.empty();
      }));
    }
  }
}

}  // namespace
}  // namespace mesquite::formats::quake3
