#include "games/console/kept_settings.hpp"

#include <sstream>

#include "base/decode_text.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "games/console/key_names.hpp"

namespace mesquite::games::console {
namespace {

constexpr std::string_view header =
    "// Mesquite's console settings, version 1. They run after the game's own config.cfg.\n";

std::string subject_of(const brush::CommandLine& line) {
  if (line.name() == "bind" || line.name() == "unbind") return "key " + key_name(line[1]);
  if (line.name() == "alias" || line.name() == "unalias") return "alias " + to_lower(line[1]);
  return "variable " + to_lower(line[line.name() == "set" || line.name() == "seta" ? 1 : 0]);
}

}  // namespace

void KeptSettings::keep(const brush::CommandLine& line) { changes_[subject_of(line)] = line.spelled(); }

void KeptSettings::store() {
  if (changes_.empty()) return;
  std::error_code ignored;
  std::istringstream old(std::filesystem::exists(file_, ignored)
                             ? decode_text(read_file(file_, max_script_size).bytes, file_.native())
                             : std::string(header));
  std::string text;
  for (std::string line; std::getline(old, line);) {
    std::string_view rest = line;
    const bool is_replaced =
        changes_.contains(subject_of(brush::CommandLine(brush::take_command(rest)))) && rest.empty();
    if (!is_replaced) text += line + '\n';
  }
  for (const auto& [subject, command] : changes_) text += command + '\n';
  write_file_atomically(file_, bytes_of(text));
  changes_.clear();
}

}  // namespace mesquite::games::console
