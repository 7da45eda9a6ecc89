#include "library/library.hpp"

#include <xxhash.h>

#include "catalog/catalog.hpp"
#include "library/boundary.hpp"
#include "scene/label.hpp"

namespace mesquite {

Content::Content(const std::string& game, const std::vector<std::filesystem::path>& mods, const Warn& warn) {
  const Diagnostics diagnostics = library::diagnostics_for(warn);
  library::with_public_errors([&] {
    library_ = std::make_shared<library::Library>(catalog::open({.game = game, .files = mods}, diagnostics).content,
                                                  diagnostics);
  });
}

const std::string& Content::id() const { return library_->content->identity().id; }

const std::string& Content::name() const { return library_->content->identity().name; }

std::vector<std::string> Content::label_names() const {
  std::vector<std::string> names = library::with_public_errors([&] { return library_->content->label_names(); });
  constexpr std::array<const char*, scene::labels::first_object> shared{"sky",     "wall",   "floor",
                                                                        "ceiling", "weapon", "other"};
  names.insert(names.begin(), shared.begin(), shared.end());
  return names;
}

namespace library {

std::uint64_t Library::fingerprint() const {
  return fingerprint_.get([this] {
    std::uint64_t hash = 0;
    for (const File& file : content->identity().files)
      hash = XXH3_64bits_withSeed(file.bytes.data(), file.bytes.size(), hash);
    return hash;
  });
}

std::unique_ptr<Painter> Library::borrow_painter() const {
  const std::scoped_lock lock(mutex_);
  if (idle_painters_.empty()) return std::make_unique<Painter>();
  std::unique_ptr<Painter> painter = std::move(idle_painters_.back());
  idle_painters_.pop_back();
  return painter;
}

void Library::give_back(std::unique_ptr<Painter> painter) const {
  const std::scoped_lock lock(mutex_);
  idle_painters_.push_back(std::move(painter));
}

}  // namespace library
}  // namespace mesquite
