#pragma once

#include "cli/invocation.h"
#include "cli/reply.h"
#include "render/export/exportable_result.h"
#include "render/export/figure_settings.h"

namespace movalab {

/// The files that a command is asked to export, and how their figures should look.
class FigureOptions {
public:
    [[nodiscard]] static QList<QCommandLineOption> options();

    /// Reads the options. Throws UserError if a result like `planned` could not be exported to one of the files.
    FigureOptions(const Invocation& invocation, const ExportableResult& planned);

    /// Exports the result to every file, without needing a display. A file that fails does not stop the others: its
    /// error goes into the reply, as does a note on anything that had to give way.
    void write(const ExportableResult& exportable, Reply& reply) const;

private:
    QStringList m_paths;
    FigureSettings m_settings;
};

} // namespace movalab
