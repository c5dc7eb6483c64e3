#include "hall/page_files.h"

#include "common/text.h"

#include <QDirIterator>

namespace movalab::hall {
namespace {

HttpResponse builtInFile(const QString& path)
{
    static const QHash<QString, QByteArray> types{{u"html"_s, "text/html; charset=utf-8"},
                                                  {u"css"_s, "text/css; charset=utf-8"},
                                                  {u"js"_s, "text/javascript; charset=utf-8"},
                                                  {u"svg"_s, "image/svg+xml"},
                                                  {u"txt"_s, "text/plain; charset=utf-8"}};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw std::logic_error("a file of the web page is not built in");
    }
    return {HttpStatus::Ok, file.readAll(), types.value(QFileInfo(path).suffix())};
}

} // namespace

const QHash<QByteArray, HttpResponse>& pageFiles()
{
    static const QHash<QByteArray, HttpResponse> files = [] {
        const QString folder = u":/web"_s;
        QHash<QByteArray, HttpResponse> all{{"/", builtInFile(folder + u"/index.html"_s)},
                                            {"/icon.svg", builtInFile(u":/movalab.svg"_s)},
                                            {"/words.txt", builtInFile(u":/words.txt"_s)}};
        for (QDirIterator each(folder, {u"*.js"_s, u"*.css"_s}, QDir::Files, QDirIterator::Subdirectories);
             each.hasNext();) {
            const QString path = each.next();
            all.insert(path.sliced(folder.size()).toUtf8(), builtInFile(path));
        }
        return all;
    }();
    return files;
}

} // namespace movalab::hall
