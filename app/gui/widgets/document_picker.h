#pragma once

#include "workflow/document.h"

#include <QWidget>

class QPlainTextEdit;
class QRadioButton;

namespace movalab {

class FilePicker;

/// Typed text or a file.
class DocumentPicker : public QWidget {
    Q_OBJECT

public:
    DocumentPicker();

    [[nodiscard]] Document document() const;
    void setDocument(const Document& document);

signals:
    void changed();

private:
    QRadioButton* m_useText;
    QRadioButton* m_useFile;
    QPlainTextEdit* m_text;
    FilePicker* m_file;
};

} // namespace movalab
