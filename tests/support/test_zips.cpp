#include "support/test_zips.hpp"

#include "base/byte_writer.hpp"

namespace mesquite::test {
namespace {

// As uncompressed blocks, which need no compressor.
Bytes deflated(ByteSpan bytes) {
  ByteWriter out;
  do {
    const ByteSpan block = bytes.first(std::min<std::size_t>(bytes.size(), 0xffff));
    bytes = bytes.subspan(block.size());
    out.u8(bytes.empty()).u16(block.size()).u16(~block.size()).append(block);
  } while (!bytes.empty());
  return out.release();
}

}  // namespace

Bytes make_zip(const std::vector<ZipEntry>& entries) {
  ByteWriter out;
  ByteWriter directory;
  for (const ZipEntry& entry : entries) {
    const Bytes packed = entry.method == 8 ? deflated(entry.bytes) : entry.bytes;
    ByteWriter fields;
    fields.u16(20).u16(entry.is_encrypted).u16(entry.method).u32(0).u32(checksum(entry.bytes)).u32(packed.size());
    fields.u32(entry.claimed_size.value_or(entry.bytes.size())).u16(entry.path.size()).u16(0);

    directory.append(bytes_of("PK\1\2")).u16(20).append(fields.bytes()).u16(0).u16(0).u16(0).u32(0).u32(out.size());
    directory.append(bytes_of(entry.path));
    out.append(bytes_of("PK\3\4")).append(fields.bytes()).append(bytes_of(entry.path)).append(packed);
  }
  const std::size_t directory_start = out.size();
  out.append(directory.bytes()).append(bytes_of("PK\5\6")).u32(0).u16(entries.size()).u16(entries.size());
  return out.u32(directory.size()).u32(directory_start).u16(0).release();
}

}  // namespace mesquite::test
