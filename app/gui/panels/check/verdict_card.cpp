#include "gui/panels/check/verdict_card.h"

#include "gui/widgets/lesson_omissions.h"
#include "gui/widgets/panel.h"
#include "gui/widgets/rich_view.h"

namespace movalab {

VerdictCard::VerdictCard()
    : m_introduction(textLabel({}, "muted")),
      m_waiting(textLabel(
          Tr::tr("Asking the signer. If he approves each request by hand, or has a queue, this waits for him."),
          "muted")),
      m_verdict(new Notice(Tr::tr("Verdict"))),
      m_offers(wrappingRow({})),
      m_warnings(new Notice(Tr::tr("Key warnings"))),
      m_details(new RichView(Tr::tr("About the proof"))),
      m_walkThrough(button(Tr::tr("&Walk through it →"))),
      m_save(button(Tr::tr("Save transcript…"))),
      m_savingNotice(new Notice(Tr::tr("Transcript message"))),
      m_nextSteps(wrappingRow({m_walkThrough, m_save}))
{
    m_waiting->setAccessibleName(Tr::tr("State of the request"));
    m_waiting->hide();
    m_verdict->keepTitleAbove();
    QBoxLayout* texts = column({m_verdict,
                                m_waiting,
                                m_introduction,
                                m_offers,
                                m_warnings,
                                m_details,
                                {},
                                m_savingNotice,
                                omitInLesson(m_nextSteps)});
    texts->setSpacing(6);
    setLayout(column({{card(texts), 1}}));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(m_walkThrough, &QPushButton::clicked, this, &VerdictCard::walkthroughWanted);
    connect(m_save, &QPushButton::clicked, this, &VerdictCard::transcriptWanted);
}

void VerdictCard::clear()
{
    m_introduction->hide();
    m_verdict->clear();
    m_warnings->clear();
    m_savingNotice->clear();
    for (QPushButton* old : m_offers->findChildren<QPushButton*>()) {
        old->hide();
        old->deleteLater(); // One of these buttons may be the caller.
    }
    m_offers->hide();
    showDetails({});
    offerNextSteps(false, false);
}

void VerdictCard::showIntroduction(const QString& text)
{
    m_introduction->setText(text);
    m_introduction->show();
}

void VerdictCard::setWaitingForSigner(bool isWaiting)
{
    m_waiting->setVisible(isWaiting);
}

void VerdictCard::showRemark(Tone tone, const QString& text)
{
    m_verdict->showMessage(tone, text);
}

void VerdictCard::showVerdict(Tone tone, const QString& title, const QString& text, const Warnings& warnings)
{
    m_introduction->hide();
    m_verdict->showMessage(tone, text, title);
    m_warnings->showWarnings(warnings);
}

void VerdictCard::showDetails(const Markup& details)
{
    m_details->setMarkup(details);
    m_details->setVisible(!details.isEmpty());
}

void VerdictCard::offer(const QString& text, const std::function<void()>& action)
{
    QPushButton* offered = button(QString(text).replace(u'&', u"&&"_s));
    m_offers->layout()->addWidget(offered);
    connect(offered, &QPushButton::clicked, this, action);
    m_offers->show();
}

void VerdictCard::offerNextSteps(bool offersWalkthrough, bool offersTranscript)
{
    m_walkThrough->setVisible(offersWalkthrough);
    m_save->setVisible(offersTranscript);
    m_nextSteps->setVisible(offersWalkthrough || offersTranscript);
}

void VerdictCard::revealVerdict()
{
    reveal(m_verdict);
}

bool VerdictCard::holdsFocus() const
{
    const QWidget* focus = window()->focusWidget();
    return m_verdict->isAncestorOf(focus) || m_offers->isAncestorOf(focus);
}

} // namespace movalab
