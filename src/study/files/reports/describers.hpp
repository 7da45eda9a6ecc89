// The parts of `describe`. Each passes over the formats that are not its own.
#pragma once

#include "study/files/reports/report.hpp"

namespace mesquite::study {

void describe_media(const Entry& entry, Report& report);
void describe_doom_lump(const Entry& entry, Report& report);
void describe_definitions(const Entry& entry, Report& report);
void describe_map(const Entry& entry, Report& report);
void describe_model(const Entry& entry, Report& report);
void describe_program(const Entry& entry, Report& report);
void describe_recording(const Entry& entry, Report& report);

}  // namespace mesquite::study
