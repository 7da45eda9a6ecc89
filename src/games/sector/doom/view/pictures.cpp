#include "games/sector/doom/view/pictures.hpp"

#include <fmt/core.h>

namespace mesquite::games::sector::doom::view {

const Picture* find_picture(const Content& content, std::string_view name) {
  return content.art().find_picture(content.tables().texts.renamed(name));
}

const Picture* find_flat_picture(const Content& content, std::string_view name) {
  return content.art().flat_picture(content.art().find_flat(content.tables().texts.renamed(name)));
}

Font small_capitals(const Content& content) {
  const auto find = [&](char code) { return find_picture(content, fmt::format("STCFN{:03}", int{code})); };
  return {content.art().palette(0), find, {.line_height = line_height}};
}

}  // namespace mesquite::games::sector::doom::view
