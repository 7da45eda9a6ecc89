// Ownership of OpenGL's objects, and the few ways in which they are filled. For this folder alone.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include <epoxy/gl.h>

namespace mesquite::render::gl {

// The arguments are epoxy's pointers to functions, which it fills in at their first call.
template <auto& generate, auto& destroy>
class Object {
 public:
  Object() { generate(1, &name_); }
  Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
  Object& operator=(Object&& other) noexcept {
    std::swap(name_, other.name_);
    return *this;
  }
  ~Object() {
    if (name_ != 0) destroy(1, &name_);
  }

  GLuint name() const { return name_; }

 private:
  GLuint name_ = 0;
};

using Buffer = Object<glGenBuffers, glDeleteBuffers>;
using Framebuffer = Object<glGenFramebuffers, glDeleteFramebuffers>;
using Renderbuffer = Object<glGenRenderbuffers, glDeleteRenderbuffers>;
using Texture = Object<glGenTextures, glDeleteTextures>;
using VertexArray = Object<glGenVertexArrays, glDeleteVertexArrays>;

inline int driver_limit(GLenum name) {
  GLint limit = 0;
  glGetIntegerv(name, &limit);
  return limit;
}

// OpenGL takes a place in a buffer as a pointer.
inline const void* buffer_offset(std::size_t bytes) {
  return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

// The buffer gets new storage, so this never waits for draws that still read the old. It is left bound.
template <class Item>
void fill(GLenum target, const Buffer& buffer, const std::vector<Item>& items, GLenum usage) {
  glBindBuffer(target, buffer.name());
  glBufferData(target, static_cast<GLsizeiptr>(items.size() * sizeof(Item)), items.data(), usage);
}

// From the bound array buffer. Bytes are read as fractions.
inline void set_attribute(GLuint location, int count, GLenum type, std::size_t stride, std::size_t offset) {
  glEnableVertexAttribArray(location);
  glVertexAttribPointer(location, count, type, GL_TRUE, static_cast<GLsizei>(stride), buffer_offset(offset));
}

// A shader has a picture, and may have a second texture: lightmaps, the sky's front layer, or palettes.
enum class Unit : std::uint8_t { Picture, Second };

inline void bind(Unit unit, const Texture& texture) {
  glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
  glBindTexture(GL_TEXTURE_2D, texture.name());
}

// Of the texture that was bound last.
inline void set_sampling(GLint shrinking, GLint enlarging, GLint wrap) {
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, shrinking);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, enlarging);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
}

// Red, green, blue and alpha, in that order in memory.
struct Rgba {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 0;
};

}  // namespace mesquite::render::gl
