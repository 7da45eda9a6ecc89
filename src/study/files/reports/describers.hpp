// The parts of `describe`. Each passes over the formats that are not its own.
#pragma once

#include "study/files/reports/description.hpp"

namespace mesquite::study {

void describe_media(const Entry& entry, Description& report);
void describe_doom_lump(const Entry& entry, Description& report);
void describe_definitions(const Entry& entry, Description& report);
void describe_map(const Entry& entry, Description& report);
void describe_model(const Entry& entry, Description& report);
void describe_program(const Entry& entry, Description& report);
void describe_recording(const Entry& entry, Description& report);

}  // namespace mesquite::study
