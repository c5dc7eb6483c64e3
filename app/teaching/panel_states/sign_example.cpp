#include "teaching/panel_states/sign_example.h"

#include "workflow/signing.h"

namespace movalab {

QStringList SignExample::fieldNames()
{
    return {u"document"_s, u"run"_s};
}

SignExample SignExample::fromJson(const JsonField& object)
{
    return {object[u"document"].ifPresent(&JsonField::text).value_or(exampleDocument().content), object[u"run"].flag()};
}

QJsonObject SignExample::toJson() const
{
    return {};
}

} // namespace movalab
