#pragma once

#include "hall/question.h"

#include <QMenu>

namespace movalab::hall {

/// Offers every lesson's questions with choices, and a dialog for a question of the lecturer's own.
class QuestionMenu : public QMenu {
    Q_OBJECT

public:
    QuestionMenu(QString home, QWidget* parent);

    /// Chooses the question that follows the last one from this menu. After a lesson's last, the next lesson begins.
    void chooseNext();

signals:
    void chosen(const movalab::hall::Question& question);

private:
    [[nodiscard]] QStringList lessonPaths() const;
    void fill();
    void fillLesson(QMenu* menu, const QString& path);
    void writeOwn();

    QString m_home;
    /// Where the last question came from.
    QString m_lessonPath;
    std::size_t m_nextIndex = 0;
};

} // namespace movalab::hall
