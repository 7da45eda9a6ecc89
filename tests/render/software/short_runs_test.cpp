#include "render/software/short_runs.hpp"

#include <algorithm>
#include <numeric>

#include <gtest/gtest.h>

#include "base/bytes.hpp"

namespace mesquite::render::software {
namespace {

TEST(ShortRuns, AreCopiedWholeAndNoFurther) {
  for (std::size_t count = 1; count <= 130; ++count) {
    Bytes from(count);
    std::iota(from.begin(), from.end(), 1);
    Bytes expected(count + 2);
    Bytes actual = expected;
    std::ranges::copy(from, expected.begin() + 1);
    copy_run(from.data(), count, &actual[1]);
    ASSERT_EQ(actual, expected) << count;
  }
}

}  // namespace
}  // namespace mesquite::render::software
