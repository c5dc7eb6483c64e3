#include "workflow/timing/experiment_text.h"

#include "common/text.h"

#include <QMap>

namespace movalab {

ExperimentText experimentText(const QString& id, bool paper)
{
    const char* ofN = QT_TRANSLATE_NOOP("Tr", "bit length of n");
    const char* ofP = QT_TRANSLATE_NOOP("Tr", "bit length of p");
    const char* hashedSigning = QT_TRANSLATE_NOOP(
        "Tr", "One signature, from points already hashed to its symbols, as in the paper. A MOVA signature has the "
              "stated length, which for rsa is that of n. OpenSSL and libsodium sign a 32-byte digest, under one key.");
    const char* wholeSigning = QT_TRANSLATE_NOOP(
        "Tr",
        "One signature, from the document's digest to its symbols, with the hashing to points. A MOVA signature has "
        "the stated length, which for rsa is that of n. OpenSSL and libsodium sign a 32-byte digest, under one key.");
    const QMap<QString, ExperimentText> texts{
        {u"signing"_s,
         {Tr::tr("One signature"),
          Tr::tr("Oswald's report of 2005 found the quartic symbol too slow to compete; see how far tuning moves it. "
                 "The tuned logarithm saves memory and not time: it needs 1 MiB, where the full table needs 64 MiB."),
          ofN, paper ? hashedSigning : wholeSigning}},
        {u"quartic"_s,
         {Tr::tr("One residue symbol"),
          Tr::tr(
              "Tables 2 to 4. The paper's algorithms are far slower than GMP's Jacobi symbol, but the cause is their "
              "big-number step, not the Gaussian integers: batch the steps, and the gap is gone."),
          ofP,
          QT_TRANSLATE_NOOP("Tr",
                            "One symbol, with its first reduction. Plain cases take β = π of norm p and a rational α "
                            "twice as long as p, and batches are timed per symbol. In equal, long and pisigma each "
                            "part of β has the given size, and each part of α the same or twice that.")}},
        {u"dlog"_s,
         {Tr::tr("One logarithm, or one table"),
          Tr::tr("Oswald's Table 5. Every method first pays for the same power. Finding its logarithm then takes time, "
                 "or memory for a table. Press “Sweep d” and then Run to see the time grow with d, and choose the view "
                 "Figure to set "
                 "it against the memory."),
          ofP,
          QT_TRANSLATE_NOOP("Tr", "One exponentiation and its logarithm, or for the build cases one table, with the "
                                  "stated d. Passes are counted under a 128-bit p.")}},
        {u"gaussian"_s,
         {Tr::tr("Gaussian subroutines"),
          Tr::tr("Oswald's Table 1. A better method, in divide and primarise, gains far more than tidier code does in "
                 "multiply "
                 "and modulo."),
          QT_TRANSLATE_NOOP("Tr", "bit length of each part"),
          QT_TRANSLATE_NOOP(
              "Tr", "One operation, with the allocation of its result. The unoptimised cases are reconstructions from "
                    "the paper's outline, and the divisor is a power of 1+i from 1 to 8.")}},
        {u"keygen"_s,
         {Tr::tr("One key, or one safe prime"),
          Tr::tr("The residue kinds spend their time on the 128 roots of the key proof, and RSA on luck: see the "
                 "spread of "
                 "its search for safe primes."),
          ofN, QT_TRANSLATE_NOOP("Tr", "One key with its key proof, or one safe prime of half the size.")}},
        {u"protocols"_s,
         {Tr::tr("Confirming and denying"),
          Tr::tr("A denial asks one question for each symbol in each round, so a kind with one large symbol sends far "
                 "fewer of them."),
          ofN,
          QT_TRANSLATE_NOOP("Tr", "One party's turns in a run with the stated rounds; or the verifier's products for "
                                  "one confirmation and one denial, with the key's own tables ready. The bytes on the "
                                  "wire are that party's messages in the network format.")}},
        {u"variants"_s,
         {Tr::tr("The other protocols"),
          Tr::tr("A two-move proof saves messages but needs far more rounds, since a liar can try answers in private. "
                 "A batch shares one proof among 100 signatures."),
          ofN,
          QT_TRANSLATE_NOOP(
              "Tr",
              "One whole run with the stated rounds, with the work of both parties and no network. A batch confirms "
              "100 signatures. Converting includes signing. In two moves, the verifier's RSA key is as long as n.")}},
        {u"xtr"_s,
         {Tr::tr("XTR"),
          Tr::tr("Stam and Lenstra's Tables 1 and 2. One chain (Algorithm 3.1) does the work of two ladders (Algorithm "
                 "2.5). "
                 "For Table 1, type sizes from 60 to 300; for Figure 1, choose the view Figure."),
          ofP,
          QT_TRANSLATE_NOOP("Tr", "One exponentiation, or one operation of Table 2, with q as long as p; keygen takes "
                                  "the shorter q of a real key. The paper's old methods had slower field arithmetic "
                                  "than 2.4 and 2.5 have here. A chain case only chooses the rules. RSA has a modulus "
                                  "six times as long. The counts of 3.1 are of its steps 4 and 5."),
          Tr::tr("Stam and Lenstra, 2001"), Tr::tr("multiplications")}},
        {u"nice"_s,
         {Tr::tr("NICE-Schnorr (broken)"),
          Tr::tr("Hühnlein's Table 1. The Gen methods are the signer's shortcuts; the verifier must compute with "
                 "ideals, which is slow. The scheme is broken: see the cheating lab."),
          QT_TRANSLATE_NOOP("Tr", "bit length of the discriminant"),
          QT_TRANSLATE_NOOP("Tr", "One power with a 160-bit exponent. The gen cases include the way back to a reduced "
                                  "form, and modular has a modulus as long as the discriminant."),
          Tr::tr("Hühnlein, 2001")}},
        {u"pairing"_s,
         {Tr::tr("Pairings and ZSS"),
          Tr::tr("Both tables of Markel and Nemirovskiy's slides. They find elliptic nets ten times faster than "
                 "Miller's loop; here both "
                 "run on the same arithmetic."),
          QT_TRANSLATE_NOOP("Tr", "bit length of q"),
          QT_TRANSLATE_NOOP("Tr", "One operation, with its conversions from and to plain integers. A Tate or ate "
                                  "pairing includes the split final exponent. G2 is kept on a twist, which the slides "
                                  "seem not to use, and their curves are not ours."),
          Tr::tr("Markel and Nemirovskiy, 2014")}},
        {u"multiexp"_s,
         {Tr::tr("Products of many powers"),
          Tr::tr("Hoshino and Abe's Table 1. Rescheduling is as quick as the chunked tables, in memory that does not "
                 "grow. The paper "
                 "goes on to 100000 and 1000000 bases, which take minutes."),
          QT_TRANSLATE_NOOP("Tr", "number of bases"),
          QT_TRANSLATE_NOOP("Tr", "One sum of that many multiples, by 183-bit factors, on the curve E1; or that many "
                                  "domain tests. Tables take 5 bases, or 1 in rescheduled-1. Memory is that of the "
                                  "tables and accumulators, and of the input if a method must keep it."),
          Tr::tr("Hoshino and Abe"),
          {},
          Tr::tr("%1 bases")}},
        {u"schemes"_s,
         {Tr::tr("All schemes together"),
          Tr::tr("Pairings halve the length of a signature, and pay with a slow check. MOVA cuts it to 20 bits, and "
                 "pays with a conversation. Chaum's scheme needs a conversation too, and its signature is as long as "
                 "RSA's."),
          ofN,
          QT_TRANSLATE_NOOP("Tr",
                            "One signature from a digest, or one check of it under a key that is already read. For "
                            "MOVA and Chaum the check is a confirmation, with the work of both parties and no network. "
                            "Chaum's p is the shortest standard safe prime that is as long as n. NICE's D is as long "
                            "as n, and XTR's p a sixth of that; the curves do not depend on the size.")}},
    };
    return texts.value(id, {printable(id, 60)});
}

} // namespace movalab
