#pragma once

#include "gui/panels/hall/hall_page.h"

namespace movalab {
class Notice;
}

namespace movalab::hall {

class StudentTable;

/// The tab that lists the students. The lecturer can rename or remove them there, and export what each has done.
class StudentsPage : public HallPage {
public:
    /// Both arguments must outlive the page. Errors and news appear in `notice`.
    StudentsPage(Hall& hall, Notice& notice);

    void refresh() override;

private:
    void rename(long number, const QString& nickname);
    void removeChosen();
    void exportAttendance();

    Hall& m_hall;
    Notice& m_notice;
    StudentTable* m_table;
};

} // namespace movalab::hall
