#include "formats/doom/dehacked.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/decode_text.hpp"
#include "base/text.hpp"
#include "formats/doom/dehacked_heading.hpp"

namespace mesquite::formats::doom {
namespace {

using Kind = PatchBlock::Kind;

// DeHackEd's own blocks, which other ports end at a blank line.
bool is_classic(Kind kind) { return kind >= Kind::Thing && kind <= Kind::Misc; }

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) <= '~'; });
}

// Lumps are often padded with zeros, and DOS editors left Ctrl-Z wherever a file once ended.
std::string_view without_padding(std::string_view line) {
  constexpr std::string_view padding(" \t\f\v\x1a\0", 6);
  line.remove_prefix(std::min(line.find_first_not_of(padding), line.size()));
  return line.substr(0, line.find_last_not_of(padding) + 1);
}

std::string_view without_folders(std::string_view path) { return path.substr(path.find_last_of("/\\:") + 1); }

std::string single_spaced(std::string_view words) {
  std::string spaced;
  for (words = trim(words); !words.empty();) {
    if (!spaced.empty()) spaced += ' ';
    spaced += take_word(words);
  }
  return spaced;
}

// Appends one line of a BEX string, and tells whether it ended in the backslash that continues it.
bool append_unescaped(std::string& text, std::string_view line) {
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (line[i] != '\\') {
      text += line[i];
    } else if (++i == line.size()) {
      return true;
    } else {
      text += to_lower(line[i]) == 'n' ? '\n' : line[i];
    }
  }
  return false;
}

class Parser {
 public:
  Parser(std::string_view text, PatchLog& log) : rest_(text), log_(log) {}

  std::vector<PatchBlock> read() && {
    bool after_blank = false;
    while (!rest_.empty()) {
      const std::string_view line = without_padding(take_line());
      if (is_patch_comment(line)) continue;
      if (!line.empty()) read_line(line, after_blank);
      after_blank = line.empty();
    }
    if (!is_recognised_ && !strays_.empty())
      log_.fail(strays_.front().line, "this is not a DeHackEd patch", "Check that it is the file that you meant.");
    if (!is_recognised_) log_.warn(1, "the patch is empty, so it changes nothing");
    for (const PatchField& stray : strays_)
      log_.warn(stray.line, fmt::format("ignoring {}, which is no heading, field or comment", stray.name));
    return std::move(blocks_);
  }

 private:
  std::string_view next_line() const { return rest_.substr(0, rest_.find('\n')); }

  std::string_view take_line() {
    if (++line_number_ > max_patch_lines)
      log_.fail(line_number_, fmt::format("a patch may have {} lines at most", max_patch_lines), "Split it in two.");
    const std::string_view line = next_line();
    rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
    return line;
  }

  void read_line(std::string_view line, bool after_blank) {
    const Kind kind = blocks_.back().kind;
    if (is_patch_title(line)) {
      is_recognised_ = true;
      if (kind != Kind::Preamble) blocks_.push_back({.line = line_number_});  // Two patches joined into one file.
    } else if (const auto heading = read_patch_heading(line)) {
      if (is_classic(kind) && !after_blank) warn_of_difference("with no blank line before it, miss this heading");
      open_block(*heading, line);
    } else if (kind == Kind::Pars) {
      const std::string_view word = take_word(line);
      blocks_.back().fields.push_back({line_number_, std::string(word), std::string(line)});
    } else if (const std::size_t equals = line.find('='); equals != std::string_view::npos) {
      if (is_classic(kind) && after_blank) warn_of_difference("with a blank line before it, ignore this field");
      read_field(line.substr(0, equals), trim(line.substr(equals + 1)));
    } else if (kind != Kind::Unknown) {
      strays_.push_back({line_number_, quoted_briefly(line)});
      // It may be a misspelt heading, whose fields must not go to the block before.
      if (is_classic(kind) && after_blank) blocks_.push_back({.line = line_number_});
    }
  }

  void warn_of_difference(std::string_view what) {
    log_.warn(line_number_, fmt::format("Chocolate Doom and Boom would, {}, so their demos may differ", what));
  }

  void read_field(std::string_view name, std::string_view value) {
    PatchField& field = blocks_.back().fields.emplace_back(PatchField{line_number_, single_spaced(name)});
    if (blocks_.back().kind != Kind::Strings) {
      field.value = value;
      return;
    }
    while (append_unescaped(field.value, value) && !rest_.empty()) value = without_padding(take_line());
  }

  void open_block(const PatchHeading& heading, std::string_view line) {
    PatchBlock block{heading.kind, line_number_, heading.number.value_or(0),
                     std::string(without_folders(heading.file_name))};
    is_recognised_ |= block.kind != Kind::Unknown;
    if (block.kind == Kind::Unknown) block.text = quoted_briefly(line);
    if (block.kind == Kind::Pointer) {
      if (!heading.second_number)
        log_.fail(block.line, "this pointer names no frame", "Write it as in \"Pointer 9 (Frame 14)\".");
      block.number = *heading.second_number;
    }
    if (block.kind == Kind::Text) {
      if (block.number < 0 || heading.second_number.value_or(-1) < 0)
        log_.fail(block.line, "this text lacks its two lengths", "Write the old and the new, as in \"Text 4 4\".");
      block.text = take_text(static_cast<std::size_t>(block.number) + static_cast<std::size_t>(*heading.second_number));
    }
    if (block.is_include() && ++includes_ > max_patch_includes) {
      log_.fail(block.line, fmt::format("a patch may include {} others at most", max_patch_includes),
                "Join some of them into one file.");
    }
    const bool has_fields = block.kind != Kind::Text && !block.is_include();
    blocks_.push_back(std::move(block));
    if (!has_fields) blocks_.push_back({.line = line_number_});
  }

  // The heading counts bytes, but an editor that trims lines or changes the encoding makes that count wrong. So a text
  // of several lines, or one outside ASCII, runs to whatever follows it.
  std::string take_text(std::size_t length) {
    if (const std::string_view line = next_line(); line.size() >= length && is_ascii(line))
      return std::string(take_line().substr(0, length));

    const int heading_line = line_number_;
    std::string text;
    bool after_blank = false;
    while (!rest_.empty()) {
      const std::string_view line = without_padding(next_line());
      const auto heading = read_patch_heading(line);
      const bool is_complete = text.size() >= length;
      const bool is_surely_heading = heading && heading->kind != Kind::Unknown && heading->file_name.empty();
      if (is_complete ? heading.has_value() : after_blank && is_surely_heading) break;
      if (is_patch_comment(line) && (is_complete || (after_blank && text.size() + line.size() > length))) break;
      after_blank = line.empty();
      (text += take_line()) += '\n';
    }
    if (rest_.empty() && text.size() < length)
      log_.warn(heading_line, "the file ends inside this text, so it may have been cut short");
    return text;
  }

  std::string_view rest_;
  PatchLog& log_;
  int line_number_ = 0;
  int includes_ = 0;
  bool is_recognised_ = false;  // By its title or a heading.
  std::vector<PatchBlock> blocks_{1};
  std::vector<PatchField> strays_;
};

}  // namespace

std::vector<PatchBlock> read_dehacked(ByteSpan bytes, PatchLog& log) {
  if (bytes.size() > max_patch_size) {
    throw DataError(log.file_name(), fmt::format("a patch may be {} MiB at most", max_patch_size >> 20),
                    "Check that it is the file that you meant.");
  }
  const std::string text = decode_text(bytes, log.file_name());
  const std::string_view start = trim(text);
  if (without_padding(start.substr(0, start.find('\n'))).find('\0') != std::string_view::npos) {
    throw DataError(log.file_name(), "it is not text, or is UTF-16 without a byte order mark",
                    "Save it as UTF-8, or, if it is a binary patch from before DeHackEd 2.3, with DeHackEd 3.");
  }
  return Parser(text, log).read();
}

bool include_means(std::string_view name, std::string_view path) {
  return equal_ignoring_case(name, without_folders(path));
}

}  // namespace mesquite::formats::doom
