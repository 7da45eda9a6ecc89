#include "study/files/poses.hpp"

namespace mesquite::study {

// The game has no use for them, so the readers pass over them. Both formats have each just before its vertices.
std::vector<std::string> pose_names(const formats::Mesh& mesh) {
  constexpr std::size_t name_size = 16;
  std::vector<std::string> names;
  for (const formats::Mesh::Pose& pose : mesh.poses) {
    const auto start = static_cast<std::size_t>(pose.vertices.data() - mesh.file.bytes.data());
    const std::string_view padded = as_text(mesh.file.bytes.subspan(start - name_size, name_size));
    names.emplace_back(padded.substr(0, padded.find('\0')));
  }
  return names;
}

std::vector<Clip> clips_of(const std::vector<std::string>& pose_names) {
  constexpr std::size_t most_digits = 2;
  std::vector<Clip> clips;
  for (std::size_t pose = 0; pose < pose_names.size(); ++pose) {
    const std::string& name = pose_names[pose];
    const std::size_t letters = name.find_last_not_of("0123456789") + 1;
    std::string stem = name.substr(0, name.size() - std::min(name.size() - letters, most_digits));
    if (stem.empty()) stem = "frames";
    if (clips.empty() || clips.back().name != stem) clips.push_back({.name = std::move(stem), .first = pose});
    ++clips.back().count;
  }
  return clips;
}

}  // namespace mesquite::study
