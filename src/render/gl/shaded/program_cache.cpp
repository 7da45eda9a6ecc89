#include "render/gl/shaded/program_cache.hpp"

#include <cstddef>
#include <utility>

#include <fmt/core.h>

namespace mesquite::render::gl::shaded {

ProgramCache::Compiled::Compiled(const Recipe& recipe)
    : program(recipe.shared, recipe.vertex, recipe.fragment),
      rows(program.uniform("v")),
      lights(program.uniform("lights")),
      light_count(program.uniform("light_count")) {
  for (std::size_t unit = 0; unit < recipe.sampled_stages.size(); ++unit)
    glUniform1i(program.uniform(fmt::format("s{}", unit).c_str()), static_cast<GLint>(unit));
}

std::span<const ProgramCache::Step> ProgramCache::steps_for(const Material& material, Lights lights, bool is_in_fog) {
  if (by_material_.size() <= material.number) by_material_.resize(material.number + 1);
  auto& steps = by_material_[material.number][2 * static_cast<std::size_t>(lights) + (is_in_fog ? 1 : 0)];
  if (steps) return *steps;
  std::vector<Step> made;
  for (Recipe& recipe : recipes_for(material, lights, is_in_fog)) {
    const Compiled& compiled =
        programs_.try_emplace(recipe.shared + recipe.vertex + recipe.fragment, recipe).first->second;
    for (std::string* text : {&recipe.shared, &recipe.vertex, &recipe.fragment}) std::string().swap(*text);
    made.push_back({std::move(recipe), &compiled});
  }
  return steps.emplace(std::move(made));
}

void ProgramCache::forget_materials() {
  constexpr std::size_t most_kept = 1024;
  by_material_.clear();
  if (programs_.size() > most_kept) programs_.clear();
}

}  // namespace mesquite::render::gl::shaded
