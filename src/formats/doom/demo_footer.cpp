#include "formats/doom/demo_footer.hpp"

#include <iomanip>
#include <sstream>

#include "base/text.hpp"
#include "vfs/wad.hpp"

namespace mesquite::formats::doom {
namespace {

constexpr std::size_t max_command_line = 1 << 16;
// Windows paths have backslashes, so nothing escapes a quote.
constexpr char no_escape = '\0';

std::string file_name_in(const std::string& path) { return printable(path.substr(path.find_last_of("/\\") + 1)); }

void read_command_line(std::string_view line, Demo& demo) {
  std::istringstream words(std::string(line.substr(0, std::min(line.find('\0'), max_command_line))));
  std::string flag;
  for (std::string word; words >> std::ws;) {
    const bool is_flag = words.peek() == '-';
    if (!(words >> std::quoted(word, '"', no_escape))) break;
    if (is_flag) {
      flag = to_lower(word);
      if (flag == "-solo-net" || flag == "-deathmatch" || flag == "-randclass") demo.flags.push_back(flag);
    } else if (flag == "-iwad") {
      demo.game = file_name_in(word);
    } else if (flag == "-file" || flag == "-deh" || flag == "-merge") {
      demo.mods.push_back(file_name_in(word));
    } else if (flag == "-complevel" || flag == "-gameversion") {
      demo.flags.push_back(flag + " " + to_lower(word));
    }
  }
}

std::string quoted_file_name(const std::string& path) {
  std::string name = file_name_in(path);
  std::erase(name, '"');
  return '"' + name + '"';
}

}  // namespace

void read_demo_footer(ByteSpan footer, Demo& demo) {
  if (!vfs::Wad::has_signature(footer)) return;
  try {
    const vfs::Wad wad(File{.bytes = footer});
    if (const vfs::Lump* line = wad.find("CMDLINE")) read_command_line(as_text(line->bytes), demo);
  } catch (const DataError&) {
    return;  // The footer is only advice, and the demo is whole without it.
  }
}

Bytes write_demo_footer(const Demo& demo) {
  if (demo.game.empty()) return {};
  std::string line = "-iwad " + quoted_file_name(demo.game);
  std::string_view flag;
  for (const std::string& mod : demo.mods) {
    const std::string name = to_lower(mod);
    const std::string_view wanted = name.ends_with(".deh") || name.ends_with(".bex") ? " -deh" : " -file";
    if (flag != wanted) line += flag = wanted;
    line += " " + quoted_file_name(mod);
  }
  for (const std::string& rule : demo.flags) line += " " + rule;
  const std::array<vfs::Lump, 2> lumps{
      {{.name = "PORTNAME", .bytes = bytes_of("Mesquite")}, {.name = "CMDLINE", .bytes = bytes_of(line)}}};
  return vfs::write_wad(lumps);
}

}  // namespace mesquite::formats::doom
