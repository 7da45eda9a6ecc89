#include "render/gl/program.hpp"

#include <array>
#include <string>

#include <fmt/core.h>

#include "base/error.hpp"

namespace mesquite::render::gl {
namespace {

using Log = std::array<char, 1024>;

// Returns what the compiler had to say.
std::string attach(GLuint program, GLenum stage, std::string_view shared, std::string_view own) {
  const std::string source =
      fmt::format("#version 330 core\n#define VARYING {}\n{}{}", stage == GL_VERTEX_SHADER ? "out" : "in", shared, own);
  const char* const text = source.c_str();
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  Log log{};
  glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
  glAttachShader(program, shader);
  glDeleteShader(shader);
  return log.data();
}

}  // namespace

Program::Program(std::string_view shared, std::string_view vertex, std::string_view fragment)
    : name_(glCreateProgram()) {
  std::string complaints = attach(name_, GL_VERTEX_SHADER, shared, vertex);
  complaints += attach(name_, GL_FRAGMENT_SHADER, shared, fragment);
  glLinkProgram(name_);
  GLint is_linked = GL_FALSE;
  glGetProgramiv(name_, GL_LINK_STATUS, &is_linked);
  if (is_linked == GL_FALSE) {
    Log log{};
    glGetProgramInfoLog(name_, log.size(), nullptr, log.data());
    glDeleteProgram(name_);
    throw DataError("OpenGL", fmt::format("the driver rejects a shader: {}{}", complaints, log.data()),
                    "Update the graphics driver, or use --renderer software.");
  }
  use();
  glUniform1i(uniform("picture"), static_cast<GLint>(Unit::Picture));
  glUniform1i(uniform("second"), static_cast<GLint>(Unit::Second));
}

}  // namespace mesquite::render::gl
