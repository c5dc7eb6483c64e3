#include "teaching/panel_states/sign_example.h"

#include "teaching/panel_states/state_fields.h"
#include "workflow/signing.h"

namespace movalab {

QStringList SignExample::fieldNames()
{
    return {u"document"_s, u"run"_s};
}

SignExample SignExample::fromJson(const JsonField& object)
{
    return {state_fields::documentText(object[u"document"]), object[u"run"].flag()};
}

QJsonObject SignExample::toJson() const
{
    return state_fields::withoutDefaults({{u"document"_s, document}, {u"run"_s, signs}},
                                         {{u"document"_s, exampleDocument().content}, {u"run"_s, false}});
}

} // namespace movalab
