#include "gui/panels/homework/setting_page.h"

#include "gui/panels/homework/roster_card.h"
#include "gui/panels/homework/sheet_preview.h"
#include "gui/widgets/job_bar.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/pickers/file_dialogs.h"
#include "render/homework/homework_folder.h"
#include "storage/new_folder.h"
#include "text/kind_text.h"
#include "text/markup.h"

#include <QGridLayout>
#include <QPlainTextEdit>

namespace movalab::homework {

SettingPage::SettingPage()
    : m_roster(new RosterCard),
      m_course(lineField(10, Heading::mostLineLength)),
      m_due(lineField(7, Heading::mostLineLength)),
      m_instructions(new QPlainTextEdit),
      m_seed(lineField(10)),
      m_notice(new Notice(Tr::tr("Homework message")))
{
    QPushButton* preview = button(Tr::tr("&See a sheet"));
    QPushButton* make = button(Tr::tr("&Make the homework…"), "primary");
    QWidget* exercisesCard = makeExercisesCard();
    setLayout(column({{columnsOrStack(56, {{m_roster, 4}, {column({exercisesCard, {makeHeadingCard(), 1}}), 5}}), 1},
                      row({make, preview, {m_notice, 100}, {new JobBar(m_job), 100}, {}})}));

    connect(m_roster, &RosterCard::changed, this, &SettingPage::noteChange);
    connect(make, &QPushButton::clicked, this, &SettingPage::makeFolder);
    connect(preview, &QPushButton::clicked, this, [this] {
        m_notice->attempt([this] {
            Plan forFirst = plan();
            forFirst.students.resize(1);
            showSheetPreview(this, drawSheets(forFirst).first());
        });
    });
    connect(&m_job, &Job::failed, m_notice, &Notice::showError);
    connect(&m_job, &Job::runningChanged, make, &QWidget::setDisabled);
}

QWidget* SettingPage::makeExercisesCard()
{
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    for (const Exercise& exercise : exercises()) {
        const ExerciseRow made{&exercise, new QCheckBox(exercise.title), spinBox(0, ChosenExercise::mostPoints, 0)};
        made.isChosen->setToolTip(Markup(exercise.summary).html());
        made.isChosen->setAccessibleDescription(exercise.summary);
        made.isChosen->setChecked(exercise.isDefault);
        made.points->setAccessibleName(Tr::tr("Points for %1").arg(exercise.title));
        made.points->setSpecialValueText(Tr::tr("1 point per blank"));
        made.points->setSuffix(Tr::tr(" points"));
        made.points->setEnabled(exercise.isDefault);
        const int line = static_cast<int>(m_exercises.size());
        grid->addWidget(made.isChosen, line, 0);
        grid->addWidget(made.points, line, 1);
        connect(made.isChosen, &QCheckBox::toggled, made.points, &QWidget::setEnabled);
        connect(made.isChosen, &QCheckBox::toggled, this, &SettingPage::noteChange);
        connect(made.points, &QSpinBox::valueChanged, this, &SettingPage::noteChange);
        m_exercises << made;
    }
    grid->setColumnStretch(0, 1);

    QWidget* kinds = wrappingRow({});
    kinds->setToolTip(Tr::tr("An exercise on MOVA is set once for each kind of key that is ticked."));
    for (const registry::KindEntry& kindEntry : registry::kinds()) {
        kinds->layout()->addWidget(m_kinds.emplace_back(new QCheckBox(kindText(*kindEntry.kind).title)));
        connect(m_kinds.last(), &QCheckBox::clicked, this, &SettingPage::noteChange);
    }
    m_kinds.first()->setChecked(true);
    return card(column({textLabel(Tr::tr("2. The exercises, and the kinds of key"), "strong"), grid, kinds}));
}

QWidget* SettingPage::makeHeadingCard()
{
    m_instructions->setAccessibleName(Tr::tr("Instructions"));
    m_instructions->setPlaceholderText(Tr::tr("Your instructions, such as how to hand in"));
    m_instructions->setTabChangesFocus(true);
    m_instructions->setAcceptDrops(false);
    m_instructions->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_instructions->setMinimumHeight(em(this, 2.4));
    m_seed->setText(hex(systemRandom().draw<mova::Nonce>().bytes));
    m_seed->setEchoMode(QLineEdit::Password); // the window may be on a projector
    auto* showSeed = new QCheckBox(Tr::tr("Show"));
    connect(showSeed, &QCheckBox::toggled, this,
            [this](bool shown) { m_seed->setEchoMode(shown ? QLineEdit::Normal : QLineEdit::Password); });
    for (const QLineEdit* field : {m_course, m_due, m_seed}) {
        connect(field, &QLineEdit::textEdited, this, &SettingPage::noteChange);
    }
    connect(m_instructions, &QPlainTextEdit::textChanged, this, &SettingPage::noteChange);
    return card(column({textLabel(Tr::tr("3. The top of each sheet, and the seed"), "strong"),
                        row({{labelled(Tr::tr("Course"), m_course), 3}, {labelled(Tr::tr("Due"), m_due), 2}}),
                        {m_instructions, 1},
                        row({{labelled(Tr::tr("Private seed"), m_seed), 1}, showSeed}),
                        textLabel(Tr::tr("Note it to make the same sheets again."), "muted")}));
}

void SettingPage::loadRoster(const QString& path)
{
    m_roster->load(path);
}

void SettingPage::noteChange()
{
    m_notice->showWarnings(seedWarnings(m_seed->text()));
}

Plan SettingPage::plan() const
{
    Plan chosen{m_roster->students(),
                m_seed->text(),
                {},
                {},
                Heading::tidied(m_course->text(), m_due->text(), m_instructions->toPlainText())};
    for (qsizetype index = 0; index < m_kinds.size(); ++index) {
        if (m_kinds[index]->isChecked()) {
            chosen.kinds.push_back(&registry::kinds().at(index));
        }
    }
    for (const auto& [exercise, isChosen, points] : m_exercises) {
        points->interpretText();
        if (isChosen->isChecked()) {
            chosen.exercises.append(
                {exercise, points->value() > 0 ? std::optional<long>(points->value()) : std::nullopt});
        }
    }
    chosen.check();
    return chosen;
}

void SettingPage::makeFolder()
{
    noteChange();
    m_notice->attempt([this] {
        chooseFolder(
            this, Tr::tr("Choose where the homework's folder goes"), [this, chosen = plan()](const QString& parent) {
                const QString folder = unusedPathIn(parent, u"homework"_s);
                m_job.start([chosen, folder](Progress& progress) { return makeHomework(chosen, folder, progress); },
                            [this, folder](const QList<SheetOwner>& /*owners*/) {
                                m_notice->showMessage(Tone::Good,
                                                      Tr::tr("Saved %1.").arg(QDir::toNativeSeparators(folder)) + u' ' +
                                                          handingOutText());
                                emit made(folder);
                            });
            });
    });
}

} // namespace movalab::homework
