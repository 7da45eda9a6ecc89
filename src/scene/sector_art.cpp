#include "scene/frame.hpp"
