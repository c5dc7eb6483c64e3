#include "teaching/panel_states/check_example.h"

#include "storage/message_json.h"
#include "teaching/panel_states/state_fields.h"
#include "workflow/signing.h"

namespace movalab {

QStringList CheckExample::fieldNames()
{
    return {u"signed"_s, u"document"_s, u"public"_s, u"run"_s, u"words"_s};
}

CheckExample CheckExample::fromJson(const JsonField& object)
{
    constexpr qsizetype mostWordCharacters = 100;
    const std::optional<QString> words = object[u"words"].ifPresent(&JsonField::text);
    if (words && words->size() > mostWordCharacters) {
        throw object[u"words"].mustBe(Tr::tr("a text of at most %1 characters").arg(mostWordCharacters));
    }
    return {state_fields::documentText(object[u"signed"]), state_fields::documentText(object[u"document"]),
            object[u"public"].flag(), object[u"run"].flag(), words};
}

QJsonObject CheckExample::toJson() const
{
    const QString usual = exampleDocument().content;
    QJsonObject object = state_fields::withoutDefaults(
        {{u"signed"_s, signedDocument}, {u"document"_s, document}, {u"public"_s, signerIsAway}, {u"run"_s, checks}},
        {{u"signed"_s, usual}, {u"document"_s, usual}, {u"public"_s, false}, {u"run"_s, false}});
    if (words) {
        object[u"words"] = *words;
    }
    return object;
}

QJsonObject CheckExample::observedFields() const
{
    return {{u"verdict"_s, verdict ? verdictId(*verdict) : QJsonValue()}};
}

} // namespace movalab
