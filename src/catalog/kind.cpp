#include "catalog/kind.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "base/text.hpp"
#include "catalog/engine.hpp"
#include "catalog/names.hpp"
#include "vfs/zip.hpp"

namespace mesquite::catalog {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view unpack_it = "Mesquite opens only zips: unpack it, and name what comes out.";
constexpr std::string_view see_games = "`mesquite games` lists the games that it can play.";

struct Signature {
  std::string_view bytes;
  std::string_view cause;
  std::string_view remedy;
  std::size_t offset = 0;
};

constexpr auto unsupported = std::to_array<Signature>({
    {"Rar!\x1a\x07", "it is a RAR archive", unpack_it},
    {"7z\xbc\xaf\x27\x1c", "it is a 7z archive", unpack_it},
    {"\x1f\x8b\x08", "it is a gzip archive", unpack_it},
    {"\xfd\x37zXZ", "it is an xz archive", unpack_it},
    {"\x28\xb5\x2f\xfd", "it is a Zstandard archive", unpack_it},
    {"1AY&SY", "it is a bzip2 archive", unpack_it, 4},
    {"-lh5-", "it is an LHA archive", unpack_it, 2},
    {"ustar", "it is a tar archive", unpack_it, 257},
    {"IBSP\x2f", "it is a map for Quake Live or Return to Castle Wolfenstein, which Mesquite does not support",
     see_games},
    {"WAD3", "it is a WAD3 of textures for Half-Life, which Mesquite does not support", see_games},
    {"KenSilverman", "it is data for a Build engine game, which Mesquite does not support", see_games},
});

// What people have in place of the file that they meant to download.
std::optional<Kind> explain_failed_download(ByteSpan head) {
  std::string_view text = as_text(head.first(std::min<std::size_t>(head.size(), 256)));
  if (text.empty()) return Kind{.cause = "it is empty (0 bytes)", .remedy = "Download or copy it again."};
  if (text.starts_with("version https://git-lfs.")) {
    return Kind{.cause = "it is a Git LFS pointer, not the file itself",
                .remedy = "Run `git lfs pull` in the clone that it came from."};
  }
  if (text.starts_with("\0\5\x16\7"sv)) {
    return Kind{.cause = "it is what macOS notes about another file, not that file itself",
                .remedy = "Name the file without ._ before its name."};
  }
  if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
  const std::string opening = to_lower(trim(text));
  constexpr std::array tags{"<!doctype"sv, "<!--"sv,   "<?xml"sv,   "<html"sv, "<head"sv,
                            "<meta"sv,     "<title"sv, "<script"sv, "<body"sv, "<h1"sv};
  if (std::ranges::any_of(tags, [&](std::string_view tag) { return opening.starts_with(tag); })) {
    return Kind{.cause = "it is a web page (HTML), not the file that the page offers",
                .remedy = "Download it again, by a link to the file itself."};
  }
  return std::nullopt;
}

std::optional<Kind> recognise_data(const Clues& clues) {
  if (vfs::Zip::has_signature(clues.head)) {
    const auto owner =
        std::ranges::find(engines(), name_of(clues.path), [](const Engine* each) { return each->customs().game_zip; });
    return owner != engines().end() && !clues.path.empty() ? Kind{Role::Game, *owner} : Kind{Role::Zip};
  }
  for (const Signature& known : unsupported) {
    if (as_text(clues.head).substr(std::min(known.offset, clues.head.size())).starts_with(known.bytes))
      return Kind{.role = Role::Unsupported, .cause = std::string(known.cause), .remedy = known.remedy};
  }
  // A demo may start with any number, and so with another's signature. An ending that only one engine has decides.
  std::vector<const Engine*> asked(engines().begin(), engines().end());
  const auto has_ending = [&](const Engine* each) {
    return is_among(extension_of(clues.path), each->customs().demo_extensions);
  };
  if (std::ranges::count_if(asked, has_ending) == 1) std::ranges::stable_partition(asked, has_ending);
  for (const Engine* engine : asked) {
    if (std::optional<Kind> kind = engine->classify(clues)) {
      kind->engine = engine;
      return kind;
    }
  }
  return std::nullopt;
}

Kind explain_unknown(ByteSpan head) {
  if (std::ranges::count(head, 0) == std::ssize(head)) {
    return {.cause = "it starts with nothing but zeros, as an incomplete download does",
            .remedy = "Let it finish, or download it again."};
  }
  if (as_text(head).starts_with("MZ")) {
    return {.cause = "it is a DOS or Windows program",
            .remedy = "If it is an installer or unpacks itself, unpack it with 7-Zip or innoextract."};
  }
  return {
      .cause = "it is an unrecognised file: not a WAD or other game data, a patch, a zip, or a demo of a known version",
      .remedy = "Check that it is the file you meant, and that it downloaded whole."};
}

}  // namespace

Kind classify(const Clues& clues) {
  std::optional<Kind> kind = explain_failed_download(clues.head);
  if (!kind) kind = recognise_data(clues);
  if (!kind) kind = explain_unknown(clues.head);
  if (kind->role == Role::Unrelated && is_named_as_data(clues.path)) kind->role = Role::Damaged;
  return *kind;
}

bool is_named_as_data(std::string_view path) {
  const std::string extension = extension_of(path);
  return extension == ".zip" || is_among(extension, from_all_engines(&Customs::data_extensions));
}

}  // namespace mesquite::catalog
