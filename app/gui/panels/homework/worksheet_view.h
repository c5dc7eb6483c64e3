#pragma once

#include "gui/widgets/controls.h"
#include "teaching/homework/marking.h"

#include <QScrollArea>

namespace movalab {
class FormulaView;
}

namespace movalab::homework {

/// Worksheets to fill in, with a card for each part. Tab goes from one blank straight to the next.
class WorksheetView : public QScrollArea {
    Q_OBJECT

public:
    /// A blank with the line edit in which it is answered.
    struct Field {
        Blank blank;
        /// The blank's name in a table of answers.
        QString column;
        /// What messages call it, such as "(2b)".
        QString number;
        QLineEdit* edit;
    };

    /// `nextStop` is the control that Tab reaches after the last blank.
    explicit WorksheetView(QWidget* nextStop);

    /// Shows the worksheets with empty fields. A whole sheet has a preface of plain paragraphs, and then each
    /// worksheet stands under its title and its points.
    void setWorksheets(const QList<Worksheet>& worksheets, const QStringList& preface = {});
    [[nodiscard]] const QList<Field>& fields() const { return m_fields; }
    /// Puts a tick with this word on each card whose fields are all done, and takes it off the others. There is an
    /// entry for each field.
    void showTicks(const QList<bool>& areDone, const QString& word);
    /// Shows or hides the worked solution on each card.
    void showWorking(bool shows);
    void focusField(qsizetype index);

signals:
    void edited(qsizetype index);
    void enterPressed(qsizetype index);

protected:
    /// Scrolls the whole card into sight when one of its fields gets the focus from the keyboard.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Card {
        qsizetype firstField;
        qsizetype fieldCount;
        QLabel* tick;
        FormulaView* working;
        QWidget* frame = nullptr;
    };

    [[nodiscard]] QWidget* makeCard(const Worksheet& worksheet, qsizetype index);
    [[nodiscard]] QWidget* makeField(const Blank& blank, const QString& column, const QString& statement);

    QWidget* m_nextStop;
    QList<Field> m_fields;
    QList<Card> m_cards;
};

} // namespace movalab::homework
