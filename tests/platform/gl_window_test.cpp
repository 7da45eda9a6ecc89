// A window with an OpenGL context, on the driver of SDL's that needs no display. It has one buffer, so what was shown
// can be read back.
#include <algorithm>
#include <cstdlib>

#include <epoxy/gl.h>
#include <gtest/gtest.h>

#include "base/error.hpp"
#include "platform/window.hpp"
#include "render/gl/offscreen.hpp"

namespace mesquite::platform {
namespace {

constexpr std::uint32_t orange = 0xFF8000;
constexpr std::uint32_t blue = 0x0000FF;

class WithOpenGl : public testing::Test {
 protected:
  void SetUp() override {
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    try {
      // This keeps the driver loaded. If SDL unloaded Mesa, LeakSanitizer would report what its globals had held.
      static_cast<void>(render::gl::Offscreen({1, 1}));
      window.emplace(WindowSize{640, 360}, Acceleration::OpenGl, WindowMode{});
    } catch (const DataError& error) {
      GTEST_SKIP() << error.what();
    }
  }

  // Orange above, and blue below.
  void paint_classic_screen() {
    const render::Surface surface = window->surface(scene::classic_viewport);
    for (int y = 0; y < surface.viewport.height; ++y) {
      std::fill_n(reinterpret_cast<std::uint32_t*>(surface.pixels + y * surface.pitch), surface.viewport.width,
                  y < 100 ? orange : blue);
    }
  }

  static std::uint32_t shown_at(int x, int y) {
    std::uint32_t pixel = 0;
    glReadPixels(x, 359 - y, 1, 1, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, &pixel);
    return pixel & 0xFFFFFF;
  }

  std::optional<Window> window;
};

TEST_F(WithOpenGl, TheContextIsCurrentAndHasADepthBuffer) {
  EXPECT_GE(epoxy_gl_version(), 33);
  GLint bits = 0;
  glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, GL_DEPTH, GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE, &bits);
  EXPECT_GE(bits, 24);
}

TEST_F(WithOpenGl, ASoftwareFrameIsFittedTheRightWayUp) {
  paint_classic_screen();
  window->present();
  EXPECT_EQ(shown_at(80, 0), orange);
  EXPECT_EQ(shown_at(559, 359), blue);
  EXPECT_EQ(shown_at(79, 0), 0U);
  EXPECT_EQ(shown_at(560, 359), 0U);
}

TEST_F(WithOpenGl, BothKindsOfFrameAlternate) {
  paint_classic_screen();
  window->present();

  glClearColor(1, 1, 1, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  glEnable(GL_SCISSOR_TEST);
  glScissor(0, 0, 1, 1);
  glPixelStorei(GL_UNPACK_ROW_LENGTH, 7);
  glBindTexture(GL_TEXTURE_2D, 0);
  window->swap();
  EXPECT_EQ(shown_at(80, 0), 0xFFFFFFU);

  window->surface(scene::classic_viewport);
  window->present();
  EXPECT_EQ(shown_at(559, 359), blue);
  EXPECT_EQ(shown_at(79, 0), 0U);
  EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
}

TEST(WithoutOpenGl, AWindowSaysWhatToDo) {
  setenv("SDL_VIDEODRIVER", "dummy", 1);
  try {
    const Window window({640, 360}, Acceleration::OpenGl, {});
    ADD_FAILURE() << "it opened";
  } catch (const DataError& error) {
    EXPECT_NE(std::string(error.what()).find("--renderer software"), std::string::npos);
  }
}

}  // namespace
}  // namespace mesquite::platform
