#include "games/quake3/client/drawing_calls.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstring>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "base/text.hpp"

namespace mesquite::games::quake3 {
namespace {

using scene::shaded::Composer;
using vm::qvm::Call;
using vm::qvm::Word;
using enum DrawingCall;

struct Numbers {
  DrawingCall call;
  int in_client_game;
  int in_menus = -1;
};

// clang-format off
constexpr std::array<Numbers, 22> drawing_numbers{{
    {Mark, 27}, {LoadWorld, 36}, {RegisterModel, 37, 18}, {RegisterSkin, 38, 19}, {RegisterShader, 39},
    {ClearScene, 40, 21}, {AddEntity, 41, 22}, {AddPolygon, 42, 23}, {AddLight, 43, 24}, {RenderScene, 44, 25},
    {SetColour, 45, 26}, {DrawPicture, 46, 27}, {ModelBounds, 47, 56}, {Tag, 48, 29},
    {RegisterShaderWithoutMipmaps, 57, 20}, {RegisterFont, 59, 55}, {LightAt, 73}, {RemapShader, 79, 80},
    {AddAdditiveLight, 85}, {NextEntityToken, 86}, {AddPolygons, 87}, {MaySee, 88},
}};
// clang-format on

// For cgame, and for ui.
constexpr auto calls_by_number = [] {
  std::array<std::array<DrawingCall, 128>, 2> calls{};
  for (const Numbers& each : drawing_numbers) {
    calls[0][each.in_client_game] = each.call;
    if (each.in_menus >= 0) calls[1][each.in_menus] = each.call;
  }
  return calls;
}();

// What a call asks for past these is dropped.
constexpr int most_polygon_vertices = 1 << 16;
constexpr int most_mark_points = 1 << 12;

// A module's memory need not be aligned.
template <class Value>
std::vector<Value> read_array(const Call& call, int argument, Word count) {
  if (count <= 0) return {};
  const auto bytes = call.bytes(argument, count * static_cast<Word>(sizeof(Value)));
  std::vector<Value> values(count);
  std::memcpy(static_cast<void*>(values.data()), bytes.data(), bytes.size());
  return values;
}

void add_polygons(const Call& call, int count, Composer& composer) {
  const Word corners = call.integer(1);
  if (corners < 3 || count < 1 || corners * count > most_polygon_vertices) return;
  const auto vertices = read_array<scene::shaded::PolygonVertex>(call, 2, corners * count);
  for (int i = 0; i < count; ++i)
    composer.add_polygon(call.integer(0), std::span(vertices).subspan(i * corners, corners));
}

Word answer_mark(const Call& call, Composer& composer) {
  const auto limit = [&](int argument) { return std::clamp(call.integer(argument), 0, most_mark_points); };
  const scene::shaded::Mark mark =
      composer.mark(read_array<Vec3>(call, 1, limit(0)), call.vector(2), limit(3), limit(5));
  for (int i = 0; std::cmp_less(i, mark.points.size()); ++i) call.write(4, mark.points[i], i);
  for (int i = 0; std::cmp_less(i, mark.fragments.size()); ++i) call.write(6, mark.fragments[i], i);
  return static_cast<Word>(mark.fragments.size());
}

Word answer_question(DrawingCall question, const Call& call, Composer& composer) {
  switch (question) {
    case RegisterFont:
      if (const auto* const font = composer.register_font(call.integer(1))) call.write(2, *font);
      return 0;
    case ModelBounds: {
      const Box bounds = composer.model_bounds(call.integer(0));
      call.write(1, bounds.low);
      call.write(2, bounds.high);
      return 0;
    }
    case Tag: {
      const auto tag = composer.tag(call.integer(1), call.text(5), call.integer(2), call.integer(3), call.real(4));
      call.write(0, tag.value_or(scene::shaded::Orientation{}));
      return tag ? 1 : 0;
    }
    case LightAt: {
      const auto light = composer.light_at(call.vector(0));
      if (!light) return 0;
      call.write(1, light->ambient);
      call.write(2, light->directed);
      call.write(3, light->direction);
      return 1;
    }
    case NextEntityToken: {
      const std::optional<std::string> token = composer.next_entity_token();
      call.write_text(0, call.integer(1), token.value_or(""));
      return token ? 1 : 0;
    }
    case Mark: return answer_mark(call, composer);
    case MaySee: return composer.may_see(call.vector(0), call.vector(1)) ? 1 : 0;
    default: return 0;
  }
}

}  // namespace

DrawingCall drawing_call_of(ModuleKind kind, int number) {
  const auto& calls = calls_by_number[kind == ModuleKind::Menus ? 1 : 0];
  return kind != ModuleKind::Game && static_cast<std::size_t>(number) < calls.size() ? calls[number] : None;
}

Word answer_drawing(DrawingCall drawing, const Call& call, Composer& composer, const Assets& assets) {
  switch (drawing) {
    case LoadWorld: composer.load_world(drawn_map(assets, call.text(0))); break;
    case RegisterModel: return composer.register_model(call.text(0));
    case RegisterSkin: return composer.register_skin(call.text(0));
    case RegisterShader: return composer.register_shader(call.text(0));
    case RegisterShaderWithoutMipmaps: return composer.register_shader_without_mipmaps(call.text(0));
    case RemapShader:
      composer.remap_shader(call.text(0), call.text(1),
                            static_cast<float>(std::clamp(leading_number(call.text(2)), -1e9, 1e9)));
      break;
    case ClearScene: composer.clear_scene(); break;
    case AddEntity: composer.add_entity(call.read<scene::shaded::Entity>(0)); break;
    case AddPolygon: add_polygons(call, 1, composer); break;
    case AddPolygons: add_polygons(call, call.integer(3), composer); break;
    case AddLight:
    case AddAdditiveLight:
      composer.add_light(call.vector(0), call.real(1), {call.real(2), call.real(3), call.real(4)}, drawing != AddLight);
      break;
    case RenderScene: composer.render_scene(call.read<scene::shaded::Camera>(0)); break;
    case SetColour:
      call.is_null(0) ? composer.set_colour() : composer.set_colour(call.read<std::array<float, 4>>(0));
      break;
    case DrawPicture:
      composer.draw_picture({call.real(0), call.real(1), call.real(2), call.real(3)},
                            {call.real(4), call.real(5), call.real(6), call.real(7)}, call.integer(8));
      break;
    default: return answer_question(drawing, call, composer);
  }
  return 0;
}

std::shared_ptr<const formats::quake3::Map> drawn_map(const Assets& assets, std::string_view name) {
  const std::shared_ptr<const CollisionMap> map = assets.map(name);
  return {map, &map->map()};
}

std::vector<std::string> shader_scripts(const Assets& assets) {
  std::vector<std::string> scripts;
  std::set<std::string> listed;
  const auto list = [&](const vfs::FileTree& files) {
    for (std::string& path : files.paths("scripts/", ".shader")) {
      if (listed.insert(path).second) scripts.push_back(std::move(path));
    }
  };
  for (const SearchPath::Member& member : assets.path().paks()) list(member.pak->files());
  list(assets.files());
  return scripts;
}

scene::shaded::Settings drawing_settings(Cvars& cvars) {
  using Filter = scene::shaded::Settings::Filter;
  const auto setting = [&](std::string_view name, std::string_view usual,
                           std::uint32_t flags = Cvar::Archived) -> const Cvar& {
    const Cvar* const known = cvars.find(name);
    return known != nullptr && (known->flags & Cvar::Undeclared) == 0 ? *known : cvars.declare(name, usual, flags);
  };
  const std::string mode = to_lower(setting("r_textureMode", "GL_LINEAR_MIPMAP_LINEAR").text);
  const Filter smooth = mode.ends_with("mipmap_linear") ? Filter::Trilinear : Filter::Bilinear;
  return {.texture_halvings = setting("r_picmip", "1").integer,
          .filter = mode.starts_with("gl_nearest") ? Filter::Nearest : smooth,
          .has_detail_stages = setting("r_detailTextures", "1").integer != 0,
          .has_lightmaps = setting("r_vertexLight", "0").integer == 0,
          .curve_error = setting("r_subdivisions", "4").number,
          .light_doublings = setting("r_mapOverBrightBits", "2").integer,
          .intensity = setting("r_intensity", "1").number,
          .gamma = setting("r_gamma", "1").number,
          .has_dynamic_lights = setting("r_dynamicLight", "1").integer != 0,
          .has_sky = setting("r_fastSky", "0").integer == 0,
          .model_coarseness = setting("r_lodBias", "0").integer,
          .has_flat_shadows = cvars.integer("cg_shadows") == 3};
}

}  // namespace mesquite::games::quake3
