#pragma once

#include "teaching/homework/gradebook.h"
#include "text/article.h"

namespace movalab::homework {

/// What a student is told: the points, and each blank that was not right, with its working.
[[nodiscard]] Article feedbackOn(const Grade& grade, const Assignment& assignment);

} // namespace movalab::homework
