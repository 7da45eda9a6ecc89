// Every instruction set's kernels against the plain ones. Buffers have no more slack than is promised, so that the
// sanitizers catch a kernel that takes more.
#include "render/software/kernels.hpp"

#include <algorithm>
#include <cstring>
#include <random>

#include <gtest/gtest.h>

#include "render/software/sector/wall_kernels.hpp"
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

  // With their slack. Some are empty, and some the wrong way round.
  std::vector<sector::Rows> any_rows(int count, int height) {
    std::vector<sector::Rows> rows(count + sector::column_slack);
    sector::Rows last;
    for (sector::Rows& each : rows)
      each = last = below(3) == 0 ? sector::Rows{below(height + 1), below(height + 1)} : last;
    return rows;
  }
  double any_real(int bits) { return (below(2) == 0 ? 1.0 : -1.0) * of_any_size(31) / (1U << (31 - bits)); }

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

TEST_P(EachKernels, DrawManySpansAtOnceAsThePlainOnesDo) {
  formats::ColourMap light;
  scramble(light);
  std::vector<scene::FlatTexture> flats;
  for (const int colour_count : {40, 256}) {
    scene::FlatPixels pixels;
    std::ranges::generate(pixels, [&] { return below(colour_count); });
    flats.push_back(scene::compose_flat(pixels, {}));
  }
  for (const int longest : {3, 70, 5000}) {
    Bytes actual = noise(std::size_t{600} * longest + vector_slack);
    const Bytes background = actual;
    std::vector<Span> spans(longest < 100 ? 600 : 9);
    for (std::size_t i = 0; i < spans.size(); ++i) {
      spans[i] = {&actual[i * longest],
                  &flats[i < 400 ? 0 : below(2)],
                  &light,
                  {any_word(), any_word(), of_any_size(32), of_any_size(32)},
                  1 + below(longest)};
    }
    plain_kernels.draw_spans(spans);
    const Bytes expected = actual;
    std::ranges::copy(background, actual.begin());
    GetParam()->draw_spans(spans);
    ASSERT_EQ(actual, expected) << longest;
  }
}

TEST_P(EachKernels, DrawWallsAsThePlainOnesDo) {
  constexpr int height = 200;
  constexpr int stride = height + vector_slack;
  for (int round = 0; round < 600; ++round) {
    scene::WallTexture texture{.column_mask = 3, .rows = 128 << below(3)};
    texture.shades = {.colour_count = colour_counts[round % colour_counts.size()]};
    texture.shades.lit.resize(2);
    for (formats::ColourMap& light : texture.shades.lit) scramble(light);
    texture.texels.resize(std::size_t{4} * texture.rows + scene::texel_padding);
    std::ranges::generate(texture.texels, [&] { return below(texture.shades.colour_count); });
    const int count = 1 + below(40);
    const std::vector rows = any_rows(count, height);
    std::array<std::array<std::int32_t, 40 + sector::column_slack>, 3> figures{};
    std::ranges::generate(figures[0], [&] { return any_word() >> (2 + below(16)); });
    std::ranges::generate(figures[1], [&] { return any_word(); });
    std::ranges::generate(figures[2], [&] { return below(2); });
    Bytes expected = noise(std::size_t{stride} * count);
    Bytes actual = expected;
    sector::WallColumns wall{.pixels = {expected.data(), stride},
                             .rows = rows.data(),
                             .samples = {nullptr, figures[0].data(), figures[1].data(), figures[2].data()},
                             .count = count,
                             .texture = &texture,
                             .mask = static_cast<std::uint16_t>(below(2) == 0 ? 127 : texture.rows - 1),
                             .anchor = any_word(),
                             .half_rows_to_horizon = below(2 * height)};
    plain_kernels.draw_wall(wall);
    wall.pixels.pixels = actual.data();
    GetParam()->draw_wall(wall);
    ASSERT_EQ(actual, expected) << "round " << round;
  }
}

TEST_P(EachKernels, CutOpeningsAsThePlainOnesDo) {
  for (int round = 0; round < 3000; ++round) {
    const int count = 1 + below(40);
    const int skipped = below(100);
    const auto edge = [&] { return sector::Edge{below(200) + any_real(below(2) == 0 ? 1 : 31), any_real(below(12))}; };
    const auto either = [&] { return below(2) == 0; };
    const sector::WallShape shape{{edge(), edge(), edge(), edge()}, {either(), either(), either(), either()}, either()};
    const std::vector before = any_rows(count, 200);
    const auto cut_by = [&](const Kernels& kernels) {
      const std::ptrdiff_t stride = std::ssize(before);
      std::vector openings = before;
      std::vector<sector::Rows> lines(6 * stride);
      const unsigned found = kernels.walls->cut(shape, {skipped, skipped + count}, {0, 200}, openings.data(),
                                                lines.data(), {&lines[stride], stride});
      for (int line = 0; line < 6; ++line)
        std::fill_n(&lines[line * stride + count], sector::column_slack, sector::Rows{});
      return std::tuple(found, openings, lines);
    };
    ASSERT_TRUE(cut_by(*GetParam()) == cut_by(plain_kernels)) << "round " << round;
  }
}

TEST_P(EachKernels, SampleWallsAsThePlainOnesDo) {
  std::vector<Angle> angles(140 + sector::column_slack);
  std::ranges::generate(angles, [&] { return Angle{any_word()}; });
  const auto any_fixed = [&] { return Fixed{static_cast<std::int32_t>(any_word())}; };
  for (int round = 0; round < 3000; ++round) {
    const int skipped = below(100);
    const Interval columns{skipped, skipped + 1 + below(40)};
    const sector::Shading shading{below(60), below(5), 31};
    const Fixed first_scale{256 + static_cast<int>(of_any_size(22))};
    const Fixed scale_step{(256 + static_cast<int>(of_any_size(22)) - first_scale.raw) / columns.end};
    const sector::ClassicRays classic{first_scale,  scale_step,    any_fixed(),     any_fixed(),
                                      {any_word()}, angles.data(), {below(1 << 17)}};
    const sector::PreciseRays precise{any_real(6), any_real(0),  any_real(8),
                                      any_real(1), any_real(17), 1.0 + of_any_size(14)};
    const auto sampled_by = [&](const Kernels& kernels) {
      std::vector lines(8, std::vector<std::int32_t>(columns.size() + sector::column_slack));
      kernels.walls->sample_classically(classic, columns, shading,
                                        {lines[0].data(), lines[1].data(), lines[2].data(), lines[3].data()});
      kernels.walls->sample_precisely(precise, columns, shading,
                                      {lines[4].data(), lines[5].data(), lines[6].data(), lines[7].data()});
      for (auto& line : lines) line.resize(columns.size());
      return lines;
    };
    ASSERT_EQ(sampled_by(*GetParam()), sampled_by(plain_kernels)) << "round " << round;
  }
}

TEST_P(EachKernels, ClipRowsAndFindTheirSpansAsThePlainOnesDo) {
  for (int round = 0; round < 400; ++round) {
    const int count = round % 4 == 0 ? 64 << below(2) : 1 + static_cast<int>(of_any_size(8));
    const int height = below(2) == 0 ? 6 : 600;
    const std::vector first = any_rows(count, height);
    const std::vector second = any_rows(count, height);
    const auto worked_by = [&](const sector::WallKernels& kernels) {
      std::vector copied = first;
      std::vector clipped = first;
      kernels.copy_rows(second.data(), count, copied.data());
      kernels.clip_rows(second.data(), count, round % 3 != 0, round % 5 != 0, clipped.data());
      GrowingList<sector::Crossing> crossings;
      kernels.find_spans(clipped.data(), {7, 7 + count}, crossings);
      std::vector<std::pair<int, int>> places;
      for (const auto [x, y] : crossings.items()) places.emplace_back(x, y);
      return std::tuple(copied, clipped, places, kernels.any_rows(clipped.data(), count));
    };
    ASSERT_TRUE(worked_by(*GetParam()->walls) == worked_by(sector::plain_wall_kernels)) << "round " << round;
  }
}

TEST_P(EachKernels, CopyPicturesAsThePlainOnesDo) {
  constexpr int stride = 100 + vector_slack;
  for (int round = 0; round < 100; ++round) {
    Bytes indices = noise(std::size_t{3} * 100);
    for (std::uint8_t& index : indices) index = below(2 + round) == 0 ? 0 : index;
    formats::Picture picture = formats::picture_from_rows(indices, 3, 100, 0);
    picture.pixels.resize(picture.pixels.size() + vector_slack);
    const int rows = 1 + below(100);
    Bytes expected = noise(std::size_t{3} * stride);
    Bytes actual = expected;
    plain_kernels.copy_picture(picture, {expected.data(), stride}, rows);
    GetParam()->copy_picture(picture, {actual.data(), stride}, rows);
    ASSERT_EQ(actual, expected) << "round " << round;
  }
}

TEST_P(EachKernels, TurnIndicesIntoWordsAsThePlainOnesDo) {
  formats::Palette colours;
  std::memcpy(colours.data(), noise(sizeof colours).data(), sizeof colours);
  WordPalette palette{};
  palette.set(colours);
  for (int length = 1; length < 200; ++length) {
    const int stride = 4 * length + below(5);
    Bytes from = noise(std::size_t{2} * length);
    // Some rows are noise, and some are enlarged from it.
    for (int x = 1; x < 2 * length; ++x)
      if (length % 3 != 0 && below(length % 3 * 8) != 0) from[x] = from[x - 1];
    Bytes actual = noise(std::size_t{2} * stride);
    Bytes expected = actual;
    plain_kernels.rows->to_words({from.data(), length}, {expected.data(), stride}, 2, length, palette);
    GetParam()->rows->to_words({from.data(), length}, {actual.data(), stride}, 2, length, palette);
    ASSERT_EQ(actual, expected) << length;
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
