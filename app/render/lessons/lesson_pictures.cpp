#include "render/lessons/lesson_pictures.h"

#include "teaching/lessons/limits.h"
#include "teaching/lessons/parser.h"

#include <QBuffer>
#include <QImageReader>

namespace movalab::lesson {

QImage decodePicture(const QByteArray& bytes)
{
    // The sort is fixed here, since a reader of other sorts, such as SVG, may open further files.
    const bool isPng = bytes.startsWith("\x89PNG");
    if (!isPng && !bytes.startsWith("\xff\xd8\xff")) {
        throw UserError(Tr::tr("A picture must be a PNG or JPEG file."));
    }
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer, isPng ? "png" : "jpeg");
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > limits::pictureSide) {
        throw UserError(Tr::tr("A picture may be at most %1 pixels wide and high.").arg(limits::pictureSide));
    }
    QImage image = reader.read();
    if (image.isNull()) {
        throw UserError(
            Tr::tr("The picture cannot be read (%1). Save it again as a PNG file.").arg(reader.errorString()));
    }
    return image;
}

LessonFile readCheckedLesson(const QString& path, Progress& progress)
{
    LessonFile file = readLessonFile(path);
    inFile(path, [&] {
        QMap<QString, QByteArray> unchecked = file.pictures;
        for (const Picture& picture : picturesIn(parse(file.text))) {
            progress.check();
            if (unchecked.contains(picture.fileName)) {
                onLine(picture.line, [&] { std::ignore = decodePicture(unchecked.take(picture.fileName)); });
            }
        }
        tryOut(file, progress);
    });
    return file;
}

} // namespace movalab::lesson
