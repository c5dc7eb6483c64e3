#pragma once

#include "common/text.h"

namespace movalab {

/// The texts that describe a timing experiment to the user.
struct ExperimentText {
    QString title;
    QString toNotice{}; ///< what the reader should notice in the results
    /// What the experiment's size measures, and what one timed operation includes. These two are in English, since they
    /// go into results files. Tr::tr translates them for the reader.
    const char* sizeMeans = QT_TRANSLATE_NOOP("Tr", "size");
    const char* timed = "";
    /// The publication whose figures are shown beside the measured ones.
    QString source = Tr::tr("Oswald, 2005");
    /// The name of what a case's `iterations` count.
    QString counted = Tr::tr("passes");
    /// The template for a size with its unit.
    QString sizeText = Tr::tr("%1 bits");
};

/// The texts for the experiment with this id. An unknown experiment gets its id as its title. `paper` tells whether the
/// experiment runs under the paper's conditions.
[[nodiscard]] ExperimentText experimentText(const QString& id, bool paper = false);

} // namespace movalab
