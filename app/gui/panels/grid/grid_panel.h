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
class TwoMapsPicture;

/// Shows the value of Hom at every residue of a very small key, as a coloured grid. It can also set two maps side by
/// side, to show why a key needs a proof.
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
    void setTwoMaps(bool showsTwoMaps);
    void setKeyPoints(const std::vector<long>& points);
    void setShowsReach(bool showsReach);
    /// Adds these key points to the choices, unless they are among them.
    void offerKeyPoints(const std::vector<long>& points);
    [[nodiscard]] mova::SecretKeyPtr shownKey() const;
    void pick(long x);
    void showControls(bool canArrange);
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
    QCheckBox* m_twoMaps;
    ChoiceBox<std::vector<long>>* m_keyPoints;
    QCheckBox* m_reach;
    Notice* m_notice;
    QLabel* m_caption;
    FormulaView* m_rule;
    HomGrid* m_grid;
    ProductPicture* m_product;
    /// Holds the grid and its product, which the two maps replace.
    QWidget* m_oneMap;
    TwoMapsPicture* m_twoMapsPicture;
    QAction* m_viewerAction = nullptr;
    QAction* m_reachAction = nullptr;
    bool m_isInLesson = false;
};

} // namespace movalab
