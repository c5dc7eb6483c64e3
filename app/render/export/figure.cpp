#include "render/export/figure.h"

#include "common/user_error.h"
#include "render/export/pdf_writing.h"

#include <QBuffer>
#include <QImage>
#include <QPdfWriter>
#include <QRegularExpression>

#ifdef MOVALAB_HAS_SVG
#include <QSvgGenerator>
#endif

namespace movalab {
namespace {

// A figure is laid out in dots at this resolution.
constexpr int dotsPerInch = 144;
constexpr double dotsPerMillimetre = dotsPerInch / 25.4;
constexpr double dotsPerPoint = dotsPerInch / 72.0;

/// A slide fills the screen, where a figure in a paper has the page's margins around it.
constexpr double slideMarginMillimetres = 5;
constexpr qint64 mostDots = 30'000'000;

} // namespace

Figure::Figure(chart::Chart chart, const FigureSettings& settings)
    : m_painter(settings.annotated(std::move(chart))),
      m_wantedType(settings.fontPoints * dotsPerPoint),
      m_type(m_wantedType),
      m_margin(settings.preset() == FigurePreset::Slide ? qRound(slideMarginMillimetres * dotsPerMillimetre) : 0)
{
    const int width = qRound(settings.widthMillimetres * dotsPerMillimetre) - 2 * m_margin;
    const int height = settings.heightMillimetres
                           ? qRound(*settings.heightMillimetres * dotsPerMillimetre) - 2 * m_margin
                           : std::numeric_limits<int>::max();
    const double least = std::max(m_wantedType / 2, 4 * dotsPerPoint);
    if (const double needed = m_painter.leastWidth(m_wantedType); m_painter.leastWidth(least) > width) {
        throw UserError(
            Tr::tr("At %1 points this chart's labels need a width of %2 mm. Choose a wider figure or a smaller font.")
                .arg(settings.fontPoints)
                .arg(qCeil(needed / dotsPerMillimetre)));
    }
    while (!m_painter.fits(QSize(width, height), m_type)) {
        m_type -= dotsPerPoint / 2;
        if (m_type < least) {
            throw UserError(Tr::tr("At %1 points this chart needs a height of %2 mm. Choose a higher figure, fewer "
                                   "cases or a smaller font.")
                                .arg(settings.fontPoints)
                                .arg(qCeil(m_painter.leastHeight(width, m_wantedType) / dotsPerMillimetre)));
        }
    }
    m_size = {width, settings.heightMillimetres ? height : qCeil(m_painter.naturalHeight(width, m_type))};
    m_size += 2 * QSize(m_margin, m_margin);
    if (qint64{m_size.width()} * m_size.height() > mostDots) {
        throw UserError(Tr::tr("This figure would be too large. Choose fewer cases or sizes, or a smaller font."));
    }
}

QSize Figure::chartSize() const
{
    return m_size - 2 * QSize(m_margin, m_margin);
}

QSizeF Figure::sizeInPoints() const
{
    return QSizeF(m_size) / dotsPerPoint;
}

double Figure::typeInPoints() const
{
    return m_type / dotsPerPoint;
}

std::size_t Figure::shownColumns() const
{
    const auto* rows = std::get_if<chart::Rows>(&chart().body);
    return rows ? rows->columns.size() - m_painter.columnsLeftOut(chartSize(), m_type).size() : 0;
}

QStringList Figure::concessions() const
{
    QStringList sentences;
    if (m_type < m_wantedType) {
        sentences << Tr::tr("The type was reduced to %1 points, so that the chart fits.").arg(typeInPoints());
    }
    if (const QStringList headings = m_painter.columnsLeftOut(chartSize(), m_type); !headings.isEmpty()) {
        sentences
            << Tr::tr("These columns have no room at this width and type size: %1.").arg(headings.join(Tr::tr("; ")));
    }
    return sentences;
}

void Figure::drawOn(QPaintDevice& device) const
{
    QPainter painter(&device);
    painter.setWindow(QRect({}, m_size));
    painter.fillRect(QRect({}, m_size), Qt::white);
    Canvas canvas(painter, lightColours());
    painter.translate(m_margin, m_margin);
    m_painter.paint(canvas, chartSize(), m_type);
}

QImage Figure::image() const
{
    QImage image(2 * m_size, QImage::Format_RGB32);
    drawOn(image);
    image.setDotsPerMeterX(qRound(2000 * dotsPerMillimetre));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

QByteArray Figure::pdf() const
{
    const QPageSize size(QSizeF(m_size) / dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch);
    return writtenPdf(chart().title, {size, QPageLayout::Portrait, {}}, [this](QPdfWriter& writer) {
        writer.setResolution(dotsPerInch);
        drawOn(writer);
    });
}

#ifdef MOVALAB_HAS_SVG
QByteArray Figure::svg() const
{
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(dotsPerInch);
    svg.setSize(m_size);
    svg.setViewBox(QRect({}, m_size));
    // Only some Qt versions escape the title and the description, so characters that would need it are removed.
    static const QRegularExpression special(u"[<>&\"]"_s);
    svg.setTitle(QString(chart().title).remove(special));
    svg.setDescription(QString(chart().caption).remove(special));
    drawOn(svg);
    // Qt names one font, which a reader may lack. Quotation marks in a label are escaped, so no label can match here.
    static const QRegularExpression family(uR"(font-family="[^"]*")"_s);
    return QString::fromUtf8(buffer.data())
        .replace(family, uR"(font-family="Inter, Helvetica, Arial, sans-serif")"_s)
        .toUtf8();
}
#endif

} // namespace movalab
