#include <gtest/gtest.h>

#include "base/bytes.hpp"
#include "base/trig_tables.hpp"

namespace mesquite {
namespace {

std::uint32_t checksum_of(const auto& table) {
  return checksum({reinterpret_cast<const std::uint8_t*>(table.data()), sizeof(table)});
}

TEST(Fixed, SumsWrap) { EXPECT_EQ(Fixed::highest() + Fixed{1}, Fixed::lowest()); }

TEST(Fixed, ProductsRoundDownAndQuotientsTowardsZero) {
  EXPECT_EQ(Fixed{-1} * Fixed{1}, Fixed{-1});
  EXPECT_EQ(Fixed{-1} / 2_fx, Fixed{});
  EXPECT_EQ(Fixed{-3} / 2, Fixed{-1});
}

TEST(Fixed, DivisionSaturatesFrom16384) {
  EXPECT_EQ(16383_fx / 1_fx, 16383_fx);
  EXPECT_EQ(16384_fx / 1_fx, Fixed::highest());
  EXPECT_EQ(-1_fx / Fixed{}, Fixed::lowest());
  EXPECT_EQ(Fixed::lowest() / Fixed{}, Fixed::lowest());
}

TEST(TrigTables, EqualTheOriginals) {
  EXPECT_EQ(checksum_of(sine_table), 0x2fe055daU);
  EXPECT_EQ(checksum_of(tangent_table), 0x35f9664bU);
  EXPECT_EQ(checksum_of(arctangent_table), 0xee42ab92U);
}

TEST(TrigTables, DirectionUndoesSineAndCosine) {
  for (int degrees = 0; degrees < 360; ++degrees) {
    const Angle angle = Angle::from_degrees(degrees);
    const Angle error = direction_of(100_fx * cosine(angle), 100_fx * sine(angle)) - angle;
    EXPECT_LT(std::abs(error.to_signed()), (1_deg / 10).to_signed()) << degrees;
  }
}

}  // namespace
}  // namespace mesquite
