// Traces: a game's columns after each step, as tab-separated text under a header.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/files.hpp"
#include "game/game.hpp"

namespace mesquite::host {

// Once unpacked. About ten hours of Doom.
inline constexpr std::size_t max_trace_size = std::size_t{128} << 20;

// Neither ends with a line break.
std::string trace_header(const game::Game& game);
std::string trace_row(const game::Game& game);

// The same, of anything that fills an Inspector.
using Columns = std::function<void(game::Inspector&)>;
std::string trace_header(const Columns& columns);
std::string trace_row(const Columns& columns);

struct Difference {
  std::size_t tic = 0;
  std::string column;
  std::string found;     // Empty if the demo has ended.
  std::string expected;  // Empty if the trace has.
};

// A trace to hold a game to. It may have any of the game's columns, in any order.
class ReferenceTrace {
 public:
  // Text as any editor saved it, plain or packed by xz. Throws DataError.
  explicit ReferenceTrace(const File& file);

  // One pass down the rows. Any number may run at once.
  class Comparison {
   public:
    // Throws DataError if the trace has a column that `game` lacks.
    Comparison(const ReferenceTrace& trace, const game::Game& game);

    // After each step, until one differs.
    std::optional<Difference> compare_row(const game::Game& game);
    // After the last step: whether the trace goes on.
    std::optional<Difference> compare_end();

   private:
    const ReferenceTrace& trace_;
    std::vector<std::size_t> game_columns_;  // For each of the trace's.
    std::string_view rest_;
    std::size_t tic_ = 0;
  };

 private:
  std::string name_;
  std::vector<std::string> columns_;
  std::string rows_;
};

}  // namespace mesquite::host
