#include <limits>

#include <gtest/gtest.h>

#include "base/byte_reader.hpp"
#include "base/byte_writer.hpp"
#include "base/decode_text.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "support/test_files.hpp"

namespace mesquite {
namespace {

using namespace std::string_view_literals;
using test::data_error_from;

TEST(ByteReader, ReadsLittleEndianWithSigns) {
  const Bytes bytes{0xff, 0x34, 0x12, 0x00, 0x80, 0x78, 0x56, 0x34, 0xf2};
  ByteReader in(bytes, "a");
  EXPECT_EQ(in.i8(), -1);
  EXPECT_EQ(in.u16(), 0x1234);
  EXPECT_EQ(in.i16(), -32768);
  EXPECT_EQ(in.u32(), 0xf234'5678U);
  EXPECT_TRUE(in.at_end());
}

TEST(ByteReader, ReadsBackWhatWasWritten) {
  std::mt19937_64 random(1);
  for (int round = 0; round < 200; ++round) {
    const std::uint64_t value = random();
    const Bytes bytes = ByteWriter().write(value).u32(value).name8("Sky1").u16(value).u8(value).release();
    ByteReader in(bytes, "a");
    EXPECT_EQ(in.read<std::uint64_t>(), value);
    EXPECT_EQ(in.i32(), static_cast<std::int32_t>(value));
    EXPECT_EQ(in.name8().text(), "SKY1");
    EXPECT_EQ(in.i16(), static_cast<std::int16_t>(value));
    EXPECT_EQ(in.u8(), value & 0xff);
  }
}

TEST(ByteReader, NeverPassesTheEnd) {
  const Bytes bytes(6);
  ByteReader in(bytes, "a");
  in.seek(3);
  EXPECT_THROW(in.u32(), DataError);
  EXPECT_THROW(in.seek(7), DataError);
  EXPECT_THROW(in.skip(std::numeric_limits<std::size_t>::max()), DataError);
  EXPECT_THROW(in.expect_entries(std::size_t{1} << 63, 2), DataError);
  EXPECT_NO_THROW(in.expect_entries(1, 3));
  EXPECT_EQ(in.take(3).data(), &bytes[3]);
}

TEST(ByteReader, ErrorsNameThePlaceTheCauseAndTheRemedy) {
  ByteReader in({}, "castle.wad: THINGS", "Re-save it.");
  in.begin_entry(12);
  EXPECT_EQ(data_error_from([&] { in.u16(); }),
            "castle.wad: THINGS entry 12: it is truncated: it needs 2 bytes, but has 0. Re-save it.");
}

TEST(Checksum, IsCrc32AndCanBeContinued) {
  EXPECT_EQ(checksum(bytes_of("123456789")), 0xcbf4'3926U);
  EXPECT_EQ(checksum(bytes_of("6789"), checksum({}, checksum(bytes_of("12345")))), 0xcbf4'3926U);
}

TEST(Text, LetterCaseIsAsciiAlone) {
  EXPECT_EQ(to_upper("`az{ é"), "`AZ{ é");
  EXPECT_EQ(to_lower("@AZ[ É"), "@az[ É");
  EXPECT_TRUE(equal_ignoring_case("Doom2.WAD", "DOOM2.wad"));
  EXPECT_FALSE(equal_ignoring_case("doom", "doom2"));
}

TEST(Text, TrimmingKeepsInnerSpaces) {
  EXPECT_EQ(trim("\t a b \r\n"), "a b");
  EXPECT_EQ(trim(" \n"), "");
}

TEST(Text, PrintableTextHasNoControlCharacters) { EXPECT_EQ(printable("\x1b[2J\t\0\x7fкарта"sv), "?[2J???карта"); }

TEST(Text, PrintableTextIsUtf8ThatCannotSteerATerminal) {
  EXPECT_EQ(printable("\xc2\x9b|\x9b|\xc0\xaf|\xed\xa0\x80|\xf4\x90\x80\x80|\xe2\x80\xa8|\xe2\x82"),
            "??|?|??|???|????|???|??");
  EXPECT_EQ(printable("é€\xf0\x9f\x8c\xb5"), "é€\xf0\x9f\x8c\xb5");
}

TEST(Text, EveryEditorsFileDecodesAlike) {
  for (const std::string_view saved :
       {"a\né\n"sv, "a\r\né\r\n"sv, "a\ré\r"sv, "a\r\r\né\n\x1a"sv, "\xef\xbb\xbf\x61\né\n"sv,
        "\xff\xfe\x61\0\r\0\n\0\xe9\0\n\0"sv, "\xfe\xff\0a\0\n\0\xe9\0\n"sv}) {
    EXPECT_EQ(decode_text(bytes_of(saved), "a.txt"), "a\né\n") << printable(saved);
  }
}

TEST(Text, BrokenUtf16IsNamed) {
  EXPECT_EQ(data_error_from([] { decode_text(bytes_of("\xff\xfe\x61\0b"sv), "a.txt"); }),
            "a.txt: its UTF-16 text is broken at byte 4. Save it again as UTF-8.");
}

}  // namespace
}  // namespace mesquite
