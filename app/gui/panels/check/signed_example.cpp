#include "gui/panels/check/signed_example.h"

#include "gui/panels/check/check_form.h"
#include "workflow/signing.h"

namespace movalab {

SignedExample::SignedExample(QString text)
    : m_text(std::move(text)), m_words(signDocument(exampleKey(), Document::text(m_text)).words.value_or(QString()))
{
}

CheckState SignedExample::fieldsFor(const CheckExample& example) const
{
    return {exampleKey().id(),
            Document::text(example.document),
            {ClaimedSignature::Source::Words, example.words.value_or(m_words)},
            true};
}

std::optional<CheckExample> SignedExample::exampleIn(const CheckForm& form) const
{
    const Document document = form.document();
    const ClaimedSignature signature = form.signature();
    if (form.key() != exampleKey() || form.isSignerElsewhere() || document.source != Document::Source::Text ||
        signature.source != ClaimedSignature::Source::Words) {
        return std::nullopt;
    }
    const QString words = signature.content.simplified().toUpper();
    return CheckExample{.signedDocument = m_text,
                        .document = document.content.trimmed(),
                        .words = words == m_words ? std::nullopt : std::optional(words)};
}

} // namespace movalab
