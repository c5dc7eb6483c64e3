#pragma once

#include "render/export/exportable_result.h"
#include "render/export/figure_settings.h"

#include <QMenu>

namespace movalab {

class Notice;

/// A menu with every way to save or copy a chart, led by a preview in which the figure is set up.
class ExportMenu : public QMenu {
public:
    /// `shown` returns the result currently on the screen. Dialogs open over `panel`, and outcomes go to `notice`.
    ExportMenu(QWidget* panel, QString fileStem, std::function<ExportableResultPtr()> shown, Notice& notice);

    void save(const QString& ending);

private:
    /// The result on the screen. If it is about something else than the last one, the words and the columns that the
    /// user chose for that one are dropped.
    [[nodiscard]] ExportableResultPtr takeShown();
    void addCopyAction(const QString& text, const std::function<void(const ExportableResult&)>& copy);
    void preview();

    QWidget* m_panel;
    QString m_fileStem;
    std::function<ExportableResultPtr()> m_shown;
    Notice& m_notice;
    FigureSettings m_settings;
    QString m_subject;
};

} // namespace movalab
