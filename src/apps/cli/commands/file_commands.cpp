// ls, extract and diff.
#include <algorithm>
#include <ranges>
#include <set>

#include <fmt/core.h>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/output/json_line.hpp"
#include "apps/cli/output/table.hpp"
#include "apps/player/player.hpp"
#include "base/counted.hpp"
#include "base/text.hpp"
#include "study/files/comparison.hpp"
#include "study/files/export/extraction.hpp"
#include "study/files/recognise.hpp"
#include "study/files/selection.hpp"

namespace mesquite::cli {
namespace {

// An entry that cannot be read is reported, and the rest go on.
class EntryLister {
 public:
  EntryLister(const Arguments& arguments, Console& console) : arguments_(arguments), console_(console) {}

  void add(const study::Entry& entry, const std::string& name, bool is_opened) {
    study::Format format = study::Format::Data;
    std::vector<study::Entry> inner;
    try {
      format = entry.format();
      if (is_opened || arguments_.study.recursive || format == study::Format::DoomMap) inner = entry.entries();
    } catch (const DataError& error) {
      // Past a limit, each of thousands of entries has the same to say.
      if (errors_.insert(error.what()).second) console_.error(error.what());
    }
    if (arguments_.json) {
      console_.print(JsonLine().add("name", name).add("format", name_of(format)).add("size", entry.size()).text());
    } else {
      rows_.push_back({std::to_string(entry.size()), std::string(name_of(format)), name});
    }
    for (const study::Entry& each : inner) add(each, name + '/' + each.name(), false);
  }

  Status finish() {
    Table table({{"size", true}, {"format"}, {"name"}});
    if (arguments_.study.tsv) {
      table.print_tsv(rows_, console_);
    } else if (!arguments_.json) {
      table.print(rows_, console_);
    }
    return errors_.empty() ? Status::Done : Status::BadInput;
  }

 private:
  const Arguments& arguments_;
  Console& console_;
  std::vector<Row> rows_;
  std::set<std::string> errors_;
};

// Of the entry of that name in both, or in one alone.
std::vector<study::Difference> compare_named(const study::Entry& before, const study::Entry& after,
                                             const std::string& name) {
  using Change = study::Difference::Change;
  const std::optional<study::Entry> old_entry = find_entry(before, name);
  const std::optional<study::Entry> new_entry = old_entry ? find_entry(after, name) : require_entry(after, name);
  if (old_entry && new_entry) return compare_entries(*old_entry, *new_entry);
  return {{.change = old_entry ? Change::Removed : Change::Added, .kind = "entry", .name = name}};
}

// So that a mod's loose progs.dat can be held against a game's pak.
study::Entry counterpart(const study::Entry& entry, const study::Entry& other) {
  if (!is_archive(entry.format()) || is_archive(other.format())) return entry;
  const std::string name = path_within(other, other);
  const std::vector alike = gather_entries(entry, [&](study::Format format) { return format == other.format(); });
  for (const study::Entry& each : std::views::reverse(alike)) {
    if (alike.size() == 1 || equal_ignoring_case(path_within(each, each), name)) return each;
  }
  return entry;
}

}  // namespace

Status list_entries(const Arguments& arguments, Console& console) {
  const study::Entry root = study::open_entry(arguments.study.file, player::game_folders(console.warnings()));
  const std::vector<std::string>& words = arguments.study.entries;
  const std::vector entries =
      words.empty() && has_entries(root.format()) ? root.entries() : select_entries(root, words);
  study::refuse_impostor(root);
  EntryLister lister(arguments, console);
  for (const study::Entry& entry : entries) {
    const std::string name = path_within(root, entry);
    lister.add(entry, name,
               std::ranges::any_of(words, [&](const auto& word) { return equal_ignoring_case(word, name); }));
  }
  return lister.finish();
}

Status extract_entries(const Arguments& arguments, Console& console) {
  const std::vector<std::filesystem::path> folders = player::game_folders(console.warnings());
  const study::Entry root = study::open_entry(arguments.study.file, folders);
  study::refuse_impostor(root);
  const std::vector<study::Entry> entries = select_entries(root, arguments.study.entries);
  study::Surroundings surroundings(arguments.game, folders);
  std::size_t written = 0;
  std::set<std::string> errors;
  const auto on_written = [&](const study::Entry& entry, const std::filesystem::path& file) {
    ++written;
    if (arguments.json)
      console.print(JsonLine().add("name", path_within(root, entry)).add("file", file.native()).text());
  };
  const auto on_failure = [&](const std::string& error) {
    if (errors.insert(error).second) console.error(error);
  };
  extract(root, entries, {arguments.output, arguments.study.raw, arguments.threads, on_written, on_failure},
          surroundings);
  if (!arguments.json)
    console.print(fmt::format("Wrote {} in {}", counted(written, "file"), printable(arguments.output)));
  return errors.empty() ? Status::Done : Status::BadInput;
}

Status compare_files(const Arguments& arguments, Console& console) {
  const std::vector<std::filesystem::path> folders = player::game_folders(console.warnings());
  const study::Entry before = study::open_entry(arguments.study.file, folders);
  const study::Entry after = study::open_entry(arguments.study.other, folders);
  study::refuse_impostor(before);
  study::refuse_impostor(after);
  const std::vector<std::string>& names = arguments.study.entries;
  bool differ = false;
  std::vector<Row> rows;
  const auto show = [&](const std::string& entry, const std::vector<study::Difference>& differences) {
    for (const auto& [change, kind, name, detail] : differences) {
      differ = true;
      if (arguments.json) {
        JsonLine line;
        if (!entry.empty()) line.add("entry", entry);
        console.print(
            line.add("change", name_of(change)).add("kind", kind).add("name", name).add("detail", detail).text());
      } else {
        rows.push_back({std::string(name_of(change)), std::string(kind),
                        names.size() > 1 ? fmt::format("{}: {}", entry, name) : name, detail});
      }
    }
  };
  if (names.empty()) show({}, compare_entries(counterpart(before, after), counterpart(after, before)));
  for (const std::string& name : names) show(name, compare_named(before, after, name));
  if (!rows.empty()) Table({{"change"}, {"kind"}, {"name"}, {"detail"}}).print(rows, console);
  return differ ? Status::AnswerIsNo : Status::Done;
}

}  // namespace mesquite::cli
