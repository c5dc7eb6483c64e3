#pragma once

#include "gui/panels/walkthrough/run_choices.h"
#include "gui/widgets/choice_box.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/pickers/key_list.h"

namespace movalab {

class KeyPicker;

/// The few choices that most walkthroughs need: the example, the kind or key, the signature and the cheater.
class SetupBar : public QWidget {
public:
    /// The widgets `last` end the row.
    SetupBar(RunChoices& choices, KeyList& keys, const QWidgetList& last);

    void choosePreset(Preset preset);
    /// Hands on the chosen key, unlocked. If it stays locked, the example key takes its place.
    void withSecretKey(const std::function<void(const mova::SecretKeyPtr&)>& use);

private:
    enum class Tampering { None, Signature, Document };

    void connectControls();
    void tamper();
    void showExample();
    void showCheating();

    RunChoices& m_choices;
    std::map<Preset, QPushButton*> m_presets;
    QComboBox* m_kind;
    KeyPicker* m_key;
    ChoiceBox<Tampering>* m_tampering;
    QComboBox* m_cheat;
    QCheckBox* m_careless;
};

/// For example "By hand".
[[nodiscard]] QString presetTitle(Preset preset);

} // namespace movalab
