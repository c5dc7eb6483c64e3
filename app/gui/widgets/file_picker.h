#pragma once

#include <QWidget>

class QLineEdit;

namespace movalab {

/// A path that is typed or browsed for.
class FilePicker : public QWidget {
    Q_OBJECT

public:
    FilePicker(const QString& accessibleName, const QString& filter);

    [[nodiscard]] QString path() const;
    void setPath(const QString& path);

signals:
    void changed();

private:
    QLineEdit* m_path;
};

} // namespace movalab
