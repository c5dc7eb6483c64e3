#pragma once

#include "common/text.h"

#include <QRegularExpression>
#include <QTranslator>

namespace movalab::test {

/// While it exists, the program speaks a made-up language: English with an accent on every vowel, and with letters
/// doubled until it is 40% longer. "Sign the note" becomes "Sígnn théé nóótté". A word with a plain vowel was not
/// marked.
class MadeUpLanguage : public QTranslator {
public:
    MadeUpLanguage() { QCoreApplication::installTranslator(this); }

    [[nodiscard]] bool isEmpty() const override { return false; }

    QString translate(const char* /*context*/, const char* source, const char* /*sense*/, int /*count*/) const override
    {
        // Placeholders, formulas, file patterns and the names of keys must stay as they are.
        static const QRegularExpression piece(uR"(%L?[0-9n]|\$[^$]*\$|\*\.\w+|\A(?:Ctrl|Alt|Shift)\z|(.))"_s,
                                              QRegularExpression::DotMatchesEverythingOption);
        QString text;
        double owed = 0;
        for (const QRegularExpressionMatch& match : piece.globalMatch(QString::fromUtf8(source))) {
            owed += 0.4 * static_cast<double>(match.capturedLength());
            if (!match.hasCaptured(1) || !match.captured().front().isLetter()) {
                text += match.captured();
                continue;
            }
            const QChar letter = accented(match.captured().front());
            text += letter;
            if (owed >= 1) {
                text += letter.toLower();
                owed -= 1;
            }
        }
        return text;
    }

    /// The words of three letters or more that did not come from this language.
    [[nodiscard]] static QStringList plainWordsOf(const QString& text)
    {
        static const QRegularExpression word(uR"((?<![\p{L}\d])(?=[A-Za-z]*[aeiou])[A-Za-z]{3,}(?![\p{L}\d]))"_s);
        QStringList words;
        for (const QRegularExpressionMatch& match : word.globalMatch(text)) {
            words << match.captured();
        }
        return words;
    }

private:
    static QChar accented(QChar letter)
    {
        const qsizetype vowel = u"aeiouAEIOU"_s.indexOf(letter);
        return vowel < 0 ? letter : u"áéíóúÁÉÍÓÚ"_s.at(vowel);
    }
};

} // namespace movalab::test
