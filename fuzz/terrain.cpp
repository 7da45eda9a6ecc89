// Terrain files, and the rasters that they are built from.
#include <fstream>

#include "base/byte_writer.hpp"
#include "formats/jpeg.hpp"
#include "formats/png.hpp"
#include "formats/raster/raster.hpp"
#include "fuzz/target.hpp"
#include "render/software/renderer.hpp"
#include "support/test_files.hpp"
#include "support/tiff_files.hpp"
#include "terrain/page_codec.hpp"
#include "terrain/tour.hpp"

namespace mesquite::fuzz {
namespace {

using namespace terrain;

std::filesystem::path on_disk(ByteSpan bytes) {
  static const test::ScratchFolder folder;
  std::filesystem::path path = folder.path() / "input";
  std::ofstream(path) << as_text(bytes);
  return path;
}

void run_raster(ByteSpan input) {
  const auto raster = formats::raster::open(on_disk(input));
  std::vector<float> values(raster->shape().width);
  std::vector<std::uint32_t> colours(raster->shape().width);
  for (int y = 0; y < std::min(raster->shape().height, 40); ++y)
    y % 2 == 0 ? raster->read_values(values) : raster->read_colours(colours);
}

Seeds raster_seeds() {
  const std::vector<std::uint32_t> pixels(std::size_t{16} * 16, 0xFF20'8040);
  const auto ramp = [](int x, int y, int channel) { return x + y + channel; };
  return {
      formats::encode_jpeg(pixels, 16, 80),
      formats::encode_rgb_png({reinterpret_cast<const std::uint8_t*>(pixels.data()), 16, 16, 64}),
      test::make_tiff({.size = {20, 18}, .channels = 3, .tile = 16, .has_planes = true}, ramp),
      test::make_tiff({.size = {9, 5}, .bits = 32, .is_float = true, .no_data = "3", .cell = 30, .mode = "w8"}, ramp)};
}

// A header's fields, without its checksum, and then one page of heights and one of colours that stand for all.
void run_terrain(ByteSpan input) {
  constexpr std::size_t fields = Header::size - 4;
  if (input.size() < fields + 2) throw DataError("input", "it is short", "Lengthen it.");
  ByteWriter head;
  head.append(input.first(fields)).u32(checksum(input.first(fields)));
  const Header header = read_header(head.bytes(), "input");
  const ByteSpan pages = input.subspan(fields + 2);
  const std::size_t split = std::min<std::size_t>(input[fields] | input[fields + 1] << 8, pages.size());
  const Page heights = decode_page(pages.first(split), Layer::Heights, header.height_step, "input");
  const Page colours = decode_page(pages.subspan(split), Layer::Colours, 0, "input");

  Landscape landscape(header, [&](PageId id) { return id.layer == Layer::Heights ? heights : colours; },
                      {.window = Budget::least_window});
  const Viewpoint eye{{header.extent.x / 3, header.extent.y}, std::bit_cast<float>(heights[0]) + 2.0, 30, 20};
  landscape.settle(eye);
  constexpr scene::Viewport viewport{37, 20};
  scene::TerrainView view;
  view.look(landscape, eye, viewport);
  std::vector<std::uint32_t> pixels(std::size_t{viewport.width} * viewport.height);
  render::software::Renderer().draw(
      {.passes = {scene::TerrainWorld{&view}}},
      {viewport, render::PixelFormat::Xrgb32, reinterpret_cast<std::uint8_t*>(pixels.data()),
       viewport.width * sizeof(std::uint32_t)});
}

Seeds terrain_seeds() {
  Bytes fields = write_header(
      {.heights = {{70, 40}}, .colours = {{600, 100}}, .extent = {700, 400}, .height_step = 0.1F, .sun = {0, 0, 1}});
  fields.resize(Header::size - 4);
  Page page(page_area);
  page[5] = std::bit_cast<std::uint32_t>(30.0F);
  const Bytes heights = encode_heights(page, 0.1F);
  return {ByteWriter().append(fields).u16(heights.size()).append(heights).append(encode_colours(page, 50)).release()};
}

}  // namespace

std::vector<Target> terrain_targets() {
  return {{"raster", run_raster, raster_seeds}, {"terrain", run_terrain, terrain_seeds}};
}

}  // namespace mesquite::fuzz
