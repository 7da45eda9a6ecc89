// Pages to bytes and back, and from one level to the next.
#pragma once

#include <string>

#include "terrain/layout.hpp"

namespace mesquite::terrain {

// Each is rounded to a whole number of steps.
Bytes encode_heights(const Page& page, float step);
Bytes encode_colours(const Page& page, int quality);
// Throws DataError.
Page decode_page(ByteSpan bytes, Layer layer, float height_step, const std::string& name);

// A quarter is 0 or 1 each way.
void shrink_into_quarter(const Page& fine, Layer layer, Cell quarter, Page& coarse);
Page enlarge_quarter(const Page& coarse, Layer layer, Cell quarter);

// Repeats the last of the `used` columns and rows.
void pad(Page& page, Cell used);

}  // namespace mesquite::terrain
