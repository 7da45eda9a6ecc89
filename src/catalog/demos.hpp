// What can be told of a demo before any game is loaded.
#pragma once

#include <filesystem>

#include "catalog/engine.hpp"

namespace mesquite::catalog {

// Null if it is none's.
const Engine* engine_of(const File& demo);

// The file on disk that it came from: itself, or a zip.
std::filesystem::path origin_of(const File& demo);

}  // namespace mesquite::catalog
