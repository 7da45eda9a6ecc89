#include "games/quake3/client/identity.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <random>

#include <fmt/format.h>
#include <md5.h>

#include "base/error.hpp"

namespace mesquite::games::quake3 {
namespace {

constexpr std::string_view key_path = "qkey";
constexpr std::size_t key_size = 2048;

Bytes secret_key(UserFiles& files) {
  std::random_device random;
  Bytes key(key_size);
  for (std::uint8_t& byte : key) byte = static_cast<std::uint8_t>(random());
  try {
    if (const std::optional<File> stored = files.find(key_path)) return {stored->bytes.begin(), stored->bytes.end()};
    files.write(key_path, key);
  } catch (const DataError&) {
    return key;  // A player who can store nothing may still play, as a stranger each time.
  }
  return key;
}

}  // namespace

std::string identity_for(std::string_view server_address, UserFiles& files) {
  const std::string text = std::string(server_address).append(as_text(secret_key(files)));
  MD5_CTX context;
  MD5Init(&context);
  MD5Update(&context, bytes_of(text).data(), text.size());
  std::array<std::uint8_t, MD5_DIGEST_LENGTH> digest{};
  MD5Final(digest.data(), &context);
  return fmt::format("{:02X}", fmt::join(digest, ""));
}

}  // namespace mesquite::games::quake3
