// The kinds of particles that the game throws. Colours are places in its palette.
#pragma once

#include "games/quake2/view/particles.hpp"

namespace mesquite::games::quake2 {

namespace hue {
inline constexpr Hues dust{0};
inline constexpr Hues smoke{4};
inline constexpr Hues black{0, 1};
inline constexpr Hues red{64};
inline constexpr Hues electric{116};
inline constexpr Hues water{176};
inline constexpr Hues green{208};
inline constexpr Hues fire{224};
inline constexpr Hues blood{232};
inline constexpr Hues motley{16, 4, 48};
}  // namespace hue

// clang-format off
namespace sprays {

inline constexpr float gravity = 40;
inline constexpr Vec3 body{16, 16, 28};

// Thrown once.
inline constexpr Spray splash{.scatter = all_axes(4), .reach = 32, .jitter = 20, .fall = gravity};
inline constexpr Spray sparks{.scatter = all_axes(4), .reach = 8, .jitter = 20, .fall = gravity};
inline constexpr Spray rising_sparks{.scatter = all_axes(4), .reach = 8, .jitter = 20, .fall = -gravity};
inline constexpr Spray bolt{.count = 40, .hues = hue::fire, .scatter = all_axes(4), .reach = 16, .speed = 30,
                            .jitter = 40, .fall = gravity};
inline constexpr Spray blast{.count = 256, .hues = hue::fire, .scatter = all_axes(16), .jitter = 192, .fall = gravity,
                             .life = 0.6F, .extra_life = 0.4F};
inline constexpr Spray dark_blast{.count = 128, .hues = hue::black, .scatter = all_axes(16), .jitter = 128,
                                  .fall = gravity, .life = 1.5F, .extra_life = 0.5F};
inline constexpr Spray fumes{.count = 20, .hues = hue::dust, .scatter = all_axes(2), .jitter = 7, .rise = 20};
inline constexpr Spray arrival{.count = 500, .scatter = body, .jitter = 20, .fall = gravity, .life = 1};
inline constexpr Spray respawn{.count = 64, .hues = {212, 4}, .scatter = all_axes(8), .jitter = 8, .fall = 8, .life = 1};
inline constexpr Spray teleport{.count = 1000, .hues = {7}, .scatter = body, .speed = 80, .jitter = 16, .fall = gravity,
                                .life = 0.3F, .extra_life = 0.14F, .shape = Spray::Shape::Burst};
inline constexpr Spray boss_teleport{.count = 4096, .hues = hue::motley, .scatter = {32, 32, 48}, .speed = 60,
                                     .rise = -85, .fall = -4 * gravity, .life = 1.7F, .extra_life = 1,
                                     .shape = Spray::Shape::Burst};
inline constexpr Spray widow_splash{.count = 256, .hues = hue::motley, .scatter = all_axes(32), .speed = 40,
                                    .life = 0.6F, .extra_life = 0.4F, .shape = Spray::Shape::Burst};

// Thrown with each of the server's frames.
inline constexpr Spray teleporter{.count = 8, .hues = {219, 1}, .scatter = {16, 16, 4}, .jitter = 12, .rise = 84,
                                  .fall = gravity, .life = 2, .extra_life = 0};
inline constexpr Spray trap{.count = 48, .hues = {224, 4}, .scatter = {8, 8, 32}, .speed = 50, .jitter = 15,
                            .life = 0.3F, .extra_life = 0.2F, .shape = Spray::Shape::Burst};

// Left along a way.
inline constexpr Spray embers{.hues = {224, 1}, .scatter = all_axes(1), .jitter = 5, .life = 0.3F, .extra_life = 0.2F};
inline constexpr Spray smoke{.hues = hue::smoke, .scatter = all_axes(2), .jitter = 8, .fall = -20, .life = 1,
                             .extra_life = 0.2F};
inline constexpr Spray exhaust{.hues = {220, 4}, .scatter = all_axes(5), .jitter = 20, .fall = gravity, .life = 1,
                               .extra_life = 0.2F};
inline constexpr Spray gore{.hues = hue::blood, .scatter = all_axes(2), .jitter = 8, .rise = -gravity, .life = 1,
                            .extra_life = 0.4F};
inline constexpr Spray banner{.scatter = all_axes(16), .jitter = 5, .life = 0.8F, .extra_life = 0.2F};
inline constexpr Spray ions{.hues = {228, 4}, .jitter = 8, .life = 0.3F, .extra_life = 0.2F, .opacity = 0.5F};
inline constexpr Spray shadow{.hues = hue::black, .scatter = {0, 0, 8}, .rise = 5, .extra_life = 0};
inline constexpr Spray bubbles{.hues = hue::smoke, .scatter = all_axes(2), .jitter = 5, .rise = 6, .life = 1,
                               .extra_life = 0.2F};
inline constexpr Spray boiling{.hues = hue::smoke, .scatter = all_axes(2), .jitter = 10, .rise = 20, .life = 1,
                               .extra_life = 0.1F};
inline constexpr Spray rail_core{.hues = {0, 16}, .scatter = all_axes(3), .jitter = 3, .life = 0.6F, .extra_life = 0.2F};
inline constexpr Spray rail_coil{.hues = hue::electric, .speed = 6, .life = 1, .extra_life = 0.2F};
inline constexpr Spray force_wall{.scatter = all_axes(3), .rise = -40, .life = 3, .extra_life = 0.5F};
inline constexpr Spray marker{.hues = hue::electric, .life = 10, .extra_life = 0};

constexpr Spray steam(int count, std::uint8_t colour, float speed) {
  return {.count = count, .hues = {colour}, .scatter = all_axes(speed / 10), .speed = speed, .jitter = speed / 3,
          .fall = gravity / 2};
}

}  // namespace sprays
// clang-format on

}  // namespace mesquite::games::quake2
