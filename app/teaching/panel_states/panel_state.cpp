#include "teaching/panel_states/panel_state.h"

namespace movalab {
namespace {

/// How the fields of one panel are read.
struct PanelReader {
    QStringList fieldNames;
    std::function<PanelState::Content(const JsonField&)> read;
};

template <class... States>
QMap<QString, PanelReader> readersOf(std::type_identity<std::variant<States...>> /*content*/)
{
    return {{States::panelName.toString(), {States::fieldNames(), &States::fromJson}}...};
}

} // namespace

PanelState panelStateFrom(const QJsonObject& object)
{
    static const QMap<QString, PanelReader> readers = readersOf(std::type_identity<PanelState::Content>());
    const JsonField fields(object);
    const QString panel = fields[u"panel"].keywordAmong(readers.keys());
    const PanelReader reader = readers[panel];
    const QStringList known = reader.fieldNames + QStringList{u"controls"_s, u"unlocked"_s};
    for (const QString& name : object.keys()) {
        if (name != u"panel" && !known.contains(name)) {
            throw UserError(
                Tr::tr("The panel “%1” has no field “%2”. Its fields are %3.").arg(panel, name, known.join(u", ")));
        }
    }
    return {reader.read(fields), fields[u"controls"].flag(), fields[u"unlocked"].flag()};
}

QJsonObject toJson(const PanelState& state)
{
    QJsonObject object = std::visit(
        [](const auto& content) {
            QJsonObject fields = content.toJson();
            fields[u"panel"] = content.panelName.toString();
            return fields;
        },
        state.content);
    if (state.hasControls) {
        object[u"controls"] = true;
    }
    if (state.isUnlocked) {
        object[u"unlocked"] = true;
    }
    return object;
}

QJsonObject observedFieldsOf(const PanelState& state)
{
    return std::visit(
        [](const auto& content) {
            if constexpr (requires { content.observedFields(); }) {
                return content.observedFields();
            } else {
                return QJsonObject();
            }
        },
        state.content);
}

void tryOut(const PanelState& state, Progress& progress)
{
    std::visit(
        [&progress](const auto& content) {
            if constexpr (requires { content.tryOut(progress); }) {
                content.tryOut(progress);
            }
        },
        state.content);
}

} // namespace movalab
