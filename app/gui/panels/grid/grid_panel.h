#pragma once

#include "gui/widgets/choice_box.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/teaching_panel.h"
#include "mova/signer.h"
#include "teaching/panel_states/grid_state.h"

namespace movalab {

class FormulaView;
class HomGrid;
class Notice;
class ProductPicture;

/// Shows the value of Hom at every residue of a very small key, as a coloured grid.
class GridPanel : public TeachingPanel {
public:
    GridPanel();

    /// Shows the example of the state's kind.
    void setState(const GridState& state);
    void showState(const PanelState& state) override;
    [[nodiscard]] PanelState panelState() const override;
    void joinLesson() override;
    /// Shows the user's own key in place of the example. Unless it is a throw-away key, it opens in the public's view.
    /// If its n is too large to draw, the panel says so and shows the example.
    void showKey(const mova::SecretKey& key);

private:
    void addPresenterActions();
    void showExample(const std::string& kind);
    void setViewer(bool seesSecret);
    void setByResidues(bool byResidues);
    [[nodiscard]] mova::SecretKeyPtr shownKey() const;
    void pick(long x);
    void refresh();

    GridState m_state;
    /// Null while the example is shown.
    mova::SecretKeyPtr m_ownKey;
    /// The residue that was picked last, if it is no unit.
    std::optional<long> m_nonUnit;
    QComboBox* m_kind;
    QPushButton* m_backToExample;
    ChoiceBox<bool>* m_seesSecret;
    QCheckBox* m_byResidues;
    Notice* m_notice;
    QLabel* m_caption;
    FormulaView* m_rule;
    HomGrid* m_grid;
    ProductPicture* m_product;
};

} // namespace movalab
