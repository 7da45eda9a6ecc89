// `demo trace`: the game supplies every column.
#include "apps/cli/commands/commands.hpp"
#include "apps/cli/loading.hpp"
#include "apps/cli/output/json_row.hpp"
#include "host/trace.hpp"

namespace mesquite::cli {

Status trace_demo(const Arguments& arguments, Console& console) {
  const LoadedDemo loaded = load_demo(arguments, console);
  host::Replay replay = loaded.replay();
  if (!arguments.json) console.print(host::trace_header(replay.game()));
  while (!replay.at_end()) {
    replay.advance();
    JsonRow json;
    if (arguments.json) replay.game().inspect(json);
    console.print(arguments.json ? json.text() : host::trace_row(replay.game()));
  }
  return Status::Done;
}

}  // namespace mesquite::cli
