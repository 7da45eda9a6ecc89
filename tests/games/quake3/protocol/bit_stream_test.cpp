#include "games/quake3/protocol/bit_stream.hpp"

#include <random>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

namespace mesquite::games::quake3 {
namespace {

// A bit at a time.
void append_plainly(std::vector<bool>& bits, std::uint32_t value, int width) {
  for (int bit = 0; bit < width % 8; ++bit, value >>= 1) bits.push_back((value & 1) != 0);
  for (int byte = 0; byte < width / 8; ++byte, value >>= 8) {
    for (unsigned code = marked_byte_codes[value & 0xFF]; code > 1; code >>= 1) bits.push_back((code & 1) != 0);
  }
}

TEST(BitStream, NumbersOfEveryWidthAreWrittenAsPlainlyAndComeBack) {
  std::mt19937 random(1);
  for (int round = 0; round < 200; ++round) {
    std::vector<std::pair<std::uint32_t, int>> numbers(random() % 60);
    BitWriter out;
    std::vector<bool> bits;
    for (auto& [value, width] : numbers) {
      value = random();
      width = 1 + static_cast<int>(random() % 32);
      out.number(static_cast<std::int32_t>(value), width);
      append_plainly(bits, value, width);
    }
    Bytes plain(bits.size() / 8 + 1);
    for (std::size_t bit = 0; bit < bits.size(); ++bit) plain[bit / 8] |= (bits[bit] ? 1 : 0) << (bit % 8);
    ASSERT_EQ(as_text(out.bytes()), as_text(plain));

    BitReader in(plain);
    for (const auto& [value, width] : numbers)
      ASSERT_EQ(static_cast<std::uint32_t>(in.number(width)), value & (~0U >> (32 - width)));
    ASSERT_FALSE(in.has_failed());
    in.i32();
    in.i32();
    ASSERT_TRUE(in.has_failed());
  }
}

TEST(BitStream, TextIsMadeHarmlessAndKeptWithinItsLimit) {
  BitWriter out;
  out.text("100% caf\xE9");
  out.text(std::string(3000, 'a'), max_big_text_size);
  out.text(std::string(3000, 'b'));
  BitReader in(out.bytes());
  EXPECT_EQ(in.text(), "100. caf.");
  EXPECT_EQ(in.text(), std::string(max_text_size, 'a'));
  EXPECT_EQ(in.text(max_big_text_size), std::string(max_text_size, 'b'));
  EXPECT_FALSE(in.has_failed());
}

TEST(BitStream, AFullWriterOverflowsAndAnEmptyReaderFails) {
  BitWriter out;
  for (std::size_t i = 0; i < max_message_size; ++i) out.i32(0x15151515);
  EXPECT_TRUE(out.has_overflowed());
  EXPECT_EQ(out.bytes().size(), max_message_size);

  BitReader in({});
  EXPECT_EQ(in.text(), "");
  EXPECT_TRUE(in.has_failed());
}

}  // namespace
}  // namespace mesquite::games::quake3
