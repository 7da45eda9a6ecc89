#include "formats/quake3/shader_stage.hpp"

#include <algorithm>
#include <string>

#include <fmt/core.h>

namespace mesquite::formats::quake3 {
namespace {

using Tint = Stage::Tint;

constexpr float usual_portal_range = 256;

// As in the game, a factor that OpenGL 1.1 does not allow on that side is One.
Factor factor_named(std::string_view word, bool is_for_source) {
  const auto either = named<Factor>(word, {{"gl_zero", Factor::Zero},
                                           {"gl_src_alpha", Factor::SourceAlpha},
                                           {"gl_one_minus_src_alpha", Factor::InverseSourceAlpha},
                                           {"gl_one_minus_dst_alpha", Factor::Zero}});
  const auto own = is_for_source ? named<Factor>(word, {{"gl_dst_color", Factor::ScreenColour},
                                                        {"gl_one_minus_dst_color", Factor::InverseScreenColour},
                                                        {"gl_src_alpha_saturate", Factor::Zero}})
                                 : named<Factor>(word, {{"gl_src_color", Factor::SourceColour},
                                                        {"gl_one_minus_src_color", Factor::InverseSourceColour}});
  return either.value_or(own.value_or(Factor::One));
}

Wave read_wave_numbers(ScriptWords& words, Wave::Shape shape) {
  return {shape, words.number(), words.number(), words.number(), words.number()};
}

std::optional<TextureChange> read_change(ScriptWords& words) {
  using Kind = TextureChange::Kind;
  const std::string kind = to_lower(words.on_line());
  if (kind == "scale") return TextureChange{.matrix = {words.number(), 0, 0, words.number()}};
  if (kind == "scroll") return TextureChange{.kind = Kind::Scroll, .shift = {words.number(), words.number()}};
  if (kind == "entitytranslate") return TextureChange{.kind = Kind::EntityScroll};
  if (kind == "rotate") return TextureChange{.kind = Kind::Rotate, .degrees_per_second = words.number()};
  if (kind == "stretch") return TextureChange{.kind = Kind::Stretch, .wave = read_wave(words)};
  if (kind == "turb")
    return TextureChange{.kind = Kind::Turbulence, .wave = read_wave_numbers(words, Wave::Shape::Sine)};
  if (kind != "transform") return std::nullopt;
  return TextureChange{.matrix = {words.number(), words.number(), words.number(), words.number()},
                       .shift = {words.number(), words.number()}};
}

class StageReader {
 public:
  StageReader(ScriptWords& words, Shader& shader) : words_(words), shader_(shader) {}

  // Returns whether it knows the keyword.
  bool read(const std::string& keyword) {
    return read_source(keyword) || read_generator(keyword) || read_state(keyword);
  }

  std::optional<Stage> finish() {
    const bool has_files = stage_.source == Stage::Source::Pictures || stage_.source == Stage::Source::Video;
    if (has_files && stage_.files.empty()) return std::nullopt;
    const bool is_lightmap = stage_.source == Stage::Source::Lightmap;
    stage_.coordinates =
        coordinates_.value_or(is_lightmap ? Stage::Coordinates::Lightmap : Stage::Coordinates::Texture);
    stage_.writes_depth = asks_to_write_depth_ || stage_.blend == blends::replace;
    if (has_vertex_alpha_ && stage_.alpha == Tint::Full) stage_.alpha = Tint::Vertex;
    return std::move(stage_);
  }

 private:
  bool read_source(const std::string& keyword) {
    const bool is_animated = keyword == "animmap";
    if (!is_animated && keyword != "map" && keyword != "clampmap" && keyword != "videomap") return false;
    stage_.repeats = keyword != "clampmap";
    stage_.frames_per_second = is_animated ? words_.number() : 0;
    stage_.files.clear();
    do {
      const std::string_view name = words_.on_line();
      if (name.empty()) break;
      stage_.source = named<Stage::Source>(name, {{"$whiteimage", Stage::Source::White},
                                                  {"*white", Stage::Source::White},
                                                  {"$lightmap", Stage::Source::Lightmap}})
                          .value_or(keyword == "videomap" ? Stage::Source::Video : Stage::Source::Pictures);
      if (stage_.files.size() < max_stage_frames) stage_.files.emplace_back(name);
    } while (is_animated);
    return true;
  }

  bool read_generator(const std::string& keyword) {
    if (keyword == "rgbgen") {
      read_colour();
    } else if (keyword == "alphagen") {
      read_alpha();
    } else if (keyword == "tcgen" || keyword == "texgen") {
      read_coordinates();
    } else if (keyword == "tcmod") {
      const std::optional<TextureChange> change = read_change(words_);
      if (change && stage_.changes.size() < max_texture_changes) stage_.changes.push_back(*change);
      words_.skip_line();
    } else {
      return false;
    }
    return true;
  }

  bool read_state(const std::string& keyword) {
    using Test = Stage::AlphaTest;
    if (keyword == "blendfunc") {
      read_blend();
    } else if (keyword == "alphafunc") {
      stage_.alpha_test =
          named<Test>(words_.on_line(),
                      {{"gt0", Test::AboveZero}, {"lt128", Test::BelowHalf}, {"ge128", Test::AtLeastHalf}})
              .value_or(Test::None);
    } else if (keyword == "depthfunc") {
      stage_.needs_equal_depth = equal_ignoring_case(words_.on_line(), "equal");
    } else if (keyword == "depthwrite") {
      asks_to_write_depth_ = true;
    } else if (keyword == "detail") {
      stage_.is_detail = true;
    } else {
      return false;
    }
    return true;
  }

  void read_blend() {
    const std::string_view first = words_.on_line();
    if (first.empty()) return;
    const auto usual =
        named<Blend>(first, {{"add", blends::add}, {"filter", blends::filter}, {"blend", blends::cover}});
    stage_.blend = usual ? *usual : Blend{factor_named(first, true), factor_named(words_.on_line(), false)};
  }

  static std::optional<Tint> common_tint(std::string_view word) {
    return named<Tint>(word, {{"identity", Tint::Full},
                              {"const", Tint::Constant},
                              {"wave", Tint::Wave},
                              {"entity", Tint::Entity},
                              {"oneminusentity", Tint::InverseEntity},
                              {"vertex", Tint::Vertex},
                              {"oneminusvertex", Tint::InverseVertex}});
  }

  void read_colour() {
    const std::string_view word = words_.on_line();
    const auto own = named<Tint>(word, {{"exactvertex", Tint::Vertex}, {"lightingdiffuse", Tint::Light}});
    stage_.colour = common_tint(word).value_or(own.value_or(Tint::Full));
    has_vertex_alpha_ = equal_ignoring_case(word, "vertex");
    if (stage_.colour == Tint::Wave) stage_.colour_wave = read_wave(words_);
    if (stage_.colour != Tint::Constant) return;
    const Vec3 colour = read_vector(words_);
    for (int channel = 0; channel < 3; ++channel) stage_.constant[channel] = std::clamp(colour[channel], 0.0F, 1.0F);
  }

  void read_alpha() {
    const std::string_view word = words_.on_line();
    const auto own = named<Tint>(word, {{"lightingspecular", Tint::Light}, {"portal", Tint::Distance}});
    stage_.alpha = common_tint(word).value_or(own.value_or(Tint::Full));
    if (stage_.alpha == Tint::Wave) stage_.alpha_wave = read_wave(words_);
    if (stage_.alpha == Tint::Constant) stage_.constant[3] = std::clamp(words_.number(), 0.0F, 1.0F);
    if (stage_.alpha != Tint::Distance) return;
    const float range = words_.number();
    shader_.portal_range = range > 0 ? range : usual_portal_range;
  }

  void read_coordinates() {
    using enum Stage::Coordinates;
    coordinates_ = named<Stage::Coordinates>(words_.on_line(), {{"base", Texture},
                                                                {"texture", Texture},
                                                                {"lightmap", Lightmap},
                                                                {"environment", Environment},
                                                                {"vector", Vectors}});
    if (coordinates_ == Vectors) stage_.vectors = {read_vector(words_), read_vector(words_)};
  }

  ScriptWords& words_;
  Shader& shader_;
  Stage stage_;
  std::optional<Stage::Coordinates> coordinates_;
  bool asks_to_write_depth_ = false;
  bool has_vertex_alpha_ = false;
};

}  // namespace

Wave read_wave(ScriptWords& words) {
  using enum Wave::Shape;
  const auto shape = named<Wave::Shape>(words.on_line(), {{"square", Square},
                                                          {"triangle", Triangle},
                                                          {"sawtooth", Sawtooth},
                                                          {"inversesawtooth", InverseSawtooth},
                                                          {"noise", Noise}});
  return read_wave_numbers(words, shape.value_or(Sine));
}

Vec3 read_vector(ScriptWords& words) {
  Vec3 vector;
  std::string_view word;
  for (int axis = 0; axis < 3; ++axis) {
    word = words.on_line();
    if (word == "(") word = words.on_line();
    vector[axis] = ScriptWords(word, '(').number();
  }
  if (ScriptWords ahead = words; !word.ends_with(')') && ahead.on_line() == ")") words = ahead;
  return vector;
}

void pass_over(std::string_view keyword, ScriptWords& words, const Diagnostics& warn) {
  constexpr std::size_t longest_shown = 64;
  warn(fmt::format("\"{}\" is no keyword here, and its line is ignored", printable(keyword.substr(0, longest_shown))));
  words.skip_line();
}

std::optional<Stage> read_stage(ScriptWords& words, Shader& shader, const Diagnostics& warn) {
  StageReader reader(words, shader);
  for (auto word = words.next(); word && word != "}"; word = words.next()) {
    if (!reader.read(to_lower(*word))) pass_over(*word, words, warn);
  }
  return reader.finish();
}

}  // namespace mesquite::formats::quake3
