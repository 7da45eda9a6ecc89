// Finds the lumps that make up a map, and reads them as tables of records.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "base/byte_reader.hpp"
#include "formats/doom/map.hpp"
#include "vfs/wad.hpp"

namespace mesquite::formats::doom {

// A marker and the lumps after it. They are known by name, not by position, since editors leave some out.
class MapLumps {
 public:
  // `from` starts at the marker, and may run on past the map.
  explicit MapLumps(std::span<const vfs::Lump> from);

  std::span<const vfs::Lump> all() const { return lumps_; }
  Name8 name() const { return lumps_.front().name; }
  std::string where() const { return lumps_.front().where(); }
  MapFormat format() const;

  const vfs::Lump* find(Name8 part) const;
  // Empty if the map has no such lump.
  ByteSpan bytes(Name8 part) const;
  ByteReader open(Name8 part, std::string_view remedy) const;

 private:
  std::span<const vfs::Lump> lumps_;
};

void check_entry_limit(const ByteReader& in, std::size_t count, std::size_t limit);

[[noreturn]] void fail_index(const ByteReader& in, std::string_view kind, std::size_t index, std::size_t count);

template <class Index>
Index checked_index(const ByteReader& in, std::string_view kind, std::size_t index, std::size_t count) {
  if (index >= count) fail_index(in, kind, index, count);
  return Index(index);
}

// Fills `table` from the rest of the lump. A partial record at the end is ignored, as the original ignores it.
void read_records(ByteReader in, std::size_t record_size, auto& table, auto read_record) {
  const std::size_t count = in.remaining() / record_size;
  check_entry_limit(in, count, max_tree_entries);
  table.reserve(count);
  for (std::size_t number = 0; number < count; ++number) {
    in.begin_entry(number);
    table.push_back(read_record(in));
  }
}

}  // namespace mesquite::formats::doom
