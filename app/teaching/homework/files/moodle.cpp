#include "teaching/homework/files/moodle.h"

#include "text/formula/latex_reader.h"
#include "text/formula/writers.h"
#include "text/markup_pieces.h"

#include <QXmlStreamWriter>

namespace movalab::homework {
namespace {

/// Plain HTML needs none of Moodle's filters for mathematics, which a site may have switched off.
Markup moodleText(const QString& sentence)
{
    return formula::richText(formula::fromLatexSentence(sentence));
}

Markup moodleParagraphs(const QStringList& lines)
{
    Markup html;
    for (const QString& line : lines) {
        html += (isDisplayed(line) ? u"<p style=\"margin-left: 2em\">%1</p>"_html : u"<p>%1</p>"_html)
                    .arg(moodleText(line));
    }
    return html;
}

/// A field worth one mark that takes the answer exactly, such as {1:NUMERICAL:=6:0~=-1:0}.
QString clozeField(const Rule& rule)
{
    const QString negative =
        rule.modulus != 0 && rule.answer != 0 ? filled(u"~=%1:0"_s, rule.answer - rule.modulus) : QString();
    return filled(u"{1:NUMERICAL:=%1:0%2}"_s, rule.answer, negative);
}

void writeMoodleText(QXmlStreamWriter& xml, const QString& element, const QString& text)
{
    xml.writeStartElement(element);
    xml.writeTextElement(u"text"_s, text);
    xml.writeEndElement();
}

void writeMoodleHtml(QXmlStreamWriter& xml, const QString& element, const Markup& html)
{
    xml.writeStartElement(element);
    xml.writeAttribute(u"format"_s, u"html"_s);
    xml.writeStartElement(u"text"_s);
    xml.writeCDATA(html.html());
    xml.writeEndElement();
    xml.writeEndElement();
}

void writeClozeQuestion(QXmlStreamWriter& xml, const Worksheet& worksheet, const QString& name)
{
    Markup question = moodleParagraphs(worksheet.setting);
    Markup solution;
    for (qsizetype index = 0; index < worksheet.parts.size(); ++index) {
        const Part& part = worksheet.parts[index];
        const Markup title = u"<h4>%1</h4>"_html.arg(numberedTitle(part, index));
        question += title + moodleParagraphs(part.lines);
        solution += title;
        for (qsizetype place = 0; place < part.blanks.size(); ++place) {
            const Blank& blank = part.blanks[place];
            question += u"<p>(%1) %2 %3</p>"_html.arg(blankNumber(index, place), moodleText(blank.label),
                                                      clozeField(blank.rule));
            solution += u"<p>(%1) %2</p>"_html.arg(blankNumber(index, place), moodleText(blank.working));
        }
    }
    xml.writeStartElement(u"question"_s);
    xml.writeAttribute(u"type"_s, u"cloze"_s);
    writeMoodleText(xml, u"name"_s, name);
    writeMoodleHtml(xml, u"questiontext"_s, question);
    writeMoodleHtml(xml, u"generalfeedback"_s, solution);
    xml.writeEndElement();
}

} // namespace

void writeMoodleQuiz(QIODevice& device, const QList<Sheet>& sheets, Progress& progress)
{
    QXmlStreamWriter xml(&device);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement(u"quiz"_s);
    const Sheet& first = sheets.first();
    // The start of a sheet's code keeps this homework's categories apart from those of the next.
    const QString parent = u"$course$/MOVA Lab %1"_s.arg(hex(first.owner.code.bytes).left(6));
    for (qsizetype index = 0; index < first.worksheets.size(); ++index) {
        const Worksheet& model = first.worksheets[index];
        if (!std::ranges::all_of(model.rules(), &Rule::carriesPoints)) {
            continue;
        }
        xml.writeStartElement(u"question"_s);
        xml.writeAttribute(u"type"_s, u"category"_s);
        writeMoodleText(xml, u"category"_s, parent + u'/' + model.title);
        xml.writeEndElement();
        for (const Sheet& sheet : sheets) {
            progress.check();
            writeClozeQuestion(xml, sheet.worksheets[index],
                               filled(Tr::tr("%1, variant %2"), model.title, sheet.owner.number));
        }
    }
    xml.writeEndDocument();
}

} // namespace movalab::homework
