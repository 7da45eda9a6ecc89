// `demo trace`: the game supplies every column.
#include <fmt/core.h>

#include "apps/cli/commands.hpp"
#include "apps/cli/json_line.hpp"
#include "apps/cli/loading.hpp"
#include "host/trace.hpp"

namespace mesquite::cli {
namespace {

class JsonRow final : public game::Inspector {
 public:
  explicit JsonRow(const game::Game& game) { game.inspect(*this); }

  void column(std::string_view name, const Value& value) override {
    std::visit([&](const auto& cell) { add(name, cell); }, value);
  }

  std::string text() const { return json_.text(); }

 private:
  void add(std::string_view name, const auto& cell) { json_.add(name, cell); }
  void add(std::string_view name, game::Checksum cell) { json_.add(name, fmt::format("{:08x}", cell.value)); }

  JsonLine json_;
};

}  // namespace

Status trace_demo(const Arguments& arguments, Console& console) {
  const LoadedDemo loaded = load_demo(arguments, console);
  host::Replay replay = loaded.replay();
  if (!arguments.json) console.print(host::trace_header(replay.game()));
  while (!replay.at_end()) {
    replay.advance();
    console.print(arguments.json ? JsonRow(replay.game()).text() : host::trace_row(replay.game()));
  }
  return Status::Done;
}

}  // namespace mesquite::cli
