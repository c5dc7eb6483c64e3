#include "gui/panels/homework/roster_card.h"

#include "gui/panels/homework/plain_table.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/pickers/file_dialogs.h"
#include "render/homework/sheet_pages.h"

#include <QPlainTextEdit>

namespace movalab::homework {
namespace {

/// The data of a list's item that leaves its question open, and of one that says "none".
constexpr int openChoice = -1;
constexpr int noneChoice = 0;

QComboBox* narrowBox()
{
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(5);
    return box;
}

/// Fills a list with "none" if that is allowed, and with numbered items. Nothing is chosen if `chosen` is empty.
void offerChoices(QComboBox* box, const QList<std::pair<qsizetype, QString>>& items, std::optional<qsizetype> chosen,
                  bool allowsNone)
{
    box->clear();
    if (!chosen) {
        box->addItem(Tr::tr("Choose…"), openChoice);
    }
    if (allowsNone) {
        box->addItem(Tr::tr("none", "no column or row"), noneChoice);
    }
    for (const auto& [number, text] : items) {
        box->addItem(filled(Tr::tr("%1: %2"), number, printable(text, 40)), static_cast<int>(number));
    }
    box->setCurrentIndex(box->findData(static_cast<int>(chosen.value_or(openChoice))));
}

} // namespace

RosterCard::RosterCard()
    : m_text(new QPlainTextEdit(u"Name\tID\nAlice\t001\nBob\t002"_s)),
      m_headerRow(narrowBox()),
      m_nameColumns{narrowBox(), narrowBox()},
      m_idColumn(narrowBox()),
      m_preview(plainTable(Tr::tr("Students"), {Tr::tr("Sheet"), Tr::tr("ID"), Tr::tr("Name")})),
      m_notice(new Notice(Tr::tr("Class list message")))
{
    m_text->setAccessibleName(Tr::tr("Class list"));
    m_text->setTabChangesFocus(true);
    m_text->setAcceptDrops(false);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    QPushButton* loadButton = button(Tr::tr("&Load a file…"));
    setLayout(column(
        {{card(column(
              {row({{textLabel(Tr::tr("1. The class list"), "strong"), 1}, loadButton}),
               textLabel(Tr::tr("Paste cells from a spreadsheet, drop a CSV file here, or type one name on each line."),
                         "muted"),
               {m_text, 2},
               row({{labelled(Tr::tr("Name"), m_nameColumns[0]), 1},
                    {labelled(Tr::tr("followed by"), m_nameColumns[1]), 1}}),
               row({{labelled(Tr::tr("ID"), m_idColumn), 1}, {labelled(Tr::tr("Header row"), m_headerRow), 1}}),
               {m_preview, 3},
               m_notice})),
          1}}));

    m_readDelay.setSingleShot(true);
    m_readDelay.setInterval(std::chrono::milliseconds(200));
    connect(&m_readDelay, &QTimer::timeout, this, &RosterCard::readText);
    connect(m_text, &QPlainTextEdit::textChanged, &m_readDelay, qOverload<>(&QTimer::start));
    connect(m_text, &QPlainTextEdit::textChanged, this, &RosterCard::changed);
    for (QComboBox* box : {m_nameColumns[0], m_nameColumns[1], m_idColumn}) {
        connect(box, &QComboBox::activated, this, &RosterCard::takeChoices);
    }
    connect(m_headerRow, &QComboBox::activated, this, [this] {
        if (const int number = m_headerRow->currentData().toInt(); number != openChoice) {
            m_choices.headerRow = number;
        }
        showStudents();
    });
    connect(loadButton, &QPushButton::clicked, this, [this] {
        chooseFileToOpen(this, Tr::tr("Load a class list"), Tr::tr("Tables (*.csv *.tsv *.txt)"),
                         std::bind_front(&RosterCard::load, this));
    });
    readText();
}

void RosterCard::load(const QString& path)
{
    m_notice->attempt([&] {
        m_text->setPlainText(readTableText(path));
        m_choices = {};
        readText();
    });
}

QList<Student> RosterCard::students()
{
    if (m_readDelay.isActive()) {
        readText();
    }
    if (m_students.isEmpty()) {
        throw UserError(m_obstacle);
    }
    return m_students;
}

void RosterCard::readText()
{
    m_readDelay.stop();
    const Table before = std::exchange(m_table, {});
    try {
        m_table = tableFromText(m_text->toPlainText());
    } catch (const UserError& error) {
        m_students.clear();
        m_preview->clear();
        m_notice->showError(m_obstacle = error.message());
        return;
    }
    if (before.width() != m_table.width() || before.rows.value(0).cells != m_table.rows.value(0).cells) {
        m_choices = {};
    }
    showStudents();
}

void RosterCard::takeChoices()
{
    m_choices.nameColumns.clear();
    for (const QComboBox* box : m_nameColumns) {
        if (box->currentData().toInt() > noneChoice) {
            m_choices.nameColumns << box->currentData().toString();
        }
    }
    if (m_idColumn->currentData() != openChoice) {
        m_choices.idColumn = m_idColumn->currentData().toString();
    }
    showStudents();
}

void RosterCard::showLayout(const RosterLayout& layout)
{
    constexpr qsizetype mostRowsOffered = 20;
    QList<std::pair<qsizetype, QString>> columns;
    for (const QString& title : columnTitles(m_table, layout)) {
        columns.append({columns.size() + 1, title});
    }
    QList<std::pair<qsizetype, QString>> rows;
    for (const Table::Row& each : m_table.rows.mid(0, mostRowsOffered)) {
        rows.append({each.number, each.cells.join(u", ")});
    }
    const QList<qsizetype>& names = layout.nameColumns;
    offerChoices(m_nameColumns[0], columns, names.isEmpty() ? std::nullopt : std::optional(names.first() + 1), false);
    offerChoices(m_nameColumns[1], columns, names.value(1, -1) + 1, true);
    offerChoices(m_idColumn, columns,
                 layout.isIdAmbiguous ? std::nullopt : std::optional(layout.idColumn.value_or(-1) + 1), true);
    offerChoices(m_headerRow, rows, layout.headerRow, true);
}

void RosterCard::showStudents()
{
    m_students.clear();
    m_preview->clear();
    emit changed();
    try {
        RosterLayout layout = layoutOf(m_table, m_choices);
        // Where the names' header is unknown to us, the id's may be too, so "none" would be a guess.
        layout.isIdAmbiguous |=
            !layout.idColumn && !m_choices.idColumn && layoutOf(m_table, {m_choices.headerRow}).nameColumns.isEmpty();
        showLayout(layout);
        if (!layout.isComplete()) {
            m_obstacle = Tr::tr("The class list leaves a doubt. Answer each list below it that says “Choose…”.");
            m_notice->showMessage(Tone::Caution, m_obstacle);
            return;
        }
        m_students = studentsIn(m_table, layout);
    } catch (const UserError& error) {
        m_notice->showError(m_obstacle = error.message());
        return;
    }
    m_obstacle = Tr::tr("The class list has no students.");
    for (const Student& student : std::as_const(m_students)) {
        m_preview->addTopLevelItem(
            new QTreeWidgetItem({QString::number(m_preview->topLevelItemCount() + 1), student.id, student.name}));
    }
    const QStringList warnings = textsOf(letterWarnings(m_students));
    m_notice->showMessage(warnings.isEmpty() ? Tone::Info : Tone::Caution,
                          (QStringList{Tr::tr("Students: %1.").arg(m_students.size())} + warnings).join(u' '));
}

} // namespace movalab::homework
