#include "text/results/case_names.h"

#include "base/lookup.h"
#include "registry/registry.h"
#include "text/kind_text.h"

#include <QMap>

namespace movalab {
namespace {

using NameTable = QMap<QString, QString>;

/// The names for the part of an id before its slash, and for the part after it. A whole id may stand among the members.
struct ExperimentNames {
    NameTable families;
    NameTable members;
};

NameTable kindNames(const QString& pattern = u"%1"_s)
{
    NameTable names;
    for (const registry::KindEntry& entry : registry::kinds()) {
        names[fromUtf8(entry.id)] = pattern.arg(kindText(*entry.kind).title);
    }
    return names;
}

NameTable joined(NameTable first, const NameTable& second)
{
    first.insert(second);
    return first;
}

NameTable algorithmNames()
{
    return {{u"ordinary"_s, Tr::tr("textbook algorithm")},
            {u"gmp"_s, Tr::tr("GMP's algorithm")},
            {u"fast"_s, Tr::tr("tuned")},
            {u"basic"_s, Tr::tr("basic algorithm")},
            {u"damgard"_s, Tr::tr("Damgård's algorithm")},
            {u"mixed"_s, Tr::tr("mixed algorithm")},
            {u"power"_s, Tr::tr("by powers")},
            {u"table"_s, Tr::tr("full table")},
            {u"bsgs"_s, Tr::tr("baby-step giant-step")},
            {u"rho"_s, Tr::tr("Pollard's rho")}};
}

ExperimentNames signingNames()
{
    return {joined(kindNames(), {{u"openssl"_s, u"OpenSSL"_s}, {u"libsodium"_s, u"libsodium"_s}}),
            joined(algorithmNames(), {{u"plain"_s, Tr::tr("one power modulo n")},
                                      {u"crt"_s, Tr::tr("tuned, modulo each prime")},
                                      {u"rsa"_s, u"RSA"_s},
                                      {u"ecdsa-p256"_s, u"ECDSA"_s},
                                      {u"ed25519"_s, u"Ed25519"_s}})};
}

ExperimentNames quarticNames()
{
    return {{{u"equal"_s, Tr::tr("Equal sizes")}, {u"long"_s, Tr::tr("Long α")}, {u"pisigma"_s, u"β = πσ"_s}},
            joined(algorithmNames(), {{u"fast-batch"_s, Tr::tr("tuned, in a batch")},
                                      {u"basic-unoptimised"_s, Tr::tr("basic, unoptimised")},
                                      {u"damgard-approximate"_s, Tr::tr("Damgård's, rough norm")},
                                      {u"jacobi-ordinary"_s, Tr::tr("Jacobi: textbook algorithm")},
                                      {u"jacobi-gmp"_s, Tr::tr("Jacobi: GMP's algorithm")},
                                      {u"jacobi-fast"_s, Tr::tr("Jacobi: tuned")},
                                      {u"jacobi-fast-batch"_s, Tr::tr("Jacobi: tuned, in a batch")}})};
}

ExperimentNames dlogNames()
{
    return {{{u"build"_s, Tr::tr("Set-up")}},
            joined(algorithmNames(),
                   {{u"power-only"_s, Tr::tr("the power alone")}, {u"rho-intervals"_s, Tr::tr("rho, split by size")}})};
}

ExperimentNames gaussianNames()
{
    return {{{u"multiply"_s, Tr::tr("Multiply")},
             {u"modulo"_s, Tr::tr("Remainder")},
             {u"divide"_s, Tr::tr("Divide")},
             {u"primarise"_s, Tr::tr("Make primary")},
             {u"norm"_s, Tr::tr("Norm")}},
            {{u"unoptimised"_s, Tr::tr("unoptimised")},
             {u"optimised"_s, Tr::tr("optimised")},
             {u"integers"_s, Tr::tr("plain integers")},
             {u"exact"_s, Tr::tr("exact")},
             {u"approximate"_s, Tr::tr("approximate")}}};
}

ExperimentNames keygenNames()
{
    return {{{u"safe-prime"_s, Tr::tr("Safe prime")}},
            joined(kindNames(), {{u"fast"_s, Tr::tr("tuned")}, {u"openssl"_s, u"OpenSSL"_s}})};
}

ExperimentNames protocolNames()
{
    return {kindNames(),
            {{u"confirm-signer"_s, Tr::tr("confirm, signer")},
             {u"confirm-verifier"_s, Tr::tr("confirm, verifier")},
             {u"deny-signer"_s, Tr::tr("deny, signer")},
             {u"deny-verifier"_s, Tr::tr("deny, verifier")},
             {u"verifier-naive"_s, Tr::tr("building questions, plain")},
             {u"verifier-fast"_s, Tr::tr("building questions, tuned")},
             {u"confirm"_s, Tr::tr("confirm")},
             {u"deny"_s, Tr::tr("deny")},
             {u"two-move-confirm"_s, Tr::tr("confirm, two moves")},
             {u"two-move-deny"_s, Tr::tr("deny, two moves")},
             {u"designated-confirm"_s, Tr::tr("confirm, designated")},
             {u"designated-deny"_s, Tr::tr("deny, designated")},
             {u"batch"_s, Tr::tr("batch of 100")},
             {u"convert"_s, Tr::tr("convert")},
             {u"verify-converted"_s, Tr::tr("verify converted")}}};
}

ExperimentNames xtrNames()
{
    NameTable members{{u"double-appendix"_s, Tr::tr("Double power, appendix")},
                      {u"double-appendix-short"_s, Tr::tr("Double power, short appendix")},
                      {u"keygen"_s, Tr::tr("New key")},
                      {u"decrypt-checked"_s, Tr::tr("Decrypt, with its check")},
                      {u"rsa-keygen"_s, Tr::tr("RSA: new key")},
                      {u"rsa-private-crt"_s, Tr::tr("RSA: secret power, by primes")},
                      {u"rsa-private"_s, Tr::tr("RSA: secret power")},
                      {u"rsa-public"_s, Tr::tr("RSA: public power")}};
    // The other ids are an operation and the number of the paper's algorithm for it.
    const NameTable operations{
        {u"single"_s, Tr::tr("Power")},    {u"double"_s, Tr::tr("Double power")}, {u"chain"_s, Tr::tr("Rules only")},
        {u"prepare"_s, Tr::tr("Prepare")}, {u"sign"_s, Tr::tr("Sign")},           {u"verify"_s, Tr::tr("Verify")},
        {u"encrypt"_s, Tr::tr("Encrypt")}, {u"decrypt"_s, Tr::tr("Decrypt")},     {u"dh"_s, Tr::tr("Diffie-Hellman")}};
    for (const auto& [id, operation] : operations.asKeyValueRange()) {
        for (const QString& number : {u"2.4"_s, u"2.5"_s, u"3.1"_s, u"4.1"_s, u"4.2"_s, u"4.4"_s, u"5.1"_s}) {
            members[id + u'-' + number] = Tr::tr("%1, Algorithm %2").arg(operation, number);
            //: %1 is an operation, and %2 the number of an algorithm, here without its optional steps.
            members[id + u'-' + number + u"-plain"_s] = Tr::tr("%1, plain %2").arg(operation, number);
        }
    }
    for (const auto& [id, sequence] : {std::pair(u"luc"_s, u"LUC"_s), {u"curve"_s, Tr::tr("Curve")}}) {
        members[id + u"-single"_s] = Tr::tr("%1: power").arg(sequence);
        members[id + u"-prepared"_s] = Tr::tr("%1: prepared power").arg(sequence);
        members[id + u"-double"_s] = Tr::tr("%1: double power").arg(sequence);
    }
    return {{}, members};
}

ExperimentNames niceNames()
{
    return {{},
            {{u"modular"_s, Tr::tr("Modular power")},
             {u"ideal"_s, Tr::tr("Ideal arithmetic")},
             {u"gen-exp"_s, u"Gen-Exp"_s},
             {u"gen-crt"_s, u"Gen-CRT"_s},
             {u"gen-iso"_s, u"Gen-ISO"_s}}};
}

ExperimentNames pairingNames()
{
    NameTable members{{u"ate"_s, Tr::tr("ate pairing")},
                      {u"tate-miller"_s, Tr::tr("Tate, by Miller")},
                      {u"tate-nets"_s, Tr::tr("Tate, by nets")},
                      {u"weil"_s, Tr::tr("Weil pairing")},
                      {u"final-split"_s, Tr::tr("split last power")},
                      {u"final-plain"_s, Tr::tr("plain last power")},
                      {u"set-up"_s, Tr::tr("set-up")},
                      {u"keygen"_s, Tr::tr("new key")},
                      {u"sign"_s, Tr::tr("sign")},
                      {u"verify"_s, Tr::tr("verify")}};
    for (const QString& group : {u"g1"_s, u"g2"_s}) {
        members[group + u"-add"_s] = Tr::tr("%1, add").arg(group.toUpper());
        members[group + u"-double"_s] = Tr::tr("%1, double").arg(group.toUpper());
        members[group + u"-mul"_s] = Tr::tr("%1, multiply").arg(group.toUpper());
        members[group + u"-fixed"_s] = Tr::tr("%1, fixed point").arg(group.toUpper());
        members[group + u"-random"_s] = Tr::tr("%1, random point").arg(group.toUpper());
    }
    return {{{u"bn160"_s, u"BN160"_s}, {u"mnt170"_s, u"MNT170"_s}, {u"bn254"_s, u"BN254"_s}}, members};
}

ExperimentNames multiexpNames()
{
    return {{},
            {{u"separate"_s, Tr::tr("Separate powers")},
             {u"bme"_s, Tr::tr("Shared squarings")},
             {u"rescheduled-1"_s, Tr::tr("Rescheduled, no tables")},
             {u"chunked"_s, Tr::tr("Chunked tables")},
             {u"rescheduled"_s, Tr::tr("Rescheduled tables")},
             {u"pippenger"_s, Tr::tr("Pippenger's buckets")},
             {u"domain-test"_s, Tr::tr("Domain test")}}};
}

ExperimentNames schemeNames()
{
    return {joined(kindNames(Tr::tr("MOVA, %1")), {{u"chaum"_s, Tr::tr("Chaum")},
                                                   {u"zss-mnt170"_s, u"ZSS, MNT170"_s},
                                                   {u"zss-bn160"_s, u"ZSS, BN160"_s},
                                                   {u"zss-bn254"_s, u"ZSS, BN254"_s},
                                                   {u"xtr"_s, u"XTR"_s},
                                                   {u"nice"_s, u"NICE-Schnorr"_s},
                                                   {u"openssl-rsa"_s, u"RSA (OpenSSL)"_s},
                                                   {u"openssl-ecdsa-p256"_s, u"ECDSA (OpenSSL)"_s},
                                                   {u"openssl-ed25519"_s, u"Ed25519 (OpenSSL)"_s}}),
            {{u"sign"_s, Tr::tr("sign")}, {u"verify"_s, Tr::tr("verify")}}};
}

} // namespace

QString CaseName::whole() const
{
    return family.isEmpty() ? member : Tr::tr("%1: %2").arg(family, member);
}

CaseName caseName(const QString& experiment, const QString& caseId)
{
    static const QMap<QString, ExperimentNames> tables{
        {u"signing"_s, signingNames()},   {u"quartic"_s, quarticNames()},   {u"dlog"_s, dlogNames()},
        {u"gaussian"_s, gaussianNames()}, {u"keygen"_s, keygenNames()},     {u"protocols"_s, protocolNames()},
        {u"variants"_s, protocolNames()}, {u"xtr"_s, xtrNames()},           {u"nice"_s, niceNames()},
        {u"pairing"_s, pairingNames()},   {u"multiexp"_s, multiexpNames()}, {u"schemes"_s, schemeNames()}};
    const ExperimentNames names = tables.value(experiment);
    if (names.members.contains(caseId)) {
        return {{}, names.members[caseId]};
    }
    const CaseName name{names.families.value(caseId.section(u'/', 0, 0)), names.members.value(caseId.section(u'/', 1))};
    return name.family.isEmpty() || name.member.isEmpty() ? CaseName{{}, printable(caseId, 40)} : name;
}

QString familyIdOf(const QString& caseId)
{
    return caseId.section(caseId.contains(u'/') ? u'/' : u'-', 0, 0);
}

} // namespace movalab
