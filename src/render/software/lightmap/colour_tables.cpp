#include "render/software/lightmap/colour_tables.hpp"

#include <algorithm>
#include <iterator>
#include <limits>

namespace mesquite::render::software::lightmap {
namespace {

int brightness(formats::Colour colour) { return colour.red + colour.green + colour.blue; }

// Finds the nearest of a palette's colours, but never a hole.
class ColourMatcher {
 public:
  explicit ColourMatcher(const formats::Palette& palette) {
    for (int index = 0; index < hole; ++index) entries_[index] = {palette[index], brightness(palette[index]), index};
    std::ranges::sort(entries_, {}, &Entry::brightness);
  }

  // It searches both ways from the same brightness, until that alone differs by too much.
  std::uint8_t nearest_to(formats::Colour wanted) const {
    const auto square = [](int value) { return value * value; };
    int best = std::numeric_limits<int>::max();  // The error, and below it the index.
    const auto search = [&](auto entry, const auto& end) {
      for (; entry != end && square(entry->brightness - brightness(wanted)) <= 3 * (best >> 8); ++entry) {
        const auto [red, green, blue] = entry->colour;
        const int error = square(red - wanted.red) + square(green - wanted.green) + square(blue - wanted.blue);
        best = std::min(best, error << 8 | entry->index);
      }
    };
    const auto* const middle = std::ranges::lower_bound(entries_, brightness(wanted), {}, &Entry::brightness);
    search(middle, entries_.end());
    search(std::reverse_iterator(middle), entries_.rend());
    return static_cast<std::uint8_t>(best);
  }

 private:
  struct Entry {
    formats::Colour colour;
    int brightness = 0;
    int index = 0;
  };

  std::array<Entry, hole> entries_;
};

void fill_blends(BlendTable& table, const formats::Palette& palette, int share) {
  constexpr int whole = ColourTables::opacity_steps;
  const ColourMatcher matcher(palette);
  const auto mix = [&](int front, int behind) {
    return static_cast<std::uint8_t>((front * share + behind * (whole - share) + whole / 2) / whole);
  };
  for (std::size_t front = 0; front < palette.size(); ++front) {
    std::ranges::transform(palette, table[front].begin(), [&, own = palette[front]](formats::Colour behind) {
      return matcher.nearest_to({mix(own.red, behind.red), mix(own.green, behind.green), mix(own.blue, behind.blue)});
    });
  }
}

}  // namespace

RgbPalette rgb_palette_of(const formats::Palette& palette) {
  RgbPalette colours;
  std::ranges::transform(palette, colours.begin(),
                         [](formats::Colour c) { return black | c.red << 16 | c.green << 8 | c.blue; });
  return colours;
}

PaletteMatch::PaletteMatch(const formats::Palette& palette) : indices_(1 << 18) {
  const ColourMatcher matcher(palette);
  const auto channel = [](std::size_t bits) { return static_cast<std::uint8_t>((bits & 63) * 255 / 63); };
  for (std::size_t i = 0; i < indices_.size(); ++i)
    indices_[i] = matcher.nearest_to({channel(i >> 12), channel(i >> 6), channel(i)});
}

const PaletteMatch& ColourTables::match() {
  if (!match_) match_ = std::make_unique<PaletteMatch>(colouring_->palette);
  return *match_;
}

void ColourTables::begin_frame(const std::shared_ptr<const scene::Colouring>& colouring) {
  constexpr std::size_t most_recolourings = 64;
  if (colouring_ != colouring) {
    *this = {};
    colouring_ = colouring;
    colours_ = holed_colours_ = rgb_palette_of(colouring->palette);
    holed_colours_[hole] = 0;
  }
  if (recoloured_.size() > most_recolourings) recoloured_.clear();
}

const BlendTable* ColourTables::blend(float opacity) {
  const int share = opacity < 1 ? std::max(rounded(opacity * opacity_steps), 1) : opacity_steps;
  if (share == opacity_steps) return nullptr;
  const auto [entry, is_new] = blends_.try_emplace(share);
  if (is_new) fill_blends(entry->second, colouring_->palette, share);
  return &entry->second;
}

const LightTables& ColourTables::light(const formats::ColourMap* recolour, bool has_holes) {
  if (has_holes && !holed_) {
    holed_ = std::make_unique<LightTables>(colouring_->light_tables);
    const std::uint8_t stand_in = ColourMatcher(colouring_->palette).nearest_to(colouring_->palette[hole]);
    for (formats::ColourMap& table : *holed_) {
      std::ranges::replace(table, hole, stand_in);
      table[hole] = hole;
    }
  }
  const LightTables& own = has_holes ? *holed_ : colouring_->light_tables;
  if (recolour == nullptr) return own;
  const auto [entry, is_new] = recoloured_.try_emplace({*recolour, has_holes});
  for (std::size_t level = 0; is_new && level < own.size(); ++level)
    std::ranges::transform(*recolour, entry->second[level].begin(), [&](int colour) { return own[level][colour]; });
  return entry->second;
}

}  // namespace mesquite::render::software::lightmap
