#include "common/user_error.h"

#include "common/problem_text.h"

#include <QDir>

namespace movalab {

QString errorText(const std::exception& error)
{
    if (const auto* forUser = dynamic_cast<const UserError*>(&error)) {
        return forUser->message();
    }
    if (const auto* fromEngine = dynamic_cast<const InputError*>(&error)) {
        return problemText(*fromEngine);
    }
    return Tr::tr("Internal error: %1").arg(fromUtf8(error.what()));
}

UserError fileError(const QString& path, const QString& message)
{
    return UserError(Tr::tr("%1: %2").arg(printable(QDir::toNativeSeparators(path), 1000), message));
}

} // namespace movalab
