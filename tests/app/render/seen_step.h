#pragma once

#include "teaching/walkthrough/stage/step_view.h"

#include <QImage>

namespace movalab::test {

/// Everything that a step gives its viewer.
struct Seen {
    QImage pixels;
    /// What a screen reader says and what can be copied, with all digits.
    QString text;
    /// The texts that are too small to read, and the letters that the glossary lacks.
    QStringList flaws;
};

/// Paints the step as a slide. Its letters are looked up under this heading of the glossary, or else under the first.
[[nodiscard]] Seen seen(const stage::StepView& stepView, const QString& glossaryTopic = {});

} // namespace movalab::test
