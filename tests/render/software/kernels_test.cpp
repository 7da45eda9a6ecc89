// Every instruction set's kernels against the plain ones. Buffers have no more slack than is promised, so that the
// sanitizers catch a kernel that takes more.
#include "render/software/kernels.hpp"

#include <algorithm>
#include <random>

#include <gtest/gtest.h>

#include "scene/wall_texture.hpp"

namespace mesquite::render::software {
namespace {

// On both sides of each size of table.
constexpr std::array colour_counts{2, 32, 33, 64, 65, 128, 129, 256};

class EachKernels : public testing::TestWithParam<const Kernels*> {
 protected:
  int below(int limit) { return static_cast<int>(random_() % limit); }
  std::uint32_t any_word() { return random_(); }
  // Small numbers are as likely as large ones.
  std::uint32_t of_any_size(int bits) {
    const int shift = 32 - bits + below(bits);
    return any_word() >> shift;
  }

  void scramble(std::span<std::uint8_t> bytes) { std::ranges::generate(bytes, std::ref(random_)); }
  Bytes noise(std::size_t size) {
    Bytes bytes(size);
    scramble(bytes);
    return bytes;
  }

 private:
  std::mt19937 random_{1};
};

TEST_P(EachKernels, DrawColumnsAsThePlainOnesDo) {
  constexpr int height = 700;
  constexpr int stride = height + vector_slack;
  formats::ColourMap light;
  scramble(light);
  const Bytes background = noise(std::size_t{3} * stride);

  for (int round = 0; round < 3000; ++round) {
    const auto mask = static_cast<std::uint16_t>((128 << below(6)) - 1);
    const auto last = static_cast<std::uint16_t>(below(2) == 0 ? mask : below(300));
    const int colour_count = colour_counts[round % colour_counts.size()];
    Bytes texels = noise(last + 1 + scene::texel_padding);
    for (int i = 0; i <= last; ++i) texels[i] %= colour_count;
    Bytes expected = background;
    Bytes actual = background;
    std::vector<Column> plain_columns;
    std::vector<Column> columns;
    // Several from one texture, which a kernel may remember.
    for (int i = 0; i < 4; ++i) {
      const int count = 1 + static_cast<int>(of_any_size(11) % height);
      const int top = below(height - count + 1);
      columns.push_back({.pixels = &actual[top],
                         .texels = texels.data(),
                         .light = below(4) == 0 ? nullptr : &light,
                         .position = of_any_size(32),
                         .step = below(8) == 0 ? 1U << Column::fraction_bits : any_word() >> (6 + below(12)),
                         .count = static_cast<std::uint16_t>(count),
                         .width = static_cast<std::uint16_t>(1 + below(3)),
                         .mask = mask,
                         .last = last,
                         .colour_count = static_cast<std::uint16_t>(colour_count)});
      plain_columns.push_back(columns.back());
      plain_columns.back().pixels = &expected[top];
    }
    plain_kernels.draw_columns(plain_columns, stride);
    GetParam()->draw_columns(columns, stride);
    ASSERT_EQ(actual, expected) << "round " << round;
  }
}

TEST_P(EachKernels, DrawSlicesAsThePlainOnesDo) {
  constexpr int height = 700;
  constexpr int stride = height + vector_slack;
  constexpr int texels_end = 64 << Column::fraction_bits;
  const Bytes texels = noise(64 + scene::texel_padding);
  const Bytes background = noise(std::size_t{3} * stride);
  const auto part_of = [&](Interval rows) {
    const int size = below(4) == 0 ? rows.size() : static_cast<int>(of_any_size(11) % (rows.size() + 1));
    const int first = rows.first + below(rows.size() - size + 1);
    return Interval{first, first + size};
  };

  for (int round = 0; round < 3000; ++round) {
    const Backdrop backdrop{part_of({0, height}), 1, 2};
    std::array<Slice, 3> slices;
    for (Slice& slice : slices) {
      slice.wall = part_of(backdrop.rows);
      if (slice.wall.empty()) continue;
      slice.texels = texels.data();
      slice.position = below(2) == 0 ? 0 : below(texels_end);
      slice.step = (texels_end - 1 - slice.position) / std::max(slice.wall.size() - 1, 1) >> below(3);
    }
    Bytes expected = background;
    Bytes actual = background;
    plain_kernels.draw_slices(slices, backdrop, {expected.data(), stride});
    GetParam()->draw_slices(slices, backdrop, {actual.data(), stride});
    ASSERT_EQ(actual, expected) << "round " << round;
  }
}

TEST_P(EachKernels, DrawSpansAsThePlainOnesDo) {
  formats::ColourMap light;
  scramble(light);
  std::vector<scene::FlatTexture> flats;
  for (const int colour_count : colour_counts) {
    scene::FlatPixels pixels;
    std::ranges::generate(pixels, [&] { return below(colour_count); });
    flats.push_back(scene::compose_flat(pixels, {}));
  }
  const Bytes background = noise(400 + vector_slack);
  const auto any_step = [&] {
    const std::uint32_t size = below(8) == 0 ? below(2) << FlatLine::fraction_bits : any_word() >> below(12);
    return below(2) == 0 ? size : 0U - size;
  };

  for (int round = 0; round < 10000; ++round) {
    Bytes expected = background;
    Bytes actual = background;
    const int count = 1 + below(400);
    const int first = below(400 - count + 1);
    Span span{&expected[first],
              &flats[round % flats.size()],
              &light,
              {any_word(), any_word(), any_step(), any_step()},
              count};
    plain_kernels.draw_spans({&span, 1});
    span.pixels = &actual[first];
    GetParam()->draw_spans({&span, 1});
    ASSERT_EQ(actual, expected) << "round " << round;
  }
}

TEST_P(EachKernels, TransposeAnySizeAndNothingAroundIt) {
  for (int round = 0; round < 300; ++round) {
    const int count = 1 + below(80);
    const int length = 1 + below(80);
    const int stride = count + below(3);
    const Bytes from = noise(static_cast<std::size_t>(count) * length);
    Bytes actual = noise(static_cast<std::size_t>(length) * stride);
    Bytes expected = actual;
    for (int line = 0; line < count; ++line)
      for (int along = 0; along < length; ++along) expected[along * stride + line] = from[line * length + along];
    GetParam()->transpose({from.data(), length}, {actual.data(), stride}, count, length);
    ASSERT_EQ(actual, expected) << count << " lines of " << length;
  }
}

INSTANTIATE_TEST_SUITE_P(Supported, EachKernels, testing::ValuesIn(supported_kernels()),
                         [](const auto& each) { return std::string(each.param->name); });

TEST(PlainKernels, WrapAColumnAtItsMaskAndStopItAtItsLastTexel) {
  Bytes texels(128);
  for (int i = 0; i < 128; ++i) texels[i] = i;
  Bytes pixels(4);
  Column column{.pixels = pixels.data(),
                .texels = texels.data(),
                .position = 126U << Column::fraction_bits,
                .step = 1U << Column::fraction_bits,
                .count = 4,
                .mask = 127,
                .last = 127};
  plain_kernels.draw_columns({&column, 1}, 0);
  EXPECT_EQ(pixels, (Bytes{126, 127, 0, 1}));

  column.position = 0;
  column.last = 1;
  plain_kernels.draw_columns({&column, 1}, 0);
  EXPECT_EQ(pixels, (Bytes{0, 1, 1, 1}));
}

}  // namespace
}  // namespace mesquite::render::software
