#include "report/paper.h"

#include "report/markup.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QTextDocument>

namespace movalab {
namespace {

constexpr QStringView paperStyle = uR"(
h1 { font-size: 17pt; } h2 { font-size: 12pt; margin-top: 12px; margin-bottom: 2px; }
p { margin-top: 2px; margin-bottom: 5px; }
td, th { padding: 2px 6px; }
.muted, .remark, .public { color: #444; } .remark, .public, .secret { font-size: 9pt; }
.secret { background-color: #333; color: #fff; font-weight: bold; }
.label { white-space: nowrap; }
.good { color: #14663a; } .bad { color: #a8231b; font-weight: bold; }
.formula { margin-left: 18px; }
)";

} // namespace

QString pageBreak()
{
    return u"<p style=\"page-break-after: always\"></p>"_s;
}

QByteArray pdfDocument(const QString& title, const QString& markup)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(title);
    pdf.setCreator(u"MOVA Lab"_s);
    pdf.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {}}); // print() adds margins of its own
    QTextDocument document;
    QFont font = document.defaultFont();
    font.setPointSize(10);
    document.setDefaultFont(font);
    document.setDefaultStyleSheet(paperStyle.toString());
    document.setHtml(markup::withoutLinks(markup));
    document.print(&pdf);
    return buffer.data();
}

QByteArray htmlDocument(const QString& title, const QString& markup)
{
    return uR"(<!DOCTYPE html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>%1</title>
<style>body { font: 11pt/1.4 sans-serif; max-width: 50em; margin: 2em auto; padding: 0 1em; }%2</style>
</head><body>
%3
</body></html>
)"_s.arg(markup::escaped(title), paperStyle, markup::withoutLinks(markup))
        .toUtf8();
}

} // namespace movalab
