#include "readers/readers.h"

#include "readers/web_requests.h"

#include "mova/conversion.h"
#include "mova/protocol/honest_prover.h"
#include "storage/budget.h"
#include "storage/message_json.h"
#include "storage/signature_file.h"
#include "storage/transcript_file.h"
#include "storage/wire_line.h"
#include "storage/words.h"
#include "support/files.h"
#include "teaching/homework/answer_table.h"
#include "teaching/homework/feedback.h"
#include "teaching/homework/files/task_file.h"
#include "teaching/lessons/attempt.h"
#include "teaching/lessons/course.h"
#include "teaching/lessons/editing.h"
#include "teaching/lessons/parser.h"
#include "teaching/panel_states/panel_state.h"
#include "workflow/prepared_run.h"
#include "workflow/timing/results_file.h"

#include <QDir>
#include <QTemporaryDir>

namespace movalab::test {
namespace {

void require(bool holds, const char* property)
{
    if (!holds) {
        throw std::logic_error(property);
    }
}

QByteArrayList samples(const QString& pattern, const QString& folder = u"v1"_s)
{
    QByteArrayList contents;
    for (const QFileInfo& file : QDir(samplePath(folder)).entryInfoList(pattern.split(u' '), QDir::Files)) {
        contents << contentOf(file.filePath());
    }
    return contents;
}

/// One of each kind, small enough for thousands of runs a second.
const std::vector<mova::Signer>& smallSigners()
{
    static const std::vector<mova::Signer> signers = [] {
        std::vector<mova::Signer> made;
        for (const registry::KindEntry& kindEntry : registry::kinds()) {
            made.push_back(registry::makeSigner(classroomKey(*kindEntry.kind, 24, 4)));
        }
        return made;
    }();
    return signers;
}

/// A confirmation and a denial for each, with seeded coins.
std::vector<std::pair<const mova::Signer*, mova::Messages>> smallRuns()
{
    std::vector<std::pair<const mova::Signer*, mova::Messages>> runs;
    for (const mova::Signer& signer : smallSigners()) {
        const mova::PublicKey& key = signer.publicKey();
        mova::Inquiry inquiry{{}, signer.sign({}).symbols, {2, 2}};
        for (int claim = 0; claim < 2; ++claim) {
            HashStream coins("readers");
            runs.emplace_back(&signer, runBothParties(signer, inquiry, coins).messages);
            inquiry.symbols.front() = key.kind().nextSymbol(key.domain(), inquiry.symbols.front());
        }
    }
    return runs;
}

void readKeyBytes(const QByteArray& bytes)
{
    const Key key = readKey(storedFileFrom({}, bytes, {Format::SecretKey, Format::PublicKey}));
    require(keyFromJson(JsonField(toJson(key, Format::PublicKey))).id() == key.id(), "a key keeps its id");
    if (const ordinary::Key* ordinary = key.ordinary()) {
        require(!key.hasSecret() || ordinary->verify({}, ordinary->sign({})) == ordinary::Verification::Valid,
                "a key that opens verifies its own signature");
    } else if (key.secret()) {
        const mova::Signer signer = registry::makeSigner(key.secret());
        require(runBothParties(signer, {{}, signer.sign({}).symbols, {1, 1}}, systemRandom()).outcome ==
                    mova::Outcome::Confirmed,
                "a key that opens confirms its own signature");
    }
}

QByteArrayList keySeeds()
{
    QByteArrayList seeds;
    for (const mova::Signer& signer : smallSigners()) {
        seeds << QJsonDocument(toJson(*signer.key())).toJson(QJsonDocument::Compact);
    }
    return seeds << samples(u"dlog.pmova rsa.smova xtr.?mova nice.?mova zss*.?mova"_s)
                 << samples(u"*.smova"_s, u"v2"_s);
}

void readSignatureBytes(const QByteArray& bytes)
{
    const AnySignature read = readSignature(storedFileFrom({}, bytes, {Format::Signature}));
    require(toJson(readSignature({{}, Format::Signature, JsonField(toJson(read))})) == toJson(read),
            "a signature is written as read");
    if (const auto* ordinary = std::get_if<ordinary::Signature>(&read)) {
        const Key key = readKey(samplePath(u"v1/%1.pmova"_s.arg(fromUtf8(ordinary->scheme->id))));
        require(key.ordinary()->verify({}, *ordinary) != ordinary::Verification::Valid,
                "no change signs another document");
        return;
    }
    const auto& signature = std::get<mova::Signature>(read);
    for (const mova::Signer& signer : smallSigners()) {
        if (signature.keyId == signer.publicKey().id() && mova::verifyConversion(signer.publicKey(), {}, signature)) {
            require(signature.symbols == signer.sign({}).symbols, "only a true signature verifies");
        }
    }
}

QByteArrayList signatureSeeds()
{
    QByteArrayList seeds;
    HashStream coins("readers");
    for (const mova::Signer& signer : smallSigners()) {
        seeds << serialize(toJson(mova::convert(signer, {}, coins)));
    }
    return seeds << samples(u"*.movasig"_s);
}

/// The first byte picks the key.
void readWordBytes(const QByteArray& bytes)
{
    static const std::array keys{exampleKey().secret(), classroomKey(*registry::kindNamed("dlog").kind, 40, 25),
                                 classroomKey(*registry::kindNamed("quartic-pi").kind, 24, 128)};
    const mova::PublicKey& key =
        keys.at(static_cast<unsigned char>(bytes.isEmpty() ? 0 : bytes.front()) % keys.size())->publicKey();
    const Integers symbols = symbolsFromWords(key, QString::fromUtf8(bytes.mid(1)));
    key.checkSymbols(symbols);
    require(symbolsFromWords(key, toWords(key, symbols).value_or(QString())) == symbols, "words are written as read");
}

QByteArrayList wordSeeds()
{
    return {"0ROAM KITE", "0roam-kite ", "1ABE ABE ABE", "2" + QByteArray("ABE ").repeated(13)};
}

void readTranscriptBytes(const QByteArray& bytes)
{
    const JudgedTranscript transcript = readTranscript(storedFileFrom({}, bytes, {Format::Transcript}));
    const QJsonObject written =
        transcriptToJson(transcript.key.publicKey(), transcript.messages, mova::verdictOf(transcript.outcome));
    require(readTranscript({{}, Format::Transcript, JsonField(written)}).outcome == transcript.outcome,
            "a transcript keeps its outcome");
}

QByteArrayList transcriptSeeds()
{
    QByteArrayList seeds;
    for (const auto& [signer, messages] : smallRuns()) {
        seeds << QJsonDocument(transcriptToJson(signer->publicKey(), messages, mova::Verdict::NoProof))
                     .toJson(QJsonDocument::Compact);
    }
    return seeds;
}

void readResultsBytes(const QByteArray& bytes)
{
    const QJsonObject written = toJson(readResults(storedFileFrom({}, bytes, {Format::Results})));
    require(toJson(readResults({{}, Format::Results, JsonField(written)})) == written, "results are written as read");
}

void readPreparedBytes(const QByteArray& bytes)
{
    const PreparedRun prepared = readPreparedRun(storedFileFrom({}, bytes, {Format::PreparedRun}));
    require(toJson(preparedRunFromJson(JsonField(toJson(prepared)))) == toJson(prepared),
            "a prepared run is written as read");
}

/// A stream of lines, heard by a signer and by a verifier. The first byte picks the key.
void readMessageBytes(const QByteArray& bytes)
{
    const mova::Signer& signer =
        smallSigners().at(static_cast<unsigned char>(bytes.isEmpty() ? 0 : bytes.front()) % smallSigners().size());
    HashStream coins("readers");
    mova::Verifier verifier(signer.publicKey(), {{}, signer.sign({}).symbols, {2, 2}}, coins);
    mova::HonestProver prover(signer);
    LineCutter lines;
    lines.add(bytes.mid(1));
    while (const std::optional<QByteArray> line = lines.next()) {
        const WireLine read = decodeLine(*line);
        require(encodeLine(decodeLine(encodeLine(read))) == encodeLine(read), "a message is written as read");
        const auto* message = std::get_if<mova::Message>(&read);
        if (!message) {
            continue;
        }
        // Each hears only the other's, and aborts.
        const bool isHers = std::holds_alternative<mova::Request>(*message) ||
                            std::holds_alternative<mova::Challenge>(*message) ||
                            std::holds_alternative<mova::Coins>(*message);
        std::ignore = isHers ? prover.receive(*message) : verifier.receive(*message);
        if (prover.awaitsApproval()) {
            std::ignore = prover.approve();
        }
    }
}

QByteArrayList messageSeeds()
{
    QByteArrayList seeds;
    for (const auto& [signer, messages] : smallRuns()) {
        QByteArray& seed = seeds.emplace_back(1, static_cast<char>(signer - smallSigners().data()));
        for (const mova::Message& message : messages) {
            seed += encodeLine(message);
        }
    }
    return seeds << "0" + encodeLine(Waiting{}) + encodeLine(KeyRequest{}) + encodeLine(KeyReply{}) +
                        encodeLine(mova::Refusal{}) + encodeLine(mova::Abort{});
}

void readBudgetBytes(const QByteArray& bytes)
{
    static const QTemporaryDir home;
    const mova::PublicKey& key = exampleKey().publicKey();
    QDir(home.path()).mkpath(u"budgets"_s);
    put(home.filePath(u"budgets/%1.log"_s.arg(hex(key.id().bytes))), bytes);
    Budget budget(home.path(), key);
    const Budget::State before = budget.state();
    require(budget.charge({}, {}) != before.isSpent(), "a budget answers until it is spent");
    require(Budget(home.path(), key).state().spent >= before.spent, "a charge loses nothing");
}

void readLessonBytes(const QByteArray& bytes)
{
    const QString text = QString::fromUtf8(bytes);
    const lesson::Lesson read = lesson::parse(text);
    for (const lesson::Page& page : read.pages) {
        if (!page.revealed.fields.isEmpty()) {
            const QJsonObject written = toJson(panelStateFrom(page.revealed.fields));
            require(toJson(panelStateFrom(written)) == written, "a view is written as read");
        }
        if (page.task) {
            require(!lesson::feedbackOn(*page.task, {{text.right(9)}, false, true}).text.isEmpty(),
                    "a task has a solution to show");
        }
    }
    const lesson::Lesson extended = lesson::parse(lesson::withViewAsPage(text, 0, {}).text);
    require(extended.pages.size() == read.pages.size() + 1 &&
                (read.pages.size() == 1 || extended.pages.back().view.fields == read.pages.back().view.fields),
            "a new page leaves the other views as they were");
}

/// The sample lesson, and from each built-in lesson the page with drawn numbers.
QByteArrayList lessonSeeds()
{
    QByteArrayList seeds = samples(u"*.movalesson"_s);
    for (const lesson::CourseEntry& entry : lesson::builtInLessons()) {
        const QString text = lesson::readText(entry.path);
        seeds << "# A\n" + text.sliced(text.indexOf(u"## Your problem")).toUtf8();
    }
    return seeds;
}

void readRosterBytes(const QByteArray& bytes)
{
    const Table table = tableFromText(QString::fromUtf8(bytes));
    homework::RosterLayout layout = homework::layoutOf(table);
    layout = layout.isComplete() ? layout : homework::layoutOf(table, {0, {u"1"_s}, u"0"_s});
    for (const homework::Student& student : studentsIn(table, layout)) {
        require(!student.name.isEmpty() && printable(student.name) == student.name, "a name is one printable line");
    }
}

QByteArrayList rosterSeeds()
{
    return samples(u"*"_s, u"rosters"_s);
}

const homework::Assignment& sampleAssignment()
{
    static const homework::Assignment assignment = homework::readAssignment(samplePath(u"v1/assignment.json"_s));
    return assignment;
}

void readAnswerTableBytes(const QByteArray& bytes)
{
    const homework::AnswerTable table(sampleAssignment(), tableFromText(QString::fromUtf8(bytes)));
    for (const Table::Row& row : table.rows()) {
        const long sheet = table.sheetOf(row);
        require(sheet >= 1 && sheet <= sampleAssignment().sheets.size(), "a row belongs to a sheet");
        std::ignore = homework::marksOf(sampleAssignment().sheets[sheet - 1].sections.first().rules,
                                        table.answersOf(row).values());
    }
}

void readStudentWorkBytes(const QByteArray& bytes)
{
    const auto rewritten = [](const QByteArray& file) {
        return serialize(
            answersJson(homework::readStudentWork(storedFileFrom({}, file, {Format::Task, Format::Answers}))));
    };
    const QByteArray once = rewritten(bytes);
    require(rewritten(once) == once, "a student's work is written as read");
}

void readAssignmentBytes(const QByteArray& bytes)
{
    const homework::Assignment assignment = homework::readAssignment(storedFileFrom({}, bytes, {Format::Assignment}));
    const homework::Gradebook gradebook = markClass(assignment, {samplePath(u"v1/alice.movaanswer"_s)});
    for (const homework::Grade& grade : gradebook.grades) {
        require(grade.points().value_or(0) <= static_cast<double>(assignment.points()),
                "nobody gets more than all points");
        std::ignore = feedbackOn(grade, assignment);
    }
}

} // namespace

const std::vector<Reader>& readers()
{
    static const std::vector<Reader> table{
        {"keys", readKeyBytes, keySeeds},
        {"signatures", readSignatureBytes, signatureSeeds},
        {"words", readWordBytes, wordSeeds},
        {"transcripts", readTranscriptBytes, transcriptSeeds},
        {"results", readResultsBytes, [] { return samples(u"results.json"_s); }},
        {"prepared-runs", readPreparedBytes, [] { return samples(u"*.movaprep"_s); }},
        {"messages", readMessageBytes, messageSeeds},
        {"web-requests", readWebRequests, webRequestSeeds},
        {"budgets", readBudgetBytes, [] { return samples(u"budget.log"_s); }},
        {"lessons", readLessonBytes, lessonSeeds},
        {"rosters", readRosterBytes, rosterSeeds},
        {"answer-tables", readAnswerTableBytes, [] { return QByteArrayList{answerKeyOf(sampleAssignment())}; }},
        {"tasks", readStudentWorkBytes, [] { return samples(u"*.movatask *.movaanswer"_s); }},
        {"assignments", readAssignmentBytes, [] { return samples(u"assignment.json"_s); }},
    };
    return table;
}

bool accepts(const Reader& reader, const QByteArray& bytes)
{
    try {
        reader.read(bytes);
        return true;
    } catch (const UserError&) {
        return false;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace movalab::test
