// What a file is, as far as its first bytes and its name tell.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/bytes.hpp"

namespace mesquite::catalog {

class Engine;

inline constexpr std::size_t head_size = 4096;

enum class Role : std::uint8_t {
  Unrelated,  // A readme, a screenshot: passed over in a package, and refused if named.
  Game,       // Or a large mod: Engine::identify tells.
  Mod,
  Patch,
  Resource,  // One picture or sound, which is loaded only if named.
  Demo,
  Zip,
  Damaged,      // Its name promises data that it does not hold.
  Unsupported,  // Data for another program.
  Spoiler,      // The same, and the rest of its package is no use without it.
};

struct Kind {
  Role role = Role::Unrelated;
  const Engine* engine = nullptr;
  // For a file that cannot be used.
  std::string cause;
  std::string_view remedy;
};

struct Clues {
  std::string_view package;  // The zip or folder that holds it, if any.
  std::string_view path;     // Inside the package.
  ByteSpan head;             // Up to head_size bytes.
};

Kind classify(const Clues& clues);

// Whether the name ends as a zip's or an engine's data does.
bool is_named_as_data(std::string_view path);

}  // namespace mesquite::catalog
