// Which functions of two programs are the same ones, whatever they are written in.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace mesquite::study {

using Hash = std::uint64_t;

constexpr Hash mixed(Hash so_far, Hash more) {
  const Hash product = (so_far ^ more ^ 0x9e3779b97f4a7c15) * 0xbf58476d1ce4e5b9;
  return (product ^ product >> 29) + so_far;
}
inline Hash hash_of(std::string_view text) { return std::hash<std::string_view>()(text); }

// A function or script.
struct Routine {
  std::string name;
  bool is_name_made_up = false;
  std::size_t size = 0;        // In instructions.
  Hash shape = 0;              // Of all that renumbering leaves alone.
  std::vector<Hash> features;  // Parts that a changed version may keep: runs of instructions, numbers.
  // These are in order of mention.
  std::vector<std::string> strings;  // As quotations.
  std::vector<std::string> engine_calls;
  std::vector<std::uint32_t> callees;  // Places among the program's routines.
};

using Routines = std::vector<Routine>;

struct Matching {
  static constexpr std::uint32_t none = ~std::uint32_t{0};

  std::vector<std::uint32_t> after;   // For each routine of the earlier program.
  std::vector<std::uint32_t> before;  // For each of the later one.
};

// By name, or else by shape, by place among the calls of others, and last by likeness.
Matching match_routines(const Routines& before, const Routines& after);

}  // namespace mesquite::study
