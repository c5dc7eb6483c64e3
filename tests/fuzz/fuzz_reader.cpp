#include "base/lookup.h"
#include "readers/readers.h"
#include "support/files.h"

#include <QDir>

// libFuzzer's entry points, for the reader that MOVALAB_READER names.

namespace {

const movalab::test::Reader& chosenReader()
{
    using namespace movalab;
    static const test::Reader* reader = findById(test::readers(), qgetenv("MOVALAB_READER").toStdString());
    if (!reader) {
        qFatal("Set MOVALAB_READER to one of %s.", listIds(test::readers()).c_str());
    }
    return *reader;
}

} // namespace

/// Puts the reader's seeds into the corpus, which is the last argument.
// NOLINTNEXTLINE(readability-identifier-naming, readability-non-const-parameter)
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments)
{
    const QDir corpus(QFile::decodeName((*arguments)[*count - 1]));
    int number = 0;
    for (const QByteArray& seed : corpus.exists() ? chosenReader().seeds() : QByteArrayList()) {
        movalab::test::put(corpus.filePath(QString::number(++number)), seed);
    }
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    movalab::test::accepts(chosenReader(), QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
