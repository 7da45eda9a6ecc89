#include "terrain/build/painter.hpp"

#include <algorithm>

#include "terrain/build/generator.hpp"
#include "terrain/build/noise.hpp"

namespace mesquite::terrain {
namespace {

// Red, green and blue.
constexpr Vec3 meadow{92, 122, 54};
constexpr Vec3 dry_grass{142, 138, 78};
constexpr Vec3 moor{128, 114, 84};
constexpr Vec3 sand{190, 176, 134};
constexpr Vec3 trees{40, 70, 38};
constexpr Vec3 stone{122, 114, 108};
constexpr Vec3 snow{226, 231, 240};
constexpr Vec3 shallows{66, 122, 134};
constexpr Vec3 deeps{24, 60, 98};

// The finest whose samples are no closer than the texels.
int level_for_colours(const Header& header) {
  int level = 0;
  while (level + 1 < header.heights.levels() && (header.heights.size_at(level).x > header.colours.size.x ||
                                                 header.heights.size_at(level).y > header.colours.size.y))
    ++level;
  return level;
}

// The grain of the ground, finer than the heights. Its periods share no multiple, so no grid shows.
class Grain {
 public:
  Grain(Cell page, std::uint32_t seed) {
    for (const auto& [period, size] : {std::pair(13.7, 0.45F), {4.3, 0.4F}, {1.9, 0.25F}}) {
      const Spread across(page.x * page_side / period, 1 / period);
      const Spread down(page.y * page_side / period, 1 / period);
      octaves_.emplace_back(across, down, [&, gain = size, salt = seed++](int x, int y) {
        return gain * white_noise(across.first_node + x, down.first_node + y, salt);
      });
    }
  }

  void fill(int y, Line& line) const {
    const auto coarse = octaves_[0].line(y);
    const auto middle = octaves_[1].line(y);
    const auto fine = octaves_[2].line(y);
    for (int x = 0; x < line_length; ++x) line[x] = coarse(x) + middle(x) + fine(x);
  }

 private:
  std::vector<Field> octaves_;
};

// Each cover is there where its value, with the grain, is above zero.
enum Trait : std::uint8_t { Light, Red, Green, Blue, Forest, Rock, Snow, Water, TraitCount };

// A call would keep the loops around it from being vectorised.
[[gnu::always_inline]] inline std::uint32_t packed(Vec3 colour) {
  const auto byte = [](float value) {
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative, and lround is a call.
    return static_cast<std::uint32_t>(static_cast<int>(saturated(value / 255) * 255 + 0.5F));
  };
  return 0xFF00'0000 | byte(colour.x) << 16 | byte(colour.y) << 8 | byte(colour.z);
}

std::array<std::uint32_t, page_side> made_up_line(const std::array<Line, TraitCount>& traits, const Line& grain,
                                                  const Line& next_grain) {
  std::array<std::uint32_t, page_side> colours;
  for (int x = 0; x < page_side; ++x) {
    const float bump = next_grain[x + 1] - grain[x];
    const auto cover = [&](Trait trait, float raggedness) {
      return saturated(traits[trait][x] + raggedness * grain[x] + 0.5F);
    };
    const Vec3 soil{traits[Red][x], traits[Green][x], traits[Blue][x]};
    Vec3 colour = between(soil * (1 + 0.08F * grain[x] + 0.08F * bump), trees * (1 + 0.9F * bump), cover(Forest, 3));
    colour = between(colour, stone * (1 + 0.14F * grain[x] + 0.4F * bump), cover(Rock, -2));
    colour = between(colour, snow * (1 + 0.04F * bump), cover(Snow, 2.5F));
    colours[x] = packed(between(colour * traits[Light][x], soil * (1 + 0.03F * bump), cover(Water, 0.4F)));
  }
  return colours;
}

std::uint32_t lit(std::uint32_t colour, float light) {
  const auto channel = [&](int shift) { return static_cast<float>(static_cast<int>(colour >> shift & 0xFF)); };
  return packed(Vec3{channel(16), channel(8), channel(0)} * light);
}

}  // namespace

struct Painter::Ground {
  std::array<float, TraitCount> traits;
};

Painter::Painter(const Draft& draft, const Recipe& recipe, WorkerPool& pool)
    : header_(draft.header()),
      recipe_(recipe),
      pool_(pool),
      relief_(draft, level_for_colours(header_)),
      lowest_(generated_lowest),
      highest_(generated_highest) {
  if (recipe.generated_side != 0) return;
  constexpr int levels_below_top = 5;
  Relief overview(draft, std::max(header_.heights.levels() - 1 - levels_below_top, 0));
  overview.hold_rows(0, overview.size().y, pool);
  lowest_ = highest_ = overview.at(0, 0);
  for (int y = 0; y < overview.size().y; ++y) {
    for (int x = 0; x < overview.size().x; ++x) {
      lowest_ = std::min(lowest_, overview.at(x, y));
      highest_ = std::max(highest_, overview.at(x, y));
    }
  }
}

Spread Painter::spread(int page, int texels, int cells) const {
  const double shrink = std::ldexp(1, -relief_.level());
  const double step = (cells - 1.0) / texels;
  return {((page * page_side + 0.5) * step + 0.5) * shrink - 0.5, step * shrink};
}

void Painter::move_to_row(int row) {
  const Spread down = spread(row, header_.colours.size.y, header_.heights.size.y);
  relief_.hold_rows(down.first_node - 1, down.first_node + down.nodes(), pool_);
}

Painter::Ground Painter::ground_at(int x, int y) const {
  const auto run = [&](double metres) { return static_cast<float>(metres * (2 << relief_.level())); };
  const float east_run = run(header_.metres_per_cell().x);
  const float height = relief_.at(x, y);
  const std::array around{relief_.at(x - 1, y), relief_.at(x + 1, y), relief_.at(x, y - 1), relief_.at(x, y + 1)};
  const Vec3 normal =
      normalised({(around[0] - around[1]) / east_run, (around[2] - around[3]) / run(header_.metres_per_cell().y), 1});
  const float hollow = std::clamp((around[0] + around[1] + around[2] + around[3] - 4 * height) / east_run, -0.5F, 0.5F);
  // Level ground keeps its colour.
  const float sunshine = std::clamp(dot(normal, header_.sun) / header_.sun.z, 0.0F, 1.5F);
  const float light = 0.42F + 0.58F * sunshine - 0.3F * hollow;

  const auto patches = [&](double period, std::uint32_t salt) {
    return smooth_noise((0.8 * x + 0.6 * y) / period, (0.8 * y - 0.6 * x) / period, recipe_.seed + salt).value;
  };
  const float damp = 0.55F * patches(97, 10) + 0.3F * patches(23.3, 11) + 0.2F * patches(6.1, 12);
  const float shore = std::max(lowest_, 0.0F);
  const float altitude = (height - shore) / std::max(highest_ - shore, header_.height_step);
  const float steepness = 1 - normal.z;
  const bool has_sea = lowest_ < 0;

  Vec3 soil = between(between(dry_grass, meadow, saturated(0.65F + damp)), moor, saturated((altitude - 0.25F) * 4));
  if (has_sea) soil = between(sand, soil, saturated(altitude * 250));
  if (has_sea && height < 0) soil = between(shallows, deeps, saturated(2.5F * height / lowest_));
  return {
      {light, soil.x, soil.y, soil.z,
       9 * (damp + hollow - 0.05F) - 60 * std::max(altitude - 0.24F, 0.0F) - (has_sea && altitude < 0.004F ? 9.0F : 0),
       22 * (steepness - 0.21F) + 7 * std::max(altitude - 0.35F, 0.0F) - 3 * hollow,
       30 * (altitude - 0.55F + 0.08F * damp) - 22 * (steepness - 0.15F) + 8 * hollow,
       has_sea && height < 0 ? 3.0F : -3.0F}};
}

void Painter::paint(Cell page, Page& colours) const {
  const bool has_gaps = std::ranges::find(colours, 0) != colours.end();
  if (!has_gaps && (recipe_.is_image_shaded || recipe_.heights.empty())) return;

  const Spread across = spread(page.x, header_.colours.size.x, header_.heights.size.x);
  const Spread down = spread(page.y, header_.colours.size.y, header_.heights.size.y);
  std::vector<Ground> nodes;
  nodes.reserve(across.nodes() * down.nodes());
  for (int y = 0; y < down.nodes(); ++y) {
    for (int x = 0; x < across.nodes(); ++x) nodes.push_back(ground_at(across.first_node + x, down.first_node + y));
  }
  std::vector<Field> fields;
  fields.reserve(TraitCount);
  for (int trait = 0; trait < (has_gaps ? TraitCount : 1); ++trait)
    fields.emplace_back(across, down, [&](int x, int y) { return nodes[y * across.nodes() + x].traits[trait]; });

  const Grain grain(page, recipe_.seed);
  std::array<Line, 2> grains{};
  grain.fill(0, grains[0]);
  std::array<Line, TraitCount> traits{};
  std::array<std::uint32_t, page_side> made_up{};
  for (int y = 0; y < page_side; ++y) {
    for (std::size_t trait = 0; trait < fields.size(); ++trait) {
      const auto value_at = fields[trait].line(y);
      for (int x = 0; x < page_side; ++x) traits[trait][x] = value_at(x);
    }
    if (has_gaps) {
      grain.fill(y + 1, grains[(y + 1) % 2]);
      made_up = made_up_line(traits, grains[y % 2], grains[(y + 1) % 2]);
    }
    const std::span line(&colours[y * page_side], page_side);
    if (recipe_.image.empty()) {
      std::ranges::copy(made_up, line.begin());
      continue;
    }
    for (int x = 0; x < page_side; ++x)
      line[x] = line[x] == 0 ? made_up[x] : lit(line[x], recipe_.is_image_shaded ? 1 : traits[Light][x]);
  }
}

}  // namespace mesquite::terrain
