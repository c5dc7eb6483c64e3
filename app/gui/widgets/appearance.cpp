#include "gui/widgets/appearance.h"

#include "common/text.h"
#include "gui/widgets/control_style.h"
#include "gui/widgets/spacing.h"
#include "render/drawing/fonts.h"

#include <QApplication>
#include <QFontInfo>
#include <QPalette>
#include <QRegularExpression>

namespace movalab {
namespace {

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Window).lightness() < 128;
}

QPalette paletteOf(const Colours& theme)
{
    QPalette palette(theme.card, theme.window);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.muted);
    }
    palette.setColor(QPalette::Base, theme.card);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::ToolTipBase, theme.card);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    return palette;
}

// Widgets ask for a look by their "role" property. A length in dp is in pixels at the normal zoom, and follows the
// zoom.
constexpr QStringView styleTemplate = uR"(
* { font-size: 15dp; }
[role=display] { font-size: 33dp; font-weight: bold; }
[role=hall] { font-size: 48dp; font-weight: bold; }
[role=heading] { font-size: 23dp; font-weight: bold; }
[role=large] { font-size: 18dp; }
[role=title] { font-size: 18dp; font-weight: bold; }
[role=caption] { font-weight: bold; color: @muted; }
[role=muted] { color: @muted; }
[role=tick] { font-weight: bold; color: @good; }
[role=strong] { font-weight: bold; }
[role=small] { font-size: 14dp; }
[role=lesson] { font-size: 18dp; }
[role=wideLesson] { font-size: 21dp; }
[role=lessonTitle] { font-size: 21dp; font-weight: bold; }
[role=taskCaption] { font-size: 14dp; font-weight: bold; color: @accent; }
[role=letter], [role=rightLetter], [role=wrongLetter] { font-size: 18dp; font-weight: bold; color: @accent; }
[role=rightLetter] { color: @good; }
[role=wrongLetter] { color: @bad; }
[role=pane] { border-left: 2px solid @accent; }
[role=card] { background: @card; border: 1px solid @border; border-radius: 10dp; }
QMenuBar { background: @card; border-bottom: 1px solid @border; font-size: 14dp; }
QMenuBar::item { background: transparent; padding: 3dp 9dp; border-radius: 5dp; }
QMenuBar::item:selected { background: @highlight; color: @text; }
QToolTip { background: @card; color: @text; border: 1px solid @accent; padding: 5dp; }
QTextBrowser { background: transparent; border: 1px solid transparent; border-radius: 4dp; }
QTextBrowser:focus { border-color: @accent; }
QLineEdit, QPlainTextEdit { background: @card; border: 1px solid @border; border-radius: 7dp; padding: 4dp 5dp; }
QPlainTextEdit { padding: 1dp 3dp; }
QLineEdit:focus, QPlainTextEdit:focus { border-color: @accent; }
QLineEdit[role=altered] { background: @badFill; border: 1px dashed @bad; }
QAbstractSpinBox QLineEdit, QComboBox QLineEdit { background: transparent; border: none; padding: 0; }
QCheckBox, QRadioButton { spacing: 6dp; }
QCheckBox::indicator, QListWidget::indicator, QRadioButton::indicator { width: 12dp; height: 12dp; border: 2px solid @muted; border-radius: 4dp; background: @card; }
QCheckBox::indicator:checked, QListWidget::indicator:checked { background: #1f5fbf; border-color: #1f5fbf; image: url(:/tick.png); }
QRadioButton::indicator { border-radius: @markRadius; }
QRadioButton::indicator:checked { background: @accent; border-color: @accent; }
QProgressBar { background: @border; border: none; border-radius: 4dp; max-height: 9dp; }
QProgressBar[role=thin], QProgressBar[role=thin]::chunk { min-height: 4dp; max-height: 4dp; border-radius: 2dp; }
QProgressBar::chunk { background: @accent; border-radius: 4dp; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 10dp; }
QScrollBar:horizontal { height: 10dp; }
QScrollBar::handle { background: @border; border-radius: 4dp; min-height: 20dp; min-width: 10dp; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
QPushButton { background: @card; border: 1px solid @border; border-radius: 7dp; padding: 5dp 12dp; }
QPushButton::menu-indicator { subcontrol-position: right center; right: 6dp; }
QPushButton:hover, QPushButton:pressed, QPushButton:checked { background: @highlight; }
QPushButton:focus { border: 1px solid @accent; background: @highlight; outline: none; }
QPushButton:disabled { color: @disabled; background: transparent; }
QPushButton[role=primary]:enabled, QPushButton[role=hero] { background: @accent; color: @onAccent; border-color: @accent; }
QPushButton[role=primary]:focus, QPushButton[role=hero]:focus { border-color: @text; text-decoration: underline; }
QPushButton[role=primary], QPushButton[role=hero] { font-weight: bold; }
QPushButton[role=hero] { font-size: 18dp; padding: 9dp 26dp; border-radius: 9dp; }
QPushButton[role=tab]:checked { background: @highlight; border-color: @accent; color: @accent; }
QPushButton[role=tab]:focus { text-decoration: underline; }
QPushButton[role=link] { background: transparent; border-color: transparent; color: @accent; padding: 2dp; }
QPushButton[role=link]:hover, QPushButton[role=link]:focus { text-decoration: underline; }
QPushButton[role=link]:focus { border-color: @accent; }
QPushButton[role=link]:disabled { color: @disabled; }
QPushButton[role=rightChoice]:disabled { color: @good; background: @goodFill; border-color: @good; font-weight: bold; }
QPushButton[role=wrongChoice]:disabled { color: @bad; background: @badFill; border-color: @bad; }
QPushButton[role=rightChoice] QTextBrowser { color: @text; }
QListWidget { background: @card; border: 1px solid @border; border-radius: 10dp; padding: 4dp; outline: none; }
QListWidget::item { padding: 6dp; border-radius: 7dp; border: 1px solid transparent; }
QListWidget::item:selected { background: @highlight; color: @text; }
QListWidget::item:selected:focus { border-color: @accent; }
QListWidget[role=sidebar] { border: none; border-right: 1px solid @border; border-radius: 0; padding: 0; }
QTreeWidget { background: @card; border: 1px solid @border; border-radius: 10dp; padding: 4dp; }
QTreeWidget:focus { border-color: @accent; }
QTreeWidget::item { padding: 2dp 10dp 2dp 0; }
QHeaderView::section { background: @card; color: @muted; border: none; border-bottom: 1px solid @border; padding: 3dp 10dp 3dp 3dp; }
[role=info], [role=good], [role=bad], [role=caution] { border-radius: 8dp; }
[role=info] { background: @highlight; border: 1px solid @accent; }
[role=good] { background: @goodFill; border: 1px solid @good; }
[role=bad] { background: @badFill; border: 1px solid @bad; }
[role=caution] { background: @cautionFill; border: 1px solid @caution; }
)";

QString withZoomedLengths(const QString& sheet)
{
    static const QRegularExpression length(uR"((\d+)dp\b)"_s);
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : length.globalMatch(sheet)) {
        result += sheet.mid(copied, match.capturedStart() - copied) + u"%1px"_s.arg(zoomed(match.captured(1).toInt()));
        copied = match.capturedEnd();
    }
    return result + sheet.mid(copied);
}

QString styleSheetOf(const Colours& theme)
{
    QColor disabled = theme.muted;
    disabled.setAlphaF(0.55F);
    const QMap<QString, QString> values{
        {u"@disabled"_s, disabled.name(QColor::HexArgb)},
        {u"@markRadius"_s, u"%1px"_s.arg(zoomed(12) / 2 + 2)},
        {u"@publicFill"_s, theme.publicFill.name()},
        {u"@card"_s, theme.card.name()},
        {u"@border"_s, theme.border.name()},
        {u"@text"_s, theme.text.name()},
        {u"@muted"_s, theme.muted.name()},
        {u"@accent"_s, theme.accent.name()},
        {u"@onAccent"_s, theme.onAccent.name()},
        {u"@highlight"_s, theme.highlight.name()},
        {u"@good"_s, theme.good.name()},
        {u"@goodFill"_s, theme.goodFill.name()},
        {u"@bad"_s, theme.bad.name()},
        {u"@badFill"_s, theme.badFill.name()},
        {u"@caution"_s, theme.caution.name()},
        {u"@cautionFill"_s, theme.cautionFill.name()},
    };
    QString sheet = withZoomedLengths(styleTemplate.toString());
    for (const auto& [name, value] : values.asKeyValueRange()) {
        sheet.replace(name + u';', value + u';');
    }
    return sheet;
}

} // namespace

const Colours& colours()
{
    return isDark(QApplication::palette()) ? darkColours() : lightColours();
}

void Appearance::apply() const
{
    // The system's theme and font can be read only before they are first overridden.
    static const bool systemIsDark = isDark(QApplication::palette());
    constexpr int normalPixels = 15;
    static const int bodyPixels = std::max(QFontInfo(QApplication::font()).pixelSize(), normalPixels);
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new ControlStyle);
        QApplication::setFont(textFont(bodyPixels));
    }
    const bool dark = theme == Theme::System ? systemIsDark : theme == Theme::Dark;
    const Colours& chosen = dark ? darkColours() : lightColours();
    // The old style sheet is cleared first. Replacing it directly polishes each widget again for every ancestor, which
    // takes several times as long.
    qApp->setStyleSheet({});
    QApplication::setPalette(paletteOf(chosen));
    SpacingScale::instance().setFactor(bodyPixels * zoom / (100.0 * normalPixels));
    qApp->setStyleSheet(styleSheetOf(chosen));
}

} // namespace movalab
