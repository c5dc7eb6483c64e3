#include "gui/widgets/export_menu.h"

#include "gui/widgets/export_dialog.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/pickers/file_dialogs.h"
#include "render/export/results_export.h"

#include <QClipboard>
#include <QGuiApplication>

namespace movalab {

ExportMenu::ExportMenu(QWidget* panel, QString fileStem, std::function<ExportableResultPtr()> shown, Notice& notice)
    : QMenu(panel), m_panel(panel), m_fileStem(std::move(fileStem)), m_shown(std::move(shown)), m_notice(notice)
{
    m_settings.apply(FigurePreset::Slide);
    addAction(Tr::tr("Preview, for a slide or a paper…"), this, &ExportMenu::preview);
    addSeparator();
    for (const ExportFormat& format : exportFormats()) {
        addAction(format.title + u'…', this, [this, &format] { save(format.ending); });
    }
    addSeparator();
    for (const auto& [text, ending] : {std::pair(Tr::tr("Copy picture"), u".png"_s),
                                       {Tr::tr("Copy CSV"), u".csv"_s},
                                       {Tr::tr("Copy LaTeX"), u".tex"_s}}) {
        addCopyAction(text, [this, &format = exportFormatOf(ending)](const ExportableResult& it) {
            copyExport(format, it, m_settings);
        });
    }
    addCopyAction(Tr::tr("Copy method"),
                  [](const ExportableResult& it) { QGuiApplication::clipboard()->setText(it.method()); });
}

ExportableResultPtr ExportMenu::takeShown()
{
    ExportableResultPtr shown = m_shown();
    if (const QString subject = shown->tableTitle() + shown->table().ids().join(u',');
        std::exchange(m_subject, subject) != subject) {
        m_settings.columns.clear();
        m_settings.title.own.clear();
        m_settings.caption.own.clear();
    }
    return shown;
}

void ExportMenu::save(const QString& ending)
{
    // The export holds what is on the screen now, though more samples may arrive while the dialog is open.
    const ExportableResultPtr shown = takeShown();
    chooseFileToSave(m_panel, Tr::tr("Export the chart"), m_fileStem + u'.' + ending,
                     [this, shown, ending](const QString& path) {
                         m_notice.attempt([&] {
                             exportResult(*shown, m_settings, path, ending);
                             m_notice.showSaved(path);
                         });
                     });
}

void ExportMenu::addCopyAction(const QString& text, const std::function<void(const ExportableResult&)>& copy)
{
    addAction(text, this, [this, copy] {
        m_notice.attempt([&] {
            copy(*takeShown());
            m_notice.showMessage(Tone::Good, Tr::tr("Copied to the clipboard."));
        });
    });
}

void ExportMenu::preview()
{
    (new ExportDialog(m_panel, takeShown(), m_fileStem, m_settings))->open();
}

} // namespace movalab
