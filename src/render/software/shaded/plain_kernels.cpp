// The kernels, a pixel at a time.
#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>

#include "render/software/shaded/detail.hpp"
#include "render/software/shaded/kernels.hpp"

namespace mesquite::render::software::shaded {
namespace plain {
namespace {

// Blue, green, red and alpha, from 0 to 255.
using Colour = std::array<int, 4>;
constexpr std::size_t alpha = 3;

Colour each_channel(const auto& value_of) { return {value_of(0), value_of(1), value_of(2), value_of(3)}; }

Colour unpacked(Argb colour) {
  return each_channel([&](int channel) { return static_cast<int>(colour >> 8 * channel & 255); });
}

// NaN becomes zero.
float unit(float value) { return value > 0 ? std::min(value, 1.0F) : 0; }
int nearest_integer(float value) { return static_cast<int>(std::bit_cast<std::uint32_t>(value) & 0x7F'FFFF); }
int part_of(float value) { return nearest_integer(unit(value) * whole_part + integer_bias); }
int share(int value, int part) { return (value * part + 0x4000) >> 15; }
int times(int a, int b) { return (a * b + 128) * 257 >> 16; }

Colour mixed(Colour from, Colour to, int part) {
  return each_channel([&](int i) { return from[i] + share(to[i] - from[i], part); });
}

bool passes(DepthRule::Test test, float own, float old) {
  return test == DepthRule::Test::None || (test == DepthRule::Test::Equal ? own == old : own >= old);
}

bool passes(AlphaTest test, int opacity) {
  switch (test) {
    case AlphaTest::None: return true;
    case AlphaTest::AboveZero: return opacity > 0;
    case AlphaTest::BelowHalf: return opacity < 128;
    default: return opacity >= 128;
  }
}

Colour blended(Blend blend, Colour own, Colour under) {
  return each_channel([&](int i) {
    const std::array factors{0, 255, own[i], 255 - own[i], own[alpha], 255 - own[alpha], under[i], 255 - under[i]};
    return std::min(times(own[i], factors[static_cast<std::size_t>(blend.source)]) +
                        times(under[i], factors[static_cast<std::size_t>(blend.screen)]),
                    255);
  });
}

float value_at(const Slope& slope, const Block& block, int pixel) {
  const int row = pixel / block_side;
  return slope.at(static_cast<float>(block.x + pixel % block_side), static_cast<float>(block.y + row));
}

// One pixel of one coat.
class Spot {
 public:
  Spot(const Paintwork& work, std::size_t coat, const Block& block, int pixel)
      : triangle_(work.triangles[block.triangle]),
        samples_(work.samples + coat),
        distance_(1 / value_at(triangle_.total, block, pixel)),
        second_(value_at(triangle_.second, block, pixel) * distance_),
        third_(value_at(triangle_.third, block, pixel) * distance_) {}

  Vec3 place() const { return corner(0).place + side(1) * second_ + side(2) * third_; }

  Colour tint() const {
    const std::array tints{unpacked(corner(0).tint), unpacked(corner(1).tint), unpacked(corner(2).tint)};
    return each_channel([&](int i) {
      const int first = tints[0][i];
      return std::clamp(
          first + share(tints[1][i] - first, part_of(second_)) + share(tints[2][i] - first, part_of(third_)), 0, 255);
    });
  }

  float spread_on(const Sheet::Level& level) const {
    const auto along = [&](float Slope::* way) {
      const Vec3 step = side(1) * ((triangle_.second.*way - second_ * triangle_.total.*way) * distance_) +
                        side(2) * ((triangle_.third.*way - third_ * triangle_.total.*way) * distance_);
      return (step.x * level.width) * (step.x * level.width) + (step.y * level.height) * (step.y * level.height);
    };
    // NaN is passed over.
    return std::max(std::max(spread_of_a_texel, along(&Slope::down)), along(&Slope::across));
  }

 private:
  const Sample& corner(std::size_t number) const { return samples_[triangle_.corners[number]]; }
  Vec3 side(std::size_t number) const { return corner(number).place - corner(0).place; }

  const Triangle& triangle_;
  const Sample* samples_;
  float distance_;
  float second_;
  float third_;
};

Colour filtered(const Sheet& sheet, const Sheet::Level& level, Vec3 place) {
  const auto fixed_point = [&](float turns, float size) {
    return nearest_integer(unit(sheet.repeats ? turns - std::floor(turns) : turns) * size + (integer_bias + 128));
  };
  const auto part = [&](int position) {
    if (sheet.filter == Filter::Nearest) return (position & 128) != 0 ? 0x7FFF : 0;
    return (position & 255) << 7;
  };
  const int x = fixed_point(place.x, level.width);
  const int y = fixed_point(place.y, level.height);
  const Argb* const texels = &sheet.texels[std::size_t{2} * (level.first_cell + (y >> 8) * level.pitch + (x >> 8))];
  return mixed(mixed(unpacked(texels[0]), unpacked(texels[1]), part(y)),
               mixed(unpacked(texels[2]), unpacked(texels[3]), part(y)), part(x));
}

std::uint32_t level_for(const Sheet& sheet, float spread) {
  const std::uint32_t bits =
      std::bit_cast<std::uint32_t>(spread) - std::bit_cast<std::uint32_t>(spread_of_a_texel) + level_lift(sheet);
  const auto last = static_cast<std::uint32_t>(sheet.levels.size() - 1) << level_fraction_bits;
  return std::min(bits >> (24 - level_fraction_bits), last) & kept_of_level(sheet);
}

Colour source_of(const Coat& coat, const Spot& spot, const Spot& spokesman) {
  const Vec3 place = spot.place();
  Colour colour = unpacked(coat.colour);
  if (coat.source == Coat::Source::Picture) {
    const Sheet& sheet = *coat.sheet;
    const std::uint32_t level = level_for(sheet, spokesman.spread_on(sheet.levels[0]));
    const Sheet::Level* const finer = &sheet.levels[level >> level_fraction_bits];
    colour = filtered(sheet, finer[0], place);
    if (part_of_next(level) != 0) colour = mixed(colour, filtered(sheet, finer[1], place), part_of_next(level));
  } else if (coat.source == Coat::Source::Light) {
    const float square = place.x * place.x + place.y * place.y;
    const float strength = spot::core / (square > spot::core ? square : spot::core) *
                           unit(spot::rim - spot::rim_steepness * square) * unit(2 - 2 * std::abs(place.z));
    colour = mixed({}, colour, part_of(strength));
  } else if (coat.source == Coat::Source::Fog) {
    colour[alpha] = share(255, part_of(std::sqrt(unit(place.x * place.y))));
  }
  return colour;
}

Colour colour_of(const Paintwork& work, std::size_t number, const Block& block, int pixel) {
  const Coat& coat = work.coats[number];
  const Spot spot(work, number, block, pixel);
  const Colour source = source_of(coat, spot, Spot(work, number, block, spokesman_of(block.mask)));
  if (coat.tint == Coat::Tint::None) return source;
  const Colour tint = coat.tint == Coat::Tint::Even ? unpacked(coat.colour) : spot.tint();
  return each_channel([&](int i) { return times(source[i], tint[i]); });
}

void paint_pixel(const Paintwork& work, const Block& block, int pixel, Tile& tile) {
  const std::size_t place = block.place * block_pixels + pixel;
  Colour colour = colour_of(work, 0, block, pixel);
  if (!passes(work.coats[0].test, colour[alpha])) return;
  if (work.settles_depth) {
    const float nearness = value_at(work.triangles[block.triangle].nearness, block, pixel);
    if (!passes(DepthRule::Test::AsNear, nearness, tile.nearness[place])) return;
    tile.nearness[place] = nearness;
  }
  for (std::size_t number = 1; number < work.coats.size(); ++number) {
    const Colour own = colour_of(work, number, block, pixel);
    if (passes(work.coats[number].test, own[alpha])) colour = blended(work.coats[number].blend, own, colour);
  }
  colour = blended(work.coats[0].blend, colour, unpacked(tile.colours[place]));
  tile.colours[place] = colour[2] << 16 | colour[1] << 8 | colour[0];
}

void paint(const Paintwork& work, std::span<const Block> blocks, Tile& tile) {
  for (const Block& block : blocks) {
    for (int pixel = 0; pixel < block_pixels; ++pixel)
      if ((block.mask >> pixel & 1) != 0) paint_pixel(work, block, pixel, tile);
  }
}

bool holds(const Triangle& triangle, int x, int y) {
  const auto row = static_cast<float>(y);
  const float one_side = triangle.whole.at(row);
  const float other_side = (row < triangle.lower.y ? triangle.upper : triangle.lower).at(row);
  return triangle.bounds.columns.contains(x) && triangle.bounds.rows.contains(y) &&
         (static_cast<float>(x) >= one_side) != (static_cast<float>(x) >= other_side);
}

Block* cover(const Triangle& triangle, std::uint16_t number, DepthRule rule, Tile& tile, Block* blocks) {
  const auto [columns, rows] = triangle.bounds & tile.bounds;
  for (int top = rows.first / block_side * block_side; top < rows.end; top += block_side) {
    for (int left = columns.first / block_side * block_side; left < columns.end; left += block_side) {
      Block block{number, 0, static_cast<std::uint16_t>(place_of(left, top)),
                  static_cast<std::int16_t>(left - triangle.bounds.columns.first),
                  static_cast<std::int16_t>(top - triangle.bounds.rows.first)};
      for (int pixel = 0; pixel < block_pixels; ++pixel) {
        float& old = tile.nearness[block.place * block_pixels + pixel];
        const float own = value_at(triangle.nearness, block, pixel);
        if (!holds(triangle, left + pixel % block_side, top + pixel / block_side) || !passes(rule.test, own, old))
          continue;
        block.mask |= 1 << pixel;
        if (rule.writes) old = own;
      }
      if (block.mask != 0) *blocks++ = block;
    }
  }
  return blocks;
}

void write(const Tile& tile, Lines<std::uint8_t> rows) {
  for (int y = 0; y < tile.bounds.rows.size(); ++y) {
    for (int x = 0; x < tile.bounds.columns.size(); ++x) {
      const Argb colour = tile.colours[pixel_of(x, y)] | opaque;
      std::memcpy(rows[y] + x * sizeof colour, &colour, sizeof colour);
    }
  }
}

}  // namespace
}  // namespace plain

const Kernels plain_kernels{plain::cover, plain::paint, plain::write};

}  // namespace mesquite::render::software::shaded
