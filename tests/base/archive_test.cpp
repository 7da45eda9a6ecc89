#include "base/archive.hpp"

#include <gtest/gtest.h>

#include "base/fixed.hpp"
#include "base/pool.hpp"
#include "support/test_files.hpp"

namespace mesquite {
namespace {

using testing::IsSubstring;

enum class Colour : std::uint8_t { Red, Green, Count };
using NodeId = Id<struct NodeTag>;

// One field of every kind that an archive takes apart.
struct Sample {
  bool flag = false;
  std::int64_t number = 0;
  Colour colour = Colour::Red;
  NodeId next;
  std::string name;
  std::array<Fixed, 2> corner;
  std::vector<std::vector<std::int16_t>> rows;
  std::optional<std::uint16_t> count;
  std::variant<std::int8_t, std::string> choice;

  friend bool operator==(const Sample&, const Sample&) = default;
};

void fields(auto& archive, Sample& sample) {
  archive(sample.flag, sample.number, sample.colour, sample.next, sample.name, sample.corner, sample.rows, sample.count,
          sample.choice);
}

Sample random_sample(std::mt19937& random) {
  const auto next = [&] { return static_cast<std::int32_t>(random()); };
  Sample sample{.flag = next() % 2 == 0,
                .number = next() * 1000LL,
                .colour = static_cast<Colour>(random() % 2),
                .next = NodeId(next()),
                .name = std::string(random() % 9, '\xe9'),
                .corner = {Fixed{next()}, Fixed{next()}}};
  sample.rows.resize(random() % 4);
  for (auto& row : sample.rows) row = {static_cast<std::int16_t>(next()), -1};
  if (next() % 2 == 0) sample.count = static_cast<std::uint16_t>(next());
  if (next() % 2 == 0) sample.choice = sample.name;
  return sample;
}

Bytes written(const auto& value) {
  ArchiveWriter out;
  out.write(value);
  return out.release();
}

// Empty if all went well.
std::string read_into(auto& value, const Bytes& bytes) {
  return test::data_error_from([&] {
    ArchiveReader in(bytes, "a.save");
    in(value);
    in.require(in.at_end(), "bytes are left");
  });
}

TEST(Archive, ReadingReplacesWhateverWasThere) {
  std::mt19937 random(1);
  for (int round = 0; round < 500; ++round) {
    const Sample original = random_sample(random);
    Sample copy = random_sample(random);
    ASSERT_EQ(read_into(copy, written(original)), "");
    ASSERT_TRUE(copy == original) << round;
  }
}

// Saves hold these bytes.
TEST(Archive, TheLayoutNeverChanges) {
  const Sample sample{true, -2, Colour::Green, NodeId(3), "a", {Fixed{4}, Fixed{5}}, {{6}}, 7, "b"};
  ByteWriter expected;
  expected.u8(1).u32(-2).u32(-1).u8(1).u32(3).u32(1).u8('a').u32(4).u32(5);
  expected.u32(1).u32(1).u16(6).u8(1).u16(7).u8(1).u32(1).u8('b');
  EXPECT_EQ(written(sample), expected.bytes());
}

TEST(Archive, ValuesOutOfRangeAreRefused) {
  Sample sample;
  EXPECT_PRED_FORMAT2(IsSubstring, "out of range", read_into(sample.colour, {2}));
  EXPECT_PRED_FORMAT2(IsSubstring, "out of range", read_into(sample.choice, {2, 0}));
  EXPECT_PRED_FORMAT2(IsSubstring, "claims 4294967295 entries", read_into(sample.rows, {0xff, 0xff, 0xff, 0xff}));
}

TEST(Archive, DamageIsRefusedOrGivesAValidValue) {
  std::mt19937 random(2);
  for (int round = 0; round < 2000; ++round) {
    const Bytes bytes = test::damaged(written(random_sample(random)), random);
    Sample sample;
    if (const std::string error = read_into(sample, bytes); !error.empty()) {
      EXPECT_TRUE(error.starts_with("a.save: ")) << error;
    } else {
      EXPECT_LT(sample.colour, Colour::Count);
      EXPECT_EQ(written(sample).size(), bytes.size());
    }
  }
}

template <std::uint32_t version>
struct Door {
  int speed = 0;
  int height = 0;

  friend void fields(auto& archive, Door& door) {
    archive.version(version);
    archive(door.speed);
    if constexpr (version >= 2) archive.since(2, door.height, 72);
  }
};

TEST(Archive, OlderVersionsGetDefaultsAndNewerOnesAreRefused) {
  Door<2> door;
  EXPECT_EQ(read_into(door, written(Door<2>{.speed = 1, .height = 2})), "");
  EXPECT_EQ(door.height, 2);
  EXPECT_EQ(read_into(door, written(Door<1>{.speed = 8})), "");
  EXPECT_EQ(door.speed, 8);
  EXPECT_EQ(door.height, 72);
  EXPECT_PRED_FORMAT2(IsSubstring, "newer version", read_into(door, written(Door<3>{})));
}

using Numbers = Pool<NodeId, int>;

Numbers counting_to(int count) {
  Numbers pool;
  for (int number = 1; number <= count; ++number) pool[pool.allocate()] = number;
  return pool;
}

TEST(Pool, AddressesHoldWhileItGrows) {
  Numbers pool = counting_to(1);
  const int* const first = &pool[NodeId(0)];
  while (pool.slots() < 10'000) pool.allocate();
  EXPECT_EQ(&pool[NodeId(0)], first);
}

TEST(Pool, TheLastSlotReleasedIsReusedFirstAndCleared) {
  Numbers pool = counting_to(3);
  pool.release(NodeId(0));
  pool.release(NodeId(2));
  EXPECT_EQ(pool[NodeId(2)], 3);
  for (const int expected : {2, 0, 3}) {
    EXPECT_EQ(pool.allocate(), NodeId(expected));
    EXPECT_EQ(pool[NodeId(expected)], 0);
  }
}

TEST(Pool, ACopyIsASnapshot) {
  Numbers pool = counting_to(100);
  const Numbers snapshot = pool;
  pool[NodeId(99)] = 0;
  EXPECT_EQ(snapshot[NodeId(99)], 100);
}

TEST(Pool, ARestoredPoolGoesOnAsTheOriginalWould) {
  Numbers original = counting_to(100);
  original.release(NodeId(70));
  for (const int size_before : {0, 100, 200}) {
    Numbers pool = counting_to(size_before);
    ASSERT_EQ(read_into(pool, written(original)), "");
    EXPECT_EQ(pool[NodeId(99)], 100);
    EXPECT_EQ(pool.allocate(), NodeId(70));
    EXPECT_EQ(pool.allocate(), NodeId(100)) << size_before;
  }
}

}  // namespace
}  // namespace mesquite
