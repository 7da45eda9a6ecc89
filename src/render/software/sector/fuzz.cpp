#include "render/software/sector/fuzz.hpp"

#include <algorithm>
#include <string_view>

namespace mesquite::render::software::sector {
namespace {

// Which neighbour each pixel copies.
constexpr std::string_view pattern = "v^v^vv^vv^vvv^vvv^^^^v^^vvvv^v^vv^^vv^^^^vvvv^vv^v";

// Far from any pattern that the eye could follow.
unsigned scrambled(unsigned number) { return number * 0x9E37'79B1 >> 16; }

}  // namespace

void Fuzz::draw(int x, Interval rows, Strip& strip) {
  const Screen& screen = sight_.screen();
  const Interval all = screen.area.rows;
  const int grain = screen.fuzz_grain;
  // The first and last rows lack a neighbour.
  const Interval fuzzed = rows & Interval{all.first + 1, all.end - 1};
  if (fuzzed.empty()) return;

  // The original runs through the pattern in the order of drawing. Strips cannot, so there it goes by place, and in
  // specks as large as the original's.
  std::size_t place =
      (screen.is_classic ? phase_ : phase_ + scrambled(x / grain) + fuzzed.first / grain) % pattern.size();
  if (screen.is_classic) phase_ = place + fuzzed.size();

  std::uint8_t* pixels = strip.at(x, 0);
  const formats::ColourMap& darker = sight_.lighting().fuzz();
  if (grain == 1) {
    for (int y = fuzzed.first; y < fuzzed.end; ++y) {
      pixels[y] = darker[pixels[y + (pattern[place] == 'v' ? 1 : -1)]];
      if (++place == pattern.size()) place = 0;
    }
    return;
  }
  for (int top = fuzzed.first / grain * grain; top < fuzzed.end; top += grain) {
    const Interval speck = Interval{top, top + grain} & fuzzed;
    const int offset = std::clamp(pattern[place] == 'v' ? grain : -grain, all.first - speck.first, all.end - speck.end);
    for (int y = speck.first; y < speck.end; ++y) pixels[y] = darker[pixels[y + offset]];
    if (++place == pattern.size()) place = 0;
  }
}

}  // namespace mesquite::render::software::sector
