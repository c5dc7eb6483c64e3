#include "teaching/lessons/editing.h"

#include "storage/new_folder.h"
#include "storage/safe_write.h"
#include "teaching/lessons/course.h"
#include "teaching/lessons/parser.h"
#include "teaching/lessons/views.h"

#include <QDir>

namespace movalab::lesson {
namespace {

/// A path in the folder of the user's own lessons at which there is no file yet.
QString unusedLessonPath(const QString& home, const QString& name)
{
    const QDir folder(ownLessonsFolder(home));
    folder.mkpath(u"."_s);
    return unusedPathIn(folder.path(), name, u".movalesson"_s);
}

void copyPicture(const QString& path, const QByteArray& bytes)
{
    QFile there(path);
    if (there.size() != bytes.size() || !there.open(QIODevice::ReadOnly) || there.readAll() != bytes) {
        QFileInfo(path).dir().mkpath(u"."_s);
        writeFile(path, bytes, IfExists::Refuse);
    }
}

/// Whether the page's view is the same whatever comes before it.
bool namesItsView(const Section& page)
{
    return std::ranges::any_of(page.lines, [](const Line& line) {
        return line.kind == Line::Kind::Show && (!line.text.startsWith(u'{') || line.text.contains(u"\"panel\""));
    });
}

QStringList newPageLines(const QJsonObject& view)
{
    return {u"## "_s + Tr::tr("A new page"), showLineFor(view), Tr::tr("Say here what the class should notice."), {}};
}

QStringList examplePageLines()
{
    return {u"## "_s + Tr::tr("A first page"),
            Tr::tr("Each line that starts with ## begins a page. A formula stands between dollar signs: $2^3 = 8$."),
            {},
            u"? "_s + Tr::tr("Is 2 a square modulo 7?"),
            u"hint: "_s + Tr::tr("Square 3."),
            u"- [x] "_s + Tr::tr("Yes"),
            u"  "_s + Tr::tr("The x marks the right choice, and this line explains it."),
            u"- [ ] "_s + Tr::tr("No"),
            u"  "_s + Tr::tr("9 leaves 2."),
            {}};
}

} // namespace

QString copyToOwnLessons(const LessonFile& file, const QString& home)
{
    QString path = unusedLessonPath(home, isBuiltIn(file.path) ? entryFor(file.path).name
                                                               : QFileInfo(file.path).completeBaseName());
    for (const auto& [name, bytes] : file.pictures.asKeyValueRange()) {
        copyPicture(QFileInfo(path).dir().filePath(name), bytes);
    }
    writeFile(path, file.text.toUtf8(), IfExists::Refuse);
    return path;
}

QString startOwnLesson(const QJsonObject& view, const QString& home)
{
    QString path = unusedLessonPath(home, u"my-lesson"_s);
    const QStringList lines =
        QStringList{u"# "_s + Tr::tr("My lesson"), {}} + (view.isEmpty() ? examplePageLines() : newPageLines(view));
    writeFile(path, lines.join(u'\n').toUtf8(), IfExists::Refuse);
    return path;
}

ExtendedLesson withViewAsPage(const QString& text, std::size_t after, const QJsonObject& view)
{
    const Lesson lesson = parse(text);
    QStringList lines = linesOf(text);
    QStringList page = newPageLines(view);
    qsizetype place = lines.size();
    if (after + 1 < lesson.pages.size()) {
        const Page& next = lesson.pages.at(after + 1);
        place = next.line - 1;
        // If the next page builds on the view before it, which is about to change, it gets that view spelt out.
        if (!namesItsView(sectionsOf(text).pages.at(after + 1))) {
            lines.insert(next.line, showLineFor(lesson.pages.at(after).revealed.fields));
        }
    }
    if (!lines.at(place - 1).trimmed().isEmpty()) {
        page.prepend({});
    }
    const QString edited =
        (lines.first(place) + page + lines.sliced(place)).join(text.contains(u"\r\n") ? u"\r\n"_s : u"\n"_s);
    return {edited, parse(edited).pages.at(std::min(after + 1, lesson.pages.size())).line};
}

} // namespace movalab::lesson
