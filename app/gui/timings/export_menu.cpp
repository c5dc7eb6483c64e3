#include "gui/timings/export_menu.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/file_dialogs.h"
#include "gui/widgets/notice.h"
#include "report/results_export.h"
#include "report/results_text.h"
#include "report/table_export.h"

#include <QClipboard>
#include <QDialog>
#include <QGuiApplication>
#include <QImage>

namespace movalab {

ExportMenu::ExportMenu(QWidget* panel, std::function<Presentation()> shown, Notice& notice)
    : QMenu(panel), m_panel(panel), m_shown(std::move(shown)), m_notice(notice)
{
    for (const ExportFormat& format : exportFormats()) {
        addAction(format.title + u'…', this, [this, &format] { save(format.ending); });
    }
    addSeparator();
    QClipboard* clipboard = QGuiApplication::clipboard();
    addCopyAction(Tr::tr("Copy picture"), [clipboard](const Presentation& it) { clipboard->setImage(imageOf(it)); });
    addCopyAction(Tr::tr("Copy CSV"),
                  [clipboard](const Presentation& it) { clipboard->setText(QString::fromUtf8(csvOf(it))); });
    addCopyAction(Tr::tr("Copy LaTeX"),
                  [clipboard](const Presentation& it) { clipboard->setText(QString::fromUtf8(latexOf(it))); });
    addCopyAction(Tr::tr("Copy method"),
                  [clipboard](const Presentation& it) { clipboard->setText(methodText(it.runs.front())); });
    addSeparator();
    addAction(Tr::tr("Figure settings…"), this, &ExportMenu::editSettings);
}

Presentation ExportMenu::presentation() const
{
    Presentation shown = m_shown();
    shown.annotated = m_settings.annotated;
    shown.widthMillimetres = m_settings.widthMillimetres;
    shown.fontPoints = m_settings.fontPoints;
    return shown;
}

void ExportMenu::save(const QString& ending)
{
    // What is on the screen now, though more samples may arrive while the dialog is open.
    const Presentation shown = presentation();
    chooseFileToSave(m_panel, Tr::tr("Export the timings"), u"timings."_s + ending, [this, shown](const QString& path) {
        m_notice.attempt([&] {
            exportResults(shown, path);
            m_notice.showSaved(path);
        });
    });
}

void ExportMenu::addCopyAction(const QString& text, const std::function<void(const Presentation&)>& copy)
{
    addAction(text, this, [this, copy] {
        m_notice.attempt([&] {
            copy(presentation());
            m_notice.showMessage(Notice::Tone::Good, Tr::tr("Copied to the clipboard."));
        });
    });
}

void ExportMenu::editSettings()
{
    auto* dialog = new QDialog(m_panel);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Figure settings"));
    QSpinBox* width =
        spinBox(Presentation::leastMillimetres, Presentation::mostMillimetres, m_settings.widthMillimetres);
    QSpinBox* points = spinBox(Presentation::leastPoints, Presentation::mostPoints, m_settings.fontPoints);
    auto* annotated = new QCheckBox(Tr::tr("Title and caption"));
    annotated->setChecked(m_settings.annotated);
    QPushButton* done = button(Tr::tr("Done"), "primary");
    dialog->setLayout(column({labelled(Tr::tr("Width in mm"), width), labelled(Tr::tr("Font size in points"), points),
                              annotated, row({{}, done})}));
    dialog->layout()->setContentsMargins(14, 14, 14, 14);
    connect(done, &QPushButton::clicked, dialog, &QDialog::accept);
    connect(dialog, &QDialog::accepted, this, [this, width, points, annotated] {
        m_settings.widthMillimetres = width->value();
        m_settings.fontPoints = points->value();
        m_settings.annotated = annotated->isChecked();
    });
    dialog->open();
}

} // namespace movalab
