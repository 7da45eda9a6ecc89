// `check`.
#include <algorithm>

#include <fmt/core.h>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/loading.hpp"
#include "apps/cli/output/json_line.hpp"
#include "base/counted.hpp"
#include "base/text.hpp"
#include "study/check/check.hpp"

namespace mesquite::cli {
namespace {

// As a compiler does: "castle.wad: MAP03 SIDEDEFS entry 212: error: there is no texture BRICK [missing-texture]"
std::string line_for(const study::Finding& finding) {
  const std::string place(trim(finding.map + ' ' + finding.entry));
  return printable(fmt::format("{}: {}{}{}: {} [{}]", finding.file, place, place.empty() ? "" : ": ",
                               name_of(finding.severity), finding.message, finding.kind));
}

std::string json_for(const study::Finding& finding) {
  JsonLine line;
  line.add("severity", name_of(finding.severity)).add("kind", finding.kind).add("file", finding.file);
  return line.add("map", finding.map).add("entry", finding.entry).add("message", finding.message).text();
}

}  // namespace

Status check_files(const Arguments& arguments, Console& console) {
  if (arguments.files.empty() && arguments.game.empty())
    throw DataError("FILE", "none is named", "Name a game, or the mods to check.");
  const study::Checked checked = study::check(
      make_request(arguments, console), {.map = arguments.setup.map, .threads = arguments.threads}, console.warnings());
  for (const study::Finding& finding : checked.findings)
    console.print(arguments.json ? json_for(finding) : line_for(finding));
  const std::size_t errors =
      std::ranges::count(checked.findings, study::Finding::Severity::Error, &study::Finding::severity);
  const std::size_t warnings = checked.findings.size() - errors;
  console.flush();
  console.note(printable(fmt::format("{}: {} and {} in {}", checked.subject, counted(errors, "error"),
                                     counted(warnings, "warning"), counted(checked.maps, "map"))));
  return errors > 0 || (arguments.study.strict && warnings > 0) ? Status::AnswerIsNo : Status::Done;
}

}  // namespace mesquite::cli
