#include "formats/quake3/shader.hpp"

#include <algorithm>
#include <numbers>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/quake3/shader_stage.hpp"
#include "formats/quake3/shader_words.hpp"

namespace mesquite::formats::quake3 {
namespace {

std::optional<Deform> read_deform(ScriptWords& words) {
  using Kind = Deform::Kind;
  constexpr float turn = 2 * std::numbers::pi_v<float>;
  const std::string kind = to_lower(words.on_line());
  if (kind == "autosprite") return Deform{.kind = Kind::Sprite};
  if (kind == "autosprite2") return Deform{.kind = Kind::LongSprite};
  if (kind == "projectionshadow") return Deform{.kind = Kind::FlatShadow};
  if (kind.starts_with("text"))
    return Deform{.kind = Kind::Text, .text = kind[4] >= '0' && kind[4] <= '7' ? kind[4] - '0' : 0};
  if (kind == "normal")
    return Deform{.kind = Kind::Normals, .wave = {.amplitude = words.number(), .frequency = words.number()}};
  if (kind == "move") {
    const Vec3 direction{words.number(), words.number(), words.number()};
    return Deform{.kind = Kind::Move, .wave = read_wave(words), .direction = direction};
  }
  if (kind != "wave" && kind != "bulge") return std::nullopt;
  const float size = words.number();
  if (kind == "bulge") {
    return Deform{.kind = Kind::Bulge,
                  .wave = {.amplitude = words.number(), .frequency = words.number() / turn},
                  .spread = size / turn};
  }
  const Wave wave = read_wave(words);
  const float spread = size == 0 ? 100 : 1 / size;
  return Deform{.wave = wave, .spread = wave.frequency == 0 ? 0 : spread};
}

float read_layer(ScriptWords& words) {
  const std::string_view word = words.on_line();
  return named<float>(word, {{"portal", layers::portal},
                             {"sky", layers::sky},
                             {"opaque", layers::opaque},
                             {"decal", layers::decal},
                             {"seethrough", layers::see_through},
                             {"banner", layers::banner},
                             {"underwater", layers::underwater},
                             {"additive", layers::additive},
                             {"nearest", layers::nearest}})
      .value_or(ScriptWords(word).number());
}

// "cull front" is what it does anyway.
Shader::Sides read_sides(ScriptWords& words) {
  using enum Shader::Sides;
  return named<Shader::Sides>(words.on_line(), {{"none", Both},
                                                {"twosided", Both},
                                                {"disable", Both},
                                                {"back", Back},
                                                {"backside", Back},
                                                {"backsided", Back}})
      .value_or(Front);
}

// The last word is for an inner box, which the game never draws.
Shader::Sky read_sky(ScriptWords& words) {
  Shader::Sky sky;
  if (const std::string_view box = words.on_line(); box != "-") sky.box = box;
  if (const float height = words.number(); height != 0) sky.cloud_height = height;
  words.on_line();
  return sky;
}

// Its colour and strength come first, and are for the map's compiler.
Vec3 read_sun(ScriptWords& words) {
  for (int skipped = 0; skipped < 4; ++skipped) words.on_line();
  const Vec3 sun{words.number(), words.number()};
  words.skip_line();
  return sun;
}

void read_surface_kind(ScriptWords& words, Shader& shader) {
  const std::string kind = to_lower(words.on_line());
  if (kind == "fog") shader.is_fog = true;
  if (kind == "fog" || kind == "noimpact" || kind == "nomarks") shader.takes_marks = false;
  if (kind == "sky" || kind == "nodlight") shader.takes_lights = false;
}

bool read_switch(const std::string& keyword, Shader& shader) {
  if (keyword == "nomipmaps") {
    shader.has_mipmaps = shader.may_shrink = false;
  } else if (keyword == "nopicmip") {
    shader.may_shrink = false;
  } else if (keyword == "polygonoffset") {
    shader.is_decal = true;
  } else if (keyword == "entitymergable") {
    shader.merges_entities = true;
  } else if (keyword == "portal") {
    shader.layer = layers::portal;
  } else {
    return false;
  }
  return true;
}

bool read_setting(const std::string& keyword, ScriptWords& words, Shader& shader) {
  if (keyword == "surfaceparm") {
    read_surface_kind(words, shader);
  } else if (keyword == "cull") {
    shader.sides = read_sides(words);
  } else if (keyword == "sort") {
    shader.layer = read_layer(words);
  } else if (keyword == "deformvertexes") {
    const std::optional<Deform> deform = read_deform(words);
    if (deform && shader.deforms.size() < max_deforms) shader.deforms.push_back(*deform);
  } else if (keyword == "skyparms") {
    shader.sky = read_sky(words);
  } else if (keyword == "fogparms") {
    shader.fog_colour = read_vector(words);
    shader.fog_depth = words.number();
    words.skip_line();
  } else if (keyword == "clamptime") {
    shader.last_time = words.number();
  } else if (keyword == "q3map_sun" || keyword == "q3map_sunext") {
    shader.sun = read_sun(words);
  } else if (keyword.starts_with("q3map") || keyword.starts_with("qer") || keyword == "tesssize" ||
             keyword == "light") {
    words.skip_line();
  } else {
    return false;
  }
  return true;
}

float layer_of(const Shader& shader) {
  if (shader.sky) return layers::sky;
  if (shader.stages.empty()) return layers::fog;
  if (shader.layer != 0) return shader.layer;
  if (shader.is_decal) return layers::decal;
  if (shader.stages[0].blend == blends::replace) return layers::opaque;
  return shader.stages[0].writes_depth ? layers::see_through : layers::blended;
}

// From after its opening brace.
std::optional<std::string_view> read_body(ScriptWords& words) {
  const std::string_view start = words.rest();
  for (std::size_t depth = 1;;) {
    const std::optional<std::string_view> word = words.next();
    if (!word) return std::nullopt;
    if (word == "{") ++depth;
    if (word == "}" && --depth == 0) return start.substr(0, word->data() - start.data());
  }
}

}  // namespace

std::vector<ShaderText> split_shader_script(const File& file, const Diagnostics& warn) {
  std::vector<ShaderText> shaders;
  const std::string_view text = as_text(file.bytes);
  ScriptWords words(text);
  while (const std::optional<std::string_view> name = words.next()) {
    const std::optional<std::string_view> body = words.next() == "{" ? read_body(words) : std::nullopt;
    if (!body) {
      warn(fmt::format("{}: line {}: a shader lacks a brace, so the rest of the file is ignored. Mend its braces.",
                       file.name, 1 + std::count(text.data(), name->data(), '\n')));
      break;
    }
    shaders.push_back({*name, *body});
  }
  return shaders;
}

Shader read_shader(std::string_view body, const Diagnostics& warn) {
  Shader shader{.layer = 0};
  ScriptWords words(body);
  // The game stops at a stage that has no picture.
  bool takes_stages = true;
  while (const std::optional<std::string_view> word = words.next()) {
    if (word == "{") {
      std::optional<Stage> stage = read_stage(words, shader, warn);
      takes_stages = takes_stages && stage && shader.stages.size() < max_stages;
      if (takes_stages && stage) shader.stages.push_back(std::move(*stage));
    } else if (const std::string keyword = to_lower(*word);
               !read_switch(keyword, shader) && !read_setting(keyword, words, shader)) {
      pass_over(*word, words, warn);
    }
  }
  shader.layer = layer_of(shader);
  return shader;
}

}  // namespace mesquite::formats::quake3
