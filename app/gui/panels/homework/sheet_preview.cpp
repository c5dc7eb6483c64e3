#include "gui/panels/homework/sheet_preview.h"

#include "gui/panels/homework/tall_picture.h"
#include "gui/widgets/controls.h"
#include "render/homework/sheet_pages.h"

#include <QDialog>

namespace movalab::homework {
namespace {

constexpr double previewPageGap = 12;

void showPagesIn(TallPicture& picture, const SheetPages& pages)
{
    const double pitch = SheetPages::pageSize.height() + previewPageGap;
    picture.setDrawing({SheetPages::pageSize.width(), pitch * static_cast<double>(pages.count())},
                       [pages, pitch](Canvas& screen) {
                           // Paper is white in the dark theme too.
                           Canvas paper(screen.painter(), lightColours());
                           for (qsizetype page = 0; page < pages.count(); ++page) {
                               paper.card({{}, SheetPages::pageSize}, Qt::white, lightColours().border, 0);
                               pages.paint(paper, page);
                               screen.painter().translate(0, pitch);
                           }
                           screen.painter().resetTransform();
                           for (const Region& region : paper.regions()) {
                               screen.addRegion({region.box, region.description});
                           }
                       });
}

} // namespace

void showSheetPreview(QWidget* parent, const Sheet& sheet)
{
    auto* dialog = new QDialog(parent->window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("The first student's sheet"));
    auto* picture = new TallPicture(Tr::tr("Sheet"));
    auto* withSolutions = new QCheckBox(Tr::tr("Show its &solutions"));
    QPushButton* close = button(Tr::tr("Close"), "primary");
    dialog->setLayout(column({{picture->inScrollArea(), 1}, row({withSolutions, {}, close})}));
    dialog->layout()->setContentsMargins(10, 10, 10, 10);
    showPagesIn(*picture, {sheet, SheetPages::Content::Problems});
    QObject::connect(withSolutions, &QCheckBox::toggled, picture, [picture, sheet](bool isSolved) {
        showPagesIn(*picture, {sheet, isSolved ? SheetPages::Content::Solutions : SheetPages::Content::Problems});
    });
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::accept);
    dialog->resize(std::min(em(parent, 58), parent->window()->width()), parent->window()->height() - em(parent, 3));
    dialog->open();
}

} // namespace movalab::homework
