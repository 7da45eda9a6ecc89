#include "apps/player/output/colours.hpp"

#include <algorithm>
#include <cmath>

#include "game/preferences.hpp"

namespace mesquite::player {
namespace {

using formats::Colour;

Colour for_each_channel(Colour colour, auto change) {
  const auto apply = [&](std::uint8_t value) { return static_cast<std::uint8_t>(std::lround(change(value))); };
  return {apply(colour.red), apply(colour.green), apply(colour.blue)};
}

}  // namespace

const formats::Palette& builtin_palette() {
  static constexpr formats::Palette palette{ink::night, ink::bark, ink::dust, ink::sand, ink::blossom};
  return palette;
}

std::uint8_t nearest_index(const formats::Palette& palette, Colour colour) {
  const auto distance = [&](Colour other) {
    const int red = other.red - colour.red;
    const int green = other.green - colour.green;
    const int blue = other.blue - colour.blue;
    return red * red + green * green + blue * blue;
  };
  return static_cast<std::uint8_t>(std::ranges::min_element(palette, {}, distance) - palette.begin());
}

formats::ColourMap translation(const formats::Palette& from, const formats::Palette& to, float brightness) {
  formats::ColourMap map{};
  std::ranges::transform(from, map.begin(), [&](Colour colour) {
    return nearest_index(to, for_each_channel(colour, [&](float value) { return value * brightness; }));
  });
  return map;
}

formats::Palette with_gamma(const formats::Palette& palette, int level) {
  if (level == 0) return palette;
  const float exponent = game::gamma_exponent(level);
  formats::Palette lifted;
  std::ranges::transform(palette, lifted.begin(), [&](Colour colour) {
    return for_each_channel(colour, [&](float value) { return 255 * std::pow(value / 255, exponent); });
  });
  return lifted;
}

}  // namespace mesquite::player
