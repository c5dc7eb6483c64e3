#include "report/wire.h"

#include "report/markup.h"

namespace movalab {
namespace {

QString messageTitle(const RunView& view, std::size_t step)
{
    switch (view.run().log.steps().at(step).action) {
    case Action::Request:
        return Tr::tr("request");
    case Action::Announce:
        if (step > view.focus().step) {
            return Tr::tr("confirm or deny?");
        }
        return view.isDenial() ? Tr::tr("“I will deny”") : Tr::tr("“I will confirm”");
    case Action::Challenge:
        return Tr::tr("challenge");
    case Action::Commit:
        return Tr::tr("sealed answer");
    case Action::Reveal:
        return Tr::tr("coins");
    default:
        return Tr::tr("opening");
    }
}

QString wireRow(const QString& label, const QString& content, bool marked = false)
{
    return u"<tr>"_s + markup::cell(markup::muted(label), u"class=\"label\""_s) + markup::wideCell(content, marked) +
           u"</tr>"_s;
}

/// Only what has crossed the wire gets in.
QString roundRows(const RunView& view, std::initializer_list<Quantity> quantities)
{
    const std::size_t rounds = view.session().rounds();
    const std::size_t hidden = view.session().questionsPerRound() - 1;
    QString rows;
    for (std::size_t round = 0; round < rounds; ++round) {
        const RunView inRound = view.atRound(round);
        QStringList values;
        for (const Quantity quantity : quantities) {
            if (const Fact* fact = view.fact(quantity); fact && !fact->secretOf) {
                values << inRound.equation(quantity);
            }
        }
        if (hidden > 0 && quantities.size() > 1) {
            values << markup::muted(Tr::tr("+%1&nbsp;more").arg(hidden));
        }
        rows += wireRow(Tr::tr("round&nbsp;%1").arg(round + 1), values.join(u", "),
                        rounds > 1 && round == view.focus().round);
    }
    return rows;
}

QString requestRows(const RunView& view)
{
    const Inquiry& inquiry = view.run().inquiry;
    return (view.hasDocument() ? wireRow(Tr::tr("digest"), markup::bytes(inquiry.digest.bytes)) : QString()) +
           wireRow(Tr::tr("signature"), markup::list(inquiry.symbols));
}

QString rowsOfMessage(const RunView& view, Action action)
{
    switch (action) {
    case Action::Request:
        return requestRows(view);
    case Action::Announce:
        return wireRow(Tr::tr("claim"),
                       view.isDenial() ? Tr::tr("the signature is false") : Tr::tr("the signature is true"));
    case Action::Challenge:
        return roundRows(view, {Quantity::Questions, Quantity::Expected});
    case Action::Commit:
        return wireRow(view.session().rounds() > 1 ? Tr::tr("all&nbsp;rounds") : Tr::tr("seal"),
                       view.equation(Quantity::Com));
    case Action::Reveal:
        return roundRows(view, {Quantity::Lambda, Quantity::Blinders, Quantity::Exponents});
    default:
        return roundRows(view, {view.isDenial() ? Quantity::SolvedLambda : Quantity::Answers}) +
               wireRow(Tr::tr("salt"), view.equation(Quantity::Rho));
    }
}

} // namespace

std::vector<WireMessage> wireMessages(const RunView& view)
{
    const std::vector<Step>& steps = view.run().log.steps();
    std::vector<WireMessage> messages;
    for (std::size_t step = 0; step < steps.size(); ++step) {
        if (steps[step].sent) {
            messages.push_back(
                {step, steps[step].actor, u"%1  %2"_s.arg(QString::number(step + 1), messageTitle(view, step))});
        }
    }
    return messages;
}

QString messageRows(const RunView& view, std::size_t step)
{
    return markup::table(rowsOfMessage(view, view.run().log.steps().at(step).action));
}

} // namespace movalab
