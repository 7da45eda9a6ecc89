#include "study/files/recognise.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "base/text.hpp"
#include "catalog/kind.hpp"
#include "catalog/names.hpp"
#include "catalog/wolf/file_set.hpp"
#include "formats/doom/dehacked_signature.hpp"
#include "formats/doom/demo_raven.hpp"
#include "formats/doom/mus.hpp"
#include "formats/doom/patch.hpp"
#include "formats/midi.hpp"
#include "formats/quake/art.hpp"
#include "formats/quake/bsp.hpp"
#include "formats/quake/demo.hpp"
#include "formats/quake/models.hpp"
#include "formats/quake/progs.hpp"
#include "formats/quake/text_save.hpp"
#include "formats/quake2/bsp.hpp"
#include "formats/quake2/cinematic.hpp"
#include "formats/quake2/models.hpp"
#include "formats/quake3/font.hpp"
#include "formats/recording.hpp"
#include "formats/strife/demo.hpp"
#include "formats/wolf/demo.hpp"
#include "formats/xz.hpp"
#include "games/quake2/protocol/demo_file.hpp"
#include "games/quake3/client/demo_file.hpp"
#include "terrain/layout.hpp"
#include "vfs/pak.hpp"
#include "vfs/wad.hpp"
#include "vfs/zip.hpp"

namespace mesquite::study {
namespace {

using namespace std::string_view_literals;
using Verdict = std::optional<Format>;

struct Evidence {
  ByteSpan head;
  std::size_t size = 0;
  bool is_lump = false;
  std::string stem;       // In lower case, as is the next.
  std::string extension;  // With its dot.

  // Zero past the end.
  std::size_t number(std::size_t offset, std::size_t width) const {
    std::size_t value = 0;
    for (std::size_t i = 0; i < width && offset + i < head.size(); ++i) value |= std::size_t{head[offset + i]} << 8 * i;
    return value;
  }
  bool is_named(std::initializer_list<std::string_view> names) const { return std::ranges::count(names, stem) != 0; }
  bool may_be_lump() const { return is_lump || extension == ".lmp"; }
};

struct Magic {
  std::string_view bytes;
  Format format;
};

constexpr auto magics = std::to_array<Magic>({
    {"\xff\xd8\xff", Format::Jpeg},
    {"OggS\0"sv, Format::Ogg},
    {"fLaC", Format::Flac},
    {"ID3\2", Format::Mp3},
    {"ID3\3", Format::Mp3},
    {"ID3\4", Format::Mp3},
    {"\177ELF", Format::Library},
    {"MESQSAVE", Format::Save},
    {terrain::signature, Format::Terrain},
    {"ACS\0"sv, Format::Acs},
    {"#OPL_II#", Format::Genmidi},
    {"QLIT", Format::Lit},
    {"IBSP\x2e\0"sv, Format::Quake3Map},
    {"IDP3", Format::Md3},
    {"EAAS", Format::Aas},
    {"\x84\x10\xff\xff\xff\xff", Format::Roq},
    {"\x44\x14\x72\x12", Format::Qvm},
    {"\x45\x14\x72\x12", Format::Qvm},
    {"II*\0"sv, Format::Tiff},
    {"II+\0"sv, Format::Tiff},
    {"MM\0*"sv, Format::Tiff},
    {"MM\0+"sv, Format::Tiff},
});

constexpr auto signature_tests = std::to_array<std::pair<bool (*)(ByteSpan), Format>>({
    {is_png, Format::Png},
    {vfs::Wad::has_signature, Format::Wad},
    {vfs::Zip::has_signature, Format::Zip},
    {vfs::has_pak_signature, Format::Pak},
    {formats::is_xz, Format::Xz},
    {formats::is_midi, Format::Midi},
    {formats::doom::is_mus, Format::Mus},
    {formats::quake::has_wad2_signature, Format::Wad2},
    {formats::quake::has_mesh_signature, Format::Mdl},
    {formats::quake::has_sprite_signature, Format::Spr},
    {formats::quake2::has_bsp_signature, Format::Quake2Map},
    {formats::quake2::has_mesh_signature, Format::Md2},
    {formats::quake2::has_sprite_signature, Format::Sp2},
});

Verdict by_signature(const Evidence& file) {
  const std::string_view head = as_text(file.head);
  for (const auto& [bytes, format] : magics) {
    if (head.starts_with(bytes)) return format;
  }
  if (head.starts_with("RIFF") && head.size() >= 12 && head.substr(8, 4) == "WAVE") return Format::Wav;
  for (const auto& [has_signature, format] : signature_tests) {
    // A readme may well begin with PACK or IWAD.
    if (has_signature(file.head)) return looks_like_text(file.head) ? Verdict() : format;
  }
  return std::nullopt;
}

Verdict as_wolf_file(const Evidence& file) {
  using catalog::wolf::Member;
  const auto member = file.is_lump ? std::nullopt : catalog::wolf::member_named(file.stem + file.extension);
  if (!member || looks_like_text(file.head)) return std::nullopt;
  switch (*member) {
    case Member::Pages: return Format::WolfPages;
    case Member::Maps: return Format::WolfMaps;
    case Member::Graphics: return Format::WolfGraphics;
    case Member::Audio: return Format::WolfAudio;
    default: return Format::WolfIndex;
  }
}

// Tables with no header, which the games too know only by name.
Verdict as_named_table(const Evidence& file) {
  constexpr std::size_t palette_size = sizeof(formats::Palette);
  if (file.size == text_screen_size && file.is_named({"endoom", "endtext", "endstrf", "loading", "end1", "end2"}))
    return Format::TextScreen;
  if (file.size == sizeof(formats::quake3::Font) && file.extension == ".dat") return Format::Quake3Font;
  if (file.size == palette_size && file.extension == ".pal") return Format::Palettes;
  if (!file.may_be_lump() && !file.extension.empty()) return std::nullopt;
  if (file.size >= palette_size && file.is_named({"playpal", "e2pal", "palette"})) return Format::Palettes;
  if (file.size >= sizeof(formats::ColourMap) &&
      (file.is_named({"colormap", "fogmap", "tinttab", "xlatab"}) || file.stem.starts_with("trantbl"))) {
    return Format::ColourMaps;
  }
  if (file.stem == "pnames") return Format::PatchNames;
  if (file.is_named({"texture1", "texture2"})) return Format::Textures;
  const bool is_script = file.stem.size() == 8 && file.stem.starts_with("script") && !looks_like_text(file.head);
  return is_script ? Format::Dialogue : Verdict();
}

bool looks_like_patch(const Evidence& file) {
  const std::size_t width = file.number(0, 2);
  const std::size_t height = file.number(2, 2);
  const std::size_t table_end = 8 + 4 * width;
  if (width == 0 || height == 0 || std::max(width, height) > formats::doom::max_picture_side || table_end >= file.size)
    return false;
  constexpr std::size_t columns_tried = 8;
  for (std::size_t x = 0; x < std::min(width, columns_tried); ++x) {
    if (const std::size_t start = file.number(8 + 4 * x, 4); start < table_end || start >= file.size) return false;
  }
  return true;
}

bool looks_like_tga(const Evidence& file) {
  constexpr std::size_t header_size = 18;
  const std::size_t kind = file.number(2, 1) & ~8U;
  const std::size_t bits = file.number(16, 1);
  const std::size_t area = file.number(12, 2) * file.number(14, 2);
  if (file.number(1, 1) > 1 || kind < 1 || kind > 3 || area == 0 || bits == 0 || bits > 32 || bits % 8 != 0)
    return false;
  return file.extension == ".tga" || (!file.may_be_lump() && file.number(1, 1) == 0 && file.number(3, 4) == 0 &&
                                      file.number(8, 4) == 0 && file.size > header_size + area / 128);
}

bool looks_like_cinematic(const Evidence& file) {
  constexpr std::size_t tables_size = 64 << 10;
  const std::size_t width = file.number(0, 4);
  const std::size_t height = file.number(4, 4);
  return file.size > tables_size && width > 0 && height > 0 &&
         std::max(width, height) <= formats::quake2::max_cinematic_side &&
         file.number(8, 4) <= formats::max_sample_rate && file.number(12, 4) <= 2 && file.number(16, 4) <= 2 &&
         (file.extension == ".cin" || file.number(8, 4) >= formats::min_sample_rate);
}

// Headers that state sizes, which must agree with the file's.
Verdict by_header(const Evidence& file) {
  const std::size_t first = file.number(0, 4);
  const std::size_t second = file.number(4, 4);
  constexpr std::size_t longest_side = formats::quake::max_picture_side;
  if (!file.is_lump && first > 0 && std::max(first, second) <= longest_side && 8 + first * second == file.size)
    return Format::Lmp;
  if (looks_like_patch(file) && (file.may_be_lump() || file.number(8, 4) == 8 + 4 * file.number(0, 2)))
    return Format::Patch;
  const std::size_t rate = file.number(2, 2);
  if (file.number(0, 2) == 3 && rate >= formats::min_sample_rate && second > 0 && 8 + second <= file.size &&
      (file.may_be_lump() || 8 + second == file.size)) {
    return Format::DmxSound;
  }
  if (file.may_be_lump() && file.number(0, 2) == 0 && 4 + rate == file.size && file.stem.starts_with("dp"))
    return Format::SpeakerSound;
  if (file.is_lump) return std::nullopt;

  constexpr std::size_t wal_header_size = 100;
  if (file.number(40, 4) == wal_header_size &&
      file.number(44, 4) == wal_header_size + file.number(32, 4) * file.number(36, 4)) {
    return Format::Wal;
  }
  if (file.number(0, 1) == 10 && file.number(1, 1) <= 5 && file.number(2, 2) == 0x801 && file.number(65, 1) <= 1)
    return Format::Pcx;
  if (looks_like_tga(file)) return Format::Tga;
  if (formats::quake::has_progs_signature(file.head)) return Format::Progs;
  if (formats::quake::has_bsp_signature(file.head)) return Format::QuakeMap;
  return looks_like_cinematic(file) ? Format::Cin : Verdict();
}

Verdict as_demo(const Evidence& file, const Entry& entry) {
  if (!file.is_lump) {
    if (formats::quake::looks_like_demo(file.head) && !looks_like_text(file.head)) return Format::QuakeDemo;
    if (games::quake3::begins_like_demo(file.head)) return Format::Quake3Demo;
    if (games::quake2::looks_like_demo(file.head)) return Format::Quake2Demo;
  }
  // The rest have so little header that any table might pass for one.
  const bool is_named_so = file.is_lump ? file.stem.starts_with("demo") : file.extension == ".lmp";
  if (file.is_lump && !is_named_so) return std::nullopt;
  if (formats::strife::looks_like_demo(file.head)) return Format::StrifeDemo;
  const bool may_be_ravens = formats::doom::has_raven_header(file.head) && file.size <= max_unpacked_entry;
  if (may_be_ravens && !formats::doom::raven_formats_of(entry.read().bytes).empty()) return Format::RavenDemo;
  if (formats::doom::looks_like_demo(file.head) && (is_named_so || file.head[0] >= 104)) return Format::DoomDemo;
  if (may_be_ravens && is_named_so) return Format::RavenDemo;
  // The demo of Spear of Destiny's free edition has bytes to spare after its stated length.
  const bool has_length = file.number(1, 2) == file.size || (file.extension == ".dem" && file.number(1, 2) < file.size);
  const bool is_wolfs = has_length && formats::wolf::looks_like_demo(file.head, false, true);
  return is_wolfs ? Format::WolfDemo : Verdict();
}

Format kind_of_text(const Evidence& file) {
  if (file.extension == ".deh" || file.extension == ".bex" || (file.is_lump && file.stem == "dehacked") ||
      formats::doom::looks_like_dehacked(file.head)) {
    return Format::Dehacked;
  }
  if (file.extension == ".sav" && formats::quake::looks_like_text_save(file.head)) return Format::QuakeSave;
  if (file.extension == ".shader") return Format::Shaders;
  if (file.extension == ".skin") return Format::Skin;
  const std::string_view opening = trim(as_text(file.head));
  if (opening.starts_with('{') && trim(opening.substr(1)).starts_with('"') && file.extension == ".ent")
    return Format::Entities;
  if (file.stem == "mapinfo") return Format::MapInfo;
  if (file.stem == "sndinfo") return Format::SoundInfo;
  if (file.stem == "sndseq") return Format::SoundSequences;
  return file.stem == "animdefs" ? Format::Animations : Format::Text;
}

// Bare pixels.
Verdict by_size(const Evidence& file) {
  if (!file.may_be_lump()) return std::nullopt;
  if (file.size == screen_width * 200 || (file.stem == "autopage" && file.size % screen_width == 0))
    return Format::Screen;
  return file.size == 64 * 64 ? Format::Flat : Verdict();
}

// So that inspecting a damaged file says what is wrong with it.
Format by_extension(const Evidence& file) {
  if (file.extension == ".mp3") return Format::Mp3;
  if (file.extension == ".tga") return Format::Tga;
  if (file.extension == ".wal") return Format::Wal;
  return as_text(file.head).starts_with("MZ") ? Format::Library : Format::Data;
}

}  // namespace

bool is_png(ByteSpan head) { return as_text(head).starts_with("\x89PNG\r\n"); }

bool looks_like_text(ByteSpan head) {
  std::string_view text = as_text(head);
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) return text.size() > 3 && text[2] * text[3] == 0;
  // Editors and lump tools pad the end.
  text = text.substr(0, text.find_last_not_of("\0\x1a"sv) + 1);
  std::size_t controls = 0;
  std::size_t spaces = 0;
  std::size_t ascii = 0;
  for (const unsigned char letter : text) {
    if (letter == 0) return false;
    const bool is_space = letter == ' ' || (letter >= '\t' && letter <= '\r');
    spaces += is_space ? 1 : 0;
    ascii += letter < 0x80 ? 1 : 0;
    controls += letter < ' ' && !is_space ? 1 : 0;
  }
  constexpr std::size_t longest_word = 200;
  const std::size_t most_padding = std::min<std::size_t>(text.size(), 8);
  return !text.empty() && head.size() - text.size() <= most_padding && controls * 50 <= text.size() &&
         ascii * 50 >= text.size() && (spaces + 1) * longest_word > text.size();
}

void refuse_impostor(const Entry& entry) {
  const Format format = entry.format();
  if (format != Format::Data && format != Format::Empty && format != Format::Text) return;
  // The notes that macOS packs beside a file have its name, and are no fault.
  if (entry.holder() != nullptr && catalog::name_of(entry.name()).starts_with("._")) return;
  const File head = entry.head(catalog::head_size);
  const catalog::Kind kind = catalog::classify({.path = entry.name(), .head = head.bytes});
  const bool promises_more = catalog::is_among(catalog::extension_of(entry.name()),
                                               std::array{".wad"sv, ".zip"sv, ".pak"sv, ".pk3"sv, ".bsp"sv});
  const bool is_foreign = kind.role == catalog::Role::Unsupported && format == Format::Data && entry.path() != nullptr;
  if (!kind.cause.empty() && (promises_more || is_foreign)) throw DataError(entry.where(), kind.cause, kind.remedy);
}

Format recognise(const Entry& entry) {
  const File head = entry.head(catalog::head_size);
  if (head.bytes.empty()) return Format::Empty;
  const bool is_lump = entry.holder() != nullptr && entry.holder()->format() == Format::Wad;
  const Evidence file{.head = head.bytes,
                      .size = entry.size(),
                      .is_lump = is_lump,
                      .stem = is_lump ? to_lower(entry.name()) : to_lower(catalog::stem_of(entry.name())),
                      .extension = is_lump ? std::string() : catalog::extension_of(entry.name())};
  // Most lumps are, and no signature could be a patch's width.
  if (is_lump && looks_like_patch(file)) return Format::Patch;
  for (const auto test : {by_signature, as_wolf_file, as_named_table, by_header}) {
    if (const Verdict verdict = test(file)) return *verdict;
  }
  const Verdict pixels = by_size(file);
  if (!pixels && looks_like_text(file.head)) return kind_of_text(file);
  return as_demo(file, entry).value_or(pixels.value_or(by_extension(file)));
}

}  // namespace mesquite::study
