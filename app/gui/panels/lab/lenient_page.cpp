#include "gui/panels/lab/lenient_page.h"

#include "gui/panels/lab/ballots_picture.h"
#include "gui/widgets/drawings/bar_picture.h"
#include "gui/widgets/job_bar.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/panel.h"
#include "text/lab/election_text.h"

namespace movalab {

LenientPage::LenientPage()
    : m_shifted(spinBox(0, LenientTrials::ballots, 1)),
      m_oddWeights(new QCheckBox(Tr::tr("Odd weights only"))),
      m_ballots(new BallotsPicture),
      m_bars(new BarPicture(3, Tr::tr("How often each test passed"))),
      m_finding(new Notice(Tr::tr("Batch result"))),
      m_job(this)
{
    //: This follows the number in a spin box, as in "1 of 6".
    m_shifted->setSuffix(Tr::tr(" of %1").arg(LenientTrials::ballots));
    QPushButton* send = button(Tr::tr("&Send the batch"), "primary");
    setLayout(column(
        {textLabel(Tr::tr("What if a batch skips one test?"), "heading"),
         wrappingRow({send, labelled(Tr::tr("Bad ballots"), m_shifted), m_oddWeights, new JobBar(m_job)}),
         textLabel(Tr::tr(
             "This curve has a point T outside the subgroup, with T + T = 0. A bad ballot has T added to its "
             "commitment. The strict test checks that each commitment is in the subgroup; the lenient one does not.")),
         {card(column({{m_ballots, 2}, {m_bars, 1}})), 1},
         m_finding}));
    connect(send, &QPushButton::clicked, this, &LenientPage::run);
    connect(m_oddWeights, &QCheckBox::clicked, this, &LenientPage::run);
    connect(m_shifted, &QSpinBox::valueChanged, this, &LenientPage::clear);
    connect(&m_job, &Job::failed, m_finding, &Notice::showError);
    clear();
}

LabState LenientPage::readState() const
{
    return {.page = LabState::Page::Lenient,
            .runs = m_hasTrials,
            .badBallots = m_shifted->value(),
            .oddWeights = m_oddWeights->isChecked()};
}

void LenientPage::takeState(const LabState& state)
{
    m_shifted->setValue(static_cast<int>(state.badBallots));
    m_oddWeights->setChecked(state.oddWeights);
    clear();
    if (state.runs) {
        run();
    }
}

void LenientPage::clear()
{
    m_job.cancel();
    m_hasTrials = false;
    m_ballots->setTrials(std::nullopt);
    m_bars->setBars({{Tr::tr("trials"), LenientTrials::trials, QString::number(LenientTrials::trials)},
                     {Tr::tr("lenient"), 0, u"?"_s},
                     {Tr::tr("strict"), 0, u"?"_s}});
    m_finding->clear();
}

void LenientPage::run()
{
    m_shifted->interpretText();
    clear();
    m_job.start(
        [shifted = m_shifted->value(), oddWeights = m_oddWeights->isChecked(),
         seed = seedForRun()](Progress& progress) {
            HashStream seeded("lenient-batch", seed);
            return tryLenientBatches(shifted, oddWeights, seeded, progress);
        },
        [this](const LenientTrials& found) {
            m_hasTrials = true;
            const auto bar = [](const QString& name, long passes) {
                //: %1 is how many times a test let the batch through.
                return BarPicture::Bar{name, static_cast<double>(passes), Tr::tr("passed %1").arg(passes)};
            };
            m_bars->setBars({{Tr::tr("trials"), LenientTrials::trials, QString::number(LenientTrials::trials)},
                             bar(Tr::tr("lenient"), found.lenientPasses),
                             bar(Tr::tr("strict"), found.strictPasses)});
            m_ballots->setTrials(found);
            const bool isFooled = found.lenientPasses > found.strictPasses;
            m_finding->showMessage(isFooled ? Tone::Bad : Tone::Good, lenientFinding(found),
                                   isFooled ? Tr::tr("Fooled") : Tr::tr("Both tests agree"));
        });
}

} // namespace movalab
