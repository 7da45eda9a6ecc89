#include "formats/quake/text_save.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include <fmt/core.h>

#include "base/decode_text.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "base/vec3.hpp"

namespace mesquite::formats::quake {
namespace {

constexpr std::string_view save_remedy = "Load another save.";

}  // namespace

bool looks_like_text_save(ByteSpan head) {
  try {
    std::istringstream lines(decode_text(head.first(std::min<std::size_t>(head.size(), 400) & ~1U), {}));
    int version = 0;
    std::string title;
    float carried = 0;
    return lines >> version >> std::ws && (version == 5 || version == 6) && std::getline(lines, title) &&
           (version == 5 || std::getline(lines, title)) && lines >> carried >> carried >> carried;
  } catch (const DataError&) {
    return false;
  }
}

TextSave read_text_save(const File& file) {
  if (file.bytes.size() > max_text_save_size)
    throw DataError(file.name, fmt::format("it is over the limit of {} MiB", max_text_save_size >> 20), save_remedy);
  TextSave save{.text = std::make_shared<const std::string>(decode_text(file.bytes, file.name))};
  std::string_view rest = *save.text;
  const auto line = [&] {
    const std::size_t end = rest.find('\n');
    if (end == std::string_view::npos)
      throw DataError(file.name, "it is truncated: it ends in its header", save_remedy);
    return trim(std::exchange(rest, rest.substr(end + 1)).substr(0, end));
  };
  const auto number = [&] { return std::clamp(leading_number(line()), -1e30, 1e30); };

  if (const std::string_view version = line(); version != "5") {
    throw DataError(file.name,
                    version == "6" ? "it is a save of the 2021 re-release" : "it is not a Quake save of version 5",
                    save_remedy);
  }
  line();
  for (float& value : save.carried) value = static_cast<float>(number());
  save.skill = std::clamp(rounded(number()), 0, 3);
  save.map = line();
  save.time = std::clamp(number(), 0.0, 1e7);
  for (std::string_view& style : save.light_styles) style = line();

  save.entities = read_entities(rest, file.name + ", after its header,");
  if (save.entities.size() < 3) throw DataError(file.name, "it is truncated: it has no player", save_remedy);
  save.globals = std::move(save.entities.front());
  save.entities.erase(save.entities.begin());
  return save;
}

}  // namespace mesquite::formats::quake
