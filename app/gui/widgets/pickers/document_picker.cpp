#include "gui/widgets/pickers/document_picker.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/lesson_omissions.h"
#include "gui/widgets/pickers/exact_text_edit.h"
#include "gui/widgets/pickers/file_picker.h"
#include "text/document_text.h"

#include <QFileInfo>
#include <QRadioButton>

namespace movalab {

DocumentPicker::DocumentPicker()
    : m_useText(new QRadioButton(Tr::tr("Typed text"))),
      m_useFile(new QRadioButton(Tr::tr("A file"))),
      m_text(new ExactTextEdit),
      m_file(new FilePicker(Tr::tr("Document file"), {})),
      m_facts(textLabel({}, "muted")),
      m_describing(this)
{
    m_text->setAccessibleName(Tr::tr("Document text"));
    m_text->setPlaceholderText(Tr::tr("Type or paste the document's text"));
    m_facts->setAccessibleName(Tr::tr("Document size and digest"));
    m_facts->setToolTip(Tr::tr(
        "The digest is the SHA-256 hash of the document's bytes. The signer and the verifier must see the same one."));
    setLayout(column({omitInLesson(wrappingRow({m_useText, m_useFile})), m_text, m_file, m_facts}));
    connect(m_useText, &QRadioButton::toggled, this, [this](bool typed) {
        m_text->setVisible(typed);
        m_file->setVisible(!typed);
        emit changed();
    });
    connect(m_text, &QPlainTextEdit::textChanged, this, &DocumentPicker::changed);
    connect(m_file, &FilePicker::changed, this, &DocumentPicker::changed);
    connect(m_file, &FilePicker::changedOnDisk, this, [this] {
        if (m_useFile->isChecked()) {
            describe();
            emit changedOnDisk();
        }
    });
    connect(this, &DocumentPicker::changed, this, &DocumentPicker::describe);
    connect(&m_describing, &Job::failed, this, [this] { m_facts->setText(Tr::tr("This file cannot be read.")); });
    m_useText->setChecked(true);
}

Document DocumentPicker::document() const
{
    return m_useText->isChecked() ? Document::text(m_text->exactText()) : Document::file(m_file->path());
}

void DocumentPicker::setDocument(const Document& document)
{
    if (document.source == Document::Source::Text) {
        m_text->setExactText(document.content);
        m_useText->setChecked(true);
    } else {
        m_file->setPath(document.content);
        m_useFile->setChecked(true);
    }
}

void DocumentPicker::useLargeText()
{
    setRole(m_text, "large");
}

void DocumentPicker::clearText()
{
    m_text->clear();
}

void DocumentPicker::requireDocument() const
{
    if (document().content.isEmpty()) {
        throw UserError(Tr::tr("The document is missing. Type or paste its text, or choose its file."));
    }
}

void DocumentPicker::describe()
{
    m_describing.cancel();
    const Document chosen = document();
    if (chosen.content.isEmpty()) {
        m_facts->setText(Tr::tr("No document yet."));
    } else if (chosen.source == Document::Source::Text) {
        m_facts->setText(documentFacts(chosen));
    } else if (const QFileInfo file(chosen.content); file.isFile()) {
        m_facts->setText(sizeText(file.size()));
        m_describing.start([chosen](Progress& progress) { return documentFacts(chosen, progress); },
                           std::bind_front(&QLabel::setText, m_facts));
    } else {
        // A pipe is not read here, since it would be empty afterwards.
        m_facts->setText(file.exists() ? Tr::tr("This is not a regular file.") : Tr::tr("There is no such file."));
    }
}

} // namespace movalab
