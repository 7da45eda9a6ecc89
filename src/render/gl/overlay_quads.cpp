#include "render/gl/overlay_quads.hpp"

#include <algorithm>
#include <cstddef>

namespace mesquite::render::gl {
namespace {

constexpr std::size_t max_inks_rows = 256;
constexpr std::size_t max_vertices = 6 << 14;

constexpr std::string_view quad_varyings = R"(
noperspective VARYING vec2 place;
flat VARYING vec4 slot;
flat VARYING vec2 inks_row_and_repeats;
)";

constexpr std::string_view quad_vertex_shader = R"(
layout(location = 0) in vec4 position_and_place;
layout(location = 1) in vec4 own_slot;
layout(location = 2) in vec2 own_inks_row_and_repeats;

void main() {
  gl_Position = vec4(position_and_place.xy, 0, 1);
  place = position_and_place.zw;
  slot = own_slot;
  inks_row_and_repeats = own_inks_row_and_repeats;
}
)";

constexpr std::string_view quad_fragment_shader = R"(
uniform sampler2D picture, second;
out vec4 pixel;

void main() {
  vec2 within = clamp((place - floor(place) * inks_row_and_repeats.y) * slot.zw, vec2(0), slot.zw - 0.5);
  vec2 index_and_cover = texelFetch(picture, ivec2(slot.xy) + ivec2(within), 0).rg;
  pixel = texelFetch(second, ivec2(index_and_cover.x * 255.5, inks_row_and_repeats.x), 0) * index_and_cover.y;
}
)";

struct Texel {
  std::uint8_t index = 0;
  std::uint8_t cover = 0;
};

// Row by row, of every `step`th column and row.
std::vector<Texel> texels_of(const formats::Picture& picture, int step, int width, int height) {
  std::vector<Texel> texels(width * height);
  for (int x = 0; x < width; ++x) {
    for (const formats::Picture::Run& run : picture.column(x * step)) {
      for (int y = (run.top + step - 1) / step; y < height && y * step < run.top + run.length; ++y)
        texels[y * width + x] = {picture.pixels[run.first_pixel + y * step - run.top], 255};
    }
  }
  return texels;
}

}  // namespace

OverlayQuads::OverlayQuads()
    : program_(quad_varyings, quad_vertex_shader, quad_fragment_shader),
      atlas_side_(std::min(2048, driver_limit(GL_MAX_TEXTURE_SIZE))),
      room_(atlas_side_, atlas_side_) {
  bind(Unit::Picture, atlas_);
  set_sampling(GL_NEAREST, GL_NEAREST, GL_CLAMP_TO_EDGE);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RG8, atlas_side_, atlas_side_, 0, GL_RG, GL_UNSIGNED_BYTE, nullptr);

  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, vertex_buffer_.name());
  set_attribute(0, 4, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, position));
  set_attribute(1, 4, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, slot));
  set_attribute(2, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, inks_row));
}

void OverlayQuads::begin(const scene::Viewport& viewport) {
  viewport_ = viewport;
  inks_.clear();
}

void OverlayQuads::set_inks(const Inks& inks) {
  if (inks_.size() == max_inks_rows) {
    flush();
    inks_.clear();
  }
  inks_.push_back(inks);
}

void OverlayQuads::add(const software::Rect& pixels, const formats::Picture& picture, Ruler across, Ruler down,
                       bool repeats) {
  if (pixels.empty() || picture.width < 1 || picture.height < 1) return;
  const std::array<float, 4> slot = slot_of(picture);
  const auto place = [](int pixel, Ruler ruler, int texels) {
    // A pixel whose centre is on the edge of a texel shows the later one, however the card rounds.
    constexpr double tie_break = 1.0 / 256;
    return static_cast<float>((pixel + tie_break - ruler.start) / (ruler.pixels_per_texel * texels));
  };
  const auto corner = [&](int x, int y) {
    return Vertex{
        {static_cast<float>(2.0 * x / viewport_.width - 1), static_cast<float>(1 - 2.0 * y / viewport_.height)},
        {place(x, across, picture.width), place(y, down, picture.height)},
        slot,
        static_cast<float>(inks_.size() - 1),
        repeats ? 1.0F : 0.0F};
  };
  const auto [left, right] = pixels.columns;
  const auto [top, bottom] = pixels.rows;
  vertices_.insert(vertices_.end(), {corner(left, top), corner(right, top), corner(left, bottom), corner(left, bottom),
                                     corner(right, top), corner(right, bottom)});
  if (vertices_.size() >= max_vertices) flush();
}

const std::array<float, 4>& OverlayQuads::slot_of(const formats::Picture& picture) {
  if (const auto known = slots_.find(&picture); known != slots_.end()) return known->second;
  const int step = (std::max(picture.width, picture.height) - 1) / atlas_side_ + 1;
  const int width = (picture.width - 1) / step + 1;
  const int height = (picture.height - 1) / step + 1;
  std::optional<Spot> spot = room_.place(width, height);
  if (!spot) {
    flush();
    forget_pictures();
    spot = room_.place(width, height);
  }
  bind(Unit::Picture, atlas_);
  glTexSubImage2D(GL_TEXTURE_2D, 0, spot->x, spot->y, width, height, GL_RG, GL_UNSIGNED_BYTE,
                  texels_of(picture, step, width, height).data());
  return slots_[&picture] = {static_cast<float>(spot->x), static_cast<float>(spot->y), static_cast<float>(width),
                             static_cast<float>(height)};
}

void OverlayQuads::flush() {
  if (vertices_.empty()) return;
  glDisable(GL_DEPTH_TEST);
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  program_.use();
  bind(Unit::Picture, atlas_);
  // A new one, so as not to wait for draws that read the last.
  inks_texture_ = Texture();
  bind(Unit::Second, inks_texture_);
  set_sampling(GL_NEAREST, GL_NEAREST, GL_CLAMP_TO_EDGE);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, std::tuple_size_v<Inks>, static_cast<GLsizei>(inks_.size()), 0, GL_RGBA,
               GL_UNSIGNED_BYTE, inks_.data());
  glBindVertexArray(layout_.name());
  fill(GL_ARRAY_BUFFER, vertex_buffer_, vertices_, GL_STREAM_DRAW);
  glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices_.size()));
  vertices_.clear();
}

void OverlayQuads::forget_pictures() {
  slots_.clear();
  room_ = Shelves(atlas_side_, atlas_side_);
}

}  // namespace mesquite::render::gl
