// soak MINUTES SEED [GAME...]: see docs/fuzzing.md.
#include <charconv>
#include <cstdio>
#include <ctime>
#include <exception>
#include <span>
#include <string_view>

#include <fmt/core.h>

#include "fuzz/soak/soak.hpp"
#include "support/test_files.hpp"

namespace mesquite::soak {
namespace {

// Zero if it is none.
unsigned read_number(std::string_view word) {
  unsigned number = 0;
  return std::from_chars(word.data(), word.data() + word.size(), number).ptr == word.data() + word.size() ? number : 0;
}

// The first, and then each change.
std::string in_kibibytes(std::span<const std::int64_t> sizes) {
  std::string text = fmt::format("{}", sizes.front() / 1024);
  for (std::size_t each = 1; each < sizes.size(); ++each)
    text += fmt::format(" {:+}", (sizes[each] - sizes[each - 1]) / 1024);
  return text;
}

void print_row(const auto&... cells) {
  fmt::print("{:<18}{:>9}{:>6}{:>8}{:>7}{:>8}{:>16}{:>21}{:>7}  {}\n", cells...);
  std::fflush(stdout);
}

bool passes(const std::string& name, Seconds lap, unsigned seed) {
  try {
    const std::clock_t start = std::clock();
    const test::ScratchFolder folder;
    const Outcome outcome = run(*open_subject(name, folder.path()), lap, seed);
    const Tally& tally = outcome.tally;
    const bool grows = outcome.leaves_more_behind || outcome.keeps_gathering;
    print_row(name, tally.steps, tally.maps.size(), tally.deaths, tally.loads, tally.frames,
              in_kibibytes(outcome.after_lap), in_kibibytes(outcome.in_stay), (std::clock() - start) / CLOCKS_PER_SEC,
              grows ? "GROWS" : "passes");
    return !grows;
  } catch (const std::exception& fault) {
    fmt::print("{:<18}FAULT {}\n", name, fault.what());
    return false;
  }
}

}  // namespace
}  // namespace mesquite::soak

int main(int count, char** words) {
  namespace soak = mesquite::soak;
  const unsigned minutes = count > 2 ? soak::read_number(words[1]) : 0;
  const unsigned seed = count > 2 ? soak::read_number(words[2]) : 0;
  if (minutes == 0 || seed == 0) {
    std::fputs("Usage: soak MINUTES SEED [GAME...]    Both numbers are from 1.\n", stderr);
    return 2;
  }
  soak::print_row("game", "steps", "maps", "deaths", "loads", "frames", "KiB after laps", "KiB in the stay", "CPU s",
                  "verdict");
  bool all_pass = true;
  for (const std::string& name : count > 3 ? std::vector<std::string>(words + 3, words + count) : soak::subject_names())
    all_pass &= soak::passes(name, soak::Seconds(60.0 * minutes), seed);
  return all_pass ? 0 : 1;
}
