// The pictures that models and maps name, found and encoded once however many of them use each.
#pragma once

#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "study/files/export/gltf.hpp"
#include "study/files/surroundings.hpp"

namespace mesquite::study {

// Any thread may use it. What is missing or damaged gives a material with no picture.
class Materials {
 public:
  explicit Materials(Surroundings& surroundings) : surroundings_(surroundings) {}

  Surroundings& surroundings() const { return surroundings_; }

  Model::Material of_picture(const std::string& name, const std::optional<Entry>& picture);
  // Quake III's: each is what a script defines, reduced to its chief picture, or else a picture itself.
  std::vector<Model::Material> of_shaders(const Entry& near, const std::vector<std::string>& names);

 private:
  using Script = std::map<std::string, std::string>;  // Bodies by name, in lower case.

  const Script& script_of(const Entry& file);
  Model::Material of_shader(const Entry& near, const std::string& name, const std::string* body);

  Surroundings& surroundings_;
  std::mutex mutex_;
  std::map<std::string, Script> scripts_;
  std::map<std::string, std::shared_ptr<const Bytes>> pictures_;
  std::size_t kept_bytes_ = 0;
};

}  // namespace mesquite::study
