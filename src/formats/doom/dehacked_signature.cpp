#include "formats/doom/dehacked_signature.hpp"

#include <algorithm>
#include <string>
#include <string_view>

#include "base/decode_text.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/doom/dehacked_heading.hpp"

namespace mesquite::formats::doom {
namespace {

bool opens_a_patch(std::string_view line) {
  if (is_patch_title(line) || line.starts_with("doom version") || line.starts_with("patch format")) return true;
  const auto heading = read_patch_heading(line);
  if (!heading || heading->kind == PatchBlock::Kind::Unknown) return false;
  const std::string_view included = heading->file_name;
  return included.empty() || included.ends_with(".deh") || included.ends_with(".bex");
}

}  // namespace

bool looks_like_dehacked(ByteSpan bytes) {
  constexpr std::size_t examined = 16 << 10;
  std::string start;
  try {
    start = to_lower(decode_text(bytes.first(std::min(bytes.size(), examined)), ""));
  } catch (const DataError&) {
    return false;
  }
  // Only comments may come first, or a manual that quotes a patch would pass for one.
  for (std::string_view rest = trim(start); !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    if (!is_patch_comment(line)) return opens_a_patch(trim(line));
    rest = trim(rest.substr(line.size()));
  }
  return false;
}

}  // namespace mesquite::formats::doom
