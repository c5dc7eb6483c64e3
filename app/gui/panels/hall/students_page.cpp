#include "gui/panels/hall/students_page.h"

#include "gui/panels/hall/student_table.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/pickers/file_dialogs.h"
#include "hall/hall_export.h"
#include "storage/safe_write.h"

#include <QDir>
#include <QTimer>

namespace movalab::hall {

StudentsPage::StudentsPage(Hall& hall, Notice& notice) : m_hall(hall), m_notice(notice), m_table(new StudentTable(hall))
{
    QPushButton* renaming = button(Tr::tr("Re&name"));
    QPushButton* removing = button(Tr::tr("&Remove"));
    QPushButton* exporting = button(Tr::tr("&Export who did what…"));
    layOut(m_table, {renaming, removing, exporting});

    const auto followChoice = [this, renaming, removing] {
        renaming->setEnabled(m_table->chosen().size() == 1);
        removing->setEnabled(!m_table->chosen().empty());
    };
    followChoice();
    connect(m_table, &QTreeWidget::itemSelectionChanged, renaming, followChoice);
    connect(m_table, &StudentTable::nicknameEdited, this, &StudentsPage::rename);
    connect(renaming, &QPushButton::clicked, m_table, &StudentTable::editChosenNickname);
    connect(removing, &QPushButton::clicked, this, &StudentsPage::removeChosen);
    connect(exporting, &QPushButton::clicked, this, &StudentsPage::exportAttendance);

    // Nothing happens in the hall when a phone goes away, so the list looks again from time to time.
    auto* presence = new QTimer(this);
    connect(presence, &QTimer::timeout, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
    presence->start(std::chrono::seconds(5));
}

void StudentsPage::refresh()
{
    m_table->refresh();
}

void StudentsPage::rename(long number, const QString& nickname)
{
    m_notice.clear();
    m_notice.attempt([&] { m_hall.rename(number, nickname); });
    // A nickname that was refused gives way to the old one, once the table has closed its editor.
    QTimer::singleShot(std::chrono::milliseconds(150), this, &StudentsPage::refresh);
}

void StudentsPage::removeChosen()
{
    for (const long number : m_table->chosen()) {
        m_hall.remove(number);
    }
    refresh();
}

void StudentsPage::exportAttendance()
{
    chooseFileToSave(this, Tr::tr("Export who did what"), u"lecture-hall.csv"_s, [this](const QString& path) {
        m_notice.attempt([&] {
            writeFile(path, attendanceCsv(m_hall.attendance()), IfExists::Replace);
            m_notice.showMessage(Tone::Good, Tr::tr("Saved %1. It has the nicknames, even if they are hidden here.")
                                                 .arg(printable(QDir::toNativeSeparators(path))));
        });
    });
}

} // namespace movalab::hall
