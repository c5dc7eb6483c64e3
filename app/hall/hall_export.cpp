#include "hall/hall_export.h"

#include "text/escaping.h"

namespace movalab::hall {
namespace {

QString yesOrNo(bool value)
{
    return value ? u"yes"_s : u"no"_s;
}

} // namespace

QByteArray attendanceCsv(const Attendance& attendance)
{
    QList<QStringList> rows{{u"student"_s, u"nickname"_s, u"simulated"_s, u"removed"_s, u"address"_s, u"time"_s,
                             u"activity"_s, u"subject"_s, u"result"_s, u"right"_s}};
    for (const auto& [number, student] : attendance.all()) {
        const QStringList who{QString::number(number), student.nickname, yesOrNo(student.isSimulated),
                              yesOrNo(student.isRemoved), student.address};
        rows << who + QStringList{student.joined.toString(Qt::ISODate), u"join"_s, {}, {}, {}};
        for (const LogEntry& entry : student.log) {
            rows << who + QStringList{entry.time.toString(Qt::ISODate), activityNames.nameOf(entry.activity),
                                      entry.subject, entry.result, entry.isRight ? yesOrNo(*entry.isRight) : QString()};
        }
    }
    return csvFile(rows);
}

} // namespace movalab::hall
