// The entries that a user's names and patterns mean.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "study/files/entry.hpp"

namespace mesquite::study {

// Each word is a name, a folder, or a pattern with * ? and [], in any letter case. It may go on into an archive that it
// names: "pak0.pak/progs/*". With no words it is all of an archive's entries, and anything else itself.
// Throws DataError if a word means none.
std::vector<Entry> select_entries(const Entry& root, std::span<const std::string> words);

// "pak0.pak/progs.dat". For the root itself, its name without any folders.
std::string path_within(const Entry& root, const Entry& entry);

}  // namespace mesquite::study
