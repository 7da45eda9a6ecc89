#include "games/quake3/shell/video_mode.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <utility>

#include <fmt/core.h>

namespace mesquite::games::quake3 {
namespace {

using Size = std::pair<int, int>;

// clang-format off
// By r_mode, whose -1 is for any other.
constexpr auto numbered_sizes = std::to_array<Size>({
    {320, 240}, {400, 300}, {512, 384}, {640, 480}, {800, 600}, {960, 720},
    {1024, 768}, {1152, 864}, {1280, 1024}, {1600, 1200}, {2048, 1536}, {856, 480}});
constexpr auto offered_sizes = std::to_array<Size>({
    {640, 480}, {800, 600}, {1024, 768}, {1280, 720}, {1280, 800}, {1280, 960}, {1280, 1024}, {1600, 900}, {1600, 1200},
    {1920, 1080}, {1920, 1200}, {2560, 1440}, {3840, 2160}});
// clang-format on

constexpr Size least_size{320, 200};
constexpr int greatest_side = 8192;

}  // namespace

void publish_video_mode(Cvars& cvars, const scene::Viewport& viewport, bool is_fullscreen) {
  const Size size{viewport.width, viewport.height};
  const auto* const numbered = std::ranges::find(numbered_sizes, size);
  std::set<Size> offered(offered_sizes.begin(), offered_sizes.end());
  offered.insert(size);
  std::string list;
  for (const auto& [width, height] : offered) list += fmt::format("{}{}x{}", list.empty() ? "" : " ", width, height);

  cvars.set("r_availableModes", list);
  cvars.set("r_mode", std::to_string(numbered != numbered_sizes.end() ? numbered - numbered_sizes.begin() : -1));
  cvars.set("r_customwidth", std::to_string(viewport.width));
  cvars.set("r_customheight", std::to_string(viewport.height));
  cvars.set("r_fullscreen", is_fullscreen ? "1" : "0");
}

std::optional<game::ShellWish> video_mode_wish(const Cvars& cvars, const scene::Viewport& viewport,
                                               bool is_fullscreen) {
  using enum game::ShellWish::Kind;
  if (cvars.integer("r_fullscreen") != 0)
    return is_fullscreen ? std::nullopt : std::optional(game::ShellWish{.kind = FillScreen});
  const int mode = cvars.integer("r_mode");
  const auto [width, height] = mode >= 0 && mode < std::ssize(numbered_sizes)
                                   ? numbered_sizes[mode]
                                   : Size{cvars.integer("r_customwidth"), cvars.integer("r_customheight")};
  if (width == viewport.width && height == viewport.height)
    return is_fullscreen ? std::optional(game::ShellWish{.kind = UseWindow}) : std::nullopt;
  return game::ShellWish{.kind = UseWindow,
                         .width = std::clamp(width, least_size.first, greatest_side),
                         .height = std::clamp(height, least_size.second, greatest_side)};
}

}  // namespace mesquite::games::quake3
