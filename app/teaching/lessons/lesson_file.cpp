#include "teaching/lessons/lesson_file.h"

#include "common/resource_text.h"
#include "teaching/lessons/limits.h"
#include "teaching/lessons/parser.h"
#include "teaching/panel_states/panel_state.h"

#include <QDir>
#include <QTextStream>

namespace movalab::lesson {
namespace {

/// The bytes of a regular file, or nothing if it has more than `most`.
std::optional<QByteArray> bytesWithin(const QString& path, qint64 most)
{
    // Opening a pipe or a device could wait for ever.
    if (const QFileInfo info(path); info.exists() && !info.isFile() && !info.isDir()) {
        throw fileError(path, Tr::tr("This is not a regular file."));
    }
    QFile file(path);
    openToRead(file);
    const QByteArray bytes = file.read(std::min(file.size(), most + 1));
    return bytes.size() > most ? std::nullopt : std::optional(bytes);
}

/// The path of a picture, which must be in the lesson's folder or below it, also once links have been followed.
QString picturePath(const QDir& folder, const QString& fileName)
{
    const QString outside = Tr::tr("A picture must be a file in the lesson's folder or below it, and “%1” is not.")
                                .arg(printable(fileName));
    // The name is judged before the disk is asked, since a path such as \\host\share would reach the network.
    if (fileName.contains(u':') || fileName.contains(u'\\') || fileName.startsWith(u'/') ||
        fileName.split(u'/').contains(u"..")) {
        throw UserError(outside);
    }
    QString path = QFileInfo(folder.filePath(fileName)).canonicalFilePath();
    if (path.isEmpty()) {
        throw UserError(Tr::tr("There is no picture “%1” beside the lesson.").arg(printable(fileName)));
    }
    const QString fromFolder = QDir(folder.canonicalPath()).relativeFilePath(path);
    if (fromFolder.startsWith(u"../") || (!isBuiltIn(path) && QDir::isAbsolutePath(fromFolder))) {
        throw UserError(outside);
    }
    return path;
}

QMap<QString, QByteArray> readPictures(const QDir& folder, const Lesson& lesson)
{
    QMap<QString, QByteArray> pictures;
    qint64 room = limits::pictureMebibytes << 20;
    for (const Picture& picture : picturesIn(lesson)) {
        if (pictures.contains(picture.fileName)) {
            continue;
        }
        const std::optional<QByteArray> bytes =
            onLine(picture.line, [&] { return bytesWithin(picturePath(folder, picture.fileName), room); });
        if (!bytes || pictures.size() == limits::picturesInLesson) {
            throw Mistake(picture.line, Tr::tr("A lesson may have at most %1 pictures, of %2 MiB in all.")
                                            .arg(limits::picturesInLesson)
                                            .arg(limits::pictureMebibytes));
        }
        room -= bytes->size();
        pictures[picture.fileName] = *bytes;
    }
    return pictures;
}

} // namespace

bool isBuiltIn(const QString& path)
{
    return path.startsWith(u":/");
}

QString readText(const QString& path)
{
    if (isBuiltIn(path)) {
        return resourceText(path.sliced(2));
    }
    const std::optional<QByteArray> bytes = bytesWithin(path, limits::fileBytes);
    if (!bytes) {
        throw fileError(path, Tr::tr("A lesson may have at most %1 KiB.").arg(limits::fileBytes / 1024));
    }
    QString text = QTextStream(*bytes).readAll(); // follows a byte-order mark, and otherwise reads UTF-8
    const QStringList lines = linesOf(text);
    const auto unreadable = std::ranges::find_if(lines, [](const QString& line) {
        return line.contains(QChar::ReplacementCharacter) || line.contains(QChar::Null);
    });
    if (unreadable != lines.end()) {
        throw Mistake(static_cast<int>(unreadable - lines.begin()) + 1,
                      Tr::tr("This line is not in UTF-8. In the editor that made the file, choose Save As, and then "
                             "the encoding UTF-8."),
                      path);
    }
    return text;
}

LessonFile readLessonFile(const QString& path)
{
    const QString text = readText(path);
    const QFileInfo file(path);
    return inFile(path,
                  [&] { return LessonFile{file.absoluteFilePath(), text, readPictures(file.dir(), parse(text))}; });
}

void tryOut(const LessonFile& file, Progress& progress)
{
    constexpr long seedCount = 5;
    QList<QJsonObject> tried{QJsonObject()};
    const auto tryView = [&](const View& view) {
        progress.check();
        if (!tried.contains(view.fields)) {
            tried << view.fields;
            onLine(view.line, [&] { movalab::tryOut(panelStateFrom(view.fields), progress); });
        }
    };
    inFile(file.path, [&] {
        for (long seed = 0; seed < seedCount; ++seed) {
            for (const Page& page : parse(file.text, {seed}).pages) {
                tryView(page.view);
                tryView(page.revealed);
            }
        }
    });
}

std::vector<Picture> picturesIn(const Lesson& lesson)
{
    std::vector<Picture> pictures;
    for (const Page& page : lesson.pages) {
        for (const Block& block : page.blocks) {
            if (const auto* picture = std::get_if<Picture>(&block)) {
                pictures.push_back(*picture);
            }
        }
    }
    return pictures;
}

} // namespace movalab::lesson
