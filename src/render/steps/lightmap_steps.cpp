// Quake and Quake II: the faces in view with their textures, their light and both, and then all that needs a depth.
#include <algorithm>
#include <deque>
#include <memory>

#include <fmt/core.h>

#include "base/counted.hpp"
#include "base/text.hpp"
#include "render/software/lightmap/band_drawer.hpp"
#include "render/software/lightmap/pixel_buffer.hpp"
#include "render/steps/visibility_steps.hpp"
#include "render/steps/worlds.hpp"

namespace mesquite::render::steps {
namespace {

namespace lightmap = software::lightmap;

constexpr Ink covered_ink{0xFFB0'4848, "Hidden"};

// One of the map's own opaque faces, with the pixels that the nearer ones left to it.
struct ShownFace {
  const lightmap::Figure* figure = nullptr;
  std::vector<Rect> runs;
  std::size_t pixels = 0;
};

std::uint8_t plain_grey_in(const scene::Colouring& colouring) {
  const auto distance = [](formats::Colour colour) {
    constexpr int wanted = 160;
    return std::abs(colour.red - wanted) + std::abs(colour.green - wanted) + std::abs(colour.blue - wanted);
  };
  const auto lit = std::span(colouring.palette).first(std::clamp(colouring.first_glowing, 1, 255));
  return static_cast<std::uint8_t>(std::ranges::min_element(lit, {}, distance) - lit.begin());
}

class LightmapSteps {
 public:
  LightmapSteps(const scene::LightmapWorld& world, Recorder& recorder) : world_(world), recorder_(recorder) {
    sight_.look(world, recorder.viewport());
    all_ = std::exchange(sight_.layers(), {});
    share_out_pixels();
    Extent seen{spot_of(world.eye.origin), spot_of(world.eye.origin)};
    for (const ShownFace& face : faces_) {
      if (face.pixels > 0) seen.add(outline(face));
    }
    recorder_.show_on_plan(seen.widened(192));
  }

  // A face with no lightmap, in a map with none, is fully lit.
  void show_textures() {
    const scene::PartInstance unlit_part{std::make_shared<formats::LitMap>()};
    std::deque<formats::LitMap::Face> unlit_faces;
    scene::LightmapWorld unlit_world = world_;
    unlit_world.lights.clear();
    draw_walls(unlit_world, [&](lightmap::SurfaceRecipe& surface) {
      unlit_faces.push_back(*surface.face);
      unlit_faces.back().styles.fill(formats::LitMap::no_style);
      surface.face = &unlit_faces.back();
      surface.part = &unlit_part;
    });

    recorder_.begin_stage("Textures",
                          "The tree gives the faces from near to far, and each takes only the pixels that are still "
                          "open, so none is drawn twice. Here they have their textures alone.");
    recorder_.begin_step(fmt::format("Of the map's opaque faces, {} fall on the screen.", faces_.size()));
    for (auto face = faces_.begin(); face != faces_.end();) {
      const auto shown = std::find_if(face, faces_.end(), [](const ShownFace& each) { return each.pixels > 0; });
      if (shown != face)
        recorder_.begin_step(fmt::format("Nearer faces hide the next {}.", counted(shown - face, "face")));
      for (; face != shown; ++face) recorder_.mark(Shape::Outline, covered_ink, outline(*face));
      if (face == faces_.end()) break;
      show(*face, texture_caption(*face));
      recorder_.mark(Shape::BoldLine, inks::drawn, outline(*face++));
    }
    recorder_.begin_step(
        fmt::format("In all, {} of the map's {} show.",
                    std::ranges::count_if(faces_, [](const ShownFace& face) { return face.pixels > 0; }),
                    counted(world_.map->parts[0].faces.count, "face")));
    catch_up(picture_.bounds());
  }

  void show_light() {
    constexpr int side = 16;
    const Bytes grey(side * side, plain_grey_in(*world_.colouring));
    formats::LitMap::Texture plain{.width = side, .height = side};
    plain.mips.fill(grey);
    draw_walls(world_, [&](lightmap::SurfaceRecipe& surface) { surface.texture = &plain; });

    recorder_.begin_stage("Light",
                          "Light and shadow were worked out when the map was built. Each face has a lightmap, with a "
                          "sample for every 16 texels each way. Here it is on plain grey.");
    recorder_.begin_step(fmt::format("Skies and liquids take no light. {} to the lightmaps now.",
                                     counted(world_.lights.size(), "moving light adds", "moving lights add")));
    show_each_lit([](const lightmap::SurfaceRecipe& surface) {
      const formats::LitMap::Face& face = *surface.face;
      const auto styles = std::ranges::find(face.styles, formats::LitMap::no_style) - face.styles.begin();
      return fmt::format("has {} by {} samples, for {}.", face.s.samples, face.t.samples,
                         counted(styles, "style of light", "styles of light"));
    });
  }

  void show_surfaces() {
    draw_walls(world_, [](lightmap::SurfaceRecipe& /*as_it_is*/) {});
    recorder_.begin_stage("Both",
                          "Texture and light are combined into a surface, which is kept until the light changes. The "
                          "game draws each face just once, from that.");
    recorder_.begin_step("Only the faces that show need a surface.");
    show_each_lit([](const lightmap::SurfaceRecipe& surface) {
      return fmt::format("has a surface of {} by {} texels.", surface.width(), surface.height());
    });
  }

  void add_models() {
    recorder_.begin_stage("Models",
                          "All else is tested against the depth of each pixel: doors, models, sprites and particles, "
                          "then what is partly clear from far to near, and last the weapon.");
    recorder_.begin_step("The faces have left their depths behind.");
    lightmap::Sight::Layers& layers = sight_.layers();
    add_figures(all_.opaque, layers.opaque, "");
    layers.specks = all_.specks;
    if (!all_.specks.empty())
      show_change(fmt::format("Particles are plain squares: {} here.", all_.specks.size()), picture_.bounds());
    add_figures(all_.blended, layers.blended, " It is partly clear.");
    add_figures(all_.held, layers.held, " It is the weapon, which no wall hides.");
  }

 private:
  std::vector<Spot> outline(const ShownFace& face) const {
    std::vector<Spot> spots = outline_of(*world_.map, *face.figure->face);
    spots.push_back(spots.front());
    return spots;
  }

  std::ptrdiff_t number_of(const ShownFace& face) const { return face.figure->face - world_.map->faces.data(); }

  std::string texture_caption(const ShownFace& face) const {
    const lightmap::SurfaceRecipe& surface = face.figure->surface;
    return fmt::format("Face {} takes {}, with the texture {}{}.", number_of(face), counted(face.pixels, "pixel"),
                       printable(world_.map->textures[face.figure->face->texture].name),
                       surface.face != nullptr ? fmt::format(" at mip level {}", surface.mip) : "");
  }

  // As the renderer's bands do.
  void share_out_pixels() {
    const auto [columns, rows] = picture_.bounds();
    std::vector<lightmap::Coverage> coverage(rows.size() / lightmap::band_height + 1);
    for (lightmap::Coverage& band : coverage) band.reset(columns.size(), lightmap::band_height);
    for (const lightmap::Figure& wall : all_.walls) {
      ShownFace& face = faces_.emplace_back(ShownFace{&wall});
      const lightmap::Outline& shape = polygons_of(wall).front().outline;
      for (int y = shape.bounds.rows.first; y < shape.bounds.rows.end; ++y) {
        Interval traced;
        wall.shapes->outlines().trace(shape, {y, y + 1}, &traced);
        if (traced.empty()) continue;
        coverage[y / lightmap::band_height].claim(y % lightmap::band_height, traced, [&](Interval open) {
          face.runs.push_back({open, {y, y + 1}});
          face.pixels += open.size();
        });
      }
    }
  }

  // Into `picture_`, with each surface's recipe altered.
  void draw_walls(const scene::LightmapWorld& world, auto alter) {
    sight_.layers().walls = all_.walls;
    for (lightmap::Figure& wall : sight_.layers().walls) {
      if (wall.surface.face != nullptr) alter(wall.surface);
    }
    surfaces_ = std::make_unique<lightmap::SurfaceCache>();
    surfaces_->begin_frame(world);
    draw(picture_.bounds().rows);
  }

  // The layers as they stand, in the bands that hold these rows.
  void draw(Interval rows) {
    for (int top = rows.first - rows.first % lightmap::band_height; top < rows.end; top += lightmap::band_height) {
      const Rect band = picture_.bounds() & Rect{picture_.bounds().columns, {top, top + lightmap::band_height}};
      if (world_.colouring->is_true_colour) {
        draw_band(band, colours_, [](Rgb colour) { return colour | lightmap::black; });
      } else {
        draw_band(band, indices_, [&](std::uint8_t index) { return recorder_.colour_of(index); });
      }
    }
  }

  void draw_band(Rect band, auto& buffer, auto colour_of) {
    const auto pixels = buffer.reshape(lightmap::band_height, band.columns.size());
    bands_.draw(sight_, *surfaces_, band, pixels);
    for (int line = 0; line < band.rows.size(); ++line) {
      std::transform(pixels[line], pixels[line] + band.columns.size(),
                     &picture_.pixels()[picture_.place_of(0, band.rows.first + line)], colour_of);
    }
  }

  void catch_up(Rect rect) {
    recorder_.catch_up(rect, [&](int x, int y) { return picture_.at(x, y); });
  }

  void show(const ShownFace& face, std::string caption) {
    recorder_.begin_step(std::move(caption));
    for (const Rect run : face.runs) catch_up(run);
    recorder_.point_out(Shape::Area, outline(face));
    recorder_.point_out(Shape::BoldLine, outline(face));
  }

  void show_each_lit(auto describe) {
    for (const ShownFace& face : faces_) {
      if (face.pixels > 0 && face.figure->surface.face != nullptr)
        show(face, fmt::format("Face {} {}", number_of(face), describe(face.figure->surface)));
    }
  }

  // A step, unless it would change nothing. Says which.
  bool show_change(std::string caption, Rect bounds) {
    draw(bounds.rows);
    recorder_.begin_step(std::move(caption));
    catch_up(bounds);
    return !recorder_.drop_idle_step();
  }

  // Each step draws all before it again, so past a point the rest share one.
  void add_figures(std::span<const lightmap::Figure> figures, std::vector<lightmap::Figure>& layer,
                   std::string_view remark) {
    constexpr std::size_t most_steps = 200;
    for (; !figures.empty() && layer.size() < most_steps && !recorder_.is_full(); figures = figures.subspan(1)) {
      const lightmap::Figure& figure = layer.emplace_back(figures.front());
      if (!show_change(name_of(figure) + std::string(remark), figure.bounds)) continue;
      recorder_.mark(Shape::Speck, inks::thing, {place_of(figure)});
      recorder_.point_out(Shape::Dot, {place_of(figure)});
    }
    if (figures.empty()) return;
    layer.insert(layer.end(), figures.begin(), figures.end());
    show_change(fmt::format("And {} more.", figures.size()), picture_.bounds());
  }

  static std::string name_of(const lightmap::Figure& figure) {
    if (figure.face != nullptr) return "A face that moves or can be seen through, as of a door, a fence or a liquid.";
    if (figure.fetch != &lightmap::RunKernels::fetch_shaded) return "A flat sprite or a beam, turned to the eye.";
    return fmt::format("A model, of which {} the eye.",
                       counted(figure.polygons.count, "triangle faces", "triangles face"));
  }

  // Roughly: a figure knows only where it is on the screen.
  Spot place_of(const lightmap::Figure& figure) const {
    const scene::Lens& lens = world_.lens;
    const auto [columns, rows] = figure.bounds;
    const Vec3 ray = world_.eye.axes.forward +
                     world_.eye.axes.right * (((columns.first + columns.end) / 2.0F - lens.centre_x) / lens.focal_x) -
                     world_.eye.axes.up * (((rows.first + rows.end) / 2.0F - lens.centre_y) / lens.focal_y);
    return spot_of(world_.eye.origin) + spot_of(ray) * polygons_of(figure).front().outline.least_depth;
  }

  const scene::LightmapWorld& world_;
  Recorder& recorder_;
  Canvas picture_{recorder_.viewport()};

  lightmap::Sight sight_;  // Its layers have only what is to be drawn next.
  lightmap::Sight::Layers all_;
  std::vector<ShownFace> faces_;
  std::unique_ptr<lightmap::SurfaceCache> surfaces_;
  lightmap::BandDrawer bands_{*software::supported_kernels().front()->runs};
  lightmap::PixelBuffer<std::uint8_t> indices_;
  lightmap::PixelBuffer<Rgb> colours_;
};

}  // namespace

void record_lightmap_world(const scene::LightmapWorld& world, Recorder& recorder) {
  record_visibility(world, recorder);
  LightmapSteps steps(world, recorder);
  steps.show_textures();
  steps.show_light();
  steps.show_surfaces();
  steps.add_models();
}

}  // namespace mesquite::render::steps
