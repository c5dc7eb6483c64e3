#include "teaching/lessons/views.h"

#include "teaching/panel_states/panel_state.h"

#include <QJsonDocument>

namespace movalab::lesson {
namespace {

/// Qt's own messages are for programmers. `offset` is the byte at which its reading stopped.
QString likelyJsonSlip(const QString& text, qsizetype offset)
{
    if (text.contains(u'“') || text.contains(u'”')) {
        return Tr::tr("It needs straight quotation marks, and this line has curly ones.");
    }
    if (!text.startsWith(u'{') || !text.endsWith(u'}')) {
        return Tr::tr("The line must start with “{” and end with “}”.");
    }
    constexpr qsizetype shown = 24;
    return Tr::tr("Look for a missing or extra comma, colon, bracket or quotation mark near the end of “%1”.")
        .arg(printable(QString::fromUtf8(text.toUtf8().left(offset)).right(shown)));
}

QJsonObject objectIn(const Line& line)
{
    QJsonParseError failure;
    const QJsonDocument parsed = QJsonDocument::fromJson(line.text.toUtf8(), &failure);
    if (parsed.isObject()) {
        return parsed.object();
    }
    throw UserError(Tr::tr("This is not a JSON object on one line, such as %1. %2")
                        .arg(uR"({"panel": "grid", "picks": [3, 5]})"_s, likelyJsonSlip(line.text, failure.offset)));
}

/// The view with the changes made, unless they name a panel and so replace it.
View changedView(const View& before, const QJsonObject& changes, int line)
{
    View after{changes.contains(u"panel") ? QJsonObject() : before.fields, line};
    for (const QString& name : changes.keys()) {
        after.fields.insert(name, changes[name].isNull() ? QJsonValue(QJsonValue::Undefined) : changes[name]);
    }
    if (!after.fields.contains(u"panel")) {
        throw UserError(Tr::tr(R"(There is no view here to change. Name one, as in {"panel": "grid"}.)"));
    }
    std::ignore = panelStateFrom(after.fields);
    return after;
}

} // namespace

View viewAfter(const View& before, const Line& line)
{
    if (line.text.compare(u"none", Qt::CaseInsensitive) == 0) {
        return {{}, line.number};
    }
    return changedView(before, objectIn(line), line.number);
}

GoalAndView goalFor(const View& view, const Line& line)
{
    const QJsonObject wanted = objectIn(line);
    if (view.fields.isEmpty() || wanted.contains(u"panel")) {
        throw UserError(
            Tr::tr("A goal is about the page's view. Set that up with “show:”, and name only fields here."));
    }
    const PanelState start = panelStateFrom(view.fields);
    const QJsonObject observed = observedFieldsOf(start);
    QJsonObject settable = wanted;
    for (const QString& name : observed.keys()) {
        settable.remove(name);
    }
    GoalAndView result{{{}, settable.size() < wanted.size()}, changedView(view, settable, line.number)};
    // Reading and writing the state puts the lesson's spelling of each value into the panel's.
    const QJsonObject written = toJson(panelStateFrom(result.view.fields));
    for (const QString& name : wanted.keys()) {
        result.goal.values[name] = (observed.contains(name) ? wanted : written).value(name);
    }
    if (isReached(result.goal, start)) {
        throw UserError(
            Tr::tr("This goal holds already when the page opens, so the student would have nothing to do."));
    }
    return result;
}

bool isReached(const Goal& goal, const PanelState& state)
{
    const QJsonObject written = toJson(state);
    const QJsonObject observed = observedFieldsOf(state);
    return std::ranges::all_of(goal.values.keys(), [&](const QString& name) {
        return (observed.contains(name) ? observed : written).value(name) == goal.values[name];
    });
}

QString showLineFor(const QJsonObject& fields)
{
    if (fields.isEmpty()) {
        return u"show: none"_s;
    }
    // Qt sorts the fields by name, but a reader looks for the panel first.
    QStringList names = fields.keys();
    names.move(names.indexOf(u"panel"), 0);
    QStringList members;
    for (const QString& name : names) {
        const QByteArray inBrackets = QJsonDocument(QJsonArray{fields[name]}).toJson(QJsonDocument::Compact);
        members << u"\"%1\": %2"_s.arg(name, QString::fromUtf8(inBrackets.sliced(1).chopped(1)));
    }
    return u"show: {%1}"_s.arg(members.join(u", "));
}

} // namespace movalab::lesson
