// All that Quake III's modules ask of a renderer, without a device: it keeps their art, and turns their calls into a
// ShaderWorld. Nothing that it is given need be sound. Missing art gets the handle 0, and damaged art a warning too.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "formats/quake3/bsp.hpp"
#include "formats/quake3/font.hpp"
#include "scene/shaded/records.hpp"
#include "scene/shaded/settings.hpp"
#include "scene/shader_world.hpp"
#include "scene/viewport.hpp"
#include "vfs/file_tree.hpp"

namespace mesquite::scene::shaded {

// In pixels, from the top left.
struct Rectangle {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;
};

// Handles last as long as it does. A new map takes a new one, and so does a change of files.
class Composer {
 public:
  // The files must outlive it.
  Composer(const vfs::FileTree& files, const Settings& settings, Diagnostics warn);
  // With those shader scripts, in place of all that there are in order of name. A later one's definitions hide others.
  Composer(const vfs::FileTree& files, std::span<const std::string> scripts, const Settings& settings,
           Diagnostics warn);
  ~Composer();

  // Of those that may change between frames.
  void adjust(const Settings& settings);

  // Only the first call counts. It makes the map's own models, "*1" and so on, known. Throws DataError.
  void load_world(std::shared_ptr<const formats::quake3::Map> map);
  Handle register_model(std::string_view name);
  Handle register_skin(std::string_view name);
  Handle register_shader(std::string_view name);
  // For menus: a picture that has no script keeps its full size, and does not repeat.
  Handle register_shader_without_mipmaps(std::string_view name);
  // Null if there is none of that size.
  const formats::quake3::Font* register_font(int point_size);
  // The one is drawn in place of the other, with a clock that starts at that time in seconds.
  void remap_shader(std::string_view from, std::string_view to, float start);

  // Drops all that was drawn. The clock is that of flat pictures' shaders.
  void begin_frame(const Viewport& viewport, std::int32_t milliseconds);
  // What was drawn since then. It is valid until the next `begin_frame`, and may be drawn any number of times.
  ShaderWorld pass() const;

  void clear_scene();
  void add_entity(const Entity& entity);
  // A convex one.
  void add_polygon(Handle shader, std::span<const PolygonVertex> vertices);
  void add_light(Vec3 origin, float radius, Vec3 colour, bool is_additive = false);
  // Draws what was added, and starts an empty scene.
  void render_scene(const Camera& camera);

  // For the pictures that follow: red, green, blue and alpha, from 0 to 1.
  void set_colour(const std::array<float, 4>& colour = {1, 1, 1, 1});
  // `corners` are the left, top, right and bottom in the shader's picture, from 0 to 1.
  void draw_picture(const Rectangle& place, const std::array<float, 4>& corners, Handle shader);
  // Such as a video's frame: red, green, blue and a byte that is ignored, row by row from the top. They are copied.
  void draw_pixels(const Rectangle& place, int width, int height, ByteSpan pixels);

  Box model_bounds(Handle model) const;
  // Between two frames.
  std::optional<Orientation> tag(Handle model, std::string_view name, int from, int to, float part) const;
  std::optional<LightSample> light_at(Vec3 point) const;
  // The pieces of the world that a convex polygon covers as it moves along `projection`.
  Mark mark(std::span<const Vec3> polygon, Vec3 projection, std::size_t max_points, std::size_t max_fragments);
  bool may_see(Vec3 from, Vec3 to) const;
  // Of the map's entity text. After the last there is none, and it starts again.
  std::optional<std::string> next_entity_token();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace mesquite::scene::shaded
