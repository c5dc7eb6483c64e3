#include "gui/widgets/document_picker.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/file_picker.h"

#include <QPlainTextEdit>
#include <QRadioButton>

namespace movalab {
namespace {

class ShortTextEdit : public QPlainTextEdit {
public:
    ShortTextEdit()
    {
        setAccessibleName(Tr::tr("Document text"));
        setTabChangesFocus(true);
        setAcceptDrops(false); // the window takes dropped files
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }

    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override { return {em(this, 10), em(this, 3.6)}; }
};

} // namespace

DocumentPicker::DocumentPicker()
    : m_useText(new QRadioButton(Tr::tr("Typed text"))),
      m_useFile(new QRadioButton(Tr::tr("A file"))),
      m_text(new ShortTextEdit),
      m_file(new FilePicker(Tr::tr("Document file"), {}))
{
    setLayout(column({wrappingRow({m_useText, m_useFile}), m_text, m_file}));
    connect(m_useText, &QRadioButton::toggled, this, [this](bool typed) {
        m_text->setVisible(typed);
        m_file->setVisible(!typed);
        emit changed();
    });
    connect(m_text, &QPlainTextEdit::textChanged, this, &DocumentPicker::changed);
    connect(m_file, &FilePicker::changed, this, &DocumentPicker::changed);
    m_useText->setChecked(true);
}

Document DocumentPicker::document() const
{
    return m_useText->isChecked() ? Document::text(m_text->toPlainText()) : Document::file(m_file->path());
}

void DocumentPicker::setDocument(const Document& document)
{
    if (document.source == Document::Source::Text) {
        m_text->setPlainText(document.content);
        m_useText->setChecked(true);
    } else {
        m_file->setPath(document.content);
        m_useFile->setChecked(true);
    }
}

} // namespace movalab
