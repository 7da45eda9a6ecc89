#include <algorithm>
#include <filesystem>
#include <utility>

#include <fmt/format.h>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/output/json_line.hpp"
#include "apps/player/player.hpp"
#include "base/text.hpp"
#include "study/code/byte_code.hpp"
#include "study/code/decompile.hpp"
#include "study/files/entry.hpp"

namespace mesquite::cli {
namespace {

// In the entries that the user named, or else in the whole file.
std::vector<study::Entry> programs_in(const Arguments& arguments, Console& console, bool (*is_wanted)(study::Format),
                                      std::string_view what) {
  const study::Entry file = study::open_entry(arguments.study.file, player::game_folders(console.warnings()));
  std::vector<study::Entry> places;
  places.reserve(arguments.study.entries.size());
  for (const std::string& name : arguments.study.entries) places.push_back(study::require_entry(file, name));
  if (places.empty()) places.push_back(file);

  std::vector<study::Entry> programs;
  for (const study::Entry& place : places) {
    const std::vector<study::Entry> found = study::gather_entries(place, is_wanted);
    if (found.empty())
      throw DataError(place.where(), fmt::format("it holds no {}", what), "`mesquite inspect` says what it is.");
    programs.insert(programs.end(), found.begin(), found.end());
  }
  return programs;
}

study::CodeKind code_kind_of(study::Format format) {
  if (format == study::Format::Acs) return study::CodeKind::Acs;
  return format == study::Format::Progs ? study::CodeKind::QuakeC : study::CodeKind::Qvm;
}

void print_listing(const study::Listing& listing, Console& console) {
  console.print(fmt::format("{} {}  ; {}", listing.kind, listing.name, listing.note));
  std::size_t width = 10;
  for (const study::Listing::Line& line : listing.lines) width = std::max(width, line.operation.size());
  for (const study::Listing::Line& line : listing.lines) {
    if (!line.label.empty()) console.print(line.label + ":");
    const std::string code = fmt::format("{:<{}}  {}", line.operation, width, fmt::join(line.operands, ", "));
    console.print(line.note.empty() ? fmt::format("{:8}  {}", line.address, trim(code))
                                    : fmt::format("{:8}  {:<40} ; {}", line.address, code, line.note));
  }
  if (!listing.lines.empty()) console.print("");
}

JsonLine listing_as_json(std::string_view file, const study::Listing& listing) {
  std::vector<JsonLine> instructions;
  for (const study::Listing::Line& line : listing.lines) {
    JsonLine& instruction = instructions.emplace_back().add("address", line.address);
    if (!line.label.empty()) instruction.add("label", line.label);
    instruction.add("operation", line.operation).add("operands", line.operands);
    if (!line.note.empty()) instruction.add("note", line.note);
  }
  JsonLine object;
  object.add("file", file).add("kind", listing.kind).add("name", listing.name).add("note", listing.note);
  return object.add("instructions", instructions);
}

}  // namespace

Status disassemble_code(const Arguments& arguments, Console& console) {
  const std::string& wanted = arguments.study.function;
  bool has_any = false;
  for (const study::Entry& program :
       programs_in(arguments, console, study::is_program, "ACS, QuakeC or QVM byte code")) {
    const File file = program.read();
    bool is_first = true;
    study::list_code(code_kind_of(program.format()), file, [&](const study::Listing& listing) {
      if (!wanted.empty() && listing.name != wanted && fmt::format("{} {}", listing.kind, listing.name) != wanted)
        return;
      has_any = true;
      if (arguments.json) return console.print(listing_as_json(file.name, listing).text());
      if (std::exchange(is_first, false)) console.print(fmt::format("; {}\n", printable(file.name)));
      print_listing(listing, console);
    });
  }
  if (!has_any && !wanted.empty()) {
    throw DataError(arguments.study.file, fmt::format("it has no function or script called {}", wanted),
                    "Leave out --function to see them all.");
  }
  return Status::Done;
}

Status decompile_code(const Arguments& arguments, Console& console) {
  const std::vector<study::Entry> programs = programs_in(
      arguments, console, [](study::Format format) { return format == study::Format::Progs; }, "QuakeC program");
  if (programs.size() > 1) {
    throw DataError(arguments.study.file,
                    fmt::format("it holds {} programs, such as {} and {}", programs.size(), programs[0].where(),
                                programs[1].where()),
                    "Name one of them.");
  }
  const std::vector<study::SourceFile> files = study::decompile(programs[0].read(), console.warnings());
  std::size_t functions = 0;
  for (const study::SourceFile& file : files) {
    const std::filesystem::path path = std::filesystem::path(arguments.output) / file.path;
    write_file_atomically(path, bytes_of(file.text));
    functions += file.functions;
    if (arguments.json) console.print(JsonLine().add("path", path.string()).add("functions", file.functions).text());
  }
  if (!arguments.json) {
    console.print(fmt::format("Wrote {} functions in {} files. Run fteqcc in {} to compile them.", functions,
                              files.size(), printable(arguments.output)));
  }
  return Status::Done;
}

}  // namespace mesquite::cli
