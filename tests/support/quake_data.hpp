// The free Quake games that the conformance suite's tool lays out, where they are on this machine.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace mesquite::test {

// Such as "librequake/id1/pak0.pak" or "quake", under ~/.cache/mesquite-test-data.
std::optional<std::filesystem::path> unpacked_data(std::string_view name);

}  // namespace mesquite::test

// Declares `variable` as that path, or skips the test.
// NOLINTBEGIN(bugprone-macro-parentheses): `variable` is a name being declared.
#define REQUIRE_UNPACKED_DATA(variable, name)                          \
  const auto variable##_found = ::mesquite::test::unpacked_data(name); \
  if (!variable##_found) GTEST_SKIP() << (name) << " is not unpacked"; \
  const std::filesystem::path& variable = *variable##_found
// NOLINTEND(bugprone-macro-parentheses)
