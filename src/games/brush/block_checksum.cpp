#include "games/brush/block_checksum.hpp"

#include <array>

#include <md4.h>

#include "base/byte_reader.hpp"

namespace mesquite::games::brush {

std::int32_t block_checksum(ByteSpan bytes) {
  MD4_CTX context;
  MD4Init(&context);
  if (!bytes.empty()) MD4Update(&context, bytes.data(), bytes.size());
  std::array<std::uint8_t, MD4_DIGEST_LENGTH> digest{};
  MD4Final(digest.data(), &context);
  std::int32_t folded = 0;
  for (ByteReader words(digest, "a digest"); !words.at_end();) folded ^= words.i32();
  return folded;
}

}  // namespace mesquite::games::brush
