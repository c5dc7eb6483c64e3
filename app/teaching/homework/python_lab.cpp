#include "teaching/homework/python_lab.h"

#include "storage/new_folder.h"
#include "storage/stored_file.h"

namespace movalab::homework {

QString savePythonLab(const QString& parent)
{
    NewFolder folder(unusedPathIn(parent, u"mova-python-lab"_s));
    const QFileInfoList files = QDir(u":/python"_s).entryInfoList(QDir::Files) +
                                QFileInfoList{QFileInfo(u":/words.txt"_s), QFileInfo(u":/example-key.smova"_s)};
    for (const QFileInfo& each : files) {
        QFile file(each.filePath());
        openToRead(file);
        folder.write(each.fileName(), file.readAll());
    }
    return folder.publish();
}

} // namespace movalab::homework
