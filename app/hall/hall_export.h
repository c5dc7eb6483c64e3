#pragma once

#include "hall/attendance.h"

namespace movalab::hall {

/// Who did what, as a CSV file with one row for each thing that a student has done, joining included.
[[nodiscard]] QByteArray attendanceCsv(const Attendance& attendance);

} // namespace movalab::hall
