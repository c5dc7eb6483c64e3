#include "gui/panels/grid/grid_panel.h"

#include "common/language.h"
#include "gui/panels/grid/hom_grid.h"
#include "gui/panels/grid/product_picture.h"
#include "gui/panels/grid/two_maps_picture.h"
#include "gui/widgets/drawings/formula_view.h"
#include "gui/widgets/lesson_omissions.h"
#include "gui/widgets/notice.h"
#include "registry/registry.h"
#include "teaching/panel_states/panel_state.h"
#include "teaching/panel_states/state_fields.h"
#include "text/formula/builders.h"
#include "text/hom_rule.h"
#include "text/key_text.h"

namespace movalab {
namespace {

/// Whether p rows of q cells leave each cell large enough to see.
bool fitsByRemainders(const mova::Secret& secret)
{
    return secret.p <= 40 && secret.q <= 90;
}

HomGrid::Arrangement gridArrangement(const mova::Secret& secret, bool byRemainders)
{
    const long p = NTL::to_long(secret.p);
    const long q = NTL::to_long(secret.q);
    // With q columns, arranging by remainders moves each cell only within its column.
    if (byRemainders || (p < q && q <= 3 * p)) {
        return {p, q, byRemainders};
    }
    const long columns = std::lround(std::sqrt(1.5 * static_cast<double>(p * q)));
    return {(p * q + columns - 1) / columns, columns};
}

QString gridCaption(const HomMap& map, bool isOwnKey, const QString& kind)
{
    const QString key = (isOwnKey ? Tr::tr("Your key (%1).") : Tr::tr("The example key (%1).")).arg(kind) + u' ';
    if (const mova::SecretKey* secret = map.visibleSecret()) {
        return key + Tr::tr("The signer knows that n = %1 = %2 · %3, so he can colour any unit x.")
                         .arg(QString::number(map.modulus()), decimal(secret->trapdoor().secret.p),
                              decimal(secret->trapdoor().secret.q));
    }
    return key + Tr::tr("The public knows n = %1, but not its primes.").arg(map.modulus());
}

/// The rule that gives the colours, or for the public the colours of the key points.
Formula visibleRule(const HomMap& map)
{
    using namespace formula;
    const ZZ& d = map.publicKey().domain().d;
    const mova::SecretKey* secret = map.visibleSecret();
    if (!secret) {
        QList<Formula> known;
        for (const mova::Pair& pair : map.publicKey().keyPairs()) {
            known << equation({hom(number(pair.x)), tile({}, map.colourOf(NTL::to_long(pair.x)))});
        }
        return sentence(Tr::tr("The public key says only that %1"), {joined(known, words(Tr::tr(" and ")))});
    }
    Formula rule = homRule(*secret, letter(u"x"_s));
    if (d != 2) {
        return rule;
    }
    //: This is a legend: %1 is a coloured tile, and %2 a prime.
    return rule + gap() +
           sentence(Tr::tr("%1 a square modulo %2"), {tile({}, {ZZ(0), d}), number(secret->trapdoor().secret.p)}) +
           gap() + sentence(Tr::tr("%1 not a square"), {tile({}, {ZZ(1), d})});
}

} // namespace

GridPanel::GridPanel()
    : m_kind(kindBox()),
      m_backToExample(button(Tr::tr("← Back to the example"))),
      m_seesSecret(new ChoiceBox<bool>({{true, Tr::tr("signer")}, {false, Tr::tr("public")}})),
      m_byResidues(new QCheckBox(Tr::tr("Arrange by remainders"))),
      m_twoMaps(new QCheckBox(Tr::tr("Two maps"))),
      m_keyPoints(new ChoiceBox<std::vector<long>>),
      m_reach(new QCheckBox(Tr::tr("Show their reach"))),
      m_notice(new Notice(Tr::tr("Map message"))),
      m_caption(textLabel({}, "muted")),
      m_rule(new FormulaView(Tr::tr("Rule of the colours"))),
      m_grid(new HomGrid),
      m_product(new ProductPicture),
      m_oneMap(new QWidget),
      m_twoMapsPicture(new TwoMapsPicture(std::bind_front(&GridPanel::pick, this)))
{
    for (int index = m_kind->count(); index-- > 0;) {
        if (!registry::hasShortSignatures(*registry::kinds().at(index).kind)) {
            m_kind->removeItem(index); // such a kind has as many colours as units
        }
    }
    m_caption->setAccessibleName(Tr::tr("Group"));
    QBoxLayout* map = column({m_caption, m_rule, {m_grid, 1}});
    map->setSpacing(2);
    m_oneMap->setLayout(column({{card(map), 1}, m_product}));
    m_twoMaps->setToolTip(Tr::tr("Compare two maps, to see whether a key fits only one of them"));
    m_reach->setToolTip(Tr::tr("Fade the units that are not a square times key points"));
    offerKeyPoints(TwoMaps::examplePoints());
    offerKeyPoints({4, 6}); // both maps fit these
    setContent(column({hideWhenPresenting(wrappingRow(
                           {m_backToExample, labelled(Tr::tr("Kind"), m_kind), labelled(Tr::tr("See as"), m_seesSecret),
                            labelled(Tr::tr("Key points"), m_keyPoints), m_reach, m_byResidues, m_twoMaps})),
                       m_notice,
                       {m_oneMap, 1},
                       {m_twoMapsPicture, 1}}),
               m_grid);
    connect(m_twoMaps, &QCheckBox::clicked, this, &GridPanel::setTwoMaps);
    connect(m_keyPoints, &QComboBox::activated, this, [this] { setKeyPoints(m_keyPoints->value()); });
    connect(m_reach, &QCheckBox::clicked, this, &GridPanel::setShowsReach);
    connect(m_kind, &QComboBox::activated, this, [this] { showExample(chosenId(m_kind)); });
    connect(m_backToExample, &QPushButton::clicked, this, [this] {
        setState({m_state.kind});
        m_grid->setFocus();
    });
    connect(m_seesSecret, &QComboBox::activated, this, [this] { setViewer(m_seesSecret->value()); });
    connect(m_byResidues, &QCheckBox::clicked, this, &GridPanel::setByResidues);
    connect(m_grid, &HomGrid::picked, this, &GridPanel::pick);
    addPresenterActions();
    setState({});
}

void GridPanel::addPresenterActions()
{
    m_viewerAction =
        addPresenterAction(Tr::tr("Signer or public"), Qt::Key_V, [this] { setViewer(!m_state.seesSecret); });
    addPresenterAction(Tr::tr("Arrange by remainders"), Qt::Key_R, [this] { setByResidues(!m_state.byResidues); });
    addPresenterAction(Tr::tr("Next example"), Qt::Key_K, [this] {
        if (m_state.showsTwoMaps) {
            m_keyPoints->setCurrentIndex((m_keyPoints->currentIndex() + 1) % m_keyPoints->count());
            setKeyPoints(m_keyPoints->value());
            return;
        }
        const int next = (m_kind->currentIndex() + (m_ownKey ? 0 : 1)) % m_kind->count();
        showExample(m_kind->itemData(next).toString().toStdString());
    });
    addPresenterAction(Tr::tr("Two maps"), Qt::Key_M, [this] { setTwoMaps(!m_state.showsTwoMaps); });
    m_reachAction = addPresenterAction(Tr::tr("Reach"), Qt::Key_F, [this] { setShowsReach(!m_state.showsReach); });
    addPresenterAction(Tr::tr("Start again"), Qt::Key_C, [this] { setViewer(m_state.seesSecret); });
}

void GridPanel::showState(const PanelState& state)
{
    setState(std::get<GridState>(state.content));
}

PanelState GridPanel::panelState() const
{
    if (m_ownKey) {
        throw UserError(Tr::tr("A lesson cannot show your own key. Go back to the example."));
    }
    if (!m_isInLesson) {
        state_fields::requireWithinLimits(m_state);
    }
    return {m_state};
}

void GridPanel::joinLesson()
{
    m_isInLesson = true;
    applyLessonOmissions(*this);
}

void GridPanel::setState(const GridState& state)
{
    m_state = state;
    m_ownKey.reset();
    m_nonUnit.reset();
    refresh();
}

void GridPanel::showKey(const mova::SecretKey& key)
{
    setState({m_state.kind});
    if (!HomMap::canShow(key.publicKey())) {
        const ZZ& n = key.publicKey().domain().n;
        const QString tooLarge =
            NTL::NumBits(n) <= 40
                ? Tr::tr("Your n is %1, which is too large to draw: the map has room for an n up to %2.")
                      .arg(decimal(n), QString::number(HomMap::largestModulus))
                : Tr::tr("Your n has %1 bits, which is too large to draw: the map has room for an n up to %2.")
                      .arg(NTL::NumBits(n))
                      .arg(HomMap::largestModulus);
        m_notice->showMessage(Tone::Caution, tooLarge + u' ' + Tr::tr("It shows the example instead."));
        return;
    }
    m_ownKey = std::make_shared<const mova::SecretKey>(key);
    m_state.seesSecret = key.isThrowAway();
    refresh();
}

void GridPanel::showExample(const std::string& kind)
{
    setState({kind, m_state.seesSecret, m_state.byResidues});
}

void GridPanel::setViewer(bool seesSecret)
{
    m_state.seesSecret = seesSecret;
    m_state.picks.clear();
    m_nonUnit.reset();
    refresh();
}

void GridPanel::setByResidues(bool byResidues)
{
    m_state.byResidues = byResidues;
    refresh();
}

void GridPanel::setTwoMaps(bool showsTwoMaps)
{
    const bool hadFocus = m_grid->hasFocus() || m_twoMapsPicture->hasFocus();
    setState({.byResidues = m_state.byResidues, .showsTwoMaps = showsTwoMaps, .keyPoints = m_state.keyPoints});
    if (hadFocus) {
        giveFocus(this);
    }
}

void GridPanel::setKeyPoints(const std::vector<long>& points)
{
    m_state.keyPoints = points;
    refresh();
}

void GridPanel::setShowsReach(bool showsReach)
{
    m_state.showsReach = showsReach;
    refresh();
}

void GridPanel::offerKeyPoints(const std::vector<long>& points)
{
    if (m_keyPoints->indexOf(points) == m_keyPoints->count()) {
        QStringList numbers;
        for (const long point : points) {
            numbers << QString::number(point);
        }
        m_keyPoints->addChoice(points, textLocale().createSeparatedList(numbers));
    }
}

mova::SecretKeyPtr GridPanel::shownKey() const
{
    return m_ownKey ? m_ownKey : registry::exampleKeyOf(registry::kindNamed(m_state.kind));
}

void GridPanel::pick(long x)
{
    m_nonUnit.reset();
    if (NTL::GCD(ZZ(x), shownKey()->publicKey().domain().n) == 1) {
        // Only the public keeps its earlier products, since its colours come from them.
        if (m_state.showsTwoMaps || (m_state.seesSecret && m_state.picks.size() % 2 == 0)) {
            m_state.picks.clear();
        }
        m_state.picks.push_back(x);
    } else {
        m_nonUnit = x;
    }
    refresh();
}

void GridPanel::showControls(bool canArrange)
{
    const bool showsTwoMaps = m_state.showsTwoMaps;
    const std::vector<long> points = m_state.keyPoints.empty() ? TwoMaps::examplePoints() : m_state.keyPoints;
    chooseId(m_kind, m_state.kind);
    m_kind->parentWidget()->setVisible(!m_ownKey && !showsTwoMaps);
    m_backToExample->setVisible(m_ownKey != nullptr);
    m_seesSecret->setValue(m_state.seesSecret);
    m_seesSecret->parentWidget()->setVisible(!showsTwoMaps);
    m_byResidues->setChecked(m_state.byResidues);
    m_byResidues->setEnabled(canArrange);
    m_twoMaps->setChecked(showsTwoMaps);
    m_twoMaps->setVisible(!m_ownKey);
    offerKeyPoints(points);
    m_keyPoints->setValue(points);
    m_keyPoints->parentWidget()->setVisible(showsTwoMaps);
    m_reach->setChecked(m_state.showsReach);
    m_reach->setVisible(showsTwoMaps);
    m_viewerAction->setVisible(!showsTwoMaps);
    m_reachAction->setVisible(showsTwoMaps);
}

void GridPanel::refresh()
{
    const mova::SecretKeyPtr key = shownKey();
    const mova::Secret& secret = key->trapdoor().secret;
    const bool canArrange = m_state.seesSecret && fitsByRemainders(secret);
    m_state.byResidues = m_state.byResidues && canArrange;
    m_notice->clear();
    showControls(canArrange);
    m_oneMap->setVisible(!m_state.showsTwoMaps);
    m_twoMapsPicture->setVisible(m_state.showsTwoMaps);
    if (m_state.showsTwoMaps) {
        setFirstStop(this, m_twoMapsPicture);
        m_twoMapsPicture->setState(m_state);
        return;
    }
    setFirstStop(this, m_grid);
    const HomMap map(key, m_state);
    m_caption->setText(gridCaption(map, m_ownKey != nullptr, kindName(Key(key))));
    m_rule->setLines({visibleRule(map)});
    m_grid->setMap(map, gridArrangement(secret, m_state.byResidues), m_nonUnit);
    if (m_nonUnit) {
        m_product->showNonUnit(*m_nonUnit, map.modulus());
    } else {
        m_product->showProduct(map);
    }
}

} // namespace movalab
