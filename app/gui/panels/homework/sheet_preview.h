#pragma once

#include "teaching/homework/plan.h"

class QWidget;

namespace movalab::homework {

/// Opens a window that shows the sheet's pages as they will be printed.
void showSheetPreview(QWidget* parent, const Sheet& sheet);

} // namespace movalab::homework
