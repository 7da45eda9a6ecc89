#include "base/degrees.hpp"

#include <numbers>

namespace mesquite {
namespace {

constexpr double pi = std::numbers::pi;

// Taylor's series: of the cosine from power 0, or of the sine over its argument from power 1.
double series(double radians, int first_power) {
  double sum = 1;
  for (int power = first_power + 14; power > first_power; power -= 2)
    sum = 1 - sum * radians * radians / (power * (power - 1));
  return sum;
}

// From 0 to 1. Halving the angle twice makes the series converge quickly.
double arctangent(double slope) {
  for (int halving = 0; halving < 2; ++halving) slope /= 1 + std::sqrt(1 + slope * slope);
  double sum = 0;
  for (int power = 21; power > 0; power -= 2) sum = 1.0 / power - sum * slope * slope;
  return 4 * slope * sum;
}

}  // namespace

Vec3 heading(float degrees) {
  // Rounded as the games round it, which leaves a trace of the other axis at right angles.
  const double radians = static_cast<float>(degrees * (pi / 180));
  if (!(std::abs(radians) < 1e9)) return {1, 0, 0};
  const int quarters = rounded(radians / (pi / 2));
  const double rest = radians - quarters * (pi / 2);
  const auto cosine = static_cast<float>(series(rest, 0));
  const auto sine = static_cast<float>(rest * series(rest, 1));
  const Vec3 within_half = (quarters & 1) != 0 ? Vec3{-sine, cosine} : Vec3{cosine, sine};
  return (quarters & 2) != 0 ? -within_half : within_half;
}

double degrees_towards(double x, double y) {
  const double across = std::abs(x);
  const double along = std::abs(y);
  if (across == 0 && along == 0) return 0;
  double degrees = across == along ? 45 : arctangent(std::min(across, along) / std::max(across, along)) * (180 / pi);
  if (along > across) degrees = 90 - degrees;
  if (x < 0) degrees = 180 - degrees;
  return y < 0 ? -degrees : degrees;
}

float wrapped_degrees(float degrees) {
  return static_cast<float>((360.0 / 65536) * (truncated(degrees * (65536 / 360.0)) & 65535));
}

Vec3 between_angles(Vec3 from, Vec3 to, float part) {
  const auto turn = [](float change) { return change - 360 * std::round(change / 360); };
  return from + Vec3{turn(to.x - from.x), turn(to.y - from.y), turn(to.z - from.z)} * part;
}

Axes axes_of(Vec3 angles) {
  const Vec3 pitch = heading(angles.x);
  const Vec3 ahead = heading(angles.y);
  const Vec3 roll = heading(angles.z);
  const Vec3 level_right{ahead.y, -ahead.x, 0};
  const Vec3 unrolled_up{pitch.y * ahead.x, pitch.y * ahead.y, pitch.x};
  return {.forward = {pitch.x * ahead.x, pitch.x * ahead.y, -pitch.y},
          .right = level_right * roll.x - unrolled_up * roll.y,
          .up = unrolled_up * roll.x + level_right * roll.y};
}

}  // namespace mesquite
