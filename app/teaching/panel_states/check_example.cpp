#include "teaching/panel_states/check_example.h"

#include "workflow/signing.h"

namespace movalab {

QStringList CheckExample::fieldNames()
{
    return {u"signed"_s, u"document"_s, u"public"_s, u"run"_s};
}

CheckExample CheckExample::fromJson(const JsonField& object)
{
    const auto document = [](const JsonField& field) {
        return field.ifPresent(&JsonField::text).value_or(exampleDocument().content);
    };
    return {document(object[u"signed"]), document(object[u"document"]), object[u"public"].flag(),
            object[u"run"].flag()};
}

QJsonObject CheckExample::toJson() const
{
    return {};
}

} // namespace movalab
