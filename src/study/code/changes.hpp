// What differs between routines once they are matched.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "study/code/matching.hpp"
#include "study/findings.hpp"

namespace mesquite::study {

// How the numbers of nameless variables moved, going by most of the places that mention them.
class Renumbering {
 public:
  void vote(std::uint32_t before, std::uint32_t after);
  void vote(std::span<const std::uint32_t> before, std::span<const std::uint32_t> after);

  bool holds(std::uint32_t before, std::uint32_t after) const;
  bool holds(std::span<const std::uint32_t> before, std::span<const std::uint32_t> after) const;
  // Whether it moved as far as the nearest known number on either side.
  bool moves_with_neighbour(std::uint32_t before, std::uint32_t after) const;

 private:
  struct Leader {
    std::uint32_t number = 0;
    std::size_t votes = 0;
  };

  std::map<std::pair<std::uint32_t, std::uint32_t>, std::size_t> votes_;
  std::map<std::uint32_t, Leader> forward_;
  std::map<std::uint32_t, Leader> backward_;
};

struct Comparison {
  Comparison(Routines earlier, Routines later)
      : before(std::move(earlier)), after(std::move(later)), matching(match_routines(before, after)) {}

  // The matched pairs that have one shape.
  std::vector<std::pair<std::uint32_t, std::uint32_t>> twins() const;

  // `is_same` is asked about twins whose calls agree.
  std::vector<Difference> differences(
      std::string_view kind, const std::function<bool(std::uint32_t before, std::uint32_t after)>& is_same) const;

  Routines before;
  Routines after;
  Matching matching;
};

// Things that have a name and a description.
using Described = std::map<std::string, std::string>;
void add_differences(std::vector<Difference>& list, std::string_view kind, const Described& before,
                     const Described& after);

// Each run of a few tokens.
void add_runs_as_features(Routine& routine, std::span<const Hash> tokens);

}  // namespace mesquite::study
