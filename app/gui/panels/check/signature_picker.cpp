#include "gui/panels/check/signature_picker.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/lesson_omissions.h"
#include "gui/widgets/pickers/file_picker.h"

#include <QLineEdit>
#include <QRadioButton>

namespace movalab {

SignaturePicker::SignaturePicker()
    : m_useWords(new QRadioButton(Tr::tr("Words"))),
      m_useFile(new QRadioButton(Tr::tr("A signature file"))),
      m_useMade(new QRadioButton(Tr::tr("The one just made"))),
      m_words(new QLineEdit),
      m_file(new FilePicker(Tr::tr("Signature file"), Tr::tr("Signatures (*.movasig)")))
{
    m_words->setAccessibleName(Tr::tr("Signature words"));
    m_words->setPlaceholderText(Tr::tr("Type the signature's words"));
    m_words->setAcceptDrops(false); // the window takes dropped files
    setRole(m_words, "large");
    setLayout(column({omitInLesson(wrappingRow({m_useWords, m_useFile, m_useMade})), m_words, m_file}));
    m_useMade->hide();

    for (const QRadioButton* choice : {m_useWords, m_useFile, m_useMade}) {
        connect(choice, &QRadioButton::toggled, this, &SignaturePicker::showSource);
    }
    connect(m_words, &QLineEdit::textChanged, this, &SignaturePicker::changed);
    connect(m_words, &QLineEdit::returnPressed, this, &SignaturePicker::entered);
    connect(m_file, &FilePicker::changed, this, &SignaturePicker::changed);
    connect(m_file, &FilePicker::changedOnDisk, this, [this] {
        if (m_useFile->isChecked()) {
            emit changedOnDisk();
        }
    });
    m_useWords->setChecked(true);
}

void SignaturePicker::showSource()
{
    m_words->setVisible(m_useWords->isChecked());
    m_file->setVisible(m_useFile->isChecked());
    emit changed();
}

void SignaturePicker::offerWords(bool offered)
{
    const QSignalBlocker quiet(this);
    if (!offered && m_useWords->isChecked()) {
        m_useFile->setChecked(true);
    } else if (offered && m_useWords->isHidden() && m_useFile->isChecked() && m_file->path().isEmpty()) {
        m_useWords->setChecked(true);
    }
    m_useWords->setHidden(!offered);
}

QString SignaturePicker::words() const
{
    return m_words->text();
}

bool SignaturePicker::areWordsTyped() const
{
    return m_words->isModified();
}

void SignaturePicker::clearWords()
{
    m_words->clear();
}

ClaimedSignature SignaturePicker::signature() const
{
    using Source = ClaimedSignature::Source;
    if (m_useMade->isChecked()) {
        return {Source::JustMade, {}, m_made};
    }
    return m_useWords->isChecked() ? ClaimedSignature{Source::Words, m_words->text()}
                                   : ClaimedSignature{Source::File, m_file->path()};
}

void SignaturePicker::setSignature(const ClaimedSignature& signature)
{
    m_made = signature.made;
    m_useMade->setVisible(signature.source == ClaimedSignature::Source::JustMade);
    switch (signature.source) {
    case ClaimedSignature::Source::Words:
        m_words->setText(signature.content);
        m_useWords->setChecked(true);
        break;
    case ClaimedSignature::Source::File:
        m_file->setPath(signature.content);
        m_useFile->setChecked(true);
        break;
    case ClaimedSignature::Source::JustMade:
        m_useMade->setChecked(true);
        break;
    }
    emit changed();
}

} // namespace movalab
