#include "study/files/selection.hpp"

#include <algorithm>

#include <fnmatch.h>

#include "base/error.hpp"

namespace mesquite::study {
namespace {

bool lies_under(std::string_view path, std::string_view folder) {
  return path.size() > folder.size() && path.starts_with(folder) && path[folder.size()] == '/';
}

// The words are folded. Each that means an entry is marked as used.
void select_from(const Entry& holder, const std::vector<std::string>& words, std::vector<bool>& is_used,
                 std::vector<Entry>& chosen) {
  const std::vector<Entry> entries = holder.entries();
  std::vector<std::string> names;
  names.reserve(entries.size());
  for (const Entry& entry : entries) names.push_back(folded_name(entry.name()));
  // Sprites such as VILE[1 and textures such as *water are names, though they look like patterns.
  std::vector<bool> is_name;
  is_name.reserve(words.size());
  for (const std::string& word : words) is_name.push_back(std::ranges::find(names, word) != names.end());

  for (std::size_t number = 0; number < entries.size(); ++number) {
    const std::string& name = names[number];
    bool is_chosen = false;
    std::vector<std::string> inner(words.size());
    for (std::size_t i = 0; i < words.size(); ++i) {
      if (words[i].empty()) continue;
      if (name == words[i] || lies_under(name, words[i]) ||
          (!is_name[i] && fnmatch(words[i].c_str(), name.c_str(), FNM_NOESCAPE) == 0)) {
        is_used[i] = is_chosen = true;
      } else if (lies_under(words[i], name)) {
        inner[i] = words[i].substr(name.size() + 1);
      }
    }
    if (is_chosen) chosen.push_back(entries[number]);
    if (!std::ranges::all_of(inner, &std::string::empty)) select_from(entries[number], inner, is_used, chosen);
  }
}

}  // namespace

std::vector<Entry> select_entries(const Entry& root, std::span<const std::string> words) {
  if (words.empty()) return is_archive(root.format()) ? root.entries() : std::vector{root};
  std::vector<std::string> patterns;
  for (const std::string& word : words) patterns.push_back(folded_name(word.substr(0, word.find_last_not_of('/') + 1)));
  std::vector<bool> is_used(words.size());
  std::vector<Entry> chosen;
  select_from(root, patterns, is_used, chosen);
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (!is_used[i]) chosen.push_back(require_entry(root, words[i]));
  }
  return chosen;
}

std::string path_within(const Entry& root, const Entry& entry) {
  if (entry == root) return root.name().substr(root.name().rfind('/') + 1);
  const Entry* const holder = entry.holder();
  return holder == nullptr || *holder == root ? entry.name() : path_within(root, *holder) + '/' + entry.name();
}

}  // namespace mesquite::study
