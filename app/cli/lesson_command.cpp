#include "cli/commands.h"

#include "cli/drawing_host.h"
#include "common/language.h"
#include "common/typed_path.h"
#include "render/lessons/lesson_pictures.h"
#include "slides/lesson_slides.h"
#include "teaching/lessons/course.h"
#include "teaching/lessons/parser.h"

namespace movalab {
namespace {

/// The file that the operand names, or else the built-in lesson of that name.
QString lessonPathFor(const QString& operand)
{
    QString path = typedInputPath(operand);
    if (QFileInfo(path).isFile()) {
        return path;
    }
    const std::vector<lesson::CourseEntry>& course = lesson::builtInLessons();
    const auto builtIn = std::ranges::find(course, operand.trimmed().toLower(), &lesson::CourseEntry::name);
    if (builtIn == course.end() && !QFileInfo::exists(path)) {
        throw fileError(path, Tr::tr("There is no such file, and no built-in lesson of that name. "
                                     "“movalab-cli lesson list” gives their names."));
    }
    return builtIn == course.end() ? path : builtIn->path;
}

Reply listLessons()
{
    QList<QStringList> rows{{Tr::tr("Name"), Tr::tr("Pages"), Tr::tr("Title")}};
    QJsonArray lessons;
    for (const lesson::CourseEntry& entry : lesson::builtInLessons()) {
        const auto pages = static_cast<qint64>(entry.outline.pageCount);
        rows.append({entry.name, QString::number(pages), lesson::numberedTitle(entry.path, entry.outline)});
        lessons << QJsonObject{{u"name"_s, entry.name},
                               {u"title"_s, entry.outline.title},
                               {u"pages"_s, pages},
                               {u"part"_s, entry.outline.part},
                               {u"summary"_s, entry.outline.summary}};
    }
    return {alignedLines(rows), {{u"lessons"_s, lessons}}};
}

Reply checkLesson(const QString& path)
{
    const EventLoopHost application; // the reader of JPEG files is a plugin, which Qt finds through this
    const lesson::Lesson read = lesson::parse(lesson::readCheckedLesson(path).text);
    const auto pages = static_cast<qint64>(read.pages.size());
    const qint64 tasks =
        std::ranges::count_if(read.pages, [](const lesson::Page& page) { return page.task.has_value(); });
    return {{Tr::tr("No mistake found in “%1”. Pages: %2. Tasks: %3.")
                 .arg(read.outline.title, QString::number(pages), QString::number(tasks))},
            {{u"title"_s, read.outline.title}, {u"pages"_s, pages}, {u"tasks"_s, tasks}}};
}

Reply exportLesson(const QString& path, const Invocation& invocation)
{
    const QString slidesPath = invocation.outputPath(u"out"_s);
    if (!slidesPath.endsWith(u".pdf", Qt::CaseInsensitive)) {
        throw fileError(slidesPath, Tr::tr("Slides are a PDF, so the name must end in .pdf."));
    }
    checkNotAnInput(slidesPath, {path});
    checkWritable(slidesPath, IfExists::Replace, std::nullopt);
    const DrawingHost application;
    const LessonSlides slides = [&] {
        const Translation translation(invocation.language());
        return slidesOf(lesson::readCheckedLesson(path), !invocation.has(u"no-answers"_s));
    }();
    writeFile(slidesPath, slides.pdf, IfExists::Replace);
    return {{Tr::tr("%1 slides: %2").arg(QString::number(slides.count), slidesPath)},
            {{u"file"_s, slidesPath}, {u"slides"_s, slides.count}}};
}

Reply runLesson(const Invocation& invocation)
{
    const QStringList operands = invocation.operands();
    const QString verb = operands.value(0).toLower();
    if (verb != u"export" &&
        (invocation.has(u"out"_s) || invocation.has(u"no-answers"_s) || invocation.has(u"language"_s))) {
        throw UserError(Tr::tr("--out, --no-answers and --language belong to “lesson export”."));
    }
    if (verb == u"list" && operands.size() == 1) {
        return listLessons();
    }
    if ((verb != u"check" && verb != u"export") || operands.size() != 2) {
        throw UserError(Tr::tr("Use “lesson list”, “lesson check FILE” or “lesson export FILE --out SLIDES.pdf”."));
    }
    const QString path = lessonPathFor(operands.last());
    return verb == u"check" ? checkLesson(path) : exportLesson(path, invocation);
}

} // namespace

Command lessonCommand()
{
    return {u"lesson"_s,
            u"list | check FILE | export FILE --out SLIDES.pdf [--no-answers] [--language CODE]"_s,
            Tr::tr("List the built-in lessons, check a lesson's file, or export a lesson as slides."),
            {{u"out"_s, Tr::tr("The PDF to write. FILE may also be the name of a built-in lesson."), u"SLIDES.pdf"_s},
             {u"no-answers"_s, Tr::tr("Leave out the slides that show the solutions.")},
             {u"language"_s, Tr::tr("The language of the slides, such as fr. Default: en."), u"CODE"_s}},
            runLesson};
}

} // namespace movalab
