// The recordings that stand in for a CD's tracks.
#pragma once

#include <initializer_list>
#include <memory>
#include <string>

#include "base/error.hpp"
#include "scene/soundscape.hpp"
#include "vfs/file_tree.hpp"

namespace mesquite::games::console {

// The first of these paths that is there, with any sound format's extension. Null if none is.
std::shared_ptr<const scene::MusicCue> find_music(const vfs::FileTree& files, std::initializer_list<std::string> stems,
                                                  const Diagnostics& warn);

}  // namespace mesquite::games::console
