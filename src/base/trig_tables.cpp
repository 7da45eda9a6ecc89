// The compiler computes the tables, so no C library's rounding reaches them. A test holds them to their checksums.
#include "base/trig_tables.hpp"

#include <numbers>

namespace mesquite {
namespace {

// The tables were made with this slightly wrong value, through single precision.
constexpr double table_pi = 3.141592657;
constexpr double true_pi = std::numbers::pi;

constexpr double exact_sine(double x) {
  const int half_turns = static_cast<int>(x / true_pi + (x < 0 ? -0.5 : 0.5));
  x -= half_turns * true_pi;
  double sum = 1;
  for (int n = 22; n > 0; n -= 2) sum = 1 - sum * x * x / (n * (n + 1));
  return half_turns % 2 == 0 ? x * sum : -x * sum;
}

// Euler's series, which gains a bit per term for slopes up to 1.
constexpr double exact_arctangent(double x) {
  const double ratio = x * x / (1 + x * x);
  double sum = 1;
  for (int n = 112; n > 0; n -= 2) sum = 1 + sum * ratio * n / (n + 1);
  return sum * x / (1 + x * x);
}

constexpr double single(double x) { return static_cast<float>(x); }
constexpr double radians_at(double step) { return single((step + 0.5) * table_pi * 2 / fine_steps); }

template <class Table>
constexpr Table tabulate(auto entry) {
  Table table{};
  auto* out = table.data();
  for (int i = 0, size = table.size(); i < size; ++i) out[i].raw = static_cast<decltype(out->raw)>(entry(i));
  return table;
}

}  // namespace

constexpr decltype(sine_table) sine_table =
    tabulate<std::remove_const_t<decltype(sine_table)>>([](int step) { return 65536 * exact_sine(radians_at(step)); });

constexpr decltype(tangent_table) tangent_table = tabulate<std::remove_const_t<decltype(tangent_table)>>([](int step) {
  const double angle = radians_at(step - 2048);
  return single(65536 * exact_sine(angle) / exact_sine(true_pi / 2 - angle));
});

constexpr decltype(arctangent_table) arctangent_table =
    tabulate<std::remove_const_t<decltype(arctangent_table)>>([](int slope) {
      return single(4294967295.0 * single(exact_arctangent(slope / double{slope_steps}) / (table_pi * 2)));
    });

}  // namespace mesquite
