#include "gui/panels/walkthrough/run_export_menu.h"

#include "gui/widgets/notice.h"
#include "gui/widgets/pickers/file_dialogs.h"
#include "render/export/article_export.h"
#include "render/export/stage_export.h"
#include "storage/safe_write.h"
#include "teaching/walkthrough/notes.h"
#include "teaching/walkthrough/stage/run_steps.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPrintDialog>
#include <QPrinter>

namespace movalab {
namespace {

stage::Handout shownHandout(const ShownRun& run, bool withBlanks)
{
    Focus focus = run.focus;
    focus.leaveBlanks = withBlanks;
    return run.variantSteps.empty() || withBlanks ? stage::handoutOf(*run.played, focus)
                                                  : stage::variantHandoutOf(run.variantSteps);
}

QByteArray shownSlides(const ShownRun& run)
{
    return slidesOf(runTitle(*run.played),
                    run.variantSteps.empty() ? stage::allStepViews(RunView(*run.played, run.focus)) : run.variantSteps);
}

Article shownNotes(const ShownRun& run)
{
    return run.variantSteps.empty() ? notesOf(*run.played, run.focus) : variantNotesOf(*run.played, run.variantSteps);
}

} // namespace

RunExportMenu::RunExportMenu(QWidget* panel, std::function<std::optional<ShownRun>()> shown, Notice& notice)
    : QMenu(panel), m_panel(panel), m_shown(std::move(shown)), m_notice(notice), m_saving(this)
{
    const auto saveHandout = [this](const ShownRun& run, bool withBlanks) {
        saveBytes(run, withBlanks ? u"handout-with-blanks.pdf"_s : u"handout.pdf"_s,
                  [handout = shownHandout(run, withBlanks)] { return pdfOf(handout); });
    };
    addItem(Tr::tr("Handout, one page…"), [saveHandout](const ShownRun& run) { saveHandout(run, false); });
    addItem(Tr::tr("Handout with blanks…"), [saveHandout](const ShownRun& run) { saveHandout(run, true); });
    addItem(Tr::tr("Print the handout…"), [this](const ShownRun& run) { print(shownHandout(run, false)); });
    addItem(Tr::tr("Print it with blanks…"), [this](const ShownRun& run) { print(shownHandout(run, true)); });
    addSeparator();
    addItem(Tr::tr("This step as a picture…"), [this](const ShownRun& run) {
        saveBytes(run, u"step-%1.png"_s.arg(run.stepView.number()), [run] { return pngOf(run.stepView); });
    });
    addItem(Tr::tr("Copy this step's picture"), [this](const ShownRun& run) {
        QGuiApplication::clipboard()->setImage(imageOf(run.stepView));
        m_notice.showMessage(Tone::Good, Tr::tr("Copied to the clipboard."));
    });
    addItem(Tr::tr("The run as slides…"),
            [this](const ShownRun& run) { saveBytes(run, u"slides.pdf"_s, [run] { return shownSlides(run); }); });
    addSeparator();
    for (const auto& [title, ending] :
         {std::pair(u"PDF"_s, u"pdf"_s), {u"HTML"_s, u"html"_s}, {u"LaTeX"_s, u"tex"_s}}) {
        addItem(Tr::tr("Full notes as %1…").arg(title), [this, suggestion = u"notes."_s + ending](const ShownRun& run) {
            save(run, suggestion, [run](const QString& path) { exportArticle(shownNotes(run), path); });
        });
    }
    addSeparator();
    addItem(Tr::tr("Save as a prepared run…"), [this](const ShownRun& run) {
        save(run, u"lecture"_s + fileEnding(Format::PreparedRun),
             [object = toJson(run.prepared)](const QString& path) { writeObject(path, object, IfExists::Replace); });
    });
    connect(&m_saving, &Job::failed, &notice, &Notice::showError);
}

void RunExportMenu::addItem(const QString& text, const std::function<void(const ShownRun&)>& act)
{
    addAction(text, this, [this, act] {
        if (const std::optional<ShownRun> run = m_shown()) {
            m_notice.attempt([&] { act(*run); });
        }
    });
}

void RunExportMenu::save(const ShownRun& run, const QString& suggestion, const Writer& write)
{
    const Document& document = run.played->setup.document;
    const QString input = document.source == Document::Source::File ? document.content : QString();
    chooseFileToSave(m_panel, Tr::tr("Export the walkthrough"), suggestion, [this, input, write](const QString& path) {
        m_saving.start(
            [input, write, path](Progress&) {
                checkNotAnInput(path, {input});
                write(path);
                return path;
            },
            std::bind_front(&Notice::showSaved, &m_notice));
    });
}

void RunExportMenu::saveBytes(const ShownRun& run, const QString& suggestion,
                              const std::function<QByteArray()>& content)
{
    save(run, suggestion, [ending = QFileInfo(suggestion).suffix(), content](const QString& path) {
        if (QFileInfo(path).suffix().compare(ending, Qt::CaseInsensitive) != 0) {
            throw fileError(path, Tr::tr("This export needs a name that ends in .%1.").arg(ending));
        }
        writeFile(path, content(), IfExists::Replace);
    });
}

void RunExportMenu::print(const stage::Handout& handout)
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(handout.title);
    printer->setPageMargins({11, 11, 11, 11}, QPageLayout::Millimeter);
    auto* dialog = new QPrintDialog(printer.get(), m_panel);
    dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
    // The connection owns the printer, which therefore lives as long as its dialog.
    connect(dialog, &QDialog::finished, dialog, [this, dialog, printer, handout](int result) {
        if (result == QDialog::Accepted) {
            m_notice.attempt([&] { printHandout(handout, *printer); });
        }
        dialog->deleteLater();
    });
    dialog->open();
}

} // namespace movalab
