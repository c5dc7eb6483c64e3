#pragma once

#include "common/job.h"
#include "gui/widgets/controls.h"
#include "workflow/key_making.h"

#include <map>

class QButtonGroup;

namespace movalab {

class KeyList;
class Notice;

/// Asks what key to make, and makes it in the background.
class NewKeyForm : public QWidget {
    Q_OBJECT

public:
    explicit NewKeyForm(const KeyList& keys);

signals:
    void generationRequested();
    void generated(const movalab::Key& key);

private:
    /// Where the key's size comes from. Each has a button, except OwnSize, which follows from editing the size.
    enum class Sizing { ByHand, Classroom, Real, OwnPrimes, OwnSize };

    [[nodiscard]] QWidget* makeSizingButtons();
    void watchFields();
    /// Fills in a name that no key has yet, unless the user has typed one.
    void suggestName(const KeyList& keys);
    void takeKind();
    /// Chooses the sizing, and fills in the numbers of a preset.
    void setSizing(Sizing sizing);
    void fillInPreset();
    /// Shows the fields that apply, and describes the key that they would make.
    void refresh();
    [[nodiscard]] QString description() const;
    /// Throws UserError if a typed number cannot be read.
    [[nodiscard]] KeyOptions options() const;
    void generate();

    [[nodiscard]] bool hasCurves() const { return m_ordinary && !m_ordinary->curves.empty(); }
    [[nodiscard]] bool takesPrimes() const;
    /// Whether the chosen kind has several orders d to choose from.
    [[nodiscard]] bool takesOrder() const;

    const ordinary::Scheme* m_ordinary = nullptr; // null while a kind of MOVA key is chosen
    Sizing m_sizing = Sizing::Real;
    QButtonGroup* m_sizingGroup;
    std::map<Sizing, QPushButton*> m_sizingButtons;
    QWidget* m_sizingRow;
    QComboBox* m_kind;
    QCheckBox* m_moreOptions;
    QPushButton* m_generate;
    QLineEdit* m_name;
    QLineEdit* m_p;
    QLineEdit* m_q;
    QLineEdit* m_order;
    QComboBox* m_curve;
    QSpinBox* m_bits;
    QSpinBox* m_signatureBits;
    QLabel* m_summary;
    Notice* m_notice;
    Job m_job;
};

} // namespace movalab
