// AVX-512's own kernels, whose vectors hold most columns whole. Only that target of Highway's includes this.
#pragma once

#include <span>

#include <hwy/highway.h>

#include "render/software/kernels.hpp"

namespace mesquite::render::software::HWY_NAMESPACE {

// Those of 32 bytes, for the cases in which they are quicker.
void draw_columns(std::span<const Column> columns, std::ptrdiff_t stride);
void draw_wall(const sector::WallColumns& wall);
void draw_spans(std::span<const Span> spans);
void transpose(Lines<const std::uint8_t> from, Lines<std::uint8_t> to, int count, int length);

namespace wide {

void draw_columns(std::span<const Column> columns, std::ptrdiff_t stride);
void draw_wall(const sector::WallColumns& wall);
void draw_slices(std::span<const Slice> slices, Backdrop backdrop, Lines<std::uint8_t> columns);
void draw_masked(const sector::MaskedColumns& masked);
void draw_spans(std::span<const Span> spans);
void transpose(Lines<const std::uint8_t> from, Lines<std::uint8_t> to, int count, int length);
extern const RowKernels row_kernels;

}  // namespace wide
}  // namespace mesquite::render::software::HWY_NAMESPACE
