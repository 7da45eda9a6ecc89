#include "study/code/quakec/source/source_files.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"

namespace mesquite::study::quakec {
namespace {

constexpr std::size_t most_files = 1000;
constexpr std::size_t most_parts_in_path = 4;
constexpr std::size_t longest_part = 48;

std::string plain_part(std::string_view part) {
  std::string plain(part.substr(0, longest_part));
  for (char& each : plain) {
    const bool is_plain = (to_lower(each) >= 'a' && to_lower(each) <= 'z') || (each >= '0' && each <= '9');
    if (!is_plain && (each != '-' || &each == plain.data())) each = '_';
  }
  return plain.empty() ? "_" : plain;
}

}  // namespace

std::string safe_source_path(std::string_view name) {
  if (to_lower(name).ends_with(".qc")) name.remove_suffix(3);
  std::string path;
  for (std::size_t parts = 0; parts < most_parts_in_path && (parts == 0 || !name.empty());) {
    const std::size_t slash = name.find_last_of("/\\");
    const std::string_view part = name.substr(slash + 1);
    name = name.substr(0, slash == std::string_view::npos ? 0 : slash);
    if (parts > 0 && part.find_first_not_of('.') == std::string_view::npos) continue;
    path.insert(0, plain_part(part) + (parts++ == 0 ? ".qc" : "/"));
  }
  return path;
}

std::vector<FilePlan> plan_files(const Image& image) {
  std::vector<FunctionNumber> functions;
  for (FunctionNumber number = 0; number < image.function_count(); ++number) {
    if (image.has_body(number)) functions.push_back(number);
  }
  std::ranges::stable_sort(functions, {}, [&](FunctionNumber number) { return image.function(number).entry; });

  std::vector<FilePlan> files{{"defs.qc"}};
  std::map<std::string, std::size_t> places{{files[0].path, 0}};
  std::string path = "progs.qc";
  std::size_t place = 0;
  for (const FunctionNumber number : functions) {
    // Optimisers strip the name, and gmqcc sometimes leaves another string in its place.
    const std::string_view source = image.function(number).source;
    if (source.find('.') != std::string_view::npos) path = safe_source_path(source);
    if (files.size() < most_files || places.contains(to_lower(path)))
      place = places.emplace(to_lower(path), files.size()).first->second;
    if (place == files.size()) files.push_back({path});
    files[place].functions.push_back(number);
  }
  return files;
}

}  // namespace mesquite::study::quakec
