#include "gui/widgets/whole_number_box.h"

#include "common/text.h"
#include "gui/widgets/control_style.h"
#include "gui/widgets/controls.h"

#include <QRegularExpression>
#include <QTimer>
#include <QToolTip>

namespace movalab {
namespace {

bool hasPointOrComma(const QString& text)
{
    static const QRegularExpression besideDigit(uR"(\d[.,]|[.,]\d|\A[.,])"_s);
    return text.contains(besideDigit);
}

} // namespace

QSize WholeNumberBox::sizeHint() const
{
    ensurePolished();
    const qsizetype length = std::max(textFromValue(minimum()).size(), textFromValue(maximum()).size());
    int textWidth = fontMetrics().horizontalAdvance(specialValueText());
    for (const QChar digit : QStringView(u"0123456789")) {
        textWidth = std::max(textWidth, fontMetrics().horizontalAdvance(prefix() + QString(length, digit) + suffix()));
    }
    return fieldSize(textWidth + em(this, 0.2), fontMetrics()); // The cursor needs a little room too.
}

QValidator::State WholeNumberBox::validate(QString& text, int& position) const
{
    return hasPointOrComma(text) ? QValidator::Intermediate : QSpinBox::validate(text, position);
}

void WholeNumberBox::fixup(QString& text) const
{
    if (!hasPointOrComma(text)) {
        QSpinBox::fixup(text);
        return;
    }
    text = prefix() + textFromValue(value()) + suffix();
    // A change of focus closes any tooltip, so this one waits until the focus has moved.
    QTimer::singleShot(0, this, [this] {
        QToolTip::showText(mapToGlobal(rect().bottomLeft()),
                           Tr::tr("This must be a whole number, with no point or comma. It was not changed."));
    });
}

} // namespace movalab
