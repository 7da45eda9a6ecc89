// Listing, checking and comparing programs of any kind: Hexen's ACS, QuakeC and Quake III's byte code.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/files.hpp"
#include "study/code/listing.hpp"
#include "study/findings.hpp"

namespace mesquite::study {

enum class CodeKind : std::uint8_t { Acs, QuakeC, Qvm };

// By its first bytes.
std::optional<CodeKind> kind_of_code(ByteSpan bytes);

// Throws DataError.
void list_code(CodeKind kind, const File& file, const ListingSink& sink);

// A program that cannot be read is a finding too. Each has the file's name, and no map.
std::vector<Finding> check_code(CodeKind kind, const File& file);

// The functions or scripts that were added, removed or changed, and QuakeC's fields and globals. Mere renumbering is no
// change. Throws DataError.
std::vector<Difference> compare_code(CodeKind kind, const File& before, const File& after);

}  // namespace mesquite::study
