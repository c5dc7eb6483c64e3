#include "gui/widgets/markdown.h"

#include "gui/widgets/controls.h"

#include <QTextBlock>
#include <QTextEdit>
#include <QTextTable>

namespace movalab {

void spaceOutMarkdown(QTextEdit& view)
{
    QTextDocument& document = *view.document();
    document.setIndentWidth(em(&view, 1.2));
    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    for (QTextBlock block = document.begin().next(); block.isValid(); block = block.next()) {
        cursor.setPosition(block.position());
        QTextBlockFormat format = block.blockFormat();
        if (!cursor.currentTable() && !format.hasProperty(QTextFormat::BlockCodeFence)) {
            format.setTopMargin(em(&view, format.headingLevel() > 0 ? 1.3 : 0.5));
            cursor.setBlockFormat(format);
        }
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setCellPadding(em(&view, 0.3));
            format.setTopMargin(em(&view, 0.5));
            table->setFormat(format);
        }
    }
    cursor.endEditBlock();
}

} // namespace movalab
