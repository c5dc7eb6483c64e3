#include "gui/widgets/rich_view.h"

#include "gui/widgets/appearance.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/markdown.h"
#include "gui/widgets/selection_text.h"
#include "gui/widgets/value_dialog.h"
#include "render/lessons/prose_document.h"
#include "text/glossary.h"
#include "text/markup_pieces.h"

#include <QAbstractTextDocumentLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextDocumentFragment>
#include <QToolTip>

namespace movalab {

RichView::RichView(const QString& accessibleName, Height height, const char* role) : m_height(height)
{
    setAccessibleName(accessibleName);
    setRole(this, role);
    setOpenLinks(false);
    setTabChangesFocus(true);
    setAcceptDrops(false);
    setTextInteractionFlags(Qt::TextBrowserInteraction);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(0);
    if (height == Height::OfContent) {
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
                &QWidget::updateGeometry);
    }
    connect(this, &QTextBrowser::anchorClicked, this, &RichView::followLink);
}

void RichView::followLink(const QUrl& link)
{
    if (std::holds_alternative<Prose>(m_content)) {
        QGuiApplication::clipboard()->setText(link.toString());
        QToolTip::showText(QCursor::pos(), markup::paragraph(Tr::tr("Copied: %1").arg(link.toString())).html(), this);
    } else if (const std::optional<markup::LinkedValue> value = markup::linkedValue(link)) {
        showWholeValue(this, *value);
    }
}

void RichView::setMarkup(const Markup& markup)
{
    if (const auto* shown = std::get_if<Markup>(&m_content); !shown || *shown != markup) {
        m_content = markup;
        render();
    }
}

void RichView::setProse(const Prose& prose)
{
    m_content = prose;
    render();
}

void RichView::setGlossaryTopic(QWidget* owner, const QString& topic)
{
    owner->setProperty("glossaryTopic", topic);
}

QString RichView::tipAt(QPoint point) const
{
    const int position =
        document()->documentLayout()->hitTest(point + QPoint(0, verticalScrollBar()->value()), Qt::ExactHit);
    if (position < 0) {
        return {};
    }
    QString topic;
    for (const QWidget* owner = this; owner && topic.isEmpty(); owner = owner->parentWidget()) {
        topic = owner->property("glossaryTopic").toString();
    }
    // In a formula, a variable is a run of italics. In prose it is an upright word, so the article "a" is excluded.
    const QTextBlock block = document()->findBlock(position);
    for (auto part = block.begin(); !part.atEnd(); ++part) {
        if (part.fragment().contains(position) && part.fragment().charFormat().fontItalic()) {
            return glossaryTip(part.fragment().text(), topic).html();
        }
    }
    QTextCursor cursor(document());
    cursor.setPosition(position);
    cursor.select(QTextCursor::WordUnderCursor);
    const QString word = cursor.selectedText();
    return word == u"a" ? QString() : glossaryTip(word, topic).html();
}

bool RichView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QTextBrowser::viewportEvent(event);
    }
    const auto* request = static_cast<QHelpEvent*>(event);
    QToolTip::showText(request->globalPos(), tipAt(request->pos()), this);
    return true;
}

void RichView::mouseReleaseEvent(QMouseEvent* event)
{
    QTextBrowser::mouseReleaseEvent(event);
    const QPoint point = event->position().toPoint();
    if (event->button() == Qt::LeftButton && !textCursor().hasSelection() && anchorAt(point).isEmpty()) {
        QToolTip::showText(event->globalPosition().toPoint(), tipAt(point), this);
    }
}

QMimeData* RichView::createMimeDataFromSelection() const
{
    auto* copied = new QMimeData;
    copied->setText(selectionText(textCursor()));
    copied->setHtml(textCursor().selection().toHtml());
    return copied;
}

QSize RichView::minimumSizeHint() const
{
    const int content =
        m_height == Height::OfContent ? qCeil(document()->size().height()) : 4 * qCeil(QFontMetricsF(font()).height());
    return {em(this, 8), content + 2 * frameWidth()};
}

void RichView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::StyleChange || event->type() == QEvent::FontChange) {
        render();
    }
}

void RichView::render()
{
    const Colours& theme = colours();
    document()->setDefaultStyleSheet(uR"(a { color: %1; text-decoration: none; }
            p { margin-top: 2px; margin-bottom: 4px; }
            td, th { padding: 2px 4px; }
            th, .muted { color: %2; }
            .good { color: %3; }
            .bad { color: %4; font-weight: bold; })"_s.arg(theme.accent.name(), theme.muted.name(), theme.good.name(),
                                                           theme.bad.name()));
    const int scrolled = verticalScrollBar()->value(); // text that updates must keep its scroll position
    if (const auto* prose = std::get_if<Prose>(&m_content)) {
        movalab::setProse(*document(), *prose, em(this), theme);
        spaceOutMarkdown(*this);
    } else {
        setHtml(std::get<Markup>(m_content).html());
    }
    verticalScrollBar()->setValue(scrolled);
}

} // namespace movalab
