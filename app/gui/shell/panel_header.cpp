#include "gui/shell/panel_header.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/spacing.h"

#include <QEvent>

namespace movalab {

PanelHeader::PanelHeader(QWidget* link) : m_title(textLabel({}, "title")), m_purpose(textLabel({}, "muted"))
{
    setAccessibleName(Tr::tr("Title and purpose"));
    for (QLabel* label : {m_title, m_purpose}) {
        label->setWordWrap(false);
        label->setAlignment(Qt::AlignLeft | Qt::AlignBottom);
    }
    m_purpose->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_purpose->installEventFilter(this);
    setLayout(row({m_title, {m_purpose, 1}, link}));
    layout()->setSpacing(14);
    setZoomedMargins(layout(), {15, 10, 14, 2});
}

void PanelHeader::describe(const PanelEntry& entry)
{
    m_title->setText(entry.title);
    m_wholePurpose = entry.purpose;
    setAccessibleDescription(entry.title + u". "_s + entry.purpose);
    fitPurpose();
}

bool PanelHeader::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) {
        fitPurpose();
    }
    return false;
}

void PanelHeader::fitPurpose()
{
    m_purpose->setText(m_purpose->fontMetrics().elidedText(m_wholePurpose, Qt::ElideRight, m_purpose->width()));
    m_purpose->setToolTip(m_purpose->text() == m_wholePurpose ? QString() : m_wholePurpose);
}

} // namespace movalab
