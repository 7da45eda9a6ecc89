// Materials' programs, each compiled when it is first drawn with.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "render/gl/program.hpp"
#include "render/gl/shaded/recipe.hpp"

namespace mesquite::render::gl::shaded {

class ProgramCache {
 public:
  struct Compiled {
    explicit Compiled(const Recipe& recipe);

    Program program;
    GLint rows;
    GLint lights;
    GLint light_count;
  };
  struct Step {
    Recipe recipe;  // Without its text.
    const Compiled* compiled;
  };

  // Valid until the next call. Throws DataError.
  std::span<const Step> steps_for(const Material& material, Lights lights, bool is_in_fog);
  // Their numbers are about to mean others. Programs are kept, for most will serve again.
  void forget_materials();

 private:
  std::map<std::string, Compiled> programs_;
  std::vector<std::array<std::optional<std::vector<Step>>, 6>> by_material_;
};

}  // namespace mesquite::render::gl::shaded
