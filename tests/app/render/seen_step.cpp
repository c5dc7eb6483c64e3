#include "app/render/seen_step.h"

#include "render/stage/page_painter.h"
#include "text/formula/writers.h"
#include "text/glossary.h"

namespace movalab::test {

Seen seen(const stage::StepView& stepView, const QString& glossaryTopic)
{
    Seen result{QImage(stage::slideSize.toSize() / 2, QImage::Format_RGB32), {}, {}};
    result.pixels.fill(Qt::white);
    QPainter painter(&result.pixels);
    painter.scale(0.5, 0.5);
    Canvas canvas(painter, lightColours());
    stage::paintSlide(canvas, stepView);
    painter.end();
    for (const Region& region : canvas.regions()) {
        result.text += region.description + formula::plainText(region.formula, formula::Digits::All) + u'\n';
        const auto* letter = formula::nodeAs<formula::Letter>(region.formula);
        if (letter && glossaryMeaning(letter->name, glossaryTopic).isEmpty()) {
            result.flaws << letter->name;
        }
    }
    result.text += stepView.sideQuestions.front().answer + stepView.sideQuestions.back().answer;
    result.flaws << canvas.crampedTexts();
    return result;
}

} // namespace movalab::test
