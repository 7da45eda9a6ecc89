#include "study/files/comparison.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

#include <fmt/format.h>

#include "base/decode_text.hpp"
#include "study/code/byte_code.hpp"
#include "study/files/recognise.hpp"
#include "study/files/reports/description.hpp"
#include "study/maps/compare.hpp"

namespace mesquite::study {
namespace {

using Change = Difference::Change;
using Differences = std::vector<Difference>;

bool have_same_bytes(const Entry& before, const Entry& after) {
  if (before.format() == Format::Folder || after.format() == Format::Folder || before.size() != after.size())
    return false;
  return as_text(before.read().bytes) == as_text(after.read().bytes);
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty())
    text.remove_prefix(std::min(text.size(), lines.emplace_back(text.substr(0, text.find('\n'))).size() + 1));
  return lines;
}

// The lines that one has more often than the other. A line that has only moved is not among them.
Differences compare_lines(const File& before, const File& after) {
  const std::string old_text = decode_text(before.bytes, before.name);
  const std::string new_text = decode_text(after.bytes, after.name);
  const std::vector old_lines = lines_of(old_text);
  const std::vector new_lines = lines_of(new_text);
  const std::size_t alike = std::ranges::mismatch(old_lines, new_lines).in1 - old_lines.begin();
  Differences found;
  const auto add_surplus = [&](Change change, const auto& lines, const auto& others) {
    std::unordered_map<std::string_view, std::ptrdiff_t> surplus;
    for (std::size_t i = alike; i < lines.size(); ++i) ++surplus[lines[i]];
    for (std::size_t i = alike; i < others.size(); ++i) --surplus[others[i]];
    for (std::size_t i = alike; i < lines.size(); ++i) {
      if (surplus[lines[i]]-- > 0) found.push_back({change, "line", std::to_string(i + 1), std::string(lines[i])});
    }
  };
  add_surplus(Change::Removed, old_lines, new_lines);
  add_surplus(Change::Added, new_lines, old_lines);
  if (found.empty() && old_lines != new_lines)
    found.push_back({Change::Changed, "order", std::to_string(alike + 1), "the same lines in another order"});
  return found;
}

Differences compare_facts(const Description& before, const Description& after) {
  Differences found;
  for (const auto& [key, value] : before.facts) {
    const auto now = std::ranges::find(after.facts, key, [](const auto& fact) { return fact.first; });
    if (now != after.facts.end() && now->second != value)
      found.push_back({Change::Changed, "fact", std::string(key), value.text() + " -> " + now->second.text()});
  }
  return found;
}

Difference compare_bytes(const File& before, const File& after) {
  const std::size_t first = std::ranges::mismatch(before.bytes, after.bytes).in1 - before.bytes.begin();
  if (before.bytes.size() != after.bytes.size()) {
    return {Change::Changed, "bytes", "size",
            fmt::format("{} -> {}, first differing at {}", before.bytes.size(), after.bytes.size(), first)};
  }
  std::size_t count = 0;
  for (std::size_t i = first; i < before.bytes.size(); ++i) count += before.bytes[i] != after.bytes[i] ? 1 : 0;
  return {Change::Changed, "bytes", "content",
          fmt::format("{} of {} differ, first at {}", count, before.bytes.size(), first)};
}

Differences compare_archives(const Entry& before, const Entry& after);

// Of two whose bytes differ.
Differences compare_contents(const Entry& before, const Entry& after) {
  const Format format = before.format();
  const File old_file = before.read();
  const File new_file = after.read();
  const auto code = kind_of_code(old_file.bytes);
  Differences found;
  if (format != after.format()) {
    found.push_back(
        {Change::Changed, "fact", "format", fmt::format("{} -> {}", name_of(format), name_of(after.format()))});
  } else if (is_map(format)) {
    found = compare_maps(before, after);
  } else if (is_program(format) && code && code == kind_of_code(new_file.bytes)) {
    found = compare_code(*code, old_file, new_file);
  } else if (looks_like_text(old_file.bytes) && looks_like_text(new_file.bytes)) {
    found = compare_lines(old_file, new_file);
  } else if (!has_entries(format)) {
    found = compare_facts(describe(before), describe(after));
  }
  if (found.empty() && has_entries(format)) found = compare_archives(before, after);
  if (found.empty()) found.push_back(compare_bytes(old_file, new_file));
  return found;
}

// "2 things added, 1 line changed", or the one difference itself.
std::string summary_of(const Differences& differences) {
  std::vector<std::string> parts;
  std::map<std::pair<std::string_view, Change>, std::size_t> counts;
  for (const auto& [change, kind, name, detail] : differences) {
    if (kind == "fact" || kind == "bytes") {
      parts.push_back(fmt::format("{} {}", name == "content" ? "bytes:" : name, detail));
    } else {
      ++counts[{kind, change}];
    }
  }
  for (const auto& [key, count] : counts)
    parts.push_back(fmt::format("{}: {} {}", key.first, count, name_of(key.second)));
  return fmt::to_string(fmt::join(parts, "; "));
}

void compare_pair(const Entry& before, const Entry& after, Differences& found) {
  if (have_same_bytes(before, after)) return;
  Differences inner;
  try {
    if (is_archive(before.format()) && is_archive(after.format())) {
      for (Difference& difference : compare_archives(before, after)) {
        difference.name = after.name() + '/' + difference.name;
        found.push_back(std::move(difference));
      }
      return;
    }
    inner = compare_contents(before, after);
  } catch (const DataError&) {
    // That one of them is damaged does not keep it from differing.
    inner = {compare_bytes(before.read(), after.read())};
  }
  found.push_back({Change::Changed, "entry", after.name(), summary_of(inner)});
}

Difference lone_entry(Change change, const Entry& entry) {
  return {change, "entry", entry.name(), fmt::format("{}, {} bytes", name_of(entry.format()), entry.size())};
}

// Entries of one name are paired from the last, which is the one that a game would use.
Differences compare_archives(const Entry& before, const Entry& after) {
  const std::vector<Entry> old_entries = before.entries();
  const std::vector<Entry> new_entries = after.entries();
  std::unordered_map<std::string, std::vector<std::size_t>> unpaired;
  for (std::size_t i = 0; i < old_entries.size(); ++i) unpaired[folded_name(old_entries[i].name())].push_back(i);
  std::vector<std::optional<std::size_t>> partners(new_entries.size());
  std::vector<bool> is_paired(old_entries.size());
  for (std::size_t i = new_entries.size(); i-- > 0;) {
    std::vector<std::size_t>& alike = unpaired[folded_name(new_entries[i].name())];
    if (alike.empty()) continue;
    partners[i] = alike.back();
    is_paired[alike.back()] = true;
    alike.pop_back();
  }

  Differences found;
  for (std::size_t i = 0; i < old_entries.size(); ++i) {
    if (!is_paired[i]) found.push_back(lone_entry(Change::Removed, old_entries[i]));
  }
  // In a WAD, order decides what is a flat or a sprite, and what animates.
  bool heeds_order = before.format() == Format::Wad && after.format() == Format::Wad;
  std::size_t latest = 0;
  for (std::size_t i = 0; i < new_entries.size(); ++i) {
    if (!partners[i]) {
      found.push_back(lone_entry(Change::Added, new_entries[i]));
      continue;
    }
    compare_pair(old_entries[*partners[i]], new_entries[i], found);
    if (heeds_order && *partners[i] < latest) {
      found.push_back(
          {Change::Changed, "order", new_entries[i].name(), "it now follows " + old_entries[latest].name()});
      heeds_order = false;
    }
    latest = *partners[i];
  }
  return found;
}

}  // namespace

std::vector<Difference> compare_entries(const Entry& before, const Entry& after) {
  if (is_archive(before.format()) && is_archive(after.format())) return compare_archives(before, after);
  if (is_archive(before.format()) != is_archive(after.format())) {
    const bool is_first = is_archive(before.format());
    throw DataError((is_first ? before : after).where(),
                    fmt::format("it is an archive, and {} is not", (is_first ? after : before).where()),
                    "Let its path go on to an entry, as in pak0.pak/progs.dat.");
  }
  return have_same_bytes(before, after) ? Differences() : compare_contents(before, after);
}

}  // namespace mesquite::study
