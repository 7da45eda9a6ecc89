// libFuzzer's entry points. The program takes libFuzzer's own arguments, so ours come from the environment:
// FUZZ_TARGET names the target, and FUZZ_SEEDS a folder to write its seeds into. With no target, it lists them.
#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/files.hpp"
#include "fuzz/target.hpp"

namespace mesquite::fuzz {
namespace {

Target choose_target() {
  const std::vector<Target> targets = all_targets();
  const char* name = std::getenv("FUZZ_TARGET");
  if (name == nullptr) {
    for (const Target& target : targets) fmt::print("{}\n", target.name);
    std::exit(0);
  }
  const auto found = std::ranges::find(targets, name, &Target::name);
  if (found != targets.end()) return *found;
  fmt::print(stderr, "There is no target called {}. Run without FUZZ_TARGET to list them.\n", name);
  std::exit(2);
}

const Target& chosen_target() {
  static const Target target = choose_target();
  return target;
}

void write_seeds(const Target& target, const std::filesystem::path& folder) {
  int number = 0;
  for (const Bytes& seed : target.seeds()) write_file_atomically(folder / fmt::format("seed-{}", ++number), seed);
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const Target& target = chosen_target();
  if (const char* folder = std::getenv("FUZZ_SEEDS")) write_seeds(target, folder);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
  chosen_target().run({data, size});
  return 0;
} catch (const DataError&) {
  return 0;
}

}  // namespace mesquite::fuzz
