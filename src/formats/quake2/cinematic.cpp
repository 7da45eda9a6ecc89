#include "formats/quake2/cinematic.hpp"

#include <functional>
#include <queue>
#include <utility>

#include "base/error.hpp"
#include "formats/quake/checked_reader.hpp"

namespace mesquite::formats::quake2 {
namespace {

constexpr int pixel_values = 256;
enum class Command : std::uint8_t { Picture, PaletteAndPicture, End };

}  // namespace

Cinematic::Cinematic(File file) : file_(std::move(file)) {
  quake::CheckedReader in(file_.bytes, file_.name);
  width_ = in.between(1, max_cinematic_side, "width");
  height_ = in.between(1, max_cinematic_side, "height");
  sample_rate_ = in.between(0, 192'000, "sample rate");
  sample_size_ = in.between(0, 2, "samples' size");
  channels_ = in.between(0, 2, "number of channels");
  if (sample_rate_ == 0 || sample_size_ == 0) channels_ = 0;
  while (trees_.size() < pixel_values) trees_.push_back(grow_tree(in.take(pixel_values)));

  const auto samples_before = [&](std::size_t frame) { return frame * sample_rate_ / frames_per_second; };
  ByteSpan palette;
  try {
    for (std::uint32_t command = in.u32(); command < static_cast<std::uint32_t>(Command::End); command = in.u32()) {
      if (command == static_cast<std::uint32_t>(Command::PaletteAndPicture)) palette = in.take(3 * pixel_values);
      const std::size_t samples = samples_before(frames_.size() + 1) - samples_before(frames_.size());
      // The code begins with the number of pixels, which is known.
      const int size = in.between(4, 1 << 30, "frame's size");
      frames_.push_back({palette, in.take(size).subspan(4), in.take(samples * sample_size_ * channels_)});
    }
  } catch (const DataError&) {
    if (frames_.empty()) throw;
  }
  if (frames_.empty()) in.fail("it has no frames");
}

// Of two that are as rare, the lower number is taken first.
Cinematic::Tree Cinematic::grow_tree(ByteSpan counts) {
  using Branch = std::pair<int, std::uint16_t>;
  std::priority_queue<Branch, std::vector<Branch>, std::greater<>> rarest;
  for (int value = 0; value < pixel_values; ++value)
    if (counts[value] != 0) rarest.emplace(counts[value], value);
  Tree tree;
  for (int fork = 0; rarest.size() > 1; ++fork) {
    int count = 0;
    for (std::uint16_t& branch : tree.forks[fork]) {
      count += rarest.top().first;
      branch = rarest.top().second;
      rarest.pop();
    }
    rarest.emplace(count, pixel_values + fork);
  }
  if (!rarest.empty()) tree.root = rarest.top().second;
  return tree;
}

Bytes Cinematic::picture(std::size_t frame) const {
  const ByteSpan code = frames_[frame].code;
  Bytes pixels(width_ * height_);
  std::size_t bit = 0;
  unsigned node = 0;
  for (std::uint8_t& pixel : pixels) {
    const Tree& tree = trees_[node];
    for (node = tree.root; node >= pixel_values; ++bit) {
      if (bit / 8 == code.size()) return pixels;
      node = tree.forks[node - pixel_values][code[bit / 8] >> (bit % 8) & 1];
    }
    pixel = static_cast<std::uint8_t>(node);
  }
  return pixels;
}

Palette Cinematic::palette(std::size_t frame) const {
  Palette colours;
  ByteReader in(frames_[frame].palette, file_.name);
  for (Colour& colour : colours)
    if (!in.at_end()) colour = {in.u8(), in.u8(), in.u8()};
  return colours;
}

std::vector<std::int16_t> Cinematic::sound() const {
  std::vector<std::int16_t> samples;
  for (const Frame& frame : frames_) {
    for (ByteReader in(frame.sound, {}); !in.at_end();)
      samples.push_back(sample_size_ == 2 ? in.i16() : static_cast<std::int16_t>((in.u8() - 128) * 256));
  }
  return samples;
}

}  // namespace mesquite::formats::quake2
