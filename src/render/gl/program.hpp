// A vertex shader and a fragment shader, compiled and linked. For this folder alone.
#pragma once

#include <string_view>

#include "render/gl/objects.hpp"

namespace mesquite::render::gl {

class Program {
 public:
  // Both shaders begin with `shared`, in which VARYING is `out` for the one and `in` for the other. The samplers
  // `picture` and `second` read those units. Throws DataError.
  Program(std::string_view shared, std::string_view vertex, std::string_view fragment);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program() { glDeleteProgram(name_); }

  void use() const { glUseProgram(name_); }
  GLint uniform(const char* name) const { return glGetUniformLocation(name_, name); }

 private:
  GLuint name_;
};

}  // namespace mesquite::render::gl
