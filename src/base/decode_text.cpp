#include "base/decode_text.hpp"

#include <algorithm>
#include <cstddef>

#include <iconv.h>

#include "base/error.hpp"

namespace mesquite {
namespace {

std::string from_utf16(std::string source, std::string_view file_name) {
  std::string text(source.size() * 2, '\0');
  char* in = source.data();
  char* out = text.data();
  std::size_t in_left = source.size();
  std::size_t out_left = text.size();
  iconv_t converter = iconv_open("UTF-8", "UTF-16");
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  if (in_left != 0) {
    throw DataError(file_name, "its UTF-16 text is broken at byte " + std::to_string(source.size() - in_left),
                    "Save it again as UTF-8.");
  }
  text.resize(text.size() - out_left);
  return text;
}

// A run of CRs before an LF is what converting a file to CRLF twice leaves.
std::string with_line_feeds(std::string_view text) {
  std::string lines;
  lines.reserve(text.size());
  for (std::size_t run = text.find('\r'); run != std::string_view::npos; run = text.find('\r')) {
    lines += text.substr(0, run);
    text.remove_prefix(run);
    const std::size_t length = std::min(text.find_first_not_of('\r'), text.size());
    text.remove_prefix(length);
    if (!text.starts_with('\n')) lines.append(length, '\n');
  }
  return lines += text;
}

}  // namespace

std::string decode_text(ByteSpan bytes, std::string_view file_name) {
  constexpr std::string_view utf8_mark = "\xef\xbb\xbf";
  std::string_view text = as_text(bytes);
  std::string converted;
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) {
    converted = from_utf16(std::string(text), file_name);
    text = converted;
  }
  if (text.starts_with(utf8_mark)) text.remove_prefix(utf8_mark.size());
  while (text.ends_with('\x1a')) text.remove_suffix(1);
  return with_line_feeds(text);
}

}  // namespace mesquite
