#pragma once

#include "gui/panels/check/check_state.h"
#include "teaching/panel_states/check_example.h"

namespace movalab {

class CheckForm;

/// A text that the Example key has signed. It translates between the form's fields and a lesson's CheckExample, which
/// leaves out the words wherever they are this true signature.
class SignedExample {
public:
    SignedExample() = default;
    explicit SignedExample(QString text);

    /// The fields that show an example whose signed document is this text.
    [[nodiscard]] CheckState fieldsFor(const CheckExample& example) const;
    /// The form's fields as a lesson would describe them, without a result. It gives nothing if a lesson could not.
    [[nodiscard]] std::optional<CheckExample> exampleIn(const CheckForm& form) const;

private:
    QString m_text;
    QString m_words;
};

} // namespace movalab
