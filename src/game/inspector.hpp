// A game's state from outside, for traces, verdicts and rewards.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace mesquite::game {

// Shown as eight hexadecimal digits.
struct Checksum {
  std::uint32_t value = 0;
};

// Receives one row of named columns. A game gives the same columns in the same order every time.
class Inspector {
 public:
  using Value = std::variant<std::int64_t, double, std::string_view, Checksum>;

  virtual ~Inspector() = default;
  virtual void column(std::string_view name, const Value& value) = 0;
};

struct LevelResult {
  std::string map;
  bool finished = false;
  int tics = 0;
  int kills = 0;
  int total_kills = 0;
  int items = 0;
  int total_items = 0;
  int secrets = 0;
  int total_secrets = 0;
};

void fields(auto& archive, LevelResult& level) {
  archive(level.map, level.finished, level.tics, level.kills, level.total_kills, level.items, level.total_items,
          level.secrets, level.total_secrets);
}

struct Progress {
  std::array<double, 3> origin{};
  int health = 0;
  std::vector<LevelResult> levels;  // In the order played; the last is the current one.
  std::optional<int> score;         // In a game that keeps one.
};

}  // namespace mesquite::game
