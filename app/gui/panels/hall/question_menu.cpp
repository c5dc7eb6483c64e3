#include "gui/panels/hall/question_menu.h"

#include "gui/widgets/choice_box.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/notice.h"
#include "teaching/lessons/course.h"

#include <QDialog>
#include <QDialogButtonBox>

namespace movalab::hall {
namespace {

/// A menu takes an ampersand for the mark of a shortcut.
QString questionMenuText(const QString& text)
{
    return printable(text, 80).replace(u'&', u"&&"_s);
}

/// A lesson with a mistake has no questions to offer. Opening it shows the mistake.
std::vector<Question> readableQuestionsIn(const QString& path)
{
    try {
        return questionsIn(path);
    } catch (const UserError&) {
        return {};
    }
}

} // namespace

QuestionMenu::QuestionMenu(QString home, QWidget* parent) : QMenu(parent), m_home(std::move(home))
{
    connect(this, &QMenu::aboutToShow, this, &QuestionMenu::fill);
}

QStringList QuestionMenu::lessonPaths() const
{
    QStringList paths;
    std::ranges::transform(lesson::builtInLessons(), std::back_inserter(paths), &lesson::CourseEntry::path);
    std::ranges::transform(lesson::ownLessons(m_home), std::back_inserter(paths), &lesson::CourseEntry::path);
    return paths;
}

void QuestionMenu::chooseNext()
{
    const QStringList paths = lessonPaths();
    const qsizetype first = std::max<qsizetype>(paths.indexOf(m_lessonPath), 0);
    for (qsizetype step = 0; step <= paths.size(); ++step) {
        m_lessonPath = paths[(first + step) % paths.size()];
        if (const std::vector<Question> questions = readableQuestionsIn(m_lessonPath); m_nextIndex < questions.size()) {
            emit chosen(questions[m_nextIndex++]);
            return;
        }
        m_nextIndex = 0;
    }
}

void QuestionMenu::fill()
{
    qDeleteAll(findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    clear();
    addAction(Tr::tr("&Write your own…"), this, &QuestionMenu::writeOwn);
    addSeparator();
    for (const std::vector<lesson::CourseEntry>& entries : {lesson::builtInLessons(), lesson::ownLessons(m_home)}) {
        for (const lesson::CourseEntry& entry : entries) {
            QMenu* questions = addMenu(questionMenuText(lesson::numberedTitle(entry.path, entry.outline)));
            connect(questions, &QMenu::aboutToShow, this,
                    [this, questions, path = entry.path] { fillLesson(questions, path); });
        }
    }
}

void QuestionMenu::fillLesson(QMenu* menu, const QString& path)
{
    menu->clear();
    const std::vector<Question> questions = readableQuestionsIn(path);
    for (std::size_t index = 0; index < questions.size(); ++index) {
        menu->addAction(questionMenuText(questions[index].prompt.plainText()), this,
                        [this, path, index, question = questions[index]] {
                            m_lessonPath = path;
                            m_nextIndex = index + 1;
                            emit chosen(question);
                        });
    }
    if (questions.empty()) {
        menu->addAction(Tr::tr("It has no question with choices"))->setEnabled(false);
    }
}

void QuestionMenu::writeOwn()
{
    constexpr int longestText = 200;
    auto* dialog = new QDialog(parentWidget());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Your own question"));
    QBoxLayout* content = column({});
    const auto addField = [&](const QString& label) {
        auto* field = new QLineEdit;
        field->setMaxLength(longestText);
        field->setMinimumWidth(em(field, 28));
        field->setAccessibleName(label);
        auto* caption = new QLabel(label);
        caption->setMinimumWidth(em(field, 5));
        content->addLayout(row({caption, {field, 1}}));
        return field;
    };
    const QLineEdit* prompt = addField(Tr::tr("Question"));
    auto* right = new ChoiceBox<std::optional<qsizetype>>({{std::nullopt, Tr::tr("none: it is an opinion poll")}});
    QList<const QLineEdit*> choices;
    for (qsizetype index = 0; index < Question::mostChoices; ++index) {
        choices << addField(Tr::tr("Choice %1").arg(choiceLetter(index)));
        right->addChoice(index, choiceLetter(index));
    }
    auto* notice = new Notice(Tr::tr("Question message"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(button(Tr::tr("Ask the room"), "primary"), QDialogButtonBox::AcceptRole);
    content->addLayout(column({row({labelled(Tr::tr("Right answer"), right), {}}), notice, buttons}));
    content->setContentsMargins(QMargins(1, 1, 1, 1) * em(dialog));
    dialog->setLayout(content);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, dialog, prompt, choices, right, notice] {
        QStringList texts;
        std::ranges::transform(choices, std::back_inserter(texts), &QLineEdit::text);
        if (notice->attempt([&] { emit chosen(typedQuestion(prompt->text(), texts, right->value())); })) {
            dialog->accept();
        }
    });
    dialog->open();
}

} // namespace movalab::hall
