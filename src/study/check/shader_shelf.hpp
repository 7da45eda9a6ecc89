// Quake III's shaders by name, to tell whether one can be drawn without loading its pictures.
#pragma once

#include <map>
#include <string>

#include "study/check/report.hpp"
#include "vfs/file_tree.hpp"

namespace mesquite::study {

class ShaderShelf {
 public:
  // The files must outlive it.
  ShaderShelf(const vfs::FileTree& files, bool has_scripts);

  // It must have a script whose pictures are all there, or else be a picture itself.
  void check(std::string_view name, const std::string& entry, Severity if_missing, Report& report) const;

 private:
  bool has_picture(std::string_view name) const;

  const vfs::FileTree& files_;
  std::map<std::string, std::string> bodies_;
};

}  // namespace mesquite::study
