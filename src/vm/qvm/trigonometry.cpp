#include "vm/qvm/trigonometry.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>

#include "vm/qvm/arithmetic.hpp"

namespace mesquite::vm::qvm {
namespace {

constexpr double pi = std::numbers::pi;

// Taylor's coefficients for every other power: of the cosine from 0, or of the sine from 1.
constexpr std::array<double, 8> wave_series(int power) {
  std::array<double, 8> terms{1};
  for (std::size_t i = 1; i < terms.size(); ++i) {
    power += 2;
    terms[i] = -terms[i - 1] / (power * (power - 1));
  }
  return terms;
}

constexpr std::array<std::array<double, 8>, 2> sine_and_cosine_series{wave_series(1), wave_series(0)};

constexpr auto arctangent_series = [] {
  std::array<double, 16> terms{};
  for (std::size_t i = 0; i < terms.size(); ++i) terms[i] = (i % 2 == 0 ? 1.0 : -1.0) / (2.0 * i + 1);
  return terms;
}();

// Even and odd terms are summed side by side, which halves the wait.
template <std::size_t count>
double sum(const std::array<double, count>& terms, double x) {
  double even = terms[count - 2];
  double odd = terms[count - 1];
  for (std::size_t i = count - 2; i > 0; i -= 2) {
    even = even * (x * x) + terms[i - 2];
    odd = odd * (x * x) + terms[i - 1];
  }
  return even + odd * x;
}

// The sine of the angle and so many right angles more.
float wave(double angle, int right_angles) {
  if (!(std::abs(angle) < 1e8)) [[unlikely]] {
    if (!std::isfinite(angle)) return real_of(invalid_real);
    angle = std::fmod(angle, 2 * pi);
  }
  // The first part of a right angle is short enough for its multiples to be exact.
  constexpr double coarse = 0x1.921fb5p0;
  constexpr double fine = 0x1.110b4611a6263p-26;
  const auto nearest = static_cast<std::int32_t>(angle * (2 / pi) + std::copysign(0.5, angle));
  const double rest = angle - nearest * coarse - nearest * fine;
  // Tables, because which quadrant comes next cannot be predicted.
  const int quadrant = (nearest + right_angles) & 3;
  const std::array<double, 4> factors{rest, 1, -rest, -1};
  return static_cast<float>(factors[quadrant] * sum(sine_and_cosine_series[quadrant & 1], rest * rest));
}

}  // namespace

float sine(float angle) { return wave(angle, 0); }
float cosine(float angle) { return wave(angle, 1); }

float arctangent(float y, float x) {
  if (std::isnan(x) || std::isnan(y)) return real_of(invalid_real);
  const double across = std::abs(x);
  const double along = std::abs(y);
  double slope = along == 0 ? 0 : 1;
  if (across != along) slope = std::min(across, along) / std::max(across, along);
  // Measured from the diagonal where that is nearer, so that the series converges quickly.
  const bool is_near_diagonal = slope > std::numbers::sqrt2 - 1;
  if (is_near_diagonal) slope = (slope - 1) / (slope + 1);
  double angle = slope * sum(arctangent_series, slope * slope) + (is_near_diagonal ? pi / 4 : 0);
  if (along > across) angle = pi / 2 - angle;
  if (std::signbit(x)) angle = pi - angle;
  return std::copysign(static_cast<float>(angle), y);
}

}  // namespace mesquite::vm::qvm
