#include "render/gl/shaded/gamma_pass.hpp"

namespace mesquite::render::gl::shaded {

GammaPass::GammaPass()
    : program_("", "void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }",
               R"(
uniform sampler2D picture;
uniform float power;
out vec4 result;
void main() { result = vec4(pow(texelFetch(picture, ivec2(gl_FragCoord.xy), 0).rgb, vec3(power)), 1.); }
)") {}

void GammaPass::draw(const scene::Viewport& viewport, float power) {
  bind(Unit::Picture, copy_);
  glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, 0, 0, viewport.width, viewport.height, 0);
  set_sampling(GL_NEAREST, GL_NEAREST, GL_CLAMP_TO_EDGE);
  program_.use();
  glUniform1f(program_.uniform("power"), power);
  glBindVertexArray(no_vertices_.name());
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace mesquite::render::gl::shaded
