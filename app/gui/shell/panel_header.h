#pragma once

#include "gui/shell/panel_table.h"

#include <QWidget>

class QLabel;

namespace movalab {

/// The line above a panel, with its title and its purpose.
class PanelHeader : public QWidget {
public:
    /// `link` stands at the right end.
    explicit PanelHeader(QWidget* link);

    void describe(const PanelEntry& entry);

protected:
    /// Shortens the purpose whenever its label gets another size.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitPurpose();

    QLabel* m_title;
    QLabel* m_purpose;
    QString m_wholePurpose;
};

} // namespace movalab
