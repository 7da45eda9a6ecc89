#include "render/gl/shaded/recipe.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include "render/gl/shaded/glsl.hpp"
#include "scene/shaded/draw_list.hpp"
#include "scene/shaded/visits.hpp"

namespace mesquite::render::gl::shaded {
namespace {

using formats::quake3::Factor;
using scene::shaded::Deform;
using scene::shaded::Pass;
using scene::shaded::Stage;
using scene::shaded::TextureChange;
using scene::shaded::Visit;
using Kind = Input::Kind;
using Tint = Stage::Tint;
namespace blends = scene::shaded::blends;

// In the fragment shader, `t` is the stage's colour, and `c` is that of the stages before it.
std::string term(std::string_view colour, Factor factor) {
  constexpr std::array<std::string_view, 8> factors{"0.",  "1.",         "t.rgb", "(1. - t.rgb)",
                                                    "t.a", "(1. - t.a)", "c",     "(1. - c)"};
  return factor == Factor::Zero ? "vec3(0.)"
                                : fmt::format("{} * {}", colour, factors[static_cast<std::size_t>(factor)]);
}

std::string_view failure_of(Stage::AlphaTest test) {
  constexpr std::array<std::string_view, 4> failures{"false", "t.a <= 0.", "t.a >= .5", "t.a < .5"};
  return failures[static_cast<std::size_t>(test)];
}

class Writer {
 public:
  Writer(const Material& material, bool is_in_fog, const Visit& visit) : material_(material), is_in_fog_(is_in_fog) {
    recipe_.writes_depth = visit.writes_depth;
    recipe_.needs_equal_depth = visit.needs_equal_depth;
    const std::size_t projection = row_of({Kind::Projection});
    for (std::size_t part = 0; part < material.shader.deforms.size(); ++part) add_deform(part);
    vertex_ += fmt::format("project(p, v[{}], v[{}], v[{}], v[{}], v[{}]);\n", projection, projection + 1,
                           projection + 2, projection + 3, projection + 4);
  }

  void add_pass(const Pass& pass) {
    const Stage& head = stage(pass.first);
    recipe_.blend = pass.kind == Pass::Kind::Layered ? blends::premultiplied : head.blend;
    for (std::size_t number = pass.first; number < pass.first + pass.count; ++number) {
      add_sample(number);
      if (pass.kind == Pass::Kind::Layered) {
        add_layer(stage(number));
      } else if (number != pass.first) {
        add_blend(stage(number));
      } else {
        if (head.alpha_test != Stage::AlphaTest::None)
          fragment_ += fmt::format("if ({}) discard;\n", failure_of(head.alpha_test));
        fragment_ += head.blend == blends::replace ? "c = t.rgb;\n" : "c = t.rgb; a = t.a;\n";
      }
    }
    if (pass.kind == Pass::Kind::Layered) fragment_ += "a = 1. - a;\n";
  }

  // By itself, it gives how much of the screen's colour is to be added.
  void add_lights(Lights lights, bool is_alone) {
    shared_ += fmt::format("VARYING vec3 place;\nuniform vec4 lights[{}];\nuniform int light_count;\n",
                           lights == Lights::One ? 2 : 2 * scene::shaded::max_lights);
    vertex_ += "place = p;\n";
    fragment_ += lights == Lights::One ? "{ const int i = 0;\n" : "for (int i = 0; i < light_count; ++i) {\n";
    fragment_ += "vec3 light = lights[2 * i + 1].rgb * falloff(place, lights[2 * i]);\n";
    fragment_ += is_alone ? "c += light * (1. + c); }\n" : "c = min(c + light * max(c, lights[2 * i + 1].a), 1.); }\n";
    if (is_alone) recipe_.blend = {Factor::ScreenColour, Factor::One};
  }

  void add_fog(bool is_alone) {
    shared_ += "VARYING vec2 fog;\n";
    vertex_ += fmt::format("fog = {};\n", fog_coordinates());
    const std::size_t colour = row_of({Kind::Fog}) + 2;
    fragment_ += is_alone ? fmt::format("c = v[{}].rgb; a = fog_part(fog);\n", colour)
                          : fmt::format("c = mix(c, v[{}].rgb, fog_part(fog));\n", colour);
    if (is_alone) recipe_.blend = blends::cover;
  }

  Recipe finish() {
    recipe_.shared = fmt::format("uniform vec4 v[{}];\n{}{}", rows_, shared_, glsl::shared);
    recipe_.vertex =
        fmt::format("{}void main() {{\nvec3 p = position; vec3 n = normal; vec2 st;\n{}}}\n", glsl::vertex, vertex_);
    recipe_.fragment =
        fmt::format("{}void main() {{\nvec3 c = vec3(0.); float a = 1.; vec4 t;\n{}result = vec4(c, a);\n}}\n",
                    glsl::fragment, fragment_);
    return std::move(recipe_);
  }

 private:
  const Stage& stage(std::size_t number) const { return material_.shader.stages[number]; }

  std::size_t row_of(const Input& wanted) {
    std::size_t row = 0;
    for (const Input& input : recipe_.inputs) {
      if (input.kind == wanted.kind && input.stage == wanted.stage && input.part == wanted.part) return row;
      row += input.rows();
    }
    recipe_.inputs.push_back(wanted);
    rows_ += wanted.rows();
    return row;
  }

  std::string fog_coordinates() {
    const std::size_t row = row_of({Kind::Fog});
    return fmt::format("fog_at(p, v[{}], v[{}], v[{}].w)", row, row + 1, row + 2);
  }

  void add_deform(std::size_t part) {
    const Deform& deform = material_.shader.deforms[part];
    if (deform.kind >= Deform::Kind::Sprite) return;
    const std::size_t row = row_of({Kind::Deform, 0, part});
    if (deform.kind == Deform::Kind::Move) {
      vertex_ += fmt::format("p += v[{}].xyz;\n", row + 1);
    } else if (deform.kind == Deform::Kind::Normals) {
      vertex_ += fmt::format("n = ruffled(n, p, v[{}]);\n", row);
    } else {
      vertex_ += fmt::format("p += n * (v[{0}].x + v[{0}].y * {1}(v[{0}].z + v[{0}].w * {2}));\n", row,
                             glsl::wave_names[static_cast<std::size_t>(deform.wave.shape)],
                             deform.kind == Deform::Kind::Bulge ? "surface_st.s" : "(p.x + p.y + p.z)");
    }
  }

  std::string coordinates_of(std::size_t number) {
    switch (stage(number).coordinates) {
      case Stage::Coordinates::Texture: return "surface_st";
      case Stage::Coordinates::Lightmap: return "lightmap_st";
      case Stage::Coordinates::Environment: return fmt::format("reflection(p, n, v[{}].xyz)", row_of({Kind::Eye}));
      case Stage::Coordinates::Vectors: break;
    }
    const std::size_t row = row_of({Kind::Vectors, number});
    return fmt::format("vec2(dot(p, v[{}].xyz), dot(p, v[{}].xyz))", row, row + 1);
  }

  void add_coordinates(std::size_t number) {
    const std::vector<TextureChange>& changes = stage(number).changes;
    vertex_ += fmt::format("st = {};\n", coordinates_of(number));
    if (!changes.empty()) {
      const std::size_t row = row_of({Kind::Matrix, number});
      vertex_ += fmt::format("st = vec2(dot(vec3(st, 1.), v[{}].xyz), dot(vec3(st, 1.), v[{}].xyz));\n", row, row + 1);
    }
    for (std::size_t part = 0; part < changes.size(); ++part) {
      if (changes[part].kind != TextureChange::Kind::Turbulence) continue;
      const std::size_t row = row_of({Kind::Turbulence, number, part});
      vertex_ += fmt::format("st += turbulence(p, v[{}], v[{}].x);\n", row, row + 1);
    }
    if (stage(number).source == Stage::Source::Lightmap)
      vertex_ += fmt::format("st = (st + lightmap_place) * v[{}].xy;\n", row_of({Kind::AtlasScale, number}));
  }

  // Empty if it is the same at every vertex.
  std::string vertex_tint(Tint tint, bool is_alpha) {
    const std::string_view colour = is_alpha ? "colour.a" : "colour.rgb";
    if (tint == Tint::Vertex) return std::string(colour);
    if (tint == Tint::InverseVertex) return fmt::format("1. - {}", colour);
    if (tint == Tint::Distance) return fmt::format("min(distance(p, v[{0}].xyz) * v[{0}].w, 1.)", row_of({Kind::Eye}));
    if (tint != Tint::Light) return {};
    if (is_alpha) return fmt::format("shine(p, n, v[{}].xyz)", row_of({Kind::Eye}));
    const std::size_t row = row_of({Kind::EntityLight});
    return fmt::format("min(v[{}].rgb + v[{}].rgb * max(dot(n, v[{}].xyz), 0.), 1.)", row, row + 1, row + 2);
  }

  void add_tint(std::size_t number, bool is_alpha, bool fades) {
    const Tint tint = is_alpha ? stage(number).alpha : stage(number).colour;
    const std::string_view channels = is_alpha ? "a" : "rgb";
    const std::string_view type = is_alpha ? "float" : "vec3";
    std::string value = vertex_tint(tint, is_alpha);
    const bool varies = !value.empty() || fades;
    if (value.empty())
      value = tint == Tint::Full ? "1." : fmt::format("v[{}].{}", row_of({Kind::Tint, number}), channels);
    if (varies) {
      const std::string name = fmt::format("{}{}", channels, varyings_++);
      shared_ += fmt::format("VARYING {} {};\n", type, name);
      vertex_ += fmt::format("{} = {}({});\n", name, type, value);
      if (fades) vertex_ += fmt::format("{} *= 1. - fog_part({});\n", name, fog_coordinates());
      value = name;
    }
    if (value != "1.") fragment_ += fmt::format("t.{} *= {};\n", channels, value);
  }

  // Skins often use one picture twice, and reading it is most of a pixel's cost.
  std::size_t unit_for(std::size_t number) {
    const auto is_plain = [&](std::size_t each) {
      return stage(each).coordinates == Stage::Coordinates::Texture && stage(each).changes.empty() &&
             material_.frames[each].size() == 1;
    };
    std::vector<std::size_t>& sampled = recipe_.sampled_stages;
    const auto same = std::ranges::find_if(sampled, [&](std::size_t other) {
      return is_plain(number) && is_plain(other) && material_.frames[other] == material_.frames[number];
    });
    const std::size_t unit = same - sampled.begin();
    if (same != sampled.end()) return unit;
    sampled.push_back(number);
    add_coordinates(number);
    shared_ += fmt::format("VARYING vec2 st{0};\nuniform sampler2D s{0};\n", unit);
    vertex_ += fmt::format("st{} = st;\n", unit);
    fragment_ += fmt::format("vec4 t{0} = texture(s{0}, st{0});\n", unit);
    return unit;
  }

  void add_sample(std::size_t number) {
    const std::string sample = material_.frames[number].empty() ? "vec4(1.)" : fmt::format("t{}", unit_for(number));
    fragment_ += fmt::format("t = {};\n", sample);
    const scene::shaded::Fading fading = scene::shaded::fading_of(material_.shader, number, is_in_fog_);
    add_tint(number, false, fading.of_colour);
    add_tint(number, true, fading.of_alpha);
  }

  void add_blend(const Stage& next) {
    if (next.alpha_test != Stage::AlphaTest::None) fragment_ += fmt::format("if (!({})) ", failure_of(next.alpha_test));
    fragment_ += fmt::format("c = min({} + {}, 1.);\n", term("t.rgb", next.blend.source), term("c", next.blend.screen));
  }

  // Until the end, `a` is how much of the screen is left.
  void add_layer(const Stage& next) {
    if (next.alpha_test != Stage::AlphaTest::None)
      fragment_ += fmt::format("if ({}) t = vec4(0.);\n", failure_of(next.alpha_test));
    fragment_ += fmt::format("c = {} + {};\na = {};\n", term("t.rgb", next.blend.source), term("c", next.blend.screen),
                             term("a", next.blend.screen));
  }

  const Material& material_;
  bool is_in_fog_;
  Recipe recipe_;
  std::size_t rows_ = 0;
  int varyings_ = 0;
  std::string shared_;
  std::string vertex_;
  std::string fragment_;
};

}  // namespace

std::size_t Input::rows() const {
  switch (kind) {
    case Kind::Projection: return 5;
    case Kind::EntityLight:
    case Kind::Fog: return 3;
    case Kind::Eye:
    case Kind::Tint:
    case Kind::AtlasScale: return 1;
    default: return 2;
  }
}

std::vector<Recipe> recipes_for(const Material& material, Lights lights, bool is_in_fog) {
  std::vector<Recipe> recipes;
  scene::shaded::for_each_visit(material, lights != Lights::None, is_in_fog, [&](const Visit& visit) {
    Writer writer(material, is_in_fog, visit);
    if (visit.pass != nullptr) writer.add_pass(*visit.pass);
    if (visit.has_lights) writer.add_lights(lights, visit.pass == nullptr);
    if (visit.has_fog) writer.add_fog(visit.pass == nullptr);
    recipes.push_back(writer.finish());
  });
  return recipes;
}

}  // namespace mesquite::render::gl::shaded
