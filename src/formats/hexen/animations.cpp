#include "formats/hexen/animations.hpp"

#include <fmt/core.h>

namespace mesquite::formats::hexen {
namespace {

constexpr int largest_picture_number = 32767;

AnimationFrame read_frame(Words& words) {
  AnimationFrame frame{.offset =
                           words.number("a picture's number", -largest_picture_number, largest_picture_number) - 1};
  if (words.accept("rand")) {
    frame.tics = words.number("the shortest time", 0, largest_picture_number);
    frame.choices = words.number("the longest time", frame.tics, largest_picture_number) - frame.tics + 1;
  } else if (words.accept("tics")) {
    frame.tics = words.number("a time", 0, largest_picture_number);
  } else {
    words.fail("a picture's number must be followed by 'tics' or 'rand'");
  }
  return frame;
}

}  // namespace

std::vector<Animation> read_animations(Words& words) {
  std::vector<Animation> animations;
  while (!words.at_end()) {
    const bool is_flat = words.accept("flat");
    if (!is_flat && !words.accept("texture")) {
      words.skip_unknown();
      continue;
    }
    if (animations.size() == max_animations) words.fail(fmt::format("it has more than {} animations", max_animations));
    Animation animation{.is_flat = is_flat, .picture = words.word("a picture's name")};
    while (words.accept("pic")) animation.frames.push_back(read_frame(words));
    if (!animation.frames.empty()) animations.push_back(std::move(animation));
  }
  return animations;
}

}  // namespace mesquite::formats::hexen
