#include "text/formula/latex_reader.h"

#include "common/user_error.h"
#include "text/formula/builders.h"

#include <QMap>
#include <QScopedValueRollback>

namespace movalab::formula {
namespace {

constexpr qsizetype mostLatexCharacters = 500;
constexpr int mostLatexDepth = 12;

/// The commands that stand for one character.
const QMap<QString, QChar>& latexCharacters()
{
    static const QMap<QString, QChar> characters = [] {
        QMap<QString, QChar> all{
            {u"cdot"_s, u'·'},       {u"times"_s, u'×'},      {u"pm"_s, u'±'},         {u"equiv"_s, u'≡'},
            {u"ne"_s, u'≠'},         {u"neq"_s, u'≠'},        {u"le"_s, u'≤'},         {u"leq"_s, u'≤'},
            {u"ge"_s, u'≥'},         {u"geq"_s, u'≥'},        {u"approx"_s, u'≈'},     {u"to"_s, u'→'},
            {u"mapsto"_s, u'↦'},     {u"in"_s, u'∈'},         {u"dots"_s, u'…'},       {u"ldots"_s, u'…'},
            {u"cdots"_s, u'…'},      {u"Delta"_s, u'Δ'},      {u"ell"_s, u'ℓ'},        {u"{"_s, u'{'},
            {u"}"_s, u'}'},          {u"%"_s, u'%'},          {u"sum"_s, u'∑'},        {u"prod"_s, u'∏'},
            {u"oplus"_s, u'⊕'},      {u"mid"_s, u'∣'},        {u"|"_s, u'‖'},          {u"ast"_s, u'∗'},
            {u"circ"_s, u'∘'},       {u"langle"_s, u'⟨'},     {u"rangle"_s, u'⟩'},     {u"lfloor"_s, u'⌊'},
            {u"rfloor"_s, u'⌋'},     {u"lceil"_s, u'⌈'},      {u"rceil"_s, u'⌉'},      {u"gets"_s, u'←'},
            {u"leftarrow"_s, u'←'},  {u"rightarrow"_s, u'→'}, {u"Rightarrow"_s, u'⇒'}, {u"iff"_s, u'⇔'},
            {u"notin"_s, u'∉'},      {u"subset"_s, u'⊂'},     {u"infty"_s, u'∞'},      {u"varphi"_s, u'φ'},
            {u"varepsilon"_s, u'ε'}, {u"Sigma"_s, u'Σ'},      {u"Pi"_s, u'Π'},         {u"Phi"_s, u'Φ'}};
        char16_t greek = u'α';
        for (const QString& name : u"alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron "
                                   "pi rho varsigma sigma tau upsilon phi chi psi omega"_s.split(u' ')) {
            all[name] = greek++;
        }
        return all;
    }();
    return characters;
}

/// A character as a formula. A plus or a minus is an operation only if an operand stands before it.
Formula formulaOfCharacter(QChar character, bool followsOperand)
{
    if (character.isLetter()) {
        return letter(character);
    }
    if (QStringView(u"=<>≡≠≤≥≈→←⇒⇔↦∈∉⊂∣").contains(character)) {
        return relation(character);
    }
    if (character == u',' || character == u';') {
        return Formula(Sign{character, Sign::Role::Punctuation});
    }
    const QChar sign = character == u'-' ? u'−' : character;
    return followsOperand && QStringView(u"+−±·×⊕∘").contains(sign) ? operation(sign) : plainSign(sign);
}

class LatexReader {
public:
    explicit LatexReader(QStringView source) : m_rest(source) {}

    /// Reads items up to `closer`, which it takes too. With an empty closer it reads to the end.
    Formula readUntil(QStringView closer)
    {
        QList<Formula> items;
        while (closer.isEmpty() ? !m_rest.trimmed().isEmpty() : !take(closer)) {
            if (m_rest.trimmed().isEmpty()) {
                throw UserError(Tr::tr("A formula lacks its closing “%1”.").arg(closer));
            }
            const auto* before = items.isEmpty() ? nullptr : nodeAs<Sign>(items.last());
            const bool followsOperand =
                !items.isEmpty() && (!before || before->role == Sign::Role::Plain) && !nodeAs<Gap>(items.last());
            items << withScripts(readItem(followsOperand));
        }
        return items.size() == 1 ? items.first() : joined(items, {});
    }

private:
    bool take(QStringView expected)
    {
        m_rest = m_rest.trimmed();
        const bool isThere = m_rest.startsWith(expected);
        m_rest = m_rest.sliced(isThere ? expected.size() : 0);
        return isThere;
    }

    QString takeWhile(const std::function<bool(QChar)>& belongs)
    {
        const qsizetype length = std::ranges::find_if_not(m_rest, belongs) - m_rest.begin();
        return std::exchange(m_rest, m_rest.sliced(length)).first(length).toString();
    }

    QChar takeCharacter()
    {
        if (m_rest.isEmpty()) {
            throw UserError(Tr::tr("A formula ends too early."));
        }
        return std::exchange(m_rest, m_rest.sliced(1)).front();
    }

    /// The characters between an opening bracket and `closer`, as they stand.
    QString readVerbatim(QChar opener, QChar closer)
    {
        const bool opens = take(QString(opener));
        QString text = takeWhile([closer](QChar character) { return character != closer; });
        if (!opens || m_rest.isEmpty()) {
            throw UserError(Tr::tr("A command in a formula lacks its “%1…%2”.").arg(opener).arg(closer));
        }
        takeCharacter();
        return text;
    }

    Formula withScripts(const Formula& base)
    {
        Scripts scripts{base, {}, {}};
        for (int count = 0; count < 2; ++count) {
            if (take(u"_")) {
                scripts.subscript = readItem(false);
            } else if (take(u"^")) {
                scripts.superscript = readItem(false);
            }
        }
        return scripts.subscript.isEmpty() && scripts.superscript.isEmpty() ? base : Formula(scripts);
    }

    Formula readItem(bool followsOperand)
    {
        const QScopedValueRollback depth(m_depth, m_depth + 1);
        if (m_depth > mostLatexDepth) {
            throw UserError(Tr::tr("A formula may be nested at most %1 levels deep.").arg(mostLatexDepth));
        }
        if (take(u"{,}")) {
            return plainSign(u',');
        }
        if (take(u"{")) {
            return readUntil(u"}");
        }
        if (take(u"(") || take(u"\\left(")) {
            const Formula inner = readUntil(u")");
            return bracketed(inner);
        }
        if (const QString digits = takeWhile([](QChar each) { return each >= u'0' && each <= u'9'; });
            !digits.isEmpty()) {
            // A number would lose the zeros of 1{,}024 or 0.05.
            return digits.size() > 1 && digits.front() == u'0' ? letter(digits) : number(naturalOf(digits));
        }
        const QChar character = takeCharacter();
        if (character == u'\\') {
            return readCommand(followsOperand);
        }
        if (QStringView(u"})^_").contains(character)) {
            throw UserError(Tr::tr("A formula has a “%1” that belongs to nothing.").arg(character));
        }
        if (character.isLetter() && take(u"'")) {
            return letter(character + u"′"_s);
        }
        return formulaOfCharacter(character == u'\'' ? u'′' : character, followsOperand);
    }

    Formula readCommand(bool followsOperand)
    {
        QString name = takeWhile([](QChar each) { return each.isLetter() && each.unicode() < 128; });
        name = name.isEmpty() ? QString(takeCharacter()) : name;
        if (latexCharacters().contains(name)) {
            return formulaOfCharacter(latexCharacters()[name], followsOperand);
        }
        if (name == u"frac") {
            const Formula numerator = readItem(false);
            return fraction(numerator, readItem(false));
        }
        if (name == u"sqrt") {
            const Formula radicand = readItem(false);
            return plainSign(u'√') + (nodeAs<Row>(radicand) ? bracketed(radicand) : radicand);
        }
        if (name == u"mathbb") {
            return readNumberSet();
        }
        if (name == u"tile" || name == u"claimed") {
            return readTile(name == u"claimed");
        }
        if (name == u"pmod") {
            return modulo(readItem(false));
        }
        if (name == u"text") {
            return words(readVerbatim(u'{', u'}'));
        }
        if (name == u"operatorname" || name == u"mathrm") {
            return letter(readVerbatim(u'{', u'}'));
        }
        if (name == u"gcd") {
            //: This is the sign for the greatest common divisor in a formula.
            return letter(Tr::tr("gcd"));
        }
        return formulaOfWord(name);
    }

    Formula readNumberSet()
    {
        static const QMap<QString, QChar> sets{
            {u"N"_s, u'ℕ'}, {u"Z"_s, u'ℤ'}, {u"Q"_s, u'ℚ'}, {u"R"_s, u'ℝ'}, {u"C"_s, u'ℂ'}};
        const QString name = readVerbatim(u'{', u'}').trimmed();
        return sets.contains(name) ? plainSign(sets[name]) : letter(name);
    }

    static Formula formulaOfWord(const QString& command)
    {
        static const QMap<QString, Formula> formulas{{u"Hom"_s, letter(u"Hom"_s)},
                                                     {u"log"_s, letter(u"log"_s)},
                                                     {u"bmod"_s, words(u" "_s) + letter(u"mod"_s) + words(u" "_s)},
                                                     {u"quad"_s, gap()},
                                                     {u"qquad"_s, gap() + gap()},
                                                     {u","_s, words(u"\u202f"_s)},
                                                     {u";"_s, words(u" "_s)},
                                                     {u" "_s, words(u" "_s)},
                                                     {u"right"_s, {}}};
        if (!formulas.contains(command)) {
            throw UserError(Tr::tr("Formulas have no command “\\%1”. The manual lists those that they have.")
                                .arg(printable(command, 30)));
        }
        return formulas[command];
    }

    static ZZ naturalOf(const QString& digits) { return NTL::conv<ZZ>(digits.toLatin1().constData()); }

    Formula readTile(bool isClaimed)
    {
        const long valueCount = m_rest.trimmed().startsWith(u'[') ? readVerbatim(u'[', u']').toInt() : 2;
        const Formula face = readItem(false);
        const QString colour = readVerbatim(u'{', u'}').trimmed();
        bool isNumber = false;
        const long value = colour.toInt(&isNumber);
        if (valueCount < 2 || (colour != u"?" && (!isNumber || value < 0 || value >= valueCount))) {
            throw UserError(Tr::tr("A tile's colour is “?”, or a number below the count of colours, which is 2 unless "
                                   "it is given as in \\tile[4]{14}{3}."));
        }
        return tile(face, {isNumber ? std::optional(ZZ(value)) : std::nullopt, ZZ(valueCount), isClaimed});
    }

    QStringView m_rest;
    int m_depth = 0;
};

} // namespace

Formula fromLatex(const QString& source)
{
    if (source.size() > mostLatexCharacters) {
        throw UserError(Tr::tr("A formula may have at most %1 characters.").arg(mostLatexCharacters));
    }
    return LatexReader(source).readUntil({});
}

Formula fromLatexSentence(const QString& source)
{
    QList<Formula> pieces;
    for (const QString& piece : source.split(u'$')) {
        pieces << (pieces.size() % 2 == 0 ? words(piece) : fromLatex(piece));
    }
    return joined(pieces, {});
}

} // namespace movalab::formula
