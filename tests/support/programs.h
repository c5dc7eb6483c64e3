#pragma once

#include <QString>

namespace movalab::test {

// Both throw if the program fails, which fails the test.

/// What pdftotext reads in a PDF file, with its white space simplified.
QString textOfPdf(const QString& path);
/// Runs pdflatex on a file, and returns the PDF's path.
QString compileLatex(const QString& path);

} // namespace movalab::test
