#include "fuzz/soak/soak.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <stdexcept>

#include <fmt/core.h>
#include <malloc.h>

#include "catalog/catalog.hpp"
#include "support/quake_data.hpp"

#ifdef __SANITIZE_ADDRESS__
extern "C" std::size_t __sanitizer_get_current_allocated_bytes();
#endif

namespace mesquite::soak {
namespace {

constexpr std::string_view terrain_name = "terrain";

std::int64_t live_heap() {
#ifdef __SANITIZE_ADDRESS__
  return static_cast<std::int64_t>(__sanitizer_get_current_allocated_bytes());
#else
  const auto heap = mallinfo2();
  return static_cast<std::int64_t>(heap.uordblks + heap.hblkhd);
#endif
}

using Sizes = decltype(Outcome::in_stay);

class Lap {
 public:
  Lap(Subject& subject, std::uint32_t seed, Tally& tally) : subject_(subject), chance_(seed), tally_(tally) {}

  Sizes play(Seconds length) {
    try {
      for (Seconds left = length / 2; left > Seconds(0); left -= subject_.visit_length()) {
        subject_.begin(Manner::Roving, chance_);
        pass(std::min(left, subject_.visit_length()));
      }
      const Sizes sizes = stay(length / 2);
      subject_.rest();
      subject_.empty_caches();
      return sizes;
    } catch (const std::exception& fault) {
      throw std::runtime_error(fmt::format("on {}, at step {}: {}", subject_.map(), tally_.steps, fault.what()));
    }
  }

 private:
  void pass(Seconds time) {
    for (; time > Seconds(0); ++tally_.steps) time -= subject_.step(chance_, tally_);
  }

  // The least of several samples leaves out what is only passing.
  Sizes stay(Seconds length) {
    std::array<std::int64_t, 40> samples{};
    subject_.begin(Manner::Staying, chance_);
    for (std::int64_t& sample : samples) {
      pass(length / samples.size());
      subject_.empty_caches();
      sample = live_heap();
    }
    const auto least_before = [&](std::size_t end) { return std::ranges::min(std::span(samples).first(end).last(4)); };
    return {least_before(samples.size() / 4), least_before(samples.size() / 2), least_before(samples.size())};
  }

  Subject& subject_;
  Chance chance_;
  Tally& tally_;
};

std::vector<std::filesystem::path> test_folders() {
  const auto folder = test::unpacked_data("");
  return folder ? std::vector{*folder} : std::vector<std::filesystem::path>{};
}

}  // namespace

Outcome run(Subject& subject, Seconds lap, std::uint32_t seed) {
  Outcome outcome;
  for (std::int64_t& size : outcome.after_lap) {
    outcome.in_stay = Lap(subject, seed, outcome.tally).play(lap);
    size = live_heap();
  }
  const auto [quarter, half, whole] = outcome.in_stay;
  outcome.leaves_more_behind = outcome.after_lap[1] - outcome.after_lap[0] > subject.allowed_growth();
  outcome.keeps_gathering = std::min(half - quarter, whole - half) > subject.allowed_growth();
  return outcome;
}

std::vector<std::string> subject_names() {
  std::vector<std::string> names;
  for (const catalog::FoundGame& game : catalog::find_games(catalog::search_folders(test_folders())))
    names.push_back(game.id);
  names.emplace_back(terrain_name);
  return names;
}

std::unique_ptr<Subject> open_subject(const std::string& name, const std::filesystem::path& folder) {
  if (name == terrain_name) return terrain_subject(folder);
  auto content = catalog::open({.game = name, .folders = test_folders()}, ignore_warning).content;
  std::unique_ptr<Subject> shell = shell_subject(*content, folder);
  return shell ? std::move(shell) : game_subject(std::move(content), folder);
}

}  // namespace mesquite::soak
