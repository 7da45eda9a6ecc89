#include "library/variables.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include <fmt/format.h>

#include "base/text.hpp"

namespace mesquite::library {
namespace {

// Game::measure gives those that follow.
constexpr std::array<const char*, 10> shared_names{"dead",  "finished", "tics", "health", "kills",
                                                   "items", "secrets",  "x",    "y",      "z"};
constexpr std::size_t dead_place = 0;
constexpr std::size_t finished_place = 1;

struct NameCollector final : game::Inspector {
  explicit NameCollector(std::vector<std::string>& list) : names(list) {}
  void column(std::string_view name, const Value& /*value*/) override { names.emplace_back(name); }

  std::vector<std::string>& names;
};

struct NumberCollector final : game::Inspector {
  explicit NumberCollector(std::vector<double>& list) : numbers(list) {}
  void column(std::string_view /*name*/, const Value& value) override {
    const double* real = std::get_if<double>(&value);
    numbers.push_back(real != nullptr ? *real : static_cast<double>(std::get<std::int64_t>(value)));
  }

  std::vector<double>& numbers;
};

}  // namespace

Variables::Variables(const game::Game& game) : names_(shared_names.begin(), shared_names.end()) {
  NameCollector collector(names_);
  game.measure(0, collector);
}

void Variables::read(const game::Game& game, std::int64_t tics) {
  const game::Progress progress = game.progress(0);
  // Over all the levels so far, so that none falls when the next begins.
  const auto total = [&](auto count) {
    double sum = 0;
    for (const game::LevelResult& level : progress.levels) sum += level.*count;
    return sum;
  };
  using game::LevelResult;
  const auto [x, y, z] = progress.origin;
  values_.assign({progress.health <= 0 ? 1.0 : 0.0, total(&LevelResult::finished), static_cast<double>(tics),
                  static_cast<double>(progress.health), total(&LevelResult::kills), total(&LevelResult::items),
                  total(&LevelResult::secrets), x, y, z});
  NumberCollector collector(values_);
  game.measure(0, collector);
}

std::size_t Variables::place_of(std::string_view name) const {
  const auto found = std::ranges::find(names_, name);
  if (found == names_.end()) {
    throw std::invalid_argument(
        fmt::format("There is no variable \"{}\". This game has: {}.", printable(name), fmt::join(names_, ", ")));
  }
  return found - names_.begin();
}

bool Variables::is_dead() const { return values_[dead_place] != 0; }

double Variables::levels_finished() const { return values_[finished_place]; }

}  // namespace mesquite::library
