// What GeoTIFF and GDAL add to a TIFF. For this folder alone.
#pragma once

#include <tiffio.h>

#include "formats/raster/raster.hpp"

namespace mesquite::formats::raster {

// Fills in the no-data value, the cells' size and the samples' scale, as far as the file has them.
void read_geo_tags(TIFF* tiff, Shape& shape);

}  // namespace mesquite::formats::raster
