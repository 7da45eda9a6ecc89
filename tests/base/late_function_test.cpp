#include "base/late_function.hpp"

#include <gtest/gtest.h>

#include "support/test_files.hpp"

namespace mesquite {
namespace {

TEST(LateFunction, CallsIntoItsLibrary) {
  const LateFunction<double(double, double)> power("libm.so.6", "pow");
  EXPECT_EQ(power(2, 5), 32);
  EXPECT_EQ(power(3, 2), 9);
}

TEST(LateFunction, AMissingLibraryIsNamed) {
  const LateFunction<void()> absent("libabsent.so.1", "anything");
  EXPECT_TRUE(test::data_error_from([&] { absent(); }).starts_with("libabsent.so.1: it cannot be loaded"));
}

}  // namespace
}  // namespace mesquite
