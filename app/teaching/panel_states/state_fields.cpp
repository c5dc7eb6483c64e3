#include "teaching/panel_states/state_fields.h"

#include "registry/registry.h"
#include "workflow/signing.h"

namespace movalab::state_fields {

long countBetween(const JsonField& field, long least, long most, long ifAbsent)
{
    if (!field.isPresent()) {
        return ifAbsent;
    }
    const long value = field.count();
    if (value < least || value > most) {
        throw field.mustBe(Tr::tr("a whole number from %1 to %2").arg(least).arg(most));
    }
    return value;
}

QString documentText(const JsonField& field)
{
    QString text = field.ifPresent(&JsonField::text).value_or(exampleDocument().content);
    if (text.size() > mostDocumentCharacters) {
        throw field.mustBe(Tr::tr("a text of at most %1 characters").arg(mostDocumentCharacters));
    }
    return text;
}

std::string kindId(const JsonField& field)
{
    QStringList ids;
    for (const registry::KindEntry& kindEntry : registry::kinds()) {
        ids << fromUtf8(kindEntry.id);
    }
    return field.isPresent() ? field.keywordAmong(ids).toStdString() : "legendre";
}

QJsonObject withoutDefaults(QJsonObject object, const QJsonObject& defaults)
{
    for (const QString& name : defaults.keys()) {
        if (object.value(name) == defaults.value(name)) {
            object.remove(name);
        }
    }
    return object;
}

} // namespace movalab::state_fields
