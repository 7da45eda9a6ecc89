#include "scene/shaded/composer.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <utility>

#include <fmt/core.h>

#include "formats/quake3/shader_words.hpp"
#include "scene/shaded/marks.hpp"
#include "scene/shaded/shapes.hpp"
#include "scene/shaded/view_builder.hpp"

namespace mesquite::scene::shaded {
namespace {

// Any more are dropped.
constexpr std::size_t max_scene_entities = 4096;
constexpr std::size_t max_scene_polygon_vertices = 1 << 16;
constexpr std::size_t max_raw_pictures = 16;
constexpr std::size_t max_fonts = 64;

std::uint8_t byte_of(float part) { return static_cast<std::uint8_t>(part > 0 ? std::min(part, 1.0F) * 255 : 0); }

float half_size_of(float degrees) { return std::tan(std::min(degrees, 179.0F) * std::numbers::pi_v<float> / 360); }

bool is_sound(const Camera& camera) {
  const auto is_near = [](int pixels) { return pixels >= -max_viewport_side && pixels <= max_viewport_side; };
  return camera.width > 0 && camera.height > 0 && is_near(camera.x) && is_near(camera.y) && is_near(camera.width) &&
         is_near(camera.height) && camera.field_across > 0.01F && camera.field_down > 0.01F &&
         is_finite(Orientation{camera.origin, camera.axes});
}

PixelArea pixels_of(const Window& window, const PixelArea& area, const Viewport& target) {
  const auto edge = [](float part, int start, int size) { return start + (part + 1.0) / 2 * size; };
  const int left = std::max(truncated(std::floor(edge(window.left, area.x, area.width))), 0);
  const int right = std::min(truncated(std::ceil(edge(window.right, area.x, area.width))), target.width);
  const int top = std::max(truncated(std::floor(edge(-window.top, area.y, area.height))), 0);
  const int bottom = std::min(truncated(std::ceil(edge(-window.bottom, area.y, area.height))), target.height);
  return {left, top, std::max(right - left, 0), std::max(bottom - top, 0)};
}

}  // namespace

struct Composer::State {
  struct RawPicture {
    Texture* texture;
    const Material* material;
  };

  State(const vfs::FileTree& all_files, std::span<const std::string> scripts, const Settings& chosen,
        Diagnostics warner)
      : files(all_files),
        settings(chosen),
        first_settings(chosen),
        warn(std::move(warner)),
        materials(files, scripts, settings, warn),
        models(files, materials, warn),
        beam(materials.add_plain(
            {.colour = Stage::Tint::Constant, .constant = {1, 0, 0, 1}, .blend = blends::add, .writes_depth = false})) {
    list.source = std::make_shared<char>();
    list.filter = settings.filter;
    list.instances.resize(1);
  }

  void add_picture(const Rectangle& place, const std::array<float, 4>& corners, Rgba tint, const Material& material) {
    const float right = place.x + place.width;
    const float bottom = place.y + place.height;
    if (list.is_full() || !std::isfinite(right + bottom)) return;
    if (list.views.empty() || list.views.back().lens) {
      const PixelArea all{0, 0, viewport.width, viewport.height};
      list.views.push_back(
          {.area = all, .scissor = all, .batches = range_from(list.batches.size(), list.batches.size())});
    }
    Range& batches = list.views.back().batches;
    if (batches.count == 0 || list.batches.back().material != &material) {
      const std::size_t first = list.triangles.indices.size();
      list.batches.push_back(
          {.material = &material, .indices = range_from(first, first), .seconds = seconds - material.clock_start});
      ++batches.count;
      if (material.has_video) materials.videos().play(material, seconds);
    }
    add_quad({Vec3{place.x, place.y}, {right, place.y}, {right, bottom}, {place.x, bottom}}, {}, tint, corners,
             list.triangles);
    list.batches.back().indices.count += 6;
  }

  void add_views(const Camera& camera) {
    const Subject subject{scene,
                          camera,
                          settings,
                          materials,
                          models,
                          beam,
                          settings.has_flat_shadows ? materials.find("projectionShadow", Lighting::Entity) : nullptr,
                          world ? &*world : nullptr,
                          finder && !camera.options.has(Camera::Option::NoWorld) ? &*finder : nullptr};
    const PixelArea area{camera.x, camera.y, camera.width, camera.height};
    const Range lights = range_from(list.lights.size(), list.lights.size() + scene.lights.size());
    list.lights.insert(list.lights.end(), scene.lights.begin(), scene.lights.end());
    const auto view_of = [&](const Outlook& outlook, ViewBuilder& builder) {
      const View view{outlook.lens, area, pixels_of(outlook.window, area, viewport), {}, builder.build(), lights};
      for (const Batch& batch : view.batches.of(list.batches)) {
        if (batch.material->has_video) materials.videos().play(*batch.material, seconds);
      }
      return view;
    };

    const Outlook outlook{
        {{camera.origin, camera.axes}, half_size_of(camera.field_across), half_size_of(camera.field_down)},
        camera.origin};
    ViewBuilder builder(subject, outlook, false, batcher, list);
    View view = view_of(outlook, builder);
    if (camera.options.has(Camera::Option::Hyperspace)) {
      view.background_grey = static_cast<float>(camera.milliseconds & 255) / 255;
    } else if (subject.finder != nullptr && !settings.has_sky) {
      view.background_grey = 0;
    }
    if (const std::optional<Outlook>& portal = builder.portal()) {
      ViewBuilder beyond(subject, *portal, true, batcher, list);
      list.views.push_back(view_of(*portal, beyond));
    }
    list.views.push_back(view);
  }

  const vfs::FileTree& files;
  Settings settings;
  Settings first_settings;
  Diagnostics warn;
  MaterialStore materials;
  ModelStore models;
  const Material& beam;
  std::map<int, std::optional<formats::quake3::Font>> fonts;
  std::optional<World> world;
  std::optional<SurfaceFinder> finder;
  std::optional<formats::quake3::ScriptWords> entity_words;

  Viewport viewport;
  double seconds = 0;
  Rgba colour{255, 255, 255, 255};
  std::vector<RawPicture> raw_pictures;
  std::size_t raw_pictures_used = 0;
  Scene scene;
  Batcher batcher;
  DrawList list;
};

Composer::Composer(const vfs::FileTree& files, const Settings& settings, Diagnostics warn)
    : Composer(files, files.paths("scripts/", ".shader"), settings, std::move(warn)) {}

Composer::Composer(const vfs::FileTree& files, std::span<const std::string> scripts, const Settings& settings,
                   Diagnostics warn)
    : state_(std::make_unique<State>(files, scripts, settings, std::move(warn))) {
  adjust(settings);
}

Composer::~Composer() = default;

void Composer::adjust(const Settings& settings) {
  state_->settings = settings;
  state_->list.gamma = settings.gamma > 0.5F ? std::min(settings.gamma, 3.0F) : 0.5F;
}

void Composer::load_world(std::shared_ptr<const Map> map) {
  State& state = *state_;
  if (state.world) return;
  const World& world = state.world.emplace(std::move(map), state.materials, state.first_settings);
  state.finder.emplace(world);
  state.models.add_map_models(world.map->models.size());
  state.list.world_vertices = world.triangles.vertices;
}

Handle Composer::register_model(std::string_view name) { return state_->models.register_model(name); }

Handle Composer::register_skin(std::string_view name) { return state_->models.register_skin(name); }

Handle Composer::register_shader(std::string_view name) {
  return static_cast<Handle>(state_->materials.find_or_placeholder(name, Lighting::None).number);
}

Handle Composer::register_shader_without_mipmaps(std::string_view name) {
  const Material* const material = state_->materials.find(name, Lighting::None, false);
  return material != nullptr ? static_cast<Handle>(material->number) : 0;
}

const formats::quake3::Font* Composer::register_font(int point_size) {
  constexpr int usual_size = 12;
  if (point_size <= 0) point_size = usual_size;
  if (state_->fonts.size() == max_fonts && !state_->fonts.contains(point_size)) return nullptr;
  const auto [entry, is_new] = state_->fonts.try_emplace(point_size);
  std::optional<formats::quake3::Font>& font = entry->second;
  try {
    const std::string name = fmt::format("fonts/fontImage_{}.dat", point_size);
    if (const std::optional<File> file = is_new ? state_->files.find(name) : std::nullopt) {
      font = formats::quake3::read_font(*file);
      font->name = {};
      std::ranges::copy(name, font->name.begin());
      for (auto& glyph : font->glyphs) glyph.shader = register_shader_without_mipmaps(glyph.shader_name.data());
    }
  } catch (const DataError& error) {
    state_->warn(error.what());
  }
  return font ? &*font : nullptr;
}

void Composer::remap_shader(std::string_view from, std::string_view to, float start) {
  state_->materials.remap(from, to, std::isfinite(start) ? start : 0);
}

void Composer::begin_frame(const Viewport& viewport, std::int32_t milliseconds) {
  State& state = *state_;
  state.viewport = viewport;
  state.seconds = milliseconds / 1000.0;
  state.raw_pictures_used = 0;
  state.list.triangles.vertices.clear();
  state.list.triangles.indices.clear();
  state.list.instances.resize(1);
  state.list.lights.clear();
  state.list.batches.clear();
  state.list.views.clear();
  clear_scene();
}

ShaderWorld Composer::pass() const { return {&state_->list}; }

void Composer::clear_scene() {
  Scene& scene = state_->scene;
  scene.entities.clear();
  scene.polygons.clear();
  scene.vertices.clear();
  scene.lights.clear();
}

void Composer::add_entity(const Entity& entity) {
  // Modules leave the fields that an entity's kind does not use as they find them.
  const auto or_zero = [](auto value, bool is_usable) { return is_usable ? value : decltype(value){}; };
  if (state_->scene.entities.size() == max_scene_entities || !mesquite::is_finite(entity.origin)) return;
  Entity& sound = state_->scene.entities.emplace_back(entity);
  for (Vec3* point : {&sound.lighting_origin, &sound.old_origin}) *point = or_zero(*point, mesquite::is_finite(*point));
  for (Vec3& axis : sound.axes) axis = or_zero(axis, mesquite::is_finite(axis));
  for (float* number : {&sound.shadow_plane, &sound.old_part, &sound.shader_start, &sound.radius, &sound.rotation})
    *number = or_zero(*number, std::isfinite(*number));
}

void Composer::add_polygon(Handle shader, std::span<const PolygonVertex> vertices) {
  Scene& scene = state_->scene;
  if (shader == 0 || vertices.size() < 3 || vertices.size() > max_scene_polygon_vertices - scene.vertices.size())
    return;
  scene.polygons.push_back({shader, range_from(scene.vertices.size(), scene.vertices.size() + vertices.size())});
  scene.vertices.insert(scene.vertices.end(), vertices.begin(), vertices.end());
}

void Composer::add_light(Vec3 origin, float radius, Vec3 colour, bool is_additive) {
  std::vector<Light>& lights = state_->scene.lights;
  if (state_->settings.has_dynamic_lights && lights.size() < max_lights && radius > 0 &&
      mesquite::is_finite(origin + colour * radius))
    lights.push_back({origin, radius, colour, is_additive});
}

void Composer::render_scene(const Camera& camera) {
  if (is_sound(camera) && !state_->list.is_full()) state_->add_views(camera);
  clear_scene();
}

void Composer::set_colour(const std::array<float, 4>& colour) {
  std::ranges::transform(colour, state_->colour.begin(), byte_of);
}

void Composer::draw_picture(const Rectangle& place, const std::array<float, 4>& corners, Handle shader) {
  state_->add_picture(place, corners, state_->colour, state_->materials[shader].shown());
}

void Composer::draw_pixels(const Rectangle& place, int width, int height, ByteSpan pixels) {
  State& state = *state_;
  if (std::min(width, height) < 1 || std::max(width, height) > formats::quake3::max_image_side ||
      pixels.size() < std::size_t{4} * width * height || state.raw_pictures_used == max_raw_pictures)
    return;
  if (state.raw_pictures_used == state.raw_pictures.size()) {
    Texture& texture = state.materials.textures().add({}, {.has_mipmaps = false, .repeats = false});
    state.raw_pictures.push_back({&texture, &state.materials.add_plain({}, &texture)});
  }
  const State::RawPicture& picture = state.raw_pictures[state.raw_pictures_used++];
  pixels = pixels.first(std::size_t{4} * width * height);
  picture.texture->image = {width, height, {pixels.begin(), pixels.end()}};
  ++picture.texture->version;
  state.add_picture(place, whole_picture, {}, *picture.material);
}

Box Composer::model_bounds(Handle model) const {
  const Model* const found = state_->models.model(model);
  if (found != nullptr && !found->levels.empty()) return found->levels[0].mesh.frames[0].bounds;
  return found != nullptr && state_->world ? state_->world->map->models[found->map_model].bounds : Box{};
}

std::optional<Orientation> Composer::tag(Handle model, std::string_view name, int from, int to, float part) const {
  const Model* const found = state_->models.model(model);
  if (found == nullptr || found->levels.empty()) return std::nullopt;
  return tag_between(found->levels[0].mesh, name, from, to, part);
}

std::optional<LightSample> Composer::light_at(Vec3 point) const {
  const std::optional<World>& world = state_->world;
  return world && world->light_grid ? world->light_grid->at(point) : std::nullopt;
}

Mark Composer::mark(std::span<const Vec3> polygon, Vec3 projection, std::size_t max_points, std::size_t max_fragments) {
  State& state = *state_;
  if (!state.world || !state.finder) return {};
  return project_mark(*state.world, *state.finder, polygon, projection, max_points, max_fragments);
}

bool Composer::may_see(Vec3 from, Vec3 to) const {
  const std::optional<World>& world = state_->world;
  return world && world->map->cluster_sees(world->leaf_at(from).cluster, world->leaf_at(to).cluster);
}

std::optional<std::string> Composer::next_entity_token() {
  State& state = *state_;
  if (!state.world) return std::nullopt;
  if (!state.entity_words) state.entity_words.emplace(state.world->map->entities);
  if (const std::optional<std::string_view> word = state.entity_words->next()) return std::string(*word);
  state.entity_words.reset();
  return std::nullopt;
}

}  // namespace mesquite::scene::shaded
