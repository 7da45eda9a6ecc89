// `map nodes`.
#include <fmt/core.h>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/output/json_line.hpp"
#include "apps/cli/output/table.hpp"
#include "formats/doom/nodes/rebuild.hpp"
#include "vfs/folder.hpp"

namespace mesquite::cli {

Status build_nodes(const Arguments& arguments, Console& console) {
  const std::filesystem::path typed = arguments.nodes.input;
  const vfs::Wad wad(read_file(vfs::find_ignoring_case(typed).value_or(typed)));
  const formats::doom::RebuiltWad rebuilt = formats::doom::rebuild_nodes(
      wad, console.warnings(), {.reject = !arguments.nodes.no_reject, .threads = arguments.threads});
  write_file_atomically(arguments.output, rebuilt.bytes);

  std::vector<Row> rows;
  for (const formats::doom::RebuiltMap& map : rebuilt.maps) {
    const std::string name(map.name.text());
    const std::string format = map.classic ? "classic" : "extended";
    if (arguments.json) {
      JsonLine json;
      json.add("map", name).add("lines", map.lines).add("segs", map.segs).add("subsectors", map.subsectors);
      console.print(json.add("nodes", map.nodes).add("rejected", map.rejected).add("format", format).text());
    } else {
      rows.push_back({name, std::to_string(map.lines), std::to_string(map.segs), std::to_string(map.subsectors),
                      std::to_string(map.nodes), fmt::format("{:.0f}%", map.rejected * 100), format});
    }
  }
  if (!arguments.json) {
    Table({{"map"},
           {"lines", true},
           {"segs", true},
           {"subsectors", true},
           {"nodes", true},
           {"rejected", true},
           {"format"}})
        .print(rows, console);
  }
  return Status::Done;
}

}  // namespace mesquite::cli
