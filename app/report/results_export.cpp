#include "report/results_export.h"

#include "report/chart_view.h"
#include "store/safe_write.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>
#include <QPdfWriter>
#include <QRegularExpression>

#ifdef MOVALAB_HAS_SVG
#include <QSvgGenerator>
#endif

namespace movalab {
namespace {

constexpr int dotsPerInch = 96;

/// A chart set up for paper, with a buffer to draw into.
class Figure {
public:
    explicit Figure(const Results& results)
    {
        QFont font = m_view.font();
        font.setPixelSize(15);
        m_view.setFont(font);
        QPalette paper;
        paper.setColor(QPalette::Base, Qt::white);
        paper.setColor(QPalette::Text, Qt::black);
        m_view.setPalette(paper);
        m_view.setModel(chartOf(results));
        m_buffer.open(QIODevice::WriteOnly);
    }

    [[nodiscard]] QSize size() const { return {960, 170 + 28 * static_cast<int>(m_view.model().bars.size())}; }
    [[nodiscard]] const ChartModel& model() const { return m_view.model(); }
    [[nodiscard]] QBuffer* buffer() { return &m_buffer; }
    void drawOn(QPaintDevice& device) { m_view.drawOn(device, size()); }

private:
    ChartView m_view;
    QBuffer m_buffer;
};

QByteArray pngOf(const Results& results)
{
    Figure figure(results);
    QImage image(2 * figure.size(), QImage::Format_RGB32);
    image.fill(Qt::white);
    figure.drawOn(image);
    image.save(figure.buffer(), "PNG");
    return figure.buffer()->data();
}

#ifdef MOVALAB_HAS_SVG
QByteArray svgOf(const Results& results)
{
    Figure figure(results);
    QSvgGenerator svg;
    svg.setOutputDevice(figure.buffer());
    svg.setResolution(dotsPerInch);
    svg.setSize(figure.size());
    svg.setViewBox(QRect({}, figure.size()));
    // Some Qt versions escape these two and some do not, so they get no character that would need it.
    static const QRegularExpression special(u"[<>&\"]"_s);
    svg.setTitle(QString(figure.model().title).remove(special));
    svg.setDescription(QString(figure.model().caption).remove(special));
    figure.drawOn(svg);
    return figure.buffer()->data();
}
#endif

QByteArray pdfOf(const Results& results)
{
    Figure figure(results);
    QPdfWriter pdf(figure.buffer());
    pdf.setTitle(figure.model().title);
    pdf.setCreator(u"MOVA Lab"_s);
    pdf.setResolution(dotsPerInch);
    const QSizeF inches = QSizeF(figure.size()) / dotsPerInch;
    pdf.setPageLayout({QPageSize(inches, QPageSize::Inch, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    figure.drawOn(pdf);
    return figure.buffer()->data();
}

QString csvText(QString text)
{
    // A spreadsheet would run text that starts like a formula.
    static const QRegularExpression formula(uR"(\A\s*[=+\-@])"_s);
    static const QRegularExpression needsQuotes(u"[\",;]"_s);
    text = printable(text);
    if (text.contains(formula)) {
        text.prepend(u'\'');
    }
    return text.contains(needsQuotes) ? u'"' + text.replace(u'"', u"\"\""_s) + u'"' : text;
}

QByteArray csvOf(const Results& results)
{
    QString text = u"experiment,case,size,median_ns,low_ns,high_ns,samples\n"_s;
    for (const Measurement& row : results.measurements) {
        if (row.sampleCount > 0) {
            const auto time = [](double value) { return QString::number(value, 'f', 2); };
            const QStringList cells{csvText(results.experiment),     csvText(row.caseId), QString::number(row.size),
                                    time(row.time.median),           time(row.time.low),  time(row.time.high),
                                    QString::number(row.sampleCount)};
            text += cells.join(u',') + u'\n';
        }
    }
    return text.toUtf8();
}

} // namespace

const std::vector<ExportFormat>& exportFormats()
{
    static const std::vector<ExportFormat> all{
        {u"png"_s, Tr::tr("PNG picture"), true, pngOf},
#ifdef MOVALAB_HAS_SVG
        {u"svg"_s, Tr::tr("SVG drawing"), true, svgOf},
#endif
        {u"pdf"_s, Tr::tr("PDF figure"), true, pdfOf},
        {u"csv"_s, Tr::tr("CSV table"), false, csvOf},
        {u"json"_s, Tr::tr("JSON results"), false, [](const Results& results) { return serialize(toJson(results)); },
         Format::Results},
    };
    return all;
}

const ExportFormat& exportFormatOf(const QString& path)
{
    QStringList endings;
    for (const ExportFormat& format : exportFormats()) {
        if (QFileInfo(path).suffix().toLower() == format.ending) {
            return format;
        }
        endings << u'.' + format.ending;
    }
    throw fileError(path, Tr::tr("The ending names no format. Use one of %1.").arg(endings.join(u", ")));
}

void exportResults(const Results& results, const QString& path)
{
    const ExportFormat& format = exportFormatOf(path);
    writeFile(path, format.write(results), IfExists::Replace, format.ownFormat);
}

} // namespace movalab
